"""Review: was that the player, or the dice? It is the analysis board with a game behind it."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from dicegames.games.five_dice.rules.position import Position
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.sheet_view import sheet_view
from dicegames.games.five_dice.strategy.verdict import Review
from dicegames.i18n.text import tr
from dicegames.records.record import Record
from dicegames.table.walkthrough import Walkthrough, with_rival
from dicegames.ui.five_dice.sheet import ScoreSheet
from dicegames.ui.five_dice.study import BesideSheet
from dicegames.ui.keys import ENTER, Key, digit_of, key_of
from dicegames.ui.page import Page
from dicegames.ui.pages.review.board import ReviewBoard
from dicegames.ui.requests import ShowAnalysis
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Column, by_share
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Workers
from dicegames.workers.protocol import Job, Worker

_STEPS = {Key.Key_Left.value: -1, Key.Key_Right.value: 1}


class ReviewPage(Page):
    def __init__(self, record: Record, workers: Workers) -> None:
        super().__init__(tr("Review"))
        self._record, self._workers = record, workers
        self.board: ReviewBoard | None = None
        self.player = MenuButton(tr("Whose moves"))
        self.analyse = Button(tr("Analyse"), self._analyse)
        waiting = Waiting(tr("The coach is going through the game."))
        self._column = Column(None, waiting, None)
        story = Column(self.heading(self.player, self.analyse), by_share(self._column, 1))
        self.sheet = ScoreSheet()
        self.fill(BesideSheet(story, self.sheet, 27))
        for button in (self.player, self.analyse):
            button.hide()
        last = record.state()
        assert isinstance(last, FiveDice)
        self._last = last
        self._show_sheet(last, (record.people or [0])[0], playable=False)
        job = Job(Worker.CHANCES, "review", (record,))
        workers.run(self, job, self._fill, self._fail, waiting.advance)

    def _fail(self) -> None:
        self._column.refill(
            Label(tr("The coach has stopped working, so there is no review.")), None
        )

    def _fill(self, review: Review) -> None:
        self.board = board = ReviewBoard(Walkthrough(self._record, review), self._workers)
        self._column.refill((board, 1))
        self.player.setVisible(len(self._record.players) > 1)
        self.analyse.show()
        self.sheet.chosen.connect(lambda box, _: board.do(board.walk.try_box, box))
        board.shown.connect(self._follow)
        board.refresh()
        announce(self, f"{board.headline.text()} {board.causes.text()}")
        board.moments.setFocus()

    def _follow(self) -> None:
        assert self.board
        board, walk, names = self.board, self.board.walk, self._record.names
        seats = [(n, partial(board.do, walk.choose_seat, seat)) for seat, n in enumerate(names)]
        self.player.offer(names[walk.seat], seats)
        self.analyse.setEnabled(bool(walk.moment and walk.moment.decision))
        game = walk.moment.game if walk.moment else walk.games[-1]
        self._show_sheet(game, walk.seat, playable=walk.hidden)

    def _show_sheet(self, game: FiveDice, seat: int, *, playable: bool) -> None:
        pair, self._shown = with_rival(self._record, game, self._last, seat)
        self.sheet.show_sheet(sheet_view(self._shown, pair.names, pair.marks, playable=playable))

    def _analyse(self) -> None:
        if self._shown.deciding:
            self.ask(ShowAnalysis(Position.of(self._shown)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.board:
            event.ignore()
            return
        board, walk, key = self.board, self.board.walk, key_of(event)
        if key in _STEPS:
            board.do(walk.go_to, walk.place + _STEPS[key])
        elif (digit := digit_of(key)) is not None:
            board.do(walk.toggle, digit - 1)
        elif key in (Key.Key_Up, Key.Key_Down):
            self.sheet.step(1 if key == Key.Key_Down else -1)
        elif key in ENTER and self.sheet.selected is not None:
            board.do(walk.try_box, self.sheet.selected)
        elif key in ENTER:
            board.do(walk.try_hold)
        elif key == Key.Key_N and not event.modifiers():
            board.do(walk.next_slip)
        elif key == Key.Key_H and not event.modifiers():
            board.do(walk.reveal)
        else:
            event.ignore()
