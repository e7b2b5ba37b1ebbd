"""The things that the coach can say about a move. Each is computed first, and worded later."""

from enum import Enum, auto
from typing import NamedTuple

from dicegames.core.dice import Dice
from dicegames.core.events import Move
from dicegames.games.five_dice.coach.temptation import STRAIGHTS
from dicegames.games.five_dice.rules.boxes import Box


class Says(Enum):
    """What a fact claims. Every chance is one that a player would count: see `chasing.py`."""

    # The plan of a hold.
    FOR_PATTERN = auto()
    """The hold goes for `box`."""
    FOR_STRAIGHT = auto()
    """The hold goes for either straight."""
    FOR_FIVE_AGAIN = auto()
    """The hold goes for five alike with that box filled: a joker, or `n` more points."""
    FRESH_START = auto()
    """Nothing is held, and no one box holds most of the hope."""
    SAFE_AND_FOR = auto()
    """The held dice already make `other`, and the hold goes for `box`."""
    SAFE = auto()
    """The held dice already make `box`, and the others can add points."""
    FOR_BONUS = auto()
    """`dice` are the fewest that earn the bonus."""
    BONUS_HELD = auto()
    """The held dice earn the bonus in `box`."""
    ONE_FOR_PACE = auto()
    """The sheet is on pace for the bonus, and stays so with one more die like the held ones."""
    FOR_PACE = auto()
    """`dice` keep the sheet on pace."""
    PACE_HELD = auto()
    """The held dice leave the sheet on pace in `box`."""
    PACE_AND_FIVE = auto()
    """The held dice leave the sheet on pace in `box`, with this chance for Five of a kind."""
    ONE_TO_CATCH_UP = auto()
    """The sheet is behind the pace, and one more die for `box` puts it back."""
    CATCH_UP = auto()
    """The sheet is behind the pace, and the hold goes for `box`."""
    FOR_FACE = auto()
    """The hold goes for the upper `box`."""
    FOR_DICE = auto()
    """The hold goes for at least `dice`, in their upper box."""
    FOR_EITHER = auto()
    """The hold holds two `dice`, and the turn can well end in the upper box of either."""
    FOR_TOTAL = auto()
    """The turn mostly ends in a box that adds up any five dice."""
    NO_SCORE = auto()
    """The turn is sure to end in a zero."""

    # A zero is likelier than not.
    ZERO = auto()
    ZERO_OR_GOAL = auto()
    """Every miss is a zero."""
    ZERO_IN = auto()
    """Most misses are a zero in `box`."""
    ZERO_SAVES = auto()
    """Most misses are a zero in the box that it goes for, and `saved` are the other open ones."""

    # What speaks for writing a box.
    ONLY_BOX = auto()
    JOKER_FORCED = auto()
    EXTRA_FIVE = auto()
    """The dice earn `n` more."""
    EARNS_BONUS = auto()
    MISSES_BONUS = auto()
    """The last upper box falls `n` short, and waiting for the bonus is the worse move."""
    MISSES_LONG_SHOT = auto()
    """`MISSES_BONUS` holds, and a whole turn has this chance of the `dice` that would earn it."""
    MISSES_ANYWAY = auto()
    """The last upper box falls `n` short, and no other box may be used."""
    GIVES_UP_BONUS = auto()
    """Other upper boxes are open, but they cannot make up for this one."""
    ON_PACE = auto()
    HELPS_BONUS = auto()
    """The box has its share of the bonus, though the sheet is behind the pace."""
    SERVED = auto()
    """The box pays `n` more, as this is the turn's first roll."""
    HARD_TO_GET = auto()
    """A turn spent on `box` fails more often than not."""
    MOST_POINTS = auto()
    """No open box pays more now."""
    NOTHING_FITS = auto()
    """Every box is a zero, and this one costs least."""
    SELDOM_FILLED = auto()
    """A zero in `box`, which a turn spent on it seldom fills."""

    # How the game stands.
    AHEAD = auto()
    """The player is ahead in both the total and the chance to win."""
    BEHIND = auto()
    CLOSE = auto()
    FAVOURITE = auto()
    ALL_BUT_SURE = auto()
    OUTSIDER = auto()
    NEEDS = auto()
    """The others have finished, and `n` points in this last turn beat them, with this chance."""
    NEEDS_TO_DRAW = auto()
    WINS_NOW = auto()
    """Nobody can catch up once the box is written."""
    WINS_ANYWAY = auto()
    """Whatever is rolled beside the held dice, some box then puts the total out of reach."""
    AHEAD_FOR_BONUS = auto()
    """Both `AHEAD` and `FOR_BONUS` hold."""
    BEHIND_AND_FOR = auto()
    """`BEHIND` holds, and most wins come by making `box` in this turn."""

    # The hold breaks the pattern of `box`, which is showing.
    BREAKS = auto()
    BREAKS_EASY = auto()
    """A turn spent on the broken pattern makes it more often than not, and some turns are left."""
    BREAKS_CHEAP = auto()
    """The broken pattern pays `n`, less than the hold brings on average, or than it would again."""
    BREAKS_EARLY = auto()
    """`n` more turns are left."""
    BREAKS_TO_WIN = auto()
    """Writing the broken pattern wins less often than rolling for more."""

    # Why not the `rival`.
    AS_GOOD = auto()
    NEARLY_AS_GOOD = auto()
    ONLY_BOX_COUNTS = auto()
    """Every move ends in `box`."""
    FACE_FILLED = auto()
    """The rival holds the face of `box`, which is filled."""
    LONG_SHOT = auto()
    """The rival has this small chance for `box`, or without one for either straight."""
    POOR_MISS = auto()
    """The rival has this fair chance, but a miss pays about half of what a hit does, or less."""
    CAN_WAIT = auto()
    """The rival goes for a straight, with this chance, and `BREAKS_EASY` holds of the small one."""
    IN_THE_WAY = auto()
    """The rival holds `dice` too, and so is less likely to make what the advised hold goes for."""
    SECOND_IN_THE_WAY = auto()
    """The rival holds a second die of a face that the advised hold has, which is in the way."""
    LESS_LIKELY = auto()
    """The rival has a lower chance for `box`, or without one for either straight."""
    NO_HELP = auto()
    """The rival does less for the pace, on average."""
    LOW_DICE = auto()
    """The rival holds a lower face, and this turn brings fewer points."""
    MORE_ZEROS = auto()
    USES_UP = auto()
    """The rival fills `box` more often, and leaves less for later turns."""
    FREE_ROLL = auto()
    """The rival writes `n`, which the advised hold never falls under."""
    SELDOM_MORE = auto()
    """The rival has this chance to bring more than the advised box does."""
    NO_GAIN = auto()
    """The rival cannot end with more than the advised box pays."""
    LOSES_BONUS = auto()
    """The rival puts the bonus out of reach."""
    BEHIND_PACE = auto()
    """The rival writes too few in `box`, and leaves the sheet further behind than the advised move.
    """
    EASIER_LATER = auto()
    """The rival fills `box`, which a turn spent on it makes more often than the advised one."""
    FEW_BUT_SAVES = auto()
    """The advised box pays little, and leaving `box` open is worth more than the difference."""
    SAVES = auto()
    """The rival pays more in `box`, and leaving that open is worth more than the difference."""
    WORTH_KEEPING = auto()
    """The rival pays no more in `box`, and later turns bring more with that box open."""
    PAYS_LESS = auto()
    """The rival's box pays `n` less, which is more than later turns would win back."""
    BRINGS_LESS = auto()
    """This turn brings `n` fewer points on average."""
    COSTS = auto()
    """The final total is `n` lower on average."""

    # Why the `rival` wins less often: what the advised move guards, or what it needs.
    CANNOT_WIN = auto()
    SPENDS_HOPE = auto()
    """The rival fills `box`, which the advised move leaves open."""
    RISKS_BOX = auto()
    """The rival fills `box` more often."""
    TOO_LITTLE = auto()
    """The rival writes, where the advised hold can bring more."""
    FEWER_NOW = auto()
    """The rival's box brings `n` points less."""
    RISKS_POINTS = auto()
    """The rival rolls on, and can end with less than the `n` points of the advised box."""
    RISKS_ZERO = auto()
    """The rival ends in a zero more often."""
    FURTHER_FROM_AIM = auto()
    """The rival is less likely to make `dice`, or else `box`, or without either a straight."""
    FURTHER_FROM_POINTS = auto()
    """The rival is less likely to bring `n` points or more in this turn."""
    FURTHER_FROM_WIN = auto()
    """The rival is less likely to bring the `n` points that end the game with a win."""
    WINS_LESS = auto()
    """No one thing makes the difference."""
    DRAWS_LESS = auto()
    """A win is out of reach, and the rival is less likely to bring a draw."""


class Fact(NamedTuple):
    says: Says
    box: Box | None = None
    chances: tuple[float, ...] = ()
    n: int = 0
    dice: Dice = ()
    rival: Move | None = None
    other: Box | None = None
    saved: tuple[Box, ...] = ()

    @property
    def boxes(self) -> tuple[Box, ...]:
        """Returns the boxes in which a plan succeeds."""
        if self.says == Says.FOR_STRAIGHT:
            return STRAIGHTS
        return () if self.box is None else (self.box,)

    @property
    def pattern(self) -> Box | None:
        """Returns the box that a plan goes for, or None for either straight."""
        return None if self.says == Says.FOR_STRAIGHT else self.box
