"""The end of a game: everyone in order, the verdict or the evening, and where to go next."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QLinearGradient, QPainter
from PySide6.QtWidgets import QLabel, QWidget

from dicegames.core.view import Choice, Result, Standing
from dicegames.core.words import spoken
from dicegames.i18n.text import tr
from dicegames.learning.verdict import Medal
from dicegames.learning.verdict_words import medal_name
from dicegames.lobby.after_result import CHANGE_PLAYERS
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button, SnugButton
from dicegames.ui.widgets.controls import Answers
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import FitLabel, Picture
from dicegames.ui.widgets.layout import Column, Panel, Row, by_share, stacked
from dicegames.ui.widgets.medal import paint_medal
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.widgets.tonight import TallyBars
from dicegames.ui.widgets.verdict import VerdictCard

_STEPS = 3
_METALS = ("#ffd36b", "#d3dae8", "#e0a877")
_HEIGHTS = (0.48, 0.37, 0.3)


class PodiumSteps(Picture):
    _standings: Sequence[Standing] = ()

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self._standings = standings
        self.setText(" ".join(map(_spoken, standings)) if len(standings) > 1 else "")
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if len(self._standings) == 1:
            side = min(rect.height() * 0.7, 9 * look.em)
            _draw_head(painter, rect.center(), side, self._standings[0])
        else:
            self._draw_podium(painter, rect)

    def _draw_podium(self, painter: QPainter, rect: QRectF) -> None:
        # Equals stand together: if there is no step for all of them, only winners get one.
        # Somebody who has left gets none.
        behind = [other.place for other in self._standings[_STEPS:]]
        first = self._standings[:_STEPS]
        best = [s for s in first if s.place == 1 or not (s.absence or s.place in behind)]
        rest = self._standings[len(best) :]
        columns = 1 if len(rest) <= _STEPS else 2
        lines = -(-len(rest) // columns)
        below = min(lines * 2 * look.em, rect.height() * 0.34)
        stage, others = paint.split(rect, rect.height() - below, below, down=True)
        width = min((stage.width() - look.em) / _STEPS, 11 * look.em)
        stage = paint.around(stage.center(), width * len(best), stage.height() - look.em / 2)
        floor = QRectF(stage.bottomLeft(), QSizeF(stage.width(), look.em / 2))
        paint.box(
            painter,
            paint.inset(floor, -look.em / 2, 0).translated(0, -look.em / 4),
            look.em,
            look.theme.wood[0],
        )
        order = [*best[1:2], *best[:1], *best[2:]]
        for standing, cell in zip(order, paint.split(stage, *[1] * len(order)), strict=True):
            self._draw_step(painter, paint.inset(cell, look.em / 6, 0), standing)
        line = (24 if any(standing.absence for standing in rest) else 17) * look.em
        others = paint.around(others.center(), min(rect.width(), line * columns), below)
        others.setTop(others.top() + below / 16)
        for n, standing in enumerate(rest):
            column = paint.split(others, *[1] * columns)[n // lines]
            strip = paint.split(column, *[1] * lines, down=True)[n % lines]
            self._draw_line(painter, paint.inset(strip, look.em / 2, 2), standing)

    def _draw_step(self, painter: QPainter, rect: QRectF, standing: Standing) -> None:
        level, inks = min(standing.place, _STEPS) - 1, look.room
        step = rect.adjusted(0, rect.height() * (1 - _HEIGHTS[level]), 0, 0)
        metal = QLinearGradient(step.topLeft(), step.bottomLeft())
        shade = theme.faded(_METALS[level], 1)
        metal.setStops([(0, shade), (1, shade.darker(125))])
        paint.box(painter, step, look.em / 2, metal)
        unit = min(look.em * 1.4, rect.height() / 12.5)
        score = QRectF(step.left(), step.top() + unit / 8, step.width(), 2.5 * unit)
        big = font_of(2.1 * unit / look.em, bold=True)
        paint.text(painter, paint.inset(score, unit / 3, 0), standing.score, big, theme.PIP)
        note = QRectF(score.bottomLeft(), step.bottomRight())
        note.setHeight(min(note.height(), 1.3 * unit))
        paint.text(
            painter,
            paint.inset(note, 4, 0),
            standing.note,
            font_of(0.8 * unit / look.em),
            theme.PIP,
        )
        name = QRectF(rect.left(), step.top() - 1.8 * unit, rect.width(), 1.7 * unit)
        ink = inks.players[standing.mark.colour]
        font = font_of(min(1.15, 1.35 * unit / look.em), bold=True)
        paint.text(painter, name, standing.name, font, ink, least=0.85)
        side = unit * (3.7 if level == 0 else 3.2)
        head = QPointF(rect.center().x(), name.top() - side * (0.5 if level else 0.6))
        _draw_head(painter, head, side, standing)

    def _draw_line(self, painter: QPainter, rect: QRectF, standing: Standing) -> None:
        side, inks = rect.height(), look.room
        size = min(1, 0.8 * side / look.em)
        bold = font_of(size, bold=True)
        place = QRectF(rect.left(), rect.top(), 1.6 * max(size * look.em, look.snug_em), side)
        paint.text(painter, place, tr("{place}.", place=standing.place), font_of(size), inks.soft)
        rect = rect.adjusted(place.width(), 0, 0, 0)
        painter.setOpacity(0.45 if standing.absence else 1)
        paint_mark(painter, QRectF(rect.left(), rect.top(), side, side), standing.mark)
        painter.setOpacity(1)
        name, score, medal = paint.split(rect.adjusted(side * 1.3, 0, 0, 0), 3, 1.2, 0.7)
        if standing.medal:
            paint_medal(painter, medal, Medal(standing.medal))
        bright = bold, inks.players[standing.mark.colour], inks.text
        font, name_ink, ink = (font_of(size), inks.soft, inks.soft) if standing.absence else bright
        paint.text(painter, name, standing.who, font, name_ink, LEFT, least=0.85)
        paint.text(painter, score, standing.score, font, ink, RIGHT)


def _draw_head(painter: QPainter, centre: QPointF, side: float, standing: Standing) -> None:
    """The winner's emblem glows, and a medal hangs beside it."""
    if standing.place == 1:
        for ring in (0.66, 0.58):
            paint.disc(painter, centre, side * ring, theme.faded(theme.ACCENT, 0.2))
    paint_mark(painter, paint.around(centre, side * 0.96), standing.mark)
    if standing.medal:
        medal = paint.around(centre + QPointF(0.68, 0.2) * side, side * 0.62)
        paint_medal(painter, medal, Medal(standing.medal))


