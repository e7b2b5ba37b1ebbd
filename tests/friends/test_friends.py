from datetime import date, timedelta

import pytest

from dicegames.core.events import Keep
from dicegames.core.progress import unwatched
from dicegames.friends.codes import Code, code_of, daily_code
from dicegames.friends.daily import daily_summary
from dicegames.friends.daily_view import DailyView
from dicegames.friends.week import week_of
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.sheet_view import CellLook
from dicegames.learning.verdict import verdicts
from tests.support.friends import as_ana, daily_line, line_of, on_code, on_day, pasted, score_of
from tests.support.games import shelve_and_index
from tests.support.tables import answer

TODAY = date.today()
CODE = Code(5, STANDARD)
BEN = on_code("Ben", CODE)
SUNDAY = date(2026, 12, 27)
MONDAY = 0


def play_as(room, table, game):
    """Makes that game's moves, and stops after each box."""
    for event in game.events:
        if isinstance(event, Keep):
            left, places = list(event.faces), []
            for place, face in enumerate(table.state.dice):
                if face in left:
                    left.remove(face)
                    places.append(str(place))
            room.play(table, " ".join(["hold", *places]))
        elif isinstance(event, Score):
            room.play(table, f"score {event.box.id}")
            yield
        else:
            room.play(table, "roll")


def finished(room, code, level="beginner"):
    table = room.games.tries.play_code(as_ana(room), code)
    list(play_as(room, table, on_code("Ana", code, level)))
    return table


def written(table):
    sheet = table.view().board.sheet
    cells = zip(sheet.labels, sheet.columns[1].cells, strict=True)
    boxes = [(label.row, cell) for label, cell in cells if isinstance(label.row, Box)]
    return {box for box, cell in boxes if cell.look != CellLook.EMPTY}


def week(room):
    rows = DailyView(room.games.scoreboard, room.roster.playing, SUNDAY).week(
        week_of(SUNDAY, MONDAY)
    )
    return [(row.player.name, len(row.won)) for row in rows]


def summary(room, today):
    return daily_summary(room.games.scoreboard, room.roster.playing, today, MONDAY)


def test_a_friends_result_is_there_after_a_restart(room, restart):
    pasted(room, line_of(BEN), line_of(BEN))
    [entry] = restart().games.scoreboard.on(CODE)
    assert entry.player.name == "Ben"
    assert entry.result.score == score_of(BEN)


def test_a_friends_result_makes_no_person(room):
    pasted(room, line_of(BEN))
    assert room.saves.wait()
    assert room.roster.people.everyone == []


def test_a_friends_result_makes_no_game(room, home):
    pasted(room, line_of(BEN))
    assert room.saves.wait()
    assert list(home.glob("games/*")) == []


def test_a_damaged_file_of_results_is_kept(room, restart, home):
    pasted(room, line_of(BEN))
    assert room.saves.wait()
    [file] = home.glob("friends/*-*")
    file.write_bytes(b'{"results": 3}')
    pasted(room := restart(), line_of(on_code("Cy", CODE)))
    assert [entry.player.name for entry in restart().games.scoreboard.on(CODE)] == ["Cy"]
    assert [copy.read_bytes() for copy in home.glob("friends/*damaged*")] == [b'{"results": 3}']


def test_ones_own_line_in_a_chat_is_no_friend(room):
    own = line_of(finished(room, CODE).record)
    pasted(room, own, line_of(BEN))
    assert [entry.player.name for entry in room.games.scoreboard.on(CODE)] == ["Ana", "Ben"]


def test_two_first_tries_under_one_name_are_two_friends(room, tables):
    lines = [daily_line("Player 1", SUNDAY, level) for level in ("beginner", "expert")]
    pasted(room, *lines)
    assert week(room)[:2] == [("Player 1 (2)", 1), ("Player 1", 0)]


def test_a_friends_second_try_is_no_second_friend(room, tables):
    pasted(room, line_of(BEN), line_of(on_code("Ben", CODE, "expert", repeat=True)))
    assert [entry.player.name for entry in room.games.scoreboard.on(CODE)] == ["Ben", "Ben"]


def test_a_friend_keeps_their_look_when_people_are_added(room):
    pasted(room, line_of(BEN))
    [before] = room.games.scoreboard.on(CODE)
    for name in "CDEFGH":
        room.people(name)
        assert room.games.scoreboard.on(CODE) == [before]


def test_a_refused_line_in_a_chat_names_its_code(room):
    result = pasted(room, line_of(on_code("Cy", CODE)), line_of(BEN)[:-5])
    assert f"1 line was refused. {code_of(*CODE)}: " in result.message


def test_a_line_pasted_during_another_game_waits(room):
    result = pasted(room, line_of(BEN), playing=room.rolled(*room.people("Ana")).record)
    assert result.code is None
    assert "waits for you under Daily game" in result.message


def test_a_friends_column_shows_only_the_turns_that_are_played(room):
    pasted(room, line_of(BEN))
    table = room.games.tries.play_code(as_ana(room), CODE)
    boxes = [event.box for event in BEN.events if isinstance(event, Score)]
    assert written(table) == set()
    assert table.view().seats[1].score == "0"
    for turn, _ in enumerate(play_as(room, table, on_code("Ana", CODE, "beginner")), 1):
        assert written(table) == set(boxes[:turn])


def test_to_undo_after_seeing_a_friends_turn_is_help(room):
    pasted(room, line_of(BEN))
    table = room.games.tries.play_code(as_ana(room), CODE)
    room.play(table, "roll", "score chance", "undo")
    assert "other column" in table.view().guide.text
    room.play(table, "confirm")
    assert table.record.helped == (0,)


