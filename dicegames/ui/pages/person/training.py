"""The start of training: a round made for the person, or one on a habit or a theme."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from dicegames.core.players import Player
from dicegames.disk.save_queue import SaveQueue
from dicegames.games.five_dice.coach import themes
from dicegames.games.five_dice.coach.habits import MistakeKind
from dicegames.games.five_dice.coach.themes import Theme
from dicegames.i18n.text import tr
from dicegames.learning import round as training
from dicegames.learning import words
from dicegames.learning.agenda import Agenda, agenda
from dicegames.learning.puzzle_table import puzzle_table
from dicegames.learning.puzzles import Difficulty, Setup, Wish, set_up
from dicegames.learning.round import TrainingRound
from dicegames.learning.skill import Skill
from dicegames.storage import training_log
from dicegames.table.context import Context
from dicegames.ui import theme as colours
from dicegames.ui.pages.person.habits import HabitsCard
from dicegames.ui.requests import Play, Request, Tell
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button, Choices
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.labels import FitLabel, Label, Picture, restyle
from dicegames.ui.widgets.layout import Card, Column, Row, by_width
from dicegames.ui.widgets.picker import in_rows
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Outcome, Worker

Plan = Callable[[Agenda, Random], list[Wish]]

_ACROSS = 4
_PICTURES = {
    Theme.FACES: (2, 2, 4, 5, 5),
    Theme.STRAIGHTS: (2, 3, 4, 5, 0),
    Theme.PAIRS: (3, 3, 6, 6, 0),
    Theme.HOLDS: (4, 4, 4, 6, 0),
    Theme.STOPPING: (2, 2, 2, 5, 5),
    Theme.BOXES: (5, 5, 5, 5, 3),
    Theme.CHANCE: (6, 6, 5, 4, 2),
    Theme.ZEROS: (1, 2, 2, 4, 6),
}


class _Dice(Picture):
    def __init__(self, theme: Theme) -> None:
        super().__init__(0, 1.5)
        self._faces = _PICTURES[theme]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        side = min(rect.height(), 2.3 * look.em, rect.width() / 6)
        paint_dice(painter, paint.around(rect.center(), rect.width(), side), self._faces)


class _ThemeTile(Button):
    def __init__(self, theme: Theme, then: Callable[[], object]) -> None:
        super().__init__("", then, "tile")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(themes.title(theme))
        self._note = FitLabel(role="small", ink="soft", lines=1)
        title = FitLabel(themes.title(theme), "strong", least=0.7)
        self._content = Column(None, (_Dice(theme), 1), title, self._note, None, gap=0, pad=0.45)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._content)

    def sizeHint(self) -> QSize:
        return QSize(0, look.px(6.2))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_tally(self, right: int, answered: int) -> None:
        note = words.tally_text(right, answered)
        self._note.say(note)
        self.setAccessibleDescription(note)


class _Results(Picture):
    """A mark for each first answer of the last round."""

    results: tuple[bool, ...] = ()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        side = min(rect.height(), rect.width() / training.LENGTH / 1.15)
        for n, right in enumerate(self.results):
            spot = QRectF(n * side * 1.15, rect.center().y() - side / 2, side, side)
            paint.box(painter, spot, side, colours.ACCENT if right else look.paper.line)
            ink = colours.ON_ACCENT if right else look.paper.soft
            paint.text(painter, spot, "✓" if right else "×", paint.font_of(bold=True), ink)


class RoundParts(NamedTuple):
    """A round of puzzles takes these to be dealt, played and stored."""

    new_seed: Callable[[], int]
    context: Context
    saves: SaveQueue


class Training(Column):
    round_began = Signal()

    def __init__(
        self, parts: RoundParts, workers: Workers, ask: Callable[[Request], object]
    ) -> None:
        self._parts, self._workers, self._ask = parts, workers, ask
        self._settings, self._people = parts.context.settings, parts.context.people
        self._player, self._rules = Player(""), self._settings.current.five_dice_options
        self._planned: Plan | None = None
        """This round waits for the agenda."""
        self._tasks: list[Task] = []
        self.agenda: Agenda | None = None
        self.round: TrainingRound | None = None
        self._habits, self._themes = Column(), Column(gap=0.4)
        self._tiles: dict[Theme, _ThemeTile] = {}
        super().__init__(self._for_you(), self._habits, (self._themes, 1), gap=0.7)

    def begin_afresh(self, player: Player) -> None:
        self.stop()
        self._player, self.round, self.agenda = player, None, None
        self._habits.hide()
        self._lines.refill()
        self._offer_themes()

    def show_player(self, player: Player, *, leads: bool) -> None:
        """`leads` says that the page's gold button is the one that starts a round."""
        self._player = player
        restyle(self.start, "kind", "main" if leads else "")

    def show_skill(self, skill: Skill) -> None:
        self._habits.refill(HabitsCard(skill.habits, self._workers, self._on_habit, self._ask))
        self._habits.setVisible(bool(skill.habits))
        if skill.rules != self._rules:
            self._rules = skill.rules
            self._offer_themes()
            self.reload()

    def _offer_themes(self) -> None:
        offered = themes.themes_under(self._rules)
        self._tiles = {theme: _ThemeTile(theme, partial(self._drill, theme)) for theme in offered}
        rows = in_rows(list(self._tiles.values()), _ACROSS)
        self._themes.refill(Label(tr("Train one theme"), "heading"), *((row, 1) for row in rows))

    @property
    def _difficulty(self) -> Difficulty:
        return Difficulty(self._settings.current.difficulty)

    def _difficulties(self) -> Column:
        about = FitLabel(words.about_difficulty(self._difficulty), "small", "soft", lines=1)

        def choose(difficulty: str) -> None:
            self._settings.change(difficulty=str(difficulty))
            about.say(words.about_difficulty(self._difficulty))

        choices = Choices(tr("Difficulty"), words.difficulty_names(), self._difficulty, choose)
        return Column(choices, about, gap=0.2)

    def _for_you(self) -> Card:
        self._headline, self._about = (
            FitLabel(role="heading", align=paint.LEFT, lines=1),
            Label(ink="soft"),
        )
        self._results, self._lines = _Results(0, 1.7), Column(gap=0.3)
        self._waiting = Waiting()
        self.start = Button(
            tr("Start training"), partial(self._plan, training.mixed), "main", large=True
        )
        self._own = Button(
            tr("Train only my mistakes"), partial(self._plan, training.own_mistakes), "link"
        )
        self._own.hide()
        plan = Column(self._headline, self._results, self._about, self._lines, None, gap=0.3)
        start = Column(self._difficulties(), self.start, self._own, None, gap=0.4)
        return Card(Row(by_width(plan, 6), by_width(start, 5), gap=1, needs=66), self._waiting)

    def stop(self) -> None:
        self._planned = None
        self._cancel()

    def _cancel(self) -> None:
        while self._tasks:
            self._tasks.pop().cancel()
        self._waiting.advance(None)

    def reload(self) -> None:
        self._cancel()
        self.agenda = None
        self._show_round()
        unsaved = training_log.unsaved(self._parts.saves)
        arguments = self._player, self._people.people, self._rules, date.today(), unsaved
        job = Job(Worker.GRADES, agenda, *arguments)
        # Fresh puzzles need none of the player's games.
        self._run(job, self._show_agenda, lambda: self._show_agenda(Agenda()))

    def _run(
        self, job: Job[Outcome], done: Callable[[Outcome], None], failed: Callable[[], object]
    ) -> None:
        self._tasks.append(self._workers.run(self, job, done, failed, self._waiting.advance))

    def _show_round(self) -> None:
        results = tuple(self.round.results if self.round else ())
        headline, about = words.round_text(
            self._player.label, results, self._rules, self._settings.current.sheets
        )
        if results:
            announce(self, headline)
        self._headline.say(headline)
        self._about.say(about)
        self._results.results = results
        self._results.setText(headline)
        self._results.setVisible(bool(results))
        self.start.relabel(tr("Start another round") if results else tr("Start training"))

    def _show_agenda(self, agenda: Agenda) -> None:
        self.agenda = agenda
        self._waiting.advance(None)
        if agenda.notice:
            self._ask(Tell(agenda.notice))
        self._lines.refill(*map(_bullet, words.agenda_lines(agenda)))
        self._own.setVisible(bool(agenda.own_count))
        tallies = {theme: counts for theme, *counts in agenda.tallies}
        for theme, tile in self._tiles.items():
            tile.show_tally(*tallies.get(theme, (0, 0)))
        if self._planned:
            self._plan(self._planned)

    def _on_habit(self, kind: MistakeKind) -> None:
        self._plan(partial(training.on_habit, kind))

    def _drill(self, theme: Theme) -> None:
        """Starts a round on a theme, without waiting for old games to be graded."""
        self._begin(partial(training.on_theme, theme), self.agenda or Agenda())

    def _plan(self, plan: Plan) -> None:
        self._planned = plan
        if self.agenda is not None:
            self._begin(plan, self.agenda)

    def _begin(self, plan: Plan, agenda: Agenda) -> None:
        wishes = plan(agenda, Random(self._parts.new_seed()))
        round = TrainingRound(
            wishes, agenda, self._player, self._rules, self._parts.saves, self._difficulty
        )

        def sit(setup: Setup) -> None:
            self.round = round
            self._people.adopt([self._player])
            self._ask(Play(puzzle_table(round, setup, self._parts.context), over=True))
            self.round_began.emit()

        self._planned = None
        if round.coming:
            trouble = Tell(tr("The coach has stopped working, so there is no puzzle just now."))
            self._run(Job(Worker.POINTS, set_up, *round.coming), sit, partial(self._ask, trouble))


def _bullet(text: str) -> Row:
    dot = Label("•", "strong")
    dot.setAlignment(paint.LEFT | Qt.AlignmentFlag.AlignTop)
    dot.setWordWrap(False)
    return Row(dot, (Label(text), 1), gap=0.4)
