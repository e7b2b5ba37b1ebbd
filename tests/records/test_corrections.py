import pytest

from dicegames.core import corrections
from dicegames.core.corrections import LaterTurnError
from dicegames.core.errors import IllegalError
from dicegames.games.five_dice.pick import box_of
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.records.notation import parse_event
from dicegames.records.session import Session
from tests.support.games import lead, turns, typed_record


def read(*events, **fields):
    return typed_record(*events, format=2, **fields)


def correct(record, entry, *events):
    whole = corrections.corrected(Session(record).history, entry, list(map(parse_event, events)))
    return record._replace(events=tuple(whole))


def entries(record):
    return corrections.entries(Session(record).history)


def entry_at(record, seat, box):
    return next(entry for entry in entries(record) if (entry.seat, box_of(entry)) == (seat, box))


def test_an_earlier_entry_is_corrected_in_place():
    record = read("roll 1 1 2 3 4", "keep 1", "roll 1 1 1 3 4", "score ones", *turns()[2:8])
    entry = entry_at(record, 0, Box.ONES)
    before = list(record.states())[entry.places[0]]
    assert [e.points for e in before.entries(Box.FULL_HOUSE)] == [0, 25]
    mended = correct(record, entry, "write full_house 25")
    assert mended == read("write full_house 25", *turns()[2:8])


def test_the_entry_that_ended_the_game_can_change_its_winner():
    *most, last = turns(seats=2)
    record = read(*most, "control 0 classic", last)
    assert record.state().winners == (0, 1)
    mended = correct(record, entries(record)[-1], "write chance 30")
    assert mended.state().winners == (1,)
    assert mended.computers() == ["classic", None]


@pytest.mark.parametrize("instead", ["write five_of_a_kind 0", "write sixes 6"])
def test_a_correction_that_a_later_turn_cannot_follow_names_that_turn(instead):
    record = read("write ones 1", "write yacht 50", "write twos 2", "write sixes 30 extra")
    with pytest.raises(LaterTurnError) as caught:
        correct(record, entries(record)[1], instead)
    assert caught.value.entry == entry_at(record, 1, Box.SIXES)


@pytest.mark.parametrize(
    ("instead", "cause"),
    [
        (["write ones 9"], "no dice can score 9"),
        (["roll 1 2 3 4 5"], "whole turn"),
        ([], "whole turn"),
        (["write ones 1", "write ones 1"], "another roll would have to come first"),
    ],
)
def test_a_correction_is_one_legal_turn(instead, cause):
    record = read("write ones 1", "write twos 2")
    with pytest.raises(IllegalError, match=cause):
        correct(record, entries(record)[0], *instead)


def test_a_turn_that_was_dropped_is_no_part_of_the_next():
    record = read("roll 1 2 3 4 5", "leave 0", "write ones 1", "roll 1 2 3 4 5")
    found = [(entry.seat, entry.turn, entry.places, box_of(entry)) for entry in entries(record)]
    assert found == [(0, 0, (0,), None), (1, 0, (2,), Box.ONES), (1, 1, (3,), None)]


def test_a_hand_of_doubles_is_corrected_unless_later_throws_would_change_hands():
    throws = ["roll 1 2 4", "roll 2 2 1", "roll 3 3 1", "roll 4 5 6"]
    record = read(*lead(), *throws, game="doubles")
    first = entries(record)[2]
    assert correct(record, first, "roll 5 5 1").state().scores == (1, 1)
    for instead, turn in (("roll 3 3 1", 1), ("roll 6 6 6", 0)):
        with pytest.raises(LaterTurnError) as caught:
            correct(record, first, instead)
        assert caught.value.entry.seat == 1
        assert caught.value.entry.turn == turn
