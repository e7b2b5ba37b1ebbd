"""Reads one of the app's own JSON files, which may be missing, damaged or from a newer version.

Nothing that a player stored is lost: a damaged file is copied before it is replaced, and one that
is newer or cannot be opened is never written.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from dicegames.core.errors import GameError
from dicegames.disk.files import write_atomically
from dicegames.i18n.text import tr
from dicegames.records.fields import NewerError, document
from dicegames.storage.migrations import migrated

_T = TypeVar("_T")

Tell = Callable[[Callable[[], str]], object]
"""Any thread may tell the player. The words are made later, in the language of the window."""
Parse = Callable[[dict[str, Any], list[GameError]], _T]
"""A parser adds to the list each fault that costs a part of the file, and raises any other."""


def tell_nobody(_: Callable[[], str]) -> None:
    """This stands for a `Tell` where there is no window."""


class Reading(NamedTuple, Generic[_T]):
    path: Path
    contents: _T | None = None
    """The contents are None if there is no file, or if none of it makes sense."""
    data: bytes = b""
    damage: GameError | None = None
    left_alone: Callable[[], str] | None = None
    """This says why the file must not be written, if it must not."""


def read_stored(path: Path, newest_format: int, parse: Parse[_T]) -> Reading[_T]:
    """Returns what can be used of the file, and changes nothing."""
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return Reading(path)
    except OSError as error:
        return Reading(path, left_alone=partial(_unusable, path, error.strerror))
    faults: list[GameError] = []
    try:
        contents = parse(document(migrated(path, data), newest_format), faults)
    except NewerError as newer:
        with suppress(GameError):
            return Reading(path, parse(newer.fields, []), left_alone=partial(_newer, path))
        return Reading(path, left_alone=partial(_newer, path))
    except GameError as fault:
        return Reading(path, None, data, fault)
    return Reading(path, contents, data, faults[0] if faults else None)


def write_stored(path: Path, fields: Mapping[str, object]) -> None:
    text = json.dumps(fields, indent=2, ensure_ascii=False)
    write_atomically(path, f"{text}\n".encode(errors="backslashreplace"))


class FileGuard:
    """A guard says whether a file may be written. Its no holds for the rest of the run."""

    def __init__(self, tell: Tell, say_damaged: Callable[[GameError, Path], str]) -> None:
        """`say_damaged` is given the fault, and where the damaged file is kept."""
        self._tell, self._say_damaged = tell, say_damaged
        self.writable = True

    def check(self, reading: Reading[Any]) -> None:
        """Keeps a copy of a damaged file, and tells the player what is wrong."""
        why_not = reading.left_alone
        if reading.damage:
            try:
                copy = _keep_copy(reading.path, reading.data)
                self._tell(partial(self._say_damaged, reading.damage, copy))
            except OSError as error:
                why_not = partial(_unusable, reading.path, error.strerror)
        if why_not and self.writable:
            self.writable = False
            self._tell(why_not)


def _keep_copy(path: Path, data: bytes) -> Path:
    """Keeps a damaged file's bytes beside it, and never over an earlier copy."""
    for number in count(1):
        ending = "-damaged" if number == 1 else f"-damaged-{number}"
        copy = path.with_stem(path.stem + ending)
        if not copy.exists():
            write_atomically(copy, data)
            break
        if copy.read_bytes() == data:
            break
    return copy


def _newer(path: Path) -> str:
    return tr(
        "{file} is from a newer version of the app, so it is left as it is. "
        "Changes to it will not be saved until you update the app.",
        file=path,
    )


def _unusable(path: Path, cause: object) -> str:
    return tr(
        "{file} cannot be used ({cause}), so it is left as it is. Changes to it will not be saved.",
        file=path,
        cause=cause,
    )
