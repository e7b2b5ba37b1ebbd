"""The games folder: one record to a file, named by the game's id."""

import os
from contextlib import suppress
from pathlib import Path

from dicegames.disk.backlog import Backlog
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


class _Save:
    def __init__(self, file: GameFile, record: Record, state: State) -> None:
        self.file, self.record, self.state = file, record, state

    def __call__(self) -> None:
        self.file.save(self.record, finished=self.state.finished)


class Library:
    """Opens games, and puts their saves in a backlog. What waits there counts as stored."""

    def __init__(self, backlog: Backlog | None = None) -> None:
        self._backlog = backlog or Backlog()

    def _waiting(self) -> dict[str, _Save | None]:
        """By name, the newest last. None is a game that is to be discarded."""
        return {
            file.name: write if isinstance(write, _Save) else None
            for file, write in self._backlog.waiting().items()
            if isinstance(file, GameFile)
        }

    def open(self, name: str) -> tuple[GameFile, Record, State]:
        if save := self._waiting().get(name):
            return save.file, save.record._replace(id=name), save.state
        with naming(path_of(name)):
            data = read_bytes(path_of(name))
            record, state = from_bytes(data)
        return GameFile(name, data), record._replace(id=name), state

    def find(self, name: str) -> tuple[GameFile, Record, State] | None:
        """As `open`, but a missing or damaged game is None."""
        try:
            return self.open(name) if self._waiting().get(name, True) else None
        except GameError:
            return None

    def knows(self, name: str) -> bool:
        """Whether a game of this name was ever kept, even if it is deleted now."""
        waiting = self._waiting()
        here = waiting[name] is not None if name in waiting else os.path.exists(path_of(name))
        return here or os.path.exists(path_of(name, deleted_folder()))

    def keep(self, file: GameFile, record: Record, state: State) -> None:
        self._backlog.put(file, _Save(file, record, state))

    def discard(self, file: GameFile) -> None:
        self._backlog.put(file, file.discard)

    def to_continue(self) -> tuple[Record, State, int] | None:
        """The unfinished game that was played last, and how many others wait."""
        waiting = self._waiting()
        names = [name for name in unfinished.names() if name not in waiting]
        names += [name for name, save in waiting.items() if save and not save.state.finished]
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
