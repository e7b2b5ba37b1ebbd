"""A finished game on a code as one word of letters and digits: the name and every move.

The dice are not in it, as the code deals them again. Words that were shared or stored must give the
same game in every release, so nothing here may ever change its results.
"""

import string
import struct
import zlib
from datetime import date
from itertools import compress

from dicegames.core.dice import Dice, places_of
from dicegames.core.errors import GameError
from dicegames.core.events import Keep
from dicegames.core.players import Player
from dicegames.core.seeds import CODE_SEEDS
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.codes import Code, code_of, daily_code
from dicegames.games.five_dice.rules.boxes import DICE, Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import tr
from dicegames.records.fields import checked_name
from dicegames.records.record import Origin, Record
from dicegames.records.session import Session

LONGEST = 200
"""No word has more characters."""

_ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase
_VERSION = 1
_HEAD = struct.Struct(">BBHB")
"""The version, the flags, the day and the name's length. The name and the moves follow."""
_HELPED, _REPEAT = 1, 2
_DAY_ZERO = date(2000, 1, 1).toordinal()
_KEEPS = 2**DICE
_MOVES = _KEEPS + 15
"""A move is one digit: a bit for each of the sorted dice that it keeps, or above those a box."""
_CHECK_BITS = 32
# By this prime a word leaves the remainder that its code gives; with a wrong character it cannot.
_PRIME = 2**32 - 5
_NAME_LETTERS, _NAME_BYTES = 30, 40


def code_in(record: Record) -> Code | None:
    """The code that this game says it was dealt from."""
    if record.origin != Origin.CODE or record.seed is None or len(record.players) > 1:
        return None
    if not isinstance(record.options, RuleSet) or record.seed not in range(CODE_SEEDS):
        return None
    return Code(record.seed, record.options)


def day_of(code: Code, day: date | None) -> str:
    """That day as a record holds it, if this is its daily game."""
    return day.isoformat() if day and code == daily_code(day) else ""


def short_name(name: str) -> str:
    """The same in every line, so that a friend is known again the next day."""
    if len(name) <= _NAME_LETTERS and len(name.encode()) <= _NAME_BYTES:
        return name
    start = name.strip()[: _NAME_LETTERS - 1].encode()[: _NAME_BYTES - len("…".encode())]
    return start.decode(errors="ignore").rstrip() + "…"


def pack(record: Record) -> str:
    """Refuses any game but a finished one of one player, with the dice that its code deals."""
    if not (code := code_in(record)):
        raise GameError(tr("only a game of one player, dealt from a code, has a result line"))
    if not record.state().finished:
        raise GameError(tr("this game is not finished, so it has no result line yet"))
    name = short_name(record.players[0].name).encode()
    helped = bool(record.helped) or any(computer for _, _, computer in record.steps())
    flags = (_HELPED if helped else 0) | (_REPEAT if record.repeat else 0)
    day = date.fromisoformat(record.daily) if record.daily else None
    days = day.toordinal() - _DAY_ZERO if day and day_of(code, day) else 0
    moves = sum(digit * _MOVES**place for place, digit in enumerate(_digits(record)))
    head = _HEAD.pack(_VERSION, flags, days if days in range(2**16) else 0, len(name))
    word = _word_of(head + name + _bytes_of(moves), code)
    again = unpack(word, code)
    if (_choices(again), again.state().scores) != (_choices(record), record.state().scores):
        raise GameError(tr("these are not the dice and the score that the game's code gives"))
    return word


def unpack(word: str, code: Code) -> Record:
    """The game, played again on the code's dice. Its player is a guest."""
    data = _data_of(word, code)
    version, flags, days, length = _HEAD.unpack_from(data)
    if version != _VERSION:
        raise GameError(tr("the result line is from a newer version of the app; update the app"))
    name, moves = data[_HEAD.size :][:length], data[_HEAD.size + length :]
    session = Session(
        Record(
            FIVE_DICE,
            (Player(checked_name(name.decode(errors="replace")), guest=True),),
            code.rules,
            seed=code.seed,
            origin=Origin.CODE,
            helped=(0,) if flags & _HELPED else (),
            daily=day_of(code, date.fromordinal(_DAY_ZERO + days)),
            repeat=bool(flags & _REPEAT),
        )
    )
    _play(session, int.from_bytes(moves))
    return session.record


def _choices(record: Record) -> list[tuple[Dice, Keep | Score]]:
    """Each move with its dice, which are sorted, as where a die lay makes no difference."""
    return [
        (tuple(sorted(game.dice)), move)
        for game, move, _ in record.steps()
        if isinstance(game, FiveDice) and isinstance(move, Keep | Score)
    ]


def _digits(record: Record) -> list[int]:
    digits = []
    for dice, move in _choices(record):
        if isinstance(move, Keep):
            places = places_of(move.faces, dice)
            digits.append(sum(1 << place for place in places))
        else:
            digits.append(_KEEPS + move.box)
    return digits


def _play(session: Session, moves: int) -> None:
    history = session.history
    try:
        while not history.state.finished:
            if not history.state.deciding:
                history.roll()
            moves, digit = divmod(moves, _MOVES)
            history.play(_move(history.state, digit))
    except GameError:
        raise GameError(tr("these moves do not fit the dice that the code deals")) from None


def _move(game: FiveDice, digit: int) -> Keep | Score:
    if digit >= _KEEPS:
        return Score(Box(digit - _KEEPS))
    return Keep(tuple(compress(sorted(game.dice), (digit >> place & 1 for place in range(DICE)))))


def _bytes_of(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8)


def _remainder(code: Code) -> int:
    return zlib.crc32(code_of(*code).encode()) % _PRIME


def _word_of(data: bytes, code: Code) -> str:
    number = int.from_bytes(data) << _CHECK_BITS
    number += (_remainder(code) - number) % _PRIME
    word = ""
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        word = _ALPHABET[digit] + word
    return word


def _data_of(word: str, code: Code) -> bytes:
    number = 0
    if len(word) <= LONGEST and word.isascii() and word.isalnum():
        for letter in word:
            number = number * len(_ALPHABET) + _ALPHABET.index(letter)
    data = _bytes_of(number >> _CHECK_BITS)
    if len(data) <= _HEAD.size or _word_of(data, code) != word:
        raise GameError(
            tr("the moves in the result line are changed or cut short; copy the whole line again")
        )
    return data
