"""The Players page, before a game and during one."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.ruleset import SHORT, YATZY
from dicegames.games.five_dice.sheet_view import Sum
from dicegames.ui.requests import GoHome, Play, ShowPlayers
from tests.support.steps import everyone

EIGHT = "Ana", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"


def enter(app, *names):
    for name in names:
        app.type(app.page.people.name, name)
        app.keys("Return")


def listed(app):
    return [row.line.player.name for row in app.page.players.rows]


@pytest.fixture
def page(app):
    app.ask(ShowPlayers(FIVE_DICE))
    return app


@pytest.fixture
def playing(page):
    """Ana has rolled, and the page is open for her game with Ben and Cy. Dee is known."""
    page.games.roster.named("Dee")
    enter(page, "Ana", "Ben", "Cy")
    page.click("Start Five Dice")
    page.keys("R", "Ctrl+T")
    return page


def test_typed_names_take_the_places_of_the_made_up_players(page):
    enter(page, "Ana", "Ben")
    page.click("Start Five Dice")
    assert page.record.names == ["Ana", "Ben"]
    assert everyone(page) == ["Ana", "Ben"]


@pytest.mark.parametrize(("name", "why"), [("x" * 41, "1 to 40"), (" ana", "Ana is already")])
def test_a_name_that_cannot_be_added_is_refused_with_its_cause(page, name, why):
    enter(page, "Ana", name)
    assert why in page.text()


def test_a_name_that_is_still_in_the_field_plays_too(page):
    enter(page, "Ana", "Ben")
    page.type(page.page.people.name, "Cy")
    page.click("Start Five Dice")
    assert page.record.names == ["Ana", "Ben", "Cy"]


def test_a_guest_plays_without_becoming_a_person(page):
    enter(page, "Ana", "Ben")
    page.type(page.page.people.name, "Visitor")
    page.click("A guest")
    assert listed(page) == ["Ana", "Ben", "Visitor"]
    assert everyone(page) == ["Ana", "Ben"]


def test_somebody_who_was_removed_is_added_again_with_a_click(page):
    enter(page, "Ana", "Ben")
    page.click("Remove Ana")
    page.click("Ana")
    assert listed(page) == ["Ben", "Ana"]


def test_the_computer_that_was_last_added_is_the_one_that_home_offers(page):
    page.click("Add the Expert computer")
    assert listed(page) == ["Player 1", "Expert"]
    assert page.games.next_game.against_computer(FIVE_DICE).players[1].computer == "expert"


def test_doubles_says_that_it_needs_two(page):
    for label in ("Remove Player 2", "Doubles", "Start Doubles"):
        page.click(label)
    assert "This game needs 2 players." in page.text()


def test_a_game_alone_is_one_click(page):
    enter(page, "Ana", "Ben")
    page.click("Play alone")
    assert page.record.names == ["Ana"]


def test_a_game_alone_keeps_the_line_up(page):
    enter(page, "Ana", "Ben")
    page.click("Play alone")
    assert page.games.next_game.with_friends(FIVE_DICE).names == ["Ana", "Ben"]


def test_the_sheet_is_chosen_here(page):
    for label in ("Yatzy", "Real dice", "Start the score pad"):
        page.click(label)
    assert page.record.options == YATZY


def test_real_dice_are_chosen_here(page):
    for label in ("Yatzy", "Real dice", "Start the score pad"):
        page.click(label)
    assert page.record.real_dice


def test_a_row_is_dragged_to_another_place(page):
    enter(page, "Ana", "Ben", "Cy")
    handle, (first, _, last) = page.window.windowHandle(), page.page.players.rows
    start, end = (row.grip.mapTo(page.window, QPoint(5, 9)) for row in (first, last))
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(handle, end)
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)
    assert listed(page) == ["Ben", "Cy", "Ana"]


def test_a_game_is_set_up_by_keys_alone(page):
    def tab_to(name):
        for _ in range(60):
            focused = page.window.focusWidget()
            if name in (focused.accessibleName(), focused.text()):
                return
            page.keys("Tab")
        pytest.fail(f"Tab never reaches {name}")

    tab_to("Type a name")
    for name in ("Ana", "Ben", "Cy"):
        QTest.keyClicks(page.window.focusWidget(), name)
        page.keys("Return")
    tab_to("Move Ana up")
    page.keys("Down", "Down")
    tab_to("Head start for Ana")
    page.keys("Space", "4", "0", "Return")
    tab_to("Start Five Dice")
    page.keys("Return")
    assert page.record.names == ["Ben", "Cy", "Ana"]
    assert page.game.scores == (0, 0, 40)


def test_eight_players_fit_the_smallest_window_without_scrolling(page):
    page.resize(800, 560)
    enter(page, *EIGHT)
    last, area = page.page.players.rows[-1], page.page.findChild(QScrollArea)
    assert area.viewport().rect().contains(last.mapTo(area.viewport(), last.rect().bottomLeft()))


def test_five_dice_asks_which_two_of_eight_sit_out(page):
    enter(page, *EIGHT)
    page.click("Start Five Dice")
    assert "Five Dice has 6 seats. Which 2 sit out?" in page.text()
    for label in ("Ben sits out", "Hal sits out", "Start Five Dice"):
        page.click(label)
    assert page.record.names == ["Ana", "Cy", "Dee", "Eve", "Fay", "Gus"]


def test_homes_button_opens_the_page_while_somebody_must_sit_out(page):
    enter(page, *EIGHT[:7])
    page.ask(GoHome())
    page.click("Five Dice against a friend")
    assert "Who sits out?" in page.text()


def test_a_click_on_a_name_asks_whether_to_rename(page):
    enter(page, "Tobais", "Ben")
    page.click("Tobais")
    QTest.keyClicks(page.window.focusWidget(), "Tobias")
    page.keys("Return")
    assert "or is Tobias somebody else?" in page.text()
    page.click("Rename")
    assert listed(page) == ["Tobias", "Ben"]


def test_a_head_start_goes_no_higher_than_the_limit(page):
    page.click("Head start for Player 2")
    page.keys(*"999")
    assert "It goes from 0 to 300, so it will be 300." in page.text()
    page.click("Close")
    page.click("Start Five Dice")
    assert page.game.scores == (0, 300)


def test_a_journey_from_make_it_fair_to_a_childs_larger_head_start(page):
    page.change(five_dice_options=SHORT)
    for label in ("Add the Expert computer", "Make it fair"):
        page.click(label)
    page.answers()
    as_grown_up = page.page.players.rows[0].line.head_start
    page.click("Head start for Player 1")
    assert "No games yet, so taken as" in page.text()
    page.keys("Esc")
    page.click("A child's seat for Player 1")
    page.answers()
    page.click("Start Five Dice")
    assert int(page.cell(Sum.HEAD_START).text) > as_grown_up


def test_an_unfinished_game_can_be_continued(playing):
    playing.ask(GoHome())
    playing.stored()
    playing.ask(ShowPlayers(invite=True))
    playing.click("Continue Five Dice: Ana, Ben and Cy")
    assert playing.game.rolls == 1


def test_a_click_on_a_known_person_adds_a_latecomers_column(playing):
    playing.click("Dee")
    playing.click("Back to the game")
    assert playing.board.sheet.model.names == ["Ana", "Ben", "Cy", "Dee"]


def test_a_seat_is_handed_to_a_computer(playing):
    table = playing.services.phones.table
    playing.pick("Hand the seat to the Expert")
    assert table.record.computers()[0] == "expert"


def test_a_seat_is_taken_back_from_a_computer(playing):
    table = playing.services.phones.table
    playing.pick("Hand the seat to the Expert")
    playing.click("Take the seat back")
    assert table.record.computers()[0] is None


def test_somebody_leaves(playing):
    table = playing.services.phones.table
    playing.pick("Leave the game")
    assert table.state.left == (0,)


def test_a_leaver_comes_back(playing):
    table = playing.services.phones.table
    playing.pick("Leave the game")
    playing.click("Come back")
    assert table.state.left == ()


def test_help_that_is_turned_on_at_a_seat_stays_for_the_next_game(playing):
    playing.click("Help for Ben")
    friends = playing.games.next_game.with_friends(FIVE_DICE)
    assert [player.help for player in friends.players] == [False, True, False]


def test_somebody_who_is_added_during_doubles_waits_below_the_seats(app):
    app.ask(Play(app.games.starter.with_friends(DOUBLES)))
    app.keys("R", "Ctrl+T")
    enter(app, "Cy")
    assert listed(app) == ["Player 1", "Player 2", "Cy"]
    assert app.page.players.rows[2].line.note == "waits for the next game"


def test_after_a_result_the_page_starts_from_the_rematch(app):
    app.ask(Play(app.games.starter.against_computer(DOUBLES)))
    app.page.table.do("control 0 classic")
    app.until(lambda: app.view.result)
    app.click("Change players or game")
    assert listed(app) == ["Computer", "Player 1"]


@pytest.fixture
def chips_options(app):
    app.resize(800, 560)
    app.change(text_size="largest")
    app.change(doubles_options=Options("chips"))
    app.click("Change the players or rules of Doubles")


def test_the_wheel_scrolls_past_a_number_field(app, chips_options):
    spin, plain = (
        app.page.game.options["doubles"].fields["ante"].spin,
        Qt.KeyboardModifier.NoModifier,
    )
    turn = QPointF(), QPointF(), QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton, plain
    wheel = QWheelEvent(*turn, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(spin, wheel)
    assert spin.value() == 10
    assert not wheel.isAccepted()
    assert not spin.hasFocus()


def test_a_number_too_large_is_named(app, chips_options):
    app.click("Points")
    app.page.game.options["doubles"].fields["target"].spin.setFocus()
    app.keys("Ctrl+A", *"701")
    assert "It goes from 10 to 501, so it will be 501." in app.text()
    app.click("Start Doubles")
    assert app.game.options.target == 501


def test_a_typed_name_is_added_with_the_mouse(page):
    page.type(page.page.people.name, "Ana")
    page.click("Add")
    assert "Ana" in listed(page)


@pytest.mark.parametrize(
    ("switch", "words"),
    [("A child's seat for Ben", "stars on the dice"), ("Help for Ben", "warns")],
)
def test_a_switch_says_what_it_does_when_it_is_turned_on(page, switch, words):
    enter(page, "Ana", "Ben")
    page.click(switch)
    assert words in page.text()


@pytest.mark.parametrize(("mode", "offered"), [("Rounds", 0), ("Chips", 0), ("Points", 1)])
def test_doubles_offers_levels_only_where_there_is_something_to_choose(page, mode, offered):
    for label in ("Doubles", mode):
        page.click(label)
    assert len(page.buttons("Add the Expert computer")) == offered


def test_a_computer_for_rounds_leaves_the_level_that_home_offers(page):
    for label in ("Add the Expert computer", "Doubles", "Add a computer"):
        page.click(label)
    assert page.games.next_game.against_computer(FIVE_DICE).players[1].computer == "expert"
