"""The one table of boards: how the window draws each game."""

from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.ui.board import Board
from dicegames.ui.doubles.board import DoublesBoard
from dicegames.ui.five_dice.board import FiveDiceBoard

BOARDS: dict[str, type[Board]] = {FIVE_DICE: FiveDiceBoard, DOUBLES: DoublesBoard}
