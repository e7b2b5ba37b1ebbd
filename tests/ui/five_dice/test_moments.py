"""Cubes, a sheet that explains itself, and the moments of both games."""

import wave
from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage

from dicegames.core import tumble
from dicegames.core.dice import FACES
from dicegames.disk.resources import resource
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.sheet_view import Sum
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.cube import Pose, centre_of, paint_cube
from dicegames.ui.widgets.effects import Effect
from tests.support.games import lead, turns

SOLO = {"players": ["Ana"], "seed": 1}
CHIPS = {"game": "doubles", "options": {"mode": "chips"}}


def pips(pose):
    """The dark spots in a picture of the cube, by the Euler number of its dark pixels."""
    image = QImage(300, 300, QImage.Format.Format_Grayscale8)
    image.fill("white")
    with paint.Painter(image) as painter:
        paint_cube(painter, QPointF(150, 170), 140, pose)
    dark = np.frombuffer(image.constBits(), np.uint8).reshape(300, 300) < 85
    across, down = dark[:, 1:] & dark[:, :-1], dark[1:] & dark[:-1]
    return dark.sum() - across.sum() - down.sum() + (across[1:] & across[:-1]).sum()


@pytest.mark.parametrize("face", FACES)
def test_a_cube_lands_on_its_own_face(qapp, face):
    assert {pips(Pose(face, yaw)) for yaw in (-11, 3, 11)} == {face}


@pytest.mark.parametrize("face", FACES)
def test_a_cube_tumbles_through_other_faces(qapp, face):
    assert len({pips(Pose(face, 5, done / 10)) for done in range(10)}) > 2


def test_the_clatter_knocks_when_the_die_strikes_the_felt():
    with wave.open(str(resource("sounds/throw-1.wav"))) as file:
        loud = np.abs(np.frombuffer(file.readframes(file.getnframes()), np.int16)) > 300
        times = np.flatnonzero(loud) * 1000 / file.getframerate()
    knocks = [now for before, now in pairwise([-99, *times]) if now - before > 15]
    heights = [tumble.height(ms / tumble.FLIGHT) for ms in range(tumble.FLIGHT + 2)]
    strikes = [
        n for n in range(1, tumble.FLIGHT + 1) if heights[n - 1] > heights[n] <= heights[n + 1]
    ]
    assert knocks == pytest.approx(strikes, abs=3)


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
