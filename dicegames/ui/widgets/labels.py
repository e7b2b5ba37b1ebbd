"""Labels. Their text is always plain, so a name can never become markup."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.paint import CENTRE, LEFT, Painter

_Policy = QSizePolicy.Policy
_WIDTHS_KEPT = 4


def as_tooltip(text: str) -> str:
    return "<p>" + text.replace("&", "&amp;").replace("<", "&lt;") + "</p>"


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Sets a property that the style sheet reads."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            # Qt matches the rules again only when a style sheet is set.
            widget.setStyleSheet(widget.styleSheet())


class Label(QLabel):
    """A label wraps, and is as tall as its text. `role` and `ink` are named in `style.py`."""

    def __init__(
        self, text: str = "", role: str = "", ink: str = "", align: Qt.AlignmentFlag = LEFT
    ) -> None:
        super().__init__()
        self._heights: dict[tuple[int, str, QFont], int] = {}
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(align | Qt.AlignmentFlag.AlignVCenter)
        self.setProperty("role", role)
        self.say(text, ink)

    def say(self, text: str, ink: str | None = None) -> None:
        self.setText(text)
        if ink is not None:
            restyle(self, "ink", ink)

    def heightForWidth(self, width: int) -> int:
        """Nested layouts ask many times, and each time Qt would lay out the text again."""
        if (key := (width, self.text(), self.font())) not in self._heights:
            latest = list(self._heights.items())[-_WIDTHS_KEPT:]
            self._heights = dict([*latest, (key, super().heightForWidth(width))])
        return self._heights[key]

    def minimumSizeHint(self) -> QSize:
        """One long word, such as a name or a path, must not widen the page."""
        return super().minimumSizeHint().boundedTo(QSize(look.px(6), 2**16))


class FitLabel(Label):
    """The label's room never depends on its text, which shrinks to fit."""

    def __init__(
        self,
        text: str = "",
        role: str = "",
        ink: str = "",
        align: Qt.AlignmentFlag = CENTRE,
        lines: int = 2,
        least: float = 0.55,
    ) -> None:
        super().__init__(text, role, ink, align)
        self._lines, self._least = lines, least
        self.setWordWrap(False)
        self.setSizePolicy(_Policy.Ignored, _Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(0, self._lines * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, align = self.palette().windowText().color(), self.alignment()
        underline = 0 if self.focusPolicy() == Qt.FocusPolicy.NoFocus else look.em * 0.6
        with Painter(self) as painter:
            paint.text(
                painter,
                QRectF(self.rect()).adjusted(0, 0, 0, -underline),
                self.text(),
                self.font(),
                ink,
                align,
                wrap=self._lines > 1,
                least=self._least,
            )
            if self.hasFocus():
                foot = QPointF(self.width() / 2, self.height() - 2)
                paint.box(painter, paint.around(foot, 4 * look.em, 3), 2, ink)


class Picture(QLabel):
    """A picture is painted by `draw`. Its text is what a screen reader says of it."""

    def __init__(self, width: float = 0, height: float = 0) -> None:
        """The picture asks for this size, in ems."""
        super().__init__()
        self.ems = width, height
        self.setTextFormat(Qt.TextFormat.PlainText)

    def sizeHint(self) -> QSize:
        return QSize(*map(look.px, self.ems))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width() // 2, self.sizeHint().height())

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            self.draw(painter, QRectF(self.rect()))


class Gap(QWidget):
    def __init__(self, ems: float) -> None:
        super().__init__()
        self._ems = ems

    def sizeHint(self) -> QSize:
        return QSize(0, look.px(self._ems))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class Divider(Gap):
    """A line between two parts of a card."""

    def __init__(self) -> None:
        super().__init__(0.1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            painter.fillRect(0, 0, self.width(), 1, look.paper.line)
