from collections import Counter

import pytest

from dicegames.core.events import Keep
from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.five_dice.coach.habits import MistakeKind
from dicegames.games.five_dice.rules.position import read_position
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import slow
from dicegames.learning.puzzles import Wish, set_up
from dicegames.records.notation import parse_event
from tests.support import habitual

pytestmark = pytest.mark.usefixtures("tables")


def costs_of(player, long):
    costs = Counter()
    for seed in range(200 if long else 12):
        [account] = slow.accounts(FiveDice.start(1), habitual.events_of(player, seed), [0])
        costs.update({habit.kind: habit.cost for habit in account.habits})
    return costs


@pytest.mark.parametrize(
    ("player", "kind"),
    [
        (habitual.chases_five_while_open, "chased_five"),
        (habitual.neglects_bonus, "neglected_bonus"),
        (habitual.avoids_upper_boxes, "neglected_bonus"),
        (habitual.grabs_points, "grabbed_points"),
        (habitual.chases_straights, "chased_straight"),
        (habitual.overlooks_straights, "missed_straight"),
        (habitual.holds_two_pairs, "chased_pairs"),
        (habitual.stops_early, "stopped_early"),
    ],
)
def test_a_player_with_one_habit_is_told_that_habit(player, kind, long):
    costs = costs_of(player, long)
    print(player.__name__, f"{costs[kind] / costs.total():.0%}")
    assert costs[kind] > costs.total() / 2


def test_chasing_five_is_the_costliest_habit_of_one_who_goes_on_after_its_box_is_filled(long):
    [(costliest, _)] = costs_of(habitual.chases_five, long).most_common(1)
    assert costliest == MistakeKind.CHASED_FIVE


@pytest.mark.parametrize(
    "kind", [MistakeKind.CHASED_FIVE, MistakeKind.NEGLECTED_BONUS, MistakeKind.GRABBED_POINTS]
)
def test_a_cause_can_be_trained(kind):
    setup = set_up(Wish(1, (kind,)), Player("Ana"), STANDARD, unwatched)
    game = read_position(setup.puzzle.text).game()
    best, *others = [option.move for option in slow.advise(game).options]
    assert any(kind in slow.possible_kinds(game, move, best) for move in others)


@pytest.mark.parametrize(
    ("written", "is_chase"), [("chance 20", True), ("five_of_a_kind 0", False)]
)
def test_a_hold_chases_five_of_a_kind_only_while_five_would_pay(written, is_chase):
    game = (
        FiveDice.start(1)
        .apply(parse_event(f"write {written}"))
        .apply(parse_event("roll 2 2 3 5 6"))
    )
    kinds = slow.possible_kinds(game, Keep((2, 2)), Keep((5,)))
    assert (MistakeKind.CHASED_FIVE in kinds) == is_chase
