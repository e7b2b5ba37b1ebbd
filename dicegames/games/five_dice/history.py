"""How the dice of Five Dice are held and thrown."""

from collections.abc import Iterable

from dicegames.core.dice import Dice, places_of
from dicegames.core.events import Keep, Leave, Move, Roll, expect_dice
from dicegames.core.history import History, Stage
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.rules.state import FiveDice


def keep_of(history: History[FiveDice]) -> Keep:
    """Returns the move that the holds stand for."""
    return Keep(tuple(sorted(history.state.dice[place] for place in history.held)))


class FiveDiceHistory(History[FiveDice]):
    def hold(self, places: Iterable[int]) -> None:
        """Holds these places. No die is held before a roll, and after a keep the kept dice are."""
        game = self.state
        self.held = frozenset(places if game.rolls else ())
        if game.kept is not None:
            self.held = places_of(game.kept, game.dice, self.held)

    def roll(self, real: Dice | None = None) -> None:
        game, held = self.state, self.held
        if real is not None:
            expect_dice(Roll(real), DICE - len(held))
        fallen = iter(real or self._deal(game.seat, game.turn, game.rolls))
        dice = tuple([game.dice[p] if p in held else next(fallen) for p in range(DICE)])
        if game.deciding:
            self.apply(keep_of(self))
        self.apply(Roll(dice))

    def play(self, move: Move | Leave) -> None:
        """A keep is written together with its throw."""
        self.apply(move)
        self.hold(self.held)
        if isinstance(move, Keep):
            self.roll()

    @property
    def has_turns_to_join(self) -> bool:
        game = self.state
        return not game.finished and (game.between_turns or len(game.movers) > 1)

    def can_join(self, seat: int) -> bool:
        return self.state.can_join(seat)

    def has_seen_coming_dice(self, seat: int) -> bool:
        """Says whether the seat dropped a turn after its second roll, to be dealt again."""
        turn = self.state.sheets[seat].turns_played
        return self.last != Leave(seat) and any(
            (before.seat, before.turn) == (seat, turn) and before.rolls > 1
            for before in self.states
        )

    def stage(self, state: FiveDice) -> Stage:
        return Stage(state.turn)
