"""Who sits at a game in progress: changing a seat's person, stand-ins, coming and going."""

from collections.abc import Callable, Collection
from functools import partial

from dicegames.core.events import Control, Join, Leave
from dicegames.core.players import Player
from dicegames.core.turn import Actions
from dicegames.core.view import Choice
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.records.record import Origin
from dicegames.records.session import Session
from dicegames.storage.people import People


def hand_over_action(seat: int, computer: str | None) -> str:
    """Returns the action that hands a seat to a computer, or with None back to its person."""
    return str(Control(seat, computer))


def leave_action(seat: int) -> str:
    return str(Leave(seat))


def come_back_action(seat: int) -> str:
    return f"come_back {seat}"


class Seats:
    def __init__(
        self,
        session: Session,
        interrupt: Callable[[], None],
        at_rest: Callable[[Collection[int]], bool],
    ) -> None:
        """`interrupt` drops what was begun for the mover, before the seats change."""
        self._session, self._history, self._interrupt = session, session.history, interrupt
        self._at_rest = at_rest
        self._held_at_leave: frozenset[int] = frozenset()

    @property
    def leaving(self) -> frozenset[int]:
        """Returns the seats that leave as soon as the rules let them."""
        return frozenset(self._session.head.leaving)

    @property
    def joining(self) -> frozenset[int]:
        """Returns the seats that are away, and join as soon as the rules let them."""
        return frozenset(self._session.head.joining)

    @property
    def has_turns_to_join(self) -> bool:
        """Says whether somebody who asks now would still get to play in this game."""
        return self._history.has_turns_to_join

    @property
    def takes_latecomers(self) -> bool:
        head = self._session.head
        has_room = len(head.players) + 1 in GAMES[head.game].seats
        return has_room and self.can_reseat and self.has_turns_to_join

    def _has_seen_coming_dice(self, seat: int) -> bool:
        return not self._session.head.real_dice and self._history.has_seen_coming_dice(seat)

    def about_coming_back(self, seat: int, name: str) -> str:
        """Returns a warning if coming back would count as help."""
        away = seat in self._session.state.left
        would_count = not self._session.is_helped_throughout(seat)
        if away and would_count and self._has_seen_coming_dice(seat):
            return tr(
                "{name} left in the middle of a turn, and would get the same dice again. "
                "After coming back, their game counts as helped.",
                name=name,
            )
        return ""

    def add(self, player: Player) -> int:
        """Gives a latecomer a new last seat, where `takes_latecomers` allows it."""
        self._interrupt()
        self._session.add_latecomer(player)
        self._ask_to_join(seat := len(self._session.head.players) - 1)
        return seat

    @property
    def can_reseat(self) -> bool:
        """Says whether seats may change hands. A try at a code stays with whoever made it."""
        return self._session.head.origin != Origin.CODE

    def stand_ins(self, seat: int) -> tuple[str, ...]:
        """Lists the computers that could take over this seat. None of them can throw real dice."""
        head, game = self._session.head, self._session.state
        free = seat in head.people and seat in game.playing and not game.finished
        return tuple(GAMES[head.game].computers) if free and not head.real_dice else ()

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
                if hand_over_action(seat, None) in actions:
                    actions[hand_over_action(seat, None)] = partial(self._stay, seat)
            elif seat in self.joining and not game.finished:
                actions[leave_action(seat)] = partial(self._set_joining, self.joining - {seat})
            elif self._history.last == Leave(seat) and self._at_rest(()):
                actions[come_back_action(seat)] = self._take_back_leave
            elif seat in game.left and self.has_turns_to_join:
                actions[come_back_action(seat)] = partial(self._ask_to_join, seat)
        return actions

    def choices(self, seat: int) -> list[Choice]:
        """Lists the usual things to do with one's own seat, as far as they can be done now."""
        stay_away = tr("Stay away") if seat in self.joining else tr("Leave the game")
        allowed = self.actions([seat])
        choices = (
            Choice(tr("Come back"), come_back_action(seat), main=True),
            Choice(tr("Take the seat back"), hand_over_action(seat, None), main=True),
            Choice(stay_away, leave_action(seat)),
        )
        return [choice for choice in choices if choice.action in allowed]

    def reseat(self, seat: int, player: Player, people: People) -> None:
        """Says who a person's seat is, for the whole game, and whether it has help.

        Before the first roll, somebody else brings their own head start. Later the seat's stays.
        """
        head = self._session.head
        old = head.players[seat]
        head_start = player.head_start
        player = player._replace(head_start=old.head_start, late=old.late)
        same = people.current(player._replace(help=old.help)) == people.current(old)
        if seat in head.people and not player.computer and (same or self.can_reseat):
            before, after = head.players[:seat], head.players[seat + 1 :]
            for other in () if same else (*before, *after):
                people.check_table([other, player])
            if same or self._history.events:
                self._session.amend(players=(*before, player, *after))
            else:
                self._session.start_with((*before, player._replace(head_start=head_start), *after))

    def come_and_go(self) -> None:
        """Those who are waiting to join or to leave do so, if the rules now let them."""
        if not self._at_rest(self.leaving):
            return
        for seat in sorted(self.joining):
            if self._history.can_join(seat):
                self._join(seat)
        self._set_joining(self.joining & set(self._session.state.left))
        for seat in sorted(self.leaving):
            if self._session.state.can_leave(seat):
                self._interrupt()
                self._held_at_leave = self._history.held
                self._history.play(Leave(seat))
        game = self._session.state
        self._set_leaving(() if game.finished else self.leaving - set(game.left))

    def keep_joining(self, playing: Collection[int]) -> None:
        """After an undo into the turn before they joined, these seats wait for its end again."""
        game = self._session.state
        if not game.between_turns:
            self._set_joining(self.joining | (set(playing) & set(game.left)))

    def _ask_to_join(self, seat: int) -> None:
        self._set_joining(self.joining | {seat})

    def _join(self, seat: int) -> None:
        """A person who comes back plays in person, whoever stood in before."""
        if self._has_seen_coming_dice(seat):
            self._session.mark_helped([seat])
        self._interrupt()
        self._history.apply(Join(seat))
        self._hand_over(seat, None)

    def _set_joining(self, seats: Collection[int]) -> None:
        self._session.amend(joining=tuple(sorted(seats)))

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
        history = self._history
        was_mover = history.before.seat != history.state.seat
        history.rewind(len(history.events) - 1)
        if was_mover:
            history.hold(self._held_at_leave)

    def _set_leaving(self, seats: Collection[int]) -> None:
        self._session.amend(leaving=tuple(sorted(seats)))
