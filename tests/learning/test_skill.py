import shutil
from datetime import date, timedelta
from itertools import pairwise

import pytest

from dicegames.core import seeds
from dicegames.core.errors import GameError
from dicegames.core.events import Control
from dicegames.core.players import Player
from dicegames.friends import codes
from dicegames.games.five_dice.coach.habits import CATCH_ALLS
from dicegames.games.five_dice.coach.themes import THEME_OF
from dicegames.games.five_dice.rules.events import Score, Write
from dicegames.games.five_dice.rules.ruleset import STANDARD, YACHT
from dicegames.games.five_dice.strategy import slow
from dicegames.games.five_dice.strategy.accounts import habits_of
from dicegames.games.five_dice.strategy.averages import AVERAGES
from dicegames.learning.agenda import agenda as agenda_of
from dicegames.learning.grades import grade_if_cheap
from dicegames.learning.puzzles import Wish, set_up
from dicegames.learning.skill import RECENT, strength
from dicegames.records.record import Origin
from dicegames.storage import index, training_log
from dicegames.storage.folders import path_of
from dicegames.storage.people import People, Person, id_for
from dicegames.storage.training_log import Answer, Puzzle, Source
from tests.support import habitual
from tests.support.fixtures import FIXTURES
from tests.support.games import as_ana, by_computers, shelve

ANA, TODAY = Player("Ana"), date(2027, 1, 10)
PEOPLE = People().adopting([ANA, Player("Ben")])
RIDDLE = Puzzle(Source.POSITION, "dicegames advise --dice 33456 --roll 1", "straights")


def quiet(_):
    pass


def skill(player=ANA, people=PEOPLE, rules=None, progress=quiet):
    return strength(player, people, rules, STANDARD, progress).skill


def agenda(days=0, player=ANA, unsaved=()):
    return agenda_of(player, PEOPLE, STANDARD, TODAY + timedelta(days), unsaved, quiet)


def account(record):
    return slow.accounts(record.start(), record.events, [0])[0]


def alone(seed, level="beginner", day=1, rules=STANDARD, **changes):
    record = by_computers(level, seed=seed, **rules.as_options())
    started = f"2026-03-{day:02}T12:00:{seed:02}"
    return record._replace(
        **{"players": (ANA,), "origin": Origin.APP, "started": started} | changes
    )


@pytest.fixture
def accounts(tables):
    accounts = [account(as_ana(seed)) for seed in range(4)]
    for seed in range(4):
        shelve(f"g{seed}", as_ana(seed))
    return accounts


def test_the_level_is_par_less_the_points_lost(tables, accounts):
    found = skill()
    assert found.level.now == pytest.approx(254.59 - sum(a.lost for a in accounts) / 4, abs=0.02)


def test_the_habits_are_the_costliest_three(tables, accounts):
    found = skill()
    named = habits_of(d for a in accounts for d in a.decisions if d.kind not in CATCH_ALLS)
    assert [habit.kind for habit in found.habits] == [habit.kind for habit in named[:3]]
    assert found.habits[0].cost == pytest.approx(named[0].cost / 4, abs=0.05)


def test_a_habits_example_costs_what_the_coach_says(tables, accounts):
    for habit in skill().habits:
        example = habit.example
        assert slow.advise(example.game).cost(example.played) == pytest.approx(
            example.cost, abs=0.01
        )


def test_a_habit_is_never_also_a_merit(tables, accounts):
    found = skill()
    for habit in found.habits:
        assert THEME_OF[habit.kind] not in [merit.theme for merit in found.merits]


def test_only_a_persons_own_unaided_first_tries_count_for_the_level(tables):
    shelve("own", alone(1, "expert"))
    poor = alone(2)
    writes = tuple(Write(box, n) for box, n in poor.state().sheets[0].filled.items())
    for name, changes in {
        "helped": {"helped": (0,)},
        "again": {"repeat": True},
        "written": {"events": writes},
        "stand-in": {"events": (Control(0, "beginner"), *poor.events)},
        "unfinished": {"events": poor.events[:-1]},
        "guest": {"players": (Player("Ana", guest=True),)},
        "ben": {"players": (Player("Ben"),)},
    }.items():
        shelve(name, poor._replace(id=name, **changes))
    found = skill()
    assert found.level.now == found.level.par
    assert found.level.games == 1
    assert found.habits == []
    assert found.left_out == 4
    assert [merit.right for merit in found.merits] == [merit.met for merit in found.merits] != []
    assert skill(Player("Ben")).level.now < 220


@pytest.mark.parametrize("player", [habitual.holds_two_pairs, habitual.overlooks_straights])
def test_a_player_with_one_habit_is_told_one_habit_after_three_games(tables, player):
    for seed in range(2, 5):
        shelve(f"g{seed}", alone(seed, events=tuple(habitual.events_of(player, seed))))
    assert len(skill().habits) == 1


