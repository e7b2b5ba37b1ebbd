"""A player with a pencil: reads the coach's English, and counts chances without its help."""

import re
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import numpy as np

SIDES = range(1, 7)
HOLDS = [held for size in range(6) for held in combinations_with_replacement(SIDES, size)]
ROLLS = [held for held in HOLDS if len(held) == 5]
COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
NUMBERS = COUNTS | {"six": 6, "eight": 8, "nine": 9, "ten": 10, "fifteen": 15, "twenty": 20}
NUMBERS |= {"thirty-five": 35, "fifty": 50, "a hundred": 100, "250": 250, "a thousand": 1000}


@cache
def _rolling():
    """Counts every way for the other dice to fall, and lists the holds that each roll allows."""
    falls, place = np.zeros((len(HOLDS), len(ROLLS))), {dice: n for n, dice in enumerate(ROLLS)}
    for row, held in enumerate(HOLDS):
        for rest in product(SIDES, repeat=5 - len(held)):
            falls[row, place[tuple(sorted(held + rest))]] += 6.0 ** -len(rest)
    row_of = {held: row for row, held in enumerate(HOLDS)}
    holds = [[row_of[h] for n in range(6) for h in combinations(dice, n)] for dice in ROLLS]
    return falls, np.array(holds), row_of


def average(held, rolls, worth):
    """Returns the mean of `worth` at the end of the turn, for a player who holds for it."""
    falls, holds, row_of = _rolling()
    by_hold = falls @ np.array([float(worth(dice)) for dice in ROLLS])
    for _ in range(rolls - 1):
        by_hold = falls @ by_hold[holds].max(axis=1)
    return by_hold[row_of[tuple(sorted(held))]]


def is_about(words, chance):
    """Says whether a reader who had counted this chance would accept these words for it."""
    if words == "every time":
        return chance > 1 - 1e-9
    if words == "nearly every time":
        return 0.93 < chance < 1 - 1e-9
    if words == "once in thousands of times":
        return 0 < chance < 1 / 2000
    said = 0.5
    if words != "about half the time":
        times, out_of = re.fullmatch(r"about (\w+) times? in (.+)", words).groups()
        said = NUMBERS[times] / NUMBERS[out_of]
    factor = 2.3 if said <= 0.01 else 1.45
    return abs(said - chance) <= 0.06 and said / factor <= chance <= said * factor


def dice_named(words, showing=()):
    """Reads "the two 4s", "one 4", "2-3-4" or "both pairs". "The" takes all that are showing."""
    if words == "both pairs":
        return tuple(sorted(2 * [face for face in set(showing) if showing.count(face) > 1]))
    if "-" in words:
        return tuple(map(int, words.split("-")))
    the, count, face = re.fullmatch(r"(the )?(?:(\w+) )?(\d)s?", words).groups()
    dice = (int(face),) * COUNTS[count or "one"]
    assert not the or showing.count(dice[0]) == len(dice), f"which are {words}?"
    return dice


@cache
def shows(words, dice, rules):
    """Says whether these dice are "a full house", "three 6s" or the like, under these rules."""
    groups = sorted(Counter(dice).values(), reverse=True)
    alike = {"one pair": 2, "three of a kind": 3, "four of a kind": 4}
    if re.fullmatch(r"five of a kind|five alike.*|a (Yatzy|Yacht|Yams|Generala)", words):
        return groups[0] == 5
    if words in alike:
        return groups[0] >= alike[words]
    if words == "two pairs":
        return len(groups) > 1 and groups[1] > 1
    if words == "a full house":
        return groups == [3, 2] or (groups == [5] and rules.five_is_full_house)
    if words.endswith("straight"):
        return _is_straight(words, set(dice), rules)
    wanted = dice_named(words)
    return dice.count(wanted[0]) >= len(wanted)


def _is_straight(words, faces, rules):
    small, large = ["1234", "2345", "3456"], ["12345", "23456"]
    if rules.straights == "exact":
        small, large = ["12345"], ["23456"]
    if rules.straights == "wrap":
        large.append("34561")
    has_small = "small_straight" in [box.id for box in rules.boxes]
    either = large + small * has_small
    runs = {"a small straight": small, "a large straight": large, "a straight": either}[words]
    return any(set(map(int, run)) <= faces for run in runs)
