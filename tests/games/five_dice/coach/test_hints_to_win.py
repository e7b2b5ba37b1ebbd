"""A move to win says what it guards or needs, in a hint and on the analysis board."""

from itertools import combinations

import pytest

from dicegames.games.five_dice.coach.hints import hint
from dicegames.games.five_dice.coach.reasons import contrast
from dicegames.games.five_dice.coach.sentences import sentence
from dicegames.games.five_dice.rules.position import read_parts
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy import slow
from tests.support.claims import Reader

LOWER = "full_house=25 small_straight=30 chance=22"
AHEAD = f"fours=8 sixes=6 three_of_a_kind=23 four_of_a_kind=22 five_of_a_kind=50 {LOWER}"
BEHIND = f"ones=1 twos=4 three_of_a_kind=12 four_of_a_kind=28 large_straight=40 {LOWER}"

pytestmark = pytest.mark.usefixtures("tables")


def test_a_leader_is_told_what_the_better_hold_guards():
    game = read_parts(STANDARD, "63424", "1", AHEAD, BEHIND).game()
    assert hint(game, slow.explain(game)).why.endswith(
        "Holding the two 4s risks a zero more often, and that could cost you the game."
    )


@pytest.mark.parametrize("sheets", [(AHEAD, BEHIND), (BEHIND, AHEAD)])
@pytest.mark.parametrize(("dice", "roll"), [("63424", "1"), ("55562", "2"), ("33455", "3")])
def test_what_is_said_of_any_two_good_moves_is_true(sheets, dice, roll):
    game = read_parts(STANDARD, dice, roll, *sheets).game()
    advice = slow.explain(game)
    for better, worse in combinations(advice.options[:6], 2):
        words = sentence(contrast(game, advice, better.move, worse.move), game)
        assert Reader(game, advice, better).check(words)