def test_the_end_says_who_won(room, tables):
    pasted(room, line_of(expert := on_code("Ben", CODE, "expert")))
    answer(table := finished(room, CODE))
    lead = score_of(expert) - table.state.scores[0]
    assert table.view().result.headline.text == f"Ben wins by {lead}!"


def test_a_friends_medal_stands_on_the_podium(room, tables):
    expert = on_code("Ben", CODE, "expert")
    pasted(room, line_of(expert, verdict=verdicts(expert, unwatched)[0]))
    answer(table := finished(room, CODE))
    assert table.view().result.standings[0].medal == "gold"


@pytest.fixture
def without_moves(room):
    return pasted(room, line_of(BEN).partition(" [")[0].replace(str(score_of(BEN)), "9999"))


def test_a_line_without_moves_gives_its_dice(without_moves):
    assert without_moves.code == CODE


def test_a_line_without_moves_gives_no_score(room, without_moves):
    assert "the moves are missing" in without_moves.message
    assert room.games.scoreboard.on(CODE) == []


def test_with_no_friend_the_daily_game_is_against_the_expert(room, tables):
    table = room.games.tries.play_code(as_ana(room), daily_code(TODAY))
    answer(table)
    room.play(table, "roll", "score chance")
    first = next(e for e in on_day("", level="expert").events if isinstance(e, Score))
    assert table.view().seats[1].name == "Expert"
    assert written(table) == {first.box}


def test_the_daily_game_says_why_you_play_the_expert(room):
    table = room.games.tries.play_code(as_ana(room), daily_code(TODAY))
    assert table.view().detail.startswith("You play against the Expert, until you paste")


def test_a_game_against_a_friend_names_their_score(room):
    pasted(room, line_of(BEN))
    table = room.games.tries.play_code(as_ana(room), CODE)
    assert f"against Ben, who scored {score_of(BEN)}" in table.view().detail


def test_tomorrows_line_counts_as_tomorrows_first_try(room):
    tomorrow = TODAY + timedelta(1)
    result = pasted(room, daily_line("Ben", tomorrow))
    assert "that day's first try" in result.message
    finished(room, daily_code(TODAY))
    finished(room, result.code)
    view = summary(room, tomorrow)
    assert view.streak == "2 days in a row"
    assert view.done


def test_tomorrows_game_adds_to_the_streak_at_once(room):
    shelve_and_index(*(on_day("Ana", SUNDAY + timedelta(n)) for n in (-1, 0, 1)))
    as_ana(room)
    assert summary(room, SUNDAY).streak == "3 days in a row"


def test_home_has_the_weeks_scores(room):
    shelve_and_index(friday := on_day("Ana", SUNDAY - timedelta(2)), on_day("Cy", SUNDAY))
    as_ana(room)
    scores = [day.score for day in summary(room, SUNDAY).week]
    assert scores == [None, None, None, None, score_of(friday), None, None]


def test_home_tells_of_the_latest_result_with_its_medal(room, tables):
    ben = on_day("Ben", SUNDAY, "expert")
    pasted(room, daily_line("Cy", SUNDAY), line_of(ben, verdict=verdicts(ben, unwatched)[0]))
    assert summary(room, SUNDAY).news == f"Ben scored {score_of(ben)}, with gold."


def test_the_week_ranks_everybody_by_days_won(room):
    days = [SUNDAY - timedelta(back) for back in (0, 1, 2, 7)]
    shelve_and_index(*(on_day("Cy", day) for day in days), on_day("Ana", days[2]))
    as_ana(room)
    pasted(room, daily_line("Ben", SUNDAY), daily_line("Dee", days[3]))
    assert week(room) == [("Cy", 3), ("Ben", 1), ("Ana", 1)]


def test_a_game_with_help_or_a_second_try_wins_no_day(room):
    as_ana(room)
    pasted(room, daily_line("Ben", SUNDAY, helped=(0,)), daily_line("Cy", SUNDAY, repeat=True))
    assert [won for _, won in week(room)] == [0, 0, 0]


def test_a_streak_stands_until_a_whole_day_is_missed(room):
    shelve_and_index(*(on_day("Ana", SUNDAY - timedelta(back)) for back in (*range(66), 67)))
    streaks = [room.games.scoreboard.streak(as_ana(room), SUNDAY + timedelta(n)) for n in range(3)]
    assert streaks == [66, 66, 0]


def test_a_streak_counts_the_very_game_that_ends_the_first_lessons(room):
    table = room.games.tries.play_code(as_ana(room), daily_code(TODAY))
    room.settings.listeners.append(table.resume)
    list(play_as(room, table, on_day("Ana", TODAY, "beginner")))
    assert table.view().result.cheer.text == "Day one of a streak"


def test_the_result_says_that_a_helped_game_cannot_win_the_day(room):
    table = finished(room, daily_code(TODAY))
    assert "cannot win the day" not in table.view().result.detail
    table.mark_helped([0])
    assert "With help, this game cannot win the day." in table.view().result.detail


def test_a_new_challenge_says_what_it_is_for(room):
    table = room.games.tries.play_code(as_ana(room), CODE)
    assert "then share your result" in table.view().detail


def test_a_streak_is_named_at_the_end_of_the_daily_game(room):
    shelve_and_index(*(on_day("Ana", TODAY - timedelta(back)) for back in range(1, 7)))
    view = finished(room, daily_code(TODAY)).view()
    assert view.result.cheer.text == "7 days in a row: a whole week!"
    assert view.cue.confetti
