"""Who plays, who comes and goes, and how the evening stands, with no window."""

import shutil
import time
from datetime import date

import pytest

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.evening.standings import BREAK
from dicegames.evening.tally import TallyAtTable
from dicegames.friends import codes
from dicegames.friends.codes import daily_code
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.doubles.rules.options import Options
from dicegames.people.roster import computer, guest
from dicegames.records.record import Origin
from dicegames.storage.folders import games_folder
from dicegames.table.companion import Saver
from tests.support.fixtures import FIXTURES
from tests.support.games import as_ana, lead, names, shelve
from tests.support.tables import answer


def reseat(games, table, seat, player):
    games.joining.replace(table, games.joining.seated(table)[seat], player)


def wins(game):
    return {entrant.player.name: entrant.tally.wins for entrant in tonight(game).seated}


def tonight(game):
    return game.companion(TallyAtTable).evenings.tonight(game.record)


@pytest.fixture
def first_game(room):
    """A game of Player 1 and Player 2, after which the first gives the name Ana."""
    game = room.finish(room.starter.with_friends(FIVE_DICE))
    room.roster.named("Ana", room.roster.playing)
    return game


def test_whoever_gives_player_1_a_name_is_playing(room):
    roster = room.roster
    room.finish(room.starter.with_friends(FIVE_DICE))
    ana = roster.named("Ana", roster.playing)
    assert roster.playing == ana


def test_a_name_takes_over_the_games_of_player_1(room, first_game):
    assert [seat.name for seat in first_game.view().seats] == ["Ana", "Player 2"]
    assert room.saved(first_game).names == ["Player 1", "Player 2"]


def test_a_new_player_2_is_somebody_else(room, first_game):
    roster = room.roster
    roster.file.remove(room.next_game.with_friends(FIVE_DICE).players[1].person)
    assert names(table := room.next_game.with_friends(FIVE_DICE).players) == ["Ana", "Player 2"]
    assert table[1].person not in [player.person for player in first_game.record.players]


def test_nobody_sits_twice(room):
    ana, ben = room.people("Ana", "Ben")
    with pytest.raises(GameError, match="Ana is already at the table"):
        room.start((ana, Player(" a NA")))
    game = room.start((ana, ben))
    for twin in (ana, guest("ana", ())):
        with pytest.raises(GameError, match="already at the table"):
            reseat(room.games, game, 1, twin)
    reseat(room.games, game, 1, guest("", ()))
    assert game.record.names == ["Ana", "Guest"]
    assert room.saves.wait()
    assert not games_folder().exists()


@pytest.fixture
def first_try(room):
    """Ana's finished daily game."""
    return room.finish(room.games.play_code(room.roster.named("Ana"), daily_code(date.today())))


def test_each_person_has_a_first_try(room, first_try):
    ben, cy = room.people("Ben", "Cy")
    code, games = daily_code(date.today()), room.games
    assert not room.finish(games.play_code(ben, code)).record.repeat
    assert games.scoreboard.first_try_here(cy, code) is None


def test_a_first_try_lasts_through_a_rename(room, first_try):
    [ana] = room.people("Ana")
    code, games = daily_code(date.today()), room.games
    room.roster.file.rename(ana.person, "Anna")
    assert games.scoreboard.first_try_here(ana, code).record.events == first_try.record.events


def test_a_first_try_lasts_through_a_merge(room, first_try):
    ana, cy = room.people("Ana", "Cy")
    code, games = daily_code(date.today()), room.games
    room.roster.file.merge(ana.person, cy.person)
    again = games.play_code(cy, code, again=True)
    assert again.record.repeat


def test_the_seat_of_a_second_try_cannot_change_hands(room, first_try):
    ana, ben, cy = room.people("Ana", "Ben", "Cy")
    code, games = daily_code(date.today()), room.games
    room.roster.file.merge(ana.person, cy.person)
    again = games.play_code(cy, code, again=True)
    reseat(games, again, 0, ben)
    assert again.record.players == (cy,)


