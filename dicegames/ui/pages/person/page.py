"""How strong a person is, what costs them most, and what they do well."""

from functools import partial

from dicegames.core.names import computer_titles
from dicegames.core.players import Player
from dicegames.games.five_dice.rules.position import Position
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy import habits, late, themes
from dicegames.i18n.text import tr
from dicegames.learning import skill_words
from dicegames.learning.skill import SHOWN, Example, Habit, Level, Skill, Strength, strength
from dicegames.table.context import Context
from dicegames.ui.page import Page
from dicegames.ui.pages.person.charts import Course, Ladder, Rule, Share
from dicegames.ui.pages.person.example import ExampleRow
from dicegames.ui.requests import ShowAnalysis, ShowTraining
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.paint import CENTRE, LEFT
from dicegames.ui.widgets.people import mark_of
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Worker


class PersonPage(Page):
    def __init__(self, player: Player, context: Context, workers: Workers) -> None:
        super().__init__(player.label)
        self._player, self._context, self._workers = player, context, workers
        self._mark = mark_of(player)
        self._task: Task | None = None
        self.skill: Skill | None = None
        self.rule_sets, self._body = MenuButton(tr("Rule set")), Column(gap=0.6)
        self.rule_sets.hide()
        self._train = Button(tr("Train"), lambda: self._open_training(None), "main")
        self.lay_out(self.heading(self.rule_sets, self._train), Scroller(self._body))
        self._load(None)

    def _load(self, rules: RuleSet | None) -> None:
        if self._task:
            self._task.cancel()
        waiting = Waiting(tr("The coach is going through your games. Each is graded only once."))
        self._body.refill(None, waiting, None)
        people, usual = (
            self._context.people.people,
            self._context.settings.current.five_dice_options,
        )
        job = Job(Worker.GRADES, strength, self._player, people, rules, usual)
        failed = partial(
            self._say, tr("Your games could not be graded just now. They are unharmed.")
        )
        self._task = self._workers.run(self, job, self._show, failed, waiting.advance)

    def _say(self, *lines: str) -> None:
        self._body.refill(Card(*(Label(line, align=CENTRE) for line in lines if line), pad=2), None)

    def _open_training(self, kind: habits.MistakeKind | None) -> None:
        self.ask(ShowTraining(self._player, self.skill.rules if self.skill else None, kind))

    def _name(self, rules: RuleSet) -> str:
        return skill_words.rules_name(rules, self._context.settings.current.sheets)

    def _show(self, strength: Strength) -> None:
        self.skill = skill = strength.skill
        choices = [(self._name(rules), partial(self._load, rules)) for rules in skill.rule_sets]
        self.rule_sets.offer(self._context.settings.current.sheets.title(skill.rules), choices)
        self.rule_sets.setVisible(len(choices) > 1)
        left_out = skill_words.left_out_text(skill.left_out)
        if not skill.level:
            first = tr("Finish a game of Five Dice without help to see your level and your habits.")
            self._say(first, left_out)
            return
        rungs = [(computer_titles()[name], average) for name, average in strength.computers]
        dates = Card(Label(tr("Over time"), "heading"), gap=0.2, pad=0.9)
        if skill.level.has_trend:
            dates.add((Course(skill.level.days, rungs, self._mark.colour), 1))
        else:
            dates.add((Label(skill_words.no_trend_text(), ink="soft", align=CENTRE), 1))
        if left_out:
            dates.add(Label(left_out, "small", "soft"))
        level = self._level(skill.level, skill.rules)
        level.add(Ladder(skill.level.now, rungs, self._mark))
        left = Column(level, (dates, 1), self._merits(skill), gap=0.6)
        self._body.refill((Row((left, 2), (self._habits(skill), 3), gap=0.6, needs=52), 1))

    def _level(self, level: Level, rules: RuleSet) -> Card:
        headline, about = skill_words.level_text(level)
        announce(self, headline)
        return Card(
            Label(tr("Five Dice · {rules}", rules=self._name(rules)), "small", "soft"),
            FitLabel(headline, "giant", self._mark.ink, LEFT, lines=1),
            Label(about, "small", "soft"),
            gap=0.15,
            pad=0.9,
        )

    def _merits(self, skill: Skill) -> Card:
        card = Card(Label(tr("What you do well"), "heading"), gap=0.25, pad=0.9)
        for theme, right, met in skill.merits:
            figure = tr("{n} of {total} right", n=right, total=met)
            card.add(Share(themes.title(theme), figure, right / met, self._mark.colour))
        if not skill.merits:
            card.add(Label(tr("Nothing stands out yet. A few more games will tell."), ink="soft"))
        return card

    def _habits(self, skill: Skill) -> Card:
        card = Card(Label(tr("Your costliest habits"), "heading"), gap=0.45, pad=0.9)
        for habit in skill.habits:
            card.add(Rule(), (self._habit(habit), 1))
        if not skill.habits:
            card.add(Label(tr("None: no habit has cost you points lately."), ink="soft"))
        card.add(*[None] * (SHOWN - len(skill.habits)))
        return card

    def _habit(self, habit: Habit) -> Column:
        name = habits.name(habit.kind)
        train = Button(tr("Train this"), partial(self._open_training, habit.kind))
        train.setAccessibleDescription(name)
        cost = Label(skill_words.habit_cost_text(habit), "small", "bad")
        words = Column(Label(name, "strong"), cost, gap=0)
        column = Column(None, Row((words, 1), train), Label(habits.lesson(habit.kind)), gap=0.25)
        if habit.example:
            column.add(self._example(habit.example))
        column.add(None)
        return column

    def _example(self, example: Example) -> ExampleRow:
        """Its reason follows in a moment, so that the page does not wait for the solver to load."""
        row = ExampleRow(example, partial(self.ask, ShowAnalysis(Position.of(example.game))))
        job = Job(Worker.GRADES, late.explain_for_points, example.game)
        self._workers.run(row, job, row.explain, row.do_without_advice)
        return row
