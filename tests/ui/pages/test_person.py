"""A person's page: switching and taking over, scores, and the name, merging and removal."""

import pytest

from dicegames.core.players import Player
from dicegames.games.catalog import DOUBLES
from dicegames.records.record import Origin
from dicegames.storage.summary import time_of
from dicegames.ui.locale import time_text
from dicegames.ui.requests import PersonTab, ShowHistory, ShowPerson
from tests.support.games import as_ana, by_computers, shelve
from tests.support.steps import everyone


def visit(app, name, tab):
    app.ask(ShowPerson(app.games.roster.named(name), tab))
    app.answers()


def doubles(seed, *names):
    """Returns a game that needs no grading."""
    return as_ana(seed, game=DOUBLES, players=tuple(map(Player, names)))


def rename(app, name):
    app.type(app.page.editor.name, name)
    app.keys("Return")


def merge_into(app, name):
    app.click("Merge into…")
    app.type(app.page.editor.picker.name, name)
    app.keys("Return")
    app.click("Merge")
    app.answers()


@pytest.fixture
def family(launch):
    shelve("slip", doubles(1, "Mraco", "Ana"))
    shelve("right", doubles(2, "Marco", "Ana"))
    app = launch()
    app.games.roster.play_as(app.games.roster.named("Ana"))
    return app


def test_a_newcomer_only_has_to_type_their_name(app):
    app.click(app.page.who)
    app.window.focusWidget().insert("Ana")
    app.keys("Return", "Esc")
    app.click("Five Dice against a friend")
    assert app.record.names == ["Ana", "Player 2"]


def test_looking_at_somebody_else_does_not_change_who_is_playing(family):
    family.ask(ShowPerson())
    family.click("Marco")
    assert family.page.player.name == "Marco"
    assert family.games.roster.playing.name == "Ana"


def test_taking_over_leads_back_to_where_one_came_from(family):
    family.ask(ShowPerson())
    family.click("Marco")
    family.click("Play as Marco")
    assert family.games.roster.playing.name == "Marco"
    assert family.at_home


def test_a_guest_takes_over_without_joining_the_list(family):
    family.ask(ShowPerson(tab=PersonTab.OTHERS))
    family.click("Guest")
    family.click(family.page.take_over)
    assert family.games.roster.playing.guest
    assert everyone(family) == ["Ana", "Marco", "Mraco"]


def test_scores_keep_real_dice_apart_from_the_apps(app, tables):
    shelve("app", as_ana(1))
    shelve("pad", as_ana(2, id="pad", origin=Origin.REAL, players=(Player("Ana"), Player("Ben"))))
    visit(app, "Ana", PersonTab.SCORES)
    assert "With the app's dice and no help" in app.text()
    assert "With real dice" in app.text()


def test_the_record_against_a_computer_leads_to_its_scores(app):
    game = as_ana(1, game=DOUBLES)
    shelve("game", game)
    won = int(game.state().winners == (0,))
    visit(app, "Ana", PersonTab.SCORES)
    assert f"{won} won · {1 - won} lost" in app.text()
    app.click("Computer")
    app.answers()
    assert f"{1 - won} won · {won} lost" in app.text()


def test_medals_are_counted(app, tables):
    shelve("game", by_computers("expert")._replace(players=(Player("Ana"),), origin=Origin.APP))
    visit(app, "Ana", PersonTab.TRAINING)
    assert "Gold: 1\nSilver: 0\nBronze: 0" in app.text()


def test_a_name_that_is_taken_is_refused(family):
    visit(family, "Mraco", PersonTab.NAME)
    rename(family, "marco")
    assert "There is already someone called Marco." in family.text()


def test_a_merge_gives_the_games_to_the_other_person(family):
    visit(family, "Mraco", PersonTab.NAME)
    merge_into(family, "Marco")
    family.click("Scores")
    family.answers()
    assert family.page.player.name == "Marco"
    assert "2\ngames played" in family.text()


def test_a_new_name_shows_in_history(family):
    visit(family, "Marco", PersonTab.NAME)
    rename(family, "Mark")
    family.ask(ShowHistory())
    family.answers()
    assert family.page.list.entries.entry(0).seats[0].name == "Mark"


def test_undo_takes_back_the_changes_one_by_one(family):
    stored = [path.read_bytes() for path in family.files()]
    visit(family, "Mraco", PersonTab.NAME)
    merge_into(family, "Marco")
    rename(family, "Mark")
    family.click("Remove")
    assert everyone(family) == ["Ana"]
    family.click("Undo")
    family.keys("Ctrl+Z", "Ctrl+Z")
    assert everyone(family) == ["Ana", "Marco", "Mraco"]
    assert [path.read_bytes() for path in family.files()] == stored


def test_the_last_change_can_be_undone_after_quitting(family, launch):
    visit(family, "Marco", PersonTab.NAME)
    family.click("Remove")
    family.stored()
    app = launch()
    app.ask(ShowPerson(tab=PersonTab.NAME))
    assert "Last change: Marco is removed." in app.text()
    app.click("Undo")
    assert "Marco" in everyone(app)


def test_two_people_who_have_played_each_other_cannot_be_merged(family):
    visit(family, "Marco", PersonTab.NAME)
    merge_into(family, "Ana")
    when = time_text(time_of(doubles(2, "Marco", "Ana").started))
    assert f"played each other: Doubles, {when}." in family.text()
    assert everyone(family) == ["Ana", "Marco", "Mraco"]


def test_a_chosen_animal_is_kept(family, launch):
    visit(family, "Ana", PersonTab.NAME)
    family.click("Cat")
    family.stored()
    assert launch().games.roster.playing.emblem == 12


def test_after_a_click_on_somebody_else_a_name_can_be_typed_at_once(family):
    family.ask(ShowPerson())
    family.click("Somebody else")
    assert family.page.picker.name.hasFocus()


def test_the_arrow_keys_go_through_all_the_tabs(family):
    family.ask(ShowPerson())
    family.page.tabs.buttons[PersonTab.TRAINING].setFocus()
    family.keys("Right", "Right", "Right", "Left")
    assert family.page.editor.isVisible()
