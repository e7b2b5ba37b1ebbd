import numpy as np
import pytest
from PySide6.QtCore import Qt

from dicegames.core.players import Player
from dicegames.games.five_dice.rules.boxes import UPPER, Box
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.sheet_view import CellLook, Sum
from dicegames.table.companion import Saver
from dicegames.ui import theme
from dicegames.ui.boards.five_dice.sheet_delegate import SheetDelegate
from tests.support.games import turns

COMPUTER, FRIEND = "Five Dice against the computer", "Five Dice against a friend"
VERSUS = {"players": ("Ana", "Bot:classic"), "seed": 3}


def cells(app):
    model = app.board.sheet.model
    return [app.cell(label.row, seat) for label in model.labels for seat in range(len(model.names))]


def turn_by_mouse(app):
    app.click(app.board.main)
    app.click(app.board.tray.dice[1])
    app.click(app.board.main)
    previews = app.game.previews()
    app.click_box(max(previews, key=previews.get))


def turn_by_keys(app):
    app.keys("R", "2", "4", "R", "4", "R", "Up", "Return")


def turn_by_tab_and_space(app):
    app.keys("Space")
    while app.page.focusWidget() is not app.board.sheet.grid:
        app.keys("Tab")
    app.keys("Down", "Space")
    app.my_turn()
    while not app.game.finished and app.page.focusWidget() is not app.board.main:
        app.keys("Shift+Backtab")


@pytest.mark.parametrize("mode", [COMPUTER, FRIEND])
@pytest.mark.parametrize("turn", [turn_by_mouse, turn_by_keys, turn_by_tab_and_space])
def test_a_whole_game_from_home_to_the_winner(app, mode, turn, long):
    if mode == FRIEND and turn is not turn_by_mouse and not long:
        pytest.skip("use --long")
    if turn is turn_by_mouse:
        app.click(mode)
    else:
        app.keys(*["Tab"] * (mode == FRIEND), "Space")
    assert len(app.record.people) == (2 if mode == FRIEND else 1)
    for _ in range(26 if mode == FRIEND else 13):
        assert app.board.guide.text().startswith(app.record.names[app.game.seat])
        turn(app)
        app.my_turn()
        assert app.saved() == app.record
    [winner] = app.game.winners
    assert f"{app.record.names[winner]} wins by" in app.text()
    assert [app.cell(Sum.TOTAL, seat).text for seat in (0, 1)] == [str(n) for n in app.game.scores]


@pytest.fixture
def drawn_game(app, record):
    app.open(record(*turns(seats=2)[:-1], seed=9))
    app.keys("Down", "Return", "Return", "Space", "R")


def test_a_draw_is_named(app, drawn_game):
    assert "A draw between Ana and Ben" in app.text()


def test_a_rematch_moves_the_first_turn_on(app, drawn_game):
    app.click("Rematch")
    new = app.record
    assert new.names == ["Ben", "Ana"]
    assert [new.colour(seat) for seat in (0, 1)] == [1, 0]


def test_a_rematch_has_new_dice(app, drawn_game):
    app.click("Rematch")
    new = app.record
    assert new.events == ()
    assert new.seed != 9


def test_the_model_is_sound(app, record, qtmodeltester):
    app.open(record("roll 1 2 3 4 5"))
    qtmodeltester.check(app.board.sheet.model)
    app.keys("Down", "Return")


def test_a_held_die_has_a_green_frame(app, record):
    def green(die):
        image, x = tray.grab().toImage(), round(tray.place_of(die)[0].x())
        return any(image.pixelColor(x, y).name() == theme.HELD for y in range(tray.height()))

    app.open(record("roll 1 2 3 4 6"))
    tray = app.board.tray
    app.click(tray.dice[3])
    assert [green(die) for die in tray.dice] == [False, False, False, True, False]


def test_no_die_is_held_before_the_first_roll(app):
    app.click(FRIEND)
    app.keys("1")
    app.click(app.board.tray.dice[1])
    assert not app.view.tray.held


def test_holds_end_with_the_turn(app):
    app.click(FRIEND)
    app.keys("R", "1", "2", "Down", "Return", "R")
    assert not any(die.isChecked() for die in app.board.tray.dice)


def test_no_roll_is_spent_with_all_five_held(app):
    app.click(FRIEND)
    app.keys(*"R12345R")
    app.click(app.board.main)
    assert app.game.rolls == 1
    assert "2 rolls left" in app.text()


def test_there_is_no_fourth_roll_even_after_the_settings(app):
    app.click(FRIEND)
    app.keys(*"RRRR", "Ctrl+,")
    app.click("Reduced motion")
    app.keys("Esc", "R", "Space")
    app.click(app.board.main)
    assert app.game.rolls == 3
    assert len(app.events) == 5


def test_a_preview_of_zero_has_its_own_look(app, record):
    app.open(record("roll 1 2 2 4 6", players=["Ana"]))
    assert app.cell(Box.TWOS).look == CellLook.PREVIEW
    assert app.cell(Box.FIVES).look == CellLook.PREVIEW_ZERO


