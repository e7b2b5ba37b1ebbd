"""A finished match of Doubles, round by round: everybody's hand, and how they stood after it."""

from collections.abc import Iterator
from typing import NamedTuple

from dicegames.core.dice import Dice
from dicegames.core.events import Roll
from dicegames.core.players import Mark
from dicegames.core.turn import Situation
from dicegames.core.words import joined
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.scene import dashed, tidied
from dicegames.games.doubles.talk import holding
from dicegames.i18n.text import tr


class MatchRow(NamedTuple):
    """One player's part in a round. A row with no mark is the round's heading."""

    name: str
    spoken: str
    mark: Mark | None = None
    hand: Dice = ()
    note: str = ""
    """The note stands in place of a hand that was never rolled, or of a score that stayed."""
    score: str = ""
    won: bool = False


def match_rows(now: Situation[Doubles]) -> tuple[MatchRow, ...]:
    return tuple(_turns(now) if now.state.for_points else _rounds(now))


def _rounds(now: Situation[Doubles]) -> Iterator[MatchRow]:
    played = 0
    for game in now.history.states:
        if game.rounds_played > played:
            played = game.rounds_played
            yield _heading(played)
            hands = dict(zip(*game.last_round, strict=False))
            for seat in game.last_round.seats:
                row = _row(now, game, seat, hands.get(seat, ()), won=seat == game.last_taker)
                yield row if row.hand else row._replace(note=tr("no roll"))


def _turns(now: Situation[Doubles]) -> Iterator[MatchRow]:
    """Yields the rows of a game for points, where a round ends when somebody's turn comes again."""
    states, played, in_round = now.history.states, 0, set[int]()
    for before, event, game in zip(states, now.history.events, states[1:], strict=False):
        if isinstance(event, Roll) and before.using and not game.using:
            seat = before.seat
            if seat in in_round or not played:
                played, in_round = played + 1, set()
                yield _heading(played)
            in_round.add(seat)
            row = _row(now, game, seat, event.faces, won=game.finished)
            if game.scores[seat] == before.scores[seat]:
                bust = tr("bust")
                row = row._replace(score="", note=bust, spoken=joined(row.spoken, bust, by=", "))
            yield row


def _heading(number: int) -> MatchRow:
    heading = tr("Round {n}", n=number)
    return MatchRow(heading, heading)


def _row(now: Situation[Doubles], game: Doubles, seat: int, hand: Dice, *, won: bool) -> MatchRow:
    name, score = now.names[seat], game.scores[seat]
    said = joined(name, dashed(hand), tr("Winner") if won else "", holding(game, score), by=", ")
    return MatchRow(name, said, now.marks[seat], tidied(hand), score=str(score), won=won)
