"""The page of the daily game and of codes."""

from datetime import date, timedelta

from PySide6.QtGui import QGuiApplication

from dicegames.core import seeds
from dicegames.core.players import Player
from dicegames.friends import codes
from dicegames.records.record import Origin
from dicegames.ui.locale import day_text
from tests.support.games import by_computers, shelve
from tests.support.steps import finish_by_keys, press

ANA = Player("Ana")


def play_alone(app):
    while not app.game.finished:
        app.keys("R", "Down", "Return")
    app.answers()


def test_a_mistyped_code_is_not_played(app):
    code = codes.code_of(123456789)
    app.click("This week")
    app.type(app.page.code, code[:-1] + "M")
    app.keys("Return")
    assert "has a typo in it" in app.text()
    assert app.files() == []


def test_a_code_gives_its_own_dice(app):
    code = codes.code_of(123456789)
    app.click("This week")
    app.type(app.page.code, code.lower())
    app.keys("Return", "R")
    assert app.game.dice == seeds.faces(123456789, 0, 0, 0)
    assert code in app.text()


def test_a_journey_through_the_daily_game_to_a_second_try(app, tables):
    seed = seeds.daily_seed(date.today())
    app.click("Daily game")
    app.keys("R", "Ctrl+N")
    app.click("Daily game")
    play_alone(app)
    expert = by_computers("expert", seed=seed).state().scores[0]
    assert f"Expert, {expert}." in app.text()
    assert not app.saved().repeat
    app.click("‹ Home")
    app.click("Daily game")
    app.click("Play it again")
    app.keys("R")
    assert app.saved().repeat
    assert app.saved().seed == seed
    assert len(app.files()) == 2


def test_a_journey_from_the_daily_game_to_playing_its_shared_code(app, tables):
    app.games.roster.play_as(ANA)
    today, yesterday = date.today(), date.today() - timedelta(1)
    seed = seeds.daily_seed(today)
    old = by_computers("classic", seed=seeds.daily_seed(yesterday))
    shelve("old", old._replace(players=(ANA,), origin=Origin.CODE, daily=str(yesterday)))
    press(app, "Daily game")
    app.keys("R", "Ctrl+N")
    press(app, "Daily game")
    finish_by_keys(app)
    expert, score = by_computers("expert", seed=seed), app.game.scores[0]
    assert "2 days in a row" in app.text()
    app.pick("Copy the text")
    press(app, "Review", "Compare")
    press(app, app.buttons("Review this turn")[1])
    line = QGuiApplication.clipboard().text()
    assert line.startswith(f"{app.games.roster.playing.name} · Five Dice daily {today}: {score}")
    assert app.page.walk.record.events == expert.events
    press(app, "‹ Back", "‹ Back", "‹ Back", "‹ Home", "Daily game")
    assert "2 days in a row" in app.text()
    press(app, *["Earlier month"] * (today.day == 1), day_text(yesterday), "Share")
    assert f"daily {yesterday}: {old.state().scores[0]}" in QGuiApplication.clipboard().text()
    app.type(app.page.code, codes.code_of(seed))
    app.keys("Return", "R")
    assert app.saved().repeat
    assert app.saved().seed == seed


def test_a_missed_day_is_played_outside_the_streak(app):
    day = date.today().replace(day=1) - timedelta(1)
    press(app, "This week", "Earlier month", "Play these dice")
    app.keys("R")
    assert app.saved().seed == seeds.daily_seed(day)
    assert app.saved().daily == ""
    press(app, "‹ Back")
    assert "to start a streak" in app.text()
    assert len(app.buttons("Continue")) == 1
