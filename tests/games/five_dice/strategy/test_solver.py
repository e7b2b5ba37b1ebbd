import random
from collections import Counter
from functools import cache
from itertools import pairwise, product
from statistics import fmean, stdev

import numpy as np
import pytest
import yatzy_solver

from dicegames.core.advice import Option, ranked
from dicegames.core.dice import FACES
from dicegames.core.events import Keep, Roll
from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import best_moves, chances, lookahead, positions, review
from dicegames.games.five_dice.strategy import tables as solver_tables
from dicegames.games.five_dice.strategy.solved_turn import SolvedTurn
from dicegames.records.record import Record
from tests.support.games import by_computers, five_dice, random_playout, turns

pytestmark = pytest.mark.usefixtures("tables")


def seeded_positions(count, rules=STANDARD):
    """From careful and careless games. Every fourth has five alike, for jokers."""
    choose = random.Random(1)
    for seed in range(count):
        if seed % 3:
            record = by_computers("classic", seed=seed, **rules.as_options())
        else:
            record = random_playout(
                Record(FIVE_DICE, (Player("P"),), rules, seed=seed), choose
            ).record
        game = choose.choice([state for state in record.states() if state.deciding])
        yield game._replace(dice=game.dice[:1] * 5) if seed % 4 == 0 else game


@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("american+forced-joker", {}),
        ("american", {"joker": "free"}),
        ("american+no-joker", {"joker": "none"}),
        ("yatzy-scandinavian", {"rules": "yatzy"}),
    ],
)
def test_advice_agrees_with_an_independent_solver(variant, options, long):
    if options and not long:
        pytest.skip("the other solver takes up to a minute for each: use --long")
    rules, other = (
        RuleSet.checked(options),
        yatzy_solver.Solver.build(yatzy_solver.Variant(variant)),
    )
    theirs_for = dict(zip(rules.boxes, other.variant.categories, strict=True))
    fives = Counter()
    for game in seeded_positions(2000 if long else 300, rules):
        sheet, fifty = game.sheet, game.sheet.boxes[Box.FIVE_OF_A_KIND]
        filled = ",".join(theirs_for[box] for box in sheet.filled) or "-"
        situation = (
            f"dice {' '.join(map(str, sorted(game.dice)))} | rolls {game.rolls_left}"
            f" | upper {min(sheet.upper, 63)} | filled {filled}"
        ) + ("" if fifty is None or not rules.extra_five else f" | five_of_a_kind {fifty}")
        theirs = {
            move.removesuffix(" -").replace("yatzy", "five_of_a_kind"): sheet.total + value
            for move, value in other.option_values(situation)
        }
        ours = {str(option.move): option.expected for option in best_moves.advise(game).options}
        assert ours == pytest.approx(theirs, abs=0.001), situation
        fives[fifty] += len(set(game.dice)) == 1
    assert min(fives[0], fives[50]) >= 3


def test_the_distribution_of_totals_matches_the_published_one():
    spread = solver_tables.spread(STANDARD)
    step = spread.steps[13]
    masses = np.repeat(spread.masses(np.array([positions.START]), 13) / step, step)
    totals = np.arange(len(masses))
    mean = masses @ totals
    assert mean == pytest.approx(254.59, abs=0.25)
    assert (masses @ (totals - mean) ** 2) ** 0.5 == pytest.approx(59.61, abs=0.25)
    percentiles = np.searchsorted(masses.cumsum(), [0.05, 0.25, 0.5, 0.75, 0.95])
    assert list(percentiles) == pytest.approx([180, 217, 248, 272, 388], abs=1)


@cache
def throws_of(count):
    return Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count))


def mean_after_throw(game, figure):
    rolls = throws_of(game.to_throw)
    following = {Roll(tuple(sorted((*(game.kept or ()), *dice)))): n for dice, n in rolls.items()}
    return sum(n * figure(game.apply(roll)) for roll, n in following.items()) / rolls.total()


@cache
def searched(game):
    """Seat 0's chance, by plain search through the rules layer."""
    if game.finished:
        return (0 in game.winners) / len(game.winners)
    if game.deciding:
        return (min if game.seat else max)(searched(step(game, move)) for move in game.moves())
    return mean_after_throw(game, searched)


