"""The tray of a game. Under each cube is a button, for keys and screen readers."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from dicegames.core import tumble
from dicegames.core.players import Mark
from dicegames.core.view import Line, Throw, TrayView
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.cube import REACH, Pose, centre_of, paint_cube, paint_shadow
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.felt import frame_of, lie_of, paint_rays, paint_tray
from dicegames.ui.widgets.labels import FitLabel, restyle
from dicegames.ui.widgets.layout import Column, Row, by_share
from dicegames.ui.widgets.signs import paint_cross, paint_star


class Die(Button):
    restyled = Signal()
    """A die's frame may reach beyond its button, so the tray must paint again."""

    def __init__(self) -> None:
        super().__init__(kind="points")
        self.setAutoDefault(False)
        self.face, self.waiting = 0, False
        self.hinted: bool | None = None
        """This says whether the hint holds the die. It is None without a hint to hold dice."""
        self.starred: bool | None = None
        """This says whether a child should hold the die. It is None unless a child should roll
        on."""
        self.lie, self.flight = lie_of(0), (0, 0)

    def _restyle(self, event: QEvent) -> None:
        self.restyled.emit()

    focusInEvent = focusOutEvent = enterEvent = leaveEvent = _restyle

    def paintEvent(self, event: QPaintEvent) -> None:
        """The tray paints the die, as a cube in the air leaves its button."""


