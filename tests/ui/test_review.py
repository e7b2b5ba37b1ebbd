import re

import pytest

from dicegames.core.dice import places_of
from dicegames.core.events import Keep, Move
from dicegames.core.notation import parse_event
from dicegames.storage.folders import path_of
from dicegames.ui.requests import ShowReview
from tests.games import as_ana, by_computers, shelve


@pytest.fixture
def reviewing(app, tables):
    app.open(shelve("game", as_ana(4)))
    app.click("Review")
    app.answers()
    return app


def review(app, record):
    app.ask(ShowReview(record))
    app.answers()
    moments = app.board.moments
    return [moments.item(row).text() for row in range(moments.count())]


def make(app, move):
    walk, sheet = app.board.walk, app.page.sheet
    if isinstance(move, Keep):
        places = places_of(move.faces, walk.moment.game.dice) ^ walk.held
        app.keys(*(str(place + 1) for place in places), "Return")
    else:
        index = sheet.model.index_of(move.box, 0)
        app.click(sheet.grid.viewport(), sheet.grid.visualRect(index).center())
    app.answers()


def test_the_figures_add_up_to_each_players_score(reviewing):
    for seat, score in enumerate(as_ana(4).state().scores):
        reviewing.page.player.choices.actions()[seat].trigger()
        steps = re.findall(r"[-+]?\d+", reviewing.board.waterfall.text().replace("−", "-"))
        assert 255 + sum(map(int, steps)) == score


def test_every_decision_is_listed_and_the_costliest_comes_up_first(app, tables):
    listed = review(app, record := as_ana(4))
    assert len(listed) == sum(isinstance(e, Move) and not s.seat for s, e, _ in record.steps())
    costs = [float(n) for text in listed for n in re.findall(r"it cost ([\d.]+) points", text)]
    assert f"it cost {max(costs)} points" in app.board.remark.text()


def test_the_list_the_chart_and_the_keys_all_move_the_dice_and_the_sheet(reviewing):
    app, games = reviewing, list(as_ana(4).states())
    board, moments = app.board, app.board.walk.moments

    def shows(place):
        app.answers()
        game = games[moments[place].events]
        assert app.page.sheet.model.view.moment == (game.turns_played, game.rolls, game.dice)
        assert tuple(die.face for die in board.tray.dice) == game.dice
        assert board.moments.currentRow() == place

    app.click(board.timeline, board.timeline.point(moments[9].events, 0.5).toPoint())
    shows(9)
    app.keys("Left", "Left", "Down")
    shows(8)
    app.keys("Home")
    shows(0)
    app.click("Analyse")
    assert app.page.analysis.game.dice == moments[0].game.dice


def test_the_answer_is_hidden_until_tried_or_asked_for_and_no_game_changes(reviewing):
    app, board, stored = reviewing, reviewing.board, path_of("game").read_bytes()
    assert not board.study.isVisible() and "points better" not in app.text()
    make(app, board.walk.moment.decision.best)
    assert board.study.isVisible() and "Right!" in app.text()
    app.click("Next slip")
    app.answers()
    assert not board.study.isVisible()
    app.click("Show the answer")
    assert "points better" in app.text() and "played" in board.study.moves.item(1).text()
    app.keys("N")
    app.answers()
    make(app, worst(board.walk.moment))
    assert "Not quite" in app.text()
    assert [path.read_bytes() for path in app.files()] == [stored]


def worst(moment):
    previews = moment.game.previews()
    return parse_event(f"score {max(previews, key=lambda box: (not previews[box], box.face)).id}")


def test_the_best_move_for_winning_is_no_mistake(app, tables):
    listed = " ".join(review(app, by_computers("champion", "classic", seed=2)))
    assert "played to win" in listed and "it cost" not in listed
    assert "champion lost nothing to mistakes" in app.text() and "habit" not in app.text()
    assert not app.board.next_slip.isEnabled()


def test_alone_the_chart_is_the_total(app, tables):
    assert all("was best" in text for text in review(app, by_computers("expert")))
    assert "Expected total, by turn" in app.text()


def test_written_turns_leavers_and_empty_games_are_reviewed(app, tables):
    events = "write sixes 18", "roll 11234", "score ones", "roll 66612", "keep 1", "leave 0"
    record = as_ana(1)._replace(events=tuple(map(parse_event, events)))
    assert review(app, record) == [
        "Turn 1: “18 in Sixes” was written without its dice, so it counts as luck."
    ]
    assert not app.page.analyse.isEnabled()
    review(
        app, record._replace(events=(parse_event("write sixes 18"), parse_event("write ones 2")))
    )
    assert "cannot be told apart" in app.text() and "lost nothing" not in app.text()
    assert review(app, record._replace(events=())) == [] and "no move to review" in app.text()
