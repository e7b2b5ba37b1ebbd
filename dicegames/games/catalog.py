"""The one table of games. Each has a folder of its own, and a line here."""

from dicegames.core.game import Game
from dicegames.games.doubles import game as doubles
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.five_dice import game as five_dice
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice

FIVE_DICE = "five-dice"
DOUBLES = "doubles"

State = FiveDice | Doubles
GameOptions = RuleSet | Options
"""Both have `checked`, its inverse `as_options`, and a `key` to group statistics by."""

GAMES: dict[str, Game[GameOptions]] = {FIVE_DICE: five_dice.GAME, DOUBLES: doubles.GAME}
