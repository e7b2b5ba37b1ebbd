"""What the expert makes of a code's dice, to measure a person's game by. All of it is slow."""

from typing import NamedTuple

from dicegames.core.names import computer_name
from dicegames.core.players import Player
from dicegames.core.progress import Progress, unwatched
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.codes import Code
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import late
from dicegames.learning.selfplay import play_out
from dicegames.records.record import Record


class Yardstick(NamedTuple):
    score: int
    """The expert's, on the same dice."""
    best_moves: int
    """How many of the player's own `moves` were the best."""
    moves: int

    @property
    def is_perfect(self) -> bool:
        return 0 < self.best_moves == self.moves


def expert_game(code: Code, progress: Progress) -> Record:
    late.prepare(code.rules, False, progress)
    expert = Player(computer_name("expert"), "expert")
    return play_out(Record(FIVE_DICE, (expert,), code.rules, seed=code.seed)).record


def yardstick_of(record: Record, progress: Progress = unwatched) -> Yardstick:
    """The record is a finished game of one."""
    start = record.start()
    assert isinstance(start, FiveDice)
    expert = expert_game(Code(record.seed or 0, start.rules), progress)
    [account] = late.accounts(start, record.events, [0])
    own = account.own
    return Yardstick(expert.state().scores[0], own.best_moves, len(own.decisions))


def yardsticks_of(records: tuple[Record, ...], progress: Progress) -> list[Yardstick]:
    return [yardstick_of(record, progress) for record in records]
