"""All that one phone is shown, as plain data, and that data as JSON."""

from collections.abc import Callable
from enum import Enum, auto
from types import NoneType
from typing import Any, NamedTuple

import msgspec

from dicegames.core import tumble
from dicegames.core.handheld import Handheld
from dicegames.core.players import Mark
from dicegames.core.view import Choice, View
from dicegames.evening.tonight import TonightView
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.games.doubles import handheld as doubles
from dicegames.games.five_dice import handheld as five_dice
from dicegames.i18n.text import tr
from dicegames.table.commands import Role
from dicegames.table.table import Table

_HANDHELDS: dict[str, Callable[[View, Any, int | None], Handheld]] = {
    FIVE_DICE: five_dice.handheld,
    DOUBLES: doubles.handheld,
}
_PLAIN_ALREADY = frozenset({str, int, float, bool, NoneType})


class Kind(Enum):
    KNOCKING = auto()
    CHOOSING = auto()
    RENAMING = auto()
    WAITING = auto()
    TABLE = auto()


class Listed(NamedTuple):
    """Somebody in a list of names."""

    name: str
    mark: Mark
    action: str = ""
    note: str = ""


class Screen(NamedTuple):
    kind: Kind
    heading: str
    mark: Mark | None = None
    note: str = ""
    people: tuple[Listed, ...] = ()
    choices: tuple[Choice, ...] = ()
    """Buttons on the screen itself."""
    more: tuple[Choice, ...] = ()
    """Those of the menu."""
    view: View | None = None
    board: Any = None
    """What the game adds to its view for a phone."""
    names: tuple[str, ...] = ()
    """The seats' names, with "You" for this phone's."""
    your_turn: bool = False
    throw_lasts: int = 0
    """The milliseconds in which the table takes no further roll."""
    tonight: TonightView | None = None
    actions: frozenset[str] = frozenset()
    """All that the phone may send now."""
    key: str = ""
    taps: int = 0
    problem: str = ""


def at_table(table: Table, seat: int | None) -> Screen:
    """With no seat, for somebody who watches."""
    view = table.view(Role.WATCHER if seat is None else seat)
    view, in_turn, next_up, board = _HANDHELDS[view.game](view, table.state, seat)
    in_person = in_turn is not None and not table.record.computers()[in_turn]
    your_turn = in_person and in_turn == seat
    if in_person and not your_turn:
        # A stray tap must not cut short somebody else's throw.
        view = view._replace(main=None)
    if your_turn and seat is not None:
        heading = tr("Your turn, {name}", name=view.seats[seat].name)
    elif seat is not None and next_up == seat:
        heading = tr("You're next")
    elif in_turn is not None:
        heading = tr("{name}'s turn", name=view.seats[in_turn].name)
    else:
        heading = GAMES[view.game].title()
    shown = in_turn if seat is None else seat
    return Screen(
        Kind.TABLE,
        heading,
        None if shown is None else view.seats[shown].mark,
        view=view._replace(actions=frozenset()),
        board=board,
        names=tuple(tr("You") if n == seat else other.name for n, other in enumerate(view.seats)),
        your_turn=your_turn,
        throw_lasts=tumble.duration(len(view.throw.places)) if view.throw else 0,
        actions=view.actions,
    )


class Encoder:
    """Turns the screens of one moment into JSON. A part that they share is converted once."""

    def __init__(self) -> None:
        self._converted: dict[int, tuple[object, Any]] = {}
        """By a part's id: the part itself, which keeps that id in use, and its plain form."""

    def as_json(self, screen: Screen) -> str:
        return msgspec.json.encode(self._plain(screen)).decode()

    def _plain(self, value: Any) -> Any:
        if id(value) not in self._converted:
            self._converted[id(value)] = value, self._convert(value)
        return self._converted[id(value)][1]

    def _convert(self, value: Any) -> Any:
        """A named tuple becomes an object, and a member of an enumeration its name."""
        if isinstance(value, tuple):
            items = [item if type(item) in _PLAIN_ALREADY else self._plain(item) for item in value]
            fields = getattr(value, "_fields", None)
            return dict(zip(fields, items, strict=True)) if fields else items
        if isinstance(value, Enum):
            return value.name.lower()
        return sorted(value) if isinstance(value, frozenset) else value
