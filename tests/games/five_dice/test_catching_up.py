"""Latecomers, head starts, and keeps that nobody noted."""

from random import Random

import pytest

from dicegames.core.errors import IllegalError
from dicegames.core.events import Join, Leave
from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.learning.review.walkthrough import review_of
from dicegames.records.notation import parse_event
from dicegames.records.record import Record
from dicegames.records.session import Session
from dicegames.storage.summary import summary_of
from tests.support.games import after, doubles, five_dice, turns

ANA, BEN, LATE = Player("Ana"), Player("Ben"), Player("Cy", late=True)


def record_of(players, *events):
    return Record(FIVE_DICE, players, STANDARD, tuple(map(parse_event, events)), seed=1)


@pytest.fixture
def game():
    return record_of((ANA, BEN, LATE), *turns(STANDARD.boxes[:2], 2), "write chance 9").state()


def test_a_latecomer_is_out_of_the_game_until_they_join(game):
    assert game.left == (2,)
    assert game.can_join(2)
    assert not game.can_join(1)


def test_a_latecomer_moves_until_level_before_seat_order_holds(game):
    game = after(game, "join 2")
    assert game.left == ()
    assert game.turn == 0
    assert game.movers[:7] == (2, 2, 1, 2, 0, 1, 2)


def test_the_game_ends_without_one_who_never_came():
    game = record_of((ANA, LATE._replace(head_start=300)), *turns()).state()
    assert game.finished
    assert game.winners == (0,)
    assert not game.can_join(1)


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        (["join 1"], "playing already"),
        (["join 2"], "no seat 2"),
        (["leave 1", "roll 1 2 3 4 5", "join 1"], "between turns"),
        (["keep ?"], "a roll must come next"),
        (["roll 1 2 3 4 5", "keep ?"] * 3, "rolls are used"),
    ],
)
def test_a_join_or_an_unseen_keep_out_of_place_is_refused(events, cause):
    with pytest.raises(IllegalError, match=cause):
        five_dice(*events, seats=2)


def test_nobody_joins_doubles():
    with pytest.raises(IllegalError, match="not a move in Doubles"):
        doubles("join 1")


@pytest.fixture
def with_head_start():
    record = record_of((ANA, BEN._replace(head_start=40)), *turns(seats=2))
    return summary_of(record, record.state())


def test_a_head_start_wins_a_game(with_head_start):
    assert with_head_start.winners == (1,)
    assert with_head_start.scores[1] - with_head_start.scores[0] == 40


def test_a_head_start_is_not_earned(with_head_start):
    assert with_head_start.earned(1) == with_head_start.earned(0)


@pytest.fixture
def unseen_keep():
    return record_of((ANA,), "roll 6 6 6 6 1", "keep ?", "roll 1 2 3 4 5", "score large_straight")


def test_the_faces_after_an_unseen_keep_count_as_luck(tables, unseen_keep):
    review = review_of(unseen_keep)
    (account,) = review.accounts
    assert account.lost == 0
    assert len(account.decisions) == 1
    assert review.line[2] == review.line[1]
    assert account.total == pytest.approx(review.par + account.luck)


def test_the_faces_after_an_unseen_keep_are_not_tallied(unseen_keep):
    assert summary_of(unseen_keep, unseen_keep.state()).faces[:6] == [1, 0, 0, 0, 0, 4]


def test_the_review_adds_up_whoever_joins_or_leaves(tables):
    choose = Random(3)
    players = ANA._replace(head_start=25), BEN, LATE._replace(head_start=60)
    session = Session(record_of(players))
    while not (game := session.state).finished:
        seat = choose.randrange(len(players))
        if game.can_join(seat) and choose.random() < 0.4:
            session.history.apply(Join(seat))
        elif game.can_leave(seat) and choose.random() < 0.04:
            session.history.play(Leave(seat))
        elif game.deciding:
            session.history.play(choose.choice(game.moves()))
        else:
            session.history.roll()
    assert sum(isinstance(event, Join) for event in session.history.events) > 2
    review = review_of(session.record)
    for player, account in zip(players, review.accounts, strict=True):
        parts = player.head_start + review.par + account.luck - account.lost
        assert account.total == pytest.approx(parts, abs=0.01)
    assert all(sum(chances) == pytest.approx(1, abs=0.02) for chances in review.line)
