import json
import os
import sys

import pytest

from dicegames.core.players import Player
from dicegames.evening.careers import stored_careers
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.people.figures import SheetKind
from dicegames.people.results import Outcome
from dicegames.records.record import Origin
from dicegames.storage import index
from dicegames.storage.folders import path_of
from dicegames.storage.people import People
from dicegames.storage.summary import summarise
from tests.support.games import as_ana, shelve


def history():
    return index.current_history()


def figures():
    return stored_careers(People())


def test_a_game_with_help_counts_in_no_record_against_a_computer():
    shelve("helped", as_ana(1, helped=(0,)))
    for career in figures():
        assert career.results[FIVE_DICE] == {Outcome.ALONE: 1}
        assert career.meetings == {}


def test_a_game_with_help_still_counts_between_people():
    shelve("helped", as_ana(1, helped=(0,), players=(Player("Ana"), Player("Ben"))))
    for career in figures():
        assert Outcome.ALONE not in career.results[FIVE_DICE]
        assert len(career.meetings) == 1


@pytest.fixture
def ends():
    """Stores Ana's games, and returns the last states of her finished games of Five Dice."""
    games = [as_ana(seed, "classic") for seed in range(12)]
    for seed, game in enumerate(games):
        shelve(f"g{seed}", game)
    shelve("doubles", as_ana(20, game=DOUBLES))
    shelve("unfinished", as_ana(21, events=()))
    return [game.state() for game in games]


def test_everybody_who_played_has_a_career(ends):
    ana, computer = figures()
    assert ana.player.name == "Ana"
    assert computer.player.name == "Computer"


def test_a_career_counts_the_finished_games_of_each_kind(ends):
    ana, _ = figures()
    assert {game: n.total() for game, n in ana.results.items()} == {FIVE_DICE: 12, DOUBLES: 1}


def test_a_career_counts_wins(ends):
    ana, computer = figures()
    wins = sum(end.winners == (0,) for end in ends)
    assert (
        ana.meetings[FIVE_DICE, computer.who].ahead == ana.results[FIVE_DICE][Outcome.WON] == wins
    )


def test_a_career_sums_up_the_scores(ends):
    ana, _ = figures()
    [scores] = ana.scores.values()
    assert scores.best == max(end.scores[0] for end in ends)
    assert scores.average == sum(end.scores[0] for end in ends) / 12
    assert scores.bonus_rate == sum(end.sheets[0].upper >= 63 for end in ends) / 12


def test_only_a_first_unaided_try_with_the_apps_dice_is_a_best_score():
    for changes in (
        {"helped": (0,)},
        {"origin": Origin.REAL},
        {"origin": Origin.FILE},
        {"origin": Origin.SEED},
        {"origin": Origin.CODE, "repeat": True},
    ):
        shelve(name := str(len(history().games)), as_ana(1, id=name, **changes))
    assert (STANDARD, SheetKind.UNAIDED) not in figures()[0].scores
    shelve("first try", as_ana(1, origin=Origin.CODE))
    scores = figures()[0].scores
    assert scores[STANDARD, SheetKind.UNAIDED].best == as_ana(1).state().scores[0]
    assert [scores[STANDARD, kind].games for kind in SheetKind] == [1, 1, 4]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_the_index_gives_back_every_game_as_its_file_has_it():
    players = Player("A\\t/B", person="1f", colour=2), Player("Å", guest=True)
    names = ["tab\there", "two\nlines", os.fsdecode(b"\xff")]
    for seed, name in enumerate(names):
        shelve(name, as_ana(seed, started=f"2026-01-0{seed + 1}T12:00", helped=(0,)))
    shelve("doubles", as_ana(9, game=DOUBLES, started="2025-01-01")._replace(players=players))
    fresh = [summarise(path_of(name)) for name in (*reversed(names), "doubles")]
    for _ in ("computed", "from the cache"):
        assert json.dumps(list(history().games)) == json.dumps(fresh)
    assert history().games.seated() == [*fresh[0].players, *players]
