import json
import shutil
from datetime import date, timedelta

import pytest

from dicegames.friends.codes import daily_code, read_code
from dicegames.friends.daily import daily_summary
from dicegames.friends.daily_view import DailyView
from dicegames.friends.result_line import find_results
from dicegames.friends.sharing import text_to_share
from dicegames.friends.week import week_of, winners
from dicegames.records.writer import to_bytes
from dicegames.storage.people_file import people_path
from tests.support.fixtures import FIXTURES
from tests.support.friends import as_ana, daily_line, on_day, pasted, score_of
from tests.support.games import shelve_and_index

TODAY = date.today()
MON, TUE, WED = (date(2026, 12, 21) + timedelta(n) for n in range(3))
ONE, TWO = "00000000aa", "00000000bb"


def view(room):
    return DailyView(room.games.scoreboard, room.roster.playing, TODAY)


def days_of(room):
    """Each friend's days in the week of MON."""
    rows = view(room).week(week_of(MON, 0))
    return {row.player.name: list(row.entries) for row in rows if row.entries}


def answer(room, is_theirs):
    [namesake] = view(room).namesakes
    room.games.scoreboard.senders.answer(namesake.sender, namesake.person if is_theirs else None)


def mark_in(line):
    return find_results(line).results[0].sender_mark


def test_two_bens_are_told_apart_in_any_order_of_pasting(room, restart):
    pasted(room, daily_line("Ben", MON, mark=ONE), daily_line("Ben", MON, "beginner", TWO))
    pasted(room, daily_line("Ben", TUE, mark=TWO), daily_line("Ben", WED, mark=ONE))
    assert days_of(restart()) == {"Ben": [MON, WED], "Ben (2)": [MON, TUE]}


def test_a_friend_who_renames_herself_has_one_result_a_day_under_her_new_name(room):
    pasted(room, daily_line("Zoë", MON, mark=ONE), daily_line("Zoë", TUE, mark=ONE))
    pasted(room, daily_line("Zed", TUE, mark=ONE))
    assert days_of(room) == {"Zed": [MON, TUE]}
    assert len(view(room).on(TUE)) == 1


def test_an_older_line_does_not_bring_an_old_name_back(room):
    pasted(room, daily_line("Zed", TUE, mark=ONE), daily_line("Zoë", MON, mark=ONE))
    assert list(days_of(room)) == ["Zed"]


def test_a_second_first_try_with_one_mark_wins_nothing(room, tables):
    pasted(room, daily_line("Ben", MON, "beginner", ONE), daily_line("Ben", MON, "expert", ONE))
    [winner] = winners(view(room).on(MON))
    assert winner.result.score == score_of(on_day("Ben", MON, "beginner"))


def test_the_calendar_gives_a_day_to_whoever_has_it_in_the_weeks_table(room):
    as_ana(room)
    shelve_and_index(on_day("Ana", MON))
    pasted(room, daily_line("Ben", TUE, mark=ONE))
    won = {row.player.name: row.won for row in view(room).week(week_of(MON, 0))}
    assert won == {"Ana": [MON], "Ben": [TUE]}
    assert [winner.name for winner in view(room).calendar_day(MON).winners] == ["Ana"]


def test_somebody_who_has_never_had_company_wins_no_day(room):
    as_ana(room)
    shelve_and_index(on_day("Ana", MON))
    assert view(room).calendar_day(MON).winners == []


def test_a_marked_line_takes_over_the_unmarked_results_of_its_name_once(room):
    pasted(room, daily_line("Ben", MON))
    pasted(room, daily_line("Ben", TUE, mark=ONE), daily_line("Ben", WED, mark=TWO))
    assert days_of(room) == {"Ben": [MON, TUE], "Ben (2)": [WED]}


def test_a_rename_takes_over_nobodys_results(room):
    pasted(room, daily_line("Ben", MON), daily_line("Zoë", TUE, mark=ONE))
    pasted(room, daily_line("Ben", WED, mark=ONE))
    assert sorted(days_of(room).values()) == [[MON], [TUE, WED]]


def test_another_first_try_on_the_same_dice_is_not_taken_over(room):
    pasted(room, daily_line("Ben", MON, "beginner"), daily_line("Ben", MON, mark=ONE))
    assert days_of(room) == {"Ben": [MON], "Ben (2)": [MON]}