@pytest.mark.parametrize("deleted", [False, True])
def test_the_first_releases_first_try_belongs_to_the_name_in_it(room, deleted):
    code = daily_code(date.today())
    name = "code-" + codes.code_of(*code)
    shelve(name, as_ana(1, id=name, origin=Origin.CODE)._replace(seed=code.seed))
    if deleted:
        room.games.delete(name)
        room.saves.wait()
    ana, ben = room.people("ANA", "Ben")
    assert room.games.play_code(ana, code, again=True).record.repeat
    assert not room.games.play_code(ben, code, again=True).record.repeat


@pytest.fixture
def old_games(home):
    shutil.copytree(FIXTURES / "format-1", home)
    shelve("shouting", as_ana(1, players=(Player("ANA"), Player("Zed"))))
    return {path: path.read_bytes() for path in games_folder().iterdir()}


def test_old_names_become_people(restart, old_games):
    room = restart()
    assert names(room.next_game.with_friends(FIVE_DICE).players) == ["ANA", "Ben"]
    everyone = [p.name.replace(" ", "").lower() for p in restart().roster.people.everyone]
    assert everyone.count("ana") == 1
    assert {"ben", "zed"} <= set(everyone)


def test_no_record_is_rewritten_when_old_names_become_people(restart, old_games):
    restart()
    restart()
    assert old_games == {path: path.read_bytes() for path in games_folder().iterdir()}


def test_the_files_of_format_2_give_the_table_of_today(restart, home):
    shutil.copytree(FIXTURES / "format-2", home)
    room = restart()
    assert not list(home.glob("*-damaged*"))
    # Anna was merged into Ana, and Cy removed.
    assert names(room.next_game.with_friends(FIVE_DICE).players) == ["Ana", "Zoë", "Guest"]
    assert room.roster.playing.name == "Zoë"
    assert room.roster.playing.help


def test_the_tally_runs_through_a_whole_evening(restart):
    room = restart()
    game = room.start((*room.people("Ana", "Ben"), computer("classic")))
    counted = dict.fromkeys(game.record.names, 0)
    for number, following in enumerate((FIVE_DICE, DOUBLES, DOUBLES), 1):
        assert tonight(game).number == number
        assert wins(game) == counted
        winners = room.finish(game).state.winners
        counted[game.record.names[winners[0]]] += len(winners) == 1
        assert tonight(game).number == number
        assert wins(game) == counted
        last, game = game, room.games.rematch(game.record, following)
    room = restart()
    game = room.starter.with_friends(FIVE_DICE)
    assert tonight(game).number == 4
    assert wins(game) == counted
    kept_as = room.games.delete(last.companion(Saver).file.name)
    room.saves.wait()
    assert tonight(game).number == 3
    room.games.restore(kept_as)
    room.saves.wait()
    assert tonight(game).number == 4


@pytest.fixture
def first(room):
    return room.finish(room.start(room.people("Ana", "Ben"), DOUBLES))


def test_a_game_against_a_computer_is_no_part_of_the_evening(room, first):
    [ana] = room.people("Ana")
    assert tonight(room.finish(room.start((ana, computer("classic")), DOUBLES))) is None


def test_an_evening_goes_on_when_its_company_changes(room, first):
    ana, ben, cy = room.people("Ana", "Ben", "Cy")
    assert tonight(room.start((cy, ben, ana))).number == 2
    assert tonight(room.start((ana, cy))).number == 2


def test_a_game_alone_is_no_part_of_the_evening(room, first):
    [ana] = room.people("Ana")
    assert tonight(room.start((ana,))) is None


def test_an_evening_ends_after_a_long_break(room, monkeypatch, first):
    ana, ben = room.people("Ana", "Ben")
    room.saves.wait()
    later = time.time() + BREAK + 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert tonight(first) is None
    for game in (room.start((ana, ben)), room.games.rematch(first.record)):
        assert game.record.evening != first.record.evening


