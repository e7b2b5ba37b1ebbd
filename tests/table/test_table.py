"""The policy of a game in progress, with no window."""

import pytest

from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.catalog import DOUBLES
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.storage.folders import games_folder, path_of
from dicegames.table.commands import Refusal
from tests.support.games import as_ana, lead, shelve, turns
from tests.support.tables import answer, events

ANA, BEN, BOT = Player("Ana"), Player("Ben"), Player("Bot", "classic")


def test_undo_against_a_computer_marks_the_game_as_helped(room):
    table = room.rolled(ANA, BOT)
    room.play(table, "hold 2")
    before = table.record
    room.play(table, "score ones", "skip")
    room.play(table, "undo", "confirm")
    assert room.saved(table) == before._replace(helped=(0,))
    assert not table.allows("undo")


def test_after_an_undo_the_computer_has_the_same_dice(room):
    table = room.rolled(ANA, BOT)
    room.play(table, "hold 2")
    room.play(table, "score ones", "skip")
    first = events(table)[2:]
    room.play(table, "undo", "confirm")
    room.play(table, "score chance", "skip")
    assert events(table)[2:] == first


def in_the_computers_turn(room):
    table = room.rolled(ANA, BOT)
    room.play(table, "score ones")
    room.wait(table)
    return table


def test_an_undo_that_would_count_as_help_says_so_first(room):
    table = in_the_computers_turn(room)
    room.play(table, "undo")
    assert "counts as helped" in table.view().detail
    assert table.deadline is None


def test_an_undo_that_is_thought_better_of_changes_nothing(room):
    table = in_the_computers_turn(room)
    before = table.record
    room.play(table, "undo")
    room.play(table, "rethink")
    assert table.record == before
    assert table.view().answers == ()
    assert table.deadline is not None


def test_undo_before_the_computer_throws_is_no_help(room):
    table = room.rolled(ANA, BOT)
    room.play(table, "score ones", "undo")
    assert len(events(table)) == 1
    assert table.record.helped == ()


@pytest.mark.parametrize("players", [(ANA,), (ANA, BEN), (ANA, BOT), (ANA, BOT, BEN)])
def test_undo_ends_when_a_person_rolls(room, players):
    table = room.rolled(*players)
    room.play(table, "score ones")
    table.do("skip")
    assert table.allows("undo")
    room.play(table, "roll")
    assert table.do("undo") == Refusal.NOT_ALLOWED


@pytest.fixture
def just_finished(room, record):
    table = room.games.opener.open_file(record(*turns()[:-1], players=["Ana"]))
    room.play(table, "score chance")
    return table


def test_the_last_box_of_a_game_can_be_taken_back(room, just_finished):
    room.play(just_finished, "undo")
    assert room.saved(just_finished).state().rolls == 1
    assert just_finished.view().result is None


def test_the_last_box_is_final_once_another_page_has_been_seen(just_finished):
    just_finished.pause()
    just_finished.resume()
    assert not just_finished.allows("undo")


def test_nothing_is_undone_in_a_game_that_was_over_when_it_was_opened(room):
    shelve("over", as_ana(1))
    assert not room.games.tables.resume("over").allows("undo")


def test_nothing_is_undone_in_doubles(room):
    assert not room.rolled(ANA, BEN, game=DOUBLES).allows("undo")


def test_looking_at_a_game_leaves_its_file_as_it_was(room):
    room.settings.change(win_chances=True, tutor=True)
    stored = shelve("game", as_ana(1, events=as_ana(1).events[:1])).read_bytes()
    table = room.games.tables.resume("game")
    assert table.view() == table.view()
    assert table.needs()
    assert room.saves.wait()
    assert path_of("game").read_bytes() == stored


def test_a_hint_that_never_came_is_no_help(room):
    table = room.rolled(ANA, BEN)
    room.play(table, "hint")
    table.fail(*table.needs())
    assert table.view().guide.ink == ""
    assert table.needs() == []
    assert room.saved(table).helped == ()


def test_a_hint_is_help_when_it_shows(room, tables):
    table = room.rolled(ANA, BEN)
    room.play(table, "hint")
    answer(table)
    assert table.view().guide.ink == "hint"
    assert room.saved(table).helped == (0,)


def test_the_notice_of_a_failed_coach_goes_when_it_recovers(room, tables):
    table = room.rolled(ANA)
    room.play(table, "hint")
    table.fail(*table.needs())
    assert "stopped working" in table.view().notice
    room.play(table, "hint")
    answer(table)
    assert table.view().notice == ""


def hinted_by_the_quick_job(room):
    """Returns the table, and the job for the table of chances, which is still under way."""
    table = room.rolled(ANA, BEN)
    room.play(table, "hint")
    [slow] = table.needs()
    table.progressed(slow, 0.1)
    [quick] = set(table.needs()) - {slow}
    table.answer(quick, quick.run(unwatched))
    return table, slow


def test_a_hint_does_not_wait_for_the_table_of_chances(room, tables):
    table, _ = hinted_by_the_quick_job(room)
    first = table.view()
    assert first.guide.ink == "hint"
    assert first.progress is None


def test_a_hint_does_not_change_when_the_table_of_chances_comes(room, tables):
    table, slow = hinted_by_the_quick_job(room)
    first = table.view()
    advice = slow.run(unwatched)
    table.answer(slow, advice._replace(options=advice.options[::-1]))
    assert table.view().guide == first.guide
    assert table.view().tray == first.tray


def test_a_first_game_starts_on_the_coachs_tables(room):
    assert room.start((ANA,)).needs() == []
    room.settings.change(learned=())
    [job] = room.start((ANA,)).needs()
    assert job.name == "prepare"
    assert job.arguments == (STANDARD, True)


def test_a_computer_whose_work_fails_still_finishes_its_turn(room):
    table = room.rolled(ANA, Player("Ace", "champion"))
    room.play(table, "score chance", "skip")
    while table.view().automatic:
        assert table.deadline is None
        table.fail(table.needs()[0])
        table.do("land")
    assert table.state.turns_played == 2


def test_a_move_that_waits_for_the_tutor_is_dropped_when_the_game_is_covered(room):
    room.settings.change(tutor=True)
    table = room.rolled(ANA)
    room.play(table, "score chance")
    table.pause()
    table.resume()
    table.fail(*table.needs())
    assert len(events(table)) == 1


def test_no_game_is_kept_before_its_first_throw(room):
    room.start((ANA,)).resume()
    assert room.saves.wait()
    assert not games_folder().exists()


@pytest.mark.parametrize(("target", "chosen"), [(18, [3]), (17, []), (11, [])])
def test_once_a_bust_is_possible_no_number_of_dice_is_chosen(room, record, target, chosen):
    path = record(*lead(), game=DOUBLES, options={"mode": "points", "target": target})
    table = room.games.opener.open_file(path)
    assert [option.dice for option in table.view().board.options if option.chosen] == chosen
    assert table.allows("roll") == bool(chosen)