@pytest.mark.parametrize("marks", [("", ONE), (ONE, "")])
def test_one_game_is_kept_once_with_or_without_a_mark(room, marks):
    pasted(room, *(daily_line("Ben", MON, mark=mark) for mark in marks))
    assert [entry.result.sender_mark for entry in view(room).on(MON)] == [ONE]


def test_the_record_against_a_friend_runs_over_all_time(room, tables):
    long_ago = MON - timedelta(400)
    shelve_and_index(*(on_day("Ana", day) for day in (long_ago, MON, TUE, WED)))
    as_ana(room)
    pasted(room, daily_line("Zoë", long_ago, mark=ONE), daily_line("Zed", MON, "beginner", ONE))
    pasted(room, daily_line("Zed", TUE, "expert", ONE, helped=(0,)))
    lead = score_of(on_day("Ana", MON)) - score_of(on_day("Zed", MON, "beginner"))
    [record] = view(room).records
    assert lead > 0
    assert record.player.name == "Zed"
    assert record.text == "1 won · 0 lost · 1 drawn"


def test_a_line_with_a_name_from_here_starts_no_game_before_it_is_answered(room):
    as_ana(room)
    result = pasted(room, daily_line("Ana", mark=ONE))
    assert result.code is None
    assert result.show_daily
    assert [entry.player.name for entry in view(room).on(TODAY)] == ["Ana (friend)"]


@pytest.mark.parametrize("is_theirs", [False, True])
def test_a_sender_is_asked_about_only_once(room, restart, is_theirs):
    as_ana(room)
    pasted(room, daily_line("Ana", MON, mark=ONE))
    answer(room, is_theirs)
    assert pasted(restart(), daily_line("Ana", TUE, mark=ONE)).code == daily_code(TUE)


def test_an_answer_about_one_ana_does_not_hold_for_another(room):
    as_ana(room)
    pasted(room, daily_line("Ana", MON))
    answer(room, True)
    assert pasted(room, daily_line("Ana", TUE, mark=ONE)).show_daily
    assert days_of(room) == {"Ana": [MON], "Ana (friend)": [TUE]}


def test_my_own_line_from_another_computer_is_my_first_try(room):
    ana, board = as_ana(room), room.games.scoreboard
    pasted(room, daily_line("Ana", mark=ONE))
    answer(room, True)
    summary = daily_summary(board, ana, TODAY, 0)
    assert summary.done
    assert summary.streak == "1 day in a row"
    assert board.rival(daily_code(TODAY), ana) is None
    assert room.games.tries.play_code(ana, daily_code(TODAY)).record.repeat


def test_an_answer_that_is_taken_back_gives_the_first_try_back(room):
    ana = as_ana(room)
    pasted(room, daily_line("Ana", mark=ONE))
    answer(room, True)
    room.games.scoreboard.senders.take_answer_back(view(room).namesakes[0].sender)
    assert not room.games.tries.play_code(ana, daily_code(TODAY)).record.repeat


def test_a_merged_person_answers_to_both_marks(room):
    ana, anna = as_ana(room), room.roster.named("Anna")
    line = text_to_share(on_day("Anna", MON)._replace(players=(anna,)), [], room.roster.people)
    room.roster.file.merge(anna.person, ana.person)
    pasted(room, line)
    assert view(room).calendar_day(MON).own is not None


def test_a_namesake_who_makes_my_moves_is_not_taken_for_me(room):
    shelve_and_index(on_day("Ana", MON))
    as_ana(room)
    assert pasted(room, daily_line("Ana", MON, mark=ONE)).show_daily


# Stored formats


def test_the_results_of_format_1_open_whole(restart, home):
    shutil.copytree(FIXTURES / "friends-1", home, dirs_exist_ok=True)
    board = restart().games.scoreboard
    zoe, nameless = board.on(read_code("QWZ2-R0RV"))
    assert zoe.who.person == "4eafa177d08d0aad"
    assert score_of(board.game_of(zoe)) == 242
    assert nameless.player.name == "A friend"
    assert nameless.result.score == 251


