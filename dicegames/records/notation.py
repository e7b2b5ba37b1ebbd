"""Reads the events of a record, as the app or a person wrote them."""

from functools import lru_cache

from dicegames.core.dice import read_faces
from dicegames.core.errors import MalformedError
from dicegames.core.events import Control, Event, Join, Keep, Leave, Roll, UnseenKeep, Use
from dicegames.games.five_dice.rules.boxes import read_box
from dicegames.games.five_dice.rules.events import Score, Write
from dicegames.i18n.text import tr

_LONGEST_CACHED = 40


def parse_event(text: str) -> Event:
    """Reads an event in any letter case and spacing."""
    return _parsed_before(text) if len(text) <= _LONGEST_CACHED else _parse(text)


def _parse(text: str) -> Event:
    match text.lower().split(maxsplit=12):
        case ["roll", *words] if faces := read_faces(" ".join(words)):
            return Roll(faces)
        case ["keep" | "hold", "?"] | ["keep?" | "hold?"]:
            return UnseenKeep()
        case ["keep" | "hold", *words]:
            return Keep(tuple(sorted(read_faces(" ".join(words)))))
        case ["score", *words] if words:
            return Score(read_box(" ".join(words)))
        case ["use", "1" | "2" | "3" as count]:
            return Use(int(count))
        case ["write", *words, points, "extra"] if words and _is_number(points):
            return Write(read_box(" ".join(words)), int(points), extra=True)
        case ["write", *words, points] if words and _is_number(points):
            return Write(read_box(" ".join(words)), int(points))
        case ["leave", seat] if _is_number(seat):
            return Leave(int(seat))
        case ["join", seat] if _is_number(seat):
            return Join(int(seat))
        case ["control", seat, player] if _is_number(seat):
            return Control(int(seat), None if player == "person" else player)
        case ["roll", *_]:
            raise MalformedError(tr("'roll' needs the faces that fell"))
        case ["score"]:
            raise MalformedError(tr("'score' needs a box"))
        case ["use", *_]:
            raise MalformedError(tr("'use' takes the number of dice: 1, 2 or 3"))
        case ["write", *_]:
            raise MalformedError(tr("'write' takes a box, its points, and perhaps 'extra'"))
        case ["leave", *_]:
            raise MalformedError(tr("'leave' takes the number of a seat, from 0"))
        case ["join", *_]:
            raise MalformedError(tr("'join' takes the number of a seat, from 0"))
        case ["control", *_]:
            raise MalformedError(tr("'control' takes a seat, then a computer or 'person'"))
    raise MalformedError(
        tr(
            "an event starts with 'roll', 'keep', 'score', 'use', 'write', "
            "'leave', 'join' or 'control'"
        )
    )


# A history repeats the same few thousand events.
_parsed_before = lru_cache(maxsize=16384)(_parse)


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdecimal() and len(word) < 10
