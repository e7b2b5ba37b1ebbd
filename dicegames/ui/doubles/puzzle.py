"""The Doubles board for a puzzle: how many dice?"""

from PySide6.QtWidgets import QWidget

from dicegames.core.events import Use
from dicegames.i18n.text import tr
from dicegames.table.puzzles import DoublesPuzzle
from dicegames.ui import puzzle_words
from dicegames.ui.actions import Act, Offers
from dicegames.ui.doubles import words
from dicegames.ui.doubles.board import DoublesBoard
from dicegames.ui.keys import ENTER


class DoublesPuzzleBoard(DoublesBoard):
    game: DoublesPuzzle

    def offers(self) -> Offers:
        game, answered = self.game, self.game.round.result is not None
        return {
            Act.MAIN: self.offer(game.move_on, answered, puzzle_words.onward(game.round)),
            Act.HINT: self.offer(game.hint, not answered, tr("Hint")),
        }

    def key(self, key: int) -> None:
        self.model.do(self.game.move_on) if key in ENTER else super().key(key)

    def resting_places(self) -> list[QWidget]:
        """Not on a choice, where a Space too many would answer."""
        return [self.main]

    def show_view(self) -> None:
        super().show_view()
        round, game, solution = self.game.round, self.view.state, self.game.advice
        left, other = game.scores[game.seat], game.scores[1 - game.seat]
        for seat in self.seats:
            seat.setEnabled(False)
        self.title = puzzle_words.title(round)
        self.tray.banner.say(*puzzle_words.banner(round))
        self.tray.lay((4, 5, 6), waiting=True)
        self.tray.caption.say(tr("You need exactly {n}. Your rival needs {m}.", n=left, m=other))
        for dice, button in self.choices.items():
            best = bool(solution and solution.options[0].move == Use(dice))
            open_ = best or (not solution and dice in self.view.choices)
            button.show_choice(
                left, chosen=self.game.tried == Use(dice), hinted=best, enabled=open_
            )
        if not solution:
            self.guide.say(tr("How many dice give you the best chance to win?"), "")
            return
        self.guide.say(words.hint_text(solution), "hint")

    def spoken(self) -> str:
        labels = self.tray.banner, self.tray.caption, self.guide
        return " ".join(label.text() for label in labels)
