"""What a page can ask of the window."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from dicegames.record import FIVE_DICE, GameOptions, Origin, Player, Record
from dicegames.rules.ruleset import RuleSet

if TYPE_CHECKING:
    from dicegames.play.seats import Game
    from dicegames.rules.position import Position
    from dicegames.strategy.five_dice.habits import Kind


class Request:
    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)


class Back(Request):
    pass


class GoHome(Request):
    pass


@dataclass(eq=False, repr=False)
class Tell(Request):
    text: str


@dataclass(eq=False, repr=False)
class SaveCopy(Request):
    record: Record


@dataclass(eq=False, repr=False)
class SaveFile(Request):
    """Asks where to put something that is not a record."""

    title: str
    name: str
    kind: str
    """The words for its type of file."""
    data: bytes


@dataclass(eq=False, repr=False)
class ShowSeat(Request):
    game: Game
    seat: int


class ShowWho(Request):
    pass


@dataclass(eq=False, repr=False)
class ShowPeople(Request):
    person: str = ""


@dataclass(eq=False, repr=False)
class Play(Request):
    game: Game
    over: bool = False
    """Whether it lies over the page that asked, and leads back there."""


@dataclass(eq=False, repr=False)
class ShowReview(Request):
    record: Record


@dataclass(eq=False, repr=False)
class ShowAnalysis(Request):
    position: Position | None = None


@dataclass(eq=False, repr=False)
class ShowRules(Request):
    game: str = FIVE_DICE
    options: GameOptions | None = None


@dataclass(eq=False, repr=False)
class ShowNewGame(Request):
    game: str
    origin: Origin = Origin.APP


class ShowHistory(Request):
    pass


class ShowHouseRules(Request):
    pass


class ShowSettings(Request):
    pass


class ShowSameDice(Request):
    pass


class ShowDaily(Request):
    pass


@dataclass(eq=False, repr=False)
class ShowPerson(Request):
    player: Player


@dataclass(eq=False, repr=False)
class ShowTraining(Request):
    player: Player | None = None
    rules: RuleSet | None = None
    kind: Kind | None = None
    """A habit to start on at once."""
