from collections import Counter
from functools import cache

import pytest

from dicegames.core.dice import FACES
from dicegames.core.events import Roll, Use
from dicegames.games.doubles.game import classic_dice
from dicegames.games.doubles.rules.hands import all_hands
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.rules.state import Doubles, dice_choices
from dicegames.games.doubles.strategy import odds, points
from tests.support.games import after, doubles


@pytest.mark.parametrize(
    "chances", [(0.5, 0.5), (0.33735, 0.33315, 0.32950), (0.25603, 0.25183, 0.24790, 0.24424)]
)
def test_the_chance_to_take_a_round_by_rolling_order(chances):
    found = odds.round_chances(doubles(seats=len(chances)))
    assert tuple(round(chance, 5) for chance in found) == chances


def test_the_values_for_points():
    turns, _ = points.fewest_turns(101)
    assert round(turns[50], 4) == 10.3689
    assert round(turns[101], 4) == 15.2245
    assert round(points.advise(doubles(mode="points")).chances[0], 6) == 0.536721
    options = points.advise(Doubles(Options("points"), (17, 14))).options
    assert [(o.move, round(o.win, 6)) for o in options] == [(Use(3), 0.511406), (Use(2), 0.459266)]


@cache
def by_brute_force(game):
    """Plays out every hand through the rules. A fresh roll-off is even by symmetry."""
    if game.rounds_played:
        return Counter([game.last_taker])
    if game.roll_off and not game.roll_off.faces and not game.for_lead:
        return Counter({seat: 1 / len(game.roll_off.seats) for seat in game.roll_off.seats})
    throws = Counter(tuple(sorted(dice)) for dice in all_hands(game.to_throw))
    chances = Counter()
    for dice, ways in throws.items():
        for seat, chance in by_brute_force(game.apply(Roll(dice))).items():
            chances[seat] += chance * ways / throws.total()
    return chances


@pytest.mark.parametrize(
    ("seats", "events"),
    [
        (3, ["roll 1 2 3"]),
        (4, ["roll 3 3 1", "roll 1 3 3"]),
        (4, ["roll 1 1 1", "roll 5 5 5"]),
        (8, ["roll 4 4 2", "roll 1 2 3", "roll 4 4 2", "roll 2 2 6", "roll 4 4 1", "roll 2 4 4"]),
        (3, ["roll 4 4 2"] * 3 + ["roll 4"]),
        (3, ["roll 4 4 2"] * 3 + ["roll 4", "roll 4"]),
    ],
)
def test_chances_in_mid_round_match_brute_force(seats, events):
    game = doubles(*events, seats=seats)
    assert odds.round_chances(game) == pytest.approx(
        [by_brute_force(game)[s] for s in range(seats)]
    )


@pytest.mark.parametrize("mode", ["rounds", "points"])
def test_chances_while_rolling_for_the_lead_are_the_mean_of_those_after_the_next_die(mode):
    chances = odds.round_chances if mode == "rounds" else lambda game: points.advise(game).chances
    game = after(Doubles.start(3, Options(mode)), "roll 5")
    following = [chances(game.apply(Roll((face,)))) for face in FACES]
    assert chances(game) == pytest.approx([sum(c) / 6 for c in zip(*following, strict=True)])
    assert chances(game)[0] > 1 / 3


def test_the_two_player_table_is_a_fixed_point_of_the_rules():
    wins = points.duel(50)
    for mine, theirs in [(1, 1), (2, 5), (3, 18), (6, 7), (17, 3), (40, 2)]:
        values = []
        for dice in dice_choices(mine):
            game = Doubles(Options("points"), (mine, theirs), using=dice)
            ends = [game.apply(Roll(hand)) for hand in all_hands(dice)]
            values.append(sum(e.finished or 1 - wins[e.scores[::-1]] for e in ends) / len(ends))
        assert wins[mine, theirs] == pytest.approx(max(values), abs=1e-12)


@pytest.fixture
def race():
    return points.advise(Doubles(Options("points", target=501), (17, 14, 501)))


def test_the_race_is_marked_as_an_estimate(race):
    assert race.estimated


def test_the_race_is_close_where_the_truth_is_known(race):
    assert race.chances == pytest.approx([0.5114, 0.4886, 0], abs=0.01)


def test_the_chances_of_a_race_of_eight_sum_to_one():
    assert sum(points.advise(doubles(seats=8, mode="points", target=501)).chances) == pytest.approx(
        1
    )


def test_the_chance_to_finish():
    assert odds.finish_chance(8, 2) == pytest.approx(1 / 6)
    assert odds.finish_chance(17, 3) == pytest.approx(3 / 108)


def test_the_chance_to_bust():
    assert odds.bust_chance(8, 2) == pytest.approx(2 / 6)
    assert odds.bust_chance(17, 3) == pytest.approx(1 / 108)


def test_the_classic_computer_chooses_its_dice_by_the_points_left():
    expected = {18: 3, 17: 2, 7: 2, 6: 2, 5: 1, 4: 2, 3: 1, 2: 2, 1: 1}
    assert {left: classic_dice(left).dice for left in expected} == expected
