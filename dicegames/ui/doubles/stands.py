"""What stands beside the dice in the tray, and the strip of rounds under it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from dicegames.core.dice import Dice
from dicegames.i18n.text import tr, trn
from dicegames.records.record import Record
from dicegames.ui import theme
from dicegames.ui.doubles.scene import Scene, hand_name, tidied
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.emblem import Mark, paint_mark
from dicegames.ui.widgets.felt import paint_chip
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.paint import font_of

_HEAP = (
    (-0.14, -0.08),
    (0.14, -0.08),
    (0, -0.2),
    (-0.32, -0.06),
    (0.32, -0.06),
    (-0.2, -0.2),
    (0.2, -0.2),
)
"""Where chips stand out of the pot, from its mouth."""


class Stand(Picture):
    """A small title, then a hand, a mark, a pot or a figure, then words."""

    _shown: tuple[str, Dice | Mark | int | str, str] = "", (), ""

    def put(self, title: str = "", thing: Dice | Mark | int | str = (), words: str = "") -> None:
        """An int is a pot of that many chips."""
        if self._shown != (title, thing, words):
            self._shown = title, thing, words
            self.setText(f"{title}: {words}" if title else "")
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        title, thing, words = self._shown
        if not title:
            return
        rect = paint.around(
            rect.center(), rect.width() - look.em / 2, min(rect.height(), 9.5 * look.em)
        )
        top, middle, bottom = paint.split(rect, 1.3, 4.4, 2.3, down=True)
        paint.text(painter, top, title, font_of(0.87), look.room.soft)
        paint.text(painter, bottom, words, font_of(bold=True), look.room.text, wrap=True, least=0.5)
        if isinstance(thing, Mark):
            paint_mark(painter, paint.inset(middle, middle.height() / 10), thing)
        elif isinstance(thing, str):
            paint.text(painter, middle, thing, font_of(2.6, bold=True), look.room.text)
        elif isinstance(thing, int):
            self._draw_pot(painter, middle, thing)
        else:
            paint_dice(
                painter, paint.inset(middle, middle.width() / 12, middle.height() / 5), thing
            )

    def _draw_pot(self, painter: QPainter, rect: QRectF, chips: int) -> None:
        size = min(rect.height(), rect.width() / 1.3)
        mouth = rect.center() - QPointF(0, size * 0.14)
        for x, y in reversed(_HEAP[:chips]):
            paint_chip(painter, mouth + QPointF(x, y) * size, size * 0.17)
        brass = QLinearGradient(mouth - QPointF(size / 2, 0), mouth + QPointF(size / 2, 0))
        brass.setStops(
            [(at, QColor(ink)) for at, ink in ((0, "#b9832b"), (0.3, "#ffd77d"), (1, "#8a5a14"))]
        )
        for way in (-1, 1):
            handle = paint.around(mouth + QPointF(way * 0.52, 0.2) * size, size * 0.26)
            paint.frame(painter, handle, size, "#b9832b", size / 18)
        paint.fill(painter, brass)
        painter.drawChord(
            paint.around(mouth + QPointF(0, 0.2 * size), size * 1.04, size * 0.84),
            150 * 16,
            240 * 16,
        )
        paint.box(painter, paint.around(mouth, size * 1.06, size * 0.13), size, brass)


def show_stands(left: Stand, right: Stand, scene: Scene, record: Record) -> None:
    game, best = scene.now, scene.round.best
    if game.for_lead:
        left.put()
    elif game.for_points:
        left.put(tr("Points to go"), str(game.scores[game.seat]), scene.names[game.seat])
    elif best:
        hand = scene.hands[best[0]]
        title = tr("Winning hand") if scene.round_over else tr("Hand to beat")
        left.put(title, tidied(hand), hand_name(hand))
    else:
        left.put(*(() if scene.round_over else (tr("Hand to beat"), (0, 0, 0), tr("None yet"))))
    if scene.taker is not None:
        right.put(tr("Winner"), Mark.of(record, scene.taker), scene.names[scene.taker])
    elif scene.pot:
        chips = 2 * scene.pot // game.options.ante
        right.put(tr("Pot"), chips, trn("{n} chip", "{n} chips", scene.pot))
    elif game.for_lead:
        right.put()
    else:
        right.put(tr("Next to roll"), Mark.of(record, game.seat), scene.names[game.seat])


class RoundStrip(Picture):
    """Who took each round, and the rounds that are sure to come."""

    _marks: Sequence[Mark] = ()
    _slots = 0

    def show_scene(self, scene: Scene, record: Record) -> None:
        game, takers = scene.now, scene.takers
        chips = game.options.mode == "chips"
        to_come = (
            game.options.rounds - len(takers) if chips else game.options.wins - max(game.scores)
        )
        self._marks, self._slots = [Mark.of(record, s) for s in takers], len(takers) + to_come
        names = ", ".join(scene.names[seat] for seat in takers)
        self.setText(tr("Rounds went to: {names}", names=names) if takers else "")
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        side = min(rect.height() * 0.85, 1.7 * look.em)
        fit = max(1, int(rect.width() / (side * 1.3)))
        first = max(0, min(len(self._marks) + 1, self._slots) - fit)
        slots = range(first, min(self._slots, first + fit))
        row = paint.around(rect.center(), len(slots) * side * 1.3, side)
        for slot, cell in zip(slots, paint.split(row, *[1] * len(slots)), strict=True):
            spot = paint.around(cell.center(), side)
            if slot < len(self._marks):
                paint_mark(painter, spot, self._marks[slot])
            else:
                paint.frame(
                    painter, paint.inset(spot, side / 8), side, theme.faded("#ffffff", 0.3), 1.5
                )
