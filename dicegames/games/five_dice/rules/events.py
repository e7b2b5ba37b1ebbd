"""Five Dice: the events that fill a box, and the ways in which a turn can end."""

from typing import NamedTuple

from dicegames.games.five_dice.rules.boxes import Box


class Score(NamedTuple):
    box: Box
    word: str = "score"

    def __str__(self) -> str:
        return f"{self.word} {self.box.id}"


class Write(NamedTuple):
    """A whole turn of Five Dice whose dice are not known."""

    box: Box
    points: int
    extra: bool = False
    """Whether the turn was five alike that also earn `extra_five`."""
    word: str = "write"

    def __str__(self) -> str:
        entry = f"{self.word} {self.box.id} {self.points}"
        return f"{entry} extra" if self.extra else entry


class End(NamedTuple):
    """One way in which a turn can end."""

    box: Box
    points: int
    chance: float
    worth: float = 0.0
    """What the player is playing for, after it: the expected final total, or the chance to win."""
    five_again: bool = False
    """Whether the dice are five alike that earn an extra, or that score only as a joker."""

    @property
    def pattern(self) -> Box:
        """Returns what the dice make. A joker in Large straight is five alike, and no straight."""
        return Box.FIVE_OF_A_KIND if self.five_again else self.box
