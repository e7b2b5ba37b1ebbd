"""From a file's bytes to JSON values, forgiving what editors and chat programs add."""

import json
import re
from typing import Any

from dicegames.core.errors import GameError
from dicegames.i18n.text import tr

MAX_BYTES = 5 * 1024 * 1024
REPEATED = " (repeated)"
"""Is added to a key whose value a later one overrules, so that the reader can tell."""

_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_COMMENT = re.compile(_STRING + r"|(?://|#|```|~~~)[^\r\n]*|/\*[\s\S]*?(?:\*/|\Z)")
"""A line of a Markdown fence goes the same way."""
_LAST_COMMA = re.compile(_STRING + r"|,(?=\s*+[\]}])")


def decode(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise GameError(tr("the file is larger than the limit of 5 MB"))
    text = _text(data)
    if not text.strip():
        raise GameError(tr("the file is empty"))
    try:
        try:
            return json.loads(text, object_pairs_hook=_object)
        except json.JSONDecodeError:
            plain = _LAST_COMMA.sub(_blanked, _COMMENT.sub(_blanked, text))
            return json.loads(plain, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        curly = text.startswith(("“", "”", "„"), error.pos)
        raise GameError(
            tr(
                "not valid JSON at line {line}, column {column}: {cause}",
                line=error.lineno,
                column=error.colno,
                cause=tr("a curly quote, where JSON needs a straight one") if curly else error.msg,
            )
        ) from None
    except RecursionError:
        raise GameError(tr("the JSON is nested too deeply")) from None
    except ValueError:
        raise GameError(tr("a number in the file is too long")) from None


def plain_key(key: str) -> str:
    return key.strip().lower()


def _text(data: bytes) -> str:
    """Older encodings cannot be told apart, and a wrong guess would misspell a name for good."""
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


def _blanked(found: re.Match[str]) -> str:
    """Strings stay. The rest turns to spaces, so that an error keeps its line and column."""
    return found[1] or re.sub(r"[^\n]", " ", found[0])


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    last = {plain_key(key): value for key, value in pairs if value is not None}
    if len(last) == len(pairs):
        return dict(pairs)
    fields = {}
    for key, value in pairs:
        ruling = last.get(plain_key(key))
        overruled = value is not None and value is not ruling and value != ruling
        fields[key + REPEATED * overruled] = value
    return fields
