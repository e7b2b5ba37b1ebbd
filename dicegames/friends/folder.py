"""The folder `friends/`: a file of results for each code, and a list of who has sent them.

So a week of daily games is seven small files, however many there are. Format 1 had no marks and no
medals, and reads as format 2 does without them.
"""

from collections import defaultdict
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from dicegames.core.errors import GameError
from dicegames.disk.paths import data_folder
from dicegames.disk.save_queue import SaveQueue
from dicegames.friends.codes import Code, code_of, read_code
from dicegames.friends.packed_game import day_of
from dicegames.friends.result_line import SharedResult
from dicegames.i18n.text import tr
from dicegames.learning.verdict import Medal
from dicegames.records.dates import read_time
from dicegames.records.fields import an_object, checked, checked_name
from dicegames.storage.folders import SUFFIX, stored_files
from dicegames.storage.people import likeness
from dicegames.storage.stored_file import (
    FileGuard,
    Parse,
    Tell,
    read_stored,
    tell_nobody,
    write_stored,
)

FORMAT = 2
_SENDERS = "people"
_KINDS: dict[str, Any] = {
    "name": str,
    "score": int,
    "daily": str,
    "helped": bool,
    "repeat": bool,
    "packed": str,
    "sender_mark": str,
    "medal": Medal | None,
}

_T = TypeVar("_T")


class MarkedSender(NamedTuple):
    name: str
    named_on: str
    """This is the date of the line that gave the name, so that an old chat cannot undo a rename."""
    takes_over: str = ""
    """The unmarked results of this name are theirs too, up to the day on which they were `met`."""
    met: str = ""


class SenderList(NamedTuple):
    answers: dict[str, str]
    """Each sender who was asked about has the id of a person here, or "" for somebody else."""
    marks: dict[str, MarkedSender]
    """The senders are in the order in which they were met."""


def friends_folder() -> Path:
    return data_folder() / "friends"


class FriendsFolder:
    """Each file is read when it is first asked for. A change applies at once."""

    def __init__(self, saves: SaveQueue, tell: Tell = tell_nobody) -> None:
        self._saves = saves
        self._guards: dict[str, FileGuard] = defaultdict(partial(FileGuard, tell, _damaged))
        self._results: dict[Code, list[SharedResult]] = {}
        self._codes: list[Code] | None = None
        self._senders: SenderList | None = None

    def on(self, code: Code) -> list[SharedResult]:
        """Returns the results in the order in which they came."""
        if code not in self._results:
            self._results[code] = self._load(code_of(*code), partial(_results_in, code)) or []
        return self._results[code]

    def keep(self, code: Code, results: list[SharedResult]) -> None:
        self._results[code] = results
        self._codes = [code, *(other for other in self.codes() if other != code)]
        entries = [{key: getattr(result, key) for key in _KINDS} for result in results]
        self._save(code_of(*code), {"results": entries})

    def codes(self) -> list[Code]:
        """Returns every code that has a file. The one whose results changed last comes first."""
        if self._codes is None:
            self._codes = []
            for file, _ in sorted(stored_files(friends_folder()), key=lambda f: -f[1].st_mtime):
                with suppress(GameError):
                    self._codes.append(read_code(file.name.removesuffix(SUFFIX)))
        return self._codes

    @property
    def senders(self) -> SenderList:
        if self._senders is None:
            self._senders = self._load(_SENDERS, _senders_in) or SenderList({}, {})
        return self._senders

    def save_senders(self) -> None:
        marks = {mark: sender._asdict() for mark, sender in self.senders.marks.items()}
        self._save(_SENDERS, {"people": dict(self.senders.answers), "marks": marks})

    def _save(self, name: str, fields: dict[str, object]) -> None:
        if self._guards[name].writable:
            path = _path(name)
            self._saves.put(path, partial(write_stored, path, {"format": FORMAT} | fields))

    def _load(self, name: str, parse: Parse[_T]) -> _T | None:
        path, guard = _path(name), self._guards[name]
        guard.check(reading := read_stored(path, FORMAT, parse))
        if reading.damage and guard.writable:
            self._saves.put(path, partial(path.unlink, missing_ok=True))
        return reading.contents


def _path(name: str) -> Path:
    return friends_folder() / f"{name}{SUFFIX}"


def _results_in(code: Code, fields: dict[str, Any], _: list[GameError]) -> list[SharedResult]:
    results = []
    for entry in checked("results", fields.get("results"), list):
        given = SharedResult._field_defaults | an_object(entry, "'results'")
        values = {key: checked(key, given.get(key), kind) for key, kind in _KINDS.items()}
        result = SharedResult(code, **values)
        daily = result.daily and day_of(code, read_time("daily", result.daily).date())
        results.append(result._replace(name=result.name and checked_name(result.name), daily=daily))
    return results


def _senders_in(fields: dict[str, Any], _: list[GameError]) -> SenderList:
    answers = checked("people", an_object(fields.get("people"), "'people'"), dict[str, str])
    # Format 1 kept apart names that differ only in their apostrophes.
    answers = {key if " " in key else likeness(key): id for key, id in answers.items()}
    marks = {}
    for mark, entry in an_object(fields.get("marks", {}), "'marks'").items():
        given = an_object(entry, "'marks'")
        sender = MarkedSender(*(checked(k, given.get(k, ""), str) for k in MarkedSender._fields))
        marks[mark] = sender._replace(name=checked_name(sender.name))
    return SenderList(answers, marks)


def _damaged(cause: GameError, copy: Path) -> str:
    return tr(
        "Some of your friends' results could not be read ({cause}). Paste their lines again. "
        "The old file is kept as {file}.",
        cause=cause,
        file=copy,
    )