def _spoken(standing: Standing) -> str:
    place = tr("Place {place}: {name}, {score}.", **standing._asdict() | {"name": standing.who})
    return spoken(place, standing.medal and medal_name(Medal(standing.medal)))


class ResultPanel(Column):
    """All of a result but its buttons. What arrives late has its room from the start."""

    def __init__(self) -> None:
        self.headline = FitLabel(role="giant", lines=1, least=0.4)
        self.cheer = FitLabel(role="heading", lines=1)
        self.steps, self.detail = PodiumSteps(), FitLabel(ink="soft")
        self.verdict = VerdictCard()
        self.evening, self.tally = FitLabel("", "strong", align=LEFT, lines=1), TallyBars(2)
        self._tallies = Panel(self.evening, by_share(self.tally, 1), gap=0.1, pad=0.6)
        super().__init__(
            by_share(self.headline, 11),
            by_share(self.cheer, 5, even_hidden=False),
            by_share(self.steps, 33),
            by_share(self.detail, 8),
            by_share(self.verdict, 48, even_hidden=False),
            by_share(self._tallies, 1, even_hidden=False),
            gap=0.2,
        )

    def rescale(self) -> None:
        """The tally always has room for its title and two rows."""
        super().rescale()
        self._tallies.setMinimumHeight(look.px(2.6) + look.snug(2.4))

    def show_result(self, result: Result) -> None:
        self.headline.say(*result.headline)
        self.cheer.say(*result.cheer)
        self.cheer.setVisible(bool(result.cheer.text))
        self.steps.show_standings(result.standings)
        self.detail.say(result.detail)
        self.verdict.setVisible(result.verdict is not None)
        if result.verdict:
            self.verdict.show_verdict(result.verdict)
        self.evening.say(result.evening)
        self.tally.show_lines(result.tallies)
        self._tallies.setVisible(bool(result.tallies) and not result.verdict)
        self.box.setStretchFactor(self._tallies, min(36, 8 + 5 * len(result.tallies)))
        self.box.setStretchFactor(self.steps, 33 if result.verdict else 46)

    def spoken(self) -> str:
        labels = (label for label in self.findChildren(QLabel) if label.isVisibleTo(self))
        return " ".join(label.text() for label in labels if label.text())


class Podium(Column):
    """A result above its buttons. The view's own choices come first, and then the page's."""

    def __init__(
        self,
        buttons: Sequence[Button],
        links: Sequence[Button],
        answered: Callable[[str], object],
        follow: Callable[[str], object],
    ) -> None:
        """`answered` takes the answer to a question, and `follow` one of a result's choices."""
        self.panel, self._follow = ResultPanel(), follow
        self.panel.headline.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._choices: Sequence[Choice] = ()
        self._next = [SnugButton("", partial(self._choose, 0), "main")]
        self._next.append(SnugButton("", partial(self._choose, 1)))
        self._change = SnugButton("", partial(follow, CHANGE_PLAYERS), "link", large=False)
        shares = [*((button, 3) for button in self._next), *((button, 2) for button in buttons)]
        row = Row(None, (Row(*shares, gap=0.6, widest=44), 1000), None, gap=0)
        foot = Row(None, self._change, *links, None, gap=0)
        self._about_next = FitLabel(role="small", ink="soft", lines=1)
        self._question, self._answers = FitLabel(), Answers(answered)
        self._ways_on = Column(row, self._about_next, foot, gap=0.15)
        self._asking = Column(by_share(self._question, 1), self._answers, gap=0.15)
        self._controls = stacked(self._ways_on, self._asking)
        super().__init__(by_share(self.panel, 1), self._controls, gap=0.7)

    def show_result(self, result: Result, answers: Sequence[Choice] = ()) -> None:
        """While there are `answers`, the result's detail is their question."""
        self.panel.show_result(result._replace(detail="") if answers else result)
        self._offer(result.choices)
        self._about_next.say(result.about_next)
        self._about_next.setVisible(bool(result.about_next))
        self._question.say(result.detail if answers else "")
        self._answers.show_choices(answers, [choice.action for choice in answers])
        self._controls.setCurrentWidget(self._asking if answers else self._ways_on)

    def _offer(self, choices: Sequence[Choice]) -> None:
        """A choice that starts a game gets a large button, and the other one a link."""
        change = next((choice for choice in choices if choice.action == CHANGE_PLAYERS), None)
        self._choices = [choice for choice in choices if choice != change]
        for button, choice in (*zip_longest(self._next, self._choices), (self._change, change)):
            button.relabel(choice.label if choice else "")
            button.setVisible(choice is not None)

    def _choose(self, place: int) -> None:
        self._follow(self._choices[place].action)

    def resting_places(self) -> list[QWidget]:
        """The headline takes the focus at the end, so that a press too many starts nothing."""
        return [*self._answers.accented(), self.panel.headline]

    def spoken(self) -> str:
        return self._question.text() or self.panel.spoken()
