"""What the boards of both score pads share: their keys and their offers."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QAbstractButton

from dicegames.i18n.text import tr
from dicegames.table.pad.common import PadView
from dicegames.ui.actions import Act, Offers
from dicegames.ui.board import Board
from dicegames.ui.keys import ENTER, Key, digit_of

ACTS = Board.ACTS | {Key.Key_Backspace.value: Act.UNDO, Key.Key_C.value: Act.CHANGE}


def offers(board: Board[Any], view: PadView) -> Offers:
    return {
        Act.UNDO: board.offer(board.game.undo, board.model.view.can_undo, tr("Correct")),
        Act.CHANGE: board.offer(board.game.correct, view.can_correct, tr("Fix a throw")),
    }


def press(board: Board[Any], key: int) -> None:
    pad = board.game
    commands = {
        Key.Key_Up: partial(pad.move, -1),
        Key.Key_Down: partial(pad.move, 1),
        Key.Key_Left: partial(pad.shift, -1),
        Key.Key_Right: partial(pad.shift, 1),
        Key.Key_Escape: pad.cancel,
        **dict.fromkeys(ENTER, pad.accept),
    }
    digit = digit_of(key)
    if command := commands.get(key) if digit is None else partial(pad.enter, digit):
        if isinstance(button := board.focusWidget(), QAbstractButton):
            # It would take the space between two faces, or the Enter after a number, as a press.
            button.clearFocus()
        board.model.do(command)


def after_correction() -> str:
    return tr("Changed. Correct, or Backspace, takes the change back.")
