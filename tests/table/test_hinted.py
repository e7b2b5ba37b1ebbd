"""A hint marks its own turn, and any other help the whole game."""

import json

import pytest

from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.learning.skill import skill
from dicegames.learning.verdict import verdicts
from dicegames.records.record import Origin
from dicegames.records.writer import to_bytes
from tests.support.games import by_computers, shelve, typed_record
from tests.support.tables import answer

pytestmark = pytest.mark.usefixtures("tables")
ANA = Player("Ana")
TURN = "roll 1 4 4 5 6", "keep 4 4", "roll 4 4 4 2 3", "score fours"


def take_hint(room, table):
    room.play(table, "hint")
    answer(table)


@pytest.fixture
def table(room):
    """Ana has a hint on show for her first roll."""
    take_hint(room, table := room.rolled(*room.people("Ana", "Ben")))
    return table


def test_a_hint_marks_the_event_that_is_chosen_with_it(room, table):
    room.play(table, "roll", "score chance", "roll")
    assert room.saved(table).hinted == (2,)
    assert room.saved(table).helped == (0,)


def test_a_hint_that_is_still_on_show_survives_a_restart(room, table, restart):
    name = room.saved(table).id
    room = restart()
    room.play(table := room.games.tables.resume(name), "score chance")
    assert table.record.hinted == (2,)


def test_somebody_elses_leaving_does_not_take_the_hints_place(room, table):
    room.play(table, "leave 1", "score chance")
    assert [str(table.record.events[n - 1]) for n in table.record.hinted] == ["score chance"]


def test_a_hinted_turn_that_is_undone_stays_hinted(room, table):
    room.play(table, "score chance", "undo", "roll", "score ones")
    assert table.record.hinted == (2,)


def test_other_help_removes_a_seats_hints_for_good(room, table):
    table.mark_helped([0])
    room.play(table, "roll")
    take_hint(room, table)
    assert table.record.hinted == ()
    assert table.record.helped == (0,)


def test_one_seats_other_help_leaves_anothers_hints(table):
    table.mark_helped([1])
    assert table.record.helped_throughout == {1}


def test_the_first_hint_says_what_it_forgoes_to_its_own_player(table):
    assert "earns no medal" in table.view(0).detail
    assert "medal" not in table.view(1).detail


def test_a_second_hint_says_nothing(room, table):
    room.play(table, "roll")
    take_hint(room, table)
    assert "medal" not in table.view().detail


def test_a_typed_hint_is_help():
    assert typed_record(*TURN, hinted=[2]).helped == (0,)


def test_a_hint_past_the_end_of_a_record_is_dropped():
    assert typed_record(*TURN, helped=[0], hinted=[2, 40]).hinted == (2,)


@pytest.mark.parametrize("note", [{"hint": "try the 4s"}, {"hinted": "twice"}])
def test_a_note_from_before_format_4_is_kept(note):
    assert json.loads(to_bytes(typed_record(*TURN, **note))).items() >= note.items()


def test_a_copy_with_help_throughout_outweighs_one_with_hints():
    assert (
        typed_record(*TURN, hinted=[2]).with_help_of(typed_record(*TURN[:1], helped=[0])).hinted
        == ()
    )


def with_hints(turns):
    game = by_computers("beginner", seed=3)._replace(players=(ANA,), origin=Origin.APP)
    boxes = [n for n, event in enumerate(game.events, 1) if isinstance(event, Score)]
    return game._replace(helped=(0,), hinted=tuple(boxes[:turns]))


def level_of(room, record):
    shelve("game", record)
    return skill(ANA, room.roster.people, STANDARD, STANDARD, unwatched).level


def test_the_level_rests_on_the_turns_that_were_not_hinted(room):
    [verdict] = verdicts(record := with_hints(3))
    expected = verdict.par - sum(verdict.costs[3:]) * 13 / 10
    assert level_of(room, record).now == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("turns", [0, 4])
def test_more_help_than_three_hinted_turns_gives_no_level(room, turns):
    assert level_of(room, with_hints(turns)) is None
