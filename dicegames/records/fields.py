"""The fields of any file that the app keeps: read as people type them, and checked by msgspec."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from functools import cache
from types import GenericAlias
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, inspect

from dicegames.core.errors import GameError, quoted
from dicegames.core.names import has_ink, plain
from dicegames.core.players import MAX_NAME
from dicegames.i18n.text import tr
from dicegames.records.decoding import Ambiguous, decode, is_ambiguous, pairs_of, plain_key

Stamp = Annotated[str, Meta(pattern=r"\A[\w:.+-]{1,64}\Z")]
"""A stamp is the id of a game, an evening or a person."""
Name = Annotated[
    str, Meta(max_length=MAX_NAME, pattern=r"\A(?!\s*\Z)[^\x00-\x1f\x7f-\x9f\ud800-\udfff]+\Z")
]

_LONGEST_WORD = 60
_LONGEST_LIST = 1000
_MOST_FIELDS = 10_000
_EXACT_FLOATS = 2**53
_GROUPED = r"([+-]?\d{1,3}([ '\u2019.,])\d{3}(?:\2\d{3})*)([.,]00?)?"
_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}


class NewerError(GameError):
    """A file that a later version of the app wrote."""

    def __init__(self, message: str, fields: dict[str, Any]) -> None:
        super().__init__(message)
        self.fields = fields


def document(data: bytes, newest: int) -> dict[str, Any]:
    """Returns the object that a file holds, with its keys as typed. `format` may be missing."""
    given = an_object(decode(data), tr("the file"))
    stated = known_fields(given, ["format"]).get("format", newest)
    if (version := checked("format", stated, Annotated[int, Meta(ge=1)])) > newest:
        message = tr(
            "format {got} is newer than this version can read (format {ours}); update the app",
            got=quoted(version),
            ours=newest,
        )
        raise NewerError(message, given)
    return given


def an_object(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise GameError(tr("{what} must be a JSON object", what=what))
    if len(pairs_of(value)) > _MOST_FIELDS:
        raise GameError(tr("{what} has more fields than the limit of 10,000", what=what))
    return value


def known_fields(
    given: dict[str, Any], known: Container[str], spelled: Callable[[str], str] = plain_key
) -> dict[str, Any]:
    """Returns the fields with a known key, however it is `spelled`. A null counts as no field."""
    found: dict[str, Any] = {}
    for typed, value in pairs_of(given):
        if value is not None and (key := spelled(typed)) in known:
            first = found.setdefault(key, value)
            if first is not value and (first != value or type(first) is not type(value)):
                raise GameError(tr("'{key}' has a second value; keep only one", key=key))
    return found


@cache
def number_in(allowed: range) -> Any:
    return Annotated[int, Meta(ge=allowed[0], le=allowed[-1])]


@cache
def numbers_in(allowed: range) -> Any:
    return GenericAlias(tuple, (number_in(allowed), ...))


def one_of(words: Iterable[str]) -> Any:
    return Literal[tuple(words)]


def checked(field: str, value: object, kind: Any) -> Any:
    """Returns the value as this type, or raises a `GameError` that says what the field may hold."""
    about = _about(kind)
    try:
        return msgspec.convert(_as_meant(field, value, about), kind)
    except (msgspec.ValidationError, UnicodeError):
        raise GameError(_complaint(field, value, about)) from None


def checked_name(name: object) -> str:
    try:
        return str(checked("name", name, Name))
    except GameError:
        if isinstance(name, str) and name.strip() and len(name) <= MAX_NAME:
            cause = tr("a name cannot hold line breaks or other control characters")
        else:
            cause = tr("a name is text of 1 to {most} characters", most=MAX_NAME)
        raise GameError(cause) from None


def typed_name(text: str) -> str:
    """Tidies a new name. Unlike one that is stored already, it must show something."""
    return checked_name(" ".join(plain(text).split()) if has_ink(text) else "")


def as_word(value: object) -> object:
    """Turns `Old Yacht` into `old_yacht`. Anything but a short text stays as it is."""
    if not isinstance(value, str) or len(value.strip()) > _LONGEST_WORD:
        return value
    return "_".join(re.split(r"[\s_-]+", unicodedata.normalize("NFKC", value).strip().lower()))


def as_truth(value: object) -> object:
    """Returns true or false if that is what the value says, and else the value itself."""
    if isinstance(value, float) and value in (0, 1):
        return bool(value)
    return _TRUTHS.get(str(as_word(value)), value) if isinstance(value, str | int) else value


def as_number(field: str, value: object) -> object:
    """Returns a whole number, if that is what the value says: `"25"`, `25.0`, `"1 000"`."""
    if isinstance(value, Ambiguous):
        raise _ambiguous(field, f"{value:.3f}")
    if isinstance(value, float) and value.is_integer() and abs(value) < _EXACT_FLOATS:
        return int(value)
    if isinstance(value, str) and len(text := value.strip()) <= _LONGEST_WORD:
        text = unicodedata.normalize("NFKC", text).replace("−", "-")
        if is_ambiguous(text):
            raise _ambiguous(field, text)
        if grouped := re.fullmatch(_GROUPED, text):
            text = grouped[1].replace(grouped[2], "")
        with suppress(ValueError):
            return int(re.sub(r"[.,]0*\Z", "", text))
    return value


def _ambiguous(field: str, text: str) -> GameError:
    return GameError(
        tr(
            "'{field}' is ambiguous: {got} could be {small} or {large}; write it in plain digits",
            field=field,
            got=text,
            small=f"{float(text.replace(',', '.')):g}",
            large=re.sub("[.,]", "", text),
        )
    )


@cache
def _about(kind: Any) -> inspect.Type:
    return inspect.type_info(kind)


def _as_meant(field: str, value: object, about: inspect.Type) -> object:
    match about:
        case inspect.IntType():
            return as_number(field, value)
        case inspect.BoolType():
            return as_truth(value)
        case inspect.LiteralType(values=words):
            word = as_word(value)
            return next((known for known in words if as_word(known) == word), value)
        case inspect.VarTupleType(item_type=item):
            values = value if isinstance(value, list) else [value]
            if len(values) > _LONGEST_LIST:
                raise GameError(tr("'{field}' is longer than the limit of 1,000", field=field))
            return [_as_meant(field, each, item) for each in values]
    return value


def _complaint(field: str, value: object, about: inspect.Type) -> str:
    said: dict[str, object] = {"field": field, "got": quoted(value)}
    match about:
        case inspect.IntType(ge=int(least), le=int(most)):
            said |= {"least": least, "most": most}
            return tr("'{field}' must be a whole number from {least} to {most}, not {got}", **said)
        case inspect.IntType(ge=int(least)):
            said["least"] = least
            return tr("'{field}' must be {least} or a greater whole number, not {got}", **said)
        case inspect.IntType():
            return tr("'{field}' must be a whole number, not {got}", **said)
        case inspect.BoolType():
            return tr("'{field}' must be true or false, not {got}", **said)
        case inspect.LiteralType(values=words):
            said["allowed"] = ", ".join(map(str, words))
            return tr("'{field}' must be one of {allowed}, not {got}", **said)
        case inspect.VarTupleType(item_type=inspect.IntType(ge=int(least), le=int(most))):
            said |= {"least": least, "most": most}
            return tr("'{field}' must be a list of numbers from {least} to {most}", **said)
        case inspect.ListType() | inspect.VarTupleType() if not isinstance(value, list):
            return tr("'{field}' must be a list", field=field)
        case inspect.StrType() if not isinstance(value, str):
            return tr("'{field}' must be text in quotes, not {got}", **said)
    return tr("'{field}' cannot be {got}", **said)
