"""A person's verdict: the medal and its words, a square for each turn, and the sum of the score."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from dicegames.core.view import Term, TurnSquare, VerdictView
from dicegames.core.words import joined
from dicegames.i18n.text import tr
from dicegames.learning.verdict import Medal, Square
from dicegames.learning.verdict_words import medal_name
from dicegames.ui import theme
from dicegames.ui.keys import ENTER, Key
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.labels import Gap, Picture, as_tooltip
from dicegames.ui.widgets.layout import Card, Row, by_share
from dicegames.ui.widgets.medal import paint_medal
from dicegames.ui.widgets.paint import LEFT, font_of

_LEAST_HEIGHT = 13
"""A card of so many snug ems has room for a headline of two lines."""
_HEADLINE = 1.2
"""This size is in ems."""
_NOTE_SHARE = 0.87
"""The note is at most this share of the headline's size, and of its own room's height."""
_INKS = {
    Square.BLUE: ("#2458b8", "#ffffff"),
    Square.YELLOW: ("#f5b737", theme.ON_ACCENT),
    Square.RED: ("#b5301d", "#ffffff"),
}
"""Each square has its ground and the ink on it, the same in both themes as in a chat."""
_STEPS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Right: 1}


def paint_square(painter: QPainter, rect: QRectF, turn: TurnSquare) -> None:
    blank = look.paper.line, look.paper.soft
    ground, ink = _INKS.get(Square(turn.colour), blank)
    paint.box(painter, rect, rect.height() * 0.22, ground)
    font = font_of(min(rect.height() * 0.6, rect.width() * 0.44) / look.em, bold=True)
    paint.text(painter, paint.inset(rect, 1), turn.label, font, ink, least=0.5)


class MedalPicture(Picture):
    """Without a medal, an empty ring keeps its place."""

    _medal = ""

    def show_medal(self, medal: str) -> None:
        self._medal = medal
        self.setText(medal and medal_name(Medal(medal)))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        disc = paint.around(rect.center(), min(rect.width(), rect.height()))
        if self._medal:
            paint_medal(painter, disc, Medal(self._medal))
        else:
            paint.frame(painter, disc, disc.width(), look.paper.line, 2, dashed=True)


class Squares(Picture):
    """A click opens a turn. So do Enter and Space, for the one that the arrows have reached."""

    picked = Signal(int)
    """The signal carries the turn, from 0."""

    def __init__(self) -> None:
        super().__init__()
        self._turns: Sequence[TurnSquare] = ()
        self._current = 0
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleDescription(tr("The arrow keys pick a turn, and Enter opens it."))

    def show_turns(self, turns: Sequence[TurnSquare]) -> None:
        self._turns = turns
        self.setText(" ".join(t.spoken for t in turns if t.spoken and t.colour != Square.BLUE))
        self.update()

    def square(self, turn: int) -> QRectF:
        rect, count = QRectF(self.rect()), len(self._turns)
        side = min(rect.height() * 0.7, rect.width() / count * 0.88)
        step = min((rect.width() - side) / max(1, count - 1), side * 1.6)
        across = rect.center().x() + (turn - (count - 1) / 2) * step
        return paint.around(QPointF(across, rect.center().y() - side * 0.21), side)

    def _turn_at(self, event: QMouseEvent) -> int | None:
        known = (number for number, turn in enumerate(self._turns) if turn.spoken)
        return next((n for n in known if self.square(n).contains(event.position())), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        turn, shapes = self._turn_at(event), Qt.CursorShape
        self.setCursor(shapes.ArrowCursor if turn is None else shapes.PointingHandCursor)
        self.setToolTip("" if turn is None else as_tooltip(self._turns[turn].spoken))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (turn := self._turn_at(event)) is not None:
            self.picked.emit(turn)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a click that ended the game must not open the review."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, turns = event.key(), self._turns
        if turns and key in _STEPS:
            self._current = (self._current + _STEPS[key]) % len(turns)
            announce(self, turns[self._current].spoken)
            self.update()
        elif turns and key in (*ENTER, Key.Key_Space):
            if turns[self._current].spoken:
                self.picked.emit(self._current)
        else:
            event.ignore()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        for number, turn in enumerate(self._turns):
            square = self.square(number)
            if self.hasFocus() and number == self._current:
                ring = square.height() / 14
                paint.frame(painter, square, square.height() * 0.28, look.paper.focus, ring)
                paint_square(painter, paint.inset(square, 2 * ring), turn)
            else:
                paint_square(painter, square, turn)
            under = QRectF(square.bottomLeft(), square.size())
            under.setHeight(square.height() * 0.46)
            font = font_of(min(0.8, under.height() / look.em * 0.8))
            paint.text(painter, under, str(number + 1), font, look.paper.soft)


class TermTiles(Picture):
    """A tile for each term, with the signs between them."""

    _terms: Sequence[Term] = ()

    def show_terms(self, terms: Sequence[Term]) -> None:
        self._terms = terms
        self.setText(" ".join(f"{t.sign} {t.number} {t.label}".strip() for t in terms))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        terms, inks = self._terms or [Term("", "", "")] * 4, look.paper
        parts = paint.split(rect, 0, 5, *[1, 5] * (len(terms) - 1))
        signs, tiles = parts[::2], parts[1::2]
        unit = min(rect.height(), tiles[0].width() * 0.8) / look.em
        large, small = font_of(unit * 0.38, bold=True), font_of(min(0.87, unit * 0.24))
        for term, sign, tile in zip(terms, signs, tiles, strict=True):
            is_total = term.sign == "="
            tint = theme.faded(theme.ACCENT, 0.3) if is_total else theme.faded(inks.line, 0.5)
            paint.box(painter, tile, 0.7 * look.em, tint)
            paint.text(painter, sign, term.sign, font_of(unit * 0.3, bold=True), inks.soft)
            number, label = paint.split(paint.inset(tile, 3, 2), 11, 9, down=True)
            paint.text(painter, number, term.number, large, inks.text)
            ink = inks.text if is_total else inks.soft
            paint.text(painter, label, term.label, small, ink, wrap=True)


class _Words(Picture):
    """The headline shrinks to fit, and the note under it always stays the smaller of the two."""

    _headline = _note = ""

    def show_words(self, headline: str, note: str) -> None:
        self._headline, self._note = headline, note
        self.setText(joined(headline, note, by="\n"))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, (above, below) = look.paper, paint.split(rect, 2, 1, down=True)
        font = font_of(_HEADLINE, bold=True)
        paint.text(painter, above, self._headline, font, inks.text, LEFT, wrap=True, least=0.55)
        # The painter is left with the font in which the headline fitted.
        note = font_of(
            min(look.em, _NOTE_SHARE * min(painter.font().pixelSize(), below.height())) / look.em
        )
        paint.text(painter, below, self._note, note, inks.soft, LEFT, least=0.55)


class VerdictCard(Card):
    """Each part has its share of the room, so nothing moves when the verdict arrives."""

    def __init__(self, pad: float = 0.8) -> None:
        self._margin = pad
        self._medal, self.squares, self._sum = MedalPicture(), Squares(), TermTiles()
        self._words = _Words()
        top = Row(by_share(self._medal, 11), by_share(Gap(0), 2), by_share(self._words, 87), gap=0)
        parts = by_share(top, 36), by_share(self.squares, 27), by_share(self._sum, 37)
        super().__init__(*parts)

    def rescale(self) -> None:
        """Larger text does not widen the gaps, which would leave less room for all else."""
        super().rescale()
        self.box.setSpacing(round(0.45 * look.usual_em))
        self.box.setContentsMargins(*[round(self._margin * look.usual_em)] * 4)
        self.setMinimumHeight(look.snug(_LEAST_HEIGHT))

    def show_verdict(self, verdict: VerdictView) -> None:
        self._medal.show_medal(verdict.medal)
        self._words.show_words(verdict.headline, verdict.note)
        self.squares.show_turns(verdict.turns)
        self._sum.show_terms(verdict.terms)