def test_a_zero_in_five_of_a_kind_uses_the_box_up(app, record):
    app.open(record("roll 1 2 2 4 6", players=["Ana"]))
    app.click_box(Box.FIVE_OF_A_KIND)
    app.keys("R")
    app.click_box(Box.FIVE_OF_A_KIND)
    assert app.cell(Box.FIVE_OF_A_KIND)[:3] == ("0", CellLook.WRITTEN_ZERO, True)
    assert app.game.turns_played == 1


def test_the_sheet_shows_the_way_to_the_bonus(app, record):
    app.open(record("roll 5 5 5 5 1", "score fives", players=["Ana"]))
    model = app.board.sheet.model
    assert model.index_of(Sum.BONUS, -1).data() == "Bonus: 35"
    assert app.cell(Sum.BONUS).text == "20/63"


def test_a_click_on_the_bonus_tells_the_pace(app, record):
    app.open(record("roll 5 5 5 5 1", "score fives", players=["Ana"]))
    app.click_box(Sum.BONUS)
    assert "add up to 63. Ana is 5 ahead of the pace." in app.text()


@pytest.fixture
def joker(app, record):
    app.open(record("roll 4 4 4 4 4", "score five_of_a_kind", "roll 2 2 2 2 2", players=["Ana"]))


def test_a_joker_explains_itself(app, joker):
    assert "Joker: +100. Five 2s must go in Twos." in app.text()


def test_a_joker_closes_the_other_boxes(app, joker):
    app.click_box(Box.CHANCE)
    assert app.cell(Box.CHANCE).look == CellLook.EMPTY
    app.keys("Up", "Return")
    assert app.game.scores == (160,)
    assert app.cell(Box.FIVE_OF_A_KIND).extra == 100


def test_enter_alone_writes_nothing(app, record):
    app.open(record(*turns([Box.ONES, Box.CHANCE]), "roll 1 2 3 4 5", players=["Ana"]))
    app.keys("Return", "Enter")
    assert len(app.events) == 5


def test_arrows_wrap_over_the_usable_boxes(app, record):
    app.open(record(*turns([Box.ONES, Box.CHANCE]), "roll 1 2 3 4 5", players=["Ana"]))
    seen = []
    for key in ("Down", "Up", "Down", "R", "Up"):
        app.keys(key)
        seen.append(app.board.sheet.selected)
    assert seen == [Box.TWOS, Box.FIVE_OF_A_KIND, Box.TWOS, None, Box.FIVE_OF_A_KIND]


def test_the_keys_work_wherever_the_focus_is(app, record):
    app.open(record("roll 1 2 3 4 6"))
    visited = set()
    for _ in range(len(STANDARD.boxes) + 3):
        app.keys("Tab", "3")
        assert app.view.tray.held == {2}
        app.keys("3", "Down")
        visited.add(app.page.focusWidget())
    assert app.board.sheet.selected == STANDARD.boxes[2]
    assert visited >= {
        *app.board.tray.dice,
        app.board.sheet.grid,
        app.page.first,
        app.buttons("Hint")[0],
    }


def test_a_double_click_acts_once(launch):
    app = launch(speed="slow")
    app.click(COMPUTER, double=True)
    app.click(app.board.main, double=True)
    assert len(app.events) == 1
    app.click(app.board.tray.dice[0], double=True)
    assert app.view.tray.held == {0}
    app.click_box(Box.CHANCE, double=True)
    assert app.events[1:] == ["score chance"]


def test_a_held_down_key_acts_once(launch):
    app = launch(speed="slow")
    app.click(COMPUTER)
    for key, events in (("R", 1), ("Space", 3), ("1", 3), ("Down", 3), ("Return", 4)):
        app.keys(key)
        app.repeat(key)
        assert len(app.events) == events


def test_the_computers_turn_can_be_watched_step_by_step(launch, record):
    app = launch(speed="slow")
    app.open(record(*turns([Box.ONES]), "roll 6 1 6 2 4", **VERSUS))
    app.tick()
    assert [die.isChecked() for die in app.board.tray.dice] == [True, False, True, False, False]
    app.tick()
    assert app.board.tray.falling
    assert [app.board.tray.pose_of(die).done for die in app.board.tray.dice][0:3:2] == [1, 1]
    assert app.board.tray.pose_of(app.board.tray.dice[1]).done < 1
    while app.view.automatic:
        app.tick()
    assert "Bot wrote 25 in Full house" in app.text()


@pytest.mark.parametrize("skip", ["R", "1", "Space", "H", "felt", "box", "die", "button"])
def test_a_key_or_a_click_only_skips_the_computers_turn(launch, record, skip):
    app = launch(speed="slow")
    app.open(record(*turns([Box.ONES]), "roll 6 1 6 2 4", **VERSUS))
    {
        "felt": app.click_felt,
        "box": lambda: app.click_box(Box.TWOS),
        "die": lambda: app.click(app.board.tray.dice[0]),
        "button": lambda: app.click("Skip"),
    }.get(skip, lambda: app.keys(skip))()
    assert app.game.turns_played == 2
    assert app.game.rolls == 0
    assert app.record.helped == ()


