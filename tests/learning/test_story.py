import re
from random import Random

import pytest

from dicegames.core.events import Control, Join, Leave, Roll
from dicegames.core.players import Player
from dicegames.games import computers
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.learning.review.story import story
from dicegames.learning.review.walkthrough import Walkthrough, review_of
from dicegames.records.notation import parse_event
from dicegames.records.record import Record
from tests.support.games import as_ana, by_computers, short_sheet

ANA = Player("Ana")


def walk_of(record):
    return Walkthrough(record, review_of(record))


def alone(*events):
    return Record(FIVE_DICE, (ANA,), STANDARD, tuple(map(parse_event, events)))


def eventful_game(chance, rules):
    """With head starts, latecomers, leavers, stand-ins and written turns, and not always an end."""
    players = [
        Player(
            f"P{seat}", head_start=chance.choice((0, 25)), late=seat > 0 and chance.random() < 0.2
        )
        for seat in range(chance.randint(1, 6))
    ]
    record = Record(FIVE_DICE, tuple(players), rules)
    game, events, most = record.start(), [], chance.choice((0, 30, 9999, 9999))
    while not game.finished and len(events) < most:
        seat, luck = chance.randrange(len(players)), chance.random()
        if game.between_turns and luck < 0.02 and game.can_leave(seat):
            event = Leave(seat)
        elif luck < 0.1 and game.can_join(seat):
            event = Join(seat)
        elif game.between_turns and luck < 0.12:
            event = Control(game.seat, chance.choice(("classic", None)))
        elif game.between_turns and luck < 0.15:
            event = chance.choice(game.sheet.entries(game.sheet.writable[0]))
        elif game.deciding:
            event = computers.move(chance.choice(("beginner", "classic")), game)
        else:
            event = Roll((*(game.kept or ()), *chance.choices(range(1, 7), k=game.to_throw)))
        events.append(event)
        game = game.apply(event)
    return record._replace(events=tuple(events))


def number(text):
    return int(text.replace("−", "-"))


def test_the_figures_of_any_story_add_up(long):
    for seed in range(60 if long else 8):
        rules = short_sheet() if seed % 2 else short_sheet(order="down", rolls=4)
        walk = walk_of(record := eventful_game(Random(seed), rules))
        for seat, sheet in enumerate(record.state().sheets):
            walk.choose_seat(seat)
            told = story(walk)
            *parts, total = [number(figure.number) for figure in told.figures]
            assert sum(parts) == total
            assert sheet.turns_left or total == sheet.total
            if costs := [moment.cost for moment in told.moments if moment.cost]:
                said = [int(n) for n in re.findall(r"cost (?:you )?(\d+)", told.summary)]
                [choices] = [f.number for f in told.figures if f.label == "your choices"]
                assert said[0] == sum(costs)
                assert sum(said) == -number(choices)
            assert all(m.moment.game.turn + 1 < len(told.course.figures) for m in told.moments)


def test_luck_in_a_story_is_the_reviews_own(tables):
    walk = walk_of(as_ana(4))
    assert number(story(walk).figures[1].number) == pytest.approx(
        walk.review.accounts[0].luck, abs=3
    )


def test_a_game_that_was_lost_early_is_told_by_its_early_turns(tables):
    """Ana throws away three turns, and later makes dearer mistakes that no longer matter."""
    record = by_computers("expert", "expert", seed=1)
    chance, game, events = Random(1), record.start(), []
    while not game.finished:
        if not game.deciding:
            event = Roll((*(game.kept or ()), *chance.choices(range(1, 7), k=game.to_throw)))
        elif game.seat == 0 and not 3 <= game.turn < 9:
            event = Score(min(game.previews(), key=lambda box: (game.previews()[box], -box)))
        else:
            event = computers.move("expert", game)
        events.append(event)
        game = game.apply(event)
    told = story(walk_of(record._replace(players=(ANA, record.players[1]), events=tuple(events))))
    assert [moment.moment.game.turn for moment in told.moments] == [0, 1, 2]


def test_a_game_with_no_mistake_is_perfect_and_shows_its_good_moves(tables):
    told = story(walk_of(by_computers("expert", seed=3)._replace(players=(ANA,))))
    assert "a perfect game" in told.summary
    assert [moment.grade for moment in told.moments] == ["well played"] * 3
    assert told.closing.endswith(
        "You held the three 6s. That gave up a full house, and it was right."
    )


@pytest.mark.parametrize(("head_start", "praised"), [(0, True), (300, False)])
def test_a_hopeless_position_earns_no_praise(tables, head_start, praised):
    record = by_computers("expert", "expert", seed=3)
    players = ANA, record.players[1]._replace(head_start=head_start)
    assert ("best moment" in story(walk_of(record._replace(players=players))).closing) == praised


def test_turns_without_dice_are_called_neither_luck_nor_good_play(tables):
    told = story(walk_of(alone("write sixes 18", "write ones 2")))
    assert "cannot be told apart" in told.summary
    assert [figure.label for figure in told.figures[1:]] == [
        "dice, and choices not entered",
        "on course for",
    ]
