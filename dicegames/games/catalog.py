"""The one table of games. Each has a folder of its own, and a line here."""

from dicegames.core.game import Game
from dicegames.games.doubles import game as doubles
from dicegames.games.five_dice import game as five_dice

FIVE_DICE = "five-dice"
DOUBLES = "doubles"

GAMES: dict[str, Game] = {FIVE_DICE: five_dice.GAME, DOUBLES: doubles.GAME}
