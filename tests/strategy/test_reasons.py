import random
from collections import Counter

import pytest

from dicegames.core.dice import without
from dicegames.core.events import Box, Keep, Score
from dicegames.core.progress import unwatched
from dicegames.games.five_dice.rules.position import read_parts
from dicegames.games.five_dice.rules.ruleset import SHEETS, STANDARD
from dicegames.games.five_dice.strategy.reasons import Why, goals, reason, rival_of
from dicegames.workers import jobs
from tests.games import by_computers

pytestmark = pytest.mark.usefixtures("tables")


def advised(dice, open_boxes=STANDARD.boxes, roll="1"):
    sheet = " ".join(
        f"{b.id}={5 * (b == Box.CHANCE)}" for b in STANDARD.boxes if b not in open_boxes
    )
    game = read_parts(STANDARD, dice, roll, sheet).game()
    return game, jobs.explain(unwatched, game)


def chance(option, wanted):
    return sum(end.chance for end in option.ends if wanted(end))


def check(game, advice, mine, other):
    """Works the claim out afresh; what later turns bring comes from the sheets that follow."""
    why, figure, against, box = reason(game, advice, mine.move, other.move)
    gain = mine.expected - other.expected

    def both(measure):
        assert (figure, against) == pytest.approx((measure(mine), measure(other)))

    def in_box(option):
        return chance(option, lambda end: end.box == box and end.points)

    def now(option):
        return game.sheet.written(option.move.box, game.dice).total - game.sheet.total

    if why == Why.TIE:
        assert abs(gain) < 0.15 and (mine.win or 0) - (other.win or 0) < 0.002
    elif why == Why.MORE_WINS:
        both(lambda option: option.win)
    elif why in (Why.EARNS_BONUS, Why.LIKELIER_BONUS):
        both(lambda option: option.bonus)
        assert why == Why.EARNS_BONUS or game.rules.bonus * (figure - against) >= gain / 2
        assert why != Why.EARNS_BONUS or game.apply(mine.move).sheets[game.seat].bonus
    elif why == Why.LIKELIER_BOX:
        both(in_box)
        holds = [o for o in advice.options if isinstance(o.move, Keep)]
        fewer = [o for o in holds if without(mine.move.faces, o.move.faces)]
        assert all(in_box(option) <= figure + 1e-6 for option in fewer)
    elif why == Why.RICHER_BOX:
        both(lambda o: sum(e.chance * e.points for e in o.ends if e.box == box) / in_box(o))
    elif why == Why.FEWER_ZEROS:
        both(lambda option: chance(option, lambda end: not end.points))
    elif why == Why.SPARES_BOX:
        both(lambda option: chance(option, lambda end: end.box == box))
    elif why == Why.FREE_ROLL:
        assert against == game.previews()[other.move.box] <= min(e.points for e in mine.ends)
        assert figure == pytest.approx(chance(mine, lambda end: end.points > against))
    elif why == Why.SURE_POINTS:
        assert against == game.previews()[mine.move.box]
        assert figure == pytest.approx(chance(other, lambda end: end.points < against))
    elif why == Why.SAVES_BOX:
        assert box == other.move.box and against == now(other) - now(mine)
        assert figure == pytest.approx(mine.expected - now(mine) - other.expected + now(other))
    elif why == Why.TAKES_MORE:
        assert figure == now(mine) - now(other) and figure - against == pytest.approx(
            gain, abs=0.05
        )
    elif why == Why.MORE_NOW:
        both(lambda option: option.now)
        assert mine.now >= sum(end.chance * end.points for end in mine.ends) - 1e-9
    else:
        assert figure == pytest.approx(gain - mine.now + other.now)
    if why in (Why.FEWER_ZEROS, Why.SPARES_BOX):
        assert figure < against
    elif why != Why.TIE:
        assert figure > (0 if why in (Why.FREE_ROLL, Why.SURE_POINTS) else against)
    return why


def test_every_stated_advantage_is_real(long):
    for sheet in SHEETS if long else ["standard"]:
        check_many(sheet, games=200 if long else 56)


def check_many(sheet, games):
    choose, whys, positions = random.Random(1), Counter(), 0
    for seed in range(games):
        levels = ["beginner" if seed % 2 else "classic"] * (1 + (seed % 28 == 0))
        record = by_computers(*levels, seed=seed, rules=sheet)
        for game in [state for state in record.states() if state.deciding]:
            advice = jobs.explain(unwatched, game)
            best, *others = advice.options
            positions += 1
            assert advice.is_sound(best.move, 0)
            for other in (advice.option(rival_of(advice)), choose.choice(others)) if others else ():
                whys[check(game, advice, best, other)] += 1
    print(sheet, positions, whys)
    assert positions >= 2000 and set(whys) == set(Why)


def test_a_hold_goes_for_the_box_that_its_dice_serve():
    game, advice = advised("11213", [Box.FIVES, Box.SMALL_STRAIGHT])
    assert advice.options[0].move == Keep((2, 3))
    assert [goal.box for goal in goals(game, advice.options[0])] == [Box.SMALL_STRAIGHT]
    game, advice = advised("11335", [Box.FOURS, Box.FIVE_OF_A_KIND])
    assert [goal.box for goal in goals(game, advice.option(Keep((1, 1))))] == [Box.FIVE_OF_A_KIND]


def test_a_hold_that_has_made_one_box_names_the_richer_one_that_it_rolls_for():
    game, advice = advised("34566", [Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT])
    found = goals(game, advice.option(Keep((3, 4, 5, 6))))
    assert [goal.box for goal in found] == [Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT]


def test_a_goal_gives_the_true_chance():
    game, advice = advised("23455", [Box.LARGE_STRAIGHT])
    [goal] = goals(game, advice.options[0])
    assert goal == pytest.approx((Box.LARGE_STRAIGHT, 1 - (4 / 6) ** 2, 40))


def test_equal_moves_are_a_tie():
    game, advice = advised("11224", [Box.FIVE_OF_A_KIND])
    assert reason(game, advice, Keep((1, 1)), Keep((2, 2))).why == Why.TIE


def test_a_box_is_explained_by_what_the_other_is_worth_later():
    game, advice = advised("11246", [Box.ONES, Box.CHANCE], roll="3")
    why, later, given_up, box = reason(game, advice, Score(Box.ONES), Score(Box.CHANCE))
    assert (why, given_up, box) == (Why.SAVES_BOX, 12, Box.CHANCE)
    assert later == pytest.approx(70 / 3 - 5 * (1 - (5 / 6) ** 3), abs=1e-4)
