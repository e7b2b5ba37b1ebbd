"""History: every game, each player's figures, and the dice."""

import sys
from collections.abc import Callable
from datetime import date

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from dicegames.evening.careers import Figures, figures
from dicegames.i18n.text import tr
from dicegames.lobby.lobby import Lobby
from dicegames.people.export import to_csv
from dicegames.storage import index
from dicegames.storage.listing import History, Survey
from dicegames.ui.actions import Offers
from dicegames.ui.keys import Key
from dicegames.ui.locale import csv_separator
from dicegames.ui.page import Page
from dicegames.ui.pages.history.fairness import FairnessTab
from dicegames.ui.pages.history.games import GamesTab
from dicegames.ui.pages.history.players import PlayersTab
from dicegames.ui.requests import SaveFile, ShowPeople, ShowPerson, Tell
from dicegames.ui.saving import SaveWatch
from dicegames.ui.widgets.buttons import Choices
from dicegames.ui.widgets.layout import Column
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Outcome, Worker

_DELETE = (Key.Key_Delete, Key.Key_Backspace) if sys.platform == "darwin" else (Key.Key_Delete,)
"""A Mac's key of that name is Qt's Backspace."""


class HistoryPage(Page):
    def __init__(self, games: Lobby, saves: SaveWatch, workers: Workers) -> None:
        super().__init__(tr("History"))
        self._games, self._workers = games, workers
        self._tasks: dict[object, Task] = {}
        """By job: those whose answer is here or on its way."""
        self._tab = "games"
        self.games, self.players = GamesTab(games, self.attempt), PlayersTab(games.context.settings)
        self.fairness = FairnessTab()
        self._tabs = {
            "games": (tr("Games"), self.games),
            "players": (tr("Players"), self.players),
            "dice": (tr("Fair dice?"), self.fairness),
        }
        titles = {name: title for name, (title, _) in self._tabs.items()}
        self.tabs = Choices(tr("Show"), titles, self._tab, self._show_tab)
        self._stack = QStackedWidget()
        for _, widget in self._tabs.values():
            self._stack.addWidget(widget)
        self._waiting = Waiting(tr("Going through your games."))
        self.lay_out(self.heading(self.tabs), Column((self._stack, 1), self._waiting, gap=0))
        self.games.changed.connect(self.offers_changed)
        self.players.level_wanted.connect(lambda player: self.ask(ShowPerson(player)))
        self.games.export.clicked.connect(self._export)
        self.players.edit_wanted.connect(lambda person: self.ask(ShowPeople(person)))
        saves.tried.connect(self._reload)

    def offers(self) -> Offers:
        return self.games.offers() if self._tab == "games" else {}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _DELETE and self._tab == "games" and not event.isAutoRepeat():
            self.games.delete.click()
        else:
            super().keyPressEvent(event)

    def entered(self) -> None:
        super().entered()
        # The index answers at once. A worker then looks for files that were changed by hand.
        if known := index.known_history():
            self._show_games(known)
        self._reload()

    def _reload(self) -> None:
        if self.isEnabled():
            for task in self._tasks.values():
                task.cancel()
            self._tasks.clear()
            self._show_tab(self._tab)

    def _show_tab(self, tab: str) -> None:
        """Figures go through every game, so they wait for a tab that shows them."""
        self._tab = tab
        self._stack.setCurrentWidget(self._tabs[tab][1])
        if tab == "games":
            self._run(Job(Worker.GAMES, index.survey), self._show_survey)
        if tab in ("players", "dice"):
            self._run(
                self._figures_job(),
                self._show_figures,
            )
        self.offers_changed.emit()

    def _run(self, job: Job[Outcome], then: Callable[[Outcome], None]) -> None:
        def done(result: Outcome) -> None:
            self._waiting.advance(None)
            then(result)

        def failed() -> None:
            self._waiting.advance(None)
            del self._tasks[job.name]
            self._tell_of_failure()

        if job.name not in self._tasks:
            task = self._workers.run(self, job, done, failed, self._waiting.advance)
            self._tasks[job.name] = task

    def _show_survey(self, survey: Survey) -> None:
        index.database.take_over(survey.database)
        self._games.roster.file.adopt(survey.players)
        self._show_games(survey.history)

    def _show_games(self, history: History) -> None:
        self.games.show_history(history)
        if self.focusWidget() is self.first and self.games.list.isVisible():
            self.games.list.setFocus()

    def _export(self) -> None:
        def save(data: bytes) -> None:
            name = f"dice-games-{date.today()}.csv"
            self.ask(SaveFile(tr("Export as CSV"), name, tr("Spreadsheets"), data))

        job = Job(Worker.GAMES, to_csv, self._games.roster.people, csv_separator())
        # Not among the tabs' tasks, which a save cancels.
        self._workers.run(self, job, save, self._tell_of_failure)

    def _tell_of_failure(self) -> None:
        self.ask(Tell(tr("Your games could not be read just now. They are unharmed.")))

    def _figures_job(self) -> Job[Figures]:
        settings, people, _ = self._games.context
        return Job(Worker.GAMES, figures, people.people, settings.current.ended_evenings)

    def _show_figures(self, figures: Figures) -> None:
        self._games.roster.file.adopt(career.player for career in figures.careers)
        self.players.show_careers(figures.careers)
        self.fairness.show_tallies(*figures.tallies)
