"""Friends' results, apart from this computer's games: in `friends/`, one file to a code.

So a week of daily games is seven small files, however many there are. `people.json` in that folder
says which names the player has asked to count as people of this computer.
"""

from collections import defaultdict
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from dicegames.core.errors import GameError
from dicegames.disk.paths import data_folder
from dicegames.disk.save_queue import SaveQueue
from dicegames.friends.packed_game import day_of
from dicegames.friends.result_line import SharedResult
from dicegames.games.five_dice.codes import Code, code_of, read_code
from dicegames.i18n.text import tr
from dicegames.records.dates import read_time
from dicegames.records.fields import an_object, checked, checked_name
from dicegames.storage.people import folded
from dicegames.storage.stored_file import (
    FileGuard,
    Parse,
    Tell,
    read_stored,
    tell_nobody,
    write_stored,
)

FORMAT = 1
_PEOPLE = "people"
_KINDS = {"name": str, "score": int, "daily": str, "helped": bool, "repeat": bool, "packed": str}

_T = TypeVar("_T")


def friends_folder() -> Path:
    return data_folder() / "friends"


class FriendsFolder:
    """Each file is read when it is first asked for. A change applies at once."""

    def __init__(self, saves: SaveQueue, tell: Tell = tell_nobody) -> None:
        self._saves = saves
        self._results: dict[Code, list[SharedResult]] = {}
        self._people: dict[str, str] | None = None
        self._guards: dict[str, FileGuard] = defaultdict(partial(FileGuard, tell, _damaged))

    def on(self, code: Code) -> list[SharedResult]:
        """In the order in which they came."""
        if code not in self._results:
            self._results[code] = self._load(code_of(*code), partial(_results_in, code)) or []
        return self._results[code]

    def add(self, result: SharedResult) -> None:
        """A line with moves takes the place of the same without."""
        known = self.on(result.code)
        if not any(_tells_all(other, result) for other in known):
            self._keep(result.code, [*(o for o in known if not _tells_all(result, o)), result])

    def forget(self, result: SharedResult) -> None:
        self._keep(result.code, [other for other in self.on(result.code) if other != result])

    def latest_codes(self, count: int) -> list[Code]:
        """Those for which a result came last, the latest first."""
        paths: list[Path] = []
        with suppress(OSError):
            paths = sorted(friends_folder().glob("*-*.json"), key=lambda p: -p.stat().st_mtime)
        unsaved = [key for key in reversed(self._saves.waiting()) if isinstance(key, Path)]
        codes: list[Code] = []
        for path in dict.fromkeys([*unsaved, *paths]):
            with suppress(GameError):
                if len(codes) < count and self.on(code := read_code(path.stem)):
                    codes.append(code)
        return codes

    def person_of(self, name: str) -> str:
        """The id of the person whom this name in a line means, if the player has said so."""
        return self._known_people().get(folded(name), "")

    def count_as(self, name: str, person: str) -> None:
        self._people = self._known_people() | {folded(name): person}
        self._save(_PEOPLE, {"people": self._people})

    def _known_people(self) -> dict[str, str]:
        if self._people is None:
            self._people = self._load(_PEOPLE, _people_in) or {}
        return self._people

    def _keep(self, code: Code, results: list[SharedResult]) -> None:
        self._results[code] = results
        entries = [{key: getattr(result, key) for key in _KINDS} for result in results]
        self._save(code_of(*code), {"results": entries})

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
    return friends_folder() / f"{name}.json"


def _tells_all(one: SharedResult, other: SharedResult) -> bool:
    """Whether the other is the same result, and adds nothing."""
    if other.packed:
        return one.packed == other.packed
    return one.score == other.score and other.name in ("", one.name)


def _results_in(code: Code, fields: dict[str, Any], _: list[GameError]) -> list[SharedResult]:
    results = []
    for entry in checked("results", fields.get("results"), list):
        given = SharedResult._field_defaults | an_object(entry, "'results'")
        result = SharedResult(
            code, **{k: checked(k, given.get(k), kind) for k, kind in _KINDS.items()}
        )
        daily = result.daily and day_of(code, read_time("daily", result.daily).date())
        results.append(result._replace(name=result.name and checked_name(result.name), daily=daily))
    return results


def _people_in(fields: dict[str, Any], _: list[GameError]) -> dict[str, str]:
    given = an_object(fields.get("people"), "'people'")
    return {checked_name(name): checked("people", id, str) for name, id in given.items()}


def _damaged(cause: GameError, copy: Path) -> str:
    return tr(
        "Some of your friends' results could not be read ({cause}). Paste their lines again. "
        "The old file is kept as {file}.",
        cause=cause,
        file=copy,
    )
