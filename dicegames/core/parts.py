"""The larger parts of a game, which Home does not need and so are loaded on first use."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dicegames.core.attempt import Attempt
from dicegames.core.history import History
from dicegames.core.manual import Section
from dicegames.core.reporting import Reporting
from dicegames.core.turn import Coach, Preferences, Turn

MakeTurn = Callable[[History[Any], Coach, Callable[[], Preferences]], Turn[Any]]


class Parts(NamedTuple):
    turn: MakeTurn
    pad: MakeTurn
    puzzle: Callable[[Attempt, History[Any], Coach, Callable[[], Preferences]], Turn[Any]]
    reporting: Reporting
    manual: Callable[[Any], list[Section]]
    """Its rules page, for these options."""
