"""A player's card. The mover's is lit and framed."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.rules.core import Dice
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.emblem import Mark, paint_mark
from dicegames.ui.widgets.labels import Picture, as_tooltip
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of

_ROOMY = 14
"""In a card of fewer ems across, the name has a line to itself."""


class Sitter(NamedTuple):
    name: str
    mark: Mark
    score: str
    note: str = ""
    lit: bool = False
    hand: Dice = ()
    unit: str = ""
    """What the score counts, where that is not plain."""
    spoken: str = ""


class Seat(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.sitter = Sitter("", Mark(0, 0), "")

    def show_sitter(self, sitter: Sitter) -> None:
        if sitter != self.sitter:
            self.sitter = sitter
            self.setText(sitter.spoken)
            self.setToolTip(as_tooltip(sitter.name))
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        name, mark, score, note, lit, hand, unit, _ = self.sitter
        inks, radius = look.room, min(look.em, rect.height() / 4)
        paint.box(painter, rect, radius, inks.raised if lit else theme.faded("#ffffff", 0.055))
        if lit:
            paint.frame(painter, rect, radius, inks.players[mark.colour], max(2, look.em / 7))
        room = paint.inset(rect, min(look.em * 0.8, rect.width() / 18), rect.height() / 10)
        roomy = rect.width() >= _ROOMY * look.em
        side = min(room.height() * (0.8 if roomy else 0.46), 3.2 * look.em)
        top, bottom = paint.split(room, 1, 1, down=True)
        level = (room if roomy else top).center().y()
        paint_mark(painter, paint.around(QPointF(room.left() + side / 2, level), side), mark)
        top.setLeft(room.left() + side * 1.25)
        figure = room if roomy else bottom
        size = min(2.1, figure.height() / look.em * (0.62 if roomy else 0.95))
        if roomy and unit:
            figure, under = paint.split(room, 2.2, 1, down=True)
            paint.text(painter, under, unit, font_of(0.8), inks.soft, RIGHT)
        big = font_of(size, bold=True)
        paint.text(painter, figure, score, big, inks.text, RIGHT)
        taken = max(paint.text_width(big, "000" if roomy else score), paint.text_width(big, score))
        taken = max(taken, roomy * paint.text_width(font_of(0.8), unit))
        bottom.setRight(room.right() - taken - look.em / 4)
        if roomy:
            bottom.setLeft(top.left())
            top.setRight(bottom.right())
            top = top if note or hand else top.united(bottom)
        font = font_of(1.15 if roomy else 0.95, bold=True)
        paint.text(painter, top, name, font, inks.players[mark.colour], LEFT, least=1)
        if hand:
            dice = QRectF(bottom)
            dice.setWidth(
                min(bottom.width() * (0.6 if note else 1), bottom.height() * 1.05 * len(hand))
            )
            paint_dice(painter, paint.inset(dice, 0, 1), hand, 0)
            bottom.setLeft(dice.right() + look.em / 4)
        paint.text(painter, bottom, note, font_of(0.87), inks.soft, LEFT)
