"""However many files hold a game, it counts once."""

import shutil
from datetime import date

import pytest

from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.evening.careers import stored_careers
from dicegames.evening.standings import Evening
from dicegames.friends.codes import daily_code
from dicegames.friends.folder import FriendsFolder
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.learning import skill
from dicegames.lobby.lobby import Lobby
from dicegames.people.export import to_csv
from dicegames.people.fairness import stored_tallies
from dicegames.people.figures import SheetKind
from dicegames.records.notation import parse_event
from dicegames.records.record import Origin
from dicegames.records.writer import to_bytes
from dicegames.storage import index
from dicegames.storage.folders import path_of
from dicegames.storage.games import Library
from dicegames.storage.people import People
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore
from dicegames.table.companion import Saver
from dicegames.table.context import Context
from tests.support.games import as_ana, shelve

WHOLE = as_ana(1, id="game")
ANA = WHOLE.players[0]


def up_to(events, *more):
    return WHOLE._replace(events=(*WHOLE.events[:events], *map(parse_event, more)))


@pytest.fixture
def lobby(saves):
    context = Context(SettingsStore(saves), PeopleFile(saves.put))
    return Lobby(Library(saves), FriendsFolder(saves), context)


@pytest.fixture
def open_copy(lobby, saves, tmp_path):
    def opened(record):
        (tmp_path / "copy.json").write_bytes(to_bytes(record))
        game = lobby.opener.open_file(tmp_path / "copy.json")
        assert saves.wait()
        return game

    return opened


def listed():
    history = index.current_history(unwatched)
    return sorted(history.games.names), sorted(history.deleted.names)


def test_a_sync_tools_copies_count_in_no_figure():
    def everything():
        return (
            listed(),
            stored_careers(People()),
            stored_tallies(unwatched),
            index.unfinished(),
            Evening("e", index.find("evening", "e")).entrants(People()),
            skill.sittings(ANA, People()),
            to_csv(People(), ","),
        )

    shelve("game", WHOLE._replace(evening="e"))
    alone = everything()
    shutil.copy(path_of("game"), path_of("game (conflicted copy)"))
    shelve("an earlier state", up_to(9)._replace(evening="e"))
    assert everything() == alone


def test_the_longer_copy_stands_whatever_its_name():
    shelve("game", up_to(1))
    shelve("game (1)", up_to(5))
    assert listed()[0] == ["game (1)"]
    assert index.unfinished() == ["game (1)"]


def test_a_copy_does_not_hide_that_there_was_help():
    shelve("game", WHOLE)
    shelve("copy", WHOLE._replace(helped=(0,)))
    assert [game.helped for game in index.games(unwatched)] == [(0,)]


def test_copies_that_were_played_on_differently_are_two_games():
    shelve("start", up_to(1))
    shelve("one", up_to(1, "score chance"))
    shelve("other", up_to(1, "score ones"))
    assert listed()[0] == ["one", "other"]


@pytest.mark.parametrize("change", [{"id": "another"}, {"players": (ANA, Player("Ben"))}])
def test_the_same_moves_with_another_id_or_other_players_are_another_game(change):
    shelve("game", WHOLE)
    shelve("other", WHOLE._replace(**change))
    assert listed()[0] == ["game", "other"]


def test_a_copy_stands_in_when_its_game_is_removed_by_hand():
    shelve("game", WHOLE)
    shelve("copy", up_to(5))
    listed()
    path_of("game").unlink()
    assert listed()[0] == ["copy"]


@pytest.fixture
def kept_as(lobby, saves):
    shelve("game", WHOLE)
    shelve("copy", up_to(5))
    listed()
    kept_as = lobby.tables.delete("game")
    assert saves.wait()
    return kept_as


def test_a_game_is_deleted_with_its_copies(kept_as):
    assert listed() == ([], ["game"])


def test_a_game_is_restored_with_its_copies(lobby, saves, kept_as):
    lobby.tables.restore(kept_as)
    assert saves.wait()
    assert listed() == (["game"], [])


@pytest.mark.parametrize("id", ["game", ""])
def test_a_file_opened_three_times_is_one_game_that_goes_on(lobby, open_copy, id):
    record = up_to(1)._replace(id=id)
    for _ in range(3):
        lobby.tables.close(game := open_copy(record))
        game.companion(Saver).file.save(
            longer := game.record._replace(events=up_to(3).events), longer.state()
        )
    assert len(game.record.events) == 3
    assert len(listed()[0]) == 1


def test_a_blank_file_starts_a_new_game_each_time(open_copy):
    first, second = (open_copy(up_to(0)._replace(id="")) for _ in range(2))
    assert first.record.id != second.record.id


@pytest.mark.parametrize("events", [5, len(WHOLE.events)])
def test_a_copy_of_ones_own_game_opens_that_game(open_copy, events):
    stored = shelve("game", WHOLE).read_bytes()
    assert open_copy(up_to(events)).companion(Saver).file.name == "game"
    assert listed()[0] == ["game"]
    assert path_of("game").read_bytes() == stored


@pytest.fixture
def merged(open_copy):
    shelve("game", up_to(5))
    open_copy(WHOLE)
    [game] = index.games(unwatched)
    return game


def test_a_longer_copy_takes_the_games_place(merged):
    assert merged.scores == WHOLE.state().scores


def test_a_longer_copy_counts_as_a_file(merged):
    assert merged.origin == Origin.FILE


def test_an_opened_copy_that_went_another_way_is_kept_beside_the_game(open_copy):
    stored = shelve("game", up_to(1, "score chance")).read_bytes()
    open_copy(up_to(1, "score ones"))
    assert len(listed()[0]) == 2
    assert path_of("game").read_bytes() == stored


def test_a_deleted_game_restored_after_its_copy_was_opened_is_one_game(lobby, saves, open_copy):
    shelve("game", up_to(5))
    kept_as = lobby.tables.delete("game")
    saves.wait()
    open_copy(up_to(3))
    lobby.tables.restore(kept_as)
    assert saves.wait()
    assert listed() == (["game"], [])


def test_a_friends_finished_game_is_nobodys_best_even_when_it_is_saved(lobby, saves, open_copy):
    game = open_copy(WHOLE._replace(daily="2026-01-01", evening="theirs"))
    assert listed() == ([], [])
    game.companion(Saver).file.save(game.record._replace(players=WHOLE.players), game.state)
    saves.wait()
    [stored] = index.games(unwatched)
    assert stored.origin == Origin.FILE
    assert stored.daily == ""
    assert stored.evening == ""
    assert list(stored_careers(People())[0].scores) == [(STANDARD, SheetKind.OTHER)]


def test_a_friends_pad_game_is_no_best_with_real_dice_either(saves, open_copy):
    people = Player("Ana"), Player("Ben")
    table = open_copy(WHOLE._replace(origin=Origin.REAL, players=people))
    table.reseat(0, Player("Cy"))
    saves.wait()
    careers = stored_careers(People())
    assert [list(career.scores) for career in careers] == [[(STANDARD, SheetKind.OTHER)]] * 2


def test_a_first_try_is_found_in_a_renamed_file_with_no_index(lobby):
    code = daily_code(date.today())
    first = up_to(1)._replace(players=(ANA,), origin=Origin.CODE, seed=code.seed)
    shelve("renamed by a sync tool", first)
    assert lobby.tries.play_code(ANA, code).record.events == first.events


def test_the_apps_own_saves_leave_the_index_current(open_copy):
    open_copy(up_to(3))
    assert not index.is_stale()
    assert len(index.unfinished()) == 1
