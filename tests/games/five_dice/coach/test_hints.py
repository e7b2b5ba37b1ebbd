import random
import re
from collections import Counter
from contextlib import suppress

import pytest

from dicegames.core.events import Keep
from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.coach.advice import verdict_text
from dicegames.games.five_dice.coach.chasing import chance_to_collect, chance_to_make
from dicegames.games.five_dice.coach.comparison import Comparison
from dicegames.games.five_dice.coach.facts import Fact, Says
from dicegames.games.five_dice.coach.hints import facts_of, hint
from dicegames.games.five_dice.coach.reasons import rival_of
from dicegames.games.five_dice.coach.sentences import pattern_name, sentence
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.position import Position, read_parts
from dicegames.games.five_dice.rules.ready import GENERALA, READY
from dicegames.games.five_dice.rules.ruleset import SHEETS, STANDARD
from dicegames.games.five_dice.strategy import slow
from dicegames.i18n import text
from dicegames.i18n.odds import how_often
from dicegames.learning.selfplay import play_out
from dicegames.records.record import Record
from tests.support.claims import CLAIMS, Reader, form_of, zeros
from tests.support.games import random_sheet

pytestmark = pytest.mark.usefixtures("tables")

USUAL = dict(zip(STANDARD.boxes, (3, 6, 9, 12, 15, 18, 20, 20, 25, 30, 40, 0, 22), strict=True))
A_CHANCE = re.compile(r"times? in|half the time|every time|thousands of times|%")
JARGON = re.compile(
    r"\bpar\b|better sheet|[−+]\d|(for|try|need) Chance|Your choice|[Kk]eep(?!s you)|throw"
)


def with_open(*boxes, **changed):
    points = {box.id: n for box, n in USUAL.items() if box not in boxes} | changed
    return " ".join(f"{box}={n}" for box, n in points.items())


def advised(dice, sheet="", roll="1", against=None):
    game = read_parts(STANDARD, dice, roll, sheet, against).game()
    return game, slow.explain(game)


def said(*position, **more):
    return hint(*advised(*position, **more)).text


@pytest.mark.parametrize(
    ("held", "aim", "one_roll", "two_rolls"),
    [
        ((1, 1, 4, 4), Box.FULL_HOUSE, 33.3, 55.6),
        ((6, 6, 6), (6, 6, 6, 6), 30.6, 51.8),
        ((3, 4, 5), Box.SMALL_STRAIGHT, 55.6, 80.2),
        ((3, 4, 5, 6), Box.LARGE_STRAIGHT, 16.7, 30.6),
    ],
)
def test_a_chance_is_the_one_that_a_player_would_count(held, aim, one_roll, two_rolls):
    def percent(roll):
        game = read_parts(STANDARD, "12356", roll).game()
        if isinstance(aim, Box):
            return round(100 * chance_to_make(game, held, [aim]), 1)
        return round(100 * chance_to_collect(game, held, aim), 1)

    assert percent("2") == one_roll
    assert percent("1") == two_rolls


def test_two_pairs_are_given_their_true_chance():
    assert said("15441") == (
        "Hold the two 4s. One more keeps you on pace for the bonus. "
        "Holding both pairs makes a full house about half the time, but a miss leaves you little."
    )


def test_a_run_of_three_is_given_its_true_chance():
    assert "a straight: about four times in five" in said("35431", "threes=9")


def test_a_fourth_six_is_given_its_true_chance():
    sheet = with_open(Box.SIXES, Box.CHANCE, ones=0)
    assert "four 6s would earn your bonus: about one time in three" in said("66612", sheet, "2")


def test_a_box_that_loses_the_bonus_says_so():
    assert said("65646", with_open(Box.SIXES, Box.LARGE_STRAIGHT, ones=0), "3") == (
        "Write 18 in Sixes. "
        "You miss the bonus by 3, but a later turn brings four 6s only about one time in ten."
    )


def test_a_die_like_a_held_one_is_called_the_second():
    words = said("11464", with_open(Box.SMALL_STRAIGHT))
    assert words.startswith("Hold one 4. ")
    assert words.endswith(" A second 4 would only get in the way.")


@pytest.mark.parametrize(
    "words",
    [
        "Holding both pairs makes a full house only about one time in four.",
        "Try for four 4s: about one time in ten.",
        "Holding the two 1s too would only get in the way.",
        "Hold the 4.",
    ],
)
def test_the_reader_refuses_what_a_pencil_disproves(words):
    with pytest.raises(AssertionError):
        Reader(*advised("15441")).check(words)


def test_after_the_last_roll_a_comparison_has_no_chances_for_the_turn():
    assert Comparison(*advised("44421", roll="3"), {}).endings == []


def test_the_comparison_of_two_moves_has_the_chances_of_the_hint():
    comparison = Comparison(*advised("15441"), {})
    rows = {row.title: [bar.words for bar in row.bars] for row in comparison.endings}
    assert comparison.names == ["Hold the two 4s", "Hold both pairs"]
    assert rows["Full house"][1] == "56%"
    assert rows["12 or more in Fours"][0] == "67%"


def test_a_pair_held_for_the_bonus_is_set_against_the_run():
    assert said("41465") == (
        "Hold the two 4s. One more keeps you on pace for the bonus. "
        "Holding 4-5-6 makes a straight about half the time, but that can wait."
    )


