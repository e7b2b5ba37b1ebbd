"""History's keys and captions, and the pages when the cache cannot be written."""

from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.catalog import DOUBLES
from dicegames.records.record import Origin
from dicegames.storage import index
from dicegames.ui.requests import ShowHistory
from tests.support.games import as_ana, by_computers, shelve
from tests.ui.test_after_the_game import listed, open_history


def test_history_shows_the_games_before_any_worker_has_answered(app):
    shelve("game", as_ana(1))
    index.refresh(unwatched)
    app.ask(ShowHistory())
    assert len(listed(app)) == 1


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
    assert listed(app)[0].startswith("Points left")


def test_figures_stand_under_their_game_and_say_what_they_count(app):
    shelve("app", as_ana(1))
    shelve("pad", as_ana(2, id="pad", origin=Origin.REAL, players=(Player("Ana"), Player("Ben"))))
    shelve("doubles", as_ana(3, game=DOUBLES))
    open_history(app, "Players")
    text = app.text()
    places = [text.index(words) for words in ("Five Dice", "no help", "real dice", "Doubles")]
    assert places == sorted(places)
    assert "game played" in text[places[-1] :]


def test_continue_and_history_work_where_the_cache_cannot_be_written(launch, home):
    shelve("game", as_ana(1, events=as_ana(1).events[:1]))
    (home / "cache").write_text("in the way", encoding="utf-8")
    app = launch()
    app.answers()
    app.click("Continue")
    assert app.record.seed == 1
    open_history(app)
    assert len(listed(app)) == 1
