"""All that one phone is shown, as plain data, and that data as JSON."""

from enum import Enum, auto
from types import NoneType
from typing import Any, NamedTuple

import msgspec

from dicegames.core.players import Mark
from dicegames.core.view import Choice, View
from dicegames.evening.tonight import TonightView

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


class Confirmation(NamedTuple):
    """What is asked before one of the menu's choices is sent."""

    text: str
    answer: Choice


class Screen(NamedTuple):
    kind: Kind
    heading: str
    mark: Mark | None = None
    note: str = ""
    people: tuple[Listed, ...] = ()
    choices: tuple[Choice, ...] = ()
    """These buttons stand on the screen itself."""
    more: tuple[Choice, ...] = ()
    """These choices are in the menu. One that has the accent also stands at the table's foot."""
    view: View | None = None
    board: Any = None
    """This is what the game adds to its view for a phone."""
    names: tuple[str, ...] = ()
    """These are the seats' names, with "You" for this phone's."""
    seat: int | None = None
    your_turn: bool = False
    roll_waits: int = 0
    """The table takes a roll again in so many milliseconds."""
    question: Confirmation | None = None
    back: str = ""
    """The browser's Back sends this action, to close what the table has opened here."""
    tonight: TonightView | None = None
    actions: frozenset[str] = frozenset()
    """These are all that the phone may send now."""
    key: str = ""
    taps: int = 0
    problem: str = ""


class Encoder:
    """Turns the screens of one moment into JSON. A part that they share is converted once."""

    def __init__(self) -> None:
        self._converted: dict[int, tuple[object, Any]] = {}
        """Each part's id leads to the part itself, which keeps that id in use, and its plain
        form."""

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