def test_a_habit_that_costs_under_a_point_a_game_is_not_named(tables):
    shelve("pairs", alone(0, events=tuple(habitual.events_of(habitual.holds_two_pairs, 11))))
    for seed in range(1, 9):
        shelve(f"g{seed}", alone(seed, "expert"))
    assert skill().level.now < 254
    assert skill().habits == []


def test_a_game_that_a_stand_in_finished_counts_by_the_persons_own_turns(tables):
    game = alone(2)
    cut = [n for n, event in enumerate(game.events, 1) if isinstance(event, Score)][4]
    game = game._replace(events=(*game.events[:cut], Control(0, "classic"), *game.events[cut:]))
    shelve("game", game)
    level = skill().level
    assert level.par - level.now == pytest.approx(account(game).own.lost * 13 / 5, abs=0.05)


def test_a_broken_habit_is_seen_to_fade(tables):
    for seed in range(RECENT + 12):
        early = seed < 13
        shelve(f"g{seed}", alone(seed, "beginner" if early else "expert", day=1 if early else 9))
    found = skill()
    assert [day.day.day for day in found.level.days] == [1, 9]
    assert found.level.days[0].level < 220 < 245 < found.level.now
    assert found.level.before < 220
    assert found.level.games == RECENT
    assert found.habits[0].cost < found.habits[0].before


def test_the_chart_does_not_leap_on_the_day_that_a_change_becomes_sure(tables):
    for seed in range(RECENT + 12):
        shelve(f"g{seed}", alone(seed, "beginner" if seed < 13 else "expert", day=max(1, seed - 3)))
    level = skill().level
    last_days = [day.level for day in level.days[-12:]]
    assert level.before
    assert last_days[-1] == level.now
    assert max(later - earlier for earlier, later in pairwise(last_days)) < 8


def test_a_few_earlier_games_show_no_trend(tables):
    for seed in range(RECENT + 5):
        shelve(f"g{seed}", alone(seed, "beginner" if seed < 6 else "expert"))
    found = skill()
    assert found.level.before is None
    assert found.level.games == RECENT
    assert found.habits[0].before is None


@pytest.fixture
def steady(tables):
    for seed in range(2 * RECENT + 5):
        shelve(f"g{seed}", alone(seed))
    return skill()


def test_play_that_has_not_changed_shows_no_trend(steady):
    assert steady.level.before is None
    assert [habit.before for habit in steady.habits] == [None] * 3


def test_the_level_of_steady_play_rests_on_every_game(steady):
    assert steady.level.games == 2 * RECENT + 5


def test_points_thrown_away_in_a_decided_game_lower_the_level(tables):
    game = next(g for g in map(as_ana, range(20)) if account(g).lost > account(g).error + 5)
    shelve("game", game)
    level = skill().level
    assert level.par - level.now == pytest.approx(account(game).lost, abs=0.02)


@pytest.mark.parametrize("opponents", [(), ("classic",)])
@pytest.mark.parametrize("computer", ["beginner", "classic"])
def test_the_level_is_within_two_of_the_true_average(tables, long, computer, opponents):
    if not long:
        pytest.skip("one game's choices vary by 20 points or more, so it takes hundreds")
    for seed in range(400):
        game = by_computers(computer, *opponents, seed=seed)
        players, started = (ANA, *game.players[1:]), f"2026-03-01T12:{seed // 60:02}:{seed % 60:02}"
        shelve(f"g{seed}", game._replace(players=players, origin=Origin.APP, started=started))
    level = skill().level
    print(computer, opponents, level.now, level.games)
    assert level.now == pytest.approx(AVERAGES[computer], abs=2)


def test_grades_from_before_their_meaning_changed_are_made_again(tables):
    shelve("game", alone(1))
    level = skill().level
    index.keep_grades(
        "game", index.grades(["game"])["game"]._replace(text=b"[[0,254,13,0,[],{},{}]]")
    )
    assert skill().level == level


def test_a_renamed_or_merged_person_keeps_their_games(tables):
    shelve("a", alone(1))
    shelve("b", alone(2, players=(Player("Ben"),)))
    anna = Person(id_for("Ana"), "Anna", 0, 0).also_called("Ana")
    merged = People([anna, Person(id_for("Ben"), "Ben", 1, 1, merged_into=anna.id)])
    assert skill(anna.player(), merged).level.games == 2


@pytest.fixture
def two_sheets(tables):
    shelve("standard", alone(1))
    shelve("yacht", alone(2, "classic", rules=YACHT))


def test_each_rule_set_has_its_own_level(two_sheets):
    assert skill().rules == STANDARD
    assert skill().level.games == 1
    assert skill().rule_sets == [YACHT, STANDARD]


def test_each_rule_set_has_its_own_ladder(two_sheets):
    found, computers = strength(ANA, PEOPLE, YACHT, STANDARD, quiet)
    assert found.level.par == pytest.approx(slow.best_average(YACHT), abs=0.01)
    assert [name for name, _ in computers] == ["beginner", "classic", "expert"]
    assert computers[0][1] < computers[1][1] < computers[2][1] == found.level.par < 220


