"""A phone at a table: what its seat is shown, and what its taps do there."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any

from dicegames.core.handheld import Handheld, Holder
from dicegames.core.view import Choice, View
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.games.doubles import handheld as doubles
from dicegames.games.five_dice import handheld as five_dice
from dicegames.i18n.text import tr
from dicegames.phones.messages import Tap
from dicegames.phones.screens import Confirmation, Kind, Screen
from dicegames.table.commands import Command, Role
from dicegames.table.seats import leave_action
from dicegames.table.table import Table

_HANDHELDS: dict[str, Callable[[View, Any, Holder], Handheld]] = {
    FIVE_DICE: five_dice.handheld,
    DOUBLES: doubles.handheld,
}


def play(table: Table, seat: int, tap: Tap) -> None:
    """A tap that does not fit what the phone would be shown now changes nothing."""
    if tap.action not in _barred(table, seat):
        table.submit(Command(seat, tap.revision, tap.action))


def table_screen(table: Table, seat: int | None) -> Screen:
    """Without a seat, this is the screen of somebody who watches."""
    view = table.view(Role.WATCHER if seat is None else seat)
    holder = Holder(seat, table.seats.joining, table.seats.leaving)
    handheld = _HANDHELDS[view.game](view, table.state, holder)
    view, in_turn = handheld.view, handheld.in_turn
    in_person = in_turn is not None and not table.record.computers()[in_turn]
    your_turn = in_person and in_turn == seat
    if in_person and not your_turn:
        # A stray tap must not cut short somebody else's roll.
        view = view._replace(main=None)
    shown = in_turn if seat is None else seat
    screen = Screen(
        Kind.TABLE,
        handheld.heading or _heading(table, handheld, seat, your_turn=your_turn),
        None if shown is None else view.seats[shown].mark,
        view=view._replace(actions=frozenset()),
        board=handheld.board,
        names=tuple(tr("You") if n == seat else other.name for n, other in enumerate(view.seats)),
        seat=seat,
        your_turn=your_turn,
        roll_waits=ceil(1000 * table.roll_waits) if your_turn else 0,
        back=_way_out(view) if view.answers else handheld.back,
    )
    if seat is None:
        return screen
    return screen._replace(
        actions=view.actions.difference(_barred(table, seat)),
        more=tuple(table.seats.choices(seat)),
        note=_about_the_seat(table, seat, view.seats[seat].name),
        question=_before_leaving(table, seat, ends_it=handheld.is_needed),
    )


def _heading(table: Table, handheld: Handheld, seat: int | None, *, your_turn: bool) -> str:
    seats = handheld.view.seats
    if your_turn and seat is not None:
        return tr("Your turn, {name}", name=seats[seat].name)
    if seat in table.seats.leaving:
        return tr("You're leaving")
    if seat in table.state.left and seat not in table.seats.joining:
        return tr("You have left")
    if seat is not None and seat == handheld.next_up:
        return tr("You're next")
    if handheld.in_turn is not None:
        return tr("{name}'s turn", name=seats[handheld.in_turn].name)
    return GAMES[handheld.view.game].title()


def _way_out(view: View) -> str:
    """Gives the action that leaves a question unanswered."""
    return "rethink" if "rethink" in view.actions else "cancel"


def _about_the_seat(table: Table, seat: int, name: str) -> str:
    if seat in table.seats.joining:
        return tr("You join after this turn.")
    if seat in table.state.playing and table.record.computers()[seat]:
        return tr("A computer plays for you.")
    return table.seats.about_coming_back(seat, name)


def _before_leaving(table: Table, seat: int, *, ends_it: bool) -> Confirmation | None:
    if seat not in table.state.playing:
        return None
    text = tr("Leave the game? The others play on without you.")
    if ends_it:
        text = tr("Leave the game? That ends it for everybody, and you cannot win.")
    return Confirmation(text, Choice(tr("Leave the game"), leave_action(seat)))


def _barred(table: Table, seat: int) -> Sequence[str]:
    """On a phone nobody sees a player ask, so a hint needs a seat that has help."""
    return () if table.record.players[seat].help else ("hint",)
