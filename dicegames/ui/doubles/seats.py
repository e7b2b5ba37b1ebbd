"""The seats round the Doubles table."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from dicegames.rules.core import Dice
from dicegames.text import percent, tr, trn
from dicegames.ui.doubles.scene import Scene, hand_name, tidied
from dicegames.ui.kit import theme
from dicegames.ui.kit.die import paint_dice
from dicegames.ui.kit.labels import Picture, as_tooltip
from dicegames.ui.kit.lettering import LEFT, RIGHT, em, font_of, text_width
from dicegames.ui.kit.paint import Painter, redraw
from dicegames.ui.kit.rects import centred, columns, inset, rows, square
from dicegames.ui.table.effects import paint_chip
from dicegames.ui.table.seat import paint_seat


def paint_token(
    painter: Painter, widget: QWidget, centre: QPointF, radius: float, colour: int
) -> None:
    """A player's mark, the same on the card, on the ladder and in a rematch."""
    painter.disc(centre, radius + 1, theme.FELT_EDGE)
    painter.disc(centre, radius, theme.FELT.players[colour])
    font = font_of(widget, 1.3 * radius / em(widget), bold=True)
    painter.text(square(centre, 2 * radius), str(colour + 1), font, theme.PIP)


class Seat(Picture):
    def __init__(self, parent: QWidget, seat: int, name: str, colour: int) -> None:
        super().__init__(parent)
        self._seat, self._name, self.colour = seat, name, colour
        self.below_table = False
        self.setToolTip(as_tooltip(name))
        self._hand: Dice = ()
        self._single: int | None = None
        self._score = self._chance = ""
        self._lit = self._out = self._chips = False

    def show_scene(self, scene: Scene, chance: float | None, estimated: bool) -> None:
        game, seat = scene.now, self._seat
        score, mode = game.scores[seat], game.options.mode
        self._hand, self._single = tidied(scene.hands.get(seat, ())), scene.single_dice.get(seat)
        self._out, self._chips = game.is_out(seat), mode == "chips"
        self._lit = seat in (game.winners or (game.seat,))
        self._score = f"{score}/{game.options.wins}" if mode == "rounds" else str(score)
        odds = "" if chance is None else "≈" * estimated + percent(chance)
        self._chance = tr("out") if self._out else "" if game.finished else odds
        held = {
            "rounds": trn("{n} round", "{n} rounds", score),
            "chips": trn("{n} chip", "{n} chips", score),
            "points": trn("{n} point left", "{n} points left", score),
        }
        parts = [
            f"{self._name}: {held[mode]}",
            hand_name(self._hand) if self._hand else "",
            tr("rolled a {face}", face=self._single) if self._single else "",
            self._chance if self._out or not self._chance else tr("chance {p}", p=odds),
        ]
        self.setText(", ".join(filter(None, parts)))
        redraw(self, self._hand, self._lit)

    def draw(self, painter: Painter, rect: QRectF) -> None:
        inks, ink = theme.FELT, theme.FELT.players[self.colour]
        card = paint_seat(painter, self, rect, ink, self._lit, points_up=self.below_table)
        room = inset(card, min(card.height() / 7, card.width() / 18), card.height() / 11)
        top, bottom = rows(room, 1, 1)
        radius = min(top.height() * 0.33, top.width() / 16)
        token = QPointF(top.left() + radius, top.center().y())
        paint_token(painter, self, token, radius, self.colour)
        size = min(1.5, top.height() / em(self) / 1.2, top.width() / em(self) / 8)
        font = font_of(self, size, bold=True)
        painter.text(top, self._score, font, inks.text, RIGHT)
        top.adjust(2.5 * radius, 0, -text_width(font, self._score) - radius / 2, 0)
        if self._chips:
            paint_chip(painter, QPointF(top.right() - radius * 0.8, token.y()), radius * 0.8)
            top.adjust(0, 0, -2 * radius, 0)
        name_ink = inks.soft if self._out else ink
        painter.text(top, self._name, font_of(self, 1.05, bold=True), name_ink, LEFT)

        hand, _, single, chance = columns(inset(bottom, 0, bottom.height() / 12), 3.3, 0.3, 1, 2.4)
        painter.setOpacity(1 if self._hand else 0.13)
        paint_dice(painter, hand, self._hand or (0, 0, 0), left=True)
        painter.setOpacity(1)
        if self._single:
            die = paint_dice(painter, single, (self._single,), left=True)
            painter.frame(inset(die, -2), die.height() / 4, theme.ACCENT, 2)
        painter.text(chance, self._chance, font_of(self, 1.1), inks.text, RIGHT)


def arrange_seats(seats: Sequence[Seat], top: QRectF, bottom: QRectF, unit: float) -> None:
    """Clockwise from the bottom left."""
    above = (len(seats) + 1) // 2
    width = min(top.width() / above, 17 * unit)
    sides = (seats[1 : above + 1], top), ([seats[0], *reversed(seats[above + 1 :])], bottom)
    for side, strip in sides:
        spread = min(strip.width(), width * len(side) * 1.25)
        for seat, cell in zip(side, columns(centred(strip, spread), *[1] * len(side)), strict=True):
            seat.below_table = strip is bottom
            seat.setGeometry(centred(cell, width - unit * 0.4, 6.4 * unit).toRect())
