import pytest

from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.learning.verdict import Verdict
from dicegames.learning.verdict_words import verdict_view
from dicegames.records.notation import parse_event
from dicegames.records.record import Origin, Record
from dicegames.table.commands import Role
from tests.support.games import as_ana, by_computers, shelve
from tests.support.tables import answer

pytestmark = pytest.mark.usefixtures("tables")
ANA, BEN = Player("Ana"), Player("Ben")


def opened(room, record):
    shelve("game", record)
    return room.games.tables.resume("game")


def judged(room, record):
    answer(table := opened(room, record))
    return table


def ana_and_ben():
    """Ana plays like the expert, and Ben like the beginner."""
    return by_computers("expert", "beginner", seed=4)._replace(players=(ANA, BEN))


def just_finished(room):
    whole = by_computers("classic", seed=2)._replace(players=(ANA,), origin=Origin.APP)
    table = opened(room, whole._replace(events=whole.events[:-1]))
    assert isinstance(whole.events[-1], Score)
    room.play(table, str(whole.events[-1]))
    return table


def view_of(*costs, **fields):
    plain = Verdict(250, 0, 254.59, 0, sum(costs), 0, 0, costs, None)
    return verdict_view(plain._replace(**fields), 0, len(costs))


def test_the_winner_shows_before_the_verdict_which_keeps_its_place(room):
    result = opened(room, as_ana(1)).view().result
    assert "wins by" in result.headline.text
    assert len(result.verdict.turns) == 13
    assert result.verdict.terms == ()


def test_the_terms_of_a_verdict_add_up_to_the_score(room):
    record = as_ana(3, "champion")
    record = record._replace(players=(ANA._replace(head_start=20), record.players[1]))
    *parts, total = judged(room, record).view().result.verdict.terms
    signed = [int(term.sign.replace("−", "-") + term.number) for term in parts]
    assert sum(signed) == int(total.number)
    assert int(total.number) == record.state().scores[0]


def test_playing_to_win_has_a_tile_only_when_points_went_to_it():
    assert "playing to win" in [term.label for term in view_of(0, to_win=2).terms]
    assert "playing to win" not in [term.label for term in view_of(0).terms]


@pytest.mark.parametrize(
    ("costs", "note"),
    [
        ((2, 8, 2), "Without turn 2, it would have been gold."),
        ((4, 4, 4), "Gold allows about 5 points."),
        ((20, 20, 20), "Bronze allows about 30 points."),
    ],
)
def test_a_verdict_says_what_stood_before_a_better_medal(costs, note):
    assert view_of(*costs).note == note


def test_with_several_people_the_window_has_no_verdict(room):
    result = judged(room, ana_and_ben()).view().result
    assert result.verdict is None


def test_with_several_people_the_window_has_their_medals(room):
    result = judged(room, ana_and_ben()).view().result
    assert {one.name: one.medal for one in result.standings} == {"Ana": "gold", "Ben": ""}


def test_each_phone_has_its_owners_verdict(room):
    table = judged(room, ana_and_ben())
    assert [table.view(seat).result.verdict.medal for seat in (0, 1)] == ["gold", ""]
    assert table.view(Role.WATCHER).result.verdict is None


def test_a_game_that_was_only_written_down_has_no_verdict(room):
    writes = [f"write {box.id} {5 * (box.id == 'chance')}" for box in STANDARD.boxes]
    record = Record(FIVE_DICE, (ANA,), STANDARD, tuple(map(parse_event, writes)))
    assert opened(room, record).view().result.verdict is None


def test_an_undo_before_the_verdict_is_free(room):
    room.play(table := just_finished(room), "undo")
    assert not table.state.finished
    assert table.record.helped == ()


def test_an_undo_after_the_verdict_is_help(room):
    answer(table := just_finished(room))
    room.play(table, "undo", "confirm")
    assert table.record.helped == (0,)


def test_a_coach_that_fails_leaves_the_result_standing(room):
    table = opened(room, as_ana(1))
    for job in table.needs():
        table.fail(job)
    assert "could not" in table.view().result.verdict.headline


@pytest.fixture
def pad(room):
    """Ana has just finished on the score pad with every die entered, and Ben with points alone."""
    game = by_computers("expert", seed=1)
    events, bens = [], iter(STANDARD.boxes)
    for event in game.events:
        events.append(event)
        if isinstance(event, Score):
            box = next(bens)
            events.append(parse_event(f"write {box.id} {5 * (box.id == 'chance')}"))
    record = Record(FIVE_DICE, (ANA, BEN), STANDARD, tuple(events[:-1]), origin=Origin.REAL)
    room.play(table := opened(room, record), "tap 1 chance", "write chance 5")
    return table


def test_a_correction_before_the_verdict_is_free(room, pad):
    room.play(pad, "tap 0 chance", "write chance 6")
    assert pad.record.helped == ()


@pytest.mark.parametrize("steps", [("tap 0 chance", "write chance 6"), ("undo", "undo")])
def test_a_correction_after_the_verdict_is_help(room, pad, steps):
    answer(pad)
    room.play(pad, *steps)
    assert pad.record.helped == (0,)


def test_a_correction_of_somebody_without_a_verdict_is_free(room, pad):
    answer(pad)
    room.play(pad, "tap 1 chance", "write chance 6")
    assert pad.record.helped == ()


def test_opening_an_entry_after_the_verdict_is_free(room, pad):
    answer(pad)
    room.play(pad, "tap 0 chance", "cancel")
    assert pad.record.helped == ()
