"""The solver and the coach under other rules than the standard ones."""

import random
from itertools import product, takewhile

import numpy as np
import pytest

from dicegames.core.dice import FACES
from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.boxes import LOWER, Box, Need, Pay
from dicegames.games.five_dice.rules.options import Joker
from dicegames.games.five_dice.rules.ready import FRENCH, GENERALA, GERMAN
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import best_moves, slow, solver, tables
from dicegames.games.five_dice.strategy.positions import START, Endings, position_of, positions_of
from dicegames.games.five_dice.strategy.solved_turn import SolvedTurn
from dicegames.learning.review.walkthrough import review_of
from dicegames.learning.selfplay import play_out
from dicegames.records.record import Record
from tests.support import slow_solver
from tests.support.games import random_rules, random_sheet, short_sheet
from tests.support.slow_solver import ROLLS


@pytest.mark.parametrize(
    ("flags", "published", "slow"),
    [
        ("--joker free", 254.5896095, False),
        ("--joker none", 253.9702412, True),
        ("--joker none --extra-five 0", 245.8707745, False),
        ("--rules yatzy", 248.4399894, False),
        ("--rules yatzy --five-is-full-house", 248.4680909, True),
        ("--rules yacht", 191.774369, False),
        ("--rules yatzy --order down", 122.558527, False),
        ("--rules yatzy --order down --bonus-at 42", 150.216797, False),
        ("--rules old_yacht", 166.955068, False),
        ("--rules generala", 149.141908, False),
        ("--joker either --extra-five 50", 248.321030, False),
        (
            "--joker none --extra-five 0 --straights exact --box chance=off"
            " --box three_of_a_kind=needed --box four_of_a_kind=needed",
            178.061647,
            False,
        ),
        (
            "--rules generala --straights wrap --box double_five=100 --served-five-wins",
            162.507307,
            False,
        ),
        ("--rules short", 59.163200, False),
        ("--rolls 2", 190.129664, True),
        ("--rolls 4", 328.955292, True),
        ("--order down", 130.285972, False),
    ],
)
def test_solve_gives_the_published_values(command, flags, published, slow, long):
    if slow and not long:
        pytest.skip("use --long")
    found = command("solve", "--json", *flags.split()).json
    assert found["expected"] == pytest.approx(published, abs=0.0005)


def test_changing_any_rule_gives_a_table_of_its_own(home):
    plain = short_sheet()

    def with_box(box, **changes):
        rules = (rule._replace(**changes) if rule.box == box else rule for rule in plain.box_rules)
        return plain._replace(box_rules=tuple(rules))

    changed = [
        plain,
        short_sheet(bonus=36),
        short_sheet(bonus_at=62),
        short_sheet(extra_five=99),
        short_sheet(joker=Joker.NONE, five_is_full_house=True),
        short_sheet(joker=Joker.FREE),
        short_sheet(rolls=2),
        short_sheet(served=1),
        short_sheet(joker=Joker.NONE),
        short_sheet(box_rules=plain.box_rules[:6] + plain.box_rules[7:]),
        with_box(Box.FULL_HOUSE, points=26),
        with_box(Box.FULL_HOUSE, pay=Pay.ALL_DICE),
        with_box(Box.FULL_HOUSE, need=Need.TWO_PAIRS),
        with_box(Box.LARGE_STRAIGHT, size=4),
    ]
    values = {slow.best_average(rules) for rules in changed}
    assert len(values) == len(list((home / "cache").iterdir())) == len(changed)


def test_the_solver_has_no_joker_of_its_own():
    class JokerNeverApplies(RuleSet):
        def joker_boxes(self, open_boxes, face):
            return ()

    # Another id, as rule sets with equal fields are taken for the same.
    never = JokerNeverApplies(*short_sheet(id="never"))
    found, none, forced = (
        solver.solve(rules)[START]
        for rules in (never, short_sheet(joker=Joker.NONE), short_sheet())
    )
    assert found == none != forced


