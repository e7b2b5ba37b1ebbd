"""The throws of a game with real dice, as a list to pick one from."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from dicegames.core.dice import faces_text
from dicegames.games.doubles.board_view import ThrowRow
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.paint import LEFT, font_of
from dicegames.ui.widgets.painted_list import PaintedList


class Throws(PaintedList):
    """The list takes no focus: the page's Up and Down move through it, and digits enter faces."""

    def __init__(self, send: Callable[[str], object]) -> None:
        super().__init__(tr("Rolls so far"), 2.8)
        self._throws: Sequence[ThrowRow] = ()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(lambda index: send(self._throws[index.row()].action))

    def show_throws(self, throws: Sequence[ThrowRow]) -> None:
        self.setVisible(bool(throws))
        if throws:
            self._throws, current = throws, [throw.current for throw in throws].index(True)
            self.show_rows((f"{t.name}, {t.when}: {faces_text(t.faces)}" for t in throws), current)

    def draw_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        throw, rect, inks = self._throws[row], paint.inset(rect, 0, -1), look.paper
        if throw.current:
            paint.box(painter, rect, look.em / 2, theme.faded(theme.ACCENT, 0.2))
            paint.frame(painter, rect, look.em / 2, theme.ACCENT_EDGE, 2)
        words, dice = paint.split(paint.inset(rect, look.em / 2, look.em / 5), 3, 2)
        name, when = paint.split(words, 1.2, 1, down=True)
        ink = inks.players[throw.mark.colour]
        paint.text(painter, name, throw.name, font_of(bold=True), ink, LEFT, least=0.85)
        paint.text(painter, when, throw.when, font_of(0.82), inks.soft, LEFT, least=0.7)
        side = min(dice.width() / 3.2, 1.7 * look.em)
        paint_dice(painter, paint.around(dice.center(), dice.width(), side), throw.faces, 1)
