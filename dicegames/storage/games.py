"""The games folder, with one record to a file, as the app reads and changes it."""

import os
from contextlib import suppress

from dicegames.core.errors import GameError
from dicegames.core.state import GameState
from dicegames.disk.files import make_folder, move, write_atomically
from dicegames.disk.save_queue import SaveQueue
from dicegames.records.identity import id_of
from dicegames.records.reader import naming
from dicegames.records.record import Record
from dicegames.records.salvage import read_saved
from dicegames.records.writer import to_bytes
from dicegames.storage import index
from dicegames.storage.folders import path_of
from dicegames.storage.index import FilePlace
from dicegames.storage.migrations import migrated, stored_bytes
from dicegames.storage.summary import Summary, summary_of


class GameFile:
    """One game's file, as the app last saw it."""

    def __init__(
        self, library: "Library", name: str, seen: bytes | None = None, cut_short: bool = False
    ) -> None:
        self._library, self.name, self._seen = library, name, seen
        self.cut_short = cut_short

    def save(self, record: Record, state: GameState) -> None:
        self._library.keep(Saved(self, record, state))

    def write(self, record: Record) -> None:
        """If anything else has changed the file meanwhile, the game goes on in a new one."""
        if self._changed_by_another():
            self.name, self._seen = _free_place(False, self.name).name, None
        place, data = FilePlace(False, self.name), to_bytes(record)
        with index.noting(place):
            if self.cut_short and self._seen:
                write_atomically(place.path.with_suffix(".damaged"), self._seen)
            write_atomically(place.path, data)
            self._seen, self.cut_short = data, False

    def _changed_by_another(self) -> bool:
        path = path_of(self.name)
        try:
            return migrated(path, path.read_bytes()) != self._seen
        except (FileNotFoundError, NotADirectoryError):
            return False


class Saved:
    """A game and its file. Calling it writes the one to the other."""

    def __init__(self, file: GameFile, record: Record, state: GameState) -> None:
        self.file, self.record, self.state = file, record, state

    def __call__(self) -> None:
        self.file.write(self.record)


class _Transfer:
    """Calling it moves a game, with its copies, into the deleted folder or out of it."""

    def __init__(self, source: FilePlace, name: str) -> None:
        """The game takes this name in the other folder, if it is free."""
        self.source, self.name = source, name

    def __call__(self) -> None:
        deleted = self.source.deleted
        copies = [FilePlace(deleted, name) for name in index.copies_of(self.source)]
        # The copies go first, as nothing would name them once their game has gone.
        for source, name in (*((copy, copy.name) for copy in copies), (self.source, self.name)):
            target = _free_place(not deleted, name)
            # A file that has gone already needs no moving.
            with index.noting(source, target), suppress(FileNotFoundError):
                make_folder(target.path.parent)
                move(source.path, target.path)


class Library:
    """Opens games, and changes the folder through the save queue. What waits there counts."""

    def __init__(self, saves: SaveQueue) -> None:
        self._saves = saves
        self._finished: set[GameFile] = set()

    def new(self, name: str) -> GameFile:
        return GameFile(self, name)

    def keep(self, saved: Saved) -> None:
        if saved.state.finished:
            self._finished.add(saved.file)
        else:
            self._finished.discard(saved.file)
        self._saves.put(saved.file, saved)

    def open(self, name: str) -> Saved:
        if waiting := next((save for save in self.unsaved() if save.file.name == name), None):
            return waiting
        with naming(path_of(name)):
            data = stored_bytes(path_of(name))
            record, state, cut_short = read_saved(data)
        file = GameFile(self, name, data, cut_short)
        return Saved(file, record._replace(id=id_of(record)), state)

    def find(self, name: str) -> Saved | None:
        """Opens a game, or returns None if it is missing or damaged."""
        try:
            return self.open(name)
        except GameError:
            return None

    def search(self, key: index.Key, *values: object, deleted_too: bool = False) -> list[Summary]:
        """Finds games as `index.find` does, newest first, with the changes that still wait."""
        unsaved, deleting = self.unsaved(), self._deleting()
        games = {game.name: game for game in index.find(key, *values)}
        for save in unsaved:
            games.pop(save.file.name, None)
            if getattr(save.record, key) in values:
                summary = summary_of(save.record, save.state)
                games[save.file.name] = summary._replace(name=save.file.name)
        if deleted_too:
            found = [*games.values(), *index.find(key, *values, deleted=True)]
        else:
            found = [game for game in games.values() if game.name not in deleting]
        return sorted(found, key=lambda game: -game.time)

    def versions(self, id: str) -> list[Saved]:
        """Lists the stored games with this id: several, if copies were played on differently."""
        index.catch_up(id)
        return list(filter(None, (self.find(game.name) for game in self.search("id", id))))

    def even_deleted(self, id: str) -> Record | None:
        """Returns a game with this id, if one was ever kept."""
        for saved in self.versions(id):
            return saved.record
        for name in index.find("id", id, deleted=True).names:
            with suppress(GameError):
                return read_saved(stored_bytes(FilePlace(True, name).path))[0]
        return None

    def unfinished_names(self) -> list[str]:
        """Lists the unfinished games' names. The one that was played last comes last."""
        unsaved, deleting = self.unsaved(), self._deleting()
        finished = {save.file.name: save.state.finished for save in unsaved}
        names = [name for name in index.unfinished() if name not in finished]
        names += [name for name in finished if not finished[name]]
        return [name for name in names if name not in deleting]

    def to_continue(self) -> tuple[Saved, int] | None:
        """Returns the unfinished game that was played last, and how many others wait."""
        names = self.unfinished_names()
        while names:
            if (saved := self.find(names.pop())) and not saved.state.finished:
                return saved, len(names)
        return None

    def delete(self, name: str) -> str:
        """Moves a game to the deleted folder, and gives the name that `restore` takes."""
        target = _free_place(True, name)
        self._saves.put(target, _Transfer(FilePlace(False, name), target.name))
        return target.name

    def restore(self, name: str) -> None:
        """Restores a game under the deletion's key, which replaces a deletion that still waits."""
        source = FilePlace(True, name)
        self._saves.put(source, _Transfer(source, name))

    def ended(self) -> set[str]:
        """Returns the games that this run has played to the end, and has written."""
        return {file.name for file in self._finished - {save.file for save in self.unsaved()}}

    def unsaved(self) -> list[Saved]:
        return [save for save in self._saves.waiting().values() if isinstance(save, Saved)]

    def _deleting(self) -> set[str]:
        transfers = [job for job in self._saves.waiting().values() if isinstance(job, _Transfer)]
        return {transfer.source.name for transfer in transfers if not transfer.source.deleted}


def _free_place(deleted: bool, name: str) -> FilePlace:
    place = FilePlace(deleted, name)
    while os.path.exists(place.path):
        place = FilePlace(deleted, f"{name[:50]}-{os.urandom(3).hex()}")
    return place
