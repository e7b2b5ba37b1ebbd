"""Players as marks with names: in a line, as a portrait, and as buttons."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from dicegames.core.players import COLOURS, COMPUTER_FACES, Mark, Player
from dicegames.ui import theme
from dicegames.ui.theme import Inks, look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Picture, as_tooltip
from dicegames.ui.widgets.layout import inks_of
from dicegames.ui.widgets.paint import LEFT, font_of

_WIDEST = 18


def mark_of(player: Player) -> Mark:
    """Returns a player's mark away from any table. A guest has no look of their own, and is
    grey."""
    colour = COLOURS[-1] if player.colour is None else player.colour
    return Mark(colour, COMPUTER_FACES.get(player.computer or "", player.emblem or 0))


def _paint_named(painter: QPainter, rect: QRectF, name: str, mark: Mark, inks: Inks) -> None:
    side = min(rect.height(), look.px(1.4))
    paint_mark(painter, QRectF(rect.left(), rect.center().y() - side / 2, side, side), mark)
    if name:
        label, ink = rect.adjusted(1.25 * side, 0, 0, 0), inks.players[mark.colour]
        paint.text(painter, label, name, font_of(0.95, bold=True), ink, LEFT, least=0.9)


def _width_of(name: str) -> float:
    return look.px(1.4) * 1.25 + paint.text_width(font_of(0.95, bold=True), name) + 2


class MarkedNames(Picture):
    """Marks with names beside them. Where room runs out, only the marks stay."""

    def __init__(self) -> None:
        super().__init__(0, 1.5)
        self._marks: Sequence[Mark] = ()
        self._names: Sequence[str] = ()

    def show_line(self, marks: Sequence[Mark], names: Sequence[str]) -> None:
        self._marks, self._names = marks, names
        self.setText(", ".join(names))
        self.setToolTip(as_tooltip(self.text()) if names else "")
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self._marks:
            return
        names, gap, count = self._names, look.em * 0.7, len(self._marks)
        room = (rect.width() - gap * (count - 1)) / count
        widths = [_width_of(name) for name in names]
        if sum(widths) > room * count:
            widths = [min(room, width) for width in widths]
            if count > 1 and room < 6 * look.em:
                names, widths, gap = [""] * count, [_width_of("")] * count, 0
        scale = min(1, rect.width() / (sum(widths) + gap * (count - 1)))
        painter.translate(0, rect.height() * (1 - scale) / 2)
        painter.scale(scale, scale)
        x = 0.0
        for mark, name, width in zip(self._marks, names, widths, strict=True):
            _paint_named(painter, QRectF(x, 0, width, rect.height()), name, mark, inks_of(self))
            x += width + gap


class Portrait(Picture):
    """A mark, as large as there is room for."""

    _mark = Mark(0, 0)

    def show_mark(self, mark: Mark) -> None:
        self._mark = mark
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint_mark(painter, paint.inset(rect, 1), self._mark)


class PersonButton(Button):
    """The button takes the width that it is given, whatever the name."""

    def __init__(self, then: Callable[[], object]) -> None:
        super().__init__("", then)
        self._shown = "", Mark(0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_person(self, name: str, mark: Mark, spoken: str = "") -> None:
        self._shown = name, mark
        self.setAccessibleName(spoken or name)
        self.setToolTip(as_tooltip(spoken or name))
        self.update()

    def nextCheckState(self) -> None:
        """The button's owner says whether it is chosen."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        rect = QRectF(self.rect())
        with paint.Painter(self) as painter:
            self.draw(painter, rect)
            if self.isChecked():
                ring = paint.inset(rect, 2 * self.hasFocus())
                paint.frame(painter, ring, look.em * 0.95, theme.ACCENT_EDGE, max(2, look.em / 6))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        room = rect.adjusted(look.em * 0.4, 0, -look.em * 0.5, 0)
        _paint_named(painter, room, *self._shown, inks_of(self))


class NameButton(PersonButton):
    """The button is as wide as its name, within a limit."""

    def __init__(self, then: Callable[[], object]) -> None:
        super().__init__(then)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def show_person(self, name: str, mark: Mark, spoken: str = "") -> None:
        super().show_person(name, mark, spoken)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        width = min(_width_of(self._shown[0]) + 1.1 * look.em, _WIDEST * look.em)
        return QSize(round(width), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(look.px(7), 2**16))
