"""The cards of a story: one for its course, and one for each moment that mattered."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from dicegames.games.five_dice.coach.hints import hint
from dicegames.games.five_dice.coach.played import open_boxes_text
from dicegames.i18n.text import tr
from dicegames.learning.review.moments import KeyMoment
from dicegames.learning.review.story import Course, Story
from dicegames.learning.review.walkthrough import Walkthrough
from dicegames.ui.boards.five_dice.adviser import Adviser
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.figures import FigureTable
from dicegames.ui.widgets.labels import FitLabel, Picture, restyle
from dicegames.ui.widgets.layout import Card, Row, by_share
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.workers import Workers

NARROW = 52
"""In a window of fewer ems, parts that stand side by side go under each other."""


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
        heading = QRectF(0, 0, rect.width(), 1.2 * em)
        paint.text(painter, heading, title, font_of(0.87), inks.soft, LEFT)
        plot = rect.adjusted(3 * em, 1.9 * em, -0.9 * em, -0.7 * em)

        def point(turn: int, figure: float) -> QPointF:
            across, up = turn / max(1, len(figures) - 1), (figure - low) / (high - low)
            return plot.bottomLeft() + QPointF(plot.width() * across, -plot.height() * up)

        lowest, (middle, _), highest = lines
        is_crowded = min(middle - low, high - middle) / (high - low) * plot.height() < 0.9 * em
        for figure, name in (lowest, highest) if is_crowded else lines:
            start = point(0, figure)
            paint.line(painter, start, QPointF(plot.right(), start.y()), inks.line)
            label = QRectF(0, start.y() - em, 2.6 * em, 2 * em)
            paint.text(painter, label, name, small, inks.soft, RIGHT)
        points = [point(turn, figure) for turn, figure in enumerate(figures)]
        paint.polyline(painter, points, inks.players[self._colour], em / 5)
        for number, turn in enumerate(self._turns, 1):
            _paint_number(painter, points[turn + 1], 1.4 * em, number)


class CourseCard(Card):
    """How the game went: its result in a sentence, any margin, and the line through its turns."""

    def __init__(self, story: Story, colour: int) -> None:
        headline = FitLabel(story.headline, "heading", align=LEFT, lines=1)
        super().__init__(headline, gap=0.2, pad=0.8)
        if story.margin:
            self.add(by_share(margin := FigureTable(-1), 48))
            margin.show_figures(story.margin)
        self.add(by_share(_CourseChart(story.course, story.moments, colour), 52))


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
            by_share(TrayPicture(key.moment.game.dice, key.moment.held, 0), 38),
            by_share(FitLabel(key.played, ink="soft", align=LEFT, least=0.7), 20),
            by_share(self._move, 11),
            by_share(self._why, 31),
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
