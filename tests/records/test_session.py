from datetime import date
from itertools import combinations

import pytest

from dicegames.core import seeds
from dicegames.core.players import Player
from dicegames.friends import codes
from dicegames.games import computers
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.records.reader import from_bytes
from dicegames.records.record import Record
from dicegames.records.session import Session
from dicegames.records.writer import to_bytes
from tests.support.games import by_computers

ANA, BEN, BOT = Player("Ana"), Player("Ben"), Player("Bot", "classic")


def sit(*players, game=FIVE_DICE):
    session = Session(Record(game, players, GAMES[game].defaults, seed=7))
    session.history.roll()
    return session


def let_computer_play(session):
    while session.history.computer:
        state = session.state
        if state.deciding:
            session.history.play(computers.move("classic", state))
        else:
            session.history.roll()


def test_a_throw_of_k_dice_takes_the_first_k_wherever_they_lie():
    for held in combinations(range(5), 2):
        session = sit(ANA)
        first = session.state.dice
        session.history.hold(held)
        session.history.roll()
        now = session.state.dice
        assert [now[place] for place in held] == [first[place] for place in held]
        assert tuple(now[p] for p in range(5) if p not in held) == seeds.faces(7, 0, 0, 1)[:3]


@pytest.mark.parametrize("game", [FIVE_DICE, DOUBLES])
def test_a_game_stopped_after_any_event_goes_on_with_the_same_dice(game):
    whole = by_computers("classic", "classic", seed=3, game=game)
    for stop in range(min(40, len(whole.events))):
        session = Session(from_bytes(to_bytes(whole._replace(events=whole.events[:stop])))[0])
        let_computer_play(session)
        assert session.state == whole.state()


def test_the_generator_is_pinned_for_every_later_release():
    assert seeds.faces(0, 0, 0, 0) == (4, 4, 5, 5, 5)
    assert seeds.faces(123456789, 0, 12, 2) == (6, 5, 6, 2, 3)
    assert codes.code_of(123456789) == "3NQK-8NDZ"
    assert codes.code_of(seeds.daily_seed(date(2027, 1, 1))) == "35H8-BXB0"
