"""A cell of the score pad that waits for its points, which are tapped, stepped to or typed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from dicegames.core.corrections import Entry
from dicegames.core.pencil import DIGITS
from dicegames.core.turn import Actions
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Score, Write


def box_of(entry: Entry | None) -> Box | None:
    """Returns the box that an entry filled. A turn that is unfinished has none."""
    return entry.last.box if entry and isinstance(entry.last, Score | Write) else None


def tap_action(seat: int, box: Box) -> str:
    return f"tap {seat} {box.id}"


class FiveAlike(NamedTuple):
    """Five alike have been entered, and the pad asks whether they were a first roll, which wins."""

    face: int
    """The face is 0 if only the points of the five alike are known."""
    write: Write | None = None
    """What was picked for them, if their points were entered and not their faces."""
    served: bool = False
    """Whether the answer was yes, so that only their face is missing."""


class Pick(NamedTuple):
    seat: int
    box: Box
    choices: tuple[Write, ...]
    was: Write | None
    """What the entry that is being corrected holds."""
    number: str = ""
    """The digits typed so far."""
    marked: Write | None = None

    def actions(self, change: Callable[["Pick"], None], write: Callable[[Write], None]) -> Actions:
        actions: Actions = {str(choice): partial(write, choice) for choice in self.choices}
        actions["left"] = partial(change, self._shifted(-1))
        actions["right"] = partial(change, self._shifted(1))
        # One digit more than any of these scores has starts a new number.
        longest = max(2, *(len(str(choice.points)) for choice in self.choices))
        so_far = self.number if len(self.number) < longest else ""
        actions |= {f"enter {n}": partial(change, self.typing(f"{so_far}{n}")) for n in DIGITS}
        if self.marked:
            actions["accept"] = partial(write, self.marked)
            other = self.marked._replace(extra=not self.marked.extra)
            if other in self.choices:
                actions["extra"] = partial(change, self._replace(marked=other))
        return actions

    def typing(self, number: str) -> "Pick":
        fits = (choice for choice in self.choices if number and choice.points == int(number))
        return self._replace(number=number, marked=next(fits, None))

    def _shifted(self, by: int) -> "Pick":
        start = self.choices.index(self.marked) if self.marked else min(0, -by)
        return self._replace(number="", marked=self.choices[(start + by) % len(self.choices)])
