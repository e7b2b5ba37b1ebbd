"""Games between any two computers, each with the head start that Make it fair proposes.

python -m tests.benchmarks.fair [OPTIONS AS JSON]...

Only the champion looks at the other's sheet. So for the others, games played alone can be paired
in every way, on seeds that the proposal has not seen. The champion plays real matches, and each
game's luck is taken out: it averages exactly zero, as in `strength`.
"""

import json
import os
import sys
from itertools import combinations

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from dicegames.core.events import Roll
from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.ruleset import SHORT, SIMPLE_GENERALA, STANDARD, RuleSet
from dicegames.games.five_dice.strategy import best_moves, positions, slow, tables
from dicegames.learning.head_starts import propose
from dicegames.learning.selfplay import play_out
from dicegames.records.record import Record
from dicegames.storage.people import People
from tests.benchmarks.report import figure, missed

ALONE = 4000
FEWEST_MATCHES, ERROR = 60, 0.01
"""Matches go on until their standard error is this small."""
FIRST_SEED = 10**6
TOTALS = 8192
WEAKEST_FIRST = ("beginner", "classic", "expert")


def seated(rules, *computers):
    players = tuple(Player(name, name) for name in computers)
    proposals = propose(players, People(), rules, (), unwatched)
    return [
        p._replace(head_start=its.head_start) for p, its in zip(players, proposals, strict=True)
    ]


def chance_by_total(computer, rules):
    if computer == "expert":
        spread = tables.spread(rules)
        step = spread.steps[-1]
        masses = np.repeat(spread.masses(np.array([positions.START]), rules.turns) / step, step)
        return np.pad(masses, (0, TOTALS - len(masses)))
    alone = Record(FIVE_DICE, (Player(computer, computer),), rules)
    games = (play_out(alone._replace(seed=FIRST_SEED + n)) for n in range(ALONE))
    return np.bincount([game.state.scores[0] for game in games], minlength=TOTALS) / ALONE


def paired(players, chances):
    """The first one's share of the games, and its standard error."""
    mine, theirs = (np.roll(chances[p.computer], p.head_start) for p in players)
    sampled = sum(player.computer != "expert" for player in players)
    return mine @ (theirs.cumsum() - theirs / 2), np.sqrt(sampled / 12 / ALONE)


def against_the_champion(players, rules):
    """The first one's share of the games, and its standard error. Seats alternate."""
    behind = max(0, players[0].head_start - players[1].head_start) / rules.turns

    def chance(game, seat):
        # The coach takes everyone for an expert. Allowing for that only takes out more luck.
        sheets = list(game.sheets)
        sheet = sheets[seat]
        sheets[seat] = sheet._replace(head_start=sheet.head_start - int(behind * sheet.turns_left))
        return best_moves.chances_now(game._replace(sheets=tuple(sheets)))[seat]

    def error():
        return np.std(results) / np.sqrt(len(results))

    results = []
    while (number := len(results)) < FEWEST_MATCHES or error() > ERROR:
        seat = number % 2
        table = tuple(reversed(players) if seat else players)
        session = play_out(Record(FIVE_DICE, table, rules, seed=FIRST_SEED + number))
        events, states = session.history.events, session.history.states
        steps = zip(events, states, states[1:], strict=False)
        luck = sum(chance(b, seat) - chance(a, seat) for e, a, b in steps if isinstance(e, Roll))
        results.append(chance(session.state, seat) - luck)
    return np.mean(results), error()


def show(rules, players, share, error):
    first, second = players
    name = f"{rules.key}: {first.name} {first.head_start - second.head_start:+}, {second.name}"
    note = f"wins {share:.1%} ± {1.96 * error:.1%}"
    figure(f"{name}, from even", abs(share - 0.5) * 100, "%", 3, note)


def check(rules):
    slow.prepare(rules, True)
    chances = {computer: chance_by_total(computer, rules) for computer in WEAKEST_FIRST}
    for pair in combinations(WEAKEST_FIRST, 2):
        players = seated(rules, *pair)
        show(rules, players, *paired(players, chances))
    for computer in WEAKEST_FIRST:
        players = seated(rules, computer, "champion")
        show(rules, players, *against_the_champion(players, rules))


def measure(_):
    for rules in (STANDARD, SIMPLE_GENERALA, SHORT):
        check(rules)


if __name__ == "__main__":
    for options in sys.argv[1:] or ["{}"]:
        check(RuleSet.checked(json.loads(options)))
    sys.exit(bool(missed))
