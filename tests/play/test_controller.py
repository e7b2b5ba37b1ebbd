"""The policy of a game in progress, with no window."""

from datetime import date
from typing import get_args

import pytest

from dicegames.core.events import Box
from dicegames.core.players import Player
from dicegames.disk.save_queue import SaveQueue
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.records.reader import read_file
from dicegames.records.record import Record
from dicegames.storage.folders import games_folder, path_of
from dicegames.storage.games import Library
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore
from dicegames.table.context import Context
from dicegames.table.lobby import Lobby, daily_code
from dicegames.ui.late import controller_for
from dicegames.workers import jobs, process
from dicegames.workers.protocol import Name
from tests.games import as_ana, lead, shelve

ANA, BEN, BOT = Player("Ana"), Player("Ben"), Player("Bot", "classic")


class Table:
    def __init__(self):
        self.saves, self.now = SaveQueue(), 0
        self.settings = SettingsStore(self.saves)
        self.settings.change(ask_before_zero=False)
        context = Context(self.settings, PeopleFile(self.saves.put), lambda: self.now)
        self.games = Lobby(Library(self.saves), context, controller_for, seed=7)

    def rolled(self, *players, game=FIVE_DICE):
        game = self.games.start(Record(game, players, GAMES[game].defaults))
        game.roll()
        return game

    def saved(self, game):
        assert self.saves.wait()
        return read_file(path_of(game.file.name))[0]


@pytest.fixture
def table():
    table = Table()
    yield table
    table.saves.wait()
    table.saves.close()


def test_undo_replays_the_computer_with_the_same_dice_and_marks_the_game(table):
    game = table.rolled(ANA, BOT)
    game.toggle(2)
    before = game.record
    game.score(Box.ONES)
    game.skip()
    first = game.record.events[2:]
    game.undo()
    assert (table.saved(game), game.view().can_undo) == (before._replace(helped=(0,)), False)
    game.score(Box.CHANCE)
    game.skip()
    assert game.record.events[2:] == first


def test_undo_before_the_computer_throws_is_no_help(table):
    game = table.rolled(ANA, BOT)
    game.score(Box.ONES)
    game.undo()
    assert (len(game.record.events), game.record.helped) == (1, ())


@pytest.mark.parametrize("players", [(ANA,), (ANA, BEN), (ANA, BOT), (ANA, BOT, BEN)])
def test_undo_ends_when_a_person_rolls(table, players):
    game = table.rolled(*players)
    game.score(Box.ONES)
    game.skip()
    assert game.view().can_undo
    game.roll()
    before = game.record
    game.undo()
    assert (game.record, game.view().can_undo) == (before, False)


def test_nothing_is_undone_after_the_end_or_in_doubles(table):
    shelve("over", as_ana(1))
    assert not table.games.resume("over").view().can_undo
    assert not table.rolled(ANA, BEN, game=DOUBLES).view().can_undo


def test_looking_at_a_game_neither_marks_it_nor_saves_it(table):
    table.settings.change(win_chances=True, tutor=True)
    stored = shelve("game", as_ana(1, events=as_ana(1).events[:1])).read_bytes()
    game = table.games.resume("game")
    assert vars(game.view()) == vars(game.view()) and game.needs()
    assert (table.saves.wait(), path_of("game").read_bytes()) == (True, stored)


def test_a_hint_is_help_when_it_shows_and_not_if_it_never_came(table, tables):
    game = table.rolled(ANA, BEN)
    game.hint()
    [job] = game.needs()
    game.answer(job, None)
    assert (game.view().hint, game.needs(), table.saved(game).helped) == (None, [], ())
    game.hint()
    game.answer(job, process.run(job, lambda _: None))
    assert (bool(game.view().hint), table.saved(game).helped) == (True, (0,))


def test_a_computer_whose_work_fails_still_finishes_its_turn(table):
    game = table.rolled(ANA, Player("Ace", "champion"))
    game.score(Box.CHANCE)
    game.skip()
    while game.automatic:
        assert game.stalled
        game.answer(game.needs()[0], None)
    assert game.state.turns_played == 2


def test_a_move_that_waits_for_the_tutor_is_dropped_when_the_game_is_covered(table):
    table.settings.change(tutor=True)
    game = table.rolled(ANA)
    game.score(Box.CHANCE)
    game.pause()
    game.answer(game.needs()[0], None)
    assert len(game.record.events) == 1


def test_a_daily_game_counts_from_its_first_throw_and_once_even_if_deleted(table):
    code = daily_code(date.today())
    table.games.close(table.games.play_code(ANA, code))
    first = table.games.play_code(ANA, code)
    first.roll()
    assert table.games.play_code(ANA, code, again=True) is first
    assert not table.saved(first).repeat
    table.games.delete(first.file.name)
    table.saves.wait()
    assert table.games.play_code(ANA, code).record.repeat


def test_no_game_is_kept_before_its_first_throw(table):
    table.games.start(Record(FIVE_DICE, (ANA,), GAMES[FIVE_DICE].defaults)).resume()
    assert (table.saves.wait(), games_folder().exists()) == (True, False)


@pytest.mark.parametrize(("target", "chosen"), [(18, 3), (17, None), (11, None)])
def test_once_a_bust_is_possible_no_number_of_dice_is_chosen(table, record, target, chosen):
    path = record(*lead(), game=DOUBLES, options={"mode": "points", "target": target})
    game = table.games.open_file(path)
    assert game.view().chosen == chosen
    game.roll()
    assert len(game.record.events) == (4 if chosen else 2)


def test_every_job_that_can_be_asked_for_exists():
    assert [name for name in get_args(Name) if not hasattr(jobs, name)] == []
