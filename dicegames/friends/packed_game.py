"""A finished game on a code as one word of letters and digits: its sender, and every move.

The dice are not in it, as the code deals them again. Words that were shared or stored must give the
same game in every release, so nothing here may ever change how a version is read.
"""

import string
import struct
import zlib
from datetime import date
from itertools import compress
from typing import NamedTuple

from dicegames.core.dice import Dice, places_of
from dicegames.core.errors import GameError
from dicegames.core.events import Keep
from dicegames.core.players import Player
from dicegames.core.seeds import CODE_SEEDS
from dicegames.friends.codes import Code, code_of, daily_code
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.boxes import DICE, Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import tr
from dicegames.learning.verdict import Medal
from dicegames.records.fields import checked_name
from dicegames.records.record import Origin, Record
from dicegames.records.session import Session
from dicegames.storage.people import SENDER_MARK_BYTES

LONGEST = 200
"""No word has more characters."""

_ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase
_VERSION = 2
_HEAD = struct.Struct(">BBHB")
"""These are the version, the flags, the day and the name's length. The sender's mark follows if
there is one, and then the name and the moves."""
_HELPED, _REPEAT, _MARKED, _MEDAL = 1, 2, 4, 8
_MEDALS = (None, Medal.GOLD, Medal.SILVER, Medal.BRONZE)
"""The flags hold a medal's place here, times `_MEDAL`. Version 1 had no mark and no medal."""
_DAY_ZERO = date(2000, 1, 1).toordinal()
_KEEPS = 2**DICE
_MOVES = {1: _KEEPS + 15, 2: _KEEPS + 32}
"""A move is one digit in its version's base: a bit for each of the sorted dice that it holds, or
above those a box."""
_CHECK_BITS = 32
# By this prime a word leaves the remainder that its code gives; with a wrong character it cannot.
_PRIME = 2**32 - 5
_NAME_LETTERS, _NAME_BYTES = 30, 40


class Unpacked(NamedTuple):
    game: Record
    """The game's player is a guest."""
    sender_mark: str
    medal: Medal | None


def code_in(record: Record) -> Code | None:
    """Returns the code that this game says it was dealt from."""
    if record.origin != Origin.CODE or record.seed is None or len(record.players) > 1:
        return None
    if not isinstance(record.options, RuleSet) or record.seed not in range(CODE_SEEDS):
        return None
    return Code(record.seed, record.options)


def day_of(code: Code, day: date | None) -> str:
    """Returns that day as a record holds it, if this is its daily game."""
    return day.isoformat() if day and code == daily_code(day) else ""


def short_name(name: str) -> str:
    """Returns as much of a name as a word has room for."""
    if len(name) <= _NAME_LETTERS and len(name.encode()) <= _NAME_BYTES:
        return name
    start = name.strip()[: _NAME_LETTERS - 1].encode()[: _NAME_BYTES - len("…".encode())]
    return start.decode(errors="ignore").rstrip() + "…"


def had_help(record: Record, seat: int) -> bool:
    """Says whether the seat had help, which a computer that stood in also is."""
    stood_in = any(computer and game.seat == seat for game, _, computer in record.steps())
    return seat in record.helped or stood_in


def have_same_moves(one: Record, other: Record) -> bool:
    return _choices(one) == _choices(other)


def pack(record: Record, sender_mark: str = "", medal: Medal | None = None) -> str:
    """Returns the word for a finished game of one with its code's dice, and refuses any other."""
    if not (code := code_in(record)):
        raise GameError(tr("only a game of one player, dealt from a code, has a result line"))
    if not record.state().finished:
        raise GameError(tr("this game is not finished, so it has no result line yet"))
    name = short_name(record.players[0].name).encode()
    flags = _HELPED * had_help(record, 0) | _REPEAT * record.repeat | _MARKED * bool(sender_mark)
    flags |= _MEDAL * _MEDALS.index(medal)
    day = date.fromisoformat(record.daily) if record.daily else None
    days = day.toordinal() - _DAY_ZERO if day and day_of(code, day) else 0
    moves = sum(digit * _MOVES[_VERSION] ** place for place, digit in enumerate(_digits(record)))
    head = _HEAD.pack(_VERSION, flags, days if days in range(2**16) else 0, len(name))
    word = _word_of(head + bytes.fromhex(sender_mark) + name + _bytes_of(moves), code)
    again = unpack(word, code).game
    if not have_same_moves(again, record) or again.state().scores != record.state().scores:
        raise GameError(tr("these are not the dice and the score that the game's code gives"))
    return word


def fits(word: str, code: Code) -> bool:
    """Says whether the word is unchanged, and was made for this code."""
    return bool(_data_of(word, code))


def unpack(word: str, code: Code) -> Unpacked:
    """Plays the game again on the code's dice."""
    if not (data := _data_of(word, code)):
        raise GameError(
            tr("the moves in the result line are changed or cut short; copy the whole line again")
        )
    version, flags, days, length = _HEAD.unpack_from(data)
    if version not in _MOVES:
        raise GameError(tr("the result line is from a newer version of the app; update the app"))
    name_at = _HEAD.size + (SENDER_MARK_BYTES if flags & _MARKED else 0)
    mark, name, moves = (
        data[_HEAD.size : name_at],
        data[name_at:][:length],
        data[name_at + length :],
    )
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
    _play(session, int.from_bytes(moves), _MOVES[version])
    return Unpacked(session.record, mark.hex(), _MEDALS[flags // _MEDAL % len(_MEDALS)])


def _choices(record: Record) -> list[tuple[Dice, Keep | Score]]:
    """Returns each move with its dice, which are sorted, as where a die lay makes no difference."""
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


def _play(session: Session, moves: int, base: int) -> None:
    history = session.history
    try:
        while not history.state.finished:
            if not history.state.deciding:
                history.roll()
            moves, digit = divmod(moves, base)
            history.play(_move(history.state, digit))
    except ValueError:
        # A move is illegal, or names a box that this version does not have.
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
    """Returns nothing for a word that has been changed."""
    number = 0
    if len(word) <= LONGEST and word.isascii() and word.isalnum():
        for letter in word:
            number = number * len(_ALPHABET) + _ALPHABET.index(letter)
    data = _bytes_of(number >> _CHECK_BITS)
    return data if len(data) > _HEAD.size and _word_of(data, code) == word else b""
