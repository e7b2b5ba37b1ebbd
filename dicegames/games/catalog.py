"""The one table of what belongs to which game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from dicegames.core.dice import Dice
from dicegames.core.events import Roll
from dicegames.core.players import Player
from dicegames.games.doubles.rules import options
from dicegames.games.doubles.rules import state as doubles
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.five_dice.rules import options as house_rules
from dicegames.games.five_dice.rules import state as five_dice
from dicegames.games.five_dice.rules.ruleset import SHEETS, STANDARD, RuleSet
from dicegames.games.five_dice.rules.state import FiveDice

FIVE_DICE = "five-dice"
DOUBLES = "doubles"

State = FiveDice | Doubles
GameOptions = RuleSet | Options
"""Both have `checked`, its inverse `as_options`, and a `key` to group statistics by."""


class Game(NamedTuple):
    name: str
    """In English, for messages about a file or a command."""
    seats: range
    computers: tuple[str, ...]
    start: Callable[[Sequence[Player], Any], State]
    """From the players and this game's own options."""
    defaults: GameOptions
    checked: Callable[[Mapping[str, object]], GameOptions]
    option_names: tuple[str, ...]
    variant_option: str
    """The option that picks a sheet or a mode."""
    variants: tuple[str, ...]
    """Its values, of which the first is the default."""
    counts_down: Callable[[Any], bool]
    """Whether the lowest score is the best, with these options. The rest are asked of a state."""
    round: Callable[[Any], int | None]
    """From 0; None where turns do not come in rounds."""
    in_roll_off: Callable[[Any], bool]
    thrown: Callable[[Any, Roll], Dice]
    """The faces of the next roll that are known to have been thrown, and not kept."""
    bonuses: Callable[[Any], list[int]]
    """The seats that have earned the upper bonus."""


GAMES = {
    FIVE_DICE: Game(
        name="Five Dice",
        seats=five_dice.SEATS,
        computers=("beginner", "classic", "expert", "champion"),
        start=FiveDice.seated,
        defaults=STANDARD,
        checked=RuleSet.checked,
        option_names=house_rules.NAMES,
        variant_option="rules",
        variants=tuple(SHEETS),
        counts_down=lambda _: False,
        round=lambda game: game.turn,
        in_roll_off=lambda _: False,
        thrown=FiveDice.thrown,
        bonuses=lambda game: [seat for seat, sheet in enumerate(game.sheets) if sheet.bonus],
    ),
    DOUBLES: Game(
        name="Doubles",
        seats=doubles.SEATS,
        computers=("classic", "expert"),
        start=lambda players, given: Doubles.start(len(players), given),
        defaults=Options(),
        checked=Options.checked,
        option_names=options.NAMES,
        variant_option="mode",
        variants=tuple(options.MODES),
        counts_down=lambda given: given.mode == "points",
        round=lambda game: None if game.for_points else game.rounds_played,
        in_roll_off=lambda game: game.roll_off is not None,
        thrown=lambda _, roll: roll.faces,
        bonuses=lambda _: [],
    ),
}
