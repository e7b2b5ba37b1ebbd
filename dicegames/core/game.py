"""All that the rest of the app asks of a game. Each game's folder fills in one `Game`."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from dicegames.core.dice import Dice
from dicegames.core.events import Roll
from dicegames.core.players import Player

if TYPE_CHECKING:
    from dicegames.core.parts import Parts

_Options = TypeVar("_Options", covariant=True)


class Game(NamedTuple, Generic[_Options]):
    """Where a field takes or gives `Any`, that is the game's own state or its own options."""

    # The rules
    name: str
    """In English, for messages about a file or a command."""
    seats: range
    state: type
    start: Callable[[Sequence[Player], Any], Any]
    defaults: _Options
    checked: Callable[[Mapping[str, object]], _Options]
    option_names: tuple[str, ...]
    variant_option: str
    """The option that picks a sheet or a mode."""
    variants: tuple[str, ...]
    """Its values, of which the first is the default."""
    counts_down: Callable[[Any], bool]
    """Whether the lowest score is the best, with these options."""
    thrown: Callable[[Any, Roll], Dice]
    """The faces of the next roll that are known to have been thrown, and not kept."""
    bonuses: Callable[[Any], list[int]]
    """The seats that have earned the upper bonus."""
    has_head_starts: bool
    decider: Callable[[Any], _Options | None]
    """The options of a short game that settles this finished game's shared win, if any does."""

    # At a table
    parts: Callable[[], "Parts"]
    computers: tuple[str, ...]
    """The weakest first."""
    has_choices: Callable[[Any], bool]
    """Whether there is anything to decide, and so to help with, under these options."""
    has_review: bool

    # In words and pictures
    title: Callable[[], str]
    about: Callable[[], str]
    picture: tuple[Dice, int, int]
    """Its dice, how many of them are held, and the chips beside them."""
    variant: Callable[[Any], str]
    """A few words for the game's options; none for the standard Five Dice."""
    unusual: Callable[[Any], str]
    """As `variant`, where the table does not show it anyway."""
    about_help: Callable[[bool], str]
    """What help for one seat does, given whether the tutor is on for every seat."""
