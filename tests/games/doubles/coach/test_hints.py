from statistics import mean

import pytest

from dicegames.core.events import Use
from dicegames.games.doubles.coach.hints import hint
from dicegames.games.doubles.coach.reasons import Claim, facts_of
from dicegames.games.doubles.game import explain
from dicegames.games.doubles.rules.hands import all_hands
from tests.support.games import doubles, lead


def advised(*scores):
    game = doubles(mode="points", seats=len(scores))._replace(scores=scores)
    return game, explain(game)


def test_a_hint_says_why_only_these_dice_can_finish():
    assert hint(*advised(11, 14)).text == (
        "Roll three dice. You hit exactly 11 and win about one time in ten. "
        "Two dice only ever make an even number."
    )


def test_a_careful_choice_names_the_risk_of_the_bold_one():
    assert hint(*advised(14, 50)).why.endswith("Rolling three dice busts about one time in five.")


def test_the_command_gives_the_hint_of_the_window(command, record):
    file = record(*lead(), game="doubles", options={"mode": "points"})
    explanation = command("advise", file, "--explain", "--json").json["explanation"]
    assert explanation == hint(*advised(50, 50)).text


def is_true(fact, left, advice):
    best = advice.options[0]
    sums, own = ([sum(hand) for hand in all_hands(n)] for n in (fact.dice, best.move.dice))
    finish, own_finish = (mean(total == left for total in each) for each in (sums, own))
    bust, own_bust = (mean(total > left for total in each) for each in (sums, own))
    pace, own_pace = (mean(total * (total <= left) for total in each) for each in (sums, own))
    gain = best.win - advice.option(Use(fact.dice)).win
    stated = pytest.approx(fact.chance)
    return {
        Claim.FINISHES: finish == stated,
        Claim.FAR_TO_GO: not bust and fact.dice == 3,
        Claim.NO_BUST: not bust,
        Claim.STAYS_EVEN: not bust and all((left - total) % 2 == 0 for total in sums),
        Claim.GETS_CLOSER: not finish and 1 - bust == stated,
        Claim.AS_GOOD: gain < 1e-5,
        Claim.ONLY_EVEN: fact.dice == 2 and left % 2,
        Claim.CANNOT_FINISH: not finish,
        Claim.FINISHES_LESS: finish == stated and finish < own_finish,
        Claim.BUSTS: bust == stated and bust > own_bust,
        Claim.SAFE_BUT_SLOW: bust < own_bust and pace < own_pace and gain > 0,
        Claim.SLOW: pace < own_pace and gain > 0,
        Claim.NEARLY_AS_GOOD: 0 < gain < 0.01,
        Claim.WINS_LESS: gain > 0,
    }[fact.says]


def test_every_claim_is_true(long):
    others = [(n,) for n in (range(1, 51) if long else (2, 7, 14, 25, 50))] + [(9, 30)]
    for left in range(1, 51 if long else 25):
        for rest in others:
            game, advice = advised(left, *rest)
            assert all(is_true(fact, left, advice) for fact in facts_of(game, advice))
            assert len(hint(game, advice).text.split()) <= 35