def test_a_skip_among_computers_ends_with_the_turn(launch, record):
    app = launch(speed="slow")
    for players in (["A:classic"], ["A:classic", "B:beginner"]):
        app.open(record(players=players))
        app.keys("X", "X")
        assert app.game.turns_played == 2
        assert app.game.rolls == 0


def test_the_computer_stops_when_its_game_is_left(app, record):
    app.window.open_file(record(players=["A:classic", "B:classic"]))
    old = app.page.table
    app.keys("F1")
    for _ in range(5):
        app.spin()
    app.keys("Ctrl+N")
    app.click(FRIEND)
    assert old.record.events == ()
    assert app.events == []


def test_undo_brings_back_the_whole_table_as_it_was(app, record):
    events = []
    for box in UPPER[1:]:
        events += [f"roll 1 1{f' {box.face}' * 3}", f"score {box.id}", *turns([box])]
    app.open(record(*events, "roll 1 1 1 4 5", **VERSUS))
    app.keys("4")
    text, sheet, button = app.text(), cells(app), app.board.main.text()
    app.click_box(Box.ONES)
    app.my_turn()
    assert app.cell(Sum.BONUS).text == "35"
    theirs = app.events[22:]
    app.keys("Ctrl+Z")
    app.click("Take it back")
    app.keys("Ctrl+Z")
    assert app.text() == text
    assert cells(app) == sheet
    assert app.board.main.text() == button
    assert app.saved().helped == (0,)
    assert not app.buttons("Undo")[0].isEnabled()
    app.click_box(Box.CHANCE)
    app.my_turn()
    assert app.events[22:] == theirs


@pytest.mark.parametrize("name", ["<b>Al", "A&B", "{name} %s", "../../x", "مريم 🎲"])
def test_a_name_is_plain_text_everywhere(app, record, name):
    app.open(record(players=[name, "Ben"]))
    assert app.board.guide.text().startswith(f"{Player(name).label}, your turn")
    assert app.board.guide.label.textFormat() == Qt.TextFormat.PlainText
    assert "<b>" not in app.board.seats.cards[0].toolTip()
    assert app.board.sheet.model.headerData(1, Qt.Orientation.Horizontal) == Player(name).label
    app.keys("R")
    assert [path.stem for path in app.files()] == [app.page.table.companion(Saver).file.name]


def test_only_a_first_game_teaches_itself(launch, record, tables):
    app = launch(learned=())
    app.open(record("roll 1 2 2 4 6"))
    assert "click dice to hold them" in app.text()
    app.open(record(*turns(seats=2)[:-1]))
    app.keys("Down", "Return")
    app.click("Rematch")
    app.keys("R")
    assert "hold dice and roll again, or pick a box" in app.text()


def test_each_action_has_its_sound_unless_muted(app, record):
    app.open(record(*turns(STANDARD.boxes[:11]), players=["Ana"], seed=1))
    app.keys("R", "1", "Down", "Return", "M", "R", "M", "Down", "Return")
    assert app.heard == ["land", "hold", "score", "win"]


@pytest.fixture
def rolled(launch, record, reduced):
    app = launch(speed="slow", reduced_motion=reduced)
    app.open(record("roll 4 4 4 4 1", "keep 4 4 4 4", players=["Ana"], seed=8))
    app.keys("R")
    return app


@pytest.mark.parametrize("reduced", [False, True])
def test_motion_can_be_turned_off(reduced, rolled):
    assert rolled.board.tray.falling == (not reduced)
    assert rolled.heard == (["land", "win"] if reduced else ["throw-1"])


@pytest.mark.parametrize("reduced", [False, True])
def test_motion_never_blocks_input(rolled, reduced):
    rolled.click_box(Box.FIVE_OF_A_KIND)
    assert rolled.game.scores == (50,)


def test_partial_repaints_leave_nothing_stale_on_the_screen(app, record, tables):
    def shown():
        app.answers()
        app.spin()
        image = app.window.screen().grabWindow(app.window.winId()).toImage()
        return np.frombuffer(image.constBits(), np.uint8).astype(int)

    app.change(win_chances=True)
    for game, keys in (("five-dice", "R 1 H Down Down R Up Return R"), ("doubles", "R R R R R R")):
        app.open(record(game=game, seed=2))
        for key in keys.split():
            app.keys(key)
            app.my_turn()
            partial = shown()
            app.window.update()
            assert partial.std() > 20
            assert np.abs(partial - shown()).max() < 20, (game, key)


def test_the_sheet_comes_to_rest_in_the_smallest_window(app, record, monkeypatch):
    fits, fit = [], SheetDelegate.fit

    def counted(delegate, *room):
        fits.append(room)
        if len(fits) > 100:
            # Or a sheet that never rests would hang the test.
            app.board.sheet.grid.blockSignals(True)
        fit(delegate, *room)

    monkeypatch.setattr(SheetDelegate, "fit", counted)
    app.resize(800, 560)
    app.open(record("roll 1 2 2 4 6", players=["Ana", "Computer:classic"]))
    app.keys(*"11111")
    assert len(fits) < 100
