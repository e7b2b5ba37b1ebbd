"""Beside the podium: the hand that ended the game, large, over the hands that it beat."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicegames.games.doubles.board_view import Finale, LastHand
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import dice_width, paint_dice
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.paint import LEFT, font_of


class FinalePicture(Picture):
    _finale: Finale | None = None

    def show_finale(self, finale: Finale) -> None:
        self._finale = finale
        self.setText(finale.spoken)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self._finale is None:
            return
        winner, others, _ = self._finale
        top = min(rect.width() * 1.15, rect.height() * 0.45)
        row = min(3.2 * look.em, (rect.height() - top - look.em) / max(1, len(others)))
        rect = paint.around(rect.center(), rect.width(), top + look.em / 2 + row * len(others))
        first, _, *rows = paint.split(rect, top, look.em / 2, *[row] * len(others), down=True)
        _draw_winner(painter, first, winner)
        for hand, strip in zip(others, rows, strict=True):
            _draw_beaten(painter, strip, hand)


def _draw_winner(painter: QPainter, rect: QRectF, winner: LastHand) -> None:
    inks = look.paper
    paint.box(painter, rect, look.em, theme.faded(theme.ACCENT, 0.2))
    paint.frame(painter, rect, look.em, theme.ACCENT_EDGE, 2)
    room = paint.inset(rect, look.em * 0.6)
    mark, name, dice, words = paint.split(room, 2, 1.4, 3.6 if winner.hand else 0, 2, down=True)
    paint_mark(painter, paint.around(mark.center(), mark.height()), winner.mark)
    ink = inks.players[winner.mark.colour]
    paint.text(painter, name, winner.name, font_of(1.15, bold=True), ink)
    if winner.hand:
        side = min(dice.height() * 0.85, dice.width() / dice_width(3, 1))
        paint_dice(painter, paint.around(dice.center(), dice.width(), side), winner.hand)
    paint.text(painter, words, winner.words, font_of(1.15, bold=True), inks.text, least=0.55)


def _draw_beaten(painter: QPainter, rect: QRectF, hand: LastHand) -> None:
    inks = look.paper
    painter.fillRect(QRectF(rect.left(), round(rect.bottom()) - 1, rect.width(), 1), inks.line)
    room = paint.inset(rect, 0, rect.height() / 14)
    top, words = paint.split(room, 1.3, 1, down=True)
    name, dice = paint.split(top, 3, 2)
    paint.text(painter, name, hand.name, font_of(bold=True), inks.players[hand.mark.colour], LEFT)
    paint.text(painter, words, hand.words, font_of(0.82), inks.soft, LEFT)
    paint_dice(painter, dice, hand.hand, 1)
