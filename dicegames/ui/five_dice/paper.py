"""The paper: the score sheet, with the running upper total under it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from dicegames.record import Record
from dicegames.rules.core import Box
from dicegames.rules.five_dice import FiveDice
from dicegames.rules.ruleset import STANDARD
from dicegames.rules.sheet import Sheet
from dicegames.text import tr
from dicegames.ui.five_dice.sheet_view import SheetView
from dicegames.ui.kit import theme
from dicegames.ui.kit.labels import Picture
from dicegames.ui.kit.lettering import LEFT, em, font_of
from dicegames.ui.kit.paint import Painter, redraw
from dicegames.ui.kit.progress import paint_bar
from dicegames.ui.kit.rects import centred, columns, inset, rows
from dicegames.ui.kit.stack import paint_paper


def paper_share(seats: int) -> float:
    """How much of the window's width the sheet needs."""
    return (0.34, 0.39, 0.44, 0.48, 0.52, 0.55)[seats - 1]


class _Upper(Picture):
    _sheet, _colour = Sheet(), 0

    def show_sheet(self, sheet: Sheet, colour: int) -> None:
        self._sheet, self._colour = sheet, colour
        values = {"n": sheet.upper, "goal": STANDARD.bonus_at}
        if sheet.bonus:
            self.setText(tr("Upper: {n}, bonus of {bonus} earned", bonus=STANDARD.bonus, **values))
        elif sheet.bonus_in_reach:
            rest = STANDARD.bonus_at - sheet.upper
            self.setText(tr("Upper: {n} of {goal}, {rest} to go", rest=rest, **values))
        else:
            self.setText(tr("Upper: {n} of {goal}, no bonus", **values))
        redraw(self, colour)

    def draw(self, painter: Painter, rect: QRectF) -> None:
        inks, unit = theme.paper(), em(self)
        words, bar = columns(inset(rect, unit / 2, 0), 2, 1)
        painter.text(words.adjusted(0, 0, -4, 0), self.text(), font_of(self, 0.88), inks.soft, LEFT)
        share, ink = self._sheet.upper / STANDARD.bonus_at, inks.players[self._colour]
        paint_bar(painter, centred(bar, bar.width(), unit / 2), share, ink, inks.line)


class Paper(QWidget):
    is_paper = True

    def __init__(self, parent: QWidget | None, record: Record) -> None:
        super().__init__(parent)
        self._record = record
        self.view = SheetView(self, record)
        self.upper = _Upper(self)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._focus_moved)

    def show_game(
        self, game: FiveDice, *, playable: bool = False, hinted: Box | None = None
    ) -> None:
        self.view.show_game(game, playable=playable, hinted=hinted)
        seat = (self._record.people or game.winners)[0] if game.finished else game.seat
        self.upper.show_sheet(game.sheets[seat], self._record.colour(seat))

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        if self.view in (old, new):
            ring = max(3, em(self) / 5) + em(self) / 3
            self.update(QRegion(self.rect()) - QRegion(inset(QRectF(self.rect()), ring).toRect()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = min(em(self), self.height() / 36) * 0.6
        sheet, upper = rows(inset(QRectF(self.rect()), margin), 17.3, 0.95)
        self.view.setGeometry(sheet.toRect())
        self.view.fit()
        self.upper.setGeometry(upper.toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_paper(self)
        if self.view.hasFocus():
            with Painter(self) as painter:
                painter.frame(QRectF(self.rect()), em(self), theme.ACCENT, max(3, em(self) / 5))
