"""Checks each sentence of a hint by what it says to a reader.

Dice, patterns and chances are read from the English, and counted with `pencil.py`. Only what no
pencil can count comes from the solver: which move is better, and how best play ends a turn.
"""

import re

from dicegames.core.events import Keep
from dicegames.games.five_dice.coach.winning import plays_to_win
from dicegames.games.five_dice.rules.boxes import UPPER, Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.words.boxes import box_name
from tests.support.pencil import ROLLS, SIDES, average, dice_named, is_about, shows

_PARTS = {
    "rival": r"Holding (?:the |both |one |two |three |four )*[-\ds]*(?:pairs)?"
    r"|Rolling all five|Writing \d+ in [A-Z][A-Za-z ]*?|A zero in [A-Z][A-Za-z ]*?",
    "aim": r"five alike, for another \d+|five alike, as a joker|[A-Za-z\d ]+?",
    "made": r"[A-Za-z ]+?",
    "dice": r"[-a-z\d ]+?",
    "often": r"about [-a-z\d ]+|(?:nearly )?every time|once in thousands of times",
    "box": r"[A-Z][A-Za-z ]*?",
    "boxes": r"[A-Z][A-Za-z, ]*?",
    "n": r"\d+",
    "face": r"\d",
    "other": r"\d",
}
_BOXES = {
    "one pair": [Box.ONE_PAIR],
    "two pairs": [Box.TWO_PAIRS],
    "three of a kind": [Box.THREE_OF_A_KIND],
    "four of a kind": [Box.FOUR_OF_A_KIND],
    "a full house": [Box.FULL_HOUSE],
    "a small straight": [Box.SMALL_STRAIGHT],
    "a large straight": [Box.LARGE_STRAIGHT],
    "a straight": [Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT],
    "five of a kind": [Box.FIVE_OF_A_KIND, Box.DOUBLE_FIVE],
}
CLAIMS = {}
"""The check for each form of sentence."""


def says(*forms):
    """Registers a check. In a form, square brackets mark words that may be left out."""

    def register(check):
        for form in forms:
            pattern = re.escape(form).replace(r"\[", "(?:").replace(r"\]", ")?")
            pattern = re.sub(r"\\{(\w+)\\}", lambda m: f"(?P<{m[1]}>{_PARTS[m[1]]})", pattern)
            CLAIMS[re.compile(pattern)] = check
        return check

    return register


def form_of(sentence):
    """Returns the match of the most specific form that fits."""
    matches = filter(None, (pattern.fullmatch(sentence) for pattern in CLAIMS))
    found = min(matches, key=lambda m: len("".join(filter(None, m.groups()))), default=None)
    assert found, f"no check for: {sentence}"
    return found


def zeros(ends):
    return sum(end.chance for end in ends if not end.points)


def fills(ends, box):
    return sum(end.chance for end in ends if end.box == box)