def test_what_format_1_added_to_people_can_be_taken_back(restart, home):
    shutil.copytree(FIXTURES / "friends-1", home, dirs_exist_ok=True)
    room = restart()
    room.games.scoreboard.senders.take_answer_back(view(room).namesakes[0].sender)
    assert restart().games.scoreboard.on(read_code("QWZ2-R0RV"))[0].player.name == "Zoë (friend)"


def with_a_stored_score_without_moves(restart, home):
    shutil.copytree(FIXTURES / "friends-1", home, dirs_exist_ok=True)
    file = home / "friends/QWZ2-R0RV.json"
    file.write_bytes(file.read_bytes().replace(b'"helped": true', b'"helped": false'))
    return restart()


def test_a_stored_score_without_moves_stays_listed(restart, home):
    room = with_a_stored_score_without_moves(restart, home)
    lines = view(room).day(date(2026, 12, 25)).lines
    assert [line.entry.result.score for line in lines] == [242, 251]


def test_a_stored_score_without_moves_wins_nothing(restart, home):
    room = with_a_stored_score_without_moves(restart, home)
    lines = view(room).day(date(2026, 12, 25)).lines
    assert [entry.result.score for entry in winners(line.entry for line in lines)] == [242]


def test_a_stored_score_without_moves_is_nobodys_rival(restart, home):
    room = with_a_stored_score_without_moves(restart, home)
    day = date(2026, 12, 25)
    assert room.games.scoreboard.rival(daily_code(day), room.roster.playing).result.score == 242


def test_the_results_of_format_2_open_whole(restart, home):
    shutil.copytree(FIXTURES / "friends-2", home)
    room = restart()
    assert days_of(room) == {"Zed": [MON, TUE], "Ana": [WED]}
    assert view(room).on(TUE)[0].result.medal == "gold"


def test_the_people_of_format_3_keep_their_marks(restart, home):
    shutil.copytree(FIXTURES / "friends-2", home)
    [stored_ana] = json.loads(people_path().read_bytes())["people"].values()
    assert restart().roster.people.named("Ana").sender_mark == stored_ana["sender_mark"]


@pytest.mark.parametrize("fixture", ["format-2", "format-3", "friends-1"])
def test_the_people_of_format_2_get_marks_that_stay(restart, home, fixture):
    shutil.copytree(FIXTURES / fixture, home)
    before = json.loads(people_path().read_bytes())["people"]
    people = restart().roster.people.entries
    assert {id: people[id].name for id in before} == {id: p["name"] for id, p in before.items()}
    assert len({person.sender_mark for person in people.values()} - {""}) == len(people)
    again = restart().roster.people.entries
    assert all(again[id].sender_mark == person.sender_mark for id, person in people.items())


# The command


@pytest.fixture
def share(command, tmp_path, tables):
    def run(game):
        (record := tmp_path / "game.json").write_bytes(to_bytes(game))
        return command("share", record).out

    return run


def test_share_migrates_the_people_so_that_its_mark_stays(share, home, restart):
    shutil.copytree(FIXTURES / "friends-1", home, dirs_exist_ok=True)
    mark = mark_in(share(on_day("Zoë", MON)))
    assert mark
    assert restart().roster.people.named("Zoë").sender_mark == mark


def test_a_mark_is_not_made_from_the_id(share, home):
    marks = set()
    for _ in range(2):
        shutil.copytree(FIXTURES / "friends-1", home, dirs_exist_ok=True)
        marks.add(mark_in(share(on_day("Zoë", MON))))
    assert len(marks) == 2


@pytest.mark.parametrize(("name", "id"), [("Ben", ""), ("Zoë", "f" * 16)])
def test_share_writes_no_mark_for_somebody_who_is_not_stored_here(share, home, name, id):
    shutil.copytree(FIXTURES / "friends-1", home, dirs_exist_ok=True)
    game = on_day(name, MON)
    assert mark_in(share(game._replace(players=(game.players[0]._replace(person=id),)))) == ""


def test_share_prints_the_three_lines_as_one(share):
    [line] = share(game := on_day("Ana", date(2026, 12, 25), "expert")).splitlines()
    assert line.startswith(
        f"Ana · Five Dice daily 2026-12-25: {score_of(game)} 🥇 {'🟦' * 13} gave up 0 QWZ2-R0RV ["
    )
