"""Exact chances in a roll-off, in a round of hands, and in one turn for points."""

from collections import Counter
from functools import cache
from math import comb

from dicegames.core.dice import FACES, highest
from dicegames.games.doubles.rules.hands import HandKind, Rank, all_hands, rank
from dicegames.games.doubles.rules.state import Doubles, RollOff, Round, counted_down

_HANDS = all_hands(3)
_RANKS = Counter(ranking for ranking in map(rank, _HANDS) if ranking)
_WIN = _RANKS[Rank(HandKind.INSTANT_WIN)] / len(_HANDS)
_LOSS = _RANKS[Rank(HandKind.INSTANT_LOSS)] / len(_HANDS)
_LADDER = sorted(r for r in _RANKS if HandKind.INSTANT_LOSS < r.kind < HandKind.INSTANT_WIN)
_LADDER_CHANCES = [_RANKS[ranking] / len(_HANDS) for ranking in _LADDER]


def _contest(
    rungs: list[float], floor: float, top: int, holders: int, waiting: int
) -> tuple[float, float]:
    """Returns the chance that each holder of the best so far wins, and each player still to roll.

    `rungs` are the chances of the results from worst to best, `floor` the chance to fall below
    them all, and `top` the rung of the best so far, or -1. A tie is shared, as a roll-off is fair.
    """

    def share(rung: int, others: int, sharers: int) -> float:
        same, below = rungs[rung], floor + sum(rungs[:rung])
        return sum(
            comb(others, ties) * same**ties * below ** (others - ties) / (sharers + ties)
            for ties in range(others + 1)
        )

    each_waiting = sum(
        rungs[rung] * share(rung, waiting - 1, 1 + holders * (rung == top))
        for rung in range(max(top, 0), len(rungs) if waiting else 0)
    )
    return share(top, waiting, holders) if holders else 0, each_waiting


def roll_off_chances(roll_off: RollOff) -> dict[int, float]:
    seats, faces = roll_off
    holders = [seats[place] for place in highest(faces)] if faces else []
    waiting = seats[len(faces) :]
    die = [1 / len(FACES)] * len(FACES)
    holder, other = _contest(die, 0, max(faces, default=0) - 1, len(holders), len(waiting))
    return dict.fromkeys(holders, holder) | dict.fromkeys(waiting, other)


def _hand_chances(played: Round) -> dict[int, float]:
    holders, waiting = played.best, played.waiting
    top = _LADDER.index(played.ranks[holders[0]]) if holders else -1
    holder, other = _contest(_LADDER_CHANCES, _LOSS, top, len(holders), len(waiting))
    chances = dict.fromkeys(holders, holder)
    for place, seat in enumerate(waiting):
        chances[seat] = other + (1 - _WIN) ** place * _WIN
    if not holders:
        # The last player would take it even with an instant loss, and so does not roll.
        chances[waiting[-1]] += _LOSS ** len(waiting)
    return chances


@cache
def order_chances(players: int) -> tuple[float, ...]:
    """Returns the chance to take a round that has not begun, by rolling order."""
    return tuple(_hand_chances(Round(tuple(range(players)))).values())


def round_chances(game: Doubles) -> tuple[float, ...]:
    """Returns each seat's chance to take the coming round, or at the end who took the last.

    A game that ends because the others left goes to the one who stayed.
    """
    chances: Counter[int] = Counter()
    if game.finished:
        walkover = game.left and len(game.clockwise(0)) == 1
        chances.update(game.winners[:1] if walkover else [game.last_taker or 0])
    elif game.roll_off is None:
        chances.update(_hand_chances(game.round))
    elif not game.for_lead:
        chances.update(roll_off_chances(game.roll_off))
    else:
        by_order = order_chances(len(game.scores))
        for leader, leads in roll_off_chances(game.roll_off).items():
            chances.update({s: leads * by_order[n] for n, s in enumerate(game.clockwise(leader))})
    return tuple(float(chances[seat]) for seat in range(len(game.scores)))


@cache
def totals(dice: int) -> dict[int, float]:
    """Returns the chance of each sum, for a hand of that many dice."""
    hands = all_hands(dice)
    return {total: n / len(hands) for total, n in sorted(Counter(map(sum, hands)).items())}


def finish_chance(left: int, dice: int) -> float:
    return totals(dice).get(left, 0)


def bust_chance(left: int, dice: int) -> float:
    return sum(p for total, p in totals(dice).items() if counted_down(left, total) == left)
