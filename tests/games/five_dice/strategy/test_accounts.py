from collections import Counter

import pytest

from dicegames.games.five_dice.coach import habits
from dicegames.games.five_dice.coach.habits import CATCH_ALLS, MistakeKind
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import best_moves, review
from dicegames.games.five_dice.strategy.accounts import Grade
from dicegames.records.notation import parse_event
from tests.support.games import by_computers, last_roll

pytestmark = pytest.mark.usefixtures("tables")


def account(*events, seats=1):
    return review.accounts(FiveDice.start(seats), [*map(parse_event, events)], [0])[0]


@pytest.mark.parametrize(
    ("kind", "events"),
    [
        ("chased_five", ["write twos 6", "write three_of_a_kind 20", "roll 22255", "keep 222"]),
        ("neglected_bonus", ["write ones 3", *last_roll("55561"), "score three_of_a_kind"]),
        ("stopped_early", ["roll 66612", "score sixes"]),
        ("rolled_on", ["roll 12345", "keep 2345"]),
        ("spent_chance", [*last_roll("12345"), "score chance"]),
        ("wrong_zero", [*last_roll("12345"), "score sixes"]),
        ("dead_faces", ["write twos 6", "roll 22551", "keep 22"]),
        ("low_faces", ["roll 22551", "keep 22"]),
        ("chased_pairs", ["roll 22551", "keep 2255"]),
        ("held_extra", ["roll 66612", "keep 6662"]),
        ("held_too_few", ["roll 66612", "keep 66"]),
        ("chased_straight", ["roll 12366", "keep 123"]),
        ("missed_straight", ["roll 23455", "keep 55"]),
        ("easy_box", [*last_roll("12345"), "score small_straight"]),
        ("passed_upper", [*last_roll("44421"), "score three_of_a_kind"]),
        ("passed_pattern", [*last_roll("22333"), "score threes"]),
        (
            "short_upper",
            [
                "write chance 20",
                "write fives 0",
                "write fours 0",
                "write threes 0",
                *last_roll("11246"),
                "score sixes",
            ],
        ),
        ("hoarded_chance", [*last_roll("35566"), "score fives"]),
    ],
)
def test_a_mistake_is_named_for_its_habit(kind, events):
    assert account(*events).decisions[-1].kind == kind


def test_every_kind_has_words_of_its_own():
    words = {text(kind) for kind in MistakeKind for text in (habits.name, habits.lesson)}
    assert len(words) == 2 * len(MistakeKind)


@pytest.mark.parametrize("level", ["beginner", "classic"])
def test_the_catch_alls_hold_under_a_quarter_of_what_a_computer_loses(level, long):
    costs = Counter()
    for seed in range(400 if long else 30):
        [found] = review.accounts(FiveDice.start(1), by_computers(level, seed=seed).events, [0])
        costs.update({habit.kind: habit.cost for habit in found.habits})
    share = sum(costs[kind] for kind in CATCH_ALLS) / costs.total()
    print(level, f"{share:.1%}", costs.most_common())
    assert share < 0.25


def test_every_decision_is_graded():
    found = account("write sixes 0", "roll 12345", "score large_straight", "roll 66666", "keep")
    assert [(d.event, d.grade) for d in found.decisions] == [(3, Grade.BEST), (5, Grade.BLUNDER)]


def test_a_written_turn_is_all_luck():
    written = account("write sixes 0")
    assert written.lost == 0
    assert written.decisions == ()
    assert written.luck < -30


def test_a_move_that_is_best_for_winning_is_no_error():
    games = [by_computers("champion", "beginner", seed=seed) for seed in range(3)]
    found = [review.accounts(game.start(), game.events, [0, 1]) for game in games]
    assert sum(champion.lost for champion, _ in found) > 0
    assert all((champion.error, champion.habits) == (0, []) for champion, _ in found)
    for game, (_, beginner) in zip(games, found, strict=True):
        states = list(game.states())
        assert sum(habit.cost for habit in beginner.habits) == pytest.approx(beginner.error)
        for mistake in beginner.mistakes:
            wins = {o.move: o.win for o in best_moves.advise(states[mistake.event - 1]).options}
            assert mistake.best_to_win == (wins[mistake.played] >= max(wins.values()) - 1e-6)


def test_a_stand_ins_moves_are_not_the_persons_own():
    found = account(
        "roll 66612", "control 0 beginner", "keep 1", "control 0 person", "roll 16666", "keep 1"
    )
    assert [d.stand_in for d in found.decisions] == [True, False]
    assert 0 < found.own.error < found.error