@pytest.fixture
def ana_has_left(room):
    game = room.rolled(*room.people("Ana", "Ben", "Cy"))
    game.do("hold 0")
    game.do("leave 0")
    return game


def test_a_leaver_drops_the_turn_in_hand(room, ana_has_left):
    assert ana_has_left.state.seat == 1
    assert ana_has_left.state.dice == ()
    assert room.saved(ana_has_left).held == ()


def test_a_leaver_can_come_back_at_once(ana_has_left):
    ana_has_left.do("come_back 0")
    assert ana_has_left.state.seat == 0
    assert ana_has_left.state.rolls == 1


def test_a_leaver_misses_the_rematch(room, ana_has_left):
    room.now += 1
    ana_has_left.do("roll")
    assert room.games.rematch(ana_has_left.record).record.names == ["Ben", "Cy"]


def test_the_last_player_cannot_leave(ana_has_left):
    ana_has_left.do("leave 1")
    ana_has_left.do("leave 2")
    assert ana_has_left.state.playing == (2,)


def test_a_computer_plays_a_seat_until_it_is_taken_back(room):
    game = room.rolled(*room.people("Ana"))
    game.do("control 0 classic")
    game.do("skip")
    assert game.state.turns_played == 1
    assert game.view().automatic
    game.do("control 0 person")
    assert not game.view().automatic
    assert not game.allows("undo")
    assert str(room.saved(game).events[-1]) == "control 0 person"


def test_in_doubles_a_leaver_goes_only_once_the_rounds_result_has_shown(room, record):
    path = record(*lead(3), "roll 2 2 1", game=DOUBLES, players=["Ana", "Ben", "Cy:classic"])
    game = room.games.open_file(path)
    game.do("leave 1")
    assert game.state.left == ()
    assert game.seats.leaving == {1}
    assert game.view().automatic
    room.play(game, "skip")
    assert game.view().board.taker is not None
    assert game.state.left == ()
    game.do("skip")
    assert room.saved(game).state().left == (1,)
    assert game.seats.leaving == set()


def test_a_leave_that_waits_for_the_rounds_end_outlasts_a_restart(restart, record):
    path = record(*lead(3), "roll 2 2 1", game=DOUBLES, players=["Ana", "Ben", "Cy"])
    (game := restart().games.open_file(path)).do("leave 0")
    room = restart()
    game = room.finish(room.games.resume(game.companion(Saver).file.name))
    assert game.state.left == (0,)
    assert 0 not in game.state.winners


def test_with_real_dice_a_leaver_throws_to_the_end_of_the_round(room):
    game = room.start(room.people("Ana", "Ben", "Cy"), DOUBLES, origin=Origin.REAL)
    for face in (6, 1, 1, 2, 2, 1):
        game.do(f"enter {face}")
    game.do("leave 1")
    assert game.seats.stand_ins(1) == ()
    assert not game.view().automatic
    for face in (3, 3, 1, 4, 4, 1):
        game.do(f"enter {face}")
    assert game.state.left == (1,)
    assert game.state.scores == (0, 0, 1)


def test_help_for_one_seat_marks_only_that_seat(room, tables):
    ana, kid = room.people("Ana", "Kid")
    game = room.rolled(ana, kid._replace(help=True))
    game.do("score five_of_a_kind")
    assert game.state.seat == 1
    assert game.record.helped == ()
    room.now += 1
    game.do("roll")
    game.do("score five_of_a_kind")
    answer(game)
    assert game.view().answers
    assert room.saved(game).helped == (1,)


@pytest.mark.parametrize("seat", [0, 1])
def test_help_in_doubles_is_a_hint_on_that_seats_turn(room, record, seat):
    options = Options("points", target=20).as_options()
    game = room.games.open_file(record(*lead(), game=DOUBLES, options=options))
    reseat(room.games, game, seat, game.record.players[seat]._replace(help=True))
    answer(game)
    assert (game.view().guide.ink != "hint") == bool(seat)
    assert game.record.helped == (0,) * (not seat)
