"""A person's costliest habits, each with an example from their own games."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from dicegames.core.advice import Advice
from dicegames.core.dice import places_of
from dicegames.core.events import Keep
from dicegames.games.five_dice.coach import habits
from dicegames.games.five_dice.coach.hints import hint
from dicegames.games.five_dice.coach.played import open_boxes_text
from dicegames.games.five_dice.rules.position import Position
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import slow
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import tr
from dicegames.learning.skill import Habit, Mistake
from dicegames.learning.skill_words import example_text, habit_cost_text
from dicegames.ui import theme
from dicegames.ui.requests import Request, ShowAnalysis
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.die import DicePicture
from dicegames.ui.widgets.labels import Divider, Label, Picture
from dicegames.ui.widgets.layout import Card, Column, Row
from dicegames.ui.widgets.paint import LEFT, font_of
from dicegames.ui.widgets.picker import order_tabs
from dicegames.ui.workers import Workers
from dicegames.workers.job import Job, Worker

_ROW_EMS = 1.12


class _SmallSheet(Picture):
    """The upper boxes beside the lower ones. An open box is an empty field."""

    def __init__(self, game: FiveDice) -> None:
        sheet, rules = game.sheet, game.rules
        self._columns: list[list[tuple[str, str]]] = [[], []]
        for box in rules.boxes:
            points = str(sheet.filled.get(box, ""))
            self._columns[0 if box.face else 1].append((box_name(box, rules), points))
        self._bonus = ""
        if rules.bonus:
            self._bonus = tr("Bonus: {n} of {goal}", n=sheet.upper, goal=rules.bonus_at)
        self._rows = max(map(len, self._columns)) + bool(self._bonus)
        super().__init__(15, self._rows * _ROW_EMS + 0.6)
        self.setText(open_boxes_text(game))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, em, font = look.paper, look.em, font_of(0.78)
        rect = paint.around(rect.center(), rect.width(), self.sizeHint().height())
        paint.box(painter, rect, em / 2, theme.faded(inks.line, 0.5))
        room = paint.inset(rect, em / 2, 0.3 * em)
        foot = paint.split(room, self._rows - 1, 1, down=True)[1]
        paint.text(painter, foot, self._bonus, font, inks.soft, LEFT)
        upper, _, lower = paint.split(room, 11, 0.7, 14)
        for column, boxes in zip((upper, lower), self._columns, strict=True):
            strips = paint.split(column, *[1] * self._rows, down=True)
            for strip, (name, points) in zip(strips, boxes, strict=False):
                title, field = paint.split(strip, strip.width() - 1.5 * em, 1.5 * em)
                paint.text(painter, title, name, font, inks.soft if points else inks.text, LEFT)
                if points:
                    paint.text(painter, field, points, font_of(0.78, bold=True), inks.text)
                else:
                    paint.box(painter, paint.inset(field, 1, em / 8), em / 5, inks.raised)
                    paint.frame(
                        painter,
                        paint.inset(field, 1, em / 8),
                        em / 5,
                        theme.faded(inks.soft, 0.5),
                        1,
                    )


class ExampleRow(Row):
    def __init__(self, example: Mistake, analyse: Callable[[], object]) -> None:
        game, played = example.game, example.played
        held = places_of(played.faces if isinstance(played, Keep) else (), game.dice)
        self._example = example
        self._better, self._why = Label("", "strong"), Label("", "small")
        show = Button(tr("Analyse"), analyse, "link")
        show.setAccessibleDescription(example_text(example))
        words = Column(
            Row(DicePicture(game.dice, 2, held), None, show, gap=0),
            Label(example_text(example), "small", "soft"),
            self._better,
            self._why,
            None,
            gap=0.1,
        )
        super().__init__(_SmallSheet(game), (words, 1), gap=0.7, needs=56)

    def explain(self, advice: Advice) -> None:
        better = hint(self._example.game, advice, self._example.played)
        self._better.setText(tr("Better: {move}", move=better.move))
        self._why.setText(better.why)

    def do_without_advice(self) -> None:
        self._why.setText(tr("The coach could not work this out just now."))


class HabitsCard(Card):
    """The costliest habit shows its example at once, and the others on request."""

    def __init__(
        self,
        costliest: Sequence[Habit],
        workers: Workers,
        train: Callable[[habits.MistakeKind], object],
        ask: Callable[[Request], object],
    ) -> None:
        self._workers, self._train, self._ask = workers, train, ask
        super().__init__(Label(tr("Your costliest habits"), "heading"))
        for place, habit in enumerate(costliest):
            self.add(Divider(), self._habit(habit, is_open=place == 0))

    def _habit(self, habit: Habit, *, is_open: bool) -> Column:
        name = habits.name(habit.kind)
        train = Button(tr("Train this"), partial(self._train, habit.kind))
        train.setAccessibleDescription(name)
        words = Column(Label(name, "strong"), Label(habit_cost_text(habit), "small", "bad"), gap=0)
        lesson = Row((Label(habits.lesson(habit.kind)), 1))
        column = Column(Row((words, 1), train), lesson, gap=0.25)

        def reveal(example: Mistake) -> None:
            column.add(self._example(example))
            train.setFocus()
            show.hide()
            order_tabs(self.window())

        if habit.example and is_open:
            column.add(self._example(habit.example))
        elif habit.example:
            show = Button(tr("Show an example"), partial(reveal, habit.example), "link")
            lesson.add(show)
        return column

    def _example(self, example: Mistake) -> ExampleRow:
        """Returns the example's row. Its reason follows later, so that the page waits for no
        solver."""
        row = ExampleRow(example, partial(self._ask, ShowAnalysis(Position.of(example.game))))
        job = Job(Worker.GRADES, slow.explain_for_points, example.game)
        self._workers.run(row, job, row.explain, row.do_without_advice)
        return row
