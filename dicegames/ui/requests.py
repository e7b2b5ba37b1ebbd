"""What a page can ask of the window."""

from collections.abc import Callable
from enum import StrEnum, auto

from dicegames.core.players import Player
from dicegames.core.state import GameOptions
from dicegames.friends.codes import Code
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.position import Position
from dicegames.records.record import Record
from dicegames.table.table import Table


class Request:
    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)


class Back(Request):
    pass


class GoHome(Request):
    pass


class Tell(Request):
    def __init__(
        self, text: str, topic: str = "", answer: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        """An empty text takes back what was told on that topic. An `answer` gets a button."""
        self.text, self.topic, self.answer = text, topic, answer


class SaveCopy(Request):
    def __init__(self, record: Record) -> None:
        self.record = record


class SaveFile(Request):
    """Asks where to put something that is not a record."""

    def __init__(self, title: str, name: str, kind: str, data: bytes) -> None:
        """`kind` names the type of file in the dialog."""
        self.title, self.name, self.kind, self.data = title, name, kind, data


class ShowPlayers(Request):
    """Opens the Players page: for the game that is open, or else for the next one."""

    def __init__(self, game: str = "", *, real_dice: bool = False, invite: bool = False) -> None:
        """Without a `game`, the line-up keeps its own. `invite` invites phones."""
        self.game, self.real_dice, self.invite = game, real_dice, invite


class ShowTonight(Request):
    def __init__(self, evening: str = "") -> None:
        """Without an id, this asks for the game night that is under way, or else the last one."""
        self.evening = evening


class Play(Request):
    def __init__(self, table: Table, over: bool = False) -> None:
        """With `over`, the table lies over the page that asked for it, and leads back there."""
        self.table, self.over = table, over


class ShowReview(Request):
    def __init__(
        self,
        record: Record,
        turn: int | None = None,
        seat: int | None = None,
        compare: bool = False,
    ) -> None:
        """The review opens as a story, or else on a seat's turn, from 0, or on the comparison."""
        self.record, self.turn, self.seat, self.compare = record, turn, seat, compare


class Paste(Request):
    def __init__(self, text: str) -> None:
        self.text = text


class ShowAnalysis(Request):
    def __init__(self, position: Position | None = None) -> None:
        self.position = position


class ShowRules(Request):
    def __init__(self, game: str = FIVE_DICE, options: GameOptions | None = None) -> None:
        self.game, self.options = game, options


class ShowHistory(Request):
    pass


class ShowFairDice(Request):
    pass


class ShowSheetEditor(Request):
    pass


class ShowSettings(Request):
    pass


class PlayCode(Request):
    def __init__(self, code: Code, again: bool = False, over: bool = False) -> None:
        """Dice that the player has finished lead to the comparison, unless `again`."""
        self.code, self.again, self.over = code, again, over


class ShowDaily(Request):
    pass


class PersonTab(StrEnum):
    TRAINING = auto()
    SCORES = auto()
    NAME = auto()
    OTHERS = auto()


class ShowPerson(Request):
    def __init__(self, player: Player | None = None, tab: PersonTab | None = None) -> None:
        """Without a player, this asks for whoever is playing at this computer."""
        self.player, self.tab = player, tab
