"""History's keys and captions, and the pages when the cache cannot be written."""

import csv

from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.catalog import DOUBLES
from dicegames.people.export import to_csv
from dicegames.records.record import Origin
from dicegames.storage import index
from dicegames.storage.people import People
from dicegames.ui.requests import ShowHistory
from tests.support.games import as_ana, by_computers, shelve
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
