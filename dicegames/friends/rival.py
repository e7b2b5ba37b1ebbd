"""Somebody else's finished game on the same dice, beside the one that is being played."""

from dicegames.core.names import computer_name
from dicegames.core.players import Player
from dicegames.core.progress import Progress
from dicegames.core.view import CELEBRATION, Cue, Line, Result, SeatView, Standing, View
from dicegames.friends.result_line import SharedResult
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.codes import Code
from dicegames.games.five_dice.parting import Parting, parting
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.sheet_view import SheetView, sheet_view
from dicegames.games.five_dice.strategy import late
from dicegames.games.five_dice.words.result import winner_line
from dicegames.i18n.text import tr
from dicegames.learning.selfplay import play_out
from dicegames.people.roster import computer
from dicegames.records.record import Record

EXPERT = computer("expert")


def expert_game(code: Code, progress: Progress) -> Record:
    """Returns what the expert makes of a code's dice. It is slow work."""
    late.prepare(code.rules, False, progress)
    expert = Player(computer_name("expert"), "expert")
    return play_out(Record(FIVE_DICE, (expert,), code.rules, seed=code.seed)).record


class Rival:
    """It has no seat in the record. Each method takes the player's own record, as it is shown."""

    def __init__(
        self, player: Player, game: Record | None, shared: SharedResult | None = None
    ) -> None:
        """A line without moves has no game, and nor has the expert until it has played."""
        self.player, self.game, self.shared = player, game, shared
        states = [state for state in game.states() if isinstance(state, FiveDice)] if game else []
        self._sheets = {state.sheet.turns_played: state.sheet for state in states}
        self.score = states[-1].scores[0] if states else shared and shared.score

    @property
    def has_column(self) -> bool:
        return self.game is not None or self.shared is None

    def parting(self, own: Record) -> Parting | None:
        start = own.start()
        assert self.game and isinstance(start, FiveDice)
        return parting(start, own.events, self.game.events)

    def dress(self, view: View, own: Record, state: FiveDice) -> View:
        """It shows as many of its turns as the player has finished."""
        view = view._replace(seats=(*view.seats, self._seat(own, state)))
        if self.has_column:
            sheet: SheetView = view.board.sheet
            column = self.sheet(own, state).columns[1]
            sheet = sheet._replace(columns=(*sheet.columns, column))
            view = view._replace(board=view.board._replace(sheet=sheet))
        if view.result and self.score is not None:
            result = self.result(own, state)._replace(detail=view.result.detail)
            cue = CELEBRATION if state.scores[0] >= self.score else Cue("score")
            view = view._replace(result=result, cue=cue)
        return view

    def sheet(self, own: Record, state: FiveDice) -> SheetView:
        both = self._table(own)
        beside = state._replace(sheets=(state.sheet, self._sheet(state)))
        if not self.has_column:
            return sheet_view(state, own.names, own.marks)
        return sheet_view(beside, both.names, both.marks)

    def result(self, own: Record, state: FiveDice) -> Result:
        assert self.score is not None
        both, scores = self._table(own), (state.scores[0], self.score)
        standings = [
            Standing(1 if score == max(scores) else 2, name, mark, str(score), note)
            for score, name, mark, note in zip(
                scores, both.names, both.marks, ("", self._remarks), strict=True
            )
        ]
        standings.sort(key=lambda standing: standing.place)
        best, gap = standings[0], abs(scores[0] - scores[1])
        headline = winner_line(best.name, gap)
        return Result(headline if gap else Line(tr("A draw")), tuple(standings), "")

    def _table(self, own: Record) -> Record:
        return own._replace(players=(own.players[0], self.player))

    def _sheet(self, state: FiveDice) -> Sheet:
        return self._sheets.get(state.sheet.turns_played, Sheet(state.rules))

    @property
    def _remarks(self) -> str:
        return self.shared.remarks if self.shared else ""

    def _seat(self, own: Record, state: FiveDice) -> SeatView:
        name, mark = self.player.label, self._table(own).mark(1)
        if self.has_column:
            score, note = self._sheet(state).total, tr("on the same dice")
        else:
            score, note = self.score or 0, tr("the score to beat")
        return SeatView(name, mark, str(score), note, spoken=f"{name}: {score}, {note}")
