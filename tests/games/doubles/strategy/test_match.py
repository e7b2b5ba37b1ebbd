"""The chance for a match of rounds or chips, against a brute force and against played games."""

import random
from functools import cache

import numpy as np
import pytest

from dicegames.core.events import Roll
from dicegames.games.doubles.rules.hands import all_hands
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.rules.state import Doubles, Round
from dicegames.games.doubles.strategy import match
from dicegames.games.doubles.strategy.odds import round_chances
from tests.support.games import after, doubles, lead

CHIPS = {"mode": "chips", "chips": 25, "ante": 10}


def taken_by(game, seat):
    """Through the rules themselves: those before the seat roll low, and it wins at once."""
    played = game.rounds_played
    while game.rounds_played == played:
        game = game.apply(Roll((6, 6, 6) if game.seat == seat else (1, 1, 2)))
    return game._replace(throws=0, last_round=Round(), last_taker=None)


@cache
def brute_force(game):
    if game.finished:
        return np.array([seat in game.winners for seat in range(len(game.scores))]) / len(
            game.winners
        )
    return sum(p * brute_force(taken_by(game, s)) for s, p in enumerate(round_chances(game)) if p)


@pytest.mark.parametrize(
    "game",
    [
        doubles(wins=4),
        doubles(seats=3),
        doubles(seats=5, wins=2),
        doubles("roll 6 6 6", "leave 2", seats=4),
        doubles(**CHIPS, rounds=6),
        doubles(seats=4, **CHIPS, rounds=6),
        doubles("roll 6 6 6", "leave 0", seats=4, **CHIPS, rounds=5),
        doubles("roll 1 2 4", seats=3, **CHIPS, rounds=4),
        doubles("roll 6 6 6", "roll 1 1 2", "roll 1 1 2", "roll 6 6 6", seats=3, **CHIPS),
    ],
)
def test_the_match_chance_is_that_of_a_brute_force_through_the_rules(game):
    advice = match.advise(game)
    assert not advice.estimated
    assert advice.chances == pytest.approx(brute_force(game), abs=1e-12)


@pytest.mark.parametrize("options", [{"wins": 2}, CHIPS | {"rounds": 3}])
def test_at_every_throw_the_chance_is_the_mean_of_what_can_follow(options):
    choose, game = random.Random(3), Doubles.start(3, Options.checked(options))
    while not game.finished:
        throws = [game.apply(Roll(hand)) for hand in all_hands(game.to_throw)]
        mean = np.mean([match.advise(each).chances for each in throws], axis=0)
        assert match.advise(game).chances == pytest.approx(mean, abs=1e-12)
        game = choose.choice(throws)


def test_played_games_are_won_as_often_as_the_chance_says():
    choose, wins, games = random.Random(1), np.zeros(3), 2000
    start = doubles("roll 6 6 6", "roll 5 5 1", seats=3, **CHIPS, rounds=4)
    for _ in range(games):
        game = start
        while not game.finished:
            game = game.apply(Roll(choose.choice(all_hands(game.to_throw))))
        wins[list(game.winners)] += 1 / len(game.winners)
    assert wins / games == pytest.approx(match.advise(start).chances, abs=0.03)


def test_at_match_point_the_leader_is_far_ahead():
    game = Doubles(Options(), (2, 0, 1), round=Round((0, 1, 2)), rounds_played=3)
    assert match.advise(game).chances == pytest.approx((19 / 27, 2 / 27, 6 / 27), abs=0.005)


@pytest.mark.parametrize("mode", ["rounds", "chips"])
def test_a_full_table_is_exact_with_the_usual_options(mode):
    advice = match.advise(after(Doubles.start(8, Options(mode)), *lead(8)))
    assert not advice.estimated
    assert sum(advice.chances) == pytest.approx(1)


@pytest.fixture(scope="module")
def advice():
    scores = (5, 5, 5, 5, 0, 0, 0, 0)
    game = Doubles(Options(wins=10), scores, round=Round(tuple(range(8))), rounds_played=20)
    return match.advise(game)


def test_a_match_too_long_to_sum_is_marked_as_an_estimate(advice):
    assert advice.estimated


def test_the_estimate_of_a_long_match_is_close(advice):
    assert sum(advice.chances) == pytest.approx(1)
    assert advice.chances[:4] == pytest.approx([0.245] * 4, abs=0.015)
