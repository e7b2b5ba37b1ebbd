import pytest
from PySide6.QtCore import QPoint

from dicegames.core.events import Keep
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.strategy import slow
from dicegames.records.notation import parse_event
from dicegames.storage import training_log
from dicegames.storage.folders import path_of
from dicegames.ui.requests import ShowReview, ShowSettings
from tests.support.games import as_ana, by_computers, shelve
from tests.support.steps import make, open_history


@pytest.fixture
def reviewing(app, tables):
    app.open(shelve("game", as_ana(4)))
    app.click("Review")
    app.answers()
    return app


def review(app, record):
    app.ask(ShowReview(record))
    app.answers()
    if app.page.story:
        app.click("See every move")
        app.answers()
    moments = app.board.moments
    return [moments.item(row).text() for row in range(moments.count())]


def test_a_review_opens_as_a_story_with_its_answers_hidden(reviewing):
    assert "You lost by 31." in reviewing.text()
    assert reviewing.text().count("Can you find something better?") == 3


def test_trying_a_moment_again_changes_nothing_stored(reviewing):
    app, card, stored = reviewing, reviewing.page.story.cards[0], path_of("game").read_bytes()
    app.click(card.again)
    make(app, card.moment.decision.best)
    assert "Right!" in app.text()
    app.click("Finish")
    app.answers()
    assert "Hold the two 5s." in app.text()
    app.stored()
    assert [path.read_bytes() for path in app.files()] == [stored]
    assert training_log.load().answers == []


def test_leaving_a_second_try_unanswered_keeps_the_answer_hidden(reviewing):
    reviewing.keys("Space")
    assert "A second try" in reviewing.text()
    reviewing.keys("Esc")
    assert reviewing.text().count("Can you find something better?") == 3


def test_a_second_try_that_is_much_better_is_praised_without_the_answer(reviewing):
    app = reviewing

    def nearest_miss(card):
        advice = slow.advise(card.moment.game)
        move = min((o.move for o in advice.options if advice.cost(o.move) > 0.5), key=advice.cost)
        return advice.cost(move) / card.moment.decision.cost, move

    card = min(app.page.story.cards, key=lambda card: nearest_miss(card)[0])
    app.click(card.again)
    make(app, nearest_miss(card)[1])
    assert "Much better!" in app.text()
    app.keys("Esc")
    assert card.is_hidden


def test_a_click_on_a_square_of_the_result_opens_that_turn(app, tables):
    app.open(shelve("game", as_ana(4)))
    app.answers()
    squares = app.board.podium.panel.verdict.squares
    app.click(squares, squares.square(6).center().toPoint())
    app.answers()
    assert app.board.isVisible()
    assert app.page.walk.moment.game.turn == 6


def test_the_story_leads_to_the_analysis_board(reviewing):
    worst = reviewing.page.walk.slips[0]
    reviewing.click("Analyse")
    assert reviewing.page.analysis.game.dice == worst.game.dice


def test_the_comparison_opens_on_the_turn_that_did_most_for_the_win(reviewing):
    reviewing.click("Compare")
    assert "This turn did most for the win: Computer gained" in reviewing.text()


def test_a_journey_from_the_comparison_to_the_other_players_turn(reviewing):
    reviewing.click("Compare")
    reviewing.keys("Home", "Down")
    reviewing.click(reviewing.buttons("Review this turn")[1])
    reviewing.answers()
    assert reviewing.page.walk.seat == 1
    assert reviewing.page.walk.moment.game.turn == 1
    reviewing.keys("Esc")
    assert reviewing.page.comparison.isVisible()


def test_a_mistake_has_one_cost_wherever_it_is_told(app, tables):
    """Here the best move for winning is not the best for points."""
    review(app, as_ana(4))
    walk = app.page.walk

    def plays_to_win(moment):
        advice = slow.advise(moment.game)
        return advice.cost(advice.options[0].move) > 0.1

    app.board.moments.setCurrentRow(walk.moments.index(next(filter(plays_to_win, walk.slips))))
    app.keys("H")
    app.answers()
    assert f" {walk.moment.decision.cost:.1f} points" in app.board.study.verdict.text()


