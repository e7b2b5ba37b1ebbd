"""Each person's figures are fair, and the evening's tally follows its players."""

import pytest

from dicegames.core.events import Control
from dicegames.core.progress import unwatched
from dicegames.evening.careers import stored_careers
from dicegames.evening.standings import Evening
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.people.figures import Meetings, new_bests
from dicegames.people.results import Outcome
from dicegames.records.record import Origin
from dicegames.storage import index
from dicegames.storage.people import People
from tests.support.games import close_game, lead, shelve, turns, typed_record

WIN, LOSS = "roll 4 5 6", "roll 1 2 3"


def read(*events, **fields):
    return typed_record(*events, format=2, origin="app", **fields)


def careers():
    return {c.player.name: c for c in stored_careers(People())}


@pytest.fixture
def close_games():
    shelve("shared", close_game("66665", "66665", "66664"))
    shelve("drawn", close_game("66665", "66665"))
    shelve("lost", close_game("66665", "11123", "11122"))


def test_a_shared_win_differs_from_a_draw(close_games):
    ben = careers()["Ben"]
    assert ben.results[FIVE_DICE] == {Outcome.SHARED: 1, Outcome.DRAWN: 1, Outcome.LOST: 1}


def test_head_to_head_goes_by_score(close_games):
    ana, ben, cy = (careers()[name] for name in ("Ana", "Ben", "Cy"))
    assert ben.meetings[FIVE_DICE, cy.who] == Meetings(ahead=2)
    assert ben.meetings[FIVE_DICE, ana.who] == Meetings(level=2, behind=1)


@pytest.fixture
def found():
    throws = ["use 2", "roll 1 1", "use 2", "roll 2 2", "use 2", "roll 4 4", "leave 2"]
    options = {"mode": "points", "target": 10}
    events = [*lead(3), *throws, "use 2", "roll 4 4"]
    shelve("g", read(*events, game=DOUBLES, options=options, players=["Ana", "Ben", "Cy"]))
    return careers()


def test_a_leavers_result_is_to_have_left(found):
    assert found["Cy"].results[DOUBLES] == {Outcome.LEFT: 1}


def test_head_to_head_for_points_ranks_fewer_first_with_leavers_last(found):
    assert [found["Ben"].meetings[DOUBLES, found[n].who].ahead for n in ("Ana", "Cy")] == [0, 1]


def test_two_seats_of_one_name_count_once():
    shelve("g", close_game("11123", "66665", "11124", players=["Sam", "sam", "Cy"]))
    sam, cy = careers().values()
    sheets_filled = sum(scores.games for scores in sam.scores.values())
    assert sam.results[FIVE_DICE] == {Outcome.WON: 1}
    assert sheets_filled == 1
    assert cy.meetings == {(FIVE_DICE, sam.who): Meetings(behind=1)}


def test_scores_never_mix_rule_sets_nor_count_what_another_played():
    plain, house = close_game("11123"), close_game("66665", options={"bonus": 0})
    shelve("plain", plain)
    shelve("house", house)
    better = close_game("66665")
    shelve("covered", better._replace(events=(Control(0, "classic"), *better.events)))
    shelve("left", read("leave 0", *turns()))
    scores = careers()["Ana"].scores
    assert {rules: (s.best, s.average) for (rules, _), s in scores.items()} == {
        game.options: game.state().scores * 2 for game in (plain, house)
    }


def test_a_personal_best_beats_an_earlier_score_under_the_same_rules():
    def bests(game):
        shelve("now", game := game._replace(id="now"))
        return new_bests(game, People())

    game, before = close_game("66665", "11123", "66665"), close_game("11123", "11123")
    assert bests(game) == {}
    shelve("before", before)
    shelve("other rules", close_game("66666", options={"bonus": 0}))
    assert bests(game) == {0: before.state().scores[0]}
    assert bests(game._replace(helped=(0,))) == bests(game._replace(origin=Origin.REAL)) == {}


def test_the_evening_follows_its_players_from_game_to_game():
    evening = Evening.new()
    games = [
        close_game("66665", "11123", "11123"),
        close_game("66665", "66665", "11123", players=["Ben", "ana", "Cy"]),
        read(*lead(), WIN, game=DOUBLES, options={"wins": 1}, players=["Ben", "Ana"]),
        read(*lead(), game=DOUBLES),
    ]
    for number, game in enumerate(games):
        game = game._replace(id=f"g{number}", evening=evening.id)
        shelve("old", game._replace(id="old", evening="1-a"))
        shelve(game.id, game)
    index.refresh(unwatched)
    known = Evening(evening.id, index.find("evening", evening.id))
    assert [e.tally for e in known.entrants(People())] == [(3, 1, 1), (3, 1, 1), (2, 0, 0)]
