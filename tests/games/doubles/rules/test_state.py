import random
from itertools import product

import pytest

from dicegames.core.errors import GameError, IllegalError
from dicegames.core.players import Player
from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.hands import rank
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.strategy.odds import round_chances
from dicegames.records.reader import from_bytes
from dicegames.records.record import Record
from dicegames.records.writer import to_bytes
from tests.support.games import after, doubles, random_playout

# Worst to best, spelled out apart from the product's own ranking.
LADDER = [
    {"111", "123"},
    *({"".join(sorted(p + p + s))} for p in "123456" for s in "123456" if s != p),
    *({face * 3} for face in "2345"),
    {"456", "666"},
]
WIN, LOSS, HIGH, LOW = "roll 4 5 6", "roll 1 2 3", "roll 6 6 5", "roll 1 1 2"


def test_all_216_throws_rank_as_the_ladder_says():
    rungs = {}
    for dice in product(range(1, 7), repeat=3):
        name = "".join(map(str, sorted(dice)))
        rungs[dice] = next((n for n, rung in enumerate(LADDER) if name in rung), None)
        assert (rank(dice) is None) == (rungs[dice] is None)
    hands = [dice for dice in rungs if rungs[dice] is not None]
    assert len(hands) == 108
    for a, b in product(hands, repeat=2):
        assert (rank(a) < rank(b)) == (rungs[a] < rungs[b])


def test_only_those_tied_for_the_lead_roll_again():
    game = after(Doubles.start(3, Options()), "roll 2", "roll 5", "roll 5")
    assert game.seat == 1
    game = after(game, "roll 3", "roll 3", "roll 1", "roll 4")
    assert game.seat == 2
    assert game.round.seats == (2, 0, 1)


def test_a_throw_that_is_no_hand_leaves_the_turn():
    assert doubles("roll 1 2 4", "roll 2 5 6").seat == 0


def test_an_instant_win_takes_the_round():
    game = doubles(LOW, WIN, seats=3)
    assert game.scores == (0, 1, 0)


def test_the_lead_moves_on_after_an_instant_win():
    game = doubles(LOW, WIN, seats=3)
    assert game.seat == 1


def test_the_last_player_wins_without_rolling_after_instant_losses():
    assert doubles(LOSS, "roll 1 1 1", seats=3).scores == (0, 0, 1)


def test_tied_hands_roll_off_in_the_order_in_which_they_rolled():
    game = doubles(WIN, HIGH, LOW, "roll 5 6 6", seats=3)
    assert game.seat == 1
    assert game.to_throw == 1
    assert after(game, "roll 3", "roll 3", "roll 2", "roll 6").scores == (2, 0, 0)


def test_the_first_to_take_enough_rounds_wins():
    assert doubles(WIN, LOSS, wins=2).winners == (0,)


def test_antes_leave_with_the_rounds_first_throw():
    assert doubles(mode="chips").scores == (50, 50)
    game = doubles("roll 1 2 4", mode="chips")
    assert game.scores == (40, 40)
    assert game.pot == 20


def test_a_player_who_cannot_pay_keeps_the_rest():
    game = doubles(WIN, LOW, WIN, seats=3, mode="chips", chips=25)
    assert game.scores == (35, 5, 35)
    assert after(game, WIN).scores == (25, 5, 45)


def test_a_player_who_cannot_pay_is_left_out_of_the_round():
    game = doubles(WIN, LOW, WIN, seats=3, mode="chips", chips=25)
    assert game.seat == 2
    assert game.round.seats == (2, 0)


def test_chips_end_when_only_one_can_pay():
    assert doubles(WIN, mode="chips", chips=15).winners == (0,)


def test_chips_end_after_the_last_round():
    assert doubles(WIN, WIN, mode="chips", rounds=2).winners == (0, 1)


@pytest.fixture
def points():
    return doubles("use 3", "roll 6 6 6", "use 2", "roll 1 2", "roll 3 3", mode="points", target=17)


def test_a_bust_leaves_the_points_as_they_were(points):
    assert points.scores == (17, 11)


def test_points_count_down(points):
    game = after(points, "use 3", WIN, "use 3", LOSS)
    assert game.scores == (2, 5)


def test_points_finish_exactly(points):
    game = after(points, "use 3", WIN, "use 3", LOSS)
    assert after(game, "use 1", "roll 2").winners == (0,)


@pytest.mark.parametrize(
    ("mode", "events", "cause"),
    [
        ("points", ["use 1"], "6 or less"),
        ("points", [HIGH], "starts with 'use'"),
        ("points", ["use 2", HIGH], "needs 2 dice"),
        ("points", ["use 2", "roll 1 2", "use 3"], "roll must come next"),
        ("rounds", ["use 3"], "only for a game for points"),
        ("rounds", ["roll 4"], "needs 3 dice"),
        ("rounds", ["score ones"], "not a move in Doubles"),
    ],
)
def test_an_illegal_event_names_its_cause(mode, events, cause):
    game = doubles(*events[:-1], mode=mode)
    with pytest.raises(IllegalError, match=cause):
        after(game, events[-1])


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ({"mode": "darts"}, "mode"),
        ({"wins": 0}, "wins"),
        ({"wins": 26}, "wins"),
        ({"wins": True}, "wins"),
        ({"target": 50}, "target"),
        ({"mode": "chips", "chips": 10_001}, "chips"),
        ({"mode": "chips", "chips": 5}, "ante"),
        ({"mode": "chips", "rounds": 101}, "rounds"),
        ({"mode": "points", "target": 9}, "target"),
        ({"mode": "points", "target": 502}, "target"),
        ({"mode": "points", "ante": 1}, "ante"),
    ],
)
def test_a_bad_option_is_refused_by_name(given, name):
    with pytest.raises(GameError, match=f"option '{name}'"):
        Options.checked(given)


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("mode", ["rounds", "chips", "points"])
def test_random_playouts_hold_the_invariants(mode, seats):
    for seed in range(8):
        options = Options(mode, chips=25 + seed) if mode == "chips" else Options(mode)
        record = Record(DOUBLES, (Player("P"),) * seats, options, seed=seed)
        session = random_playout(record, random.Random(seed))
        for state in session.history.states:
            assert min(state.scores) >= 0
            assert state.finished or not state.is_out(state.seat)
            assert mode != "chips" or sum(state.scores) + state.pot == options.chips * seats
            assert mode == "points" or sum(round_chances(state)) == pytest.approx(1)
        assert from_bytes(to_bytes(session.record)) == (session.record, session.state)
