"""Why a number of dice is advised in a game for points, and why the tempting one is not."""

from enum import Enum, auto
from typing import NamedTuple

from dicegames.core.advice import TIE, Advice
from dicegames.core.events import Use
from dicegames.games.doubles.rules.state import Doubles, counted_down
from dicegames.games.doubles.strategy.odds import bust_chance, finish_chance, totals

_CLEAR_GAP = 0.03
_CLOSE = 0.002
"""A gain in the chance to win is a close call below this."""


class Claim(Enum):
    """What a fact claims of its number of dice."""

    FINISHES = auto()
    """The dice have this chance to reach exactly zero in this turn."""
    FAR_TO_GO = auto()
    """The dice can neither finish nor bust, and take off the most on average."""
    NO_BUST = auto()
    """The dice cannot bust."""
    STAYS_EVEN = auto()
    """The dice cannot bust, and the number that is left stays even."""
    GETS_CLOSER = auto()
    """The dice cannot finish, and this is their chance not to bust."""

    AS_GOOD = auto()
    ONLY_EVEN = auto()
    """Two dice cannot finish an odd number that other dice can."""
    CANNOT_FINISH = auto()
    FINISHES_LESS = auto()
    """The dice have this lower chance to finish."""
    BUSTS = auto()
    """The dice have this higher chance of a bust."""
    SAFE_BUT_SLOW = auto()
    """The dice bust less often, and take off less on average."""
    SLOW = auto()
    NEARLY_AS_GOOD = auto()
    WINS_LESS = auto()


class Reason(NamedTuple):
    says: Claim
    dice: int
    chance: float = 0


def facts_of(game: Doubles, advice: Advice) -> tuple[Reason, Reason]:
    """Returns the plan of the first option, and the deciding fact against the tempting one."""
    left = game.scores[game.seat]
    wins = {o.move.dice: o.win or 0 for o in advice.options if isinstance(o.move, Use)}
    best, *others = wins
    # People reach for the dice that can finish, and else for as many as they can.
    tempting = max(others, key=lambda dice: (finish_chance(left, dice), dice))
    return _plan(left, best), _contrast(left, best, tempting, wins[best] - wins[tempting])


def _plan(left: int, dice: int) -> Reason:
    if finish := finish_chance(left, dice):
        return Reason(Claim.FINISHES, dice, finish)
    if bust := bust_chance(left, dice):
        return Reason(Claim.GETS_CLOSER, dice, 1 - bust)
    if dice == 3:
        return Reason(Claim.FAR_TO_GO, dice)
    return Reason(Claim.STAYS_EVEN if dice == 2 and not left % 2 else Claim.NO_BUST, dice)


def _contrast(left: int, best: int, rival: int, gain: float) -> Reason:
    finish, their_finish = finish_chance(left, best), finish_chance(left, rival)
    bust, their_bust = bust_chance(left, best), bust_chance(left, rival)
    if gain <= TIE:
        return Reason(Claim.AS_GOOD, rival)
    if finish and not their_finish:
        is_odd = rival == 2 and left % 2 and left < max(totals(2))
        return Reason(Claim.ONLY_EVEN if is_odd else Claim.CANNOT_FINISH, rival)
    if finish > 1.5 * their_finish:
        return Reason(Claim.FINISHES_LESS, rival, their_finish)
    if their_bust > bust + _CLEAR_GAP:
        return Reason(Claim.BUSTS, rival, their_bust)
    if _taken_off(left, rival) < _taken_off(left, best) - 1:
        return Reason(Claim.SAFE_BUT_SLOW if their_bust < bust else Claim.SLOW, rival)
    return Reason(Claim.NEARLY_AS_GOOD if gain < _CLOSE else Claim.WINS_LESS, rival)


def _taken_off(left: int, dice: int) -> float:
    """Returns the points that so many dice take off on average."""
    return sum([p * (left - counted_down(left, total)) for total, p in totals(dice).items()])