def step(game, move):
    """The dice that a keep throws away no longer matter, so positions can be shared."""
    following = game.apply(move)
    return following._replace(dice=()) if isinstance(move, Keep) else following


def sheet_with(open_boxes, **points):
    return Sheet.of(
        STANDARD, {b: points.get(b.id, 0) for b in STANDARD.boxes if b not in open_boxes}
    )


def test_the_last_two_turns_are_exact():
    mine = sheet_with([Box.SIXES, Box.LARGE_STRAIGHT], ones=5, fours=20, fives=25, chance=20)
    theirs = sheet_with([Box.FULL_HOUSE, Box.SMALL_STRAIGHT], five_of_a_kind=50, chance=28)
    game = FiveDice((mine, theirs), rolls=3, dice=(2, 3, 6, 6, 6))
    advice = best_moves.advise(game)
    assert not advice.estimated
    assert 0.1 < advice.options[0].win < 0.9
    for option in advice.options:
        assert option.win == pytest.approx(searched(step(game, option.move)), abs=1e-9)
    searched.cache_clear()


@pytest.mark.parametrize(("seat", "open_boxes"), [(0, 1), (0, 0), (1, 0)])
def test_the_chances_are_exact_for_one_who_catches_up(seat, open_boxes):
    mine = sheet_with([Box.SIXES, Box.LARGE_STRAIGHT], chance=20)._replace(head_start=15)
    theirs = sheet_with([Box.FULL_HOUSE][:open_boxes], five_of_a_kind=50)
    game = FiveDice.of((theirs, mine) if seat else (mine, theirs))
    game = game._replace(rolls=3, dice=(2, 3, 6, 6, 1))
    for option in best_moves.advise(game).options:
        first = searched(step(game, option.move))
        assert option.win == pytest.approx(1 - first if seat else first, abs=1e-9)
    searched.cache_clear()


SUDDEN = RuleSet.checked({"rules": "short", "rolls": 2, "served_five_wins": True})


def test_the_exact_chances_include_a_served_five():
    filled = dict.fromkeys(SUDDEN.boxes[:5], 0)
    mine, theirs = Sheet.of(SUDDEN, filled), Sheet.of(SUDDEN, filled | {Box.FOURS: 8})
    game = FiveDice((mine, theirs))
    assert best_moves.chances_now(game)[0] == pytest.approx(searched(game), abs=1e-9)
    searched.cache_clear()


def test_one_who_cannot_catch_up_still_has_a_served_five_in_each_turn():
    game = FiveDice((Sheet(SUDDEN), Sheet(SUDDEN, head_start=300)))
    rounds = sum((1295 / 1296) ** (2 * turn) / 1296 for turn in range(6))
    assert best_moves.chances_now(game) == pytest.approx([rounds, 1 - rounds], abs=1e-9)


@cache
def reaches(game, target):
    """A lone player's best chance to pass a total, a tie counting half, by plain search."""
    if game.finished:
        return (np.sign(game.scores[0] - target) + 1) / 2
    if game.deciding:
        return max(reaches(step(game, move), target) for move in game.moves())
    return mean_after_throw(game, lambda after: reaches(after, target))


def test_later_turns_are_played_to_win_too():
    mine = sheet_with([Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT, Box.FIVE_OF_A_KIND], chance=20)
    endings, _ = best_moves.endings_of(mine)
    by_total = (np.sign(np.arange(500) - 70) + 1) / 2
    wins = lookahead.after_endings(endings, np.array([mine.total]), 3, by_total)
    game = FiveDice((mine,), rolls=3, dice=(2, 3, 4, 5, 6))
    found = [
        SolvedTurn(endings, wins[:, 0], wins).after(game, move).item() for move in game.moves()
    ]
    assert found == pytest.approx([reaches(step(game, m), 70) for m in game.moves()], abs=1e-9)
    assert max(found) > 0.5 > min(found) > 0
    reaches.cache_clear()


