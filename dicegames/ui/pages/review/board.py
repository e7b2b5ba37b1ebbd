"""One moment of a review on the chart, the list, the dice, the sheet and the moves."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from dicegames.core.events import Move
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.words.advice import move_text
from dicegames.games.five_dice.words.sheets import roll_names
from dicegames.i18n.text import tr, trc
from dicegames.table.walkthrough import Moment, Walkthrough
from dicegames.ui.five_dice.adviser import Adviser
from dicegames.ui.five_dice.study import Study
from dicegames.ui.pages.review import words
from dicegames.ui.pages.review.charts import Timeline, Waterfall
from dicegames.ui.pages.review.moments import MomentList
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import FitLabel, restyle
from dicegames.ui.widgets.layout import Card, Column, Row, by_share
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.tray import Tray
from dicegames.ui.workers import Workers


class ReviewBoard(Column):
    shown = Signal()

    def __init__(self, walk: Walkthrough, workers: Workers) -> None:
        super().__init__(gap=0.6)
        self.walk, self._adviser = walk, Adviser(self, workers)
        self.add(by_share(self._story(), 28), by_share(self._moves(), 72))
        self.moments.picked.connect(partial(self.do, walk.go_to))
        self.timeline.pointed.connect(partial(self.do, walk.go_near))
        self.tray.picked.connect(partial(self.do, walk.toggle))
        self._adviser.changed.connect(self.refresh)

    def _story(self) -> Card:
        record, games = self.walk.record, self.walk.games
        self.headline = FitLabel(role="heading", align=LEFT, lines=1)
        self.causes = FitLabel(align=LEFT, least=0.7)
        self.habit = FitLabel(role="small", ink="soft", align=LEFT, lines=1)
        self.waterfall = Waterfall()
        starts = {game.turn: n for n, game in reversed(list(enumerate(games))) if not game.finished}
        marks = record.marks
        self.timeline = Timeline(self.walk.review.line, marks, sorted(starts.values()))
        self.figure = FitLabel(role="small", ink="soft", align=LEFT, lines=1)
        parts = by_share(self.headline, 25), by_share(self.causes, 34), by_share(self.waterfall, 41)
        chart = Column(self.figure, by_share(self.timeline, 1), gap=0)
        top = Row(by_share(Column(*parts, gap=0.05), 44), by_share(chart, 56), gap=0.9)
        return Card(by_share(top, 1), self.habit, gap=0.1, pad=0.6)

    def _moves(self) -> Row:
        walk = self.walk
        self.moments = MomentList()
        self.next_slip = Button(tr("Next slip"), partial(self.do, walk.next_slip))
        self.when = FitLabel(role="strong")
        self.tray = Tray(DICE, holdable=True, sides=[self.when])
        self.remark = FitLabel(align=LEFT, least=0.65)
        self.challenge, self._how = FitLabel(role="heading"), FitLabel(ink="soft")
        self.check = Button("", partial(self.do, walk.try_hold), "main")
        self.reveal = Button(tr("Show the answer"), partial(self.do, walk.reveal))
        buttons = Row(None, self.check, self.reveal, None)
        self._question = Card(None, self.challenge, self._how, buttons, None)
        self.study, self._below = Study(self._adviser), QStackedWidget()
        for widget in (self.study, self._question):
            self._below.addWidget(widget)
        listing = Card((self.moments, 1), self.next_slip, gap=0.3, pad=0.45)
        moment = Column(
            by_share(self.tray, 24), by_share(self.remark, 9), by_share(self._below, 67), gap=0.25
        )
        return Row(by_share(listing, 28), by_share(moment, 72), gap=0.6)

    def do(self, command: Callable[..., None], *arguments: object) -> None:
        command(*arguments)
        self.refresh()

    def refresh(self) -> None:
        walk, moment = self.walk, self.walk.moment
        asked = (
            self.check.hasFocus()
            or self.reveal.hasFocus()
            or any(d.hasFocus() for d in self.tray.dice)
        )
        if asked and not walk.hidden:
            self.moments.setFocus()
        self._show_story(moment.events if moment else 0)
        self.moments.show_moments(walk.moments, walk.place)
        self.next_slip.setEnabled(any(each.slipped for each in walk.moments))
        self._adviser.ask(moment.game if moment and moment.decision else None)
        self._below.setCurrentWidget(self._question if walk.hidden else self.study)
        self._show_table(moment)
        if moment is None or moment.decision is None:
            self.study.say(
                words.graded_text(moment) if moment else tr("There is no move to review.")
            )
            self.remark.say("")
        else:
            self._show_question(moment) if walk.hidden else self._show_answer(moment)
        self.shown.emit()

    def _show_story(self, events: int) -> None:
        record, review, seat = self.walk.record, self.walk.review, self.walk.seat
        outcome, causes = words.headline(record, self.walk.games[-1], review, seat)
        self.headline.say(outcome)
        self.causes.say(causes)
        self.habit.say(words.habit_text(review, seat))
        self.waterfall.show_figures(words.rounded(review, seat), record.colour(seat))
        self.timeline.show_moments(seat, self.walk.moments, events)
        self.figure.say(words.chart_title(review.line[events], seat))

    def _show_table(self, moment: Moment | None) -> None:
        game = moment.game if moment else self.walk.games[0]
        can_hold = self.walk.hidden and game.can_keep
        self.tray.lay(
            game.dice or (1, 2, 3, 4, 5), self.walk.held, waiting=not game.dice, enabled=can_hold
        )
        turn = tr("Turn {n}", n=game.turn + 1)
        self.when.say(f"{turn}\n{roll_names(game.rules)[game.rolls]}" if game.rolls else turn)

    def _show_question(self, moment: Moment) -> None:
        hold, can_keep = self.walk.hold, moment.game.can_keep
        self.study.say("")
        self.remark.say(words.graded_text(moment), "")
        self.challenge.say(tr("Can you find the best move?"))
        both = tr("Click the dice that you would hold, or a box on the sheet.")
        self._how.say(both if can_keep else tr("Click a box on the sheet."))
        self.check.setVisible(can_keep)
        self.check.setEnabled(hold is not None)
        restyle(self.check, "kind", "main" if self.walk.held else "")
        self.check.relabel(
            tr("Try “{move}”", move=move_text(hold, moment.game)) if hold else tr("Try this hold")
        )

    def _show_answer(self, moment: Moment) -> None:
        assert moment.decision
        tried, advice = self.walk.tried, self._adviser.advice
        tags: dict[Move, str] = {moment.decision.played: trc("a move", "played")}
        verdict, right = words.graded_text(moment), False
        if tried and advice:
            tags.setdefault(tried, tr("tried"))
            verdict, right = (
                words.second_try_text(moment.game, advice, tried),
                advice.is_sound(tried),
            )
        self.study.show_advice(tags)
        remark = f"{verdict} {words.lesson_text(moment, tried=bool(tried))}".strip()
        if remark != self.remark.text() and moment.slipped:
            announce(self, remark)
        self.remark.say(remark, "accent" if right else "")
