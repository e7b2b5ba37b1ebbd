"""The points that a box can take, as large tiles in the tray."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegames.core.dice import FACES
from dicegames.core.events import Write
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.i18n.text import tr
from dicegames.table.pad.five_dice import Pick
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.felt import paint_tray
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Column, by_share

_SHAPE = 1.25
"""A tile's width over its height."""
_WIDEST = 11
_MOST = 1 + len(range(DICE, DICE * max(FACES) + 1)) + len(FACES)
"""A zero, every total of the dice, and five of each face."""


def points_text(choice: Write, rules: RuleSet) -> str:
    return f"{choice.points} +{rules.extra_five}" if choice.extra else str(choice.points)


class _Tile(Button):
    def __init__(self, parent: QWidget, then: Callable[[Write], object]) -> None:
        super().__init__("", lambda: then(self._choice))
        self.setParent(parent)
        self.setProperty("kind", "points")
        self.hide()

    def show_choice(self, choice: Write, pick: Pick, rules: RuleSet) -> None:
        self._choice, self._extra = choice, rules.extra_five * choice.extra
        self._marked, self._current = choice == pick.marked, choice == pick.was
        self.relabel(points_text(choice, rules))
        self.setAccessibleDescription(tr("written") if self._current else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        choice, rect = self._choice, paint.inset(QRectF(self.rect()), 1 + self.height() / 22)
        radius, face = rect.height() / 6, choice.box.face
        lit = self._marked or self.hasFocus()
        under = f"+{self._extra}" if self._extra else tr("written") if self._current else ""
        with paint.Painter(self) as painter:
            paint.box(painter, rect.translated(0, radius / 4), radius, theme.faded("#000000", 0.35))
            paint.box(painter, rect, radius, theme.IVORY)
            if lit or self.underMouse():
                paint.box(painter, rect, radius, theme.faded(theme.ACCENT, 1 if lit else 0.35))
            if lit or self._current:
                ring, width = paint.inset(rect, radius / 4), max(1.5, radius / 7)
                paint.frame(painter, ring, radius * 0.8, theme.PIP, width, dashed=not lit)
            room = paint.inset(rect, radius * 0.6, radius * 0.45)
            number, foot = paint.split(room, 2.3, bool(under or face), down=True)
            size = min(number.height() * 0.78, rect.height() * 0.48) / look.em
            paint.text(
                painter, number, str(choice.points), paint.font_of(size, bold=True), theme.PIP
            )
            if under:
                font = paint.font_of(foot.height() * 0.8 / look.em, bold=True)
                paint.text(painter, foot, under, font, theme.PIP)
            elif face:
                count = choice.points // face
                paint_dice(painter, foot, (face,) * count + (0,) * (DICE - count))


class _Tiles(QWidget):
    """In as many columns as make them largest."""

    def __init__(self, then: Callable[[Write], object]) -> None:
        super().__init__()
        self._tiles = [_Tile(self, then) for _ in range(_MOST)]
        self._count = 0

    def show_pick(self, pick: Pick, rules: RuleSet) -> None:
        self._count = len(pick.choices)
        for tile, choice in zip(self._tiles, pick.choices, strict=False):
            tile.show_choice(choice, pick, rules)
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


class Picker(Column):
    def __init__(self, then: Callable[[Write], object]) -> None:
        self.heading, self._tiles = FitLabel(role="title", lines=1, least=0.45), _Tiles(then)
        super().__init__(by_share(self.heading, 13), by_share(self._tiles, 87), gap=0.2, pad=1.4)

    def show_pick(self, pick: Pick, rules: RuleSet) -> None:
        self._tiles.show_pick(pick, rules)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint_tray(painter, QRectF(self.rect()))
