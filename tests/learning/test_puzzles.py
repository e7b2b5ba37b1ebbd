from datetime import date
from random import Random

import pytest

from dicegames.core.players import Player
from dicegames.games.five_dice.coach.habits import MistakeKind, is_run
from dicegames.games.five_dice.coach.themes import KINDS, THEME_OF, Theme, themes_under
from dicegames.games.five_dice.rules.ruleset import SIMPLE_GENERALA, STANDARD
from dicegames.games.five_dice.strategy import slow
from dicegames.learning import round as training
from dicegames.learning.agenda import Agenda, agenda
from dicegames.learning.puzzles import POINTS_AHEAD, Difficulty, Wish, set_up
from dicegames.storage.people import People
from dicegames.storage.training_log import Answer, Puzzle, Source

ANA = Player("Ana")


def posed(wish):
    return set_up(wish, ANA, STANDARD, lambda _: None)


def test_every_kind_of_mistake_has_a_theme():
    assert set(THEME_OF) == set(MistakeKind)


@pytest.mark.parametrize("theme", KINDS)
def test_a_fresh_puzzle_is_a_fair_test_of_its_theme(theme, tables, long):
    texts = set()
    for seed in range(count := 100 if long else 4):
        puzzle, record, _ = posed(Wish(seed, KINDS[theme]))
        game = record.state()
        advice = slow.advise(game)
        best, *others = [option.move for option in advice.options]
        assert min(map(advice.cost, others)) >= 1
        kinds = {kind for move in others for kind in slow.possible_kinds(game, move, best)}
        assert kinds & set(KINDS[theme])
        assert puzzle.theme == theme
        assert record.seed is None
        assert record.players == (ANA,)
        assert posed(Wish(0, (), puzzle)).record == record
        texts.add(puzzle.text)
    assert len(texts) >= 0.9 * count


@pytest.mark.parametrize(
    "rules", [SIMPLE_GENERALA, STANDARD.changed("order", "down").changed("rolls", 4)]
)
def test_a_puzzle_is_set_under_the_players_own_rules(rules):
    puzzle, record, _ = set_up(Wish(1, KINDS[Theme.HOLDS]), ANA, rules, lambda _: None)
    advice = slow.advise(record.state())
    assert record.options == rules
    assert advice.cost(advice.options[1].move) >= 1
    assert posed(Wish(0, (), puzzle)).record == record


@pytest.mark.parametrize(
    ("source", "text"),
    [(Source.GAME, "gone 2"), (Source.GAME, "x"), (Source.POSITION, "?")],
)
def test_a_puzzle_that_cannot_be_set_up_gives_way_to_a_fresh_one(tables, source, text):
    puzzle, record, _ = posed(Wish(1, (MistakeKind.DEAD_FACES,), Puzzle(source, text)))
    assert puzzle.theme == Theme.FACES
    assert record.state().deciding


HABITS = MistakeKind.DEAD_FACES, MistakeKind.WRONG_ZERO, MistakeKind.STOPPED_EARLY


@pytest.fixture
def wishes():
    due = tuple(Puzzle(Source.POSITION, f"due {n}") for n in range(2))
    own = tuple((Puzzle(Source.GAME, f"game {n}"), MistakeKind.EASY_BOX) for n in range(9))
    return training.mixed(Agenda(due, own=own, habits=HABITS), Random(1))


def test_a_round_takes_misses_in_turn_with_own_mistakes(wishes):
    old = [wish.puzzle.text for wish in wishes if wish.puzzle]
    assert old == ["due 0", "game 0", "due 1", "game 1", "game 2"]


def test_the_rest_of_a_round_is_fresh_puzzles_aimed_at_the_habits(wishes):
    fresh = [wish.kinds for wish in wishes if not wish.puzzle]
    assert len(fresh) == 5
    assert fresh[:3] == [(kind,) for kind in HABITS]


def test_a_round_on_overlooking_straights_has_look_alikes_where_the_run_is_wrong(tables):
    wishes = training.on_habit(MistakeKind.MISSED_STRAIGHT, Agenda(), Random(1))
    answers = [slow.expert(posed(wish).record.state()) for wish in wishes]
    runs = [is_run(move.faces) for move in answers]
    assert runs == [not wish.look_alike for wish in wishes]
    assert sum(runs) == 6


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_harder_a_puzzle_the_closer_its_two_best_moves(tables, difficulty):
    least, most = POINTS_AHEAD[difficulty]
    for seed in range(3):
        setup = posed(Wish(seed, KINDS[Theme.FACES], difficulty=difficulty))
        advice = slow.advise(setup.record.state())
        assert least <= advice.cost(advice.options[1].move) <= most


def test_a_round_on_a_habit_opens_on_the_plain_case():
    rounds = (training.on_habit(MistakeKind.CHASED_PAIRS, Agenda(), Random(n)) for n in range(30))
    assert not any(wishes[0].look_alike for wishes in rounds)


@pytest.mark.parametrize("kind", [MistakeKind.CHASED_PAIRS, MistakeKind.DEAD_FACES])
@pytest.mark.parametrize("difficulty", [Difficulty.EASY, Difficulty.MEDIUM])
def test_a_look_alike_is_no_harder_than_the_difficulty(tables, kind, difficulty, long):
    for seed in range(20 if long else 1):
        setup = posed(Wish(seed, (kind,), look_alike=True, difficulty=difficulty))
        advice = slow.advise(setup.record.state())
        assert advice.cost(advice.options[1].move) >= POINTS_AHEAD[difficulty][0]


def test_a_stored_answer_to_a_puzzle_of_doubles_is_passed_over(home):
    missed = Answer(ANA, date(2026, 1, 1), Puzzle(Source.RACE, "roll 6, roll 1", "doubles"), False)
    missed()
    assert agenda(ANA, People(), STANDARD, date(2026, 2, 1), (), lambda _: None) == Agenda()


def test_a_sheet_that_is_filled_from_the_top_has_no_puzzles_on_boxes():
    themes = themes_under(STANDARD.changed("order", "down"))
    wishes = training.mixed(Agenda(themes=tuple(themes)), Random(1))
    assert not {THEME_OF[wish.kinds[0]] for wish in wishes} & {Theme.BOXES, Theme.ZEROS}
