"""Somebody else's finished game on the same dice, beside the one that is being played."""

from dicegames.core.names import computer_name
from dicegames.core.players import Player
from dicegames.core.progress import Progress
from dicegames.core.view import Line, Result, SeatView, Standing
from dicegames.friends.codes import Code
from dicegames.friends.packed_game import code_in
from dicegames.friends.result_line import SharedResult
from dicegames.friends.scoreboard import Scoreboard
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.sheet_view import SheetView, sheet_view
from dicegames.games.five_dice.strategy import slow
from dicegames.games.five_dice.strategy.accounts import Review
from dicegames.games.five_dice.view import FiveDiceView
from dicegames.games.five_dice.words.result import winner_line
from dicegames.i18n.text import tr
from dicegames.learning.review.walkthrough import review_of
from dicegames.learning.selfplay import play_out
from dicegames.people.roster import computer
from dicegames.records.record import Record

EXPERT = computer("expert")


def expert_game(code: Code, progress: Progress) -> Record:
    """Returns what the expert makes of a code's dice. It is slow work."""
    slow.prepare(code.rules, False, progress)
    expert = Player(computer_name("expert"), "expert")
    return play_out(Record(FIVE_DICE, (expert,), code.rules, seed=code.seed)).record


def rivals_of(record: Record, scoreboard: Scoreboard) -> list[tuple[Player, Record | None]]:
    """Lists whom a finished game on a code can be compared with, and their games.

    The rival that it was played against comes first. The expert comes last, and has no game yet.
    """
    if not ((code := code_in(record)) and record.state().finished):
        return []
    player = record.players[0]
    first = scoreboard.rival(code, player)
    entries = sorted(scoreboard.others(code, player), key=lambda entry: entry != first)
    games = [(entry.player, game) for entry in entries if (game := scoreboard.game_of(entry))]
    return [*games] if player.computer else [*games, (EXPERT, None)]


def reviewed_rival(own: Record, game: Record | None, progress: Progress) -> tuple[Record, Review]:
    """Returns a game from `rivals_of` with its review. It is slow work."""
    code = code_in(own)
    assert code
    game = game or expert_game(code, progress)._replace(players=(EXPERT,))
    return game, review_of(game, progress)


class Rival:
    """A rival has no seat in the record. `own` is the player's record, as it is shown."""

    def __init__(
        self, player: Player, game: Record | None, shared: SharedResult | None = None
    ) -> None:
        """The expert has no shared result, and has no game until it has played."""
        self.player, self.game, self.shared = player, game, shared
        states = game.states_of(FiveDice) if game else []
        self._sheets = {state.sheet.turns_played: state.sheet for state in states}
        self.score = states[-1].scores[0] if states else None

    def add_column(self, board: FiveDiceView, own: Record, state: FiveDice) -> FiveDiceView:
        """The column shows as many of the rival's turns as the player has finished."""
        columns = (*board.sheet.columns, self._both_sheets(own, state).columns[1])
        return board._replace(sheet=board.sheet._replace(columns=columns))

    def _both_sheets(self, own: Record, state: FiveDice) -> SheetView:
        both = self._table(own)
        beside = state._replace(sheets=(state.sheet, self._sheet(state)))
        return sheet_view(beside, both.names, both.marks)

    def result(self, own: Record, state: FiveDice) -> Result:
        assert self.score is not None
        both, scores = self._table(own), (state.scores[0], self.score)
        mine, theirs = (
            Standing(1 if score == max(scores) else 2, name, mark, str(score))
            for score, name, mark in zip(scores, both.names, both.marks, strict=True)
        )
        if self.shared:
            theirs = theirs._replace(note=self.shared.remarks, medal=self.shared.medal or "")
        standings = [mine, theirs]
        standings.sort(key=lambda standing: standing.place)
        best, gap = standings[0], abs(scores[0] - scores[1])
        headline = winner_line(best.name, gap)
        return Result(headline if gap else Line(tr("A draw")), tuple(standings), "")

    def seat(self, own: Record, state: FiveDice) -> SeatView:
        name, mark = self.player.label, self._table(own).mark(1)
        score, note = self._sheet(state).total, tr("on your dice")
        return SeatView(name, mark, str(score), note, spoken=f"{name}: {score}, {note}")

    def _table(self, own: Record) -> Record:
        return own._replace(players=(own.players[0], self.player))

    def _sheet(self, state: FiveDice) -> Sheet:
        return self._sheets.get(state.sheet.turns_played, Sheet(state.rules))
