"""Review: was that the player, or the dice? It has a story, a comparison, and every move."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from dicegames.core.players import Player
from dicegames.core.words import joined
from dicegames.friends.packed_game import code_in
from dicegames.friends.rival import reviewed_rival, rivals_of
from dicegames.friends.scoreboard import Scoreboard
from dicegames.games.five_dice.strategy.accounts import Review
from dicegames.i18n.text import tr
from dicegames.learning.puzzle_table import second_try_table
from dicegames.learning.review.duel import Duel, Side, duel_at_table, duel_on_a_code
from dicegames.learning.review.story import headline, story
from dicegames.learning.review.walkthrough import Moment, Walkthrough, review_of
from dicegames.lobby.starting import Starter
from dicegames.people.line_up import head_starts_text
from dicegames.records.record import Record
from dicegames.table.context import Context
from dicegames.ui.page import Page
from dicegames.ui.pages.review.cards import NARROW
from dicegames.ui.pages.review.every_move import EveryMove
from dicegames.ui.pages.review.side_by_side import SideBySide
from dicegames.ui.pages.review.story import StoryView
from dicegames.ui.requests import Back, Play, ShowAnalysis, ShowReview
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button, SnugButton
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Column, Row, by_share
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Workers
from dicegames.workers.job import Job, Worker


class ReviewPage(Page):
    """Back leads through the views in the order in which they were opened."""

    def __init__(
        self,
        request: ShowReview,
        scoreboard: Scoreboard,
        starter: Starter,
        context: Context,
        workers: Workers,
    ) -> None:
        super().__init__(tr("Review"))
        self._request, self._record = request, request.record
        self._starter, self._context, self._workers = starter, context, workers
        self._rivals = rivals_of(self._record, scoreboard)
        self.walk: Walkthrough | None = None
        self.story: StoryView | None = None
        """A computer's seat has no story."""
        self.comparison: SideBySide | None = None
        self.board: EveryMove | None = None
        self._trail: list[Callable[[], None]] = []
        self.player = MenuButton(tr("Whose moves"))
        self.rival = MenuButton(tr("Compare with"), widest=13)
        self.compare = SnugButton(tr("Compare"), partial(self._go, self._compare), large=False)
        self.every_move = SnugButton(
            tr("See every move"), partial(self._go, self._show_moves), large=False
        )
        self.analyse = SnugButton(tr("Analyse"), self._analyse, large=False)
        waiting = Waiting(tr("The coach is going through the game."))
        self._waiting, self._views = Column(None, waiting, None), QStackedWidget()
        self._views.addWidget(self._waiting)
        buttons = self.player, self.rival, self.compare, self.every_move, self.analyse
        heading = Row((self.heading(), 1), Row(None, *buttons, gap=0.4), gap=0.3, needs=NARROW)
        self.lay_out(heading, Column(by_share(self._views, 1)))
        for button in buttons:
            button.hide()
        job = Job(Worker.CHANCES, review_of, self._record)
        workers.run(self, job, self._take_review, self._fail, waiting.advance)

    def back_button(self) -> QWidget:
        self.first = Button(tr("‹ Back"), self.escape, "link")
        return self.first

    # What the coach finds

    def _fail(self) -> None:
        excuse = Label(tr("The coach has stopped working, so there is no review."))
        self._waiting.refill(excuse, None)

    def _take_review(self, review: Review) -> None:
        self.walk = Walkthrough(self._record, review, self._request.seat)
        if self._rivals:
            self._choose_rival(*self._rivals[0])
        else:
            self._choose_seat(self.walk.seat)

    def _choose_rival(self, player: Player, game: Record | None) -> None:
        def take(found: tuple[Record, Review] | None = None) -> None:
            assert self.walk
            self._build(duel_on_a_code(self.walk, *found) if found else None)

        picks = [(each.label, partial(self._choose_rival, each, its)) for each, its in self._rivals]
        self.rival.offer(tr("Against {name}", name=player.label), picks, player.label)
        self._workers.run(self, Job(Worker.CHANCES, reviewed_rival, self._record, game), take, take)

    def _choose_seat(self, seat: int) -> None:
        assert self.walk
        self.walk.choose_seat(seat)
        names = self._record.names
        seats = [(name, partial(self._choose_seat, each)) for each, name in enumerate(names)]
        self.player.offer(names[seat], seats)
        self._build(duel_at_table(self.walk))

    def _build(self, duel: Duel | None) -> None:
        """Makes the views anew for this seat and this rival, and stays on the one on show."""
        assert self.walk
        walk = self.walk
        self.heading_title.say(tr("{name}'s game", name=self._record.names[walk.seat]))
        for view in filter(None, (self.story, self.comparison)):
            self._views.removeWidget(view)
            view.deleteLater()
        self.story = self._story_of(walk, duel) if walk.seat in self._record.people else None
        self.comparison = self._comparison_of(walk, duel) if duel else None
        if not self._trail:
            self._trail = [self._opening(walk)]
        self._trail[-1]()

    def _opening(self, walk: Walkthrough) -> Callable[[], None]:
        if self._request.turn is not None:
            walk.go_to_turn(self._request.turn)
            return self._show_moves
        return self._compare if self._request.compare else self._show_story

    def _story_of(self, walk: Walkthrough, duel: Duel | None) -> StoryView:
        label = joined(tr("Play again"), head_starts_text(self._starter.rematch_of(self._record)))
        # As after its result, no game follows a try at a code, which may be a friend's.
        can_follow = walk.games[-1].finished and not code_in(self._record)
        again = Button(label, self._play_again) if can_follow else None
        view = StoryView(story(walk, duel), walk, self._workers, again)
        view.try_again.connect(self._try_again)
        view.show_figures.connect(self._open_moment)
        view.turn_wanted.connect(self._open_turn)
        self._views.addWidget(view)
        return view

    def _comparison_of(self, walk: Walkthrough, duel: Duel) -> SideBySide:
        view = SideBySide(duel, headline(walk, duel))
        view.turn_wanted.connect(self._open_turn_of)
        self._views.addWidget(view)
        return view

    # The views

    def _go(self, show: Callable[[], None]) -> None:
        if show in self._trail:
            del self._trail[self._trail.index(show) :]
        self._trail.append(show)
        show()

    def _show(self, view: QWidget) -> None:
        self._views.setCurrentWidget(view)
        self.make_room_for_a_sheet(view is self.board)
        self.player.setVisible(len(self._record.players) > 1)
        self.rival.setVisible(len(self._rivals) > 1 and view is not self.board)
        self.compare.setVisible(self.comparison is not None and view is not self.comparison)
        self.every_move.setVisible(view is not self.board)
        self.analyse.setVisible(view is not self.comparison)
        self._follow()

    def _show_story(self) -> None:
        if not self.story:
            self._show_moves()
            return
        self._show(self.story)
        self.story.refresh()
        self.story.resting_place(self.every_move).setFocus()
        announce(self, self.story.spoken)

    def _compare(self) -> None:
        if not self.comparison:
            self._show_story()
            return
        self._show(self.comparison)
        self.comparison.turns.setFocus()

    def _show_moves(self) -> None:
        assert self.walk
        if not self.board:
            self.board = EveryMove(self.walk, self._workers)
            self.board.try_again.connect(self._try_again)
            self.board.shown.connect(self._follow)
            self._views.addWidget(self.board)
        self._show(self.board)
        self.board.refresh()
        self.board.moments.setFocus()

    def _open_moment(self, moment: Moment) -> None:
        assert self.walk
        self.walk.go_near(moment.events)
        self._go(self._show_moves)

    def _open_turn(self, turn: int) -> None:
        assert self.walk
        self.walk.go_to_turn(turn)
        self._go(self._show_moves)

    def _open_turn_of(self, side: Side, turn: int) -> None:
        assert self.walk
        if (side.record, side.seat) == (self._record, self.walk.seat):
            self._open_turn(turn)
        else:
            self.ask(ShowReview(side.record, turn, side.seat))

    def _follow(self) -> None:
        assert self.walk
        self.analyse.setEnabled(self.walk.position is not None)

    # The ways on

    def _analyse(self) -> None:
        if self.walk and self.walk.position:
            self.ask(ShowAnalysis(self.walk.position))

    def _try_again(self, moment: Moment) -> None:
        assert self.walk
        self.ask(Play(second_try_table(*self.walk.try_again(moment), self._context), over=True))

    def _play_again(self) -> None:
        self.attempt(lambda: Play(self._starter.rematch(self._record)))

    def entered(self) -> None:
        super().entered()
        if self._trail:
            self._trail[-1]()

    def escape(self) -> None:
        shown = self._views.currentWidget()
        while len(self._trail) > 1 and self._views.currentWidget() is shown:
            self._trail.pop()
            self._trail[-1]()
        if self._views.currentWidget() is shown:
            self.ask(Back())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        on_moves = self._views.currentWidget() is self.board
        if not (self.board and on_moves and self.board.take_key(event)):
            super().keyPressEvent(event)
