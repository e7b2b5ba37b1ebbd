"""The Five Dice board for a puzzle."""

from PySide6.QtWidgets import QWidget

from dicegames.core.advice import NEGLIGIBLE, Advice
from dicegames.core.dice import dice_text
from dicegames.core.events import Keep, Score
from dicegames.games.five_dice.strategy import habits
from dicegames.games.five_dice.words.advice import move_text, why_text
from dicegames.i18n.text import decimal, tr
from dicegames.table.five_dice import FiveDiceController
from dicegames.table.puzzles import FiveDicePuzzle
from dicegames.ui import puzzle_words
from dicegames.ui import words as shared
from dicegames.ui.actions import Act, Offers
from dicegames.ui.board import Parts
from dicegames.ui.five_dice.board import FiveDiceBoard
from dicegames.ui.five_dice.words import Talk
from dicegames.ui.game_model import GameModel
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import restyle
from dicegames.ui.widgets.layout import Row


class FiveDicePuzzleBoard(FiveDiceBoard):
    game: FiveDicePuzzle

    def __init__(self, model: GameModel[FiveDiceController], parts: Parts) -> None:
        super().__init__(model, parts)
        game, self._cheered = self.game, False
        self.again = Button(tr("Try again"), lambda: model.do(game.rethink), "main", large=True)
        self.reveal = Button(tr("Show me"), lambda: model.do(game.hint), large=True)
        self.next = Button(then=lambda: model.do(game.move_on), large=True)
        self._onward = Row(None, self.again, self.reveal, (self.next, 1), None, gap=0.4)
        self.seats.setEnabled(False)
        self.controls.addWidget(self._onward)

    def offers(self) -> Offers:
        return {act: offer for act, offer in super().offers().items() if act != Act.UNDO}

    def resting_places(self) -> list[QWidget]:
        return [self.again, self.next, *super().resting_places()]

    def show_view(self) -> None:
        super().show_view()
        round, verdict, hint = self.game.round, self.game.verdict, self.view.hint
        self.title = puzzle_words.title(round)
        self.tray.banner.say(*puzzle_words.banner(round))
        if verdict is not None or hint:
            open_ = not (verdict or hint)
            self.again.setVisible(open_)
            self.reveal.setVisible(open_)
            self.next.relabel(puzzle_words.onward(round))
            restyle(self.next, "kind", "" if open_ else "main")
            self.controls.setCurrentWidget(self._onward)
            self.below.setCurrentWidget(self.detail)
        if verdict and not self._cheered:
            self._cheered = True
            self._speaker.play("score")

    def _talk(self) -> Talk:
        game, tried, advice = self.view.state, self.game.tried, self.game.advice
        if advice and self.view.hint:
            best = move_text(advice.options[0].move, game)
            return Talk(f"★ {best}", why_text(game, advice, tried), "hint")
        if advice and isinstance(tried, Keep | Score):
            return self._verdict(tried, advice)
        both = tr("Find the best move: hold dice and roll, or pick a box.")
        note = tr("Only your first answer counts, and a hint makes it a miss.")
        note = tr("Thinking…") if self.view.awaited else note * (not advice)
        return Talk(both if game.can_keep else tr("Find the best box."), note)

    def _verdict(self, tried: Keep | Score, advice: Advice) -> Talk:
        game, cost, best = self.view.state, advice.cost(tried), advice.for_points.move
        values = {"move": move_text(tried, game), "n": decimal(cost)}
        if not self.game.verdict:
            assert isinstance(best, Keep | Score)
            lesson = habits.lesson(habits.kind_of(game, tried, best))
            return Talk(tr("Not yet. “{move}” gives up {n} points.", **values), lesson)
        if tried == advice.options[0].move:
            return Talk(tr("“{move}” is the best move.", **values), why_text(game, advice))
        if cost > NEGLIGIBLE:
            return Talk(tr("Right. It gives up {n} points, but no chance to win.", **values))
        return Talk(tr("Right. No move makes more points."))

    def spoken(self) -> str:
        said = (label.text() for label in (self.tray.caption, self.guide, self.detail))
        return shared.spoken(dice_text(self.view.state.dice, self.view.held), *said)