class Reader:
    """Somebody who is given a hint, and checks it sentence by sentence."""

    def __init__(self, game, advice, best=None):
        """`best` is the move that the words speak for, if that is not the advised one."""
        self.game, self.sheet, self.rules, self.advice = game, game.sheet, game.rules, advice
        self.best, self.pays = best or advice.options[0], game.previews()
        self.held = getattr(self.best.move, "faces", ())
        self.ends = self.best.ends_to_win if plays_to_win(game, advice) else self.best.ends
        self.others = [game.sheets[seat] for seat in game.playing if seat != game.seat]
        self.goal = None
        """The words for the dice that the hint has told the reader to try for."""

    def check(self, text):
        """Returns the forms of its sentences."""
        found = [form_of(sentence) for sentence in re.split(r"(?<=\.) ", text)]
        for match in found:
            parts = {name: self._read(name, words) for name, words in match.groupdict().items()}
            try:
                CLAIMS[match.re](self, **parts)
            except AssertionError as error:
                raise AssertionError(f"false: {match[0]}") from error
        return [match.re for match in found]

    def _read(self, part, words):
        if part == "box":
            return self.box_named(words)
        if part == "rival":
            return self.advice.option(self._move_named(words))
        return int(words) if part in ("n", "face", "other") else words

    def box_named(self, words):
        return next(box for box in self.rules.boxes if box_name(box, self.rules) == words)

    def _move_named(self, words):
        if words == "Rolling all five":
            return Keep(())
        if words.startswith("Holding "):
            return Keep(dice_named(words.removeprefix("Holding "), self.game.dice))
        points, box = re.fullmatch(r"(?:Writing (\d+)|A zero) in (.+)", words).groups()
        assert self.pays[self.box_named(box)] == int(points or 0)
        return Score(self.box_named(box))

    # Counting

    def chance(self, aim, held=None):
        held = self.held if held is None else held
        return average(held, self.game.rolls_left, lambda dice: shows(aim, dice, self.rules))

    def in_a_turn(self, aim):
        return average((), self.rules.rolls, lambda dice: shows(aim, dice, self.rules))

    def brought(self, dice):
        """Returns the most that these dice can add to the total."""
        totals = (self.sheet.written(box, dice).total for box in self.sheet.previews(dice))
        return max(totals) - self.sheet.total

    def chance_to_bring(self, points, held):
        return average(held, self.game.rolls_left, lambda dice: self.brought(dice) >= points)

    def after_holding(self):
        return [d for d in ROLLS if all(d.count(f) >= self.held.count(f) for f in self.held)]

    def has(self, aim):
        return all(shows(aim, dice, self.rules) for dice in self.after_holding())

    def open_boxes_for(self, aim):
        if re.fullmatch(r"\w+ \ds?", aim):
            boxes = [UPPER[dice_named(aim)[0] - 1]]
        else:
            boxes = _BOXES.get(aim, _BOXES["five of a kind"])
        return [box for box in boxes if box in self.sheet.writable]

    def with_dice(self, face, count):
        assert UPPER[face - 1] in self.sheet.writable
        return self.sheet.holding(UPPER[face - 1], face * count, False)

    def pace(self, sheet):
        """Returns how far the filled upper boxes are above their share of the bonus."""
        faces = sum(box.face for box in sheet.filled)
        return sheet.upper - round(self.rules.bonus_at * faces / 21)

    def can_earn_bonus(self, sheet, of_each_face=5):
        most = sheet.upper + of_each_face * sum(box.face for box in sheet.open_boxes)
        return self.rules.bonus > 0 and most >= self.rules.bonus_at

    def is_after_bonus(self):
        return not self.sheet.bonus and self.can_earn_bonus(self.sheet)

    @property
    def written(self):
        return self.game.written(self.best.move.box)

    @property
    def lead(self):
        return self.sheet.total - max(sheet.total for sheet in self.others)

    @property
    def odds(self):
        """Returns the chance to win, against that of the strongest of the others."""
        chances = list(self.advice.chances)
        return chances.pop(self.game.seat) / max(1e-12, *chances)

    def gain(self, rival):
        return self.best.expected - rival.expected

    def wins_more(self, rival):
        return self.best.win > rival.win

    def states(self, often, chance):
        """A sentence may leave its chance out."""
        return chance > 0 and (often is None or is_about(often, chance))


def pattern_of(box):
    return next(words for words, boxes in _BOXES.items() if box in boxes)


# The move


@says("Hold {dice}.")
def _(r, dice):
    assert r.best.move == Keep(dice_named(dice, r.game.dice))


@says("Roll all five.", "None of these dice is worth building on.")
def _(r):
    assert r.best.move == Keep(())


@says("Write {n} in {box}.", "Write a zero in {box}.")
def _(r, box, n=0):
    assert r.best.move == Score(box)
    assert r.pays[box] == n


# The plan of a hold


@says("Try for {aim}[: {often}].")
def tries_for(r, aim, often):
    r.goal = aim
    assert not r.has(aim)
    assert r.states(often, r.chance(aim))
    fives = [(face,) * 5 for face in set(r.held) or SIDES]
    if extra := re.search(r"another (\d+)", aim):
        for dice in fives:
            box = max(r.sheet.previews(dice), key=r.sheet.previews(dice).get)
            assert r.sheet.written(box, dice).extra_points == r.sheet.extra_points + int(extra[1])
    elif "joker" in aim:
        assert any(map(r.sheet.is_joker, fives))
    else:
        assert r.open_boxes_for(aim)


