"""Written turns, leaving, and a seat that changes hands."""

from itertools import combinations_with_replacement
from random import Random

import pytest

from dicegames.core.dice import FACES
from dicegames.core.errors import IllegalError
from dicegames.core.events import Control, Leave, Roll
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Write
from dicegames.games.five_dice.rules.state import FiveDice
from tests.support.games import after, doubles, five_dice, random_rules, turns

WIN, LOSS = "roll 4 5 6", "roll 1 2 3"


def test_the_entries_are_what_some_dice_could_score():
    choose = Random(1)
    for _ in range(12):
        game = FiveDice.start(1, random_rules(choose))
        game = game.apply(Write(Box.FIVE_OF_A_KIND, choose.choice([0, 50, 50])))
        while not game.finished:
            possible = set()
            for dice in combinations_with_replacement(FACES, 5):
                for box, points in game.apply(Roll(dice)).previews().items():
                    possible |= {
                        Write(box, points),
                        Write(box, points, game.sheet.earns_extra(dice)),
                    }
            offered = [entry for box in Box for entry in game.entries(box)]
            assert sorted(offered) == sorted(possible)
            game = game.apply(choose.choice(offered))


def test_the_extra_is_never_implied():
    game = five_dice("write five_of_a_kind 50")
    assert after(game, "write fours 20").scores == (70,)
    assert after(game, "write fours 20 extra").scores == (170,)
    assert after(game, "write fours 8", "write full_house 25 extra").scores == (183,)


@pytest.mark.parametrize(
    ("events", "options", "cause"),
    [
        (["write fours 7"], {}, "no dice can score 7 in fours, only 0, 4, 8, 12, 16, 20"),
        (["write chance 0"], {}, "no dice can score 0"),
        (["roll 1 2 3 4 5", "write ones 1"], {}, "cannot follow a roll"),
        (["write ones 1", "write ones 2"], {}, "already filled"),
        (["write two_pairs 18"], {}, "has no box two_pairs"),
        (["write five_of_a_kind 50 extra"], {}, "needs 50"),
        (["write five_of_a_kind 0", "write ones 5 extra"], {}, "needs 50"),
        (["write five_of_a_kind 50", "write ones 5 extra"], {"extra_five": 0}, "above 0"),
        (["write five_of_a_kind 50", "write ones 4 extra"], {}, "five alike cannot score 4"),
        (["write five_of_a_kind 50", "write chance 30 extra"], {}, "cannot go in chance"),
        (["leave 0"], {}, "last player"),
        (["leave 1"], {}, "no seat 1"),
    ],
)
def test_an_impossible_entry_names_its_cause(events, options, cause):
    with pytest.raises(IllegalError, match=cause):
        five_dice(*events, **options)


def ana_leads_in_her_second_turn():
    return five_dice("write yacht 50", "write ones 0", "roll 6 6 6 6 6", seats=2)


def test_the_turn_in_hand_goes_on_when_another_player_leaves():
    game = ana_leads_in_her_second_turn()
    assert after(game, "leave 1").dice == game.dice


def test_a_leaver_loses_the_turn_in_hand():
    game = after(ana_leads_in_her_second_turn(), "leave 0")
    assert game.seat == 1
    assert game.dice == ()


def test_a_leaver_keeps_the_column():
    game = after(ana_leads_in_her_second_turn(), "leave 0")
    assert game.scores == (50, 0)


def test_a_leaver_cannot_win():
    game = after(ana_leads_in_her_second_turn(), "leave 0")
    for box in game.sheet.open_boxes:
        assert game.seat == 1
        game = game.apply(game.entries(box)[0])
    assert game.scores == (50, 5)
    assert game.winners == (1,)


def test_leaving_in_the_last_turn_ends_the_game():
    game = five_dice(*turns(seats=2)[:-1], "leave 1", seats=2)
    assert game.winners == (0,)
    with pytest.raises(IllegalError, match="over"):
        after(game, "leave 0")


def test_a_seat_that_changes_hands_changes_nothing_in_the_game():
    game = five_dice("roll 1 2 3 4 5", seats=3)
    assert after(game, "control 0 expert", "control 0 person") == game
    for event in ("leave 1", "control 1 classic"):
        with pytest.raises(IllegalError, match="has left"):
            after(game, "leave 1", event)


def test_in_doubles_the_lead_passes_over_a_leaver():
    game = doubles(WIN, "leave 1", seats=4)
    assert game.seat == 2
    assert game.round.seats == (2, 3, 0)
    assert after(game, WIN, WIN).round.seats == (0, 2, 3)


def test_in_doubles_the_last_player_at_the_table_wins():
    game = doubles(WIN, "leave 1", seats=4)
    game = after(game, "leave 0", "leave 2")
    assert game.scores == (1, 0, 0, 0)
    assert game.winners == (3,)


def test_a_leavers_chips_stay_as_they_were():
    game = doubles(WIN, "leave 0", WIN, seats=3, mode="chips", rounds=2)
    assert game.scores == (70, 50, 30)


def test_a_leaver_with_the_most_chips_cannot_win():
    game = doubles(WIN, "leave 0", WIN, seats=3, mode="chips", rounds=2)
    assert game.winners == (1,)


def test_the_game_ends_when_a_leaver_leaves_only_one_who_can_pay():
    game = doubles(WIN, WIN, seats=3, mode="chips", chips=20)
    assert game.scores == (30, 30, 0)
    assert not game.finished
    assert not after(game, "leave 2").finished
    assert after(game, "leave 0").winners == (1,)


def test_for_points_a_leaver_is_skipped():
    game = doubles("leave 1", "use 2", "roll 4 4", seats=3, mode="points")
    assert game.seat == 2
    assert after(game, "leave 2").winners == (0,)


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (Doubles.start(3, Options()), "roll-off"),
        (doubles("roll 2 2 3", "roll 2 2 3", LOSS, seats=3), "roll-off"),
        (doubles("roll 1 2 4", seats=3), "between rounds"),
        (doubles(LOSS, seats=3), "between rounds"),
        (doubles("use 3", seats=3, mode="points"), "between turns"),
    ],
)
def test_in_doubles_nobody_leaves_in_the_middle(game, cause):
    assert not game.can_leave(2)
    with pytest.raises(IllegalError, match=cause):
        game.apply(Leave(2))


@pytest.mark.parametrize("mode", ["five-dice", "rounds", "chips", "points"])
def test_a_game_comes_to_an_end_whoever_leaves_at_whatever_time(mode):
    choose = Random(mode)
    for _ in range(40):
        seats = choose.randint(2, 6)
        game = five_dice(seats=seats) if mode == "five-dice" else doubles(seats=seats, mode=mode)
        kept = {}
        while not game.finished:
            assert game.seat not in game.left
            if isinstance(game, FiveDice):
                rest = game.without_leavers()
                assert game.playing[rest.seat] == game.seat
                assert rest.turn == game.turn
            seat = choose.randrange(seats)
            if game.can_leave(seat) and choose.random() < 0.05:
                kept[seat] = game.scores[seat]
                game = game.apply(Control(seat, "classic")).apply(Leave(seat))
            elif game.deciding:
                game = game.apply(choose.choice(game.moves()))
            else:
                thrown = choose.choices(FACES, k=game.to_throw)
                game = game.apply(Roll((*(getattr(game, "kept", None) or ()), *thrown)))
        assert game.winners
        assert not set(game.winners) & set(kept)
        assert {seat: game.scores[seat] for seat in game.left} == kept
