"""The cards of a story: one for the result, and one for each moment that mattered."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent

from dicegames.games.five_dice.words.hints import hint
from dicegames.games.five_dice.words.played import open_boxes_text
from dicegames.i18n.text import tr
from dicegames.learning.review.moments import KeyMoment
from dicegames.learning.review.story import Course, Figure, Story
from dicegames.learning.review.walkthrough import Walkthrough
from dicegames.ui import theme
from dicegames.ui.five_dice.adviser import Adviser
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.labels import FitLabel, Picture, restyle
from dicegames.ui.widgets.layout import Card, Column, Row, by_share
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.workers import Workers

NARROW = 52
"""In ems. In a window that is narrower, what stands side by side goes under each other."""


def _paint_number(painter: QPainter, centre: QPointF, side: float, number: int) -> None:
    paint.disc(painter, centre, side / 2, look.paper.text)
    font = font_of(side / look.em * 0.56, bold=True)
    paint.text(painter, paint.around(centre, side), str(number), font, look.paper.ground)


class _Number(Picture):
    def __init__(self, number: int) -> None:
        super().__init__(1.7, 1.7)
        self._number = number
        self.setText(str(number))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        _paint_number(painter, rect.center(), min(rect.width(), rect.height()), self._number)


class _Tile(Column):
    def __init__(self, figure: Figure, *, is_sum: bool) -> None:
        number = FitLabel(figure.number, "giant", figure.ink, lines=1)
        label = FitLabel(figure.label, "small", "" if is_sum else "soft", least=0.7)
        super().__init__(by_share(number, 1), by_share(label, 1), gap=0, pad=0.3)
        self._is_sum = is_sum

    def paintEvent(self, event: QPaintEvent) -> None:
        tint = theme.faded(theme.ACCENT, 0.3) if self._is_sum else theme.faded(look.paper.line, 0.5)
        with paint.Painter(self) as painter:
            paint.box(painter, QRectF(self.rect()), 0.7 * look.em, tint)


class _CourseChart(Picture):
    """Each moment's number stands at the end of its turn."""

    def __init__(self, course: Course, moments: Sequence[KeyMoment], colour: int) -> None:
        super().__init__()
        self._course, self._colour = course, colour
        self._turns = [each.moment.game.turn for each in moments]
        self.setText(course.title)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        (title, figures, lines, (low, high)), inks = self._course, look.paper
        em, small = look.em, font_of(0.8)
        heading = QRectF(0, 0, rect.width(), 1.5 * em)
        paint.text(painter, heading, title, font_of(0.92), inks.soft, LEFT)
        plot = rect.adjusted(3 * em, 2.4 * em, -0.9 * em, -0.9 * em)

        def point(turn: int, figure: float) -> QPointF:
            across, up = turn / max(1, len(figures) - 1), (figure - low) / (high - low)
            return plot.bottomLeft() + QPointF(plot.width() * across, -plot.height() * up)

        for figure, name in lines:
            start = point(0, figure)
            paint.line(painter, start, QPointF(plot.right(), start.y()), inks.line)
            label = QRectF(0, start.y() - em, 2.6 * em, 2 * em)
            paint.text(painter, label, name, small, inks.soft, RIGHT)
        points = [point(turn, figure) for turn, figure in enumerate(figures)]
        paint.polyline(painter, points, inks.players[self._colour], em / 5)
        for number, turn in enumerate(self._turns, 1):
            _paint_number(painter, points[turn + 1], 1.4 * em, number)


class ResultCard(Card):
    def __init__(self, story: Story, colour: int) -> None:
        *parts, total = story.figures
        tiles = [*(_Tile(figure, is_sum=False) for figure in parts), _Tile(total, is_sum=True)]
        words = Column(
            by_share(FitLabel(story.headline, "title", align=LEFT, lines=1), 22),
            by_share(FitLabel(story.summary, ink="soft", align=LEFT, least=0.7), 27),
            by_share(Row(*(by_share(tile, 1) for tile in tiles)), 52),
            gap=0.3,
        )
        chart = _CourseChart(story.course, story.moments, colour)
        both = Row(by_share(words, 30 + 7 * len(tiles)), by_share(chart, 40), gap=1.5, needs=NARROW)
        super().__init__((both, 1), pad=0.9)


class MomentCard(Card):
    try_again = Signal()
    show_figures = Signal()
    told = Signal()

    def __init__(self, number: int, key: KeyMoment, walk: Walkthrough, workers: Workers) -> None:
        super().__init__(gap=0.3, pad=0.9)
        self.moment, self._walk = key.moment, walk
        self._adviser = Adviser(self, workers, chances=len(walk.record.players) > 1)
        self._adviser.changed.connect(self.refresh)
        grade = FitLabel(key.grade, "strong", "bad" if key.cost else "hint", RIGHT, lines=1)
        when = FitLabel(key.when, "strong", align=LEFT, lines=1)
        self._move = FitLabel(role="heading", align=LEFT, lines=1)
        self._why = FitLabel(align=LEFT | Qt.AlignmentFlag.AlignTop, lines=4, least=0.7)
        self.again = Button(tr("Try it again"), self.try_again.emit)
        self.tell = Button(tr("Tell me"), self._tell, "link")
        self.figures = Button(tr("Show the figures"), self.show_figures.emit, "link")
        for button in (self.again, self.tell, self.figures):
            button.setAccessibleDescription(key.when)
        self.add(
            Row(_Number(number), (when, 5), (grade, 4), gap=0.4),
            by_share(TrayPicture(key.moment.game.dice, key.moment.held, 0), 42),
            by_share(FitLabel(key.played, ink="soft", align=LEFT, least=0.7), 15),
            by_share(self._move, 11),
            by_share(self._why, 32),
            Row(self.again, self.tell, self.figures, None, gap=0.1),
        )

    @property
    def is_hidden(self) -> bool:
        return self._walk.is_hidden(self.moment)

    def lead(self, is_next: bool) -> None:
        """The accent is on the first moment that is still to be tried."""
        restyle(self.again, "kind", "main" if is_next else "")

    def _tell(self) -> None:
        self._walk.tell(self.moment)
        self.figures.show()
        self.figures.setFocus()
        self.told.emit()
        announce(self, f"{self._move.text()} {self._why.text()}")

    def refresh(self) -> None:
        game, adviser, decision = self.moment.game, self._adviser, self.moment.decision
        assert decision
        adviser.ask(game)
        self.again.setVisible(self.is_hidden)
        self.tell.setVisible(self.is_hidden)
        self.figures.setVisible(not self.is_hidden)
        if self.is_hidden:
            self._move.say(tr("Can you find something better?"))
            self._why.say(open_boxes_text(game), "soft")
        elif adviser.advice:
            words = hint(game, adviser.advice, decision.played)
            self._move.say(words.move if self.moment.slipped else tr("That was the best move."))
            self._why.say(words.why, "")
        else:
            self._move.say("")
            waiting = tr("The coach has stopped working.") if adviser.failed else tr("Thinking…")
            self._why.say(waiting, "soft")
