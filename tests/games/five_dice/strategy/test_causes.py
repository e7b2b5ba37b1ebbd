from collections import Counter

import pytest

from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.five_dice.coach.habits import MistakeKind
from dicegames.games.five_dice.rules.position import read_position
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import slow
from dicegames.learning.puzzles import Wish, set_up
from tests.support import habitual

pytestmark = pytest.mark.usefixtures("tables")


@pytest.mark.parametrize(
    ("player", "kind"),
    [
        (habitual.chases_five, "chased_five"),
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
    costs = Counter()
    for seed in range(200 if long else 12):
        [account] = slow.accounts(FiveDice.start(1), habitual.events_of(player, seed), [0])
        costs.update({habit.kind: habit.cost for habit in account.habits})
    print(player.__name__, f"{costs[kind] / costs.total():.0%}")
    assert costs[kind] > costs.total() / 2


@pytest.mark.parametrize(
    "kind", [MistakeKind.CHASED_FIVE, MistakeKind.NEGLECTED_BONUS, MistakeKind.GRABBED_POINTS]
)
def test_a_cause_can_be_trained(kind):
    setup = set_up(Wish(1, (kind,)), Player("Ana"), STANDARD, unwatched)
    game = read_position(setup.puzzle.text).game()
    best, *others = [option.move for option in slow.advise(game).options]
    assert any(kind in slow.possible_kinds(game, move, best) for move in others)
