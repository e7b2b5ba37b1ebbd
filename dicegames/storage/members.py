"""What the settings remember of somebody who plays: nothing that belongs to one game."""

from typing import Any, NamedTuple

from dicegames.core.players import COMPUTER_FACES, HEAD_STARTS, Player
from dicegames.core.state import GameOptions
from dicegames.games.catalog import FIVE_DICE
from dicegames.i18n.text import tr
from dicegames.records.fields import (
    Stamp,
    an_object,
    checked,
    checked_name,
    known_fields,
    number_in,
    one_of,
)
from dicegames.records.reader import read_options


class Member(NamedTuple):
    """A person, a guest or a computer, apart from any game. Their seat in one is a `Player`."""

    name: str
    computer: str | None = None
    person: str = ""
    guest: bool = False
    help: bool = False
    sits_out: bool = False
    """Whether they give way where a game has too few seats."""

    @classmethod
    def of(cls, player: Player) -> "Member":
        return cls(player.name, player.computer, player.person, player.guest, player.help)

    def player(self) -> Player:
        return Player(self.name, self.computer, self.person, guest=self.guest, help=self.help)

    def as_json(self) -> dict[str, object]:
        return {field: value for field, value in self._asdict().items() if value}


class HeadStart(NamedTuple):
    """The points that somebody begins with on one sheet."""

    member: Member
    options: GameOptions
    points: int

    def as_json(self) -> dict[str, object]:
        options = self.options.as_options()
        return self.member.as_json() | {"options": options, "points": self.points}


_KINDS: dict[str, Any] = {
    "computer": one_of(COMPUTER_FACES),
    "person": Stamp,
    "guest": bool,
    "help": bool,
    "sits_out": bool,
}


def read_member(entry: object) -> Member:
    given = known_fields(an_object(entry, tr("a player")), Member._fields)
    name = checked_name(given.pop("name", None))
    return Member(name, **{key: checked(key, value, _KINDS[key]) for key, value in given.items()})


def read_head_start(entry: object) -> HeadStart:
    given = known_fields(an_object(entry, tr("a player")), ("options", "points"))
    points = checked("points", given.get("points"), number_in(HEAD_STARTS))
    return HeadStart(read_member(entry), read_options(given.get("options", {}), FIVE_DICE), points)
