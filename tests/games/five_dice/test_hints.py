import random
import re
from collections import Counter

import pytest

from dicegames.core.events import Keep
from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.position import Position, read_parts
from dicegames.games.five_dice.rules.ruleset import SHEETS, STANDARD
from dicegames.games.five_dice.strategy import late
from dicegames.games.five_dice.strategy.facts import Says
from dicegames.games.five_dice.strategy.plans import plan
from dicegames.games.five_dice.strategy.reasons import plays_to_win, rival_of
from dicegames.games.five_dice.words.advice import goal_text, verdict_text
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.games.five_dice.words.hints import facts_of, hint
from dicegames.i18n import text
from dicegames.i18n.odds import how_often
from dicegames.learning.selfplay import play_out
from dicegames.records.record import Record
from tests.support.claims import CHECKS, Claim, zeros
from tests.support.games import random_sheet

pytestmark = pytest.mark.usefixtures("tables")

USUAL = dict(zip(STANDARD.boxes, (3, 6, 9, 12, 15, 18, 20, 20, 25, 30, 40, 0, 22), strict=True))
A_CHANCE = re.compile(r"times? in|half the time|every time|thousands of times|%")
JARGON = re.compile(r"\bpar\b|better sheet|[−+]\d|(for|try|need) Chance|Your choice")


def with_open(*boxes, **changed):
    points = {box.id: n for box, n in USUAL.items() if box not in boxes} | changed
    return " ".join(f"{box}={n}" for box, n in points.items())


def advised(dice, sheet="", roll="1", against=None):
    game = read_parts(STANDARD, dice, roll, sheet, against).game()
    return game, late.explain(game)


def said(*position, **more):
    return hint(*advised(*position, **more)).text


def test_a_pair_is_held_for_the_bonus_and_set_against_the_run():
    assert said("41465") == (
        "Keep the two 4s. One more 4 keeps you on pace for the bonus. "
        "Keeping 4-5-6 makes a straight only about one time in three."
    )


def test_a_likely_zero_is_said_with_the_boxes_that_it_saves():
    assert said("33342", with_open(Box.SIXES, Box.FIVE_OF_A_KIND, Box.CHANCE)) == (
        "Keep the three 3s. Try for five of a kind: about one time in ten. "
        "If you miss, you will mostly take a zero there, and save Sixes and Chance."
    )


def test_a_hint_says_why_to_give_up_the_pattern_that_is_showing():
    assert said("55234", "large_straight=40") == (
        "Keep the two 5s. One more 5 keeps you on pace for the bonus. "
        "You give up a small straight, but that box is easy to fill later."
    )


def test_a_pattern_that_is_showing_is_no_goal():
    assert "You already have a small straight, so try for a large straight" in said("12346")


def test_a_move_to_win_says_what_it_needs():
    theirs = with_open(Box.TWOS, Box.CHANCE, ones=1, threes=6, fours=8)
    words = said("41442", with_open(Box.SIXES, Box.FIVE_OF_A_KIND), against=theirs)
    assert words.startswith(
        "Roll all five, for 6s. You are ahead, and getting three 6s would earn your bonus."
    )


def test_the_last_turn_names_the_points_that_win():
    words = said("23356", with_open(Box.LARGE_STRAIGHT), "2", with_open(chance=10))
    assert words.startswith("Keep 2-3-5-6. You need 29 points to win: about one time in six.")


def test_a_poor_box_is_explained_by_the_one_that_it_saves():
    assert said("22356", roll="3") == (
        "Write 4 in Twos. It is few points, but Chance will be worth more on a later turn."
    )


def test_the_players_own_move_takes_the_place_of_the_tempting_one():
    words = hint(*advised("41465"), Keep((4, 4, 5)))
    assert words.why.endswith("Keeping the 5 too would only get in the way.")
    assert "Hold 4 4 5 (your choice): 1.7 points less." in words.figures


def test_the_figures_count_the_zeros():
    game, advice = advised("33342", with_open(Box.SIXES, Box.FIVE_OF_A_KIND, Box.CHANCE))
    assert "A zero (72%), Chance (16%), Five of a kind (9%)" in hint(game, advice).figures


def test_equal_moves_are_a_tie():
    game, advice = advised("11224", with_open(Box.FIVE_OF_A_KIND))
    pairs = advice.option(Keep((1, 1))), advice.option(Keep((2, 2)))
    assert verdict_text(game, advice, *pairs).startswith("It is a tie")


def test_the_words_stay_when_the_chance_of_the_bonus_arrives():
    game, advice = advised("41465")
    assert hint(game, late.explain_for_points(game)).text == hint(game, advice).text


def test_a_hint_for_points_builds_no_table_of_chances(home):
    game = read_parts(SHEETS["short"], "41465", against="").game()
    before = set((home / "cache").iterdir())
    assert late.explain_for_points(game).options[0].win is None
    assert not [p for p in set((home / "cache").iterdir()) - before if "spread" in p.name]


