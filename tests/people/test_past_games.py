from dicegames.core.players import Player
from dicegames.games.catalog import DOUBLES
from tests.support.games import as_ana, shelve
from tests.support.tables import answer


def test_a_game_against_a_computer_has_no_evening(room):
    table = room.finish(room.start((*room.people("Ana"), Player("Computer", "classic"))))
    assert table.record.evening == ""
    assert room.games.evenings.view() is None


def test_a_game_against_a_computer_shows_the_record_against_that_computer(room):
    games = [as_ana(seed, game=DOUBLES) for seed in range(5)]
    for number, game in enumerate(games):
        shelve(f"game{number}", game)
    shelve("other", as_ana(9, game=DOUBLES, players=(Player("Ana"), Player("Computer", "expert"))))
    answer(table := room.games.tables.resume("game4"))
    wins = sum(game.state().winners == (0,) for game in games)
    assert f"the computer: {wins} win" in table.view().result.detail
    assert f", {5 - wins} loss" in table.view().result.detail


def test_the_result_says_that_a_helped_game_is_not_in_that_record(room, tables):
    shelve("game", as_ana(1)._replace(helped=(0,)))
    answer(table := room.games.tables.resume("game"))
    told = "With help, this game stays out of your record against the computer."
    assert table.view().result.detail == told