def test_the_figures_of_a_moment_are_one_step_from_the_story(reviewing):
    app, card = reviewing, reviewing.page.story.cards[2]
    app.click(card.tell)
    app.click("Show the figures")
    app.answers()
    assert app.page.walk.moment == card.moment
    assert "points better" in app.text()
    app.keys("Esc")
    assert card.isVisible()


def test_play_again_starts_a_rematch(reviewing):
    reviewing.click("Play again")
    assert reviewing.game.turns_played == 0
    assert len(reviewing.record.players) == 2


def test_every_decision_is_listed(app, tables):
    listed = review(app, record := as_ana(4))
    own = [event for state, event, _ in record.steps() if not state.seat]
    assert len(listed) == sum(isinstance(event, Keep | Score) for event in own)


def test_every_way_to_pick_a_moment_moves_the_whole_board(reviewing):
    app, games = reviewing, list(as_ana(4).states())
    app.click("See every move")
    board, moments = app.board, app.board.walk.moments

    def shows(place):
        app.answers()
        game = games[moments[place].events]
        assert board.sheet.model.view.moment == (game.turns_played, game.rolls, game.dice)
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


def test_in_the_list_a_slips_answer_is_hidden_until_it_is_asked_for(app, tables):
    review(app, as_ana(4))
    assert not app.board.study.isVisible()
    assert "points better" not in app.text()
    app.keys("H")
    assert "points better" in app.text()
    assert "played" in app.board.study.moves.item(1).text()
    app.keys("N")
    app.answers()
    assert not app.board.study.isVisible()


def test_the_best_move_for_winning_is_no_mistake(app, tables):
    listed = " ".join(review(app, by_computers("champion", "classic", seed=2)))
    assert "for a better chance to win" in listed
    assert "it cost" not in listed
    assert "habit" not in app.text()
    assert not app.board.next_slip.isEnabled()


def test_alone_the_chart_is_the_total(app, tables):
    assert all("was best" in text for text in review(app, by_computers("expert")))
    assert "Expected total, by turn" in app.text()


def test_a_game_with_few_choices_is_reviewed(app, tables):
    events = "write sixes 18", "roll 11234", "score ones", "roll 66612", "keep 1", "leave 0"
    record = as_ana(1)._replace(events=tuple(map(parse_event, events)))
    assert review(app, record) == [
        "Turn 1: “18 in Sixes” was written without its dice, so it counts as luck."
    ]
    assert not app.page.analyse.isEnabled()
    assert review(app, record._replace(events=())) == []
    assert "no move to review" in app.text()


@pytest.mark.parametrize("left_open", [True, False])
def test_reviewing_an_unfinished_game_is_help(app, tables, left_open):
    app.click("Daily game")
    app.keys("R", "Down", "Return", *["Ctrl+N"] * (not left_open))
    open_history(app)
    app.click("Review (counts as help)")
    app.answers()
    app.keys("Ctrl+N")
    app.click("Continue")
    app.keys("Ctrl+Z")
    assert len(app.saved().events) == 1
    assert app.saved().helped == (0,)
    assert len(app.files()) == 1


def test_the_keyboard_opens_a_turn_from_the_squares_of_the_result(app, tables):
    app.open(shelve("game", as_ana(4)))
    app.answers()
    app.keys("Tab", "Right", "Right", "Return")
    app.answers()
    assert app.page.walk.moment.game.turn == 2


def test_the_story_is_as_wide_as_another_pages_content(app, tables):
    app.resize(1600, 700)
    app.ask(ShowSettings())
    margin = app.page.first.mapTo(app.window, QPoint()).x()
    app.ask(ShowReview(as_ana(4)))
    app.answers()
    assert app.page.story.mapTo(app.window, QPoint()).x() == margin
