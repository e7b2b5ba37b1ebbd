"""Review: was that the player, or the dice?"""

from functools import partial

from PySide6.QtGui import QKeyEvent

from dicegames import jobs
from dicegames.play.controller import Context
from dicegames.play.puzzles import Puzzle
from dicegames.record import Record
from dicegames.rules.boxes import DICE
from dicegames.rules.core import Keep
from dicegames.session import FiveDiceSession, places_of
from dicegames.strategy.advice import NEGLIGIBLE
from dicegames.strategy.five_dice.verdict import Mistake, Review
from dicegames.text import tr
from dicegames.ui.five_dice.advice import move_text, reason_text
from dicegames.ui.five_dice.sheet import ScoreSheet, paper_share
from dicegames.ui.keys import Key
from dicegames.ui.page import Page
from dicegames.ui.pages.review import words
from dicegames.ui.pages.review.charts import Timeline, Waterfall
from dicegames.ui.requests import Play
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.die import DicePicture
from dicegames.ui.widgets.emblem import Mark
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller, by_share
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Workers
from dicegames.worker import Job, Worker

_DECISIONS_SHOWN = 6


class ReviewPage(Page):
    def __init__(self, record: Record, context: Context, workers: Workers) -> None:
        super().__init__(tr("Review"))
        self._record, self._context = record, context
        self._games = FiveDiceSession(record).states
        self.review: Review | None = None
        self.timeline: Timeline | None = None
        waiting = Waiting(tr("The coach is going through the game."))
        self._column, self.sheet = Column(None, waiting, None, gap=0.7), ScoreSheet()
        self.sheet.show_game(record, self._games[-1])
        story, share = (
            Column(self.heading(), (Scroller(self._column), 1)),
            paper_share(len(record.players)),
        )
        self.fill(Row(by_share(story, 100 - share), by_share(self.sheet, share), gap=0.8, pad=0.8))
        job = Job(Worker.CHANCES, jobs.review, (record,))
        workers.run(self, job, self._fill, self._fail, waiting.advance)

    def _fail(self) -> None:
        self._column.refill(
            Label(tr("The coach has stopped working, so there is no review.")), None
        )

    def _fill(self, review: Review) -> None:
        self.review = review
        sentence = words.headline(self._record, self._games[-1], review)
        self._column.refill(
            Label(sentence, "heading"),
            self._accounts(review),
            self._course(review),
            self._decisions(review),
            None,
        )
        announce(self, sentence)
        if self.timeline:
            self.timeline.setFocus()

    def _accounts(self, review: Review) -> Card:
        record, game = self._record, self._games[-1]
        everyone = [words.rounded(review, seat) for seat in range(len(record.players))]
        card = Card(gap=0.25, pad=0.9)
        for seat, figures in enumerate(everyone):
            finished = game.finished and seat not in game.left
            text, mark = (
                words.account_text(record.names[seat], figures, finished),
                Mark.of(record, seat),
            )
            card.add(Label(text, "strong", mark.ink), Waterfall(figures, everyone, mark.colour))
        card.add(Label(tr("The thin line is par: what the best play averages."), "small", "soft"))
        return card

    def _course(self, review: Review) -> Card:
        record, seats = self._record, len(self._record.players)
        starts = {
            game.turn: n for n, game in reversed(list(enumerate(self._games))) if not game.finished
        }
        title = tr("Chance to win, by turn") if seats > 1 else tr("Expected total, by turn")
        marks = [Mark.of(record, seat) for seat in range(seats)]
        self.timeline = Timeline(review.line, marks, sorted(starts.values()))
        self.timeline.setAccessibleName(title)
        self.dice = DicePicture((0,) * DICE, 2.2)
        self.moment = FitLabel(align=LEFT, lines=1)
        self.figures = FitLabel(role="small", ink="soft", align=LEFT, lines=1 + (seats > 2))
        self.timeline.valueChanged.connect(self._show_moment)
        self.timeline.setValue(len(self._games) - 1)
        self._show_moment(self.timeline.value())
        how = tr("Click the chart, or use Left and Right, to see the table at that moment.")
        if seats > 1:
            how += " " + tr("The chances assume that everyone plays well.")
        parts = self.timeline, self.dice, self.moment, self.figures, Label(how, "small", "soft")
        return Card(Label(title, "strong"), *parts, gap=0.3, pad=0.9)

    def _show_moment(self, moment: int) -> None:
        game = self._games[moment]
        dice = game.dice or self._games[max(0, moment - 1)].dice or (0,) * DICE
        self.dice.show_dice(dice, places_of(game.kept or (), dice))
        self.sheet.show_game(self._record, game)
        self.moment.say(words.moment_text(self._record, self._games, moment))
        if self.review:
            self.figures.say(words.figures_text(self._record, self.review.line[moment]))
        if self.timeline and self.timeline.hasFocus():
            announce(self, f"{self.moment.text()} {self.dice.text()} {self.figures.text()}")

    def _decisions(self, review: Review) -> Card:
        seats = self._record.people or range(len(review.accounts))
        found = [m for s in seats for m in review.accounts[s].mistakes if m.cost > NEGLIGIBLE]
        worst = sorted(found, key=lambda mistake: -mistake.cost)[:_DECISIONS_SHOWN]
        none = [] if worst else [Label(tr("None: every move was the best for points."), ink="soft")]
        title = Label(tr("The costliest decisions"), "strong")
        return Card(title, *map(self._decision, worst), *none, gap=0.9, pad=0.9)

    def _decision(self, mistake: Mistake) -> Column:
        game = self._games[mistake.event - 1]
        kept = mistake.played.faces if isinstance(mistake.played, Keep) else ()
        values = {
            "turn": game.turn + 1,
            "name": self._record.names[game.seat],
            "move": move_text(mistake.played, game.rules),
            "best": move_text(mistake.best, game.rules),
            "n": f"{mistake.cost:.1f}",
        }
        if mistake.to_win:
            played = tr("Turn {turn}, {name}: “{move}” played to win.", **values)
            better = tr(
                "It gave up {n} points against “{best}” for a better chance to win.", **values
            )
        else:
            played = tr("Turn {turn}, {name}: “{move}” cost {n} points.", **values)
            reason = reason_text(mistake.reason, game.rules) if mistake.reason else ""
            better = tr("Best for points: “{best}”. {reason}", reason=reason, **values)
        again = Button(tr("Try again"), partial(self._try_again, mistake))
        again.setAccessibleDescription(played)
        dice = DicePicture(game.dice, 2.2, places_of(kept, game.dice))
        return Column(
            Row(dice, None, again, needs=48),
            Label(played, "strong"),
            Label(better, ink="soft"),
            gap=0.1,
        )

    def _try_again(self, mistake: Mistake) -> None:
        self.ask(Play(Puzzle(self._record, mistake.event, self._context), over=True))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Key.Key_Left.value: -1, Key.Key_Right.value: 1}
        if self.timeline and event.key() in steps:
            self.timeline.setValue(self.timeline.value() + steps[event.key()])
        else:
            super().keyPressEvent(event)
