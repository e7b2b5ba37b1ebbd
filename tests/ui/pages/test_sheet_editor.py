import pytest

from dicegames.core import seeds
from dicegames.core.players import Player
from dicegames.friends import codes
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.ruleset import SHORT, STANDARD, YACHT, YATZY, RuleSet
from dicegames.games.five_dice.sheet_view import Sum
from dicegames.records.record import Origin, Record
from dicegames.storage.sheets import Sheets
from dicegames.ui.requests import PersonTab, ShowAnalysis, ShowPerson, ShowPlayers, ShowSheetEditor
from tests.support.games import as_ana, by_computers, shelve


def test_a_journey_from_making_a_sheet_to_playing_it_at_the_next_launch(launch):
    app = launch()
    app.ask(ShowPlayers(FIVE_DICE))
    app.click("Make your own")
    app.click("Free")
    app.click(app.page.paper.lines[Box.TWO_PAIRS].switch)
    app.page.turn.fields["extra_five"].spin.setFocus()
    app.keys("Ctrl+A", *"50")
    app.type(app.page.name, "Gran & us")
    app.keys("Return", "Esc")
    app.click("Standard")
    app.stored()
    app = launch()
    app.ask(ShowPlayers(FIVE_DICE))
    app.click("Gran & us")
    app.click("Start Five Dice")
    app.keys("R")
    made = {"joker": "free", "extra_five": 50, "boxes": {"two_pairs": "needed"}}
    assert app.saved().options == RuleSet.checked(made)
    assert "Turn 1 of 14 · Gran & us" in app.text()
    app.click("Rules")
    assert "earns 50 more" in app.text()
    assert "may go in any open box" in app.text()


def test_the_options_of_other_countries_are_chosen_by_mouse(app):
    app.ask(ShowSheetEditor())
    app.click("Wrap round")
    app.click("German")
    app.click("On a first roll they win the game")
    app.page.paper.lines[Box.FULL_HOUSE].way.choices.actions()[-1].trigger()
    app.page.paper.lines[Box.FULL_HOUSE].points.setFocus()
    app.keys("Ctrl+A", *"30")
    assert app.settings.current.five_dice_options.as_options() == {
        "joker": "either",
        "boxes": {"full_house": "30+all"},
        "straights": "wrap",
        "served_five_wins": True,
    }


def test_a_tenth_lower_box_is_ruled_out_with_its_reason(app):
    app.change(five_dice_options=YATZY)
    app.ask(ShowSheetEditor())
    assert not app.page.paper.lines[Box.DOUBLE_FIVE].switch.isEnabled()
    assert "A sheet has room for 9 lower boxes." in app.text()


def test_the_gold_button_saves_a_sheet_whose_name_was_typed(app):
    app.ask(ShowSheetEditor())
    app.click("Free")
    app.type(app.page.name, "Ours")
    app.click("Use this sheet")
    assert app.at_home
    assert [sheet.name for sheet in app.settings.current.sheets.kept] == ["Ours"]


def test_a_deleted_sheet_is_brought_back_from_the_menu(app):
    grans = SHORT.changed("rolls", 2)
    app.change(five_dice_options=grans, sheets=Sheets().keeping("Gran's", grans))
    app.ask(ShowSheetEditor())
    app.click("Delete")
    app.pick("Bring back Gran's")
    assert app.settings.current.five_dice_options == grans


def test_a_choice_that_cannot_go_with_another_says_why(app):
    app.ask(ShowSheetEditor())
    app.click("From the top down")
    assert not app.buttons("Free")[0].isEnabled()
    assert "A joker chooses its box, so it cannot go with a fixed order." in app.text()
    app.click("Undo")
    assert app.settings.current.five_dice_options == STANDARD


def test_a_journey_from_another_sheets_average_to_its_review(app):
    app.ask(ShowPlayers(FIVE_DICE))
    app.click("Add the Expert computer")
    app.click("Make your own")
    app.pick("Yacht")
    app.until(lambda: "12 turns. The best play averages 191.8 points." in app.text())
    app.keys("Esc")
    app.click("Start Five Dice")
    app.keys("R", "H")
    app.answers()
    assert app.board.guide.text().startswith("★")
    while not app.game.finished:
        app.keys("R", "Down", "Return")
        app.my_turn()
    assert len(app.game.sheets[0].filled) == 12
    assert app.saved().options == YACHT
    app.click("Review")
    app.answers()
    assert round(app.page.walk.review.par) == 192


def test_the_largest_game_fits_the_smallest_window(app):
    app.resize(800, 560)
    names = "Alexandra", "Ben", "Christopher", "Dee", "Eve", "Francesca"
    app.start(Record(FIVE_DICE, tuple(map(Player, names)), YATZY), Origin.REAL)
    app.keys(*"33661")
    sheet = app.board.sheet
    assert sheet.grid.verticalScrollBar().maximum() == 0
    assert app.cell(Box.TWO_PAIRS).text == "18"
    assert app.cell(Box.ONE_PAIR).text == "12"
    titles = [sheet.model.index_of(row, -1).data() for row in (Sum.BONUS, Box.FIVE_OF_A_KIND)]
    assert titles == ["Bonus: 50", "Yatzy"]


def test_a_code_carries_its_rules(app):
    app.click("This week")
    app.type(app.page.code, codes.code_of(77, YATZY))
    app.keys("Return", "R")
    assert app.game.rules == YATZY
    assert app.game.dice == seeds.faces(77, 0, 0, 0)


def test_scores_are_kept_apart_by_rule_set(app, tables):
    yacht = by_computers("classic", "classic", rules="yacht")
    shelve("a", as_ana(1))
    shelve("b", as_ana(2, options=YACHT, events=yacht.events))
    app.ask(ShowPerson(app.games.roster.named("Ana"), PersonTab.SCORES))
    app.until(lambda: "Scores: Yacht" in app.text())
    lines = app.text().splitlines()
    averages = {lines[n - 1] for n, line in enumerate(lines) if line == "average"}
    assert averages == {str(as_ana(1).state().scores[0]), str(yacht.state().scores[0])}


@pytest.fixture
def grans_sheet(app):
    grans = SHORT.changed("rolls", 2)
    app.change(five_dice_options=grans, sheets=Sheets().keeping("Gran's", grans))


def test_training_calls_a_kept_sheet_by_its_name(app, grans_sheet):
    app.ask(ShowPerson(tab=PersonTab.TRAINING))
    assert "Rules: Gran's." in app.text()


def test_analysis_calls_a_kept_sheet_by_its_name(app, grans_sheet):
    app.ask(ShowAnalysis())
    assert app.buttons("Gran's")
