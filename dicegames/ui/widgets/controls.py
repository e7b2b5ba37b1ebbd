"""The large controls under the tray: the main button, answers, faces for real dice, the guide."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize
from PySide6.QtGui import QAction, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegames.core.dice import FACES
from dicegames.core.view import Choice, View
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import ActionButton, Button, SnugButton
from dicegames.ui.widgets.die import paint_dice, paint_die
from dicegames.ui.widgets.labels import restyle
from dicegames.ui.widgets.layout import Column, Row, by_share
from dicegames.ui.widgets.paragraph import Paragraph
from dicegames.ui.widgets.signs import paint_cross, paint_roll, paint_star

_ROOMY_GUIDE = 30
"""A guide of fewer ems across gives all the room that it can to its words."""


class MainButton(ActionButton):
    """The large button has a dot for each roll, and paints its own words so that they fit."""

    rolls: tuple[int, int] | None = None
    """These are the rolls that are left, and the rolls in a turn."""
    choice: Choice | None = None
    """The choice's pictures take the place of its words, for a player who cannot read."""
    _is_large = False
    clicked_at: QPointF | None = None
    """This is the place of the last click on the screen, until the pointer moves off."""

    def __init__(self, action: QAction) -> None:
        super().__init__(action, "main", large=True)
        self.setObjectName("main_button")

    def enlarge(self, is_large: bool) -> None:
        """Makes room for a child's pictures."""
        if is_large != self._is_large:
            self._is_large = is_large
            self.updateGeometry()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked_at = event.globalPosition()
        super().mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        if self.isVisible():
            self.clicked_at = None

    def sizeHint(self) -> QSize:
        return QSize(
            look.snug(22 if self._is_large else 18), look.snug(4.8 if self._is_large else 3.5)
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(6), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        left, total = self.rolls or (0, 0)
        ink = theme.ON_ACCENT if self.property("kind") == "main" else look.room.text
        ink = ink if self.isEnabled() else look.room.soft
        with paint.Painter(self) as painter:
            room = paint.inset(QRectF(self.rect()), look.snug_em, look.em / 4).translated(0, -1)
            words, dots = paint.split(room, 3, 0.36 * total)
            if self.choice and self.choice.is_pictured:
                self._paint_pictures(painter, words, self.choice, ink)
            else:
                label = self.text().replace("&&", "&")
                paint.text(painter, words, label, self.font(), ink)
            for n, cell in enumerate(paint.split(dots, *[1] * total) if total else ()):
                dot = paint.around(cell.center(), cell.width() * 0.76)
                if n < left:
                    paint.box(painter, dot, dot.width(), ink)
                else:
                    paint.frame(painter, dot, dot.width(), ink, max(1.2, dot.width() / 9))

    def _paint_pictures(self, painter: QPainter, rect: QRectF, choice: Choice, ink: str) -> None:
        painter.save()
        painter.setOpacity(1 if self.isEnabled() else 0.35)
        star, rest = paint.split(rect, 1, 4)
        if choice.starred:
            paint_star(painter, paint.around(star.center(), star.width() * 0.9), theme.IVORY)
        if choice.dice:
            paint_roll(painter, rest, choice.dice)
        elif choice.holds:
            every = range(len(choice.holds))
            paint_dice(painter, paint.inset(rest, look.em / 4), choice.holds, held=every)
        elif choice.lets_go:
            paint_cross(painter, paint.around(star.center(), star.width() * 0.7))
            paint_dice(painter, paint.inset(rest, look.em / 2), choice.lets_go)
        else:
            box, points = paint.split(rest, 5, 2)
            paint_dice(painter, paint.inset(box, look.em / 4), choice.picture)
            font = paint.font_of(rect.height() / look.em * 0.7, bold=True)
            paint.text(painter, points, str(choice.points), font, ink)
        painter.restore()


class ClickCatcher(QWidget):
    """Lies unseen under the pointer until that moves, so that a click too many presses nothing."""

    def __init__(self, board: QWidget, on_screen: QPointF) -> None:
        super().__init__(board)
        self.setGeometry(paint.around(board.mapFromGlobal(on_screen), look.em).toRect())
        self.show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def leaveEvent(self, event: QEvent) -> None:
        self.deleteLater()


class _FaceButton(Button):
    counts_every_click = True

    def __init__(self, face: int, then: Callable[[], object]) -> None:
        super().__init__("", then, "link", large=True)
        self._face = face
        self.setAccessibleName(tr("Enter a {face}", face=face))

    def sizeHint(self) -> QSize:
        return QSize(look.px(3.4), look.px(3.4))

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(1.5), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        side = min(rect.width(), rect.height())
        with paint.Painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            size = side * (0.86 if self.underMouse() else 0.8)
            paint_die(painter, paint.around(rect.center(), size), self._face)
            if self.hasFocus():
                paint.frame(painter, paint.around(rect.center(), side), side / 4, "#ffffff", 2)


class FacePad(Row):
    def __init__(self, enter: Callable[[int], object]) -> None:
        self.faces = [_FaceButton(face, partial(enter, face)) for face in FACES]
        super().__init__(None, *self.faces, None, gap=0.1)


class Answers(Row):
    """The buttons under a question."""

    def __init__(self, send: Callable[[str], object], *, large: bool = True) -> None:
        self._send = send
        self._choices: Sequence[Choice] = ()
        self._buttons = [SnugButton("", partial(self._press, n), large=large) for n in range(3)]
        super().__init__(None, *self._buttons, None, gap=0.4)

    def show_choices(self, choices: Sequence[Choice], allowed: Collection[str]) -> None:
        self._choices = choices
        for button, choice in zip_longest(self._buttons, choices):
            button.setVisible(choice is not None)
            if choice:
                button.relabel(choice.label)
                button.setEnabled(choice.action in allowed)
                restyle(button, "kind", "main" if choice.main else "")

    def accented(self) -> list[QWidget]:
        pairs = zip(self._buttons, self._choices, strict=False)
        return [button for button, choice in pairs if choice.main]

    def _press(self, number: int) -> None:
        self._send(self._choices[number].action)


class Guide(Row):
    """What to do now. Beside it stands Hint, and beside a hint the way to its figures."""

    def __init__(self, hint: QAction, toggled: Callable[[], object]) -> None:
        self._toggled, self.shows_figures = toggled, False
        self.label, self._hint = Paragraph(role="lead", least=0.45), ActionButton(hint)
        self._link = Button("", self._toggle, "link")
        self._link.setAutoDefault(False)
        controls = Column(self._link, None, self._hint, None, gap=0)
        self._balance = QWidget()
        """This spacer is as wide as Hint, so that the words stay under the large button's
        middle."""
        words = by_share(self.label, 1, even_hidden=False)
        super().__init__(self._balance, words, controls, gap=0.3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def show_guide(self, view: View) -> None:
        self.shows_figures &= bool(view.figures)
        self.label.say(*view.guide)
        self._link.setVisible(bool(view.figures))
        self._hint.setVisible(view.hint is not None and not view.figures)
        self._fit()

    def _fit(self) -> None:
        words = tr("Hide the figures") if self.shows_figures else tr("Show the figures")
        is_narrow = self.width() < look.px(_ROOMY_GUIDE)
        wraps = is_narrow and self.height() >= 2 * self._hint.sizeHint().height()
        self._link.relabel(words.replace(" ", "\n", 1) if wraps else words)
        self._link.setAccessibleName(words)
        self.setMinimumHeight(self._hint.sizeHint().height())
        self._balance.setFixedWidth(self._hint.sizeHint().width())
        self._balance.setHidden(is_narrow or self._hint.isHidden())

    def text(self) -> str:
        return self.label.text()

    def _toggle(self) -> None:
        self.shows_figures = not self.shows_figures
        self._toggled()
