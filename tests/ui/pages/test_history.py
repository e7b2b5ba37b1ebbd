"""The page that lists the stored games."""

import csv
import re
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.catalog import DOUBLES
from dicegames.people.export import to_csv
from dicegames.records.record import Origin
from dicegames.storage import index
from dicegames.storage.folders import path_of
from dicegames.storage.people import People
from dicegames.ui.requests import PersonTab, ShowHistory, ShowPerson
from tests.support.games import as_ana, by_computers, record_json, shelve, turns
from tests.support.record_files import read_file
from tests.support.steps import history_rows, open_history


def test_history_shows_the_games_before_any_worker_has_answered(app):
    shelve("game", as_ana(1))
    index.refresh(unwatched)
    app.ask(ShowHistory())
    assert len(history_rows(app)) == 1


def test_the_delete_key_deletes_one_game_even_if_it_is_held_down(app):
    for seed in range(3):
        shelve(f"g{seed}", as_ana(seed))
    open_history(app)
    app.keys("Del")
    app.repeat("Del")
    app.stored()
    assert sorted(path.stem for path in app.files()) == ["g0", "g1"]


def test_a_game_for_points_says_that_its_scores_are_points_left(app):
    shelve("game", by_computers("classic", "expert", game=DOUBLES, mode="points"))
    open_history(app)
    assert "Doubles · Points left" in history_rows(app)[0]


def test_a_head_start_is_named_in_its_row(app):
    shelve("game", as_ana(1, players=(Player("Ana", head_start=100), Player("Ben"))))
    open_history(app)
    assert "head start of 100 for Ana" in history_rows(app)[0]


def test_the_last_column_of_the_csv_is_the_head_start():
    shelve("game", as_ana(1, players=(Player("Ana", head_start=100), Player("Ben"))))
    rows = csv.reader(to_csv(People(), ",").decode("utf-8-sig").splitlines())
    assert [row[-1] for row in rows] == ["head_start", "100", "0"]


def test_a_game_that_was_never_graded_gets_its_medal_in_the_list(app, tables):
    shelve("game", by_computers("expert")._replace(players=(Player("Ana"),), origin=Origin.APP))
    open_history(app)
    app.until(lambda: "Gold" in history_rows(app)[0])


def test_a_game_of_an_earlier_game_night_leads_to_it(app):
    players = Player("Ana"), Player("Ben")
    shelve("game", as_ana(1, game=DOUBLES, players=players, evening="1-night"))
    open_history(app)
    app.click("See its game night")
    assert "is the champion!" in app.text()


def test_no_score_is_cut_where_eight_long_names_share_a_narrow_row(app, drawn):
    players = tuple(Player(f"Maximiliana the {letter}") for letter in "ABCDEFGH")
    game = by_computers(*["classic"] * 8, game=DOUBLES, mode="chips", chips=10_000)
    shelve("game", game._replace(players=players))
    app.change(text_size="largest")
    app.resize(800, 560)
    open_history(app)
    drawn.clear()
    app.page.list.grab()
    assert {str(score) for score in game.state().scores} <= {text for text, fits in drawn if fits}


def test_stored_games_are_found_where_the_cache_cannot_be_written(launch, home):
    shelve("game", as_ana(1, events=as_ana(1).events[:1]))
    (home / "cache").write_text("in the way", encoding="utf-8")
    app = launch()
    app.answers()
    app.click("Continue")
    assert app.record.seed == 1
    open_history(app)
    assert len(history_rows(app)) == 1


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


@pytest.fixture
def shared_win(app, record):
    def turn(box):
        return turns([box], 2) + turns([box], dice="1 2 2 4 5")

    events = [event for box in as_ana(1).options.boxes for event in turn(box)]
    record_path = record(*events, players=["=1+1", "Ben", "Cy"])
    shutil.copy(record_path, shelve("shared", as_ana(1)))
    app.ask(ShowHistory())
    app.answers()


def test_history_names_a_shared_win(app, shared_win):
    assert app.page.list.entries.entry(0).status == "Shared win"


def test_history_exports_a_formula_as_text(app, save_as, shared_win):
    app.click("Export as CSV")
    app.answers()
    rows = csv.DictReader(Path(f"{save_as}.csv").read_text(encoding="utf-8-sig").splitlines())
    results = {row["player"]: row["result"] for row in rows}
    assert results == {"'=1+1": "shared", "Ben": "shared", "Cy": "lost"}


def test_undo_in_history_restores_the_deleted_games_in_turn(app):
    stored = {shelve(f"g{n}", as_ana(n)).read_bytes() for n in range(2)}
    open_history(app)
    app.click("Delete")
    app.click("Delete")
    assert app.files() == []
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert {path.read_bytes() for path in app.files()} == stored


def test_a_save_that_was_cut_short_is_offered_back(launch):
    game = as_ana(1, events=as_ana(1).events[:9])
    data = shelve("game", game).read_bytes()
    path_of("game").write_bytes(cut := data[: data.rindex(b'"') - 3])
    app = launch()
    app.answers()
    app.click("Continue")
    assert "cut short" in app.notice
    assert app.record.events[:8] == game.events[:8]
    app.my_turn()
    app.keys("R")
    assert len(app.saved().events) > 8
    assert path_of("game").with_suffix(".damaged").read_bytes() == cut
