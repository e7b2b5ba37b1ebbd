"""Dates and times as people spell them, and as seconds on any system."""

import re
import time
from contextlib import suppress
from datetime import datetime, timedelta

from dicegames.core.errors import GameError, quoted
from dicegames.i18n.text import tr

_LONGEST = 100
_UNLIKE_DAYS = datetime(2000, 1, 1), datetime(2004, 3, 3)
"""A text that reads the same with either to fill its gaps has no gaps."""
_EPOCH = datetime(1970, 1, 1)
_KNOWN_EVERYWHERE = datetime(1970, 1, 3), datetime(3000, 1, 1)
"""Windows knows the local time only in these years. Outside them, the nearest offset holds."""


def seconds_of(moment: datetime) -> float:
    """Gives the seconds since 1970. A moment without an offset is in this computer's zone."""
    if moment.tzinfo:
        return moment.timestamp()
    known = min(max(moment, _KNOWN_EVERYWHERE[0]), _KNOWN_EVERYWHERE[1])
    return known.timestamp() + (moment - known).total_seconds()


def local_time(seconds: float) -> datetime:
    """Gives what this computer's clock shows at that time, within the years 1 to 9999."""
    earliest, latest = ((limit - _EPOCH).total_seconds() for limit in _KNOWN_EVERYWHERE)
    known = min(max(seconds, earliest), latest)
    try:
        return datetime.fromtimestamp(known) + timedelta(seconds=seconds - known)  # noqa: TID251
    except OverflowError:
        return datetime.min if seconds < known else datetime.max


def read_time(field: str, value: object) -> datetime:
    """Reads a time, which has an offset only if the text has one."""
    text = " ".join(value.split()) if isinstance(value, str) and len(value) < _LONGEST else ""
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    try:
        first, *others = _readings(text)
    except (ValueError, ArithmeticError):
        raise GameError(
            tr(
                "'{field}' must be a date such as 2025-03-04 or 2025-03-04 19:30, not {got}",
                field=field,
                got=quoted(value),
            )
        ) from None
    if others:
        raise GameError(
            tr(
                "'{field}' is ambiguous: {got} could be {one} or {other}; write it as one of those",
                field=field,
                got=quoted(value),
                one=first.date(),
                other=others[0].date(),
            )
        )
    return first


def _readings(text: str) -> list[datetime]:
    """Returns two readings where nothing tells the day from the month.

    A date with dots has its day first.
    """
    # The library is slow to load, and the app's own files never need it.
    from dateutil.parser import parse

    if not re.search(r"(?<![\d+])\d{4}", text):
        raise ValueError(text)
    # The library would read GMT+1 as an hour behind.
    text = re.sub(r"(GMT|UTC) ?(?=[+-]\d)|\(.*\)", " ", text)
    # A zone's name alone may mean several, so only this computer's own will do. On Windows that
    # has several words.
    for name in filter(_is_a_name, time.tzname):
        text = re.sub(rf"(?<=\s){re.escape(name)}(?!\S)", "", text)
    if re.match(r"\d{4}", text):
        orders = [False]
    else:
        orders = [True] if re.search(r"\d\. ?\d+\. ?\d{4}", text) else [True, False]
    found = set()
    for day_first in orders:
        one, other = (
            parse(text, default=day, dayfirst=day_first, tzinfos=_offset) for day in _UNLIKE_DAYS
        )
        if one != other:
            raise ValueError(text)
        found.add(one)
    return sorted(found)


def _offset(zone: str | None, seconds: int | None) -> int | None:
    if zone and seconds is None:
        raise ValueError(zone)
    return seconds


def _is_a_name(zone: str) -> bool:
    """Says whether the zone has a name. The library itself reads an offset such as -03."""
    return zone[:1].isalpha() and zone not in ("UTC", "GMT")
