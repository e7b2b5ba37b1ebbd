"""The moments of a game of Doubles."""

import pytest

from tests.support.games import lead

CHIPS = {"game": "doubles", "options": {"mode": "chips"}}


@pytest.fixture
def round_won(launch, record):
    app = launch(speed="slow")
    app.open(record(*lead(), "roll 4 4 2", "roll 1 1 5", **CHIPS))
    return app


def test_a_round_ends_on_its_winner(round_won):
    lit = [seat.view.lit for seat in round_won.board.seats]
    assert round_won.board.tray.banner.text() == "Ana takes the pot of 20"
    assert lit == [True, False]
    assert round_won.board.strip.text() == "Rounds went to: Ana"


def test_the_antes_are_in_the_pot_before_the_next_roll(round_won):
    round_won.keys("R")
    assert round_won.board.stands[1].text() == "Pot: 20 chips"
    assert len(round_won.events) == 4
    assert [seat.view.score for seat in round_won.board.seats] == ["50", "30"]
    assert round_won.game.scores == (60, 40)
    assert round_won.board.main.text() == "Roll"


def test_the_table_calls_match_point(app, record):
    app.open(record(*lead(), "roll 4 5 6", "roll 5 5 5", game="doubles", options={"wins": 2}))
    assert "Match point for Ana!" in app.text()


def test_the_table_says_what_wins_the_match(app, record):
    app.open(record(*lead(), "roll 4 5 6", "roll 5 5 5", game="doubles", options={"wins": 2}))
    assert app.board.guide.text() == "Ana's turn. Beat 5-5-5 to win the match."


def test_the_last_die_settles_late_only_where_it_can_decide_the_round(launch, record):
    app = launch(speed="slow", every_throw=True)
    for events in ([], ["roll 1 1 2"], ["roll 5 5 5"]):
        app.open(record(*lead(), *events, game="doubles", seed=0))
        app.keys("R")
    # Ben's first two dice are a 1 and a 4: a third can beat Double 1s, but not Triple 5s.
    assert app.events[-1] == "roll 1 4 1"
    assert app.heard == ["throw-3", "throw-3-late", "throw-3"]


@pytest.fixture
def for_points(app, record):
    events = *lead(), "use 3", "roll 3 3 3", "use 3", "roll 2 2 1"
    app.open(record(*events, game="doubles", options={"mode": "points", "target": 20}))


def test_a_game_for_points_has_a_race_track(app, for_points):
    assert app.board.side.text().endswith("Ana: 11  ·  Ben: 15")


def test_a_game_for_points_asks_how_many_dice(app, for_points):
    app.keys("R", "Space", "Return")
    assert len(app.events) == 6
    assert "How many dice?" in app.text()
    app.click(app.board.choices[2], double=True)
    assert app.events[6] == "use 2"
