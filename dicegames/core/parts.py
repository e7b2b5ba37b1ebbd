"""The parts that it takes to play a game. Home needs none, so they are loaded on first use."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from dicegames.core.advice import Advice
from dicegames.core.attempt import Attempt
from dicegames.core.events import Move
from dicegames.core.history import Deal, History
from dicegames.core.manual import Section
from dicegames.core.progress import Progress
from dicegames.core.reporting import Reporting
from dicegames.core.turn import Coach, Preferences, Turn

MakeTurn = Callable[[History[Any], Coach, Callable[[], Preferences]], Turn[Any]]


class Parts(NamedTuple):
    """Where a field takes `Any`, that is the game's own state or its own options."""

    history: Callable[[Any, Sequence[str | None], Deal], History[Any]]
    turn: MakeTurn
    pad: MakeTurn
    puzzle: Callable[[Attempt, History[Any], Coach, Callable[[], Preferences]], Turn[Any]]
    moves: Mapping[str, Callable[[Any], Move]]
    """Each computer's way to choose."""
    advise: Callable[[Any], Advice]
    reporting: Reporting
    manual: Callable[[Any], list[Section]]
    """Its rules page, for these options."""
    prepare: Callable[[Any, bool, Progress], None] | None = None
    """Loads or builds the solved tables, if the game has any: for points, or to win too."""
