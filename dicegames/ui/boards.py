"""The one table of boards: how the window draws each game."""

from typing import NamedTuple

from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.ui.board import Board, GameOptionsPart
from dicegames.ui.doubles.board import DoublesBoard
from dicegames.ui.doubles.options import ModePart
from dicegames.ui.five_dice.board import FiveDiceBoard
from dicegames.ui.five_dice.sheet_list import SheetPart


class Widgets(NamedTuple):
    board: type[Board]
    options: type[GameOptionsPart]
    """Its part of the Players page."""


BOARDS = {
    FIVE_DICE: Widgets(FiveDiceBoard, SheetPart),
    DOUBLES: Widgets(DoublesBoard, ModePart),
}
