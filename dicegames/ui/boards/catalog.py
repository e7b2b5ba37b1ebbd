"""The one table of boards: how the window draws each game."""

from typing import NamedTuple

from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.ui.boards.board import Board, GameOptionsPart
from dicegames.ui.boards.doubles.board import DoublesBoard
from dicegames.ui.boards.doubles.options import ModePart
from dicegames.ui.boards.five_dice.board import FiveDiceBoard
from dicegames.ui.boards.five_dice.sheet_list import SheetPart


class Widgets(NamedTuple):
    board: type[Board]
    options: type[GameOptionsPart]
    """This is the game's part of the Players page."""


BOARDS = {
    FIVE_DICE: Widgets(FiveDiceBoard, SheetPart),
    DOUBLES: Widgets(DoublesBoard, ModePart),
}