@pytest.fixture
def old_games(tables):
    for seed in range(4):
        shelve(f"g{seed}", alone(seed))


def test_old_games_are_graded_with_progress(old_games):
    first = []
    skill(progress=first.append)
    assert first == [0.25, 0.5, 0.75, 1]


def test_old_games_are_graded_only_once(old_games):
    second = []
    assert skill() == skill(progress=second.append)
    assert second == []


def test_grading_at_the_end_of_a_game_builds_no_table(home):
    shelve("game", as_ana(1))
    grade_if_cheap(("game", "gone"), quiet)
    assert list(home.glob("cache/*.table")) == []


@pytest.fixture
def missed_today():
    """Ana misses a puzzle, and gets it right at the second try."""
    Answer(ANA, TODAY, RIDDLE, False)()
    Answer(ANA, TODAY, RIDDLE, True)()


def test_a_miss_is_not_due_on_the_same_day(missed_today):
    assert agenda().due == ()
    assert agenda().later == 1


def test_only_the_first_answer_of_a_day_is_tallied(missed_today):
    assert agenda().tallies == (("straights", 0, 1),)


def test_a_miss_is_due_for_nobody_else(missed_today):
    assert agenda(1, Player("Ben")).due == ()


def test_a_miss_comes_back_on_later_days_until_it_is_right_three_times(missed_today):
    for day, right in ((1, True), (4, False), (5, True), (8, True), (15, True)):
        assert agenda(day - 1).due == ()
        assert agenda(day).due == (RIDDLE,)
        Answer(ANA, TODAY + timedelta(day), RIDDLE, right)()
    assert agenda(999).due == ()
    assert agenda(999).later == 0


@pytest.fixture
def damaged(home):
    home.mkdir()
    (home / "training.jsonl").write_bytes(b'[]\n\xff\n{"format": 9}\n{"format": 1, "na')


def test_an_answer_that_waits_to_be_saved_counts(damaged):
    miss = Answer(ANA, TODAY, RIDDLE, False)
    assert agenda(1, unsaved=(miss,)).due == (RIDDLE,)


def test_a_damaged_line_spoils_no_other(home, damaged):
    miss = Answer(ANA, TODAY, RIDDLE, False)
    miss()
    assert training_log.load().answers == [miss]
    assert (home / "training.jsonl").read_bytes().startswith(b"[]\n\xff")


def test_the_first_releases_practice_list_carries_over(tables, home):
    shutil.copytree(FIXTURES / "format-1/games", home / "games")
    everything = [puzzle.text for puzzle, _ in agenda().own]
    shutil.copy(FIXTURES / "format-1/practice.txt", home)
    left = [puzzle.text for puzzle, _ in agenda().own]
    assert set(everything) - set(left) == {"finished 2"}
    assert left != []


@pytest.fixture
def stored_answers(tables, home):
    shutil.copytree(FIXTURES / "format-1/games", home / "games")
    shutil.copy(FIXTURES / "format-2/training.jsonl", home)


def test_the_stored_answers_open(stored_answers):
    assert [answer.right for answer in training_log.load().answers] == [False, False, False, True]


def test_the_stored_misses_are_posed_again(stored_answers):
    due = agenda().due
    assert [puzzle.source for puzzle in due] == [Source.GAME, Source.POSITION]
    for puzzle in due:
        assert set_up(Wish(0, (), puzzle), ANA, STANDARD, quiet).puzzle == puzzle


def test_a_miss_goes_with_its_game(stored_answers):
    due = agenda().due
    path_of("finished").unlink()
    assert agenda().due == due[1:]


def test_a_streak_is_of_first_tries_finished_on_their_day(restart):
    def played(back, **changes):
        day = TODAY - timedelta(back)
        game = alone(1, origin=Origin.CODE, daily=str(day))._replace(seed=seeds.daily_seed(day))
        shelve(f"d{back}", game._replace(**changes))

    for back in (1, 2, 6, 7, 8):
        played(back)
    played(0, events=())
    played(3, daily="")
    played(4, repeat=True)
    played(5, players=(Player("Ben"),))
    index.refresh(quiet)
    assert restart().games.scoreboard.streak(ANA, TODAY) == 2


@pytest.mark.parametrize("rules", [STANDARD, YACHT])
@pytest.mark.parametrize(
    "line",
    ["{}", "Five Dice daily 2027-01-10: 203 · code {}.\nBeat that, Mary-Anne!", "コード{}で"],
)
def test_a_code_is_found_in_a_whole_line(rules, line):
    assert codes.find_code(line.format(codes.code_of(77, rules))) == (77, rules)


def test_a_line_with_a_mistyped_code_is_refused():
    with pytest.raises(GameError, match="has a typo"):
        codes.find_code(f"Five Dice: 203 · code {codes.code_of(123456789)[:-1]}M")
