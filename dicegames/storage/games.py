"""The games folder: one record to a file, named by the game's id."""

import os
from contextlib import suppress
from pathlib import Path

from dicegames.disk.files import locked, move, write_atomically
from dicegames.disk.paths import data_folder
from dicegames.record import Record, State
from dicegames.record.reader import from_bytes, naming, read_bytes
from dicegames.record.writer import to_bytes
from dicegames.rules.core import GameError
from dicegames.storage import unfinished
from dicegames.storage.folders import deleted_folder, games_folder, path_of


class GameFile:
    """One game's file, as this copy of the app last saw it."""

    def __init__(self, name: str, seen: bytes | None = None) -> None:
        self.name = name
        self._seen = seen

    def save(self, record: Record, *, finished: bool) -> None:
        """If anything else has changed the file meanwhile, the game goes on under a new name."""
        with locked(data_folder()):
            while self._changed_by_another():
                self.name, self._seen = f"{record.id[:40]}-{os.urandom(3).hex()}", None
            data = to_bytes(record._replace(id=self.name))
            with unfinished.noting(self.name, listed=not finished):
                write_atomically(path_of(self.name), data)
                self._seen = data

    def discard(self) -> None:
        with locked(data_folder()), suppress(OSError):
            if not self._changed_by_another():
                with unfinished.noting(self.name, listed=False):
                    path_of(self.name).unlink()

    def _changed_by_another(self) -> bool:
        try:
            return path_of(self.name).read_bytes() != self._seen
        except (FileNotFoundError, NotADirectoryError):
            return False


class Library:
    """Opens and saves games, and holds on to those that could not be saved until they can."""

    def __init__(self) -> None:
        self._unsaved: dict[GameFile, tuple[Record, State]] = {}

    def open(self, name: str) -> tuple[GameFile, Record, State]:
        for file, game in self._unsaved.items():
            if file.name == name:
                return file, game[0]._replace(id=name), game[1]
        with naming(path_of(name)):
            data = read_bytes(path_of(name))
            record, state = from_bytes(data)
        return GameFile(name, data), record._replace(id=name), state

    def find(self, name: str) -> tuple[GameFile, Record, State] | None:
        """As `open`, but a missing or damaged game is None."""
        try:
            return self.open(name)
        except GameError:
            return None

    def knows(self, name: str) -> bool:
        """Whether a game of this name was ever kept, even if it is deleted now."""
        places = (path_of(name), path_of(name, deleted_folder()))
        return any(file.name == name for file in self._unsaved) or any(map(os.path.exists, places))

    def keep(self, file: GameFile, record: Record, state: State) -> None:
        """Notes a game's newest position, for `catch_up` to save."""
        self._unsaved.pop(file, None)
        self._unsaved[file] = record, state

    def catch_up(self) -> OSError | None:
        """Saves whatever is waiting, and gives the cause if anything still is."""
        failure = None
        for file, (record, state) in list(self._unsaved.items()):
            try:
                file.save(record, finished=state.finished)
                del self._unsaved[file]
            except OSError as error:
                failure = error
        return failure

    def discard(self, file: GameFile) -> None:
        self._unsaved.pop(file, None)
        file.discard()

    def to_continue(self) -> tuple[Record, State, int] | None:
        """The unfinished game that was played last, and how many others wait."""
        waiting = [file.name for file in self._unsaved]
        names = [name for name in unfinished.names() if name not in waiting] + waiting
        while names:
            if (found := self.find(names.pop())) and not found[2].finished:
                return found[1], found[2], len(names)
        return None


def delete(name: str) -> str:
    """Moves a game to the deleted folder, and gives the name that `restore` takes."""
    return _move(name, games_folder(), deleted_folder())


def restore(name: str) -> str:
    return _move(name, deleted_folder(), games_folder())


def _move(name: str, source: Path, target: Path) -> str:
    with locked(data_folder()):
        target.mkdir(parents=True, exist_ok=True)
        free = name
        while path_of(free, target).exists():
            free = f"{name}-{os.urandom(3).hex()}"
        move(path_of(name, source), path_of(free, target))
    return free
