from random import Random

import pytest

from dicegames.play import training
from dicegames.posing import CLEAR_CHANCE, CLEAR_POINTS, Wish, pose
from dicegames.record import Player
from dicegames.rules.ruleset import STANDARD
from dicegames.stats.agenda import Agenda
from dicegames.storage.practice import Riddle, Source
from dicegames.strategy import late
from dicegames.strategy.five_dice.habits import Kind, kind_of
from dicegames.strategy.themes import KINDS, THEME_OF, Theme

ANA = Player("Ana")


def posed(wish):
    return pose(wish, ANA, STANDARD, lambda _: None)


def test_every_kind_of_mistake_has_a_theme():
    assert set(THEME_OF) == set(Kind)


@pytest.mark.parametrize("theme", KINDS)
def test_a_fresh_puzzle_has_one_clearly_best_move_and_invites_its_themes_mistake(
    theme, tables, long
):
    texts = set()
    for seed in range(count := 100 if long else 4):
        riddle, record = posed(Wish(seed, KINDS[theme]))
        game = record.state()
        advice = late.advise(game)
        best, *others = [option.move for option in advice.options]
        assert min(map(advice.cost, others)) >= CLEAR_POINTS
        assert {kind_of(game, move, best) for move in others} & set(KINDS[theme])
        assert (riddle.theme, record.seed, record.players) == (theme, None, (ANA,))
        assert posed(Wish(0, (), riddle)).record == record
        texts.add(riddle.text)
    assert len(texts) >= 0.9 * count


def test_a_puzzle_of_doubles_has_one_clearly_best_number_of_dice():
    answers = set()
    for seed in range(12):
        riddle, record = posed(Wish(seed, ()))
        game = record.state()
        best, second, *_ = late.advise_for_points(game).options
        assert best.win - second.win >= CLEAR_CHANCE
        assert (riddle.theme, record.players[game.seat]) == (Theme.DOUBLES, ANA)
        answers.add(best.move.dice)
    assert answers == {1, 2, 3}


@pytest.mark.parametrize(
    ("source", "text"),
    [(Source.GAME, "gone 2"), (Source.GAME, "x"), (Source.POSITION, "?"), (Source.RACE, "use 9")],
)
def test_a_puzzle_that_cannot_be_set_up_gives_way_to_a_fresh_one(tables, source, text):
    riddle, record = posed(Wish(1, (Kind.DEAD_FACES,), Riddle(source, text)))
    assert (riddle.theme, record.state().deciding) == (Theme.FACES, True)


def test_a_round_mixes_misses_own_mistakes_and_fresh_puzzles_aimed_at_the_habits():
    due = tuple(Riddle(Source.POSITION, f"due {n}") for n in range(2))
    own = tuple((Riddle(Source.GAME, f"game {n}"), Kind.EASY_BOX) for n in range(9))
    habits = Kind.DEAD_FACES, Kind.WRONG_ZERO, Kind.STOPPED_EARLY
    wishes = training.mixed(Agenda(due, own=own, habits=habits), Random(1))
    old = [wish.riddle.text for wish in wishes if wish.riddle]
    fresh = [wish.kinds for wish in wishes if not wish.riddle]
    assert old == ["due 0", "game 0", "due 1", "game 1", "game 2"]
    assert (len(fresh), fresh[:3]) == (5, [(kind,) for kind in habits])
