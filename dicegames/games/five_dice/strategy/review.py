"""Splits each player's score into luck and skill, and grades every decision."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from dicegames.core.advice import NEGLIGIBLE, TIE
from dicegames.core.events import Control, Event, Keep, Leave, Roll
from dicegames.core.progress import Progress, unwatched
from dicegames.games.five_dice.coach.habits import MistakeKind, kind_of
from dicegames.games.five_dice.coach.temptation import tempting_move
from dicegames.games.five_dice.rules.events import Score, Write
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import beginner, best_moves, classic
from dicegames.games.five_dice.strategy.accounts import Account, Decision, Review
from dicegames.games.five_dice.strategy.causes import with_causes
from dicegames.games.five_dice.strategy.solved_turn import SolvedTurn

_HALF, _MOST = 0.5, 0.75
"""Any wasted turn harms the bonus. So it takes most of the cost to name the bonus as the cause,
unless the mistake is one with the upper boxes."""
HOPELESS = 0.05
"""A game is no longer open below this chance to win."""
_LEAST_GAIN = 1.0


def _games(start: FiveDice, events: Sequence[Event]) -> list[FiveDice]:
    return list(accumulate(events, FiveDice.apply, initial=start))


def _expected(game: FiveDice, seat: int) -> float:
    sheet = game.sheets[seat]
    if not sheet.turns_left:
        return sheet.total
    view = game if seat == game.seat else FiveDice((sheet,))
    return float(best_moves.for_points(sheet).at(view)[0])


def kind_alone(game: FiveDice, played: Keep | Score, best: Keep | Score) -> MistakeKind:
    """Returns what one mistake shows by itself: its cause if that is the bonus, or its shape."""
    shape = kind_of(game, played, best)
    if shape == MistakeKind.CHASED_PAIRS:
        # Holding both pairs often harms the bonus, but what there is to unlearn is the hold.
        return shape
    needed = _HALF if shape in (MistakeKind.PASSED_UPPER, MistakeKind.SHORT_UPPER) else _MOST
    return MistakeKind.NEGLECTED_BONUS if _share_of_bonus(game, played) > needed else shape


def _share_of_bonus(game: FiveDice, played: Keep | Score) -> float:
    """Returns the share of a mistake's cost that would be gone if the rules had no bonus."""
    sheet = game.sheet
    cost = _cost(best_moves.for_points(sheet), game, played)
    if sheet.bonus or not sheet.bonus_in_reach or cost <= TIE:
        return 0
    without_bonus = sheet._replace(rules=sheet.rules._replace(bonus=0))
    return 1 - _cost(best_moves.for_points(without_bonus), game, played) / cost


def _cost(turn: SolvedTurn, game: FiveDice, played: Keep | Score) -> float:
    return float(turn.at(game).item() - turn.after(game, played).item())


def _decision(game: FiveDice, number: int, played: Keep | Score) -> Decision:
    cost = _cost(best_moves.for_points(game.sheet), game, played)
    if cost <= TIE:
        return Decision(number, played, played)
    advice, best = best_moves.advise(game), best_moves.expert(game)
    assert isinstance(best, Keep | Score)
    wins_lost = (advice.options[0].win or 0) - (advice.option(played).win or 0)
    wins = advice.gains_wins(played), advice.best_to_win(played), wins_lost
    return Decision(number, played, best, cost, kind_alone(game, played, best), *wins)


def _account(games: list[FiveDice], events: Sequence[Event], seat: int) -> Account:
    lucks: dict[int, float] = {}
    decisions: list[Decision] = []
    stand_in, turn_began = False, 0
    for number, (event, game) in enumerate(zip(events, games, strict=False), 1):
        if isinstance(event, Control) and event.seat == seat:
            stand_in = event.computer is not None
        if game.seat != seat:
            continue
        if game.between_turns:
            turn_began = number
        if event == Leave(seat):
            # The turn that was begun is dropped, with its luck and its decisions.
            lucks = {n: luck for n, luck in lucks.items() if n < turn_began}
            decisions = [decision for decision in decisions if decision.event < turn_began]
        elif isinstance(event, Keep | Score):
            decisions.append(_decision(game, number, event)._replace(stand_in=stand_in))
        elif isinstance(event, Roll | Write):
            lucks[number] = _expected(games[number], seat) - _expected(game, seat)
    named = tuple(with_causes(games, decisions))
    return Account(_expected(games[-1], seat), tuple(lucks.items()), named)


def accounts(start: FiveDice, events: Sequence[Event], wanted: Iterable[int]) -> list[Account]:
    """Returns the accounts of some seats, without the line of chances."""
    games = _games(start, events)
    return [_account(games, events, seat) for seat in wanted]


def review(start: FiveDice, events: Sequence[Event], progress: Progress = unwatched) -> Review:
    games = _games(start, events)
    line = []
    for number, game in enumerate(games, 1):
        line.append(best_moves.chances_now(game) or (_expected(game, 0),))
        progress(number / len(games))
    found = tuple(_account(games, events, seat) for seat in range(len(start.sheets)))
    praised = tuple(tuple(_feats(games, account.own.decisions)) for account in found)
    return Review(_expected(FiveDice.start(1, start.rules), 0), found, tuple(line), praised)


def _feats(games: Sequence[FiveDice], decisions: Sequence[Decision]) -> list[int]:
    """Lists the events of the right moves, made in an open game against a tempting one.

    Those that the classic computer would miss come first, and then those that gain most.
    `games` are the states before each event.
    """
    ranked = []
    for decision in decisions:
        game, played = games[decision.event - 1], decision.played
        if decision.cost > NEGLIGIBLE or beginner.move(game) == played:
            continue
        advice = best_moves.advise(game)
        best, tempting = advice.options[0], tempting_move(game, advice)
        is_open = best.win is None or best.win >= HOPELESS
        if best.move == played and is_open and tempting and advice.cost(tempting) >= _LEAST_GAIN:
            ranked.append((classic.move(game) != played, advice.cost(tempting), decision.event))
    return [event for *_, event in sorted(ranked, reverse=True)]
