"""The players' cards, and the bar of chances under them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicegames.i18n.text import percent, tr
from dicegames.table.five_dice import FiveDiceView
from dicegames.ui import tally
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.emblem import Mark
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.layout import Column, Row, by_share
from dicegames.ui.widgets.seat import Seat, Sitter

ACROSS = 3


class Seats(Column):
    """One row of up to three, or two rows."""

    def __init__(self, count: int, chosen: Callable[[int], object]) -> None:
        self.cards = [Seat(partial(chosen, seat)) for seat in range(count)]
        across = count if count <= ACROSS else (count + 1) // 2
        lines = filter(None, (self.cards[:across], self.cards[across:]))
        rows = (Row(*(by_share(card, 1) for card in line), gap=0.5) for line in lines)
        super().__init__(*((row, 1) for row in rows), gap=0.4)

    def show_view(self, view: FiveDiceView) -> None:
        game, record = view.state, view.record
        for seat, (card, name) in enumerate(zip(self.cards, record.names, strict=True)):
            note = tr("{p} to win", p=percent(view.chances[seat])) if view.chances else ""
            note = " · ".join(
                filter(None, (tally.status(view, seat), note * (seat in game.playing)))
            )
            tonight = tally.on_seat(view, seat)
            spoken = ", ".join(filter(None, (f"{name}: {game.scores[seat]}", note, tonight)))
            mark, score = Mark.of(record, seat), str(game.scores[seat])
            sitter = Sitter(name, mark, score, note, seat == game.seat, spoken=spoken)
            card.show_sitter(sitter._replace(wins=tally.wins(view, seat), tally=tonight))


class ChanceBar(Picture):
    _shares: tuple[tuple[float, int], ...] = ()

    def show_view(self, view: FiveDiceView) -> None:
        shares = tuple((p, view.record.colour(seat)) for seat, p in enumerate(view.chances))
        if shares != self._shares:
            self._shares = shares
            exact = tr("Exact chance to win, if everyone plays well")
            about = tr("Estimated chance to win, if everyone plays well")
            self.setText("" if not shares else about if view.estimated else exact)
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
            paint.text(painter, caption, self.text(), paint.font_of(0.8), look.room.soft)
