"""Finds the results in a pasted text, such as a whole chat.

    QWZ2-R0RV [5DK4EEsTEg0oyQECBLwLaWMkzNpfOqrC2g4Io29YLnBKlTpSWHn7v]

Only a code and the word in brackets after it are read. All that stands around them is for people.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from dicegames.core.errors import GameError
from dicegames.core.words import joined
from dicegames.friends import packed_game
from dicegames.friends.codes import WRITTEN, Code, code_of, find_code, read_code
from dicegames.i18n.text import tr
from dicegames.learning.verdict import Medal
from dicegames.records.decoding import MAX_BYTES, text_of
from dicegames.records.record import Record

MAX_TEXT = 1_000_000
MAX_LINES = 500

_SHORT_TEXT = 240
_BEFORE_WORD = 100
"""The longest code, and whatever separates it from its word, fit into this many characters."""
_CHAT_MARKUP = "\\`*~"
_BREAKS = re.compile(r"[\s>|_]+")
"""A chat breaks a line anywhere, and may quote or underline each piece."""
_BRACKETED = re.compile(rf"\[([^\[\]]{{0,{2 * packed_game.LONGEST}}})")
_PIECE_OF_WORD = re.compile("[0-9A-Za-z]{10}")
"""No time or date in brackets has such a piece, and a word with a changed character still has."""
_GROUPS = re.compile("((?:[0-9A-Za-z]{4}-)+[0-9A-Za-z]{4})([0-9A-Za-z]?)")


class SharedResult(NamedTuple):
    """This is what one player made of a code's dice."""

    code: Code
    name: str
    score: int
    daily: str = ""
    """This is the date, if the game was that day's daily game and was begun in time."""
    helped: bool = False
    repeat: bool = False
    packed: str = ""
    """An earlier release also stored results without a word, and some of those have no name."""
    sender_mark: str = ""
    medal: Medal | None = None

    @classmethod
    def unpacked(cls, word: str, code: Code) -> "SharedResult":
        game, mark, medal = packed_game.unpack(word, code)
        name, score, helped = game.players[0].name, game.state().scores[0], bool(game.helped)
        return cls(code, name, score, game.daily, helped, game.repeat, word, mark, medal)

    @property
    def remarks(self) -> str:
        return joined(
            tr("with help") if self.helped else "", tr("not the first try") if self.repeat else ""
        )

    def game(self) -> Record | None:
        with suppress(GameError):
            return packed_game.unpack(self.packed, self.code).game
        return None


class FoundResults(NamedTuple):
    results: list[SharedResult]
    """The results are in the text's order, each once."""
    problems: list[str]
    """Each problem says why a line gives no result."""
    code: Code | None = None
    """This is the code in a text that has no word at all."""


def has_results(text: str) -> bool:
    """Says whether `find_results` would have a word to check."""
    return any(_lines(_without_markup(text[:MAX_TEXT])))


def find_results(text: str) -> FoundResults:
    if len(text) > MAX_TEXT:
        raise GameError(tr("the text is longer than the limit of 1,000,000 characters"))
    text = _without_markup(text)
    lines = list(islice(_lines(text), MAX_LINES + 1))
    written = WRITTEN.findall(text)[-2 * MAX_LINES :]
    if len(lines) > MAX_LINES:
        raise GameError(tr("the text holds more result lines than the limit of 500"))
    if not lines:
        return _code_alone(text, written)
    results, problems, wordless = [], [], Counter(_codes_among(written))
    for before, word in lines:
        codes = list(_codes_in(before))
        wordless.subtract(codes)
        try:
            results.append(_result(codes, word))
        except GameError as error:
            shown = code_of(*codes[0]) if codes else _GROUPS.findall(before)[-1][0]
            problems.append(f"{shown}: {error}")
    problems += map(_moves_missing, +wordless)
    return FoundResults(list(dict.fromkeys(results)), problems)


def results_in_file(data: bytes) -> FoundResults | None:
    """Returns None if the file has neither a result nor a code, or is meant to be a record."""
    try:
        text = text_of(data)
    except GameError:
        return None
    if len(data) > MAX_BYTES or re.search(r'(?i)"events"\s*:', text):
        return None
    if has_results(text):
        return find_results(text)
    found = find_results(text[:MAX_TEXT])
    return found if found.code and not text.lstrip().startswith("{") else None


def _without_markup(text: str) -> str:
    changes: dict[int, str] = {}
    for letter in set(text):
        kind = unicodedata.category(letter)
        if letter in _CHAT_MARKUP or kind in ("Cf", "Mn"):
            changes[ord(letter)] = ""
        elif kind == "Pd":
            changes[ord(letter)] = "-"
    return text.translate(changes)


def _lines(text: str) -> Iterator[tuple[str, str]]:
    """Yields each word, after the text in which its code stands."""
    text = _BREAKS.sub("", text)
    for word in _BRACKETED.finditer(text):
        if _PIECE_OF_WORD.search(word[1]):
            before = text[max(0, word.start() - _BEFORE_WORD) : word.start()].rpartition("]")[2]
            if _GROUPS.search(before):
                yield before, word[1]


def _codes_in(text: str) -> Iterator[Code]:
    """Yields the last code first. With the spaces gone, only its check tells where a code ends."""
    for dashed, next_letter in reversed(_GROUPS.findall(text)):
        groups = dashed.split("-")
        # A dash may also stand between the code and the words on either side of it.
        ends = len(groups) - 1, len(groups)
        runs = ["-".join(groups[start:end]) for end in ends for start in range(end - 1)]
        runs += [run + next_letter for run in runs if next_letter and dashed.endswith(run)]
        for run in sorted(runs, key=len, reverse=True):
            with suppress(GameError):
                yield read_code(run)


def _result(codes: list[Code], word: str) -> SharedResult:
    if not codes:
        raise GameError(tr("That code has a typo in it. Check each character."))
    code = next((code for code in codes if packed_game.fits(word, code)), codes[0])
    return SharedResult.unpacked(word, code)


def _codes_among(written: list[str]) -> Iterator[Code]:
    """The app writes capitals, so that "well-done" is never taken for a code by chance."""
    for code in written:
        if code == code.upper() and not code.replace("-", "").isdigit():
            with suppress(GameError):
                yield read_code(code)


def _code_alone(text: str, written: list[str]) -> FoundResults:
    with suppress(GameError):
        return FoundResults([], [], read_code(text[:_SHORT_TEXT]))
    codes = list(_codes_among(written))
    if not codes and len(text) <= _SHORT_TEXT:
        with suppress(GameError):
            codes = [find_code(text)]
    if not codes:
        return FoundResults([], [])
    return FoundResults([], [_moves_missing(codes[-1])], codes[-1])


def _moves_missing(code: Code) -> str:
    cause = tr("the moves are missing, so there is no score; copy the part in brackets too")
    return f"{code_of(*code)}: {cause}"
