"""A person's level on one sheet, their medals, their course over time and what they do well."""

from collections.abc import Callable, Iterator
from functools import partial

from dicegames.core.players import Mark, Player
from dicegames.games.catalog import FIVE_DICE, GAMES
from dicegames.games.five_dice.coach import themes
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.i18n.text import tr
from dicegames.learning import skill_words
from dicegames.learning.skill import Level, Skill, SkillReport, strength
from dicegames.learning.verdict import Medal
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore
from dicegames.ui.pages.person.charts import LevelChart, MedalCount, Share
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Card, Column, Item, Row
from dicegames.ui.widgets.level_track import LevelTrack
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Worker


class LevelCards(Column):
    def __init__(
        self,
        people: PeopleFile,
        settings: SettingsStore,
        workers: Workers,
        found: Callable[[Skill], object],
    ) -> None:
        super().__init__(gap=0.7)
        self._people, self._settings, self._workers, self._found = people, settings, workers, found
        self._task: Task | None = None
        self._player, self._mark = Player(""), Mark(0, 0)
        self.strength: SkillReport | None = None

    def load(self, player: Player, rules: RuleSet | None = None) -> None:
        """Shows the level under `rules`. Without them it shows the chosen sheet's if the player has
        played that, or else their last sheet's."""
        if self._task:
            self._task.cancel()
        self._player, self.strength = player, None
        if player.computer:
            self.refill(None)
            return
        waiting = Waiting(tr("The coach is going through your games. Each is graded only once."))
        self.refill((Card(waiting), 1))
        usual = self._settings.current.five_dice_options
        job = Job(Worker.GRADES, strength, player, self._people.people, rules, usual)
        self._task = self._workers.run(self, job, self._arrived, self._failed, waiting.advance)

    def show_mark(self, mark: Mark) -> None:
        if mark != self._mark:
            self._mark = mark
            if self.strength:
                self.refill(*self._cards(self.strength))

    def _failed(self) -> None:
        trouble = tr("Your games could not be graded just now. They are unharmed.")
        self.refill(Card(Label(trouble)), None)

    def _arrived(self, found: SkillReport) -> None:
        self.strength = found
        self.refill(*self._cards(found))
        self._found(found.skill)

    def _cards(self, found: SkillReport) -> Iterator[Item]:
        skill, level = found.skill, found.skill.level
        sheet = tr("Five Dice · {rules}", rules=self._name(skill.rules))
        card = Card(Label(sheet, "small", "soft"), gap=0.3)
        card.add(*(self._level(level, found) if level else _no_level()))
        if left_out := skill_words.left_out_text(skill.left_out):
            card.add(Label(left_out, "small", "soft"))
        if any(rules != skill.rules for rules in skill.rule_sets):
            card.add(Row(self._sheet_menu(skill), None))
        yield card
        yield _medals(skill)
        if level and level.has_trend:
            course = LevelChart(level.days, found.computers, self._mark.colour)
            yield Card(Label(tr("Over time"), "heading"), course, gap=0.2)
        if skill.merits:
            yield self._merits(skill)
        yield None

    def _level(self, level: Level, found: SkillReport) -> list[Item]:
        headline, about = skill_words.level_text(level)
        track = LevelTrack(with_averages=True)
        track.show_level(level.now, found.computers, self._mark)
        return [
            FitLabel(headline, "title", align=LEFT, lines=1),
            track,
            Label(about, "small", "soft"),
        ]

    def _name(self, rules: RuleSet) -> str:
        return skill_words.rules_name(rules, self._settings.current.sheets)

    def _sheet_menu(self, skill: Skill) -> MenuButton:
        menu = MenuButton(tr("Sheet"), widest=14)
        sheets = [(self._name(r), partial(self.load, self._player, r)) for r in skill.rule_sets]
        menu.offer(tr("Show another sheet"), sheets, self._name(skill.rules))
        return menu

    def _merits(self, skill: Skill) -> Card:
        card = Card(Label(tr("What you do well"), "heading"), gap=0.4)
        for theme, right, met in skill.merits:
            figure = tr("{n} of {total} right", n=right, total=met)
            card.add(Share(themes.title(theme), figure, right / met))
        return card


def _no_level() -> list[Item]:
    how = tr("Finish a game of Five Dice without help to see your level and your habits.")
    tray = TrayPicture(*GAMES[FIVE_DICE].picture)
    tray.ems = 0, 9
    return [Label(tr("No level yet"), "heading"), tray, Label(how, ink="soft")]


def _medals(skill: Skill) -> Card:
    counts = Row(*((MedalCount(medal, skill.medals.count(medal)), 1) for medal in Medal), gap=0.2)
    card = Card(Label(tr("Medals"), "heading"), counts, gap=0.4)
    if not skill.medals:
        how = tr("Good choices earn a medal, however the dice fall.")
        card.add(Label(how, "small", "soft"))
    return card
