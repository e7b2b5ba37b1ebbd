"""From a file's bytes to JSON values, forgiving what editors and chat programs add."""

import json
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Collection
from typing import Any

from dicegames.core.errors import GameError
from dicegames.i18n.text import tr

MAX_BYTES = 5 * 1024 * 1024
MAX_VALUES = 500_000
"""Values are counted by commas and brackets, so that the refusal is quick."""
MAX_COMMENTS = 250_000
"""Trailing commas and runs of unusual spaces count too."""

# No JSON5 or Hjson library reads all of these and also shows a key that is given twice.
_ODD_SPACES = r"\xa0\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff"
_COMMENT = r"(?://|#|```|~~~)[^\r\n]*+|/\*(?>[\s\S]*?(?:\*/|\Z))"
"""A line of a Markdown fence counts as a comment too."""
_BLANK = rf"[\s{_ODD_SPACES}]++|{_COMMENT}"
_EXTRA = rf"[{_ODD_SPACES}]|{_COMMENT}|,(?=(?:{_BLANK})*+[\]}}])"
_JSON = rf'[^"/#`~,{_ODD_SPACES}]++|"(?:[^"\\\n]++|\\.)*+"?|(?!{_EXTRA}).'
_JSON_THEN_EXTRA = rf"((?:{_JSON})*+)((?:{_EXTRA})(?:{_BLANK})*+|\Z)"
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")


class Ambiguous(float):
    """A number such as 1.000, which is one in some countries and a thousand in others."""

    __slots__ = ()


class Repeating(dict[str, Any]):
    """An object that gives a key more than once."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def decode(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise GameError(tr("the file is larger than the limit of 5 MB"))
    text = text_of(data)
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        raise GameError(tr("the file holds more values than the limit of 500,000"))
    if not text.strip():
        raise GameError(tr("the file is empty"))
    try:
        try:
            return _DECODER.decode(text)
        except json.JSONDecodeError:
            return _DECODER.decode(_plain_json(text))
    except json.JSONDecodeError as error:
        raise GameError(
            tr(
                "not valid JSON at line {line}, column {column}: {cause}",
                line=error.lineno,
                column=error.colno,
                cause=_cause(error),
            )
        ) from None
    except RecursionError:
        raise GameError(tr("the JSON is nested too deeply")) from None
    except GameError:
        raise
    except ValueError:
        raise GameError(tr("a number in the file is too long")) from None


def lines_encoding(data: bytes) -> str:
    """Returns the encoding of a file with JSON on each line.

    Its start may be damaged, so only a mark is trusted.
    """
    return {BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be"}.get(data[:2], "utf-8")


def pairs_of(fields: dict[str, Any]) -> Collection[tuple[str, Any]]:
    """Returns every key and value as the file has them, a repeated key too."""
    return fields.pairs if isinstance(fields, Repeating) else fields.items()


def plain_key(key: str) -> str:
    return key.strip().lower()


def is_ambiguous(number: str) -> bool:
    return bool(_THOUSANDS.fullmatch(number))


def text_of(data: bytes) -> str:
    """Decodes UTF-8 or UTF-16 only, as a wrong guess at an older encoding would misspell names."""
    try:
        return data.decode(json.detect_encoding(data), "surrogatepass")
    except UnicodeDecodeError as error:
        raise GameError(
            tr(
                "line {line} is not UTF-8 or UTF-16 text; "
                "if the file is in Windows-1252 (ANSI), save it again as UTF-8",
                line=data.count(b"\n", 0, error.start) + 1,
            )
        ) from None


def _plain_json(text: str) -> str:
    """What is not JSON turns to spaces, so that an error keeps its line and column."""
    parts: list[str] = []
    for number, found in enumerate(re.finditer(_JSON_THEN_EXTRA, text)):
        kept, extra = found.groups()
        if extra and number == MAX_COMMENTS:
            raise GameError(tr("there are more comments than the limit of 250,000"))
        parts += kept, "\n" * extra.count("\n"), " " * len(extra.rpartition("\n")[2])
    return "".join(parts)


def _cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos], error.doc[error.pos :]
    if after.startswith(("“", "”", "„")):
        return tr("a curly quote, where JSON needs a straight one")
    if re.match(r"(?i)(true|false|yes|no)\b", after):
        return tr("JSON writes true and false in small letters, and other words in quotes")
    if re.search(r"[0-9][,' ]?\Z", before[-2:]) and re.match(r"'?[0-9]", after):
        return tr("JSON writes a number in plain digits, as in 1000")
    return error.msg


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    return fields if len(fields) == len(pairs) else Repeating(pairs)


def _fraction(text: str) -> float:
    return Ambiguous(text) if is_ambiguous(text) else float(text)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_fraction)