@says("You already have {made}, so try for {aim}[: {often}].")
def _(r, made, aim, often):
    assert r.has(made)
    assert r.open_boxes_for(made)
    tries_for(r, aim, often)


@says("You already have {made}, and another roll may improve it.")
def _(r, made):
    assert r.has(made)
    boxes = r.open_boxes_for(made)
    assert any(len({r.rules.points(d)[box] for d in r.after_holding()}) > 1 for box in boxes)


@says("Getting {dice} would earn your bonus[: {often}].")
def earns_bonus(r, dice, often=None):
    r.goal, wanted = dice, dice_named(dice)
    assert r.with_dice(wanted[0], len(wanted)).bonus
    assert not r.with_dice(wanted[0], len(wanted) - 1).bonus
    assert r.states(often, r.chance(dice))


@says("That already earns your bonus, so roll for more {face}s.")
def _(r, face):
    assert r.is_after_bonus()
    assert r.with_dice(face, r.held.count(face)).bonus


@says("One more keeps you on pace for the bonus.")
def _(r):
    [face] = set(r.held)
    assert r.is_after_bonus()
    assert min(r.pace(r.sheet), r.pace(r.with_dice(face, len(r.held) + 1))) >= 0


@says("Try for {dice}, to stay on pace for the bonus.")
def _(r, dice):
    wanted = dice_named(dice)
    assert r.is_after_bonus()
    assert 0 < r.chance(dice) < 1
    assert min(r.pace(r.sheet), r.pace(r.with_dice(wanted[0], len(wanted)))) >= 0


@says("That is on pace for the bonus already, so roll for more {face}s.")
def on_pace(r, face):
    assert r.is_after_bonus()
    assert r.pace(r.with_dice(face, r.held.count(face))) >= 0


@says("That is on pace for the bonus, and may make {aim}[: {often}].")
def _(r, aim, often):
    on_pace(r, max(r.held, key=r.held.count))
    assert r.states(often, r.chance(aim))


@says("One more {face} puts you back on pace for the bonus.")
def _(r, face):
    assert r.is_after_bonus()
    assert r.pace(r.sheet) < 0 <= r.pace(r.with_dice(face, r.held.count(face) + 1))


@says("Collect {face}s: you have some catching up to do for the bonus.")
def _(r, face):
    assert r.is_after_bonus()
    assert r.pace(r.sheet) < 0
    assert UPPER[face - 1] in r.sheet.writable


@says("Collect as many {face}s as you can.", "Roll all five, for {face}s.")
def collects(r, face):
    assert fills(r.ends, UPPER[face - 1]) > 0


@says("Collect {face}s or {other}s, whichever come.")
def _(r, face, other):
    collects(r, face)
    collects(r, other)


@says("Just try for a high total.")
def _(r):
    assert fills(r.ends, Box.CHANCE) > 0


@says("Whatever comes, this turn ends in a zero.")
def _(r):
    assert zeros(r.ends) > 1 - 1e-6


# A likely zero


@says("A zero is likely.")
def zero_is_likely(r):
    assert zeros(r.ends) > 0.5
    assert r.goal is None or r.chance(r.goal) < 0.56


@says("If you miss, it is a zero.")
def _(r):
    zero_is_likely(r)
    misses = [dice for dice in r.after_holding() if r.goal and not shows(r.goal, dice, r.rules)]
    assert not any(map(r.brought, misses))


@says("If you miss, you will mostly write a zero in {box}.")
def mostly_a_zero(r, box):
    zero_is_likely(r)
    there = zeros([end for end in r.ends if end.box == box])
    assert there > (1 - r.chance(r.goal) if r.goal else zeros(r.ends)) / 2


@says("If you miss, you will mostly write a zero there, and save {boxes}.")
def _(r, boxes):
    [there] = set(r.sheet.open_boxes) - set(map(r.box_named, re.split(", | and ", boxes)))
    assert r.goal is None or there in r.open_boxes_for(r.goal)
    mostly_a_zero(r, there)


# What speaks for a box


@says("It is the only box that you can use.")
def _(r):
    assert len(r.pays) == 1


@says("The joker must go there.")
def _(r):
    assert len(set(r.game.dice)) == len(r.pays) == 1 < len(r.sheet.writable)


@says("Five alike earns you another {n} as well.")
def _(r, n):
    assert r.written.extra_points - r.sheet.extra_points == n


