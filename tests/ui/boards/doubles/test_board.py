import pytest
from PySide6.QtCore import QPoint, QRect

from dicegames.core.players import Player
from dicegames.games.doubles.rules.options import Options
from tests.support.games import lead

POINTS = {"game": "doubles", "options": {"mode": "points", "target": 20}}
SEVENTEEN_TO_14 = *lead(), "use 3", "roll 1 1 1", "use 2", "roll 3 3"


@pytest.mark.parametrize("mode", ["Rounds", "Chips", "Points"])
@pytest.mark.parametrize("by_keys", [False, True])
def test_each_mode_is_played_to_the_end(app, mode, by_keys):
    app.change(doubles_options=Options(mode.lower()))
    app.click("Doubles against a friend" if by_keys else "Doubles against the computer")
    assert app.game.options.mode == mode.lower()
    while not app.game.finished:
        if app.game.deciding and "roll" not in app.view.actions:
            dice = app.game.moves()[-1].dice
            if by_keys:
                app.keys(str(dice))
            else:
                app.click(app.board.choices[dice])
        if by_keys:
            app.keys("R")
        else:
            app.click("Roll")
        app.my_turn()
        assert app.saved() == app.record
    assert all(
        app.record.names[s] in app.board.podium.panel.headline.text() for s in app.game.winners
    )
    names, options = app.record.names, app.game.options
    if by_keys:
        app.keys("Space", "Tab", "Space")
    else:
        app.click("Rematch")
    assert app.record.names == names[::-1]
    assert app.game.options == options


@pytest.mark.parametrize(
    ("events", "headline", "line"),
    [
        (["roll 4", "roll 4"], "A tie on 4s!", "Ana and Ben roll again."),
        (
            ["roll 4", "roll 4", "roll 1", "roll 3"],
            "Ben goes first",
            "Ben rolled the highest die: a 3.",
        ),
        ([*lead(), "roll 1 2 4", "roll 1 2 5"], "No hand yet", "2 misses for Ana"),
        ([*lead(), "roll 4 2 4"], "Double 4s with a 2", "Ana has the hand to beat."),
        (
            [*lead(), "roll 4 2 4", "roll 3 3 3"],
            "Ben takes the round",
            "Triple 3s is the best hand.",
        ),
        (
            [*lead(), "roll 4 2 4", "roll 1 1 2"],
            "Ana takes the round",
            "Double 4s with a 2 beats Ben's Double 1s with a 2.",
        ),
        ([*lead(), "roll 6 5 4"], "Ana takes the round", "An instant win!"),
        ([*lead(), "roll 4 2 4", "roll 1 1 1"], "Ana takes the round", "Ben's Instant loss"),
        ([*lead(), "roll 3 2 1"], "Ben takes the round", "A win without rolling"),
        ([*lead(), "roll 4 2 4", "roll 4 4 2"], "A tie!", "Ana and Ben are level"),
    ],
)
def test_each_moment_is_put_into_words(launch, record, events, headline, line):
    app = launch(every_throw=True, speed="slow")
    app.open(record(*events, game="doubles"))
    assert app.board.tray.banner.text() == headline
    assert line in app.board.tray.caption.text()


def test_the_table_shows_where_the_round_stands_after_each_hand(app, record):
    events = *lead(3), "roll 5 5 5", "roll 1 1 2"
    app.open(record(*events, game="doubles", players="ABC", options={"wins": 1}))
    app.answers()
    assert app.board.stands[0].text() == "Hand to beat: A, 5-5-5"
    # The last seat wins with 7 of the 108 hands, and ties with one.
    assert [seat.accessibleName().split()[-1] for seat in app.board.seats] == ["93%", "0%", "7%"]


@pytest.mark.parametrize("every_throw", [False, True])
def test_one_press_rolls_until_there_is_a_hand_unless_every_throw_is_asked_for(
    launch, record, every_throw
):
    app = launch(every_throw=every_throw)
    app.open(record(*lead(), game="doubles", seed=7))
    app.keys("R")
    app.my_turn()
    assert app.game.seat == (0 if every_throw else 1)
    assert len(app.events) == (3 if every_throw else 5)


@pytest.fixture
def falling(launch, record):
    app = launch(speed="slow")
    app.change(every_throw=True)
    app.open(record("roll 1", game="doubles", seed=0))
    app.keys("R")
    return app


def test_a_result_is_saved_at_once(falling):
    assert len(falling.saved().events) == 2


