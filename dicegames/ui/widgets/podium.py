"""The end of a game: everyone in order, what decided it, and where to go next."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QLinearGradient, QPainter
from PySide6.QtWidgets import QWidget

from dicegames.core.view import Choice, Result, Standing
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.controls import Answers
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import FitLabel, Picture
from dicegames.ui.widgets.layout import Column, Row, by_share, stacked
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.widgets.people import WrappedLineup

_STEPS = 3
_METALS = ("#ffd36b", "#d3dae8", "#e0a877")
_HEIGHTS = (0.5, 0.37, 0.28)


class Steps(Picture):
    _standings: Sequence[Standing] = ()

    def show_standings(self, standings: Sequence[Standing]) -> None:
        self._standings = standings
        lines = (tr("Place {place}: {name}, {score}.", **s._asdict()) for s in standings)
        self.setText(" ".join(lines))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        # Equals stand together: if there is no step for all of them, only winners get one.
        behind = [other.place for other in self._standings[_STEPS:]]
        best = [s for s in self._standings[:_STEPS] if s.place == 1 or s.place not in behind]
        rest = self._standings[len(best) :]
        columns = 1 if len(rest) <= _STEPS else 2
        lines = -(-len(rest) // columns)
        below = min(lines * 2 * look.em, rect.height() * 0.34)
        stage, others = paint.split(rect, rect.height() - below, below, down=True)
        width = min((stage.width() - look.em) / _STEPS, 13 * look.em)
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
        others = paint.around(others.center(), min(rect.width(), 17 * look.em * columns), below)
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
        unit = min(look.em * 1.4, rect.height() / 15.5)
        score = QRectF(step.left(), step.top() + unit / 4, step.width(), 2.8 * unit)
        big = font_of(2.3 * unit / look.em, bold=True)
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
        name = QRectF(rect.left(), step.top() - 2 * unit, rect.width(), 1.9 * unit)
        ink = inks.players[standing.mark.colour]
        font = font_of(min(1.15, 1.6 * unit / look.em), bold=True)
        paint.text(painter, name, standing.name, font, ink, least=0.85)
        side = unit * (4.2 if level == 0 else 3.5)
        head = QPointF(rect.center().x(), name.top() - side * (0.5 if level else 0.6))
        if level == 0:
            for ring in (0.66, 0.58):
                paint.disc(painter, head, side * ring, theme.faded(theme.ACCENT, 0.2))
        paint_mark(painter, paint.around(head, side * 0.96), standing.mark)

    def _draw_line(self, painter: QPainter, rect: QRectF, standing: Standing) -> None:
        side, inks = rect.height(), look.room
        place = QRectF(rect.left(), rect.top(), 1.6 * look.em, side)
        paint.text(painter, place, tr("{place}.", place=standing.place), font_of(), inks.soft)
        rect = rect.adjusted(place.width(), 0, 0, 0)
        paint_mark(painter, QRectF(rect.left(), rect.top(), side, side), standing.mark)
        name, score = paint.split(rect.adjusted(side * 1.3, 0, 0, 0), 3, 1.2)
        ink = inks.players[standing.mark.colour]
        paint.text(painter, name, standing.who, font_of(bold=True), ink, LEFT, least=0.85)
        paint.text(painter, score, standing.score, font_of(bold=True), inks.text, RIGHT)


class Podium(Column):
    result: Result

    def __init__(
        self,
        *buttons: Button,
        links: Sequence[Button] = (),
        evening_links: Sequence[Button] = (),
        answered: Callable[[str], object] = lambda _: None,
        follow: Callable[[str], object] | None = None,
    ) -> None:
        """The `evening_links` have a line of their own. `follow` takes a result's choice."""
        self.headline = FitLabel(role="giant", lines=1, least=0.4)
        self.cheer = FitLabel(role="title", lines=1)
        self.headline.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.steps, self.detail = Steps(), FitLabel(lines=3)
        self.evening, self.tally = FitLabel("", "small", "accent", lines=1), WrappedLineup()
        self._next, self._can_follow = Answers(follow or answered), follow is not None
        self._buttons = Row(None, self._next, *buttons, None, pad=0.3)
        self._answers = Answers(answered)
        self._controls = stacked(self._buttons, self._answers)
        super().__init__(
            by_share(self.headline, 13),
            by_share(self.cheer, 9, even_hidden=False),
            by_share(self.steps, 55),
            by_share(self.detail, 18),
            Column(self.evening, self.tally, gap=0.1),
            self._controls,
            Column(*(Row(None, *row, None, gap=0) for row in (evening_links, links)), gap=0),
            gap=0.3,
        )

    def show_result(self, result: Result, answers: Sequence[Choice] = ()) -> None:
        self.result, lines = result, result.tallies
        self.headline.say(*result.headline)
        self.cheer.say(*result.cheer)
        self.cheer.setVisible(bool(result.cheer.text))
        self.steps.show_standings(result.standings)
        self.detail.say(result.detail)
        self.evening.say(result.evening)
        marks, texts = [line.mark for line in lines], [line.text for line in lines]
        self.tally.show_line(marks, texts)
        self._next.show_choices(result.choices, [choice.action for choice in result.choices])
        self._next.setVisible(bool(result.choices) and self._can_follow)
        self._answers.show_choices(answers, [choice.action for choice in answers])
        self._controls.setCurrentWidget(self._answers if answers else self._buttons)

    def resting_places(self) -> list[QWidget]:
        """The headline takes the focus at the end, so that a press too many starts nothing."""
        return [*self._answers.accented(), self.headline]

    def spoken(self) -> str:
        labels = self.headline, self.cheer, self.steps, self.detail, self.evening, self.tally
        return " ".join(label.text() for label in labels if label.text())