@says("That earns your bonus.")
def _(r):
    assert r.written.bonus > r.sheet.bonus


@says("That leaves you on pace for the bonus.")
def _(r):
    assert r.pace(r.written) >= 0
    assert r.can_earn_bonus(r.written)


@says("That does its part for the bonus.")
def _(r):
    assert r.pace(r.written) >= r.pace(r.sheet) - 1
    assert r.can_earn_bonus(r.written, of_each_face=4)


def misses_bonus(r, n):
    assert not any(box.face for box in r.written.open_boxes)
    assert r.written.upper + n == r.rules.bonus_at


@says("You miss the bonus by {n}, but no other box can take these dice.")
def _(r, n):
    misses_bonus(r, n)
    assert len(r.pays) == 1


@says("You miss the bonus by {n}, but a later turn brings {dice} only {often}.")
def _(r, n, dice, often):
    misses_bonus(r, n)
    wanted = dice_named(dice)
    assert r.with_dice(wanted[0], len(wanted)).bonus > r.with_dice(wanted[0], len(wanted) - 1).bonus
    assert is_about(often, r.in_a_turn(dice))


@says(
    "You miss the bonus by {n}, but waiting for it would cost more.",
    "That gives up the bonus, but waiting for it would cost more.",
)
def _(r, n=None):
    if n:
        misses_bonus(r, n)
    assert not r.can_earn_bonus(r.written)
    assert any(r.can_earn_bonus(r.game.written(box)) for box in r.pays)


@says("Made on the first roll, it pays {n} more.")
def _(r, n):
    assert r.pays[r.best.move.box] - r.sheet.previews(r.game.dice)[r.best.move.box] == n


@says("You will not often get {made}, so write it now.")
def _(r, made):
    assert r.best.move.box in r.open_boxes_for(made)
    assert r.in_a_turn(made) < 0.5


@says("No open box pays more for these dice.")
def _(r):
    assert r.pays[r.best.move.box] == max(r.pays.values()) > 0


@says("Nothing fits, and that is the box you will miss least.")
def _(r):
    assert not any(r.pays.values())
    assert r.advice.cost(r.best.move) <= 0.05


@says("That box is hard to fill anyway.")
def _(r):
    assert r.in_a_turn(pattern_of(r.best.move.box)) < 1 / 3


# How the game stands


@says("You are ahead.")
def is_ahead(r):
    assert r.lead > 0
    assert r.odds > 1


@says("You are behind.")
def is_behind(r):
    assert r.lead < 0
    assert r.odds < 1


@says("You are ahead, and getting {dice} would earn your bonus.")
def _(r, dice):
    is_ahead(r)
    earns_bonus(r, dice)


@says("You are behind, so try for {aim}[: {often}].")
def _(r, aim, often):
    is_behind(r)
    tries_for(r, aim, often)


@says("It is a close game.")
def _(r):
    assert 0.66 < r.odds < 1.51


@says("You are the favourite.")
def _(r):
    assert r.odds > 1
    assert r.best.win < 0.999, "a sure win is called one"


@says("You are all but sure to win.")
def _(r):
    assert r.best.win > 0.99


@says("The odds are against you.")
def _(r):
    assert r.odds < 1


@says("You need {n} point[s] to win: {often}.")
def _(r, n, often):
    assert r.game.movers == (r.game.seat,)
    assert n == 1 - r.lead
    assert is_about(often, r.chance_to_bring(n, r.held))


@says("You need {n} point[s] to draw.")
def _(r, n):
    assert r.game.movers == (r.game.seat,)
    assert n == -r.lead


@says("That wins the game for certain.")
def _(r):
    assert r.written.total > max(sheet.total for sheet in r.others)
    assert r.best.win > 1 - 1e-6


@says("Whatever comes, you can then win for certain.")
def _(r):
    assert r.best.win > 1 - 1e-6
    assert r.chance_to_bring(1 - r.lead, r.held) > 1 - 1e-9


# A pattern that the hold breaks


@says("It is worth giving up {made} for that.")
def breaks(r, made):
    """Returns the box that could have been written."""
    assert shows(made, r.game.dice, r.rules) or r.sheet.is_joker(r.game.dice)
    assert not r.has(made)
    return next(box for box in r.open_boxes_for(made) if r.pays.get(box))


