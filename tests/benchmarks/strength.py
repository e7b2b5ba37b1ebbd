"""How strong the computers are, and how good the stated chances.

python -m tests.benchmarks.strength champion|calibration|race [GAMES] [SEATS]
"""

import os
import random
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from dicegames.core.events import Roll
from dicegames.core.players import Player
from dicegames.games import computers
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.doubles.rules.hands import all_hands
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.strategy import points
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy import best_moves, slow
from dicegames.learning.selfplay import play_out
from dicegames.records.record import Record


def played(names, seed):
    return play_out(
        Record(FIVE_DICE, tuple(Player(name, name) for name in names), STANDARD, seed=seed)
    )


def interval(values):
    error = 1.96 * statistics.stdev(values) / sqrt(len(values))
    return f"{statistics.fmean(values):.3%} ± {error:.3%}"


def on_every_core(play, games):
    slow.prepare(STANDARD, True)
    with ProcessPoolExecutor() as pool:
        return list(pool.map(play, range(games), chunksize=50))


def result_and_luck(seed):
    """The champion's result, its luck, and its score.

    Luck is the sum, over the game's throws, of the change in the stated chance. The chance before a
    throw is by construction the mean of the chances after it, so luck averages exactly zero however
    good the chances are. Taking it out leaves the mean and shrinks the spread.
    """
    seat = seed % 2
    session = played(["champion", "expert"][:: -1 if seat else 1], seed)
    luck = sum(
        best_moves.chances_now(after)[seat] - best_moves.chances_now(before)[seat]
        for event, before, after in zip(
            session.history.events, session.history.states, session.history.states[1:], strict=False
        )
        if isinstance(event, Roll)
    )
    return best_moves.chances_now(session.state)[seat], luck, session.state.scores[seat]


def champion(games=30_000):
    plain, luck, scores = np.array(on_every_core(result_and_luck, games)).T
    print(f"champion against expert, {games} games, 95% intervals")
    print(f"plain {interval(plain)}; luck taken out {interval(plain - luck)}")
    print(f"its mean score {scores.mean():.1f}")


def stated_and_won(seats, seed):
    """Every seat's stated chance at the start of every turn, and how the game ended, by tenths."""
    session = played(["champion"] * seats, 10**6 + seed)
    result, tenths = best_moves.chances_now(session.state), np.zeros((3, 10))
    for state in session.history.states[:-1]:
        for seat, chance in enumerate(() if state.rolls else best_moves.chances_now(state)):
            tenths[:, min(9, int(chance * 10))] += 1, chance, result[seat]
    return tenths


def calibration(games=6000, seats=2):
    counts, stated, won = np.stack(on_every_core(partial(stated_and_won, seats), games), axis=1)
    total = counts.sum(axis=0)
    gap = (won - stated).sum(axis=0) / total
    # Turns of one game share its result, so the error is counted by game.
    error = 1.96 * np.sqrt(((won - stated - gap * counts) ** 2).sum(axis=0)) / total
    print(f"{games} games of {seats} champions\nstated     won     gap   95% error")
    for row in zip(stated.sum(axis=0) / total, won.sum(axis=0) / total, gap, error, strict=True):
        print("{:6.1%}  {:6.1%}  {:+6.1%}  {:6.1%}".format(*row))
    return 0 if (np.abs(gap) <= 0.02 + error).all() else 1


def race(games=20_000):
    """Doubles for points: the estimate for three or more seats, against experts playing it out."""
    dice = random.Random(1)
    choices = {}
    for scores in ((50, 50, 50), (17, 14, 20), (30, 9, 5), (12, 25, 4, 16), (50,) * 8):
        start = Doubles(Options("points"), scores)
        wins = np.zeros(len(scores))
        for _ in range(games):
            game = start
            while not game.finished:
                key = game.seat, game.scores
                if key not in choices:
                    choices[key] = computers.move("expert", game)
                game = game.apply(choices[key])
                game = game.apply(Roll(dice.choice(all_hands(game.using))))
            wins[game.winners[0]] += 1
        gap = np.abs(wins / games - points.advise(start).chances).max()
        print(f"{scores}: largest gap {gap:.2%} (95% error up to {0.98 / sqrt(games):.2%})")


if __name__ == "__main__":
    measure = {"champion": champion, "calibration": calibration, "race": race}[sys.argv[1]]
    sys.exit(measure(*map(int, sys.argv[2:])))
