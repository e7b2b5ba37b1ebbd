"""Reads what people type: faces, boxes and events, in a record, a command or the window."""

import re
from functools import lru_cache

from dicegames.core.dice import FACES, Dice
from dicegames.core.errors import MalformedError, quoted
from dicegames.core.events import (
    Box,
    Control,
    Event,
    Join,
    Keep,
    Leave,
    Roll,
    Score,
    UnseenKeep,
    Use,
    Write,
)
from dicegames.i18n.text import tr

_MOST_DICE = 6
_LONGEST_CACHED = 40
_FACE_OF = {str(face): face for face in FACES}
_BOX_OF = {box.id.replace("_", ""): box for box in Box} | {
    "3ofakind": Box.THREE_OF_A_KIND,
    "4ofakind": Box.FOUR_OF_A_KIND,
    "5ofakind": Box.FIVE_OF_A_KIND,
    "yatzy": Box.FIVE_OF_A_KIND,
    "yacht": Box.FIVE_OF_A_KIND,
    "generala": Box.FIVE_OF_A_KIND,
}


def read_faces(text: str) -> Dice:
    """Apart, joined or between commas. No text is no faces."""
    signs = "".join(text.replace(",", " ").split())
    for sign in signs[: _MOST_DICE + 1]:
        if sign not in _FACE_OF:
            word = next(word for word in text.replace(",", " ").split() if sign in word)
            shown = quoted(sign if word.isdecimal() else word)
            raise MalformedError(tr("{word} is not a face from 1 to 6", word=shown))
    if len(signs) > _MOST_DICE:
        raise MalformedError(tr("there are too many dice"))
    return tuple([_FACE_OF[sign] for sign in signs])


def read_box(text: str) -> Box:
    """By its id or its English label, in any letter case and spacing."""
    box = _BOX_OF.get(re.sub(r"[\s_-]", "", text.lower()))
    if box is None:
        known = ", ".join(box.id for box in Box)
        raise MalformedError(
            tr("there is no box {box}; the boxes are {all}", box=quoted(text.strip()), all=known)
        )
    return box


def parse_event(text: str) -> Event:
    """Reads an event in any letter case and spacing."""
    return _parsed_before(text) if len(text) <= _LONGEST_CACHED else _parse(text)


def _parse(text: str) -> Event:
    match text.lower().split(maxsplit=12):
        case ["roll", *words] if faces := read_faces(" ".join(words)):
            return Roll(faces)
        case ["keep", "?"] | ["keep?"]:
            return UnseenKeep()
        case ["keep", *words]:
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