@says("You give up {made}, but that box is easy to fill later.")
def _(r, made):
    breaks(r, made)
    assert r.in_a_turn(made) > 0.5
    assert len(r.sheet.writable) > 3


@says("You give up {made}, worth only {n} here.")
def _(r, made, n):
    assert n == r.pays[breaks(r, made)] < max(end.points for end in r.best.ends)


@says("You give up {made}, but have {n} more turn[s] to fill that box.")
def _(r, made, n):
    breaks(r, made)
    assert n == len(r.sheet.writable) - 1


@says("Writing {made} now may not be enough to win.")
def _(r, made):
    assert r.wins_more(r.advice.option(Score(breaks(r, made))))


# Why not the rival, for points


@says("{rival} is just as good.")
def _(r, rival):
    assert abs(r.gain(rival)) <= 0.05
    assert (r.best.win or 0) - (rival.win or 0) < 0.001


@says("{rival} is nearly as good.")
def _(r, rival):
    assert 0 < r.gain(rival) < 1


@says("Only {face}s count in this turn.")
def _(r, face):
    assert r.sheet.writable == (UPPER[face - 1],)


@says("{rival} does less, as you have already filled {box}.")
def _(r, rival, box):
    assert set(rival.move.faces) == {box.face}
    assert box in r.sheet.filled
    assert r.gain(rival) > 0


@says("{rival} makes {aim} only {often}.")
def _(r, rival, aim, often):
    assert is_about(often, r.chance(aim, rival.move.faces))
    assert r.chance(aim, rival.move.faces) < 0.5


@says("{rival} makes {aim} {often}, but a miss leaves you little.")
def _(r, rival, aim, often):
    assert is_about(often, r.chance(aim, rival.move.faces))
    boxes = r.open_boxes_for(aim)
    misses = [end for end in rival.ends if not (end.points and end.box in boxes)]
    left = sum(end.chance * end.points for end in misses) / sum(end.chance for end in misses)
    assert left < 0.6 * max(r.rules.points(dice)[box] for dice in ROLLS for box in boxes)


@says("The straight can wait: a small one is easy to get later.")
def can_wait(r):
    assert r.in_a_turn("a small straight") > 0.5
    assert len(r.sheet.writable) > 3
    assert Box.SMALL_STRAIGHT in r.sheet.writable


@says("{rival} makes {aim} {often}, but that can wait.")
def _(r, rival, aim, often):
    assert is_about(often, r.chance(aim, rival.move.faces))
    can_wait(r)


@says("Holding {dice} too would only get in the way.")
def in_the_way(r, dice):
    more = tuple(sorted(r.held + dice_named(dice, r.game.dice)))
    assert r.gain(r.advice.option(Keep(more))) > 0
    assert r.goal is None or r.chance(r.goal, more) < r.chance(r.goal)
    for aim in filter(r.open_boxes_for, _BOXES):
        assert r.chance(aim, more) < r.chance(aim) + 0.2, f"it helps with {aim}"


@says("A second {face} would only get in the way.")
def _(r, face):
    assert r.held.count(face) == 1
    in_the_way(r, f"one {face}")


@says("{rival} makes {aim} less often.")
def less_likely(r, rival, aim):
    assert r.chance(aim, rival.move.faces) < r.chance(aim)


@says("{rival} does less for the bonus.")
def _(r, rival):
    def pace(option):
        return sum(e.chance * r.pace(r.sheet.holding(e.box, e.points, False)) for e in option.ends)

    assert r.is_after_bonus()
    assert pace(rival) < pace(r.best)


@says("{rival} would bring less, as low dice pay little.")
def _(r, rival):
    assert max(rival.move.faces) < min(r.held)
    assert rival.now < r.best.now


@says("{rival} ends in a zero more often.")
def _(r, rival):
    assert zeros(rival.ends) > zeros(r.best.ends)


@says("{rival} would more often use up {box}, which you will want later.")
def _(r, rival, box):
    assert fills(rival.ends, box) > fills(r.best.ends, box)
    assert r.gain(rival) > r.best.now - rival.now


@says("{rival} would use up a box that is worth more later.")
def _(r, rival):
    assert r.gain(rival) > r.best.now - rival.now