def test_a_hold_for_a_straight_does_not_say_that_a_straight_can_wait():
    words = said("46512", "threes=9 chance=22 five_of_a_kind=0 sixes=18 four_of_a_kind=0")
    assert "Try for a straight" in words
    assert "can wait" not in words


def test_where_only_a_draw_is_left_the_hint_does_not_speak_of_winning():
    own = with_open(Box.LARGE_STRAIGHT, Box.CHANCE, three_of_a_kind=22, four_of_a_kind=0)
    high = dict.fromkeys(("three_of_a_kind", "four_of_a_kind", "chance"), 30)
    level_at_best = with_open(Box.LARGE_STRAIGHT, twos=8, **high)
    words = said("66542", own, against=level_at_best)
    assert "less likely to bring a draw" in words
    assert "to win" not in words


def test_a_likely_zero_is_said_with_the_boxes_that_it_saves():
    assert said("33342", with_open(Box.SIXES, Box.FIVE_OF_A_KIND, Box.CHANCE)) == (
        "Hold the three 3s. Try for five of a kind: about one time in ten. "
        "If you miss, you will mostly write a zero there, and save Sixes and Chance."
    )


def test_a_hint_says_why_to_give_up_the_pattern_that_is_showing():
    assert said("55234", "large_straight=40") == (
        "Hold the two 5s. One more keeps you on pace for the bonus. "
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
    assert words.startswith("Hold 2-3-5-6. You need 29 points to win: about one time in six.")


def test_a_poor_box_is_explained_by_the_one_that_it_saves():
    assert said("22356", roll="3") == (
        "Write 4 in Twos. It is few points, but Chance will be worth more on a later turn."
    )


def test_the_players_own_move_takes_the_place_of_the_tempting_one():
    words = hint(*advised("41465"), Keep((4, 4, 5)))
    assert words.why.endswith("Holding the 5 too would only get in the way.")
    assert "Hold 4-4-5 (your choice)" in [row[0] for row in words.figures]


def test_the_figures_are_a_table_of_the_best_few_moves():
    game, advice = advised("13356")
    headings, *rows = hint(game, advice).figures
    assert headings == ("", "average total", "bonus")
    assert len(rows) == 3
    assert rows[0][:2] == ("Hold the two 3s", f"{advice.options[0].expected:.1f}")


def test_equal_moves_are_a_tie():
    game, advice = advised("11224", with_open(Box.FIVE_OF_A_KIND))
    pairs = advice.option(Keep((1, 1))), advice.option(Keep((2, 2)))
    assert verdict_text(game, advice, *pairs).startswith("It is a tie")


def test_the_words_stay_when_the_chance_of_the_bonus_arrives():
    game, advice = advised("41465")
    assert hint(game, slow.explain_for_points(game)).text == hint(game, advice).text


def test_a_hint_for_points_builds_no_table_of_chances(home):
    game = read_parts(SHEETS["short"], "41465", against="").game()
    before = set((home / "cache").iterdir())
    assert slow.explain_for_points(game).options[0].win is None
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
    words, reader = hint(game, advice, own), Reader(game, advice)
    where = f"{Position.of(game)}: {words.text}"
    try:
        forms = reader.check(words.text)
    except AssertionError as error:
        raise AssertionError(f"{error} in {where}") from error
    assert len(words.text.split()) <= 35, where
    assert len(A_CHANCE.findall(words.text)) <= 2, where
    assert words.why, where
    assert not JARGON.search(words.text), where
    assert zeros(reader.ends) <= 0.5 or "zero" in words.text, where
    if broken := broken_patterns(game, reader.best.move):
        assert any(pattern_name(box, game.rules) in words.text for box in broken), where
    return forms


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


def check_many(tables):
    choose, seen = random.Random(1), Counter()
    for seed, (rules, seats) in enumerate(tables):
        for game in positions(rules, seats, seed):
            advice = (slow.explain if seats > 1 else slow.explain_for_points)(game)
            other = choose.choice(advice.options)
            check_endings(game, other)
            assert verdict_text(game, advice, other, advice.options[-1])
            assert rival_of(game, advice) != advice.options[0].move
            seen.update(check_hint(game, advice, None) + check_hint(game, advice, other.move))
            seen["positions"] += 1
    return seen


def test_there_is_a_check_for_everything_that_the_coach_can_say():
    game = read_parts(STANDARD, "41465").game()
    for says in Says:
        for chances in (0.3,), ():
            fact = Fact(
                says, Box.FULL_HOUSE, chances, 2, (4, 4), Keep((4, 4)), Box.ONE_PAIR, (Box.ONES,)
            )
            with suppress(IndexError):  # Some facts always have a chance.
                assert form_of(sentence(fact, game))


def test_every_claim_is_true_under_the_standard_rules(long):
    seats = [1] * 120 + [2] * 90 + [3] * 15 if long else [1] * 14 + [2] * 3 + [3]
    seen = check_many([(STANDARD, count) for count in seats])
    assert seen["positions"] > (10_000 if long else 700)
    assert len(seen) > 0.6 * len(CLAIMS)


def test_every_claim_is_true_under_other_rules(long):
    choose = random.Random(2)
    sheets = [random_sheet(choose, lower=3) for _ in range(30 if long else 3)]
    sheets += [GENERALA]
    if long:
        sheets += [rules for rules in READY if rules != STANDARD for _ in range(8)]
        sheets += [STANDARD.changed("order", "down")] * 8
    seen = check_many([(rules, seats) for rules in sheets for seats in (1, 1, 2)])
    assert seen["positions"] > (8000 if long else 200)