def test_looking_ahead_only_ever_improves_the_movers_choice(monkeypatch):
    records = [by_computers("classic", "classic", seed=seed) for seed in range(12)]
    games = [g for r in records for g in r.states() if g.deciding and g.turn in (9, 10)]

    def without_looking_ahead(game):
        endings, _ = best_moves.endings_of(game.sheet)
        wins = chances.after_endings(game, endings)
        turn = SolvedTurn(endings, wins[:, game.seat], wins)
        return {move: turn.after(game, move).item(game.seat) for move in game.moves()}

    advised = [best_moves.advise(game).options[0] for game in games]
    monkeypatch.setattr(lookahead, "TURNS", 0)
    pairs = list(zip(advised, map(without_looking_ahead, games), strict=True))
    assert all(ahead.win > max(near.values()) - 1e-4 for ahead, near in pairs)
    assert any(near[ahead.move] < max(near.values()) < ahead.win - 1e-3 for ahead, near in pairs)


def states_of_a_game(seats):
    return list(by_computers(*["classic"] * seats, seed=seats).states())


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_chances_start_even(seats):
    games = states_of_a_game(seats)
    assert best_moves.chances_now(games[0]) == pytest.approx([1 / seats] * seats, abs=0.005)


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_chances_sum_to_one(seats):
    games = states_of_a_game(seats)
    for game in games[::7]:
        assert sum(best_moves.chances_now(game)) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_chances_end_with_the_winner(seats):
    games = states_of_a_game(seats)
    assert best_moves.chances_now(games[-1])[games[-1].winners[0]] == 1


def test_the_chance_before_a_throw_is_the_mean_of_those_after_it():
    """The champion's measured win rate takes luck out on this ground."""
    throws = [g for g in by_computers("champion", "classic", seed=5).states() if g.to_throw]
    assert len(throws) > 26
    for game in throws:
        mean = mean_after_throw(game, lambda after: np.array(best_moves.chances_now(after)))
        assert best_moves.chances_now(game) == pytest.approx(mean, abs=1e-9)


def test_the_highest_totals_do_not_run_off_the_tables():
    events = turns([Box.FIVE_OF_A_KIND], 3, "6 6 6 6 6")
    for box in STANDARD.boxes[:11]:
        events += turns([box], 3, f"{box.face or 6} " * 5)
    assert sum(best_moves.advise(five_dice(*events, "roll 6 6 6 6 6", seats=3)).chances) >= 1


def test_moves_that_tie_on_winning_are_ranked_by_points():
    options = [Option("a", 200, 0.5), Option("b", 210, 0.4999995), Option("c", 220, 0.49999)]
    assert [option.move for option in ranked(options)] == ["b", "a", "c"]


def test_equal_moves_are_ranked_as_the_rules_list_them_whatever_the_processor():
    tied = 0
    for game in seeded_positions(60):
        for first, second in pairwise(best_moves.advise(game).options):
            if first.expected - second.expected < 1e-9:
                tied += 1
                assert game.moves().index(first.move) < game.moves().index(second.move)
    assert tied > 20


@pytest.mark.parametrize("level", ["beginner", "classic", "expert", "champion"])
def test_score_is_par_plus_luck_less_lost(level):
    for seed in range(6):
        record = by_computers(level, "expert", seed=seed)
        for stop in (None, 30 + seed):
            found = review.review(FiveDice.start(2), record.events[:stop])
            for account in found.accounts:
                assert account.total == pytest.approx(
                    found.par + account.luck - account.lost, abs=0.01
                )
            assert found.accounts[1].lost == 0
            assert stop or tuple(a.total for a in found.accounts) == record.state().scores


def test_the_champions_sacrifices_are_labelled_as_playing_to_win():
    games = [by_computers("champion", "expert", seed=seed) for seed in range(5)]
    mistakes = [
        m
        for game in games
        for m in review.review(FiveDice.start(2), game.events).accounts[0].mistakes
    ]
    assert mistakes
    assert all(mistake.to_win for mistake in mistakes)


def test_luck_averages_zero(long):
    games = (by_computers("classic", seed=seed) for seed in range(300 if long else 120))
    luck = [review.accounts(FiveDice.start(1), game.events, [0])[0].luck for game in games]
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5
