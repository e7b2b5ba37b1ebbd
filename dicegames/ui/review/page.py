"""Review: was that the player, or the dice?"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from dicegames import jobs
from dicegames.record import Record
from dicegames.rules.boxes import DICE
from dicegames.rules.core import Keep
from dicegames.rules.five_dice import FiveDice
from dicegames.session import places_of
from dicegames.strategy.advice import NEGLIGIBLE
from dicegames.strategy.five_dice.verdict import Mistake, Review
from dicegames.text import tr
from dicegames.ui.five_dice import words as game_words
from dicegames.ui.five_dice.paper import Paper, paper_share
from dicegames.ui.five_dice.puzzle import PuzzleTable
from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.labels import DicePicture, Label
from dicegames.ui.kit.lettering import LEFT
from dicegames.ui.kit.page import ColumnPage
from dicegames.ui.kit.progress import building_tables
from dicegames.ui.kit.stack import Card, Column, Row
from dicegames.ui.review import words
from dicegames.ui.review.charts import Timeline, Waterfall

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator

_DECISIONS_SHOWN = 6


class ReviewPage(ColumnPage):
    def __init__(self, go: "Navigator", record: Record) -> None:
        super().__init__(120, go.back)
        self._go, self._record = go, record
        self._games = [game for game in record.states() if isinstance(game, FiveDice)]
        self.review: Review | None = None
        self.timeline: Timeline | None = None
        self.heading(tr("Review"))
        self._waiting = building_tables()
        self._waiting.hide()
        self._column = self.scrolling(None, self._waiting, None, gap=0.7)
        self.paper = Paper(None, record)
        self.paper.show_game(self._games[-1])
        self.beside(self.paper, paper_share(len(record.players)) + 0.01)
        self._lane = go.desk.lane("chances")
        self._lane.progressed.connect(self._advance)
        self._lane.ask(self, jobs.review, record, then=self._fill)

    def _advance(self) -> None:
        if self.review is None and self._lane.progress is not None:
            self._waiting.advance(self._lane.progress)
            self._waiting.show()

    def _fill(self, review: Review) -> None:
        self.review = review
        sentence = words.headline(self._record, self._games[-1], review)
        self._column.refill(
            Label(sentence, 1.15, bold=True),
            self._accounts(review),
            self._course(review),
            self._decisions(review),
            None,
        )
        self._go.stage.rebuilt.emit()
        self._go.desk.announce(sentence)
        if self.timeline and self.isVisible():
            self.timeline.setFocus()

    def _accounts(self, review: Review) -> Card:
        record, finished = self._record, self._games[-1].finished
        everyone = [words.rounded(review, seat) for seat in range(len(record.players))]
        card = Card(gap=0.25, pad=0.9)
        for seat, figures in enumerate(everyone):
            text = words.account_text(record.names[seat], figures, finished)
            colour = record.colour(seat)
            card.add(Label(text, 0.95, bold=True, ink=colour), Waterfall(figures, everyone, colour))
        card.add(Label(tr("The thin line is par: what the best play averages."), 0.8, ink="soft"))
        return card

    def _course(self, review: Review) -> Card:
        record, seats = self._record, len(self._record.players)
        turns = [n for n, g in enumerate(self._games) if not (g.seat or g.rolls or g.finished)]
        title = tr("Chance to win, by turn") if seats > 1 else tr("Expected total, by turn")
        self.timeline = Timeline(review.line, [record.colour(seat) for seat in range(seats)], turns)
        self.timeline.setAccessibleName(title)
        self.dice = DicePicture((0,) * DICE, 1.7)
        self.moment, self.figures = Label(size=0.95, align=LEFT), Label(size=0.9, align=LEFT)
        self.timeline.valueChanged.connect(self._show_moment)
        self.timeline.setValue(len(self._games) - 1)
        self._show_moment(self.timeline.value())
        how = tr("Click the chart, or use Left and Right, to see the table at that moment.")
        if seats > 1:
            how += " " + tr("The chances assume that everyone plays well.")
        return Card(
            Label(title, bold=True),
            self.timeline,
            Row(self.dice, (Column(self.moment, self.figures, gap=0), 1), needs=50),
            Label(how, 0.8, ink="soft"),
            gap=0.3,
            pad=0.9,
        )

    def _show_moment(self, moment: int) -> None:
        game = self._games[moment]
        dice = game.dice or (self._games[moment - 1].dice if moment else (0,) * DICE)
        self.dice.show_dice(dice, places_of(game.kept or (), dice))
        self.paper.show_game(game)
        self.moment.say(words.moment_text(self._record, self._games, moment))
        if self.review:
            self.figures.say(words.figures_text(self._record, self.review.line[moment]))
        if self.timeline and self.timeline.hasFocus():
            self._go.desk.announce(f"{self.moment.text()} {self.dice.text()} {self.figures.text()}")

    def _decisions(self, review: Review) -> Card:
        seats = self._record.people or range(len(review.accounts))
        found = [m for s in seats for m in review.accounts[s].mistakes if m.cost > NEGLIGIBLE]
        worst = sorted(found, key=lambda mistake: -mistake.cost)[:_DECISIONS_SHOWN]
        none = [] if worst else [Label(tr("None: every move was the best for points."), ink="soft")]
        title = Label(tr("The costliest decisions"), bold=True)
        return Card(title, *map(self._decision, worst), *none, gap=0.9, pad=0.9)

    def _decision(self, mistake: Mistake) -> Column:
        game = self._games[mistake.event - 1]
        held = (
            places_of(mistake.played.faces, game.dice) if isinstance(mistake.played, Keep) else ()
        )
        values = {
            "turn": game.turn + 1,
            "name": self._record.names[game.seat],
            "move": game_words.move_text(mistake.played),
            "n": f"{mistake.cost:.1f}",
        }
        best = game_words.move_text(mistake.best)
        if mistake.to_win:
            played = tr("Turn {turn}, {name}: “{move}” played to win.", **values)
            better = tr(
                "It gave up {n} points against “{best}” for a better chance to win.",
                best=best,
                **values,
            )
        else:
            played = tr("Turn {turn}, {name}: “{move}” cost {n} points.", **values)
            reason = game_words.reason_text(mistake.reason) if mistake.reason else ""
            better = tr("Best for points: “{best}”. {reason}", best=best, reason=reason)
        again = Button(tr("Try again"), partial(self._try_again, mistake), size=0.9)
        again.setAccessibleDescription(played)
        return Column(
            Row(DicePicture(game.dice, 1.7, held), None, again),
            Label(played, 0.95, bold=True),
            Label(better, 0.95, ink="soft"),
            gap=0.1,
        )

    def _try_again(self, mistake: Mistake) -> None:
        back = tr("Back to review"), self._go.back
        self._go.open(PuzzleTable(self._go, self._record, mistake.event, tr("Try again"), back))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}
        if self.timeline and event.key() in steps:
            self.timeline.setValue(self.timeline.value() + steps[event.key()])
        else:
            super().keyPressEvent(event)
