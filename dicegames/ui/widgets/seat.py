"""A player's card. The mover's is lit and framed, and a click opens the seat."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from dicegames.core.players import Mark
from dicegames.core.view import SeatView
from dicegames.core.words import joined
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import as_tooltip
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of

_ROOMY = 14
"""In a card of fewer ems across, the name has a line to itself. These are ems of the usual
text, as that layout has a smaller score and emblem."""
_ROOMY_WITH_UNIT = 18
_NOTE_AND_SCORE = 7, 3
"""In a narrow card the score takes no more than its share of the line that it has with a note."""
_SHADE = 0.3
_LONGEST_NOTE = 2.5
"""A note that is wider than its room so many times over keeps only its last part."""


class Seat(QAbstractButton):
    """A seat answers to Space alone: at the table, Enter and the arrows belong to the sheet."""

    def __init__(self, then: Callable[[], object]) -> None:
        super().__init__()
        self.view = SeatView("", Mark(0, 0), "")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: then())

    def show_seat(self, view: SeatView) -> None:
        if view != self.view:
            self.view = view
            change = tr("Name, help, hand over or leave")
            self.setAccessibleName(view.spoken)
            self.setAccessibleDescription(change)
            self.setToolTip(
                as_tooltip(view.name) + (as_tooltip(change) if self.isEnabled() else "")
            )
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click was meant for whatever lay here before."""

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        radius = min(look.em, rect.height() / 4)
        with paint.Painter(self) as painter:
            self.draw(painter, rect)
            if self.underMouse() and self.isEnabled():
                paint.box(painter, rect, radius, theme.faded("#ffffff", 0.06))
            if self.hasFocus():
                paint.frame(painter, paint.inset(rect, 3), radius, look.room.focus, 2, dashed=True)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        name, mark, score, note, lit, hand, unit, _, tally, is_out = self.view
        inks, radius = look.room, min(look.em, rect.height() / 4)
        paint.box(painter, rect, radius, inks.raised if lit else theme.faded("#ffffff", 0.055))
        if lit:
            paint.frame(painter, rect, radius, inks.players[mark.colour], max(2, look.em / 7))
        room = paint.inset(rect, min(look.em * 0.8, rect.width() / 18), rect.height() / 10)
        roomy = rect.width() >= (_ROOMY_WITH_UNIT if unit else _ROOMY) * look.usual_em
        side = min(room.height() * (0.8 if roomy else 0.46), 3.2 * look.em)
        top, bottom = paint.split(room, 1, 1, down=True)
        level = (room if roomy else top).center().y()
        painter.setOpacity(_SHADE if is_out else 1)
        paint_mark(painter, paint.around(QPointF(room.left() + side / 2, level), side), mark)
        painter.setOpacity(1)
        top.setLeft(room.left() + side * 1.25)
        figure = room if roomy else bottom
        size = min(2.1, figure.height() / look.em * (0.62 if roomy else 0.95))
        if roomy and unit:
            figure, under = paint.split(room, 2.2, 1, down=True)
            paint.text(painter, under, unit, font_of(0.8), inks.soft, RIGHT)
        big = font_of(size, bold=True)
        if note and not roomy:
            figure = paint.split(figure, *_NOTE_AND_SCORE)[1]
        paint.text(painter, figure, score, big, inks.soft if is_out else inks.text, RIGHT)
        widest = max(paint.text_width(big, "000" if roomy else score), paint.text_width(big, score))
        taken = min(widest, figure.width())
        taken = max(taken, roomy * paint.text_width(font_of(0.8), unit))
        bottom.setRight(room.right() - taken - look.em / 4)
        if roomy:
            bottom.setLeft(top.left())
            top.setRight(bottom.right())
            top = top if note or hand or tally else top.united(bottom)
        font = font_of(min(1.15 if roomy else 0.95, top.height() / look.em / 1.15), bold=True)
        paint.name(
            painter, top, name, font, inks.soft if is_out else inks.players[mark.colour], LEFT
        )
        if hand:
            dice = QRectF(bottom)
            dice.setWidth(
                min(bottom.width() * (0.6 if note else 1), bottom.height() * 1.05 * len(hand))
            )
            paint_dice(painter, paint.inset(dice, 0, 1), hand, 0)
            bottom.setLeft(dice.right() + look.em / 4)
        small, both = font_of(0.87), joined(note, tally)
        if not note or paint.text_width(small, both) <= bottom.width():
            note = both
        if paint.text_width(small, note) > _LONGEST_NOTE * bottom.width():
            note = note.rpartition(" · ")[2]
        paint.text(painter, bottom, note, small, inks.soft, LEFT, wrap=True, least=0.5)
