"""The score pad's policy, with no window."""

import random

import pytest

from dicegames.core.events import Box, Write
from dicegames.core.notation import parse_event
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.ruleset import STANDARD, YACHT, YATZY
from dicegames.records.record import Origin, Record
from tests.play.test_controller import ANA, BEN, Table


@pytest.fixture
def pad():
    table = Table()

    def start(*events, game=FIVE_DICE, options=None):
        options = options or GAMES[game].defaults
        record = Record(game, (ANA, BEN), options, tuple(map(parse_event, events)))
        return table.games.start(record, Origin.REAL)

    start.saved = table.saved
    yield start
    table.saves.wait()
    table.saves.close()


def enter(game, digits):
    for digit in digits:
        game.enter(int(digit))


def events(game):
    return [str(event) for event in game.record.events]


def test_only_the_mover_is_offered_points_and_only_possible_ones(pad):
    game = pad()
    game.tap(1, Box.FOURS)
    assert game.view().pick is None
    game.tap(0, Box.FOURS)
    assert [choice.points for choice in game.view().pick.choices] == [0, 4, 8, 12, 16, 20]
    game.write(Write(Box.FOURS, 13))
    game.write(Write(Box.FIVES, 10))
    assert events(game) == []
    game.write(Write(Box.FOURS, 12))
    assert (pad.saved(game).events, game.view().open_to) == ((Write(Box.FOURS, 12),), 1)


@pytest.mark.parametrize(
    ("second", "keep"),
    [("63353", "keep 3 3 5 6"), ("11122", "keep"), ("65433", "keep 3 4 5 6")],
)
def test_a_throw_typed_in_full_keeps_the_dice_that_have_not_changed(pad, second, keep):
    game = pad()
    enter(game, "33456" + second)
    assert events(game) == ["roll 3 3 4 5 6", keep, "roll " + " ".join(second)]
    assert (game.view().held, game.view().to_enter) == (frozenset(), 5)
    game.undo()
    assert (events(game), game.view().to_enter) == (["roll 3 3 4 5 6"], 5)


def test_with_dice_held_only_the_others_are_typed_and_there_is_no_fourth_throw(pad):
    game = pad("roll 3 3 4 5 6")
    game.toggle(0)
    game.toggle(1)
    enter(game, "321" + "366" + "11111")
    assert events(game)[1:] == ["keep 3 3", "roll 3 3 3 2 1", "keep 3 3", "roll 3 3 3 6 6"]


def test_a_seat_with_help_is_asked_for_its_holds_before_it_throws(pad):
    game = pad("roll 3 3 4 5 6")
    assert not game.view().holds_first
    game.reseat(0, game.record.players[0]._replace(help=True))
    assert game.view().holds_first


def test_a_correction_is_saved_leaves_the_turn_in_hand_alone_and_can_be_taken_back(pad):
    game = pad("roll 1 1 2 3 4", "score ones", "roll 6 6 2 3 4")
    game.toggle(0)
    before = game.record
    game.tap(0, Box.ONES)
    game.write(Write(Box.ONES, 2))
    assert game.record == before
    game.tap(0, Box.ONES)
    game.write(Write(Box.ONES, 3))
    assert (events(game), pad.saved(game).held) == (["write ones 3", "roll 6 6 2 3 4"], (0,))
    game.undo()
    assert pad.saved(game) == before


def test_an_entry_moves_to_another_box_only_when_that_is_asked_for(pad):
    game = pad("write fours 12", "write ones 1")
    for asked, expected in ((False, None), (True, Write(Box.FOURS, 12))):
        game.tap(0, Box.FOURS)
        if asked:
            game.change_box()
        game.tap(0, Box.THREES)
        assert game.view().pick.was == expected
    game.write(Write(Box.THREES, 12))
    assert events(game) == ["write threes 12", "write ones 1"]


def test_for_points_the_number_of_dice_is_picked_or_follows_from_the_faces(pad):
    game = pad("roll 6", "roll 1", game=DOUBLES, options=Options("points"))
    enter(game, "44")
    game.accept()
    game.choose(2)
    enter(game, "12" + "33" + "551")
    assert events(game)[2:] == [
        *("use 2", "roll 4 4"),
        *("use 2", "roll 1 2", "roll 3 3"),
        *("use 3", "roll 5 5 1"),
    ]
    game.correct()
    game.move(-1)
    game.choose(3)
    enter(game, "124")
    assert "no hand" in str(game.view().refusal)
    enter(game, "332")
    assert (events(game)[4:6], game.state.scores) == (["use 3", "roll 3 3 2"], (31, 42))


@pytest.mark.parametrize(
    "options",
    [STANDARD, YATZY, YACHT, Options("rounds"), Options("chips"), Options("points")],
)
def test_any_run_of_commands_leaves_a_legal_game_that_is_saved(pad, options):
    chance, doubles = random.Random(3), isinstance(options, Options)
    game = pad(game=DOUBLES if doubles else FIVE_DICE, options=options)

    def play_on():
        game.cancel()
        if doubles or not game.state.between_turns:
            enter(game, chance.choices("123456", k=game.view().to_enter))
        game.move(1)
        game.shift(-1)
        game.accept()
        if not doubles and game.state.deciding:
            game.tap(game.state.seat, next(iter(game.state.previews())))

    commands = [
        *[play_on] * 4,
        *[lambda: game.enter(chance.randrange(7))] * 8,
        *[lambda: game.move(chance.choice((-1, 1))), lambda: game.shift(1), game.accept] * 3,
        *(game.correct, game.cancel, game.cancel, game.undo, game.roll),
    ]
    if not doubles:
        commands += [
            *[lambda: game.tap(chance.randrange(2), chance.choice(options.boxes))] * 3,
            *(lambda: game.toggle(chance.randrange(5)), game.change_box, game.mark_extra),
        ]
    most = 0
    for _ in range(500):
        chance.choice(commands)()
        most = max(most, len(game.view().record.events))
    assert most > 20
    assert pad.saved(game).state() == game.state
