"""The parts that it takes to play a game. Home needs none, so they are loaded on first use."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from dicegames.core.advice import Advice
from dicegames.core.events import Move
from dicegames.core.history import Deal, History
from dicegames.core.manual import Section
from dicegames.core.progress import Progress
from dicegames.core.reporting import Reporting
from dicegames.core.turn import Coach, Preferences, Turn

MakeTurn = Callable[[History[Any], Coach, Callable[[], Preferences]], Turn[Any]]


class SolvedTables(NamedTuple):
    """For a game whose coach and stronger computers look their moves up. Each runs as a job."""

    prepare: Callable[[Any, bool, Progress], None]
    """Loads or builds the table for points under these options, and if asked that for chances."""
    explain_for_points: Callable[[Any, Progress], Advice]
    """Gives a hint's advice without waiting for the table of chances."""


class Parts(NamedTuple):
    """Where a field takes `Any`, that is the game's own state or its own options."""

    history: Callable[[Any, Sequence[str | None], Deal], History[Any]]
    turn: MakeTurn
    pad: MakeTurn
    moves: Mapping[str, Callable[[Any], Move]]
    """Each computer's way to choose."""
    advise: Callable[[Any], Advice]
    explain: Callable[[Any, Progress], Advice]
    """Gives the advice with all that a hint says. It runs as a job."""
    reporting: Reporting
    manual: Callable[[Any], list[Section]]
    """Its rules page, for these options."""
    tables: SolvedTables | None = None
