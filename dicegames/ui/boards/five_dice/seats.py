"""The players' cards, and the bar of chances under them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dicegames.core.view import SeatView
from dicegames.games.five_dice.view import FiveDiceView
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.layout import Column, Row, by_share
from dicegames.ui.widgets.seat import Seat

ACROSS = 3
_ONE_ROW, _TWO_ROWS = 0.1, 0.165
"""These are shares of the board's height."""
_LINE = 1.25
"""A line of text is so many times as high as its font, with the tails of its letters."""


class SeatButtons(Column):
    """The seats stand in one row of up to three, or else in two rows."""

    def __init__(self, count: int, chosen: Callable[[int], object]) -> None:
        super().__init__(gap=0.4)
        self._chosen = chosen
        self._lay_out(count)

    def _lay_out(self, count: int) -> None:
        self.cards = [Seat(partial(self._chosen, seat)) for seat in range(count)]
        across = count if count <= ACROSS else (count + 1) // 2
        lines = filter(None, (self.cards[:across], self.cards[across:]))
        rows = (Row(*(by_share(card, 1) for card in line), gap=0.5) for line in lines)
        self.refill(*((row, 1) for row in rows))

    def fit(self, count: int, board_height: int) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if count <= ACROSS:
            self.setFixedHeight(round(board_height * _ONE_ROW))
        else:
            self.setFixedHeight(round(board_height * _TWO_ROWS) + self.box.spacing())

    def show_seats(self, seats: Sequence[SeatView], players: int) -> None:
        """A card beyond those of the game's `players` is a rival's, and opens nothing."""
        if len(seats) != len(self.cards):
            self._lay_out(len(seats))
        for number, (card, seat) in enumerate(zip(self.cards, seats, strict=True)):
            card.setEnabled(number < players)
            card.show_seat(seat)


class ChanceBar(Picture):
    _shares: tuple[tuple[float, int], ...] = ()

    def show_chances(self, board: FiveDiceView, seats: Sequence[SeatView]) -> None:
        shares = tuple((p, seat.mark.colour) for p, seat in zip(board.chances, seats, strict=False))
        if shares != self._shares:
            self._shares = shares
            self.setText(board.about_chances)
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if any(share for share, _ in self._shares):
            bar, caption = paint.split(rect, 1, 2.2, down=True)
            parts = paint.split(
                paint.inset(bar, 0, bar.height() / 6), *(s for s, _ in self._shares)
            )
            for part, (_, colour) in zip(parts, self._shares, strict=True):
                if part.width() > 2:
                    paint.box(painter, paint.inset(part, 1, 0), look.em, look.room.players[colour])
            font = paint.font_of(min(0.8, caption.height() / look.em / _LINE))
            paint.text(painter, caption, self.text(), font, look.room.soft)
