"""Home for a newcomer, a regular and a game night, and the menus."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel

from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.ruleset import SHORT, STANDARD
from dicegames.records.record import Record
from dicegames.storage.members import Member
from dicegames.ui.actions import Act
from dicegames.ui.requests import GoHome, ShowAnalysis
from tests.support.friends import on_day
from tests.support.games import as_ana, shelve


def buttons(app):
    return [button for button in app.page.findChildren(QAbstractButton) if button.isVisible()]


def play_doubles_with_a_friend(app):
    players = tuple(map(app.games.roster.named, ("Ana", "Ben")))
    table = app.games.starter.start(Record(DOUBLES, players, Options(wins=1)))
    for seat in (0, 1):
        table.do(f"control {seat} classic")
    while not table.state.finished:
        table.do("skip")
    app.games.tables.close(table)
    app.stored()
    app.page.refresh()
    return table.record.evening


@pytest.fixture
def regular(launch, tables):
    """Player 1 has played one perfect game, and Home has worked out the level."""
    shelve("own", on_day("Player 1", date.today() - timedelta(9), "expert"))
    app = launch()
    app.until(app.page.level.isVisible)
    return app


def test_on_a_fresh_install_the_daily_game_has_the_lower_row_to_itself(app):
    assert app.page.daily.width() == app.page.daily.parentWidget().width()


def test_home_has_at_most_fifteen_buttons_beside_continue(regular):
    shelve("open", as_ana(1, events=as_ana(1).events[:1]))
    regular.page.entered()
    regular.answers()
    assert regular.buttons("Continue")
    assert len(buttons(regular)) <= 16


def test_only_one_button_of_each_game_is_gold(regular):
    gold = [button for button in buttons(regular) if button.property("kind") == "main"]
    assert gold == [card.computer for card in regular.page.games.values()]


def test_the_level_arrives_without_moving_the_buttons_that_start_a_game(launch, tables):
    def places():
        starts = app.page.daily.button, app.page.games[DOUBLES].computer
        return [button.mapTo(app.window, QPoint()) for button in starts]

    shelve("own", on_day("Player 1", level="expert"))
    app = launch()
    app.answers()
    before = places()
    app.until(app.page.level.isVisible)
    app.spin()
    assert places() == before


def test_the_level_is_there_at_the_next_launch_without_a_worker(regular, launch):
    regular.stored()
    again = launch()
    assert "Your choices average 255" in again.text()
    assert not again.services.workers.busy


def test_a_sheet_that_was_never_played_does_not_get_the_level_of_another(regular):
    level = regular.page.level
    regular.change(five_dice_options=SHORT)
    regular.until(lambda: not level.settling.isActive())
    regular.answers()
    assert not level.isVisible()
    regular.change(five_dice_options=STANDARD)
    assert "Your choices average 255" in regular.text()


def test_a_game_night_takes_the_levels_place_while_it_is_under_way(regular):
    evening = play_doubles_with_a_friend(regular)
    assert "1 win in 1 game" in regular.text()
    assert not regular.page.level.isVisible()
    regular.games.evenings.end(evening)
    regular.page.refresh()
    assert regular.page.level.isVisible()
    assert not regular.page.tonight.isVisible()


def test_the_game_to_continue_names_its_chips_once(app):
    app.change(doubles_options=Options("chips"))
    app.click("Doubles against a friend")
    app.keys("R")
    app.ask(GoHome())
    assert app.text().count("Chips") == 1


def test_a_head_start_shows_under_the_button_that_would_give_it(app):
    next_game = app.games.next_game
    next_game.gather()
    next_game.set_head_starts({next_game.line_up.participants[1].player: 60})
    assert "Head start: Player 2 60" in app.text()


def test_playing_alone_is_in_the_menu(app):
    app.window.commands[Act.ALONE].trigger()
    assert app.record.names == ["Player 1"]


def test_without_a_game_night_its_menu_entry_says_how_one_begins(app):
    app.window.commands[Act.GAME_NIGHT].trigger()
    app.until(lambda: app.at_home)
    assert "a game night begins" in app.notice


@pytest.mark.qt_log_ignore("This plugin does not support (raise|grabbing)", extend=True)
class TestASmallMenu:
    @pytest.fixture
    def menu(self, app):
        app.resize(800, 560)
        app.ask(ShowAnalysis())
        app.click(app.page.rules)
        yield app.page.rules.choices
        app.page.rules.choices.close()

    def test_ticks_the_choice(self, menu):
        assert [action.text() for action in menu.actions() if action.isChecked()] == ["Standard"]

    def test_opens_inside_the_window(self, app, menu):
        window = QRect(app.window.mapToGlobal(QPoint()), app.window.size())
        assert window.contains(menu.geometry())


def test_a_click_on_the_opponent_under_a_button_opens_the_players_page(app):
    app.click(next(one for one in app.page.findChildren(QLabel) if one.text() == "Classic"))
    assert app.page.accessibleName() == "Who's playing?"


def test_names_that_do_not_fit_under_the_button_are_counted(app, drawn):
    names = "Ana", *(f"Maximiliana {letter}" for letter in "BCDEFGH")
    app.change(line_up=tuple(Member.of(app.games.roster.named(name)) for name in names))
    app.window.grab()
    assert "Ana and 7 more" in [text for text, _ in drawn]