def test_every_language_states_the_same_facts():
    game, advice = advised("55234", "large_straight=40")
    in_english = facts_of(game, advice)
    with text.speaking(text.PSEUDO):
        assert facts_of(game, advice) == in_english
        assert hint(game, advice).why.count("⟧ ⟦") == len(in_english) - 1


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (1 / 36, "about one time in thirty-five"),
        (0.094, "about one time in ten"),
        (0.52, "about half the time"),
        (0.999, "nearly every time"),
        (1, "every time"),
    ],
)
def test_a_chance_is_said_as_the_nearest_simple_fraction(chance, words):
    assert how_often(chance) == words


def test_the_command_gives_the_hint_of_the_window(command):
    assert command("advise", "--dice", "41465", "--explain", "--json").json["explanation"] == said(
        "41465"
    )
    assert command("advise", "--dice", "41465", "--explain").out.startswith(said("41465"))


def test_the_command_explains_only_when_asked(command):
    assert "explanation" not in command("advise", "--dice", "41465", "--json").json


def test_there_is_nothing_to_explain_before_a_throw(command, record):
    assert command("advise", record(), "--explain", "--json").json["explanation"] is None


def positions(rules, seats, seed):
    levels = ["beginner", "classic", "expert"] * 2
    players = tuple(
        Player(f"P{seat}", levels[seed % 3 + seat], head_start=30 * (seat == 2))
        for seat in range(seats)
    )
    record = play_out(Record(FIVE_DICE, players, rules, seed=seed)).record
    return [game for game in record.states() if game.deciding]


def check_hint(game, advice, own):
    best, facts, words = (
        advice.options[0],
        facts_of(game, advice, own),
        hint(game, advice, own).text,
    )
    to_win = plays_to_win(game, advice)
    played = best.played_to_win if to_win else best
    goal = plan(game, played, to_win=to_win) if isinstance(best.move, Keep) else None
    where = f"{Position.of(game)}: {words}"
    for fact in facts:
        assert Claim(game, advice, fact, goal, to_win).is_true(), f"{fact} in {where}"
    assert len(words.split()) <= 35 and len(A_CHANCE.findall(words)) <= 2, where
    assert hint(game, advice, own).why and not JARGON.search(words), where
    assert zeros(played.ends) <= 0.5 or "zero" in words, where
    if broken := broken_patterns(game, best.move):
        assert any(box_name(box, game.rules).lower() in words.lower() for box in broken), where
    return [fact.says for fact in facts]


def test_a_player_who_threw_a_good_pair_away_is_not_told_that_it_was_worthless():
    game, advice = advised("64356")
    (all_again,) = (option for option in advice.options if option.move == Keep(()))
    assert goal_text(game, all_again) == "Roll all five."


def broken_patterns(game, move):
    if isinstance(move, Score):
        return []
    made = [box for box, n in game.previews().items() if n and not box.face and box != Box.CHANCE]
    return [box for box in made if game.rules.rule(box).needed_dice(move.faces) is None]


def check_endings(game, option):
    """The claims rest on these."""
    assert sum(e.chance * e.worth for e in option.ends) == pytest.approx(option.expected, abs=1e-3)
    if option.win is not None:
        wins = sum(end.chance * end.worth for end in option.ends_to_win)
        assert wins == pytest.approx(option.win, abs=1e-3)
    assert goal_text(game, option)


def check_many(tables):
    choose, seen = random.Random(1), Counter()
    for seed, (rules, seats) in enumerate(tables):
        for game in positions(rules, seats, seed):
            advice = (late.explain if seats > 1 else late.explain_for_points)(game)
            other = choose.choice(advice.options)
            check_endings(game, other)
            assert verdict_text(game, advice, other, advice.options[-1])
            assert rival_of(game, advice) != advice.options[0].move
            seen.update(check_hint(game, advice, None) + check_hint(game, advice, other.move))
            seen["positions"] += 1
    print(seen)
    return seen


def test_there_is_a_check_for_everything_that_the_coach_can_say():
    assert set(CHECKS) == set(Says)


def test_every_claim_is_true_under_the_standard_rules(long):
    seats = [1] * 120 + [2] * 90 + [3] * 15 if long else [1] * 14 + [2] * 3 + [3]
    seen = check_many([(STANDARD, count) for count in seats])
    assert seen["positions"] > (10_000 if long else 700)
    assert len(seen) > 0.6 * len(Says)


def test_every_claim_is_true_under_other_rules(long):
    choose = random.Random(2)
    sheets = [random_sheet(choose, lower=3) for _ in range(30 if long else 3)]
    if long:
        sheets += [rules for rules in SHEETS.values() if rules != STANDARD for _ in range(8)]
        sheets += [STANDARD.changed("order", "down")] * 8
    seen = check_many([(rules, seats) for rules in sheets for seats in (1, 1, 2)])
    assert seen["positions"] > (8000 if long else 200)
