"""History: every game, to continue, look at, copy, delete or restore."""

import sys
from datetime import date
from functools import partial

from PySide6.QtGui import QKeyEvent

from dicegames.evening.standings import is_company
from dicegames.games.catalog import FIVE_DICE, GAMES
from dicegames.i18n.text import tr, trn
from dicegames.learning.grades import can_be_graded, grade_if_cheap, known_verdicts
from dicegames.lobby.tables import OpenTables
from dicegames.people.export import to_csv
from dicegames.storage import index
from dicegames.storage.games import Library
from dicegames.storage.listing import Listing, Listings
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.summary import Summary
from dicegames.ui import requests
from dicegames.ui.actions import Act, Offer, Offers
from dicegames.ui.keys import Key
from dicegames.ui.locale import csv_separator
from dicegames.ui.page import Page
from dicegames.ui.pages.history.entries import entry_for
from dicegames.ui.pages.history.rows import GameList
from dicegames.ui.saving import SaveWatch
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button, SnugButton
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.labels import FitLabel, Gap, Label
from dicegames.ui.widgets.layout import Card, Column, Row
from dicegames.ui.widgets.paint import CENTRE, LEFT
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Worker

_DELETE = (Key.Key_Delete, Key.Key_Backspace) if sys.platform == "darwin" else (Key.Key_Delete,)
"""A Mac's key of that name is Qt's Backspace."""


