from random import Random

import pytest

from dicegames.core.players import Player
from dicegames.games.doubles.strategy.late import advise_for_points
from dicegames.games.five_dice.rules.ruleset import GENERALA, STANDARD
from dicegames.games.five_dice.strategy import late
from dicegames.games.five_dice.strategy.habits import MistakeKind
from dicegames.games.five_dice.strategy.themes import KINDS, THEME_OF, Theme
from dicegames.storage.practice import Puzzle, Source
from dicegames.training import round as training
from dicegames.training.agenda import Agenda
from dicegames.training.puzzles import CLEAR_CHANCE, CLEAR_POINTS, Wish, set_up

ANA = Player("Ana")


def posed(wish):
    return set_up(wish, ANA, STANDARD, lambda _: None)


def test_every_kind_of_mistake_has_a_theme():
    assert set(THEME_OF) == set(MistakeKind)


@pytest.mark.parametrize("theme", KINDS)
def test_a_fresh_puzzle_has_one_clearly_best_move_and_invites_its_themes_mistake(
    theme, tables, long
):
    texts = set()
    for seed in range(count := 100 if long else 4):
        puzzle, record = posed(Wish(seed, KINDS[theme]))
        game = record.state()
        advice = late.advise(game)
        best, *others = [option.move for option in advice.options]
        assert min(map(advice.cost, others)) >= CLEAR_POINTS
        kinds = {kind for move in others for kind in late.possible_kinds(game, move, best)}
        assert kinds & set(KINDS[theme])
        assert (puzzle.theme, record.seed, record.players) == (theme, None, (ANA,))
        assert posed(Wish(0, (), puzzle)).record == record
        texts.add(puzzle.text)
    assert len(texts) >= 0.9 * count


@pytest.mark.parametrize("rules", [GENERALA, STANDARD.changed("order", "down").changed("rolls", 4)])
def test_a_puzzle_is_set_under_the_players_own_rules(rules):
    puzzle, record = set_up(Wish(1, KINDS[Theme.HOLDS]), ANA, rules, lambda _: None)
    advice = late.advise(record.state())
    assert record.options == rules and advice.cost(advice.options[1].move) >= CLEAR_POINTS
    assert posed(Wish(0, (), puzzle)).record == record


def test_a_puzzle_of_doubles_has_one_clearly_best_number_of_dice():
    answers = set()
    for seed in range(12):
        puzzle, record = posed(Wish(seed, ()))
        game = record.state()
        best, second, *_ = advise_for_points(game).options
        assert best.win - second.win >= CLEAR_CHANCE
        assert (puzzle.theme, record.players[game.seat]) == (Theme.DOUBLES, ANA)
        answers.add(best.move.dice)
    assert answers == {1, 2, 3}


@pytest.mark.parametrize(
    ("source", "text"),
    [(Source.GAME, "gone 2"), (Source.GAME, "x"), (Source.POSITION, "?"), (Source.RACE, "use 9")],
)
def test_a_puzzle_that_cannot_be_set_up_gives_way_to_a_fresh_one(tables, source, text):
    puzzle, record = posed(Wish(1, (MistakeKind.DEAD_FACES,), Puzzle(source, text)))
    assert (puzzle.theme, record.state().deciding) == (Theme.FACES, True)


def test_a_round_mixes_misses_own_mistakes_and_fresh_puzzles_aimed_at_the_habits():
    due = tuple(Puzzle(Source.POSITION, f"due {n}") for n in range(2))
    own = tuple((Puzzle(Source.GAME, f"game {n}"), MistakeKind.EASY_BOX) for n in range(9))
    habits = MistakeKind.DEAD_FACES, MistakeKind.WRONG_ZERO, MistakeKind.STOPPED_EARLY
    wishes = training.mixed(Agenda(due, own=own, habits=habits), Random(1))
    old = [wish.puzzle.text for wish in wishes if wish.puzzle]
    fresh = [wish.kinds for wish in wishes if not wish.puzzle]
    assert old == ["due 0", "game 0", "due 1", "game 1", "game 2"]
    assert (len(fresh), fresh[:3]) == (5, [(kind,) for kind in habits])