def test_a_result_is_shown_when_the_dice_land(falling):
    assert "Ben goes first" not in falling.text()
    falling.land()
    assert "Ben goes first" in falling.text()


def test_undo_leaves_a_skipped_round_at_its_result(launch, record):
    app = launch(speed="slow")
    app.open(record(*lead(), "roll 3 3 1", game="doubles", players=["Ana", "Bot:classic"], seed=1))
    app.keys("R", "Ctrl+Z")
    assert app.game.rounds_played == 1
    assert app.game.round.hands == ()


def test_each_number_of_dice_tells_its_chances(app, record):
    app.open(record(*SEVENTEEN_TO_14, **POINTS))
    assert "3% to finish. 1% to bust." in app.board.choices[3].accessibleDescription()


def test_for_points_a_digit_only_selects(app, record):
    app.open(record(*SEVENTEEN_TO_14, **POINTS))
    app.keys("3", "1")
    assert [b.isChecked() for b in app.board.choices.values()] == [True, False, False]
    assert len(app.events) == 6


def test_for_points_r_rolls_the_selected_dice(app, record):
    app.open(record(*SEVENTEEN_TO_14, **POINTS))
    app.keys("3", "1")
    app.keys("R")
    assert app.events[6] == "use 3"


def test_a_hint_for_points_only_advises(app, record):
    app.open(record(*SEVENTEEN_TO_14, **POINTS))
    app.keys("H")
    app.answers()
    assert "Roll three dice." in app.board.guide.text()
    app.click("Show the figures")
    assert "51.1%" in app.text()
    assert len(app.events) == 6
    assert app.saved().helped == (0,)


def test_with_more_seats_the_chances_are_marked_as_estimates(app, record):
    app.open(record(*lead(3), players="ABC", **POINTS))
    app.answers()
    assert all("≈" in seat.accessibleName() for seat in app.board.seats)


def test_the_expert_plays_its_best_choice(app, record):
    app.open(record(*SEVENTEEN_TO_14, players=["Bot:expert", "Ben"], **POINTS))
    app.my_turn()
    assert app.events[6] == "use 3"


def test_a_journey_from_setting_up_a_table_to_finding_it_again(launch):
    app = launch()
    app.click("Change the players or rules of Doubles")
    app.click("Chips")
    app.page.game.options["doubles"].fields["chips"].spin.setFocus()
    app.keys("Ctrl+A", *"100")
    assert app.settings.current.doubles_options == Options("chips", chips=100, ante=10)
    app.keys("Ctrl+A", "8")
    assert "so it will be 8" in app.text()
    app.click("More: Rounds to play")
    for _ in range(7):
        app.click("Add a computer")
    assert app.buttons("Add a computer") == []
    app.click("Start Doubles")
    started = app.record
    assert started.options == Options("chips", chips=8, ante=8, rounds=11)
    assert len(set(started.names)) == 8
    assert started.players[7] == Player("Computer 7", "classic")
    app.stored()
    again = launch()
    again.click("Change the players or rules of Doubles")
    again.keys("Return")
    assert again.record.players == started.players
    assert again.record.options == started.options


def place_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def test_clicks_too_many_at_the_end_press_nothing_until_the_pointer_has_moved(app):
    app.resize(1240, 800)
    app.click("Doubles against the computer")
    roll = place_of(app.board.main)
    while not app.view.result:
        app.click_at(roll.center())
    [rematch] = app.buttons("Rematch")
    both = roll & place_of(rematch)
    assert not both.isEmpty()
    app.click_felt()
    app.click(rematch)
    game, spot = app.page.table, both.center()
    while not app.view.result:
        app.click_at(spot)
    app.click_at(spot)
    app.click_at(spot, double=True)
    assert app.page.table is game
    app.click_felt()
    app.click_at(spot)
    assert not app.game.finished


def test_a_level_game_of_chips_leads_to_its_decider(app, record):
    options = {"mode": "chips", "rounds": 2}
    app.open(record(*lead(), "roll 6 6 6", "roll 6 6 6", game="doubles", options=options))
    app.click("Play a decider")
    assert app.game.options == Options(wins=1)
    assert app.events == []


def test_skip_to_the_end_leads_on_to_the_result(launch, record):
    app = launch(speed="slow")
    app.open(record(*lead(), game="doubles", players=["A:classic", "B:classic"]))
    app.click("Skip to the end")
    assert app.game.finished
    app.land()
    app.click("See the result")
    assert app.board.match.isVisible()
