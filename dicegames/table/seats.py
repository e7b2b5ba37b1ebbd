"""Who sits at a game in progress: changing a seat's person, stand-ins, and leaving."""

from collections.abc import Callable, Collection
from functools import partial

from dicegames.core.events import Control, Leave
from dicegames.core.players import Player
from dicegames.core.turn import Actions
from dicegames.games.catalog import GAMES
from dicegames.records.record import Origin
from dicegames.records.session import Session
from dicegames.storage.people import People


def hand_over_action(seat: int, computer: str | None) -> str:
    """With None, the person takes the seat back."""
    return str(Control(seat, computer))


def leave_action(seat: int) -> str:
    return str(Leave(seat))


def come_back_action(seat: int) -> str:
    return f"come_back {seat}"


class Seats:
    def __init__(self, session: Session, interrupt: Callable[[], None]) -> None:
        """`interrupt` drops what was begun for the mover, before the seats change."""
        self._session, self._history, self._interrupt = session, session.history, interrupt

    @property
    def leaving(self) -> frozenset[int]:
        """The seats that leave as soon as the rules let them."""
        return frozenset(self._session.head.leaving)

    @property
    def can_reseat(self) -> bool:
        """A try at a code stays with the person who made it."""
        return self._session.head.origin != Origin.CODE

    def stand_ins(self, seat: int) -> tuple[str, ...]:
        """The computers that could take over this seat. None of them can throw real dice."""
        head, game = self._session.head, self._session.state
        free = seat in head.people and seat in game.playing and not game.finished
        return GAMES[head.game].computers if free and not head.real_dice else ()

    def actions(self, plays: Collection[int]) -> Actions:
        game, actions = self._session.state, Actions()
        staying = set(game.playing) - self.leaving
        for seat in plays:
            levels = self.stand_ins(seat)
            for computer in {*levels, None} - {self._history.computers[seat]} if levels else ():
                actions[hand_over_action(seat, computer)] = partial(self._hand_over, seat, computer)
            if not game.finished and seat in staying and len(staying) > 1:
                actions[leave_action(seat)] = partial(self._leave, seat)
            if seat in self.leaving:
                actions[come_back_action(seat)] = partial(self._stay, seat)
            elif self._history.last == Leave(seat):
                actions[come_back_action(seat)] = self._take_back_leave
        return actions

    def reseat(self, seat: int, player: Player, people: People) -> None:
        """Says who a person's seat is, for the whole game, and whether it has help."""
        head = self._session.head
        old = head.players[seat]
        player = player._replace(head_start=old.head_start, late=old.late)
        same = people.current(player._replace(help=old.help)) == people.current(old)
        if seat in head.people and not player.computer and (same or self.can_reseat):
            before, after = head.players[:seat], head.players[seat + 1 :]
            for other in () if same else (*before, *after):
                people.check_table([other, player])
            self._session.amend(players=(*before, player, *after))

    def remove_leavers(self) -> None:
        """Those whom the rules let go now."""
        for seat in sorted(self.leaving):
            if self._session.state.can_leave(seat):
                self._interrupt()
                self._history.play(Leave(seat))
        game = self._session.state
        self._set_leaving(() if game.finished else self.leaving - set(game.left))

    def _hand_over(self, seat: int, computer: str | None) -> None:
        if self.stand_ins(seat) and computer != self._history.computers[seat]:
            self._interrupt()
            self._history.apply(Control(seat, computer))

    def _leave(self, seat: int) -> None:
        """Where the rules make the player wait, a computer plays the seat until then."""
        self._set_leaving(self.leaving | {seat})
        if not (self._session.state.can_leave(seat) or self._history.computers[seat]):
            self._hand_over(seat, "classic")

    def _stay(self, seat: int) -> None:
        self._set_leaving(self.leaving - {seat})
        self._hand_over(seat, None)

    def _take_back_leave(self) -> None:
        self._interrupt()
        self._history.rewind(len(self._history.events) - 1)

    def _set_leaving(self, seats: Collection[int]) -> None:
        self._session.amend(leaving=tuple(sorted(seats)))
