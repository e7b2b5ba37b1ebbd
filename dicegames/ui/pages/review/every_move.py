"""One moment of a review on the chart, the list, the dice, the sheet and the moves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from dicegames.games.five_dice.coach.played import when_text
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.sheet_view import sheet_view
from dicegames.i18n.text import tr
from dicegames.learning.review import words
from dicegames.learning.review.walkthrough import Moment, Walkthrough
from dicegames.ui.boards.five_dice.adviser import Adviser
from dicegames.ui.boards.five_dice.sheet import ScoreSheet
from dicegames.ui.boards.five_dice.study import BesideSheet, Study
from dicegames.ui.keys import ENTER, Key, key_of
from dicegames.ui.pages.review.cards import NARROW
from dicegames.ui.pages.review.charts import Timeline
from dicegames.ui.pages.review.moments import MomentList
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button, FitButton
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Card, Column, Container, Row, by_share
from dicegames.ui.widgets.paint import LEFT, RIGHT
from dicegames.ui.widgets.tray import Tray
from dicegames.ui.workers import Workers

_STEPS = {Key.Key_Left.value: -1, Key.Key_Right.value: 1}


class EveryMove(Container):
    shown = Signal()
    try_again = Signal(object)
    """The signal carries the moment to try again."""

    def __init__(self, walk: Walkthrough, workers: Workers) -> None:
        super().__init__()
        self.walk, self._adviser, self.sheet = walk, Adviser(self, workers), ScoreSheet()
        work = Column(by_share(self._chart(), 22), by_share(self._moves(), 78), gap=0.6)
        self.fill(BesideSheet(work, self.sheet, 29, pad=0))
        self.moments.picked.connect(partial(self._do, walk.go_to))
        self.timeline.pointed.connect(partial(self._do, walk.go_near))
        self._adviser.changed.connect(self.refresh)

    def _chart(self) -> Card:
        self.timeline = Timeline(self.walk.review.line, self.walk.record.marks)
        self.figure = FitLabel(role="small", ink="soft", align=LEFT, lines=1)
        self.habit = FitLabel(role="small", ink="soft", align=RIGHT, lines=1)
        titles = Row((self.figure, 1), (self.habit, 2), gap=0, needs=NARROW)
        return Card(titles, by_share(self.timeline, 1), gap=0, pad=0.5)

    def _moves(self) -> Row:
        self.moments = MomentList()
        self.next_slip = FitButton(tr("Find a mistake"), partial(self._do, self.walk.next_slip))
        self.when = FitLabel(role="strong")
        self.tray = Tray(DICE, holdable=True, sides=[self.when])
        self.remark = FitLabel(align=LEFT, least=0.65)
        again = Button(tr("Try it again"), self._try_again, "main")
        buttons = Row(None, again, Button(tr("Tell me"), self._tell, "link"), None)
        challenge = FitLabel(tr("Can you find something better?"), "heading")
        self._question = Card(None, challenge, buttons, None)
        self.study, self._below = Study(self._adviser), QStackedWidget()
        for widget in (self.study, self._question):
            self._below.addWidget(widget)
        listing = Card((self.moments, 1), self.next_slip, gap=0.3, pad=0.45)
        moment = Column(
            by_share(self.tray, 24), by_share(self.remark, 9), by_share(self._below, 67), gap=0.25
        )
        return Row(by_share(listing, 28), by_share(moment, 72), gap=0.6)

    def _do(self, command: Callable[..., None], *arguments: object) -> None:
        command(*arguments)
        self.refresh()

    def _try_again(self) -> None:
        if self.walk.moment and self.walk.is_hidden(self.walk.moment):
            self.try_again.emit(self.walk.moment)

    def _tell(self) -> None:
        if self.walk.moment:
            self._do(self.walk.tell, self.walk.moment)

    def refresh(self) -> None:
        walk, moment = self.walk, self.walk.moment
        hidden = moment is not None and walk.is_hidden(moment)
        if not hidden and (focused := self.focusWidget()) and self._question.isAncestorOf(focused):
            self.moments.setFocus()
        events = moment.events if moment else 0
        self.habit.say(words.habit_text(walk.review, walk.seat))
        self.figure.say(words.chart_title(walk.review.line[events], walk.seat))
        self.timeline.show_moments(walk, events)
        self.moments.show_moments(walk.moments, walk.place)
        self.next_slip.setEnabled(any(each.slipped for each in walk.moments))
        self._adviser.ask(moment.game if moment and moment.decision else None)
        self._below.setCurrentWidget(self._question if hidden else self.study)
        self._show_table(moment)
        self._show_words(moment)
        self.shown.emit()

    def _show_table(self, moment: Moment | None) -> None:
        game = moment.game if moment else self.walk.games[0]
        held = moment.held if moment else ()
        self.tray.lay(game.dice or (1, 2, 3, 4, 5), held, waiting=not game.dice)
        self.when.say(when_text(game))
        pair, shown = self.walk.with_rival()
        self.sheet.show_sheet(sheet_view(shown, pair.names, pair.marks))

    def _show_words(self, moment: Moment | None) -> None:
        remark = words.remark(self.walk, moment) if moment else tr("There is no move to review.")
        if moment is None or moment.decision is None:
            self.study.say(remark)
            self.remark.say("")
            return
        if self.walk.is_hidden(moment):
            self.study.say("")
        else:
            self.study.show_advice(words.tags(self.walk, moment))
            if remark != self.remark.text() and moment.slipped:
                announce(self, remark)
        self.remark.say(remark)

    def take_key(self, event: QKeyEvent) -> bool:
        """Says whether the key means something here."""
        key = key_of(event)
        if key in _STEPS:
            self._do(self.walk.go_to, self.walk.place + _STEPS[key])
        elif key in ENTER:
            self._try_again()
        elif key == Key.Key_N and not event.modifiers():
            self._do(self.walk.next_slip)
        elif key == Key.Key_H and not event.modifiers():
            self._tell()
        else:
            return False
        return True
