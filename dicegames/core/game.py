"""All that the rest of the app asks of a game. Each game's folder fills in one `Game`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from dicegames.core.advice import Advice, Hint
from dicegames.core.dice import Dice
from dicegames.core.events import Move, Roll
from dicegames.core.history import Deal, History
from dicegames.core.manual import Section
from dicegames.core.players import Player
from dicegames.core.progress import Progress
from dicegames.core.state import GameOptions
from dicegames.core.turn import Coach, Preferences, Turn

MakeTurn = Callable[[History[Any], Coach, Callable[[], Preferences]], Turn[Any]]


def no_advice(_state: object, _progress: Progress) -> Advice:
    return Advice()


class SolvedTables(NamedTuple):
    """A game has these if its coach and its stronger computers look their moves up."""

    prepare: Callable[[Any, bool, Progress], None]
    """Loads or builds the table for points under these options, and if asked that for chances."""
    explain_for_points: Callable[[Any, Progress], Advice]
    """Gives a hint's advice without waiting for the table of chances."""


class Reporting(NamedTuple):
    """What a game adds to the reports of `replay` and `advise`. Each field takes its state."""

    rows: Callable[[Any], list[list[object]]] = lambda state: [["", *state.scores]]
    """Gives the table of scores, with a label and then a cell for each seat."""
    advise: Callable[[Any, Progress], Advice] = no_advice
    hint: Callable[[Any, Advice], Hint] = lambda _state, _advice: Hint("", "", ())
    chances_title: Callable[[Any], str] = lambda _: ""
    player_fields: Callable[[Any, int], dict[str, object]] = lambda _state, _seat: {}
    previews: Callable[[Any], dict[str, int]] = lambda _: {}
    dice_to_play: Callable[[Any], Dice] = lambda _: ()
    has_bonus: Callable[[Any], bool] = lambda _: False


class Game(NamedTuple):
    """A game gives the fields that have no default, and of the others only those that it has.

    Where a field takes or gives `Any`, that is the game's own state or its own options.
    """

    name: str
    """This is its name in English, for messages about a file or a command."""
    title: Callable[[], str]
    about: Callable[[], str]
    picture: tuple[Dice, int, int]
    """The picture has these dice, so many of them held, and so many chips beside them."""
    manual: Callable[[Any], list[Section]]
    """Gives the rules page for these options."""
    seats: range
    defaults: GameOptions
    start: Callable[[Sequence[Player], Any], Any]
    history: Callable[[Any, Sequence[str | None], Deal], History[Any]]
    turn: MakeTurn
    pad: MakeTurn
    computers: Mapping[str, Callable[[Any], Move]]
    """Each computer has its way to choose a move. The weakest comes first."""

    # Options
    option_names: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()
    """These are the values of the first option, which picks a sheet or a mode."""
    variant: Callable[[Any], str] = lambda _: ""
    """Names these options after the game's title. It may leave the usual ones unnamed."""
    variant_in_full: Callable[[Any], str] = lambda _: ""
    variant_at_table: Callable[[Any], str] = lambda _: ""
    """Names as much of the options as the table does not show anyway."""

    # The coach
    explain: Callable[[Any, Progress], Advice] = no_advice
    """Gives the advice with all that a hint says. It runs as a job."""
    has_choices: Callable[[Any], bool] = lambda _: True
    """Says whether there is anything to decide, and so to help with, under these options."""
    about_help: Callable[[], str] = lambda: ""
    tables: SolvedTables | None = None
    has_review: bool = False
    reporting: Reporting = Reporting()

    # Scores
    counts_down: Callable[[Any], bool] = lambda _: False
    """Says whether the lowest score is the best, with these options."""
    has_head_starts: bool = False
    decider: Callable[[Any], GameOptions | None] = lambda _: None
    """Gives the options of a short game that settles this finished game's shared win."""
    rolled: Callable[[Any, Roll], Dice] = lambda _, roll: roll.faces
    """Gives the faces of the next roll that are known to have been rolled, and not held."""