class Tray(Column):
    picked = Signal(int)
    roll: Callable[[], object] | None = None
    """A click on the waiting dice calls this, while they can be rolled."""

    def __init__(self, count: int, *, holdable: bool, sides: Sequence[QWidget] = ()) -> None:
        """`sides` stand left and right of the dice. One alone makes a low tray, with no banner."""
        self.banner, self.caption = FitLabel(role="title", lines=1), FitLabel()
        self.dice = [Die() for _ in range(count)]
        self._row = Row(gap=0)
        for place, die in enumerate(self.dice):
            die.lie = lie_of((place, count))
            die.setCheckable(holdable)
            (die.toggled if holdable else die.clicked).connect(partial(self._pick, place))
            self._row.add(by_share(die, 1, even_hidden=False))
        middle = Row(by_share(self._row, 9), gap=0)
        if len(sides) == 2:
            middle = Row(by_share(sides[0], 4), by_share(middle, 9), by_share(sides[1], 4), gap=0)
        parts = [by_share(self.banner, 21), by_share(middle, 58), by_share(self.caption, 21)]
        if len(sides) == 1:
            dice = Column(by_share(middle, 12), None, gap=0)
            parts = [(Row(by_share(dice, 7), by_share(sides[0], 3), gap=0.2), 1)]
        super().__init__(*parts, gap=0)
        self._holdable = holdable
        self._mark: Mark | None = None
        self.golden = False
        for die in self.dice:
            die.restyled.connect(self.update)
        self.animation = QVariantAnimation(self)
        self.animation.valueChanged.connect(self._repaint_thrown)

    def rescale(self) -> None:
        """The margin follows the rim, which is thin in a low tray however large the text is."""
        super().rescale()
        self.box.setContentsMargins(*[min(look.px(1.3), self.height() // 9)] * 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    @property
    def falling(self) -> bool:
        return self.animation.state() != QVariantAnimation.State.Stopped

    def show_tray(self, view: TrayView, *, enabled: bool = False) -> None:
        self.lay(view.faces, view.held, view.hinted, waiting=view.waiting, enabled=enabled)
        for place, die in enumerate(self.dice):
            starred = None if view.starred is None else place in view.starred
            if starred != die.starred:
                die.starred = starred
                die.setAccessibleDescription(tr("a good choice") if starred else "")
                self._repaint_dice()
        self.banner.say(*view.banner)
        self.caption.say(
            *(Line(view.sum.replace(" ", "\N{NO-BREAK SPACE}")) if view.sum else view.caption)
        )
        restyle(self.caption, "role", "title" if view.sum else "")
        if (view.mark, view.golden) != (self._mark, self.golden):
            self._mark, self.golden = view.mark, view.golden
            self.update()

    def lay(
        self,
        faces: Sequence[int],
        held: Collection[int] = (),
        hinted: Collection[int] | None = None,
        *,
        waiting: bool = False,
        enabled: bool = False,
    ) -> None:
        """Face 0 is a die that is still to be entered."""
        before = self._looks()
        for place, die in enumerate(self.dice):
            die.setVisible(place < len(faces))
            die.face = faces[place] if place < len(faces) else 0
            die.waiting = waiting or not die.face
            die.hinted = None if hinted is None else place in hinted
            die.show_checked(place in held)
            die.setEnabled(enabled)
            # A disabled button would swallow the click that is meant to skip.
            die.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not enabled)
            shown = tr("not in play") if die.waiting else die.face
            die.setAccessibleName(tr("Die {n}: {face}", n=place + 1, face=shown))
        if self._looks() != before:
            self._repaint_dice()

    def _looks(self) -> list[object]:
        return [(die.face, die.waiting, die.hinted, die.isChecked()) for die in self.dice]

    def throw(self, throw: Throw, seed: object, *, moving: bool) -> None:
        """`seed` decides how the dice lie."""
        places, lingers = throw.places, throw.lingers
        self.animation.stop()
        flights = dict(zip(places, tumble.flights(len(places), lingers), strict=True))
        for place, die in enumerate(self.dice):
            die.flight = flights.get(place, (0, 0))
            die.lie = lie_of((seed, place)) if place in flights else die.lie
        if moving:
            length = tumble.duration(len(places), lingers)
            self.animation.setKeyValues([(0, 0.0), (1, float(length))])
            self.animation.setDuration(tumble.time_of(throw))
            self.animation.start()
        else:
            self._repaint_dice()

    def settle(self) -> None:
        """Ends a throw now, as if it had landed."""
        if self.falling:
            self.animation.setCurrentTime(self.animation.duration())

    def pose_of(self, die: Die) -> Pose:
        start, length = die.flight
        moving = self.falling and length
        done = min(1, max(0, (self.animation.currentValue() - start) / length)) if moving else 1
        rest, side = self.place_of(die)
        yaw, inward = die.lie[0] / (3 if die.isChecked() else 1), 1 - 2 * rest.x() / self.width()
        headroom = max(0, (rest.y() - self.banner.geometry().bottom()) / max(1, side) - REACH)
        return Pose(die.face, yaw, done, die.waiting, inward, headroom)

    def place_of(self, die: Die) -> tuple[QPointF, float]:
        """Returns where a die rests, and the length of its side."""
        room = self._row.size().toSizeF()
        side = min(room.width() / len(self.dice) * 0.67, room.height() * 0.52)
        lift = 0 if die.isChecked() else die.lie[1]
        shown = [other for other in self.dice if not other.isHidden()]
        across = (shown.index(die) - (len(shown) - 1) / 2) * room.width() / len(self.dice)
        middle = self._row.mapTo(self, QRectF(self._row.rect()).center())
        return middle + QPointF(across, side * (lift - 0.06 * self._holdable)), side

    def _pick(self, place: int, _checked: bool = False) -> None:
        self.picked.emit(place)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A die in the air may be above its button."""
        for die in filter(Die.isEnabled, self.dice) if self.falling else ():
            rest, side = self.place_of(die)
            reach = paint.around(centre_of(rest, side, self.pose_of(die)), 1.3 * side)
            if reach.contains(event.position()):
                die.toggle()
                return
        on_the_dice = self._row.rect().contains(self._row.mapFrom(self, event.position().toPoint()))
        waiting = all(die.waiting for die in self.dice)
        if self.roll and waiting and on_the_dice and event.button() == Qt.MouseButton.LeftButton:
            self.roll()
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second click, as the first may have been for the page that lay here
        before."""

    def _repaint_dice(self) -> None:
        rest, side = self.place_of(self.dice[0])
        band = QRectF(0, rest.y() - 1.5 * side, self.width(), 3 * side)
        self.update(band.toAlignedRect())

    def _repaint_thrown(self) -> None:
        for die in self.dice:
            if any(die.flight) and not die.isHidden():
                self.update(self._reach_of(die))

    def _reach_of(self, die: Die) -> QRect:
        """Returns all that a die can cover, from the hand to the felt, with its shadow and its
        frame."""
        rest, side = self.place_of(die)
        return paint.around(rest, 2.7 * side, 3 * side).toAlignedRect()

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = (die for die in self.dice if not die.isHidden())
        stale = (die for die in shown if event.region().intersects(self._reach_of(die)))
        dice = [(die, *self.place_of(die), self.pose_of(die)) for die in stale]
        with paint.Painter(self) as painter:
            paint_tray(painter, QRectF(self.rect()))
            if self.golden:
                paint_rays(painter, QRectF(self.rect()))
            if self._mark:
                line = QRectF(self.banner.geometry())
                corner = line.topLeft() + QPointF(line.height(), line.height()) / 2
                paint_mark(painter, paint.around(corner, line.height()), self._mark)
            for die, rest, side, pose in dice:
                if not die.waiting:
                    paint_shadow(painter, rest, side, pose)
                self._paint_frame(painter, die, rest, side)
            # Those in the air come last, over their neighbours.
            for _, rest, side, pose in sorted(dice, key=lambda each: -each[3].done):
                paint_cube(painter, rest, side, pose)
            for die, rest, side, _ in dice:
                self._paint_sign(painter, die, rest, side)

    def _paint_sign(self, painter: QPainter, die: Die, rest: QPointF, side: float) -> None:
        """Paints a child's signs: a star on a die to hold, and a cross on a held die to let go."""
        corner = frame_of(rest, side).topRight() + QPointF(-0.2, 0.08) * side
        if die.starred:
            paint_star(painter, paint.around(corner, side * 0.62), theme.ACCENT)
        elif die.starred is not None and die.isChecked():
            paint_cross(painter, paint.around(corner, side * 0.45))

    def _paint_frame(self, painter: QPainter, die: Die, rest: QPointF, side: float) -> None:
        held, hint, radius = die.isChecked(), look.room.hint, side / 4
        room = frame_of(rest, side)
        if held or (die.underMouse() and die.isEnabled()):
            paint.box(painter, room, radius, theme.faded(theme.HELD if held else "#ffffff", 0.1))
        if held or die.hinted:
            ink = theme.HELD if held else hint
            paint.frame(painter, room, radius, ink, max(2, side / 24), dashed=not held)
            word, sign = tr("HELD") if held else tr("HOLD"), "✓"
            if die.hinted:
                word, sign = f"★ {word}", "★"
            elif die.hinted is not None:
                word, sign, ink = tr("LET GO"), "✕", hint
            font = paint.font_of(min(max(0.72, side / look.em / 7), side / look.em / 4), bold=True)
            if paint.text_width(font, word) * 0.7 > room.width() - 4:
                word = sign
            width = min(paint.text_width(font, word) + font.pixelSize() * 1.5, room.width())
            foot = QPointF(rest.x(), room.bottom())
            pill = paint.around(foot, width, font.pixelSize() * 1.7)
            paint.box(painter, pill, side, ink)
            paint.text(painter, paint.inset(pill, 2, 0), word, font, theme.PIP)
        if die.hasFocus():
            paint.frame(painter, paint.inset(room, -side / 25), radius * 1.15, look.room.focus, 2)
