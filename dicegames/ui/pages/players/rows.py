"""The list of players: a row for each, with its switches."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicegames.core.players import Player
from dicegames.core.words import about_childs_seat
from dicegames.i18n.text import tr
from dicegames.lobby.who_plays import Deed, PlayerLine, WhoPlays
from dicegames.people.line_up import MOST_PLAYERS, key_of
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import as_tooltip, restyle
from dicegames.ui.widgets.layout import Column, Row
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.painted_button import PaintedButton, paint_captioned
from dicegames.ui.widgets.picker import order_tabs

_LEAST_HEIGHT, _MOST_HEIGHT = 2.1, 3.8
"""These are the heights of a row, in ems."""
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class RowHands(NamedTuple):
    """What the page does for a row."""

    attempt: Callable[[Callable[[], object]], object]
    edit_name: Callable[[Player, QWidget], object]
    edit_head_start: Callable[[Player, QWidget], object]
    off_the_phone: Callable[[Player], list[Deed]]
    explain: Callable[[str], object]


class _Grip(PaintedButton):
    """The grip drags its row. The arrow keys move the row too, and a press moves it up."""

    def __init__(self, step: Callable[[int], object], drag: Callable[[QPointF], object]) -> None:
        super().__init__(partial(step, -1), _LEAST_HEIGHT)
        self._step, self._drag = step, drag
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.setCursor(Qt.CursorShape.SizeVerCursor)
        self.setToolTip(as_tooltip(tr("Drag to change the order, or use the arrow keys.")))

    def sizeHint(self) -> QSize:
        return QSize(look.px(1.7), super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self._step(step)
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() and not self.rect().contains(event.position().toPoint()):
            self.setDown(False)
            self._drag(event.globalPosition())

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        across = QPointF(0.35 * look.em, 0)
        for line in (-1, 0, 1):
            middle = rect.center() + QPointF(0, 0.25 * look.em * line)
            paint.line(painter, middle - across, middle + across, look.paper.soft, look.em / 12)


class _Name(PaintedButton):
    line: PlayerLine

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        side, line = min(rect.height() - 0.25 * look.em, 2.6 * look.em), self.line
        disc = paint.around(QPointF(0.2 * look.em + side / 2, rect.center().y()), side)
        painter.setOpacity(0.4 if line.idle else 1)
        paint_mark(painter, disc, line.mark)
        painter.setOpacity(1)
        words = rect.adjusted(disc.right() + 0.6 * look.em, 0, 0, 0)
        paint_captioned(painter, words, line.player.label, line.note, size=1.12)


class _Chip(Button):
    """A switch. It is as wide when it is off as when it has its tick."""

    def __init__(self, label: str, then: Callable[[bool], object], about: str = "") -> None:
        super().__init__(label, kind="chip")
        self._label = label
        self.setCheckable(True)
        self.setToolTip(as_tooltip(about) if about else "")
        self.clicked.connect(then)

    def show_switch(self, on: bool | None, spoken: str) -> None:
        self.setVisible(on is not None)
        self.show_checked(bool(on))
        self.relabel(f"✓ {self._label}" if on else self._label)
        self.setAccessibleName(spoken)

    def sizeHint(self) -> QSize:
        return _chip_size(self, f"✓ {self._label}")

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _HeadStartChip(Button):
    def show_points(self, points: int | None, name: str) -> None:
        self.setVisible(points is not None)
        self.relabel(tr("Head start {n}", n=points) if points else tr("Head start"))
        self.setAccessibleName(tr("Head start for {name}", name=name))
        self.setAccessibleDescription(str(points or 0))
        restyle(self, "ink", "accent" if points else "")

    def sizeHint(self) -> QSize:
        return _chip_size(self, tr("Head start {n}", n=300))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def _chip_size(chip: Button, widest: str) -> QSize:
    return QSize(chip.fontMetrics().horizontalAdvance(widest) + look.px(1), look.px(1.85))


class _WaysOut(MenuButton):
    """During a game this button opens a menu, as there are several ways to leave a seat."""

    at_once: Callable[[], object] | None = None

    def _open(self) -> None:
        if self.at_once:
            self.at_once()
        else:
            super()._open()

    def sizeHint(self) -> QSize:
        return QSize(look.px(2), look.px(1.85))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class PlayerRow(Row):
    line: PlayerLine

    def __init__(self, rows: "PlayerList", who: WhoPlays, hands: RowHands) -> None:
        self._who, self._hands = who, hands
        self._way_in: Deed | None = None
        self.grip = _Grip(partial(rows.step, self), partial(rows.drag, self))
        self.name = _Name(lambda: hands.edit_name(self.line.player, self.name), _LEAST_HEIGHT)
        self.way_in = Button("", lambda: self._way_in and hands.attempt(self._way_in[1]), "chip")
        self.sits_out = _Chip(tr("Sits out"), self._switch(who.next_game.set_sitting_out))
        self.child = _Chip(tr("Child"), self._switch(who.set_child), about_childs_seat())
        self.help = _Chip(tr("Help"), self._switch(who.set_help))
        self.child.clicked.connect(lambda on: hands.explain(about_childs_seat() if on else ""))
        self.help.clicked.connect(lambda on: hands.explain(who.about_help if on else ""))
        self.head_start = _HeadStartChip(
            "", lambda: hands.edit_head_start(self.line.player, self.head_start), "chip"
        )
        self.ways_out = _WaysOut("", "cross")
        switches = self.way_in, self.sits_out, self.child, self.help, self.head_start
        super().__init__(self.grip, (self.name, 1), *switches, self.ways_out, gap=0.3, pad=0.07)
        self.grip.setVisible(who.table is None)
        self.head_start.setEnabled(who.table is None)

    def rescale(self) -> None:
        super().rescale()
        self.box.setContentsMargins(look.px(0.3), 1, look.px(0.3), 1)
        self.setMaximumHeight(look.px(_MOST_HEIGHT))

    def _switch(self, turn: Callable[[Player, bool], object]) -> Callable[[bool], object]:
        return lambda on: self._hands.attempt(partial(turn, self.line.player, on))

    def show_line(self, line: PlayerLine) -> None:
        self.line = self.name.line = line
        name = line.player.label
        self.name.setAccessibleName(name)
        self.name.setAccessibleDescription(line.note)
        self.name.setEnabled(not line.player.computer)
        self.name.update()
        self.grip.setAccessibleName(tr("Move {name} up", name=name))
        self.sits_out.show_switch(line.sits_out, tr("{name} sits out", name=name))
        self.child.show_switch(line.child, tr("A child's seat for {name}", name=name))
        self.help.show_switch(line.help, tr("Help for {name}", name=name))
        self.help.setToolTip(as_tooltip(self._who.about_help))
        self.head_start.show_points(line.head_start, name)
        self._show_ways(line.player)

    def _show_ways(self, player: Player) -> None:
        self._way_in = self._who.way_in(player)
        self.way_in.setVisible(self._way_in is not None)
        self.way_in.relabel(self._way_in[0] if self._way_in else "")
        self.way_in.setAccessibleDescription(player.label)
        ways, out = self._who.ways_out(player), self.ways_out
        ways += self._hands.off_the_phone(player) if self._who.table else []
        deeds = [(words, partial(self._hands.attempt, deed)) for words, deed in ways]
        if not out.choices.isVisible():
            out.offer("", deeds)
        out.at_once = None if self._who.table else deeds[0][1]
        out.relabel("×")
        spoken = ways[0][0] if out.at_once else tr("Let {name} leave", name=player.label)
        out.setAccessibleName(spoken)
        out.setToolTip(as_tooltip(spoken))
        out.setEnabled(bool(ways))


class PlayerList(Column):
    """A row stays with its player when the order changes, and so do the focus and a drag."""

    def __init__(self, who: WhoPlays, hands: RowHands) -> None:
        super().__init__(None, gap=0.15)
        self._who, self._hands = who, hands
        self._rows: dict[Hashable, PlayerRow] = {}

    @property
    def rows(self) -> list[PlayerRow]:
        return list(self._rows.values())

    def show_lines(self, lines: Sequence[PlayerLine]) -> None:
        old, self._rows = self._rows, {}
        before = list(old)
        for line in lines:
            key = key_of(line.player), line.player.person
            self._rows[key] = (
                old.pop(key) if key in old else PlayerRow(self, self._who, self._hands)
            )
            self._rows[key].show_line(line)
        for row in old.values():
            self.box.removeWidget(row)
            row.hide()
            row.deleteLater()
        if list(self._rows) != before:
            for place, row in enumerate(self.rows):
                self.box.removeWidget(row)
                self.box.insertWidget(place, row, 1000)
            self.box.activate()
            self.update()
            order_tabs(self.window())

    def paintEvent(self, event: QPaintEvent) -> None:
        """Outlines the free places, as far as there is room for them."""
        height, gap = look.px(_MOST_HEIGHT), self.box.spacing()
        top = self.rows[-1].geometry().bottom() + 1 + gap if self.rows else 0
        free = MOST_PLAYERS - len(self.rows) if self._who.takes_more else 0
        with paint.Painter(self) as painter:
            for place in range(min(free, (self.height() - top + gap) // (height + gap))):
                row = QRectF(0, top + place * (height + gap), self.width(), height)
                seat = QPointF(look.em * (1.8 if self._who.table else 3.8), row.center().y())
                for outline in (row, paint.around(seat, 2.6 * look.em)):
                    radius = 0.8 * look.em if outline is row else height
                    paint.frame(painter, outline, radius, look.paper.line, look.em / 9, dashed=True)

    def step(self, row: PlayerRow, places: int) -> None:
        """From the top a row goes round to the bottom, and the other way."""
        self._move(row, (self.rows.index(row) + places) % len(self.rows))

    def drag(self, row: PlayerRow, on_screen: QPointF) -> None:
        height = self.mapFromGlobal(on_screen).y()
        self._move(row, sum(other.geometry().bottom() < height for other in self.rows[:-1]))

    def _move(self, row: PlayerRow, place: int) -> None:
        if place != self.rows.index(row):
            self._hands.attempt(partial(self._who.next_game.move, row.line.player, place))
