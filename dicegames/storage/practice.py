"""Each first answer to a puzzle, as a line of JSON in `training.jsonl`.

Lines are only ever added, so two copies of the app cannot undo each other's, and a line that cannot
be read is passed over but kept. The first release's `practice.txt` is still read.
"""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.disk.files import locked
from dicegames.disk.paths import data_folder
from dicegames.disk.save_queue import SaveQueue

FORMAT = 1
_FILE = "training.jsonl"


class Source(StrEnum):
    GAME = auto()
    """The text is a saved game's name and the number of an event."""
    POSITION = auto()
    """A position of Five Dice, as `advise` takes it."""
    RACE = auto()
    """The events of Doubles for points up to the choice, with commas between them."""


class Puzzle(NamedTuple):
    """All that it takes to set a puzzle up again."""

    source: Source
    text: str
    theme: str = ""


@dataclass(frozen=True)
class Answer:
    """Calling it writes it."""

    player: Player
    day: date
    puzzle: Puzzle
    right: bool

    def __call__(self) -> None:
        who = {"person": self.player.person, "name": self.player.name}
        fields = {"format": FORMAT, **who, "day": str(self.day), **self.puzzle._asdict()}
        data_folder().mkdir(parents=True, exist_ok=True)
        with locked(data_folder()), (data_folder() / _FILE).open("ab") as file:
            # The line break comes first, so a line that a crash cut short spoils no other.
            file.write(b"\n" + json.dumps(fields | {"right": self.right}).encode())
            file.flush()
            os.fsync(file.fileno())


def keep(saves: SaveQueue, answer: Answer) -> None:
    saves.put(answer, answer)


def unsaved(saves: SaveQueue) -> tuple[Answer, ...]:
    return tuple(write for write in saves.waiting().values() if isinstance(write, Answer))


def answers() -> list[Answer]:
    """Oldest first."""
    found = []
    for line in _lines(_FILE):
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            given = json.loads(line)
            if given["format"] == FORMAT:
                player = Player(str(given["name"]), person=str(given["person"]))
                puzzle = Puzzle(Source(given["source"]), str(given["text"]), str(given["theme"]))
                day = date.fromisoformat(given["day"])
                found.append(Answer(player, day, puzzle, given["right"] is True))
    return found


def solved() -> set[str]:
    """The texts of the mistakes that were put right in the first release."""
    return set(_lines("practice.txt"))


def _lines(name: str) -> list[str]:
    try:
        text = (data_folder() / name).read_text(encoding="utf-8", errors="surrogateescape")
    except OSError:
        return []
    return text.splitlines()
