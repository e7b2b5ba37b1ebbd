"""The end of a game: who won, and where to go next."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegames.ui.kit import theme
from dicegames.ui.kit.buttons import Button, focus_ring
from dicegames.ui.kit.labels import Label
from dicegames.ui.kit.lettering import CENTRE, WRAP, em
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.rects import centred, columns, inset, rows


class _Headline(Label):
    """Takes the focus at the end, so that a press too many starts nothing."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(size=2.3, bold=True, align=CENTRE | WRAP, parent=parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def draw(self, painter: Painter, rect: QRectF) -> None:
        plaque = centred(rect, self.sizeHint().width() + 4 * em(self))
        painter.box(plaque, em(self), theme.FELT_SHADE)
        super().draw(painter, inset(focus_ring(painter, self, plaque, em(self)), em(self) / 2, 0))


class Ending(QWidget):
    def __init__(self, parent: QWidget, *buttons: Button) -> None:
        super().__init__(parent)
        self.headline = _Headline(self)
        self.detail = Label(size=1.1, align=CENTRE | WRAP, parent=self)
        self.buttons = buttons
        for button in buttons:
            button.setParent(self)
        self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = em(self)
        room = centred(QRectF(self.rect()), 44 * unit, 14 * unit)
        headline, detail, _, actions = rows(room, 5, 4.4, 0.4, 3.6)
        self.headline.setGeometry(headline.toRect())
        self.detail.setGeometry(detail.toRect())
        widths = [button.sizeHint().width() + unit for button in self.buttons]
        cells = columns(centred(actions, sum(widths), 3.3 * unit), *widths)
        for button, cell in zip(self.buttons, cells, strict=True):
            button.setGeometry(cell.toRect())
