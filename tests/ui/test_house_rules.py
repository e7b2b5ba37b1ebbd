from dicegames.core import seeds
from dicegames.core.events import Box
from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice import codes
from dicegames.games.five_dice.rules.ruleset import STANDARD, YACHT, YATZY, RuleSet
from dicegames.games.five_dice.sheet_view import Sum
from dicegames.records.record import Origin, Record
from tests.games import as_ana, by_computers, shelve


def test_the_choice_is_remembered_and_named_on_home_and_at_the_table(launch):
    app = launch()
    app.click("Standard rules")
    app.click("Go in any box")
    app.page.fields["extra_five"].spin.setFocus()
    app.keys("Ctrl+A", *"50", "Esc")
    app.stored()
    app = launch()
    assert app.buttons("House rules")
    app.click("Five Dice against a friend")
    app.keys("R")
    assert app.saved().options == RuleSet.checked({"joker": "free", "extra_five": 50})
    assert "Turn 1 of 13 · House rules" in app.text()
    app.click("Rules")
    assert "earns 50 more" in app.text() and "may go in any open box" in app.text()
    app.keys("Ctrl+N")
    app.click("Daily game")
    assert app.game.rules == STANDARD
    app.keys("Ctrl+N")
    app.click("House rules")
    app.click("Back to standard")
    assert app.settings.current.five_dice_options == STANDARD


def test_the_page_gives_the_best_average_and_a_game_under_those_rules_is_coached(app):
    app.click("Standard rules")
    app.click("Yacht")
    assert not app.buttons("Go in any box")
    app.until(lambda: "The best play averages 191.8 points." in app.text())
    app.keys("Esc")
    app.click("Expert")
    app.click("Five Dice against the computer")
    app.keys("R", "H")
    app.answers()
    assert app.board.guide.text().startswith("★")
    while not app.game.finished:
        app.keys("R", "Down", "Return")
        app.my_turn()
    assert (len(app.game.sheets[0].filled), app.saved().options) == (12, YACHT)
    app.click("Review")
    app.answers()
    assert "The dice favoured" in app.text()
    assert round(app.page.board.walk.review.par) == 192


def test_fifteen_boxes_and_six_players_fit_the_smallest_window(app):
    app.resize(800, 560)
    names = "Alexandra", "Ben", "Christopher", "Dee", "Eve", "Francesca"
    app.start(Record(FIVE_DICE, tuple(map(Player, names)), YATZY), Origin.REAL)
    app.keys(*"33661")
    sheet = app.board.sheet
    assert sheet.grid.verticalScrollBar().maximum() == 0
    assert (app.cell(Box.TWO_PAIRS).text, app.cell(Box.ONE_PAIR).text) == ("18", "12")
    titles = [sheet.model.index_of(row, -1).data() for row in (Sum.BONUS, Box.FIVE_OF_A_KIND)]
    assert titles == ["Bonus: 50", "Yatzy"]


def test_a_code_carries_its_rules(app):
    app.click("Same dice")
    app.type(app.page.code, codes.code_of(77, YATZY))
    app.keys("Return", "R")
    assert (app.game.rules, app.game.dice) == (YATZY, seeds.faces(77, 0, 0, 0))


def test_best_scores_and_averages_are_kept_apart_by_rule_set(app):
    yacht = by_computers("classic", "classic", rules="yacht")
    shelve("a", as_ana(1))
    shelve("b", as_ana(2, options=YACHT, events=yacht.events))
    app.keys("Ctrl+Shift+H")
    app.click("Players")
    app.until(lambda: "Scores: Yacht" in app.text())
    lines = app.text().splitlines()
    averages = {lines[n - 1] for n, line in enumerate(lines) if line == "average"}
    assert averages == {str(as_ana(1).state().scores[0]), str(yacht.state().scores[0])}
