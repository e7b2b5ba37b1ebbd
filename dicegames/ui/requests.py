"""What a page can ask of the window."""

from dataclasses import dataclass

from dicegames.play.games import Game
from dicegames.record import FIVE_DICE, GameOptions, Origin, Player, Record
from dicegames.rules.position import Position
from dicegames.rules.ruleset import RuleSet
from dicegames.strategy.five_dice.habits import Kind


class Request:
    pass


class Back(Request):
    pass


class GoHome(Request):
    pass


@dataclass
class Tell(Request):
    text: str


@dataclass
class SaveCopy(Request):
    record: Record


@dataclass
class SaveFile(Request):
    """Asks where to put something that is not a record."""

    title: str
    name: str
    kind: str
    """The words for its type of file."""
    data: bytes


@dataclass
class ShowSeat(Request):
    game: Game
    seat: int


@dataclass
class ShowWho(Request):
    pass


@dataclass
class ShowPeople(Request):
    person: str = ""


@dataclass
class Play(Request):
    game: Game
    over: bool = False
    """Whether it lies over the page that asked, and leads back there."""


@dataclass
class ShowReview(Request):
    record: Record


@dataclass
class ShowAnalysis(Request):
    position: Position | None = None


@dataclass
class ShowRules(Request):
    game: str = FIVE_DICE
    options: GameOptions | None = None


@dataclass
class ShowNewGame(Request):
    game: str
    origin: Origin = Origin.APP


@dataclass
class ShowHistory(Request):
    pass


@dataclass
class ShowHouseRules(Request):
    pass


@dataclass
class ShowSettings(Request):
    pass


@dataclass
class ShowSameDice(Request):
    pass


@dataclass
class ShowDaily(Request):
    pass


@dataclass
class ShowPerson(Request):
    player: Player


@dataclass
class ShowTraining(Request):
    player: Player | None = None
    rules: RuleSet | None = None
    kind: Kind | None = None
    """A habit to start on at once."""
