from datetime import date, timedelta

from dicegames.core.players import Player
from dicegames.games.five_dice.coach.played import played_text
from dicegames.games.five_dice.coach.themes import THEME_OF
from dicegames.games.five_dice.rules.position import Position
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy import slow
from dicegames.learning.puzzle_table import RoundAtTable
from dicegames.learning.skill import strength
from dicegames.records.record import Origin
from dicegames.storage import training_log
from dicegames.storage.training_log import Answer, Puzzle, Source
from dicegames.ui.requests import PersonTab, Play, ShowPerson
from dicegames.ui.widgets.labels import FitLabel
from tests.support.games import as_ana, shelve
from tests.support.steps import finish_by_keys, make, press

ANA = Player("Ana")


def train(app, *labels):
    app.ask(ShowPerson(tab=PersonTab.TRAINING))
    app.answers()
    press(app, *labels)


def moves(app):
    return [option.move for option in slow.advise(app.game).options]


def stored(app):
    app.stored()
    return [answer.right for answer in training_log.load().answers]


def test_a_journey_through_a_round_in_which_only_unaided_first_answers_count(app, tables):
    train(app, "Start training")
    best, second, *_ = moves(app)
    make(app, second)
    assert "Not yet" in app.text()
    assert "comes back tomorrow" in app.text()
    press(app, "Try again")
    make(app, best)
    assert "is the best move" in app.text()
    assert stored(app) == [False]
    press(app, "Go on", "Hint", "Go on")
    make(app, moves(app)[0])
    app.keys("1", "R")
    assert "Puzzle 3 of 10 · 1 right" in app.text()
    assert "Not yet" not in app.text()
    press(app, "Go on")
    app.keys("Esc")
    app.answers()
    assert "1 of 3 right" in app.text()
    assert "2 misses wait for a later day" in app.text()
    assert stored(app) == [False, False, True]
    assert app.files() == []


def test_the_remembered_difficulty_sets_the_puzzles(app, tables):
    train(app, "Hard", "‹ Back")
    train(app, "Which face to hold")
    assert slow.advise(app.game).cost(moves(app)[1]) < 1


def test_a_second_press_of_next_does_not_answer_the_next_puzzle(app, tables):
    train(app, "Which face to hold")
    make(app, moves(app)[0])
    app.seconds_a_press = 0.1
    app.keys("Space", "Space")
    app.answers()
    assert "Puzzle 2 of 10" in app.text()
    assert stored(app) == [True]


def test_a_journey_through_a_round_that_begins_with_yesterdays_miss(app, tables):
    app.games.roster.play_as(ANA)
    game = as_ana(5, origin=Origin.REAL)
    stored_game = shelve("game", game).read_bytes()
    missed = Position((3, 3, 4, 5, 6))
    Answer(ANA, date.today() - timedelta(1), Puzzle(Source.POSITION, str(missed)), False)()
    train(app)
    assert "1 miss is back today" in app.text()
    habit = app.page.training.agenda.habits[0]
    press(app, "Start training")
    assert Position.of(app.game) == missed
    assert "missed this one before" in app.text()
    press(app, "Hint", "Go on")
    assert app.page.table.companion(RoundAtTable).round.puzzles[-1].theme == THEME_OF[habit]
    press(app, "Hint", "Go on")
    worst = max(slow.accounts(game.start(), game.events, [0])[0].decisions, key=lambda d: d.error)
    assert app.game == list(game.states())[worst.event - 1]
    assert played_text(app.game, worst.played) in app.text()
    make(app, worst.played)
    press(app, "Show me")
    assert "★" in app.text()
    assert [path.read_bytes() for path in app.files()] == [stored_game]


def test_a_journey_from_a_persons_level_to_training_on_a_habit(app, tables):
    for seed in range(3):
        shelve(f"g{seed}", as_ana(seed))
    app.ask(ShowPerson(ANA))
    app.answers()
    skill = app.page.level.strength.skill
    assert f"Your level is {round(skill.level.now)}" in app.text()
    assert "Beginner averages 181. Classic averages 220. Expert averages 255." in app.text()
    press(app, *["Show an example"] * (len(skill.habits) - 1))
    assert app.text().count("Better: ") == len(skill.habits)
    press(app, "Analyse")
    assert app.page.analysis.position == Position.of(skill.habits[0].example.game)
    press(app, "‹ Back", "Train this")
    assert (
        app.page.table.companion(RoundAtTable).round.puzzles[0].theme
        == THEME_OF[skill.habits[0].kind]
    )
    press(app, "Hint")
    assert stored(app) == [False]
    assert training_log.load().answers[0].player.name == "Ana"


def play_the_last_turn(app):
    game = as_ana(1)
    last = next(n for n, state in enumerate(game.states()) if state.turn == 12)
    shelve("game", game._replace(events=game.events[:last]))
    app.ask(Play(app.games.tables.resume("game")))
    finish_by_keys(app)


def test_a_game_is_graded_when_it_ends(app, tables):
    play_the_last_turn(app)
    steps = []
    found = strength(ANA, app.games.roster.people, None, STANDARD, steps.append)
    assert found.skill.level.games == 1
    assert steps == []


def test_a_round_on_a_theme_far_down_the_page_ends_with_its_result_in_sight(app, tables):
    app.resize(800, 560)
    app.change(text_size="largest")
    train(app, "Where a zero goes", "Hint", "Go on")
    app.keys("Esc")
    app.answers()
    [result] = [
        each
        for each in app.page.findChildren(FitLabel)
        if "0 of 1 right" in each.text() and each.property("role") == "heading"
    ]
    assert not result.visibleRegion().isEmpty()