def late_sheet(rules, choose, turns_left):
    """Often with 50 in its box, and with the bonus in the balance."""
    open_boxes = {choose.choice(rules.boxes[:6])}
    while len(open_boxes) < turns_left:
        open_boxes.add(choose.choice(rules.lower))
    filled = {
        box: box.face * (rules.bonus_at // 21 + choose.randint(0, 1))
        for box in rules.boxes
        if box not in open_boxes
    }
    if Box.FIVE_OF_A_KIND in filled:
        filled[Box.FIVE_OF_A_KIND] = choose.choice([0, 50, 50])
    return Sheet.of(rules, filled)


@pytest.mark.parametrize("sheet_id", ["standard", "yatzy", "yacht"])
def test_random_house_rules_agree_with_brute_force_on_the_last_turns(sheet_id, long):
    choose = random.Random(sheet_id)
    for number in range(24 if long else 4):
        rules, turns_left = random_rules(choose, sheet_id), 3 if number % 8 == 7 else 2
        expected = np.zeros(positions_of(rules).count, np.float32)
        for _, _, batch in takewhile(
            lambda b, n=turns_left: b[0] < n, solver.batches(rules, unwatched)
        ):
            some = Endings(rules, batch)
            expected[batch] = some.turn_value(solver.ending_values(some, expected))
        sheet = late_sheet(rules, choose, turns_left)
        endings = Endings(rules, np.array([position_of(sheet)]))
        totals = solver.ending_values(endings, expected).astype(float) + sheet.total
        turn = SolvedTurn(endings, totals[:, 0], totals)
        for dice, rolls in product([*((f,) * 5 for f in FACES), *choose.sample(ROLLS, 9)], (1, 2)):
            game = FiveDice((sheet,), 0, rolls, dice)
            searched = [slow_solver.after(game, move) for move in game.moves()]
            ours = [turn.after(game, move).item() for move in game.moves()]
            assert ours == pytest.approx(searched, abs=0.001), game
        slow_solver.forget()


@pytest.mark.parametrize("seed", range(40))
def test_a_random_sheet_agrees_with_the_slow_solver(seed, long):
    if seed >= 6 and not long:
        pytest.skip("use --long")
    choose = random.Random(seed)
    rules = random_sheet(choose, lower=choose.randint(0, 4))
    game = FiveDice.start(1, rules)
    while game.sheet.turns_left > (3 if long else 2):
        box = (
            game.sheet.writable[0] if choose.random() < 0.6 else choose.choice(game.sheet.writable)
        )
        entries = game.entries(box)
        game = game.apply(choose.choice(entries[len(entries) // 2 :]))
    expect_agreement_with_slow_solver(game, choose)


@pytest.mark.parametrize(
    ("options", "filled"),
    [
        ({"boxes": {"double_five": "90+all"}, "served": 7}, {}),
        ({"boxes": {"double_five": 100}, "extra_five": 0}, {Box.FIVE_OF_A_KIND: 50}),
        ({"boxes": {"double_five": 100}}, {Box.FIVE_OF_A_KIND: 0}),
        ({"joker": "either", "straights": "wrap"}, {Box.FIVE_OF_A_KIND: 50}),
        ({"joker": "either", "straights": "wrap"}, {Box.FIVE_OF_A_KIND: 0}),
    ],
)
def test_a_second_five_alike_agrees_with_the_slow_solver(options, filled):
    few = dict.fromkeys(("three_of_a_kind", "four_of_a_kind", "full_house", "chance"), "off")
    boxes = few | {"small_straight": "off", "large_straight": "9+all"} | options.get("boxes", {})
    rules = RuleSet.checked(options | {"bonus": 0, "boxes": boxes})
    last = rules.lower[-1] if Box.DOUBLE_FIVE in rules.boxes else Box.LARGE_STRAIGHT
    left_open = last, Box.THREES if filled else Box.FIVE_OF_A_KIND
    zeros = {box: 0 for box in rules.boxes if box not in left_open}
    game = FiveDice((Sheet.of(rules, zeros | filled),))
    expect_agreement_with_slow_solver(game, random.Random(0))


def expect_agreement_with_slow_solver(game, choose):
    rules = game.rules
    for dice in [(3, 3, 3, 3, 3), (6, 6, 6, 6, 6), (1, 3, 4, 5, 6), *choose.sample(ROLLS, 8)]:
        for rolls in range(1, rules.rolls + 1):
            now = game._replace(rolls=rolls, dice=dice)
            for option in best_moves.advise(now).options:
                slow = slow_solver.after(now, option.move)
                assert option.expected == pytest.approx(slow, abs=0.002), (rules.key, now)
    slow_solver.forget()


MOST = {"bonus": 100, "extra_five": 200, "five_is_full_house": True}


@pytest.mark.parametrize(
    "options",
    [
        {"rules": "yacht", "bonus_at": 84} | MOST,
        {"rules": "yacht"},
        {"rules": "yatzy"},
        {"rules": "yatzy", "bonus_at": 52} | MOST,
        {"joker": "free", "bonus_at": 42} | MOST,
        {"joker": "none", "bonus": 0, "extra_five": 0},
        {"rules": "generala", "rolls": 4},
        GENERALA.as_options(),
        GERMAN.as_options(),
        FRENCH.as_options(),
        {"rules": "short", "rolls": 2},
        {"rules": "old_yacht"},
        {"order": "down", "served": 20},
        {"served": 50, "rolls": 4, "boxes": {box.id: "200+all" for box in LOWER[:-2]}} | MOST,
    ],
    ids=lambda options: RuleSet.checked(options).key,
)
def test_the_coach_works_under_other_rules(options, long):
    if options.get("rules") not in ("generala", "short") and not long:
        pytest.skip("use --long")
    rules, shown = RuleSet.checked(options), []
    slow.prepare(rules, True, shown.append)
    assert shown == sorted(shown)
    assert shown[0] < 0.02
    assert shown[-1] == pytest.approx(1)

    par, spread = slow.best_average(rules), tables.spread(rules)
    step = spread.steps[-1]
    masses = np.repeat(spread.masses(np.array([START]), rules.turns) / step, step)
    assert masses @ np.arange(len(masses)) == pytest.approx(par, abs=1, rel=0.004)

    for levels in (("champion", "expert"), ("beginner", "classic", "champion")):
        players = tuple(Player(level, level) for level in levels)
        record = play_out(Record(FIVE_DICE, players, rules, seed=3)).record
        review = review_of(record)
        for account, score in zip(review.accounts, record.state().scores, strict=True):
            assert score == pytest.approx(par + account.luck - account.lost, abs=0.01)
        assert review.line[0] == pytest.approx([1 / len(levels)] * len(levels), abs=0.01)
        assert [sum(chances) for chances in review.line] == pytest.approx(
            [1] * len(review.line), abs=0.015
        )
        for game in [game for game in record.states() if game.deciding][::3]:
            assert slow.explain(game).options[0].ends

    luckiest = FiveDice.start(3, rules)
    while not luckiest.finished:
        box = min(luckiest.sheet.writable, key=lambda box: box != Box.FIVE_OF_A_KIND)
        assert sum(slow.advise(luckiest).chances) >= 0.99
        sheet = luckiest.sheet.written(box, (box.face or 6,) * 5, first_roll=True)
        luckiest = FiveDice((sheet,) * 3)