@says("Rolling is free: you cannot end with less than {n}.")
def _(r, n):
    assert n in r.pays.values()
    assert all(max(r.sheet.previews(dice).values()) >= n for dice in r.after_holding())


@says("{rival} brings more only {often}.")
def _(r, rival, often):
    more = r.written.total - r.sheet.total + 1
    assert is_about(often, r.chance_to_bring(more, rival.move.faces))


@says("{rival} cannot bring more.")
def _(r, rival):
    assert r.chance_to_bring(r.written.total - r.sheet.total + 1, rival.move.faces) == 0


@says("{rival} would put the bonus out of reach.")
def _(r, rival):
    assert r.can_earn_bonus(r.written if isinstance(r.best.move, Score) else r.sheet)
    assert not r.can_earn_bonus(r.game.written(rival.move.box))


@says("{rival} would set you back for the bonus.")
def _(r, rival):
    assert r.is_after_bonus()
    assert r.pace(r.game.written(rival.move.box)) < min(0, r.pace(r.sheet))


@says("{box} is easier to fill later.")
def _(r, box):
    assert r.in_a_turn(pattern_of(box)) > r.in_a_turn(pattern_of(r.best.move.box))


@says("{rival} pays more now, but that box is worth saving for later.")
def saves(r, rival):
    assert r.pays[rival.move.box] > r.pays[r.best.move.box]
    assert r.gain(rival) > 0


@says("It is few points, but {box} will be worth more on a later turn.")
def _(r, box):
    assert r.pays[r.best.move.box] < 10
    saves(r, r.advice.option(Score(box)))


@says("{rival} pays {n} point[s] less, which you would not win back.")
def _(r, rival, n):
    assert n == r.pays[r.best.move.box] - r.pays[rival.move.box]
    assert r.gain(rival) > 0


@says("{rival} brings about {n} point[s] less in this turn.")
def _(r, rival, n):
    assert abs(r.best.now - rival.now - n) <= 0.501


@says("{rival} costs about {n} point[s] over the game.")
def _(r, rival, n):
    assert abs(r.gain(rival) - n) <= 0.501


# Why not the rival, for winning


@says("{rival} would leave you no way to win.")
def _(r, rival):
    assert rival.win == 0 < r.best.win
    assert not r.advice.estimated


@says("{rival} is less likely to bring a draw, and a win is out of reach.")
def _(r, rival):
    assert r.wins_more(rival)
    assert r.best.win <= 0.5


@says("{rival} wins less often.", "{rival} may not be enough to win.")
def _(r, rival):
    assert r.wins_more(rival)


@says("Leave {box} open: you may need it to win.")
def _(r, box):
    assert box in r.written.open_boxes
    assert r.wins_more(r.advice.option(Score(box)))


@says("{rival} would more often use up {box}, which you may need to win.")
def _(r, rival, box):
    assert r.wins_more(rival)
    assert fills(rival.ends_to_win, box) > fills(r.best.ends_to_win, box)


@says("{rival} brings {n} point[s] less, and that could cost you the game.")
def _(r, rival, n):
    assert r.wins_more(rival)
    assert r.written.total - r.game.written(rival.move.box).total == n


@says("{rival} risks the {n} that you have, and that could cost you the game.")
def _(r, rival, n):
    assert r.wins_more(rival)
    assert min(end.points for end in rival.ends_to_win) < n == r.pays[r.best.move.box]


@says("{rival} risks a zero more often, and that could cost you the game.")
def _(r, rival):
    assert r.wins_more(rival)
    assert zeros(rival.ends_to_win) > zeros(r.best.ends_to_win)


@says("{rival} is less likely to make {aim}, which you may need to win.")
def _(r, rival, aim):
    assert r.wins_more(rival)
    less_likely(r, rival, aim)


@says("{rival} is less likely to bring {n} or more, which you may need to win.")
def brings_less_often(r, rival, n):
    assert r.wins_more(rival)
    assert r.chance_to_bring(n, rival.move.faces) < r.chance_to_bring(n, r.held)


@says("{rival} is less likely to bring the {n} that you need.")
def _(r, rival, n):
    assert n == 1 - r.lead
    brings_less_often(r, rival, n)
