"""History: every game, each name's figures, the dice, and practice."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from dicegames import jobs
from dicegames.stats.skill import Skill
from dicegames.storage.people import People
from dicegames.text import tr
from dicegames.ui.history.fairness import FairnessTab
from dicegames.ui.history.games import GamesTab
from dicegames.ui.history.players import PlayersTab
from dicegames.ui.history.practice import PracticeTab
from dicegames.ui.kit.choices import Choices
from dicegames.ui.kit.page import ColumnPage
from dicegames.ui.kit.progress import Waiting
from dicegames.ui.kit.stack import Column

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator

_COUNTED = ("players", "dice")
_GRADED = ("players", "practice")


class HistoryPage(ColumnPage):
    def __init__(self, go: "Navigator") -> None:
        super().__init__(66, go.back)
        self._reading, self._grading = go.desk.lane("games"), go.desk.lane("grades")
        self._keeper = go.desk.keeper
        self.history: jobs.History | None = None
        self.skills: dict[str, Skill] | None = None
        self.figures: jobs.Figures | None = None
        self._tab, self._graded, self._asked_figures = "games", False, False
        titles = {
            "games": tr("Games"),
            "players": tr("Players"),
            "dice": tr("Fair dice?"),
            "practice": tr("Practice"),
        }
        self.tabs = Choices(tr("Show"), titles, self._tab, self._show_tab)
        self.heading(tr("History"), self.tabs)
        self.games, self.players = GamesTab(go, self.reload), PlayersTab()
        self.fairness, self.practice = FairnessTab(), PracticeTab(go)
        shown = (self.games, self.players, self.fairness, self.practice)
        self._pages: dict[str, QWidget] = dict(zip(titles, shown, strict=True))
        self._read = Waiting(tr("Reading your games."))
        self._grade = Waiting(tr("Working out the points lost in each game."))
        body = Column(*((page, 1) for page in shown), (self._read, 1), self._grade, pad=0.8, gap=0)
        self.fixed(body, 1)
        self._reading.progressed.connect(self._show_parts)
        self._grading.progressed.connect(self._show_parts)
        self._show_parts()

    def entered(self) -> None:
        super().entered()
        self.reload()

    def reload(self) -> None:
        self._keeper.when_stored(
            self, lambda: self._reading.ask(self, jobs.history, then=self._fill)
        )

    def _fill(self, history: jobs.History) -> None:
        first, self.history, self._graded = self.history is None, history, False
        self.games.show_history(history)
        self._asked_figures = False
        self._show_tab(self._tab)
        if first and self.games.list.isVisible() and self.focusWidget() is self.first:
            self.games.list.setFocus()

    def _show_tab(self, tab: str) -> None:
        """Figures go through every game, and grading reviews every new one: both wait for a tab."""
        self._tab = tab
        if tab in _COUNTED and self.history and not self._asked_figures:
            self._asked_figures = True
            self._reading.ask(self, jobs.figures, People(), then=self._fill_figures)
        if tab in _GRADED and self.history and not self._graded:
            self._graded = True
            self._grading.ask(self, jobs.skills, then=self._fill_skills)
        self._show_parts()

    def _fill_figures(self, figures: jobs.Figures) -> None:
        self.figures = figures
        self.players.show_careers(figures.careers)
        self.fairness.show_tallies(*figures.tallies)
        self._show_parts()

    def _fill_skills(self, skills: dict[str, Skill]) -> None:
        self.skills = skills
        self.players.show_skills(skills)
        self.practice.show_skills(skills)

    def _show_parts(self) -> None:
        ready = (self.figures if self._tab in _COUNTED else self.history) is not None
        for tab, page in self._pages.items():
            page.setVisible(tab == self._tab and ready)
        self._read.setVisible(not ready)
        self._read.advance(self._reading.progress or 0)
        self._grade.setVisible(self._tab in _GRADED and self._grading.progress is not None)
        self._grade.advance(self._grading.progress or 0)
