"""The paper at the side: the ladder of hands, or for points what the chosen dice can make."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from dicegames.record import Record
from dicegames.rules.core import FACES, Dice
from dicegames.rules.doubles import Round, counted_down
from dicegames.rules.hands import Kind, Rank
from dicegames.strategy.doubles.odds import totals
from dicegames.text import percent, tr, trn
from dicegames.ui.doubles.seats import paint_token
from dicegames.ui.kit import theme
from dicegames.ui.kit.die import paint_dice
from dicegames.ui.kit.labels import Picture
from dicegames.ui.kit.lettering import LEFT, RIGHT, WRAP, em, font_of
from dicegames.ui.kit.paint import Painter, redraw
from dicegames.ui.kit.progress import paint_bar
from dicegames.ui.kit.rects import centred, columns, inset, rows


def rungs() -> list[tuple[Rank, Dice, str]]:
    """Best first. A double's rung stands for every single die, shown blank."""
    triples = [
        (Rank(Kind.TRIPLE, f), (f, f, f), tr("Triple {face}s", face=f)) for f in (5, 4, 3, 2)
    ]
    doubles = [(Rank(Kind.DOUBLE, f), (f, f, 0), tr("Double {face}s", face=f)) for f in FACES[::-1]]
    wins = [(Rank(Kind.INSTANT_WIN), dice, tr("Instant win")) for dice in ((6, 6, 6), (4, 5, 6))]
    losses = [(Rank(Kind.INSTANT_LOSS), d, tr("Instant loss")) for d in ((1, 2, 3), (1, 1, 1))]
    return [*wins, *triples, *doubles, *losses]


class _Side(Picture):
    is_paper = True

    def sheet(
        self, painter: Painter, rect: QRectF, title: str, note: str, count: int
    ) -> list[QRectF]:
        """Paints the paper with its heading and footnote, and gives the rows between."""
        inks, unit = theme.paper(), min(em(self), rect.height() / 36)
        painter.box(rect, unit, inks.ground)
        painter.frame(rect, unit, inks.line)
        head, body, foot = rows(inset(rect, unit * 0.7), 1.1, 14, 1.5)
        painter.text(inset(head, unit / 3, 0), title, font_of(self, bold=True), inks.text, LEFT)
        painter.text(inset(foot, unit / 3, 0), note, font_of(self, 0.8), inks.soft, LEFT | WRAP)
        return rows(body, *[1] * count, max(0, 12 - count))[:count]


class Ladder(_Side):
    def __init__(self, parent: QWidget, record: Record) -> None:
        super().__init__(parent)
        self._record, self._rungs, self._round = record, rungs(), Round()

    def show_round(self, played: Round) -> None:
        self._round, ranks = played, played.ranks
        order = [self._record.names[s] for s in sorted(ranks, key=ranks.__getitem__, reverse=True)]
        self.setText(tr("Ladder of hands, best first: {names}", names=", ".join(order) or "-"))
        redraw(self, played)

    def _standing_on(self, rung: Rank, dice: Dice) -> list[int]:
        ranks, hands = self._round.ranks, dict(zip(*self._round, strict=False))
        seats = [seat for seat in ranks if ranks[seat][:2] == rung[:2]]
        same = [seat for seat in seats if rung.face or tuple(sorted(hands[seat])) == dice]
        return sorted(same, key=ranks.__getitem__)

    def draw(self, painter: Painter, rect: QRectF) -> None:
        inks = theme.paper()
        note = tr("Each seat shows its exact chance to take the round.")
        strips = self.sheet(painter, rect, tr("Hands, best first"), note, len(self._rungs))
        for (rung, dice, name), strip in zip(self._rungs, strips, strict=True):
            seats = self._standing_on(rung, dice)
            best = any(seat in self._round.best for seat in seats)
            painter.line(strip.bottomLeft(), strip.bottomRight(), inks.line)
            if best:
                painter.box(strip, em(self) / 2, theme.faded(theme.ACCENT, 0.2))
                painter.frame(strip, em(self) / 2, theme.ACCENT_EDGE, 1.5)
            _, picture, _, words, marks, _ = columns(strip, 0.2, 4.1, 0.4, 6.6, 2.9, 0.2)
            paint_dice(painter, inset(picture, 0, strip.height() / 6), dice, left=True)
            painter.text(words, name, font_of(self, 0.92, bold=best), inks.text, LEFT)
            radius = min(strip.height() * 0.3, marks.width() / 3.4)
            pitch = min(2.2 * radius, (marks.width() - 2 * radius) / max(1, len(seats) - 1))
            for n, seat in enumerate(seats):
                centre = QPointF(marks.right() - radius - n * pitch, marks.center().y())
                paint_token(painter, self, centre, radius, self._record.colour(seat))


class Sums(_Side):
    _left, _dice, _note = 0, 3, ""

    def show_choice(self, left: int, dice: int, estimated: bool) -> None:
        self._left, self._dice = left, dice
        self._note = (
            tr("Each seat shows an estimate (≈) of its chance to win, if all play well.")
            if estimated
            else tr("Each seat shows its exact chance to win, if both play well.")
        )
        title = trn("{n} die, from {left}", "{n} dice, from {left}", dice, left=left)
        self.setText(title)
        self.setAccessibleDescription(self._note)
        redraw(self, estimated)

    def draw(self, painter: Painter, rect: QRectF) -> None:
        inks, chances = theme.paper(), totals(self._dice)
        head, *strips = self.sheet(painter, rect, self.text(), self._note, len(chances) + 1)
        small = font_of(self, 0.8)
        labels = columns(inset(head, em(self) / 3, 0), 1, 1.6, 1)
        for cell, label, align in zip(
            labels, (tr("Sum"), tr("Chance"), tr("Leaves")), (LEFT, LEFT, RIGHT), strict=True
        ):
            painter.text(cell, label, small, inks.soft, align)
        for (total, chance), strip in zip(chances.items(), strips, strict=True):
            after = counted_down(self._left, total)
            bust = after == self._left
            painter.line(strip.topLeft(), strip.topRight(), inks.line)
            if not after and not bust:
                painter.box(strip, em(self) / 2, theme.faded(theme.ACCENT, 0.25))
            number, bar, odds, outcome = columns(inset(strip, em(self) / 3, 0), 2, 3.4, 2.4, 3.4)
            painter.text(number, str(total), font_of(self, 0.95, bold=True), inks.text, LEFT)
            ink = inks.bad if bust else inks.focus
            bar = centred(bar, bar.width(), min(em(self) / 2, bar.height() / 2))
            paint_bar(painter, bar, chance * len(FACES), ink, inks.line)
            painter.text(odds, percent(chance), small, inks.soft, RIGHT)
            word = tr("bust") if bust else str(after) if after else tr("win")
            font = font_of(self, 0.95, bold=not after)
            painter.text(outcome, word, font, inks.bad if bust else inks.text, RIGHT)
