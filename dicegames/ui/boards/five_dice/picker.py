"""The points that a box can take, as large tiles in the tray."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegames.games.five_dice.view import PickView, Points
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.controls import Answers
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.felt import paint_tray
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Column, by_share

_SHAPE = 1.25
"""This is a tile's width over its height."""
_WIDEST = 11
_LEAST_NOTE = 0.8
"""The word under the written points needs this height, in snug ems."""


class _Tile(Button):
    def __init__(self, parent: QWidget, send: Callable[[str], object]) -> None:
        super().__init__("", lambda: send(self._choice.action))
        self.setParent(parent)
        self.setProperty("kind", "points")

    def show_choice(self, choice: Points) -> None:
        self._choice = choice
        self.relabel(choice.label)
        self.setAccessibleDescription(tr("written") if choice.written else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        choice, rect = self._choice, paint.inset(QRectF(self.rect()), 1 + self.height() / 22)
        radius, under, lit = rect.height() / 6, choice.under, choice.marked or self.hasFocus()
        with paint.Painter(self) as painter:
            paint.box(painter, rect.translated(0, radius / 4), radius, theme.faded("#000000", 0.35))
            paint.box(painter, rect, radius, theme.IVORY)
            if lit or self.underMouse():
                paint.box(painter, rect, radius, theme.faded(theme.ACCENT, 1 if lit else 0.35))
            if lit or choice.written:
                ring, width = paint.inset(rect, radius / 4), max(1.5, radius / 7)
                paint.frame(painter, ring, radius * 0.8, theme.PIP, width, dashed=not lit)
            room = paint.inset(rect, radius * 0.6, radius * 0.45)
            number, foot = paint.split(room, 2.3, bool(under or choice.dice), down=True)
            size = min(number.height() * 0.78, rect.height() * 0.48) / look.em
            paint.text(
                painter, number, str(choice.points), paint.font_of(size, bold=True), theme.PIP
            )
            font = paint.font_of(foot.height() * 0.8 / look.em, bold=True)
            if under == tr("written") and foot.height() < _LEAST_NOTE * look.snug_em:
                under = ""  # The ring says the same.
            if under:
                paint.text(painter, foot, under, font, theme.PIP)
            elif choice.dice:
                paint_dice(painter, foot, choice.dice)


class _Tiles(QWidget):
    """The tiles stand in as many columns as make them largest."""

    def __init__(self, send: Callable[[str], object]) -> None:
        super().__init__()
        self._send, self._count = send, 0
        self._tiles: list[_Tile] = []

    def show_choices(self, choices: Sequence[Points]) -> None:
        self._count = len(choices)
        self._tiles += [_Tile(self, self._send) for _ in range(self._count - len(self._tiles))]
        for tile, choice in zip(self._tiles, choices, strict=False):
            tile.show_choice(choice)
        for number, tile in enumerate(self._tiles):
            tile.setVisible(number < self._count)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        def width_in(columns: int) -> float:
            height = self.height() / ceil(self._count / columns)
            return min(self.width() / columns, height * _SHAPE, _WIDEST * look.em)

        if not self._count:
            return
        best = max(range(self._count, 0, -1), key=width_in)
        rows, width = ceil(self._count / best), width_in(best)
        columns, height = ceil(self._count / rows), width / _SHAPE
        block = paint.around(QRectF(self.rect()).center(), columns * width, rows * height)
        for number, tile in enumerate(self._tiles[: self._count]):
            corner = QPointF(number % columns * width, number // columns * height)
            tile.move((block.topLeft() + corner).toPoint())
            tile.resize(int(width), int(height))


class _TileTray(Column):
    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint_tray(painter, QRectF(self.rect()))


class Picker(Column):
    def __init__(self, send: Callable[[str], object]) -> None:
        self.heading, self._tiles = FitLabel(role="title", lines=1, least=0.45), _Tiles(send)
        self.prompt, self._keys = FitLabel(role="lead", lines=3), FitLabel(ink="soft")
        self._buttons = Answers(send, large=False)
        tray = _TileTray(by_share(self.heading, 13), by_share(self._tiles, 87), gap=0.2, pad=1.4)
        super().__init__(
            by_share(tray, 80),
            by_share(self.prompt, 13),
            self._buttons,
            by_share(self._keys, 8),
            gap=0.25,
        )

    def show_pick(self, pick: PickView) -> None:
        self.heading.say(pick.heading)
        self._tiles.show_choices(pick.choices)
        self.prompt.say(*pick.prompt)
        self._buttons.show_choices(pick.buttons, [button.action for button in pick.buttons])
        self._keys.say(pick.keys)
