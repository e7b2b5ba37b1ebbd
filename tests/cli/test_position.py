import random
import shlex
from collections import Counter
from itertools import product

import pytest

from dicegames.core.dice import FACES
from dicegames.core.errors import GameError
from dicegames.core.events import Keep, Roll
from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.position import Position, read_parts, read_position
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import best_moves
from dicegames.records.record import Record
from tests.support.games import random_playout, random_rules, turns

pytestmark = pytest.mark.usefixtures("tables")
SHEET = "ones=3 threes=9 sixes=24 Four of a kind=0, full_house=25 chance=22"


@pytest.fixture
def moves(command):
    return command("advise", "--json", "--dice", "42436", "--sheet", SHEET).json["moves"]


def test_a_position_needs_no_file(moves):
    assert len(moves) == 30
    assert [move["move"] for move in moves[:2]] == ["keep 4 4", "keep 2 3 4"]
    assert moves[0]["expected"] == pytest.approx(227.0, abs=0.05)


def test_each_move_says_how_the_turn_may_end(moves):
    fours = sum(e["chance"] for e in moves[0]["ends"] if e["box"] == "fours" and e["points"])
    assert fours == pytest.approx(0.74, abs=0.005)
    for move in moves:
        assert sum(end["chance"] for end in move["ends"]) == pytest.approx(1)
        assert 0 < move["bonus"] < 1
        assert move["win"] is None


@pytest.mark.parametrize("sheet", [SHEET, "five_of_a_kind=50 twos=6 fours=8"])
def test_the_ends_are_what_the_expert_goes_on_to_write(command, sheet):
    def reached(game, found, chance):
        move = best_moves.expert(game)
        if isinstance(move, Keep):
            thrown(game.apply(move), found, chance)
        else:
            found[move.box.id, game.previews()[move.box]] += chance

    def thrown(game, found, chance):
        throws = Counter(tuple(sorted(d)) for d in product(FACES, repeat=game.to_throw))
        for dice, ways in throws.items():
            reached(game.apply(Roll(game.kept + dice)), found, chance * ways / throws.total())

    found = Counter()
    thrown(read_parts(STANDARD, "44436", "1", sheet).game().apply(Keep((4, 4, 4))), found, 1)
    moves = command("advise", "--json", "--dice", 4, 4, 4, 3, 6, "--sheet", sheet).json["moves"]
    [ends] = [move["ends"] for move in moves if move["move"] == "keep 4 4 4"]
    assert {(e["box"], e["points"]): e["chance"] for e in ends} == pytest.approx(dict(found))


def test_the_bonus_is_certain_once_earned(command):
    sheet = "sixes=30 fives=25 fours=8"
    moves = command("advise", "--json", "--dice", "11234", "--sheet", sheet).json["moves"]
    assert {move["bonus"] for move in moves} == {1}


def test_the_bonus_has_no_chance_once_out_of_reach(command):
    sheet = "sixes=0 fives=0 fours=0"
    moves = command("advise", "--json", "--dice", "11234", "--sheet", sheet).json["moves"]
    assert {move["bonus"] for move in moves} == {0}


def test_against_an_opponent_it_answers_as_for_the_game(command, record):
    events = *turns([STANDARD.boxes[1]], seats=2), "roll 66612", "score sixes", "roll 33456"
    flags = "--dice", "33456", "--sheet", "twos=4", "--against", "twos=4 sixes=18"
    assert (
        command("advise", "--json", *flags).json
        == command("advise", "--json", record(*events)).json
    )
    assert command("advise", *flags).out.splitlines()[-2].startswith("You")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("--dice 42436 --sheet threes=10", "no dice can score 10 in threes"),
        ("--dice 42436 --sheet ones=1 --against full_house=24", "opponent's sheet: no dice"),
        ("--dice 42436 --sheet one_pair=4", "has no box one_pair"),
        ("--dice 42436 --sheet 'ones=1 ones=2'", "ones is given twice"),
        ("--dice 42436 --sheet ones=-1", "ones takes a whole number"),
        ("--dice 42436 --sheet ones", "'ones' needs its points"),
        ("--dice 42436 --sheet extra=1", "needs 50 in five_of_a_kind"),
        ("--dice 42436 --sheet 'five_of_a_kind=50 ones=3 extra=1'", "extra=1 needs"),
        ("--dice 42436 --sheet ones=1 --against ''", "as many boxes filled"),
        ("--dice 4243", "five dice, not 4"),
        ("--dice 42437", "'7' is not a face"),
        ("--dice 42436 --roll 4", "1 to 3"),
        ("game.json --dice 42436", "not both"),
        ("game.json --rules yatzy", "--rules goes with --dice"),
        ("3 3 4 5 6", "advise --dice 33456"),
        ("", "give a FILE"),
    ],
)
def test_an_impossible_position_is_a_wrong_call(command, call, message):
    run = command("advise", *shlex.split(call))
    assert run.status == 2
    assert message in run.err


def test_every_position_of_a_real_game_reads_back_from_its_text(long):
    choose, extras = random.Random(4), 0
    for seed in range(300 if long else 30):
        game = FiveDice.start(1 + seed % 2, random_rules(choose, "standard" if seed % 3 else None))
        while not game.finished:
            alike = (choose.choice(FACES),) * 5
            game = game.apply(Roll(alike if choose.random() < 0.6 else (1, 2, 2, 4, 6)))
            if choose.random() < 0.2:
                pasted = read_position(str(Position.of(game))).game()
                assert pasted.scores == game.scores
                assert pasted.seat == game.seat
                assert pasted.rules == game.rules
                assert pasted.previews() == game.previews()
                extras += bool(game.sheet.extra_fives)
            scores = [move for move in game.moves() if not isinstance(move, Keep)]
            fives = [move for move in scores if move.box.id == "five_of_a_kind"]
            game = game.apply(choose.choice(fives or scores))
    assert extras > 10


def test_a_copied_position_runs_as_a_command(command):
    record = Record(FIVE_DICE, (Player("A"), Player("B")), STANDARD, seed=1)
    states = random_playout(record, random.Random(1)).record.states()
    game = next(state for state in states if state.turn == 3 and state.rolls == 2)
    found = command(*shlex.split(str(Position.of(game)))[1:], "--json").json
    assert found["moves"][0]["move"] == str(best_moves.champion(game))


@pytest.mark.parametrize("text", ["", "hello", '--dice 11111 --sheet "', "--dice 11111 --colour 2"])
def test_text_that_is_no_position_is_refused(text):
    with pytest.raises(GameError):
        read_position(text)
