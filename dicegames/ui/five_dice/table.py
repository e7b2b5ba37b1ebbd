"""The Five Dice table: dice and coach on the felt, the sheet beside them."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dicegames import jobs
from dicegames.record import Origin, Record
from dicegames.rules.boxes import DICE, all_alike
from dicegames.rules.core import Box, Keep, Roll, Score
from dicegames.rules.five_dice import ROLLS, FiveDice
from dicegames.session import places_of
from dicegames.storage.games import GameFile
from dicegames.strategy import computers
from dicegames.strategy.advice import Advice
from dicegames.text import tr, trn
from dicegames.throws import code_of
from dicegames.ui.five_dice import words
from dicegames.ui.five_dice.coach import Coach
from dicegames.ui.five_dice.ending import FiveDiceEnding
from dicegames.ui.five_dice.panel import Panel, Question
from dicegames.ui.five_dice.paper import Paper, paper_share
from dicegames.ui.five_dice.seats import ChanceBar, SeatCard, arrange_cards
from dicegames.ui.kit.labels import Label, faces_text
from dicegames.ui.kit.lettering import CENTRE, em
from dicegames.ui.kit.page import is_enter
from dicegames.ui.kit.rects import centred, columns, rows
from dicegames.ui.table.base import Table, digit_of

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator


class FiveDiceTable(Table):
    def __init__(self, go: "Navigator", record: Record, file: GameFile | None) -> None:
        super().__init__(go, record, file, DICE, holdable=True)
        self.cards = [SeatCard(self, n, record.colour(seat)) for seat, n in enumerate(record.names)]
        self.bar = ChanceBar(self, record)
        self.rolls = Label(size=0.9, ink="soft", align=CENTRE, parent=self)
        self.panel = Panel(self)
        self.ending = FiveDiceEnding(self)
        self.paper = Paper(self, record)
        self.sheet = self.paper.view
        self.coach = Coach(self, self.desk)
        code = tr("daily") if record.daily else code_of(record.seed or 0)
        self._code = f" · {code}" if record.origin == Origin.CODE else ""
        self.question: Question | None = None
        self.hinted_at: FiveDice | None = None
        self.dice.picked.connect(self.toggle)
        self.sheet.chosen.connect(self.score)
        self.coach.changed.connect(self.refresh)
        for computer in {player.computer or "classic" for player in record.players}:
            if not computers.is_quick(computer) and not self.game.finished:
                lane = self.play.lane_of(computer)
                lane.progressed.connect(self.refresh)
                lane.ask(self, jobs.prepare, self.game.rules, computer == "champion")

    @property
    def game(self) -> FiveDice:
        assert isinstance(self.session.state, FiveDice)
        return self.session.state

    # What a person can do

    def toggle(self, place: int) -> None:
        if self.session.can_hold:
            self.question = None
            self.desk.sound("hold")
            self.play.do(partial(self.session.toggle, place))

    def roll(self) -> None:
        if self.session.can_roll and self.game.deciding:
            self.attempt(self.session.keep)
        elif self.session.can_roll:
            self.play.do(self.session.roll)

    def score(self, box: Box) -> None:
        self.attempt(Score(box))

    def hint(self) -> None:
        self.hinted_at, self.question = self.game, None
        self.play.note_help([self.game.seat])
        self.refresh()

    def undo(self) -> None:
        self.dice.settle()
        self.effects.stop()
        super().undo()

    def on_key(self, event: QKeyEvent) -> None:
        key, digit = event.key(), digit_of(event)
        on_sheet = key == Qt.Key.Key_Space and self.focusWidget() is self.sheet
        if digit is not None and 1 <= digit <= DICE:
            self.toggle(digit - 1)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.rethink()
            self.sheet.step(1 if key == Qt.Key.Key_Down else -1)
        elif key == Qt.Key.Key_Escape:
            self.rethink()
        elif self.question and is_enter(event):
            self.press_focused()
        elif (is_enter(event) or on_sheet) and self.sheet.selected is not None:
            self.score(self.sheet.selected)

    def attempt(self, move: Keep | Score) -> None:
        """Makes the move, unless the tutor or the check on zeros has a question first."""
        if self.desk.settings.tutor and self.coach.progress is None:
            self.coach.ask(partial(self._check, move))
        else:
            self._check(move, None)

    def _check(self, move: Keep | Score, advice: Advice | None) -> None:
        game, settings = self.game, self.desk.settings
        zero = isinstance(move, Score) and not game.previews()[move.box] and game.can_keep
        if advice:
            self.play.note_help([game.seat])
        if advice and not advice.is_sound(move, settings.tutor_points):
            text = tr(
                "“{move}” gives up about {n} points. There is a better move.",
                move=words.move_text(move),
                n=f"{advice.cost(move):.1f}",
            )
        elif zero and settings.ask_before_zero:
            text = tr("{rolls}. Write a zero all the same?", rolls=words.rolls_left(game))
        else:
            self.commit(move)
            return
        anyway = tr("Play anyway"), partial(self.commit, move)
        self.ask(Question(text, (tr("Rethink"), self.rethink), anyway))

    def ask(self, question: Question) -> None:
        self.question = question
        self.refresh()
        self.park()

    def rethink(self) -> None:
        self.question = None
        self.refresh()

    def commit(self, move: Keep | Score) -> None:
        self.question = None
        self.play.do(partial(self.session.play, move))

    # What is shown

    def show_event(self) -> None:
        before, game = self.session.states[-2], self.game
        assert isinstance(before, FiveDice)
        if isinstance(self.session.events[-1], Roll):
            self.lay_dice()
            self.tumble()
            if all_alike(game.dice):
                self.celebrate(self.dice)
            return
        self.dice.settle()
        if game.finished:
            self.celebrate(self.ending)
        elif game.sheets[before.seat].bonus > before.sheet.bonus:
            self.celebrate(self.cards[before.seat])
        else:
            self.desk.sound("score")

    @property
    def advice(self) -> Advice | None:
        """The hint on show."""
        return self.coach.advice if self.hinted_at == self.game else None

    def show_state(self) -> None:
        game, person = self.game, self.session.person_to_move
        with_bar = self._consult()
        best = self.advice.options[0].move if self.advice else None
        turn = tr("Turn {n} of {total}", n=game.turn + 1, total=game.rules.turns)
        self.title.say(tr("Game over") if game.finished else turn + self._code)
        chances = self.coach.latest.chances if with_bar else ()
        for seat, card in enumerate(self.cards):
            lit = seat in (game.winners or (game.seat,))
            card.show_seat(game.scores[seat], lit, chances[seat] if chances else None)
        self.bar.setVisible(bool(chances))
        self.bar.show_chances(chances, self.coach.latest.estimated)
        hinted = best.box if isinstance(best, Score) else None
        self.paper.show_game(game, playable=person, hinted=hinted)
        self.allow(self.undo_button, self.session.can_undo)
        self.allow(self.hint_button, person and game.deciding)
        self.allow(self.dice, not game.finished, not game.finished)
        self.allow(self.ending, game.finished, game.finished)
        self.rolls.say("" if game.finished else words.rolls_left(game))
        self.guide.say("" if game.finished else words.guidance(self.session, game, self.teaching))
        if game.finished:
            self.ending.show_result(self.session.record, game)
        self.lay_dice()
        self.show_roll_button()
        self._show_panel()

    def _consult(self) -> bool:
        """Asks for the advice that the settings call for, and says whether the bar is wanted."""
        game, settings = self.game, self.desk.settings
        if self.coach.follow(game):
            self.question = None
        with_bar = settings.win_chances and len(game.sheets) > 1 and not game.finished
        if with_bar and game.rolls:
            self.play.note_help(self.record.people)
        if with_bar or self.hinted_at == game or (settings.tutor and self.session.person_to_move):
            self.coach.ask()
        return with_bar

    def lay_dice(self) -> None:
        game, held = self.game, self.session.held
        best = self.advice.options[0].move if self.advice else None
        hinted = places_of(best.faces, game.dice, held) if isinstance(best, Keep) else None
        before = self.session.states[-2] if self.session.events else None
        resting = before.dice if isinstance(before, FiveDice) else (1, 2, 3, 4, 5)
        self.dice.lay(game.dice or resting, held, hinted, dim=not game.dice)
        for die in self.dice.dice:
            self.allow(die, self.session.person_to_move and self.session.can_hold)

    def show_roll_button(self) -> None:
        game, skips = self.game, self.play.automatic
        count = DICE - len(self.session.held)
        if skips:
            label = tr("Skip")
        elif game.can_keep and count:
            label = trn("Roll {n} die", "Roll {n} dice", count)
        else:
            label = tr("Roll")
        self.roll_button.offer(label, skips=skips, rolls=(game.rolls_left, ROLLS))
        self.allow(self.roll_button, skips or self.session.can_roll, not game.finished)

    def _show_panel(self) -> None:
        computer, waiting = self.session.computer, self.coach.progress
        if computer and self.game.deciding and not computers.is_quick(computer):
            waiting = self.play.lane_of(computer).progress
        news = words.news(self.session, self.game, self.teaching)
        joker = self.game.deciding and self.game.sheet.is_joker(self.game.dice)
        if self.question:
            self.panel.ask(self.question)
        elif self.advice:
            head, others = words.hint_text(self.advice, self.game)
            self.panel.say(head, "hint", others, framed=True)
        elif waiting is not None and not joker:
            self.panel.wait(waiting)
        elif self.hinted_at == self.game:
            self.panel.say(tr("Thinking…"), "soft")
        else:
            self.panel.say(news, "text" if joker or not self.game.rolls else "soft", framed=joker)
        self.allow(self.panel.answers, bool(self.question), bool(self.question))

    def spoken(self) -> str:
        game = self.game
        if game.finished:
            return f"{self.ending.headline.text()} {self.ending.detail.text()}"
        dice = tr("Dice: {faces}.", faces=faces_text(game.dice)) if game.dice else ""
        if self.session.held:
            dice += " " + tr("Held: {faces}.", faces=faces_text(self.session.keep.faces))
        guide = "" if self.session.computer and game.rolls else self.guide.text()
        return " ".join(filter(None, [dice, self.panel.message.text(), guide]))

    def resting_places(self) -> list[QWidget]:
        return [self.ending.headline, self.panel.first, self.roll_button, self.sheet]

    def arrange(self, room: QRectF, unit: float) -> None:
        seats = len(self.cards)
        share = paper_share(seats)
        felt, _, paper = columns(room, 0.985 - share, 0.015, share)
        self.paper.setGeometry(paper.toRect())
        self.effects.setGeometry(0, 0, round(felt.right()), self.height())
        top, _, cards, bar, dice, roll, rolls, guide, panel = rows(
            felt, 2.5, 0.5, 4.8 if seats <= 3 else 7.4, 1.8, 10.5, 3.7, 1.3, 2.9, 7.6
        )
        self.arrange_top_bar(centred(top, top.width(), 2.6 * em(self)))
        arrange_cards(self.cards, cards, unit)
        self.bar.setGeometry(bar.toRect())
        self.dice.setGeometry(dice.toRect())
        self.roll_button.setGeometry(centred(roll, 17 * em(self), 4.3 * em(self)).toRect())
        self.rolls.setGeometry(rolls.toRect())
        self.guide.setGeometry(guide.toRect())
        self.panel.setGeometry(centred(panel, 42 * em(self), 8.6 * em(self)).toRect())
        self.ending.setGeometry(dice.united(guide).toRect())
