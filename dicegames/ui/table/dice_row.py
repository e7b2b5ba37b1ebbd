"""The dice on the table. Each is a real button, so keys and screen readers reach it."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import pi, sin

from PySide6.QtCore import QPointF, QRect, QRectF, QVariantAnimation, Signal
from PySide6.QtGui import QImage, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegames.text import tr
from dicegames.ui.kit import theme
from dicegames.ui.kit.buttons import Toggle
from dicegames.ui.kit.die import ROUNDING, paint_die, paint_ghost
from dicegames.ui.kit.lettering import em, font_of
from dicegames.ui.kit.paint import Painter, redraw
from dicegames.ui.kit.rects import centred, columns, square
from dicegames.ui.table.pace import TUMBLE

_WITH_SHADOW = 1.22
_FLICKS = 6
"""Faces that a die shows on its way down."""


@lru_cache(maxsize=6)
def _picture(side: int, face: int) -> QImage:
    size = round(side * _WITH_SHADOW)
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with Painter(image) as painter:
        paint_die(painter, QPointF(size / 2, size / 2), side, face)
    return image


class Die(Toggle):
    def __init__(self, parent: QWidget, place: int, holdable: bool) -> None:
        super().__init__(parent)
        self._place, self._holdable = place, holdable
        self.counts_every_click = True
        self.setCheckable(holdable)
        self.setEnabled(False)
        self.face, self.dim = 0, False
        self.hinted: bool | None = None
        """Whether the hint holds it; None without a hint to hold dice."""
        self.angle, self.fall = 0.0, 1.0
        """`fall` runs from 0, as it leaves the hand, to 1, at rest."""

    def _at_rest(self) -> tuple[QPointF, float]:
        rect = QRectF(self.rect())
        side = min(rect.width() * 0.76, rect.height() * (0.5 if self._holdable else 0.66))
        return rect.center() - QPointF(0, 0.1 * side * self._holdable), side

    @property
    def flight(self) -> QRect:
        """All that a tumble can touch."""
        rest, side = self._at_rest()
        return square(rest, 1.5 * side).adjusted(0, -0.3 * side, 0, 0).toAlignedRect()

    def draw(self, painter: Painter, rect: QRectF) -> None:
        rest, side = self._at_rest()
        held, air = self.isChecked(), 1 - self.fall
        lift = 0.22 * held + 0.03 * (self.underMouse() and self.isEnabled())
        lift += (0.42 if self._holdable else 0.2) * air * abs(sin(2 * pi * self.fall))
        centre = rest - QPointF(0, lift * side)
        flick = int(air * _FLICKS)
        face = (self.face + flick * (self._place + 2) + flick**2) % 6 + 1 if flick else self.face
        spin = air**2 * (260 + 40 * self._place) * (-1) ** self._place
        if air:
            self._draw_flying(painter, centre, side, face, self.angle + spin)
        else:
            paint = paint_ghost if self.dim else paint_die
            paint(painter, centre, side, face, 0 if held else self.angle)
        if self._holdable:
            self._draw_marks(painter, rect, centre + QPointF(0, side * 0.02), side, rest.y())

    def _draw_flying(
        self, painter: Painter, centre: QPointF, side: float, face: int, angle: float
    ) -> None:
        """Turning a picture is several times quicker than vectors, and in flight looks the same."""
        picture = _picture(round(side * self.devicePixelRatio()), face)
        painter.save()
        painter.setRenderHints(Painter.RenderHint.Antialiasing, False)
        painter.setRenderHint(Painter.RenderHint.SmoothPixmapTransform)
        painter.translate(centre)
        painter.rotate(angle)
        painter.drawImage(
            square(QPointF(), side * _WITH_SHADOW * (0.88 + 0.12 * self.fall)), picture
        )
        painter.restore()

    def _draw_marks(
        self, painter: Painter, rect: QRectF, centre: QPointF, side: float, level: float
    ) -> None:
        held, inks = self.isChecked(), theme.FELT
        if held or self.hinted:
            ink, width = (theme.HELD, side / 20) if held else (inks.hint, side / 36)
            painter.frame(square(centre, side * 1.24), side * (ROUNDING + 0.1), ink, max(2, width))
        size = min(max(0.8, side / em(self) / 7.5), side / em(self) / 4)
        line = size * em(self) * 1.4
        word = QRectF(0, level + side * (0.46 if held else 0.67), rect.width(), line)
        if held and self.hinted is False:
            painter.text(word, tr("LET GO"), font_of(self, size, bold=True), inks.hint)
        elif held:
            label = ("★ " if self.hinted else "") + tr("HELD")
            painter.text(word, label, font_of(self, size, bold=True), theme.HELD)
        elif self.hinted:
            painter.text(word, "★ " + tr("HOLD"), font_of(self, size, bold=True), inks.hint)
        if self.isEnabled() and (held or not self.hinted):
            key = QRectF(0, level + side * 0.76, rect.width(), line)
            painter.text(key, str(self._place + 1), font_of(self, size), inks.soft)
        if self.hasFocus():
            painter.frame(centred(rect, side * 1.32, side * 2.2), side / 5, inks.focus, 2)


class DiceRow(QWidget):
    picked = Signal(int)
    landed = Signal()

    def __init__(self, parent: QWidget, count: int, *, holdable: bool) -> None:
        super().__init__(parent)
        self.dice = [Die(self, place, holdable) for place in range(count)]
        for place, die in enumerate(self.dice):
            die.clicked.connect(lambda _=False, place=place: self.picked.emit(place))
        self._falling: list[Die] = []
        self._shown = count
        self.animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.animation.valueChanged.connect(self._fall)
        self.animation.finished.connect(self.landed)

    @property
    def tumbling(self) -> bool:
        return self.animation.state() == QVariantAnimation.State.Running

    def lay(
        self,
        faces: Sequence[int],
        held: Collection[int] = (),
        hinted: Collection[int] | None = None,
        *,
        dim: bool = False,
    ) -> None:
        for place, die in enumerate(self.dice):
            die.setVisible(place < len(faces))
            if place < len(faces):
                die.face, die.hinted = faces[place], None if hinted is None else place in hinted
                die.dim = dim or not die.face
                die.angle = ((die.face * 7 + place * 5) % 11 - 5) * 1.1 if die.face else 0
                die.show_on(place in held)
                shows = tr("not thrown") if die.dim else die.face
                die.relabel(tr("Die {place}: {face}", place=place + 1, face=shows))
                die.setAccessibleDescription(tr("The hint holds this die") if die.hinted else "")
                redraw(die, die.face, die.hinted, die.dim)
        if len(faces) != self._shown:
            self._shown = len(faces)
            self._arrange()

    def tumble(self, speed: float) -> None:
        """Only for the eye: the dice already show their faces."""
        self.settle()
        self._falling = [die for die in self.dice if not die.isChecked()]
        self._fall(0)
        self.animation.setDuration(round(TUMBLE * min(1, speed)))
        self.animation.start()

    def settle(self) -> None:
        self.animation.stop()
        self._fall(1)
        self._falling = []

    def _fall(self, done: float) -> None:
        for die in self._falling:
            die.fall = 1 if die.isChecked() else done
            die.update(die.flight if done < 1 else die.rect())

    def _arrange(self) -> None:
        pitch = min(self.width() / len(self.dice), self.height() * 0.9)
        cells = columns(centred(QRectF(self.rect()), pitch * self._shown), *[1] * self._shown)
        for die, cell in zip(self.dice, cells, strict=False):
            die.setGeometry(cell.toRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
