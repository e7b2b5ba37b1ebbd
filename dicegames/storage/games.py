"""The games folder: one record to a file, named by the game's id."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.disk.files import locked, move, write_atomically
from dicegames.disk.paths import data_folder
from dicegames.disk.save_queue import SaveQueue
from dicegames.games.catalog import State
from dicegames.records.reader import naming, read_bytes, read_file
from dicegames.records.record import Record
from dicegames.records.salvage import read_saved
from dicegames.records.writer import to_bytes
from dicegames.storage import unfinished
from dicegames.storage.folders import deleted_folder, games_folder, path_of


class GameFile:
    """One game's file, as this copy of the app last saw it."""

    def __init__(
        self, library: "Library", name: str, seen: bytes | None = None, cut_short: bool = False
    ) -> None:
        self._library, self.name, self._seen = library, name, seen
        self.cut_short = cut_short

    def save(self, record: Record, state: State) -> None:
        self._library.keep(Saved(self, record, state))

    def write(self, record: Record, *, finished: bool) -> None:
        """If anything else has changed the file meanwhile, the game goes on under a new name."""
        with locked(data_folder()):
            while self._changed_by_another():
                self.name, self._seen = f"{self.name[:40]}-{os.urandom(3).hex()}", None
            path = path_of(self.name)
            with unfinished.noting(self.name, listed=not finished):
                if self.cut_short and self._seen:
                    write_atomically(path.with_suffix(".damaged"), self._seen)
                # A file's name need not be text that JSON can hold.
                data = to_bytes(record._replace(id=self.name if self.name.isprintable() else ""))
                write_atomically(path, data)
                self._seen, self.cut_short = data, False

    def _changed_by_another(self) -> bool:
        try:
            return path_of(self.name).read_bytes() != self._seen
        except (FileNotFoundError, NotADirectoryError):
            return False


class Saved:
    """A game and its file. Calling it writes the one to the other."""

    def __init__(self, file: GameFile, record: Record, state: State) -> None:
        self.file, self.record, self.state = file, record, state

    def __call__(self) -> None:
        self.file.write(self.record, finished=self.state.finished)


class Library:
    """Opens games, and changes the folder through the save queue. What waits there counts."""

    def __init__(self, saves: SaveQueue) -> None:
        self._saves = saves
        self._played: dict[GameFile, bool] = {}
        """Whether each game that this run has saved is unfinished; the latest comes last."""
        self.found: list[str] | None = None
        """The unfinished games by a look through the folder, for when the cache lacks them."""

    def new(self, name: str) -> GameFile:
        return GameFile(self, name)

    def keep(self, saved: Saved) -> None:
        self._played.pop(saved.file, None)
        self._played[saved.file] = not saved.state.finished
        self._saves.put(saved.file, saved)

    def open(self, name: str) -> Saved:
        if waiting := self._waiting(name):
            return waiting
        with naming(path_of(name)):
            data = read_bytes(path_of(name))
            record, state, cut_short = read_saved(data)
        return Saved(GameFile(self, name, data, cut_short), record, state)

    def find(self, name: str) -> Saved | None:
        """As `open`, but a missing or damaged game is None."""
        try:
            return self.open(name)
        except GameError:
            return None

    def players_of(self, name: str) -> tuple[Player, ...]:
        """Who sat in a game of this name, even if it is deleted now."""
        if saved := self.find(name):
            return saved.record.players
        with suppress(GameError):
            return read_file(path_of(name, deleted_folder()))[0].players
        return ()

    def knows(self, name: str) -> bool:
        """Whether a game of this name was ever kept, even if it is deleted now."""
        paths = path_of(name), path_of(name, deleted_folder())
        return bool(self._waiting(name)) or any(map(os.path.exists, paths))

    def unfinished_names(self) -> list[str]:
        """The one that was played last comes last."""
        stale = self.found is not None and unfinished.is_stale()
        listed = self.found or [] if stale else unfinished.names()
        played = {file.name: open_ for file, open_ in self._played.items()}
        names = [name for name in listed if name not in played]
        return names + [name for name, open_ in played.items() if open_]

    def to_continue(self) -> tuple[Saved, int] | None:
        """The unfinished game that was played last, and how many others wait."""
        names = self.unfinished_names()
        while names:
            if (saved := self.find(names.pop())) and not saved.state.finished:
                return saved, len(names)
        return None

    def delete(self, name: str) -> str:
        """Moves a game to the deleted folder, and gives the name that `restore` takes."""
        kept_as = _free_name(name, deleted_folder())
        self._played |= {file: False for file in self._played if file.name == name}
        target = path_of(kept_as, deleted_folder())
        self._saves.put(target, partial(_move, path_of(name), target))
        return kept_as

    def restore(self, name: str) -> None:
        """It has the key of the deletion, and so takes its place if that is still waiting."""
        self._played = {file: open_ for file, open_ in self._played.items() if file.name != name}
        source = path_of(name, deleted_folder())
        self._saves.put(source, lambda: _move(source, path_of(_free_name(name, games_folder()))))

    def ended(self) -> set[str]:
        """The games that this run has played to the end and has on disk, or has deleted."""
        over = {file.name for file, open_ in self._played.items() if not open_}
        return over - {save.file.name for save in self.unsaved()}

    def unsaved(self) -> list[Saved]:
        return [save for save in self._saves.waiting().values() if isinstance(save, Saved)]

    def _waiting(self, name: str) -> Saved | None:
        return next((save for save in self.unsaved() if save.file.name == name), None)


def _free_name(name: str, folder: Path) -> str:
    free = name
    while os.path.exists(path_of(free, folder)):
        free = f"{name[:100]}-{os.urandom(3).hex()}"
    return free


def _move(source: Path, target: Path) -> None:
    """A game that has gone already needs no moving."""
    with locked(data_folder()), suppress(FileNotFoundError):
        target.parent.mkdir(parents=True, exist_ok=True)
        move(source, target)
