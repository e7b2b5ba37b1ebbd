"""Fair figures, the evening's tally, and the export."""

import csv

import pytest

from dicegames.core.events import Control
from dicegames.core.progress import unwatched
from dicegames.evening.careers import stored_careers
from dicegames.evening.standings import Evening
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.people.export import to_csv
from dicegames.people.players import Meetings, new_bests
from dicegames.people.results import Outcome
from dicegames.records.record import Origin
from dicegames.storage import index
from dicegames.storage.people import People
from tests.support.games import as_ana, lead, shelve, turns, typed_record

WIN, LOSS = "roll 4 5 6", "roll 1 2 3"


def read(*events, **fields):
    return typed_record(*events, format=2, origin="app", **fields)


def sheets(*chances, players=("Ana", "Ben", "Cy"), **fields):
    """The seats differ only in their dice for Chance."""
    last = [event for dice in chances for event in (f"roll {dice}", "score chance")]
    events = turns(STANDARD.boxes[:-1], seats=len(chances))
    return read(*events, *last, players=players[: len(chances)], **fields)


def careers():
    return {c.player.name: c for c in stored_careers(People())}


@pytest.fixture
def close_games():
    shelve("shared", sheets("66665", "66665", "66664"))
    shelve("drawn", sheets("66665", "66665"))
    shelve("lost", sheets("66665", "11123", "11122"))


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
    shelve("g", sheets("11123", "66665", "11124", players=["Sam", "sam", "Cy"]))
    sam, cy = careers().values()
    sheets_filled = sum(scores.games for scores in sam.scores.values())
    assert sam.results[FIVE_DICE] == {Outcome.WON: 1}
    assert sheets_filled == 1
    assert cy.meetings == {(FIVE_DICE, sam.who): Meetings(behind=1)}


def test_scores_never_mix_rule_sets_nor_count_what_another_played():
    plain, house = sheets("11123"), sheets("66665", options={"bonus": 0})
    shelve("plain", plain)
    shelve("house", house)
    better = sheets("66665")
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

    game, before = sheets("66665", "11123", "66665"), sheets("11123", "11123")
    assert bests(game) == {}
    shelve("before", before)
    shelve("other rules", sheets("66666", options={"bonus": 0}))
    assert bests(game) == {0: before.state().scores[0]}
    assert bests(game._replace(helped=(0,))) == bests(game._replace(origin=Origin.REAL)) == {}


def test_the_evening_follows_its_players_from_game_to_game():
    evening = Evening.new()
    games = [
        sheets("66665", "11123", "11123"),
        sheets("66665", "66665", "11123", players=["Ben", "ana", "Cy"]),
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


@pytest.fixture
def exported():
    names = ["=1+1", 'Zoë "Z", Jr', " @x"]
    shelve("-g", sheets("66665", "66665", "11123", players=names, started="2026-02-03T04:05:06"))
    shelve("unfinished", as_ana(1, events=()))
    shelve("damaged", as_ana(1)).write_text("{", encoding="utf-8")
    return to_csv(People(), ";")


def rows_of(data):
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines(), delimiter=";"))


def test_the_export_begins_with_a_byte_order_mark(exported):
    assert exported.startswith(b"\xef\xbb\xbf")


def test_the_export_has_a_row_for_each_seat_with_its_name_as_text(exported):
    rows = rows_of(exported)
    assert [(row["player"], row["kind"], row["result"]) for row in rows] == [
        ("'=1+1", "person", "shared"),
        ('Zoë "Z", Jr', "person", "shared"),
        ("'@x", "person", "lost"),
        ("Ana", "person", "unfinished"),
        ("Computer", "classic", "unfinished"),
    ]


def test_the_export_describes_each_game(exported):
    row = rows_of(exported)[0]
    assert row["started"] == "2026-02-03 04:05:06"
    assert row["rules"] == "standard"
    assert row["score"] == "44"


def test_an_exported_id_is_no_formula(exported):
    assert rows_of(exported)[0]["id"] == "'-g"
