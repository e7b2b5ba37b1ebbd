"""Review: was that the player, or the dice? It opens as a story, with every move behind it."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from dicegames.games.five_dice.strategy.verdict import Review
from dicegames.i18n.text import tr
from dicegames.learning.puzzle_table import second_try_table
from dicegames.learning.review.story import story
from dicegames.learning.review.walkthrough import Moment, Walkthrough, review_of
from dicegames.lobby.lobby import Lobby
from dicegames.records.record import Record
from dicegames.ui.page import Page
from dicegames.ui.pages.review.every_move import EveryMove
from dicegames.ui.pages.review.story import StoryView
from dicegames.ui.requests import Back, Play, ShowAnalysis
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Column, Row, by_share
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Workers
from dicegames.workers.job import Job, Worker


class ReviewPage(Page):
    def __init__(self, record: Record, games: Lobby, workers: Workers) -> None:
        super().__init__(tr("Review"))
        self._record, self._games, self._workers = record, games, workers
        self.walk: Walkthrough | None = None
        self.story: StoryView | None = None
        """A computer's seat has none."""
        self.board: EveryMove | None = None
        self.first = Button(tr("‹ Back"), self.escape, "link")
        self._title = FitLabel(tr("Review"), "title", align=LEFT, lines=1)
        self.player = MenuButton(tr("Whose moves"))
        self.analyse = Button(tr("Analyse"), self._analyse)
        self.every_move = Button(tr("Every move"), self._show_moves)
        waiting = Waiting(tr("The coach is going through the game."))
        self._waiting, self._views = Column(None, waiting, None), QStackedWidget()
        self._views.addWidget(self._waiting)
        buttons = self.player, self.analyse, self.every_move
        heading = Row(self.first, (self._title, 1), *buttons)
        self.fill(Column(heading, by_share(self._views, 1), pad=0.8))
        for button in buttons:
            button.hide()
        job = Job(Worker.CHANCES, review_of, record)
        workers.run(self, job, self._fill, self._fail, waiting.advance)

    def _fail(self) -> None:
        excuse = Label(tr("The coach has stopped working, so there is no review."))
        self._waiting.refill(excuse, None)

    def _fill(self, review: Review) -> None:
        self.walk = Walkthrough(self._record, review)
        self.player.setVisible(len(self._record.players) > 1)
        self._choose_seat(self.walk.seat)

    def _choose_seat(self, seat: int) -> None:
        assert self.walk
        walk, names, on_moves = self.walk, self._record.names, self._on_moves
        walk.choose_seat(seat)
        seats = [(name, partial(self._choose_seat, each)) for each, name in enumerate(names)]
        self.player.offer(names[seat], seats)
        self._title.say(tr("{name}'s game", name=names[seat]))
        if self.story:
            self._views.removeWidget(self.story)
            self.story.deleteLater()
        self.story = self._story_of(walk) if seat in self._record.people else None
        if on_moves or not self.story:
            self._show_moves()
        else:
            self._show_story()

    def _story_of(self, walk: Walkthrough) -> StoryView:
        again = Button(tr("Play again"), self._play_again) if walk.games[-1].finished else None
        view = StoryView(story(walk), walk, self._workers, again)
        view.try_again.connect(self._try_again)
        view.show_figures.connect(self._show_moves)
        self._views.addWidget(view)
        return view

    @property
    def _on_moves(self) -> bool:
        return self.board is not None and self._views.currentWidget() is self.board

    def _show_story(self) -> None:
        assert self.story
        self._views.setCurrentWidget(self.story)
        self.story.refresh()
        self.every_move.show()
        self.analyse.hide()
        self.story.resting_place(self.every_move).setFocus()
        announce(self, f"{self.story.story.headline} {self.story.story.summary}")

    def _show_moves(self, moment: Moment | None = None) -> None:
        assert self.walk
        if not self.board:
            self.board = EveryMove(self.walk, self._workers)
            self.board.try_again.connect(self._try_again)
            self.board.shown.connect(self._follow)
            self._views.addWidget(self.board)
        if moment:
            self.walk.go_near(moment.events)
        self._views.setCurrentWidget(self.board)
        self.board.refresh()
        self.board.moments.setFocus()
        self.every_move.hide()
        self.analyse.show()

    def _follow(self) -> None:
        assert self.walk
        self.analyse.setEnabled(self.walk.position is not None)

    def _analyse(self) -> None:
        if self.walk and self.walk.position:
            self.ask(ShowAnalysis(self.walk.position))

    def _try_again(self, moment: Moment) -> None:
        assert self.walk
        table = second_try_table(*self.walk.try_again(moment), self._games.context)
        self.ask(Play(table, over=True))

    def _play_again(self) -> None:
        self.attempt(lambda: Play(self._games.rematch(self._record)))

    def entered(self) -> None:
        super().entered()
        if self.board and self._on_moves:
            self.board.refresh()
        elif self.story:
            self._show_story()

    def escape(self) -> None:
        if self._on_moves and self.story:
            self._show_story()
        else:
            self.ask(Back())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.board and self._on_moves and self.board.take_key(event)):
            super().keyPressEvent(event)
