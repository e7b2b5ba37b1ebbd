"""What is half entered on a score pad, digit by digit."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from dicegames.core.corrections import Entry
from dicegames.core.dice import FACES, Dice
from dicegames.core.errors import IllegalError
from dicegames.i18n.text import tr

DIGITS = range(10)
"""A digit is always something that fell, never a command."""


@dataclass(eq=False)
class Pencil:
    """What is half entered, of the mover's turn or of a correction."""

    entry: Entry | None = None
    """The earlier entry that is being corrected."""
    owner: frozenset[int] = frozenset()
    """The seats of the screen that corrects it."""
    typed: Dice = ()
    """The faces so far of the roll that is being entered."""
    refuse: Callable[[], object] | None = None
    """Raises what was wrong with the last input, in the language of whoever asks."""

    @property
    def begun(self) -> bool:
        return bool(self.typed or self.entry)

    def refusal(self) -> IllegalError | None:
        try:
            if self.refuse:
                self.refuse()
        except IllegalError as error:
            return error
        return None

    def type(self, digit: int) -> None:
        if digit in FACES:
            self.typed, self.refuse = (*self.typed, digit), None
        else:
            self.refuse = partial(_refuse_face, digit)

    def erase(self) -> bool:
        """Takes back the last digit, and says whether there was one."""
        had_one = bool(self.typed)
        self.typed, self.refuse = self.typed[:-1], None
        return had_one

    def take_roll(self, count: int) -> Dice:
        """Gives the faces that were typed, once there are that many."""
        if len(self.typed) != count:
            return ()
        faces, self.typed = self.typed, ()
        return faces


def _refuse_face(digit: int) -> None:
    raise IllegalError(tr("A die has no {n}. Enter a face from 1 to 6.", n=digit))
