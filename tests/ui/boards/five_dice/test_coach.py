import pytest
from PySide6.QtCore import QPoint, QProcess

from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.ruleset import STANDARD
from tests.support.games import turns

SOLO = {"players": ["Ana"], "seed": 1}
# Ben has only Chance left and needs 24, which these dice make.
NEEDS_24 = (
    *turns([box for box in STANDARD.boxes if box not in (Box.SIXES, Box.CHANCE)], seats=2),
    *("roll 6 1 1 2 2", "score sixes", "roll 1 1 1 2 2", "score sixes"),
    *("roll 2 2 3 5 5", "score chance", "roll 4 4 5 5 6"),
)


def test_the_coach_is_off_until_asked_for(app, record):
    app.open(record("roll 1 3 3 5 6"))
    app.click_box(Box.LARGE_STRAIGHT)
    assert app.game.turns_played == 1
    assert app.saved().helped == ()
    assert not app.window.findChildren(QProcess)


def test_a_hint_only_advises_until_the_next_roll(app, record, tables):
    app.open(record(*turns([Box.SMALL_STRAIGHT]), "roll 5 2 3 4 2", **SOLO))
    app.keys("H")
    app.answers()
    assert [die.hinted for die in app.board.tray.dice] == [True, True, True, True, False]
    assert "Hold 2-3-4-5. Try for a large straight" in app.text()
    assert app.view.tray.held == set()
    assert len(app.events) == 3
    assert app.saved().helped == (0,)
    app.keys("R")
    assert "★" not in app.text()


def test_a_hint_to_win_marks_its_box(app, record, tables):
    app.open(record(*NEEDS_24))
    app.click("Hint")
    app.answers()
    assert app.board.sheet.model.view.hinted == Box.CHANCE
    assert "Write 24 in Chance. That wins the game for certain." in app.text()


def test_a_hint_says_when_its_box_takes_a_zero(app, record, tables):
    app.open(
        record(
            *turns(STANDARD.boxes[2:]), *["roll 3 3 4 4 6", "keep"] * 2, "roll 3 3 4 4 6", **SOLO
        )
    )
    app.click("Hint")
    app.answers()
    assert "Write a zero in Ones." in app.text()


def test_a_hints_figures_show_only_when_they_are_asked_for(app, record, tables):
    app.open(record("roll 2 3 4 5 6"))
    app.click("Hint")
    app.answers()
    assert "%" not in app.text()
    app.click("Show the figures")
    assert "%" in app.text()


def test_a_hint_values_the_dice_that_the_player_has_held(app, record, tables):
    app.open(record("roll 6 6 6 1 2", **SOLO))
    app.keys("4", "H")
    app.answers()
    assert "Hold the 1 (your choice)" in str(app.view.figures)


def test_a_hint_stays_as_it_is_while_its_dice_are_held_one_by_one(app, record, tables):
    app.open(record(*turns([Box.SMALL_STRAIGHT]), "roll 5 2 3 4 2", **SOLO))
    app.keys("H")
    app.answers()
    detail, figures = app.view.detail, app.view.figures
    for key in "1234":
        app.keys(key)
        app.answers()
        assert app.view.detail == detail
        assert app.view.figures == figures


def test_the_tutor_explains_a_roll_with_only_some_of_the_best_dice_held(launch, record, tables):
    app = launch(tutor=True)
    app.open(record("roll 6 6 6 1 2", **SOLO))
    app.keys("1", "R")
    app.answers()
    app.click("Why?")
    assert "Hold one 6 (your choice)" in str(app.view.figures)


def test_holds_left_from_the_last_roll_are_not_the_players_choice(app, record, tables):
    app.open(record("roll 6 6 6 1 2", **SOLO))
    app.keys("4", "R", "H")
    app.answers()
    assert app.view.figures
    assert "your choice" not in str(app.view.figures)


def test_the_tutors_question_stays_after_it_says_why(launch, record, tables):
    app = launch(tutor=True)
    app.open(record("roll 2 3 4 5 6", **SOLO))
    app.click_box(Box.SMALL_STRAIGHT)
    app.answers()
    app.click("Why?")
    assert "Write 40 in Large straight." in app.text()
    app.click("Play anyway")
    assert app.events[-1] == "score small_straight"


def test_the_tutor_offers_rethink_without_the_answer(launch, record, tables):
    app = launch(tutor=True)
    app.open(record("roll 2 3 4 5 6", **SOLO))
    app.click_box(Box.SIXES)
    app.answers()
    assert "gives up about" in app.text()
    assert "straight" not in app.board.guide.text() + app.board.detail.text()
    app.click("Rethink")
    assert len(app.events) == 1
    assert app.saved().helped == (0,)
    app.keys("R", "Tab", "Tab", "Return")
    assert app.events[1] == "keep"


def test_the_tutor_lets_harmless_moves_pass(launch, record, tables):
    app = launch(tutor=True, tutor_points=3)
    for events, keys in ((["roll 1 3 3 5 6"], "4R"), (NEEDS_24, ["Down", "Return"])):
        app.open(record(*events))
        app.keys(*keys)
        app.answers()
        assert len(app.events) > len(events)


def test_the_chances_to_win_show_while_their_setting_is_on(launch, record, tables):
    app = launch(win_chances=True)
    app.open(record("roll 6 6 6 6 6", players="ABC"))
    app.answers()
    first, second, third = (
        int(card.accessibleName().split()[2][:-1]) for card in app.board.seats.cards
    )
    assert first > 50
    assert abs(second - third) <= 1
    assert "Estimated chance to win, if everyone plays well" in app.text()
    assert app.saved().helped == (0, 1, 2)
    app.change(win_chances=False)
    assert "to win" not in app.text()


def test_asking_before_a_zero_applies_only_while_rolls_remain(launch, record):
    app = launch(ask_before_zero=True)
    app.open(record("roll 1 2 2 4 6", **SOLO))
    app.click_box(Box.FIVE_OF_A_KIND)
    assert "Write a zero in Five of a kind all the same?" in app.text()
    app.keys("Esc", "R", "R")
    app.click_box(Box.FIVE_OF_A_KIND)
    assert app.events[-1] == "score five_of_a_kind"


@pytest.mark.parametrize("level", ["Beginner", "Expert", "Champion"])
def test_each_computer_chosen_on_home_plays_a_whole_game(app, tables, level):
    app.games.next_game.prefer(level.lower())
    app.click("Five Dice against the computer")
    while not app.game.finished:
        app.keys("R", "Down", "Return")
        app.my_turn()
    assert app.saved().players[1].computer == level.lower()
    assert app.game.winners == (1,)


@pytest.mark.parametrize("setting", ["tutor", "ask_before_zero"])
def test_a_question_goes_with_the_setting_that_asked_it(launch, record, tables, setting):
    app = launch(**{setting: True})
    app.open(record("roll 2 3 4 5 6", **SOLO))
    app.click_box(Box.ONES)
    app.answers()
    assert app.buttons("Rethink")
    app.keys("Ctrl+,")
    app.click(app.page.switches[setting], QPoint(12, 12))
    app.keys("Esc")
    assert app.buttons("Rethink") == []
    assert len(app.events) == 1
