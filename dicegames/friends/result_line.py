"""A result as one line for a chat, and the results that a pasted text holds.

    Ana · Five Dice daily 2026-12-25: 251 · expert 298 · code QWZ2-R0RV · [the packed game]

The words are for people, in any language. Only a line without its packed game is read by them.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import islice
from typing import NamedTuple

from dicegames.core.errors import GameError
from dicegames.core.names import isolated, plain
from dicegames.core.words import joined
from dicegames.friends import packed_game
from dicegames.games.five_dice.codes import WRITTEN, Code, code_of, find_code, read_code
from dicegames.i18n.text import ENGLISH, language, speaking, tr
from dicegames.records.decoding import MAX_BYTES, text_of
from dicegames.records.fields import checked_name
from dicegames.records.record import Record

MOST_CHARACTERS = 240
"""Of a line under the standard rules."""
MAX_TEXT = 1_000_000
MAX_LINES = 500

_GAP = r"[\s>|]{0,40}"
"""A space, or the line break and the quote marks that a chat program has made of one."""
_PACKED = re.compile(rf"[^·\[\]]{{0,40}}·{_GAP}\[([^\]]{{0,{2 * packed_game.LONGEST}}})")
"""It follows the code, and any words that a language puts after that."""
_SCORE = re.compile(rf":\s{_GAP}([0-9]{{1,4}}){_GAP}·")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_NAME = re.compile(r"(?:\A|\n|: |\] )[\s>|]*([^\n·:\]]+?) · [^·]*\Z")


class SharedResult(NamedTuple):
    """What one player made of a code's dice."""

    code: Code
    name: str
    """Empty where a line gives none."""
    score: int
    daily: str = ""
    """The date, if this was that day's daily game and was begun in time."""
    helped: bool = False
    repeat: bool = False
    packed: str = ""
    """Empty for a line without moves, whose score can only be believed."""

    @classmethod
    def of(cls, record: Record) -> "SharedResult":
        word, code = packed_game.pack(record), packed_game.code_in(record)
        assert code
        return cls.unpacked(word, code)

    @classmethod
    def unpacked(cls, word: str, code: Code) -> "SharedResult":
        game = packed_game.unpack(word, code)
        name, score = game.players[0].name, game.state().scores[0]
        return cls(code, name, score, game.daily, bool(game.helped), game.repeat, word)

    def game(self) -> Record | None:
        return packed_game.unpack(self.packed, self.code) if self.packed else None


class Found(NamedTuple):
    results: list[SharedResult]
    """In the text's order, each once."""
    problems: list[str]
    """Why each of the other lines was refused."""
    code: Code | None = None
    """Of a short text that holds a code and no result."""


def line_of(record: Record, figures: Sequence[str] = ()) -> str:
    """`figures` are further words about the game. The last of them give way if room runs out."""
    result = SharedResult.of(record)
    name = isolated(packed_game.short_name(plain(record.names[0]).strip()))
    if result.daily:
        score = tr("Five Dice daily {date}: {n}", date=result.daily, n=result.score)
    else:
        score = tr("Five Dice: {n}", n=result.score)
    notes = [
        tr("with help") if result.helped else "",
        tr("not the first try") if result.repeat else "",
        *figures,
    ]
    code = tr("code {code}", code=code_of(*result.code))
    while True:
        line = joined(name, score, *notes, code, f"[{result.packed}]")
        if len(line) <= MOST_CHARACTERS or not notes:
            return line
        notes.pop()


def has_results(text: str) -> bool:
    """As far as `find_results` would read. It checks none."""
    return any(_lines(text[:MAX_TEXT]))


def find_results(text: str) -> Found:
    """Every result line in a text, such as a whole chat."""
    if len(text) > MAX_TEXT:
        raise GameError(tr("the text is longer than the limit of 1,000,000 characters"))
    lines = list(islice(_lines(text), MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise GameError(tr("the text holds more result lines than the limit of 500"))
    if not lines and len(text) <= MOST_CHARACTERS:
        with suppress(GameError):
            return Found([], [], find_code(text))
    results, problems = [], []
    for words, written, word in lines:
        try:
            read = read_code(written)
            results.append(
                _believed(words, read) if word is None else SharedResult.unpacked(word, read)
            )
        except GameError as error:
            problems.append(f"{joined(isolated(_name_in(words)), written)}: {error}")
    return Found(list(dict.fromkeys(results)), problems)


def results_in_file(data: bytes) -> Found | None:
    """None if the file has no result line, or is meant to be a record."""
    try:
        text = text_of(data)
    except GameError:
        return None
    is_record = re.search(r'(?i)"events"\s*:', text) or len(data) > MAX_BYTES
    return find_results(text) if not is_record and any(_lines(text)) else None


def _lines(text: str) -> Iterator[tuple[str, str, str | None]]:
    """For each line: the words before its code, the code, and the packed game if it has one."""
    end = 0
    for code in WRITTEN.finditer(text):
        words = text[max(end, code.start() - MOST_CHARACTERS) : code.start()]
        if packed := _PACKED.match(text, code.end()):
            yield words, code[0], re.sub(r"[\s>|]", "", packed[1])
        elif _SCORE.search(words):
            yield words, code[0], None
        else:
            continue
        end = code.end()


def _name_in(words: str) -> str:
    """From what stands before a line's code. Empty if that gives none."""
    scores = list(_SCORE.finditer(words))
    if scores and (named := _NAME.search(words[: scores[-1].start()])):
        with suppress(GameError):
            return checked_name(plain(named[1]))
    return ""


def _believed(words: str, code: Code) -> SharedResult:
    """From what stands before the code in a line without moves."""
    *_, score = _SCORE.finditer(words)
    head, notes = words[: score.start()], " ".join(words[score.end() :].replace(">", " ").split())
    daily = ""
    for day in _DATE.findall(head)[-1:]:
        with suppress(ValueError):
            daily = packed_game.day_of(code, date.fromisoformat(day))
    helped = repeat = False
    for tongue in (ENGLISH, language()):
        with speaking(tongue):
            helped |= tr("with help") in notes
            repeat |= tr("not the first try") in notes
    return SharedResult(code, _name_in(words), int(score[1]), daily, helped, repeat)
