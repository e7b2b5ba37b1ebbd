"""The one table of boards: how the window draws each game."""

from typing import NamedTuple

from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.ui.board import Board, OptionsCard
from dicegames.ui.doubles.board import DoublesBoard
from dicegames.ui.doubles.options import ModeCard
from dicegames.ui.five_dice.board import FiveDiceBoard
from dicegames.ui.five_dice.options import SheetCard


class Widgets(NamedTuple):
    board: type[Board]
    options: type[OptionsCard]
    """Its part of the set-up page."""


BOARDS = {
    FIVE_DICE: Widgets(FiveDiceBoard, SheetCard),
    DOUBLES: Widgets(DoublesBoard, ModeCard),
}
