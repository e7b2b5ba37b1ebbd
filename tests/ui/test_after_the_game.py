import re
from datetime import date

import pytest
from PySide6.QtWidgets import QFileDialog

from dicegames.core import seeds
from dicegames.core.players import Player
from dicegames.friends import codes
from dicegames.games.catalog import DOUBLES
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.records.reader import read_file
from dicegames.records.record import Origin
from dicegames.storage.folders import path_of
from dicegames.ui.requests import PersonTab, ShowHistory, ShowPerson
from tests.support.games import as_ana, by_computers, record_json, shelve
from tests.support.steps import history_rows, open_history


def test_history_offers_nothing_before_its_games_have_come(app):
    app.ask(ShowHistory())
    assert not app.page.undo.isVisible()
    assert not app.page.delete.isEnabled()


def test_an_empty_history_says_so(app):
    open_history(app)
    assert "No games yet" in app.text()


def test_an_empty_history_offers_only_the_way_back(app):
    open_history(app)
    assert app.buttons("Delete") == []
    assert app.buttons("Export as CSV") == []


def test_history_describes_every_kind_of_game(app, qtmodeltester):
    shelve("a", as_ana(1, helped=(0,)))
    shelve("b", as_ana(2, game=DOUBLES))
    shelve("c", as_ana(3, events=(), origin=Origin.REAL))
    shelve("d", as_ana(4)).write_text(record_json("keep"), encoding="utf-8")
    open_history(app)
    qtmodeltester.check(app.page.list.entries)
    damaged, unfinished, doubles, helped = history_rows(app)
    assert "d.json, Damaged, event 1 ('keep'): a roll must come next" in damaged
    assert "Unfinished, Five Dice · real dice" in unfinished
    assert re.search("(Won|Lost), Doubles · Rounds", doubles)
    assert "with help" in helped


def test_history_never_disturbs_the_game_in_progress(app, tables):
    shelve("old", as_ana(1))
    app.click("Five Dice against the computer")
    app.keys("R", "2")
    table, before = app.page, app.record
    open_history(app)
    app.keys("Down", "Return")
    assert app.game.finished
    app.click("‹ Back")
    app.keys("Return", "Esc")
    app.click("Review")
    app.answers()
    assert "You lost by" in app.text()
    app.keys("Esc", "Esc")
    assert app.page == table
    assert app.saved() == before


@pytest.fixture
def stored(app):
    """Opens the history on one unfinished game, and returns that game's bytes."""
    game = as_ana(1, id="game", events=as_ana(1).events[:1])
    stored = shelve("game", game).read_bytes()
    open_history(app)
    return stored


def test_history_saves_a_copy(app, tmp_path, monkeypatch, stored):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (f"{tmp_path}/c.json", ""))
    app.click("Save a copy")
    assert read_file(tmp_path / "c.json")[0].events == as_ana(1).events[:1]


def test_history_brings_a_deleted_game_back_in_either_way(app, stored):
    for way_back in (["Undo delete"], ["1 deleted game", "Restore"]):
        app.click("Delete")
        app.answers()
        assert history_rows(app) == []
        assert app.files() == []
        for label in way_back:
            app.click(label)
        app.answers()
        assert len(history_rows(app)) == 1
        assert path_of("game").read_bytes() == stored


def test_history_continues_a_game_in_its_own_file(app, stored):
    app.click("Continue")
    app.keys("R")
    assert len(app.saved().events) == 3
    assert len(app.files()) == 1


def test_a_game_that_is_brought_back_is_the_one_picked(app):
    for seed in range(3):
        shelve(f"g{seed}", as_ana(seed))
    open_history(app)
    app.keys("Down")
    app.click("Delete")
    app.answers()
    app.keys("Ctrl+Z")
    app.answers()
    assert len(history_rows(app)) == 3
    assert app.page.list.row == 1


def test_quitting_from_history_starts_no_worker(app):
    open_history(app)
    app.keys("Ctrl+Q")
    app.spin()
    assert not app.window.isVisible()
    assert not app.services.workers.busy


def test_deleting_the_open_game_closes_it(app):
    app.click("Five Dice against a friend")
    app.keys("R")
    open_history(app)
    app.click("Delete")
    app.keys("Esc")
    app.answers()
    assert app.at_home
    assert app.buttons("Continue") == []
    assert app.files() == []


def test_the_figures_survive_the_loss_of_the_cache(app, tables, home):
    def scores():
        app.ask(ShowPerson(Player("Ana"), PersonTab.SCORES))
        app.answers()
        return app.text()

    for seed in range(3):
        shelve(f"g{seed}", as_ana(seed))
    open_history(app)
    figures = scores()
    assert "Head to head" in figures
    app.keys("Esc", "Esc")
    app.answers()
    for path in (home / "cache").iterdir():
        if path.suffix != ".table":  # Windows keeps a table that is mapped.
            path.unlink()
    assert scores() == figures
    open_history(app)
    app.click("Fair dice?")
    app.answers()
    assert app.text().count("They look fair") == 2


def play_alone(app):
    while not app.game.finished:
        app.keys("R", "Down", "Return")
    app.answers()


def test_a_mistyped_code_is_not_played(app):
    code = codes.code_of(123456789)
    app.click("This week")
    app.type(app.page.code, code[:-1] + "M")
    app.keys("Return")
    assert "has a slip in it" in app.text()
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


def test_a_journey_through_a_game_with_real_dice(app, tables):
    app.click("Keep the score of real dice")
    app.click("Remove Player 2")
    app.click("Start the score pad")
    app.keys(*"6679", "Backspace", *"312")
    app.click("Enter a 6")
    assert app.events == ["roll 6 3 1 2 6"]
    app.keys("H")
    app.answers()
    assert "Hold the two 6s" in app.text()
    app.keys(*"15R", *"444")
    app.click("Correct")
    app.keys(*"6 6 4".replace(" ", " Space ").split())
    app.click_box(Box.SIXES)
    assert app.events == ["roll 6 3 1 2 6", "keep 6 6", "roll 6 6 6 4 6", "score sixes"]
    for _ in range(12):
        app.keys(*"12246", "Down", "Return")
    assert app.game.finished
    assert app.saved().origin == Origin.REAL
    app.keys("Backspace")
    assert not app.saved().state().finished