class HistoryPage(Page):
    def __init__(
        self,
        tables: OpenTables,
        library: Library,
        people: PeopleFile,
        saves: SaveWatch,
        workers: Workers,
    ) -> None:
        super().__init__(tr("History"))
        self._tables, self._library, self._people, self._workers = tables, library, people, workers
        self._shown = Listing()
        self._history = Listings(self._shown, self._shown)
        self._in_deleted = False
        self._deleted: list[str] = []
        self._restored = ""
        """This game is picked as soon as it is back in the list."""
        self._survey: Task | None = None
        self._sent_to_grade: set[str] = set()
        self._waiting = Waiting(tr("Going through your games."))
        self._links = Row(
            Button(tr("Fair dice?"), partial(self.ask, requests.ShowFairDice()), "link"),
            Button(tr("Export as CSV"), self._export, "link"),
            gap=0,
        )
        body = Column((self._paper(), 1), self._waiting, self._foot(), gap=0.7)
        self.lay_out(self.heading(self._links), body)
        self.list.picked.connect(self._offer)
        self.list.opened.connect(self.open_button.click)
        self.list.came_to_rest.connect(self._grade_those_in_sight)
        saves.tried.connect(self._reload)
        self._offer()

    def _paper(self) -> Card:
        self.list, self._count = GameList(), FitLabel(ink="soft", align=LEFT, lines=1)
        link = partial(SnugButton, kind="link", large=False)
        self.undo, self._switch = link(tr("Undo delete"), self._undo), link("", self._switch_list)
        self._night = link(tr("See its game night"), self._show_game_night)
        top = Row(Gap(2.2), (self._count, 1), self._night, self.undo, self._switch, gap=0)
        tray = Row(None, (TrayPicture(*GAMES[FIVE_DICE].picture), 2), None)
        words = tr("No games yet. Every game that you play will be kept here.")
        self._empty = Column(None, (tray, 1), Label(words, "lead", "soft", CENTRE), None, gap=1)
        self._empty.hide()
        return Card(top, (self.list, 1), (self._empty, 1), gap=0.2, pad=0.8)

    def _foot(self) -> Row:
        self.open_button = SnugButton("", self._open, "main")
        self.review = SnugButton("", self._review)
        self.copy = SnugButton(tr("Save a copy"), self._save_copy)
        self.delete = SnugButton(tr("Delete"), self._delete)
        self._buttons = Row(
            (self.delete, 1), (self.copy, 1), None, (self.review, 1), (self.open_button, 2)
        )
        return self._buttons

    def offers(self) -> Offers:
        return {
            Act.SAVE_COPY: Offer(self._save_copy if self._whole else None),
            Act.UNDO: Offer(self._undo if self._deleted else None),
        }

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _DELETE and not event.isAutoRepeat():
            self.delete.click()
        else:
            super().keyPressEvent(event)

    # The list

    def entered(self) -> None:
        super().entered()
        # The index answers at once. A worker then looks for files that were changed by hand.
        if known := index.known_history():
            self._show(known)
        self._reload()

    def _reload(self) -> None:
        if self.isEnabled():
            if self._survey:
                self._survey.cancel()
            job, advance = Job(Worker.GAMES, index.current_history), self._waiting.advance
            self._survey = self._workers.run(self, job, self._surveyed, self._failed, advance)

    def _surveyed(self, history: Listings) -> None:
        self._waiting.advance(None)
        self._people.adopt(history.games.seated())
        self._show(history)

    def _failed(self) -> None:
        self._waiting.advance(None)
        self.ask(requests.Tell(tr("Your games could not be read just now. They are unharmed.")))

    def _show(self, history: Listings) -> None:
        was, self._history = self._picked, history
        wanted = self._restored, was and was.name
        self._in_deleted &= bool(history.deleted)
        self._shown = games = history.deleted if self._in_deleted else history.games
        row = next((games.names.index(n) for n in wanted if n in games.names), self.list.row)
        self._restored = "" if self._restored in history.games.names else self._restored
        self.list.fill(len(games), lambda n: entry_for(games[n], self._people.people), row)
        for widget in (self.list, self._buttons, self._links):
            widget.setVisible(bool(games))
        self._empty.setVisible(not games)
        kept = trn("{n} game", "{n} games", len(games)) if games else ""
        gone = trn("{n} deleted game", "{n} deleted games", len(history.deleted))
        self._count.say(gone if self._in_deleted else kept)
        self._switch.relabel(tr("Back to the games") if self._in_deleted else gone)
        if games and self.focusWidget() is self.first:
            self.list.setFocus()

    def _grade_those_in_sight(self) -> None:
        """Games from an earlier release, or from before the cache was lost, have no medals yet."""
        games = [self._shown[row] for row in self.list.rows_in_sight()]
        done = self._sent_to_grade | {name for name, _ in known_verdicts(games)}
        names = {game.name for game in games if can_be_graded(game)} - done
        if names and not self._in_deleted:
            self._sent_to_grade |= names
            job = Job(Worker.GRADES, grade_if_cheap, tuple(names))
            self._workers.run(self, job, lambda _: self.list.reword(), failed=lambda: None)

    def _switch_list(self) -> None:
        self._in_deleted = not self._in_deleted
        self._show(self._history)

    def _export(self) -> None:
        def save(data: bytes) -> None:
            name = f"dice-games-{date.today()}.csv"
            self.ask(requests.SaveFile(tr("Export as CSV"), name, tr("Spreadsheets"), data))

        job = Job(Worker.GAMES, to_csv, self._people.people, csv_separator())
        self._workers.run(self, job, save, self._failed)

    # The game that is picked

    @property
    def _picked(self) -> Summary | None:
        return self._shown[self.list.row] if 0 <= self.list.row < len(self._shown) else None

    @property
    def _whole(self) -> Summary | None:
        game = self._picked
        return None if game is None or game.damage or self._in_deleted else game

    def _offer(self) -> None:
        game, whole = self._picked, self._whole
        label = tr("Continue") if whole and not whole.winners else tr("Show the result")
        self.open_button.relabel(tr("Restore") if self._in_deleted else label)
        self.open_button.setEnabled(bool(whole) or self._in_deleted)
        self.review.setEnabled(whole is not None and GAMES[whole.game].has_review)
        is_help = self.review.isEnabled() and whole and not whole.winners
        self.review.relabel(tr("Review (counts as help)") if is_help else tr("Review"))
        self.copy.setEnabled(bool(whole))
        self.delete.setEnabled(game is not None and not self._in_deleted)
        self.undo.setVisible(bool(self._deleted))
        self._switch.setVisible(bool(self._history.deleted))
        self._night.setVisible(whole is not None and _counts_for_a_game_night(whole))
        self.offers_changed.emit()

    def _open(self) -> None:
        if (game := self._picked) and self._in_deleted:
            self._restore(game.name)
        elif game:
            over = bool(game.winners)
            self.attempt(lambda: requests.Play(self._tables.resume(game.name), over=over))

    def _review(self) -> None:
        if game := self._whole:
            self.attempt(lambda: requests.ShowReview(self._tables.for_review(game.name)))

    def _show_game_night(self) -> None:
        if game := self._whole:
            self.ask(requests.ShowTonight(game.evening))

    def _save_copy(self) -> None:
        if game := self._whole:
            self.attempt(lambda: requests.SaveCopy(self._library.open(game.name).record))

    def _delete(self) -> None:
        if game := self._picked:
            self._deleted.append(self._tables.delete(game.name))
            # The row goes at once, so that a second press cannot find it there.
            self._show(self._history._replace(games=self._shown.without(game.name)))
            announce(self, tr("The game is deleted."))

    def _undo(self) -> None:
        self._restore(self._deleted[-1])

    def _restore(self, name: str) -> None:
        self._deleted = [other for other in self._deleted if other != name]
        self._restored = name
        self._tables.restore(name)
        self._offer()


def _counts_for_a_game_night(game: Summary) -> bool:
    return bool(game.evening and game.winners) and is_company(game.players)
