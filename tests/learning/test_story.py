from random import Random

import pytest

from dicegames.core.events import Control, Join, Leave, Roll
from dicegames.core.players import Player
from dicegames.games import computers
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy import slow
from dicegames.learning.review.duel import duel_at_table, duel_on_a_code
from dicegames.learning.review.story import story
from dicegames.learning.review.walkthrough import Walkthrough, review_of
from dicegames.records.notation import parse_event
from dicegames.records.record import Record
from dicegames.records.session import Session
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


def told(walk):
    return story(walk, duel_at_table(walk))


def test_the_figures_of_any_story_add_up(long):
    for seed in range(60 if long else 8):
        rules = short_sheet() if seed % 2 else short_sheet(order="down", rolls=4)
        walk = walk_of(record := eventful_game(Random(seed), rules))
        for seat, sheet in enumerate(record.state().sheets):
            walk.choose_seat(seat)
            tale = told(walk)
            *parts, total = tale.verdict.terms
            assert sum(number(term.sign + term.number) for term in parts) == int(total.number)
            assert sheet.turns_left or int(total.number) == sheet.total
            assert all(m.moment.game.turn + 1 < len(tale.course.figures) for m in tale.moments)


def test_luck_in_a_story_is_the_reviews_own(tables):
    walk = walk_of(as_ana(4))
    sign, luck, _ = told(walk).verdict.terms[1]
    assert number(sign + luck) == pytest.approx(walk.review.accounts[0].luck, abs=2)


def test_the_margin_is_split_into_parts_that_add_up(tables):
    record = as_ana(4, players=(ANA._replace(head_start=10), Player("Ben")))
    headings, own, other, margin = told(walk_of(record)).margin
    ours, theirs = record.state().scores
    assert headings[:4] == ("", "head start", "dice", "choices")
    assert 255 + sum(map(number, own[1:-1])) == ours
    assert 255 + sum(map(number, other[1:-1])) == theirs
    assert sum(map(number, margin[1:-1])) == ours - theirs


def test_the_turns_of_a_comparison_add_up_to_the_margin(tables):
    duel = duel_at_table(walk_of(as_ana(4)))
    assert sum(duel.gains) == pytest.approx(duel.margin, abs=0.01)


def test_a_comparison_opens_on_the_blunder_rather_than_the_first_difference(tables):
    """Ana plays the expert's dice as it does, but for a trifle in turn 1 and a zero in turn 6."""
    theirs = by_computers("expert", seed=5)
    session = Session(theirs._replace(players=(ANA,), events=()))
    while not (game := session.state).finished:
        if not game.deciding:
            session.history.roll()
        elif game.turn in (0, 5) and not game.can_keep:
            session.history.play(slow.advise(game).options[-1 if game.turn else 1].move)
        else:
            session.history.play(slow.expert(game))
    duel = duel_on_a_code(walk_of(session.record), theirs, review_of(theirs))
    assert duel.own.turns[0].given_up > 0
    assert duel.deciding_turn == 5


def test_a_blunder_in_a_decided_game_is_a_mistake_in_the_review_too(tables):
    walk = walk_of(as_ana(4, players=(ANA._replace(head_start=300), Player("Ben"))))
    walk.go_to_turn(turn := max(range(13), key=walk.verdict.costs.__getitem__))
    assert walk.moment.game.turn == turn
    assert walk.moment.slipped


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
    tale = told(walk_of(record._replace(players=(ANA, record.players[1]), events=tuple(events))))
    assert [moment.moment.game.turn for moment in tale.moments] == [0, 1, 2]


@pytest.fixture
def tale(tables):
    return told(walk_of(by_computers("expert", seed=3)._replace(players=(ANA,))))


def test_a_game_with_no_mistake_is_called_perfect(tale):
    assert "a perfect game" in tale.verdict.headline


def test_a_perfect_game_shows_its_good_moves(tale):
    assert [moment.grade for moment in tale.moments] == ["well played"] * 3


@pytest.mark.parametrize(("head_start", "praised"), [(0, True), (300, False)])
def test_a_hopeless_position_earns_no_praise(tables, head_start, praised):
    record = by_computers("expert", "expert", seed=3)
    players = ANA, record.players[1]._replace(head_start=head_start)
    assert bool(review_of(record._replace(players=players)).feats[0]) == praised


def test_turns_without_dice_are_called_neither_luck_nor_good_play(tables):
    verdict = told(walk_of(alone("write sixes 18", "write ones 2"))).verdict
    assert [turn.colour for turn in verdict.turns] == ["blank", "blank"]
    assert [term.label for term in verdict.terms[1:]] == [
        "dice, and choices not entered",
        "on course for",
    ]
