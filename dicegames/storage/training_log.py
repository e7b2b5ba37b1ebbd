"""Each first answer to a puzzle, as a line of JSON in `training.jsonl`.

Lines are only ever added. One that cannot be read is passed over, and stays as it is.
"""

import json
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from os import SEEK_END
from pathlib import Path
from typing import NamedTuple

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.disk.files import make_folder, sync
from dicegames.disk.paths import data_folder
from dicegames.disk.save_queue import SaveQueue
from dicegames.i18n.text import tr
from dicegames.records.dates import read_time
from dicegames.records.decoding import lines_encoding
from dicegames.records.fields import NewerError, checked, document, known_fields, one_of
from dicegames.storage.migrations import migrated

FORMAT = 1


class Source(StrEnum):
    GAME = auto()
    """The text is a saved game's name and the number of an event."""
    POSITION = auto()
    """A position of Five Dice, as `advise` takes it."""
    RACE = auto()
    """An earlier release had these puzzles of Doubles. Answers to them count for nothing."""


class Puzzle(NamedTuple):
    """All that it takes to set a puzzle up again."""

    source: Source
    text: str
    theme: str = ""


@dataclass(frozen=True)
class Answer:
    """One answer to a puzzle. Calling it writes it to the file."""

    player: Player
    day: date
    puzzle: Puzzle
    right: bool

    def __call__(self) -> None:
        who = {"person": self.player.person, "name": self.player.name}
        fields = {"format": FORMAT, **who, "day": str(self.day), **self.puzzle._asdict()}
        # The line break comes first, so a line that a crash cut short spoils no other.
        line = "\n" + json.dumps(fields | {"right": self.right})
        make_folder(data_folder())
        with _path().open("a+b") as file:
            file.seek(0)
            encoding = lines_encoding(file.read(2))
            file.seek(0, SEEK_END)
            file.write(line.encode(encoding))
            sync(file)


class Log(NamedTuple):
    answers: list[Answer]
    """The oldest answer comes first."""
    notice: str = ""
    """This tells the player if some answers could not be read."""


_KINDS = {
    **dict.fromkeys(("name", "person", "day", "text", "theme"), str),
    "source": one_of(map(str, Source)),
    "right": bool,
}


def keep(saves: SaveQueue, answer: Answer) -> None:
    saves.put(answer, answer)


def unsaved(saves: SaveQueue) -> tuple[Answer, ...]:
    return tuple(write for write in saves.waiting().values() if isinstance(write, Answer))


def load() -> Log:
    try:
        data = _path().read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        data = b""
    except OSError as error:
        return Log([], tr("{file} cannot be read: {cause}", file=_path(), cause=error.strerror))
    data = migrated(_path(), data)
    if (encoding := lines_encoding(data)) != "utf-8":
        data = data.decode(encoding, "replace").encode()
    found, notice = [], ""
    for number, line in enumerate(data.splitlines(), 1):
        try:
            found.append(_answer(line))
        except GameError as error:
            # A line with no end is blank, or was cut short by a crash before it counted.
            if not notice and b"}" in line:
                notice = _passed_over(number, error)
    return Log(found, notice)


def _answer(line: bytes) -> Answer:
    given = {"person": "", "theme": ""} | known_fields(document(line, FORMAT), _KINDS)
    fields = {name: checked(name, given.get(name), kind) for name, kind in _KINDS.items()}
    return Answer(
        Player(fields["name"], person=fields["person"]),
        read_time("day", fields["day"]).date(),
        Puzzle(Source(fields["source"]), fields["text"], fields["theme"]),
        fields["right"],
    )


def _passed_over(line: int, error: GameError) -> str:
    if isinstance(error, NewerError):
        return tr(
            "Some answers in {file} are from a newer version of the app. "
            "They are left as they are, and do not count here.",
            file=_path(),
        )
    return tr(
        "Line {n} of {file} is left as it is, and does not count: {cause}",
        n=line,
        file=_path(),
        cause=error,
    )


def _path() -> Path:
    return data_folder() / "training.jsonl"
