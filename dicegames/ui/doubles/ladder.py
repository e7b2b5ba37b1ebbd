"""The ladder of hands, with each player's mark on the rung that they have reached."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.core.dice import FACES, Dice
from dicegames.games.doubles.rules.hands import HandKind, Rank
from dicegames.games.doubles.rules.state import Round
from dicegames.i18n.text import tr
from dicegames.records.record import Record
from dicegames.ui import theme
from dicegames.ui.doubles.scene import Scene
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.emblem import Mark, marks_of, paint_mark
from dicegames.ui.widgets.labels import Picture


def _rungs() -> list[tuple[Rank, Dice, str]]:
    """Best first. A double's rung stands for every single die, shown blank."""
    triples = [
        (Rank(HandKind.TRIPLE, f), (f, f, f), tr("Triple {face}s", face=f)) for f in (5, 4, 3, 2)
    ]
    doubles = [
        (Rank(HandKind.DOUBLE, f), (f, f, 0), tr("Double {face}s", face=f)) for f in FACES[::-1]
    ]
    wins = [
        (Rank(HandKind.INSTANT_WIN), dice, tr("Instant win")) for dice in ((6, 6, 6), (4, 5, 6))
    ]
    losses = [(Rank(HandKind.INSTANT_LOSS), d, tr("Instant loss")) for d in ((1, 2, 3), (1, 1, 1))]
    return [*wins, *triples, *doubles, *losses]


class Ladder(Picture):
    def __init__(self) -> None:
        super().__init__()
        self._rungs, self._round = _rungs(), Round()
        self._marks: list[Mark] = []

    def show_scene(self, scene: Scene, record: Record, *, moving: bool) -> None:
        marks = marks_of(record)
        # Beside the podium, the last round's marks would read as the final standing.
        played = Round() if scene.now.finished else scene.round
        if (played, marks) != (self._round, self._marks):
            self._round, self._marks, ranks = played, marks, played.ranks
            order = [scene.names[s] for s in sorted(ranks, key=ranks.__getitem__, reverse=True)]
            self.setText(tr("Ladder of hands, best first: {names}", names=", ".join(order) or "-"))
            self.update()

    def _standing_on(self, rung: Rank, dice: Dice) -> list[int]:
        ranks, hands = self._round.ranks, dict(zip(*self._round, strict=False))
        seats = [seat for seat in ranks if ranks[seat][:2] == rung[:2]]
        same = [seat for seat in seats if rung.face or tuple(sorted(hands[seat])) == dice]
        return sorted(same, key=ranks.__getitem__)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, strips = look.paper, paint.split(rect, *[1] * len(self._rungs), down=True)
        size = min(0.95, rect.width() / look.em / 14)
        for (rung, dice, name), strip in zip(self._rungs, strips, strict=True):
            seats = self._standing_on(rung, dice)
            best = any(seat in self._round.best for seat in seats)
            painter.fillRect(QRectF(strip.left(), round(strip.top()), strip.width(), 1), inks.line)
            if best:
                paint.box(painter, strip, look.em / 2, theme.faded(theme.ACCENT, 0.2))
                paint.frame(painter, strip, look.em / 2, theme.ACCENT_EDGE, 1.5)
            _, picture, _, words, marks, _ = paint.split(strip, 0.2, 4.3, 0.4, 6.8, 2.5, 0.2)
            paint_dice(painter, paint.inset(picture, 0, strip.height() / 6), dice, 0)
            paint.text(painter, words, name, paint.font_of(size, bold=best), inks.text, paint.LEFT)
            side = min(strip.height() * 0.66, marks.width() * 0.75)
            pitch = min(1.1 * side, (marks.width() - side) / max(1, len(seats) - 1))
            for n, seat in enumerate(seats):
                centre = QPointF(marks.right() - side / 2 - n * pitch, marks.center().y())
                paint_mark(painter, paint.around(centre, side), self._marks[seat])
