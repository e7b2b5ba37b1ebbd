"""A sheet that explains itself, and the moments of a game of Five Dice."""

import pytest

from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.sheet_view import Sum
from dicegames.ui.widgets.cube import centre_of
from dicegames.ui.widgets.effects import Effect
from tests.support.games import turns

SOLO = {"players": ["Ana"], "seed": 1}


def test_play_goes_on_while_the_dice_are_in_the_air(launch, record):
    app = launch(speed="slow")
    app.open(record(**SOLO))
    app.keys("R")
    tray, app.seconds_a_press = app.board.tray, 0.1
    tray.animation.pause()
    tray.animation.setCurrentTime(100)
    die = tray.dice[4]
    app.click(tray, centre_of(*tray.place_of(die), tray.pose_of(die)).toPoint())
    assert app.view.tray.held == {4}
    assert tray.falling
    assert app.cell(Box.CHANCE).text == ""
    app.keys("Up", "Return")
    assert app.events[1:] == ["score chance"]
    assert app.board.findChildren(Effect), "the points fly to their box"


def click_large_straight(app, record, seat):
    app.open(record("roll 1 2 2 4 6"))
    app.click_box(Box.LARGE_STRAIGHT, seat)


@pytest.mark.parametrize("seat", [-1, 1])
def test_only_the_movers_own_cell_scores(app, record, seat):
    click_large_straight(app, record, seat)
    assert len(app.events) == 1


@pytest.mark.parametrize("seat", [-1, 1])
def test_any_other_cell_explains_its_box(app, record, seat):
    click_large_straight(app, record, seat)
    assert "Large straight: 5 faces in a row. It scores 40 points." in app.text()


def test_a_crowded_sheet_drops_its_words_before_its_pictures(launch, record):
    app, shown = launch(), []
    for size, players in (((1240, 800), "AB"), ((800, 560), "A"), ((800, 560), "ABCDEF")):
        app.resize(*size)
        app.open(record(players=players, format=2, options={"rules": "yatzy"}))
        shown.append((app.board.sheet.delegate.with_pays, app.board.sheet.delegate.pictures_beside))
    assert shown == [(True, True), (False, True), (False, False)]


def test_the_total_never_scrolls_away(launch, record):
    app = launch()
    app.resize(800, 560)
    app.open(record(players="ABCDEF", format=2, options={"rules": "yatzy"}))
    app.change(text_size="largest")
    app.spin()
    sheet = app.board.sheet
    total = sheet.totals.visualRect(sheet.model.index_of(Sum.TOTAL, 5))
    assert sheet.grid.verticalScrollBar().maximum() > 0
    assert sheet.totals.viewport().rect().contains(total.center())
    assert total.height() > 25
    assert sheet.rect().contains(sheet.totals.geometry())


FIFTY = "roll 4 4 4 4 4", "score five_of_a_kind"


@pytest.mark.parametrize(
    ("events", "banner", "button", "box"),
    [
        (["roll 3 3 3 3 3"], "Five of a kind!", "Write 50 in Five of a kind", "five_of_a_kind"),
        (["roll 6 2 3 4 5"], "Large straight!", "Write 40 in Large straight", "large_straight"),
        ([*FIFTY, "roll 2 2 2 2 2"], "Five of a kind!", "Write 10 in Twos", "twos"),
        (["roll 2 5 2 5 2"], "Full house!", "Write 25 in Full house", "full_house"),
    ],
)
def test_a_great_roll_leads_the_table(app, record, events, banner, button, box):
    for keys, event in ((["Space"], f"score {box}"), (["R"], "keep")):
        app.open(record(*events, **SOLO, id=keys[0]))
        assert app.board.tray.banner.text() == banner
        assert app.board.main.text() == button
        app.keys(*keys)
        assert app.events[len(events)] == event


def test_a_straight_whose_box_is_filled_is_no_news(app, record):
    app.open(record(*turns([Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT]), "roll 1 2 3 4 5", **SOLO))
    assert app.board.tray.banner.text() == "Ana's turn"
    assert app.board.main.text() == "Roll 5 dice"


@pytest.fixture
def banner(app, record):
    def after_writing(*events, **fields):
        app.open(record(*events, **fields))
        app.keys("Up", "Return")
        return app.board.tray.banner.text()

    return after_writing


def test_the_bonus_gets_its_moment(app, banner):
    upper = "roll 6 6 6 6 1", "score sixes", "roll 5 5 5 5 1", "score fives", "roll 4 4 4 4 1"
    lower = turns(STANDARD.lower)
    assert banner(*lower, *upper, "score fours", "roll 3 3 1 2 4", **SOLO) == "Bonus! +35 for Ana"
    assert app.heard[-1] == "win"


def test_an_early_lead_gets_no_banner(banner):
    assert banner(*turns(STANDARD.boxes[:2], seats=2), "roll 6 6 5 1 1") == "Ben's turn"


def test_a_late_lead_gets_a_caption(app, banner):
    assert banner(*turns(STANDARD.boxes[:9], seats=2), "roll 6 6 5 1 1") == "Ben's turn"
    assert app.board.tray.caption.text() == "Ana takes the lead!"


def test_the_last_turn_says_what_is_needed_to_win(banner):
    assert banner(*turns(STANDARD.boxes[:12], seats=2), "roll 6 3 2 1 1") == "Ben needs 14 to win"


def test_the_podium_tells_the_whole_result(app, record):
    chances = "roll 1 1 1 1 2", "score chance", "roll 6 6 6 6 5", "score chance", "roll 1 1 1 1 2"
    app.open(record(*turns(STANDARD.boxes[:12], seats=3), *chances, players=["Ana", "Ben", "Cy"]))
    app.keys("Down", "Return")
    assert app.board.podium.spoken() == (
        "Ben wins by 23! Place 1: Ben, 44. Place 2: Ana, 21. Place 2: Cy, 21. "
        "Chance decided it: there Ben got 23 points more than Ana."
    )
    assert app.board.sheet.isVisible()
