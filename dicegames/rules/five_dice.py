"""Five Dice: the turn and the game."""

from itertools import combinations
from typing import NamedTuple

from dicegames.rules.boxes import DICE
from dicegames.rules.core import (
    Box,
    Dice,
    Event,
    IllegalError,
    Keep,
    Roll,
    Score,
    expect_dice,
    expect_seats,
    highest,
    without,
)
from dicegames.rules.ruleset import STANDARD, RuleSet
from dicegames.rules.sheet import Sheet
from dicegames.text import tr

ROLLS = 3
SEATS = range(1, 7)


class FiveDice(NamedTuple):
    sheets: tuple[Sheet, ...]
    turns_played: int = 0
    rolls: int = 0
    """Throws made in this turn."""
    dice: Dice = ()
    kept: Dice | None = None
    """Set between a keep and its throw."""

    @classmethod
    def start(cls, seats: int, rules: RuleSet = STANDARD) -> "FiveDice":
        expect_seats(seats, SEATS)
        return cls((Sheet(rules),) * seats)

    @property
    def rules(self) -> RuleSet:
        return self.sheets[0].rules

    @property
    def finished(self) -> bool:
        return self.turns_played == self.rules.turns * len(self.sheets)

    @property
    def seat(self) -> int:
        """The mover's seat; meaningless once the game is over."""
        return self.turns_played % len(self.sheets)

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.turns_played % len(self.sheets)]

    @property
    def turn(self) -> int:
        """From 0."""
        return self.turns_played // len(self.sheets)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sheet.total for sheet in self.sheets)

    @property
    def winners(self) -> tuple[int, ...]:
        return highest(self.scores) if self.finished else ()

    @property
    def rolls_left(self) -> int:
        return ROLLS - self.rolls

    @property
    def deciding(self) -> bool:
        """Whether a move comes next, rather than a throw or nothing."""
        return self.rolls > 0 and self.kept is None

    @property
    def can_keep(self) -> bool:
        return 0 < self.rolls < ROLLS and self.kept is None

    @property
    def to_throw(self) -> int:
        """How many dice the next event throws; 0 if it is not a throw."""
        return 0 if self.deciding or self.finished else DICE - len(self.kept or ())

    def previews(self) -> dict[Box, int]:
        return self.sheet.previews(self.dice) if self.deciding else {}

    def moves(self) -> list[Keep | Score]:
        scores = [Score(box) for box in self.previews()]
        sizes = range(DICE if self.can_keep else 0)
        keeps = {kept for size in sizes for kept in combinations(sorted(self.dice), size)}
        return [*scores, *map(Keep, sorted(keeps))]

    def apply(self, event: Event) -> "FiveDice":
        if self.finished:
            raise IllegalError(tr("the game is over"))
        if isinstance(event, Roll):
            return self._roll(event)
        if not isinstance(event, (Keep, Score)):
            raise IllegalError(tr("'{word}' is not a move in Five Dice", word=event.word))
        if not self.deciding:
            raise IllegalError(tr("a roll must come next"))
        return self._keep(event.faces) if isinstance(event, Keep) else self._score(event.box)

    def _roll(self, roll: Roll) -> "FiveDice":
        if self.rolls == ROLLS:
            raise IllegalError(tr("all three rolls are used, so a box must be scored"))
        if self.deciding:
            raise IllegalError(tr("a 'keep' must come before a second or third roll"))
        expect_dice(roll, DICE)
        if self.kept and without(roll.faces, self.kept) is None:
            kept = " ".join(map(str, self.kept))
            raise IllegalError(tr("the kept dice ({kept}) are missing from this roll", kept=kept))
        return FiveDice(self.sheets, self.turns_played, self.rolls + 1, roll.faces)

    def _keep(self, faces: Dice) -> "FiveDice":
        if not self.can_keep:
            raise IllegalError(tr("all three rolls are used, so a box must be scored"))
        if without(self.dice, faces) is None:
            shown = " ".join(map(str, self.dice))
            raise IllegalError(tr("those dice are not on the table ({dice})", dice=shown))
        if len(faces) == DICE:
            raise IllegalError(tr("there is no roll with all five dice kept"))
        return FiveDice(self.sheets, self.turns_played, self.rolls, self.dice, faces)

    def _score(self, box: Box) -> "FiveDice":
        sheet, seat = self.sheet, self.seat
        if box not in sheet.rules.boxes:
            raise IllegalError(
                tr("the {sheet} sheet has no box {box}", sheet=sheet.rules.id, box=box.id)
            )
        if sheet.boxes[box] is not None:
            raise IllegalError(tr("the box {box} is already filled", box=box.id))
        if sheet.is_joker(self.dice) and box not in self.previews():
            allowed = ", ".join(box.id for box in self.previews())
            raise IllegalError(tr("this joker must go in: {boxes}", boxes=allowed))
        sheets = (*self.sheets[:seat], sheet.written(box, self.dice), *self.sheets[seat + 1 :])
        return FiveDice(sheets, self.turns_played + 1)
