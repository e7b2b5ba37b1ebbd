"""What a screen is given: plain data, in one language, with nothing left to decide.

An action is a short text, such as `roll` or `score fours`. Whatever carries one can be pressed
while that text is among the view's `actions`.
"""

from typing import Any, NamedTuple

from dicegames.core.dice import Dice
from dicegames.core.players import Mark

Figures = tuple[tuple[str, ...], ...]
"""This is a small table. Its first row has the headings, and its first column the names."""


class Line(NamedTuple):
    text: str = ""
    ink: str = ""
    """The name of its colour: `soft`, `accent`, `hint`, `bad`, or a mark's `ink`."""


class Choice(NamedTuple):
    """A button, as any screen may draw it."""

    label: str
    action: str
    main: bool = False
    """Whether the button has the accent."""
    dice: int = 0
    """A child sees a cup that rolls so many dice in place of the label."""
    picture: Dice = ()
    """A child sees this picture of a box in place of the label, beside `points`."""
    points: int = 0
    starred: bool = False
    """A child sees a star on the best thing to do."""
    holds: Dice = ()
    """A child sees these dice, framed as held ones are, in place of the label."""
    lets_go: Dice = ()
    """A child sees these dice beside a cross in place of the label."""

    @property
    def is_pictured(self) -> bool:
        return bool(self.dice or self.picture or self.holds or self.lets_go)


class SeatView(NamedTuple):
    name: str
    mark: Mark
    score: str = ""
    note: str = ""
    lit: bool = False
    hand: Dice = ()
    unit: str = ""
    """What the score counts, where that is not plain."""
    spoken: str = ""
    tally: str = ""
    """Tonight's wins, in words."""
    is_out: bool = False
    """Whether the seat takes no more part in the game, and so lies in the shade."""


class TrayView(NamedTuple):
    faces: Dice = ()
    """Face 0 is a die that is still to be entered."""
    held: frozenset[int] = frozenset()
    hinted: frozenset[int] | None = None
    """The places that the hint holds; None without a hint to hold dice."""
    starred: frozenset[int] | None = None
    """A child sees stars on the places to hold, in place of `hinted`, while rolling on is better.
    """
    waiting: bool = False
    """Whether the dice are out of play, and so lie in the shade."""
    banner: Line = Line()
    caption: Line = Line()
    sum: str = ""
    """A child sees this in large, where a box adds up the dice: `2 + 3 + 3 + 5 + 6 = 19`."""
    mark: Mark | None = None
    """A child sees the mover's emblem beside the banner."""
    golden: bool = False
    """Whether the dice lie in rays of gold, as they have won the game."""


class Throw(NamedTuple):
    places: tuple[int, ...]
    lingers: bool = False
    """Whether its last die keeps the table waiting."""
    time: float = 1
    """The share of the usual time that it takes: a run of misses speeds up."""


class Cue(NamedTuple):
    """How a screen marks the last event, once its dice are down."""

    sound: str = ""
    confetti: bool = False
    shower: int = 0
    """After the greatest roll of all, dice of this face rain over the whole table."""


CELEBRATION = Cue("win", confetti=True)


class Standing(NamedTuple):
    place: int
    """Places count from 1, and equal scores share one."""
    name: str
    mark: Mark
    score: str
    note: str = ""
    """These words stand with the score, and say what it counts or how it was made."""
    absence: str = ""
    """Somebody who has left has these words beside their name, and lies in the shade."""
    medal: str = ""
    """Among several people, it is `gold`, `silver` or `bronze` for this one's choices."""

    @property
    def who(self) -> str:
        return f"{self.name} ({self.absence})" if self.absence else self.name


class TallyLine(NamedTuple):
    """One player's evening."""

    name: str
    mark: Mark
    won: str
    """The wins are in words, such as "2 wins, 1 shared"."""
    wins: float
    shared: float
    """`wins` and `shared` are parts of a bar, and the longest bar is 1."""

    @property
    def text(self) -> str:
        return f"{self.name}: {self.won}"


class TurnSquare(NamedTuple):
    colour: str
    """The colour is `blue`, `yellow` or `red` by what the turn cost, or else `blank`."""
    label: str
    spoken: str


class Term(NamedTuple):
    """One part of the sum that explains a score."""

    sign: str
    """The sign stands before the number. The first term has none, and the last has `=`."""
    number: str
    label: str


class VerdictView(NamedTuple):
    """One person's choices, judged. Until the coach has done that, it has no `terms`."""

    seat: int
    headline: str
    note: str
    turns: tuple[TurnSquare, ...]
    medal: str = ""
    terms: tuple[Term, ...] = ()


class Result(NamedTuple):
    headline: Line
    standings: tuple[Standing, ...]
    detail: str
    evening: str = ""
    """The heading of the tallies."""
    tallies: tuple[TallyLine, ...] = ()
    choices: tuple[Choice, ...] = ()
    """What may follow. The lobby runs their actions, because each leads away from this table."""
    about_next: str = ""
    """What a rematch would bring: who joins it, and any head starts."""
    cheer: Line = Line()
    """This line celebrates something, whoever won."""
    verdict: VerdictView | None = None
    """A screen has one if it belongs to one person."""


class View(NamedTuple):
    """The game's folder gives the first fields, and the table adds those from `game` on."""

    title: Line
    seats: tuple[SeatView, ...]
    board: Any
    """The board is the part of the view that only this game has, in a type of its own."""
    tray: TrayView = TrayView()
    guide: Line = Line()
    detail: str = ""
    figures: Figures = ()
    """What a hint shows to those who ask for more."""
    main: Choice | None = None
    """The large button."""
    roll: Choice | None = None
    """What the key for rolling does, whatever the large button offers."""
    answers: tuple[Choice, ...] = ()
    """While there are any, they take the place of the large button."""
    hint: Choice | None = None
    undo: Choice | None = None
    change: Choice | None = None
    """This button opens an earlier entry of the score pad."""
    face_pad: bool = False
    """Whether the six faces are on show, to enter real dice."""
    cue: Cue = Cue()
    result: Result | None = None
    spoken: str = ""
    """What a screen reader should say of this moment."""

    game: str = ""
    revision: int = 0
    actions: frozenset[str] = frozenset()
    """All that this screen may send now."""
    mover: int | None = None
    events: int = 0
    """When this count of events grows, a screen plays `throw` and then `cue`."""
    throw: Throw | None = None
    falling: bool = False
    """Whether the dice are in the air. Until they land, the view keeps back what they bring."""
    automatic: bool = False
    """Whether the next step comes by itself."""
    real_dice: bool = False
    rotation: int = 0
    """How far rematches have moved the seats on."""
    progress: float | None = None
    """How far the coach's tables are, while the player waits for them."""
    notice: str = ""


def hold_action(places: frozenset[int]) -> str:
    """Names all the dice that are to be held, so that sending the action twice does no harm."""
    return " ".join(["hold", *map(str, sorted(places))])
