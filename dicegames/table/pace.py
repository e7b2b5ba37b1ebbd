"""When dice land and when the next automatic step is due, as deadlines on the table's clock."""

from dicegames.core import tumble
from dicegames.core.turn import Beat
from dicegames.core.view import Throw
from dicegames.storage.settings import Settings
from dicegames.table.context import Context

SPEED = {"slow": 1.6, "normal": 1, "fast": 0.45, "instant": 0}
"""How long a moment stays, against normal. A throw always takes as long as its clatter."""


def animated(settings: Settings) -> bool:
    return not settings.reduced_motion and settings.speed != "instant"


class Pace:
    def __init__(self, context: Context) -> None:
        self._clock, self._settings = context.clock, context.settings
        self._lands_at: float | None = None
        self._step_at: float | None = None
        self._settles_at = self._next_roll_at = self._clock()

    @property
    def falling(self) -> bool:
        """Says whether screens show dice in the air."""
        return self._lands_at is not None

    @property
    def takes_a_roll(self) -> bool:
        """Says whether a roll is taken now. A person's throw holds up the next, even if unseen."""
        return not self.falling and self._clock() >= self._next_roll_at

    @property
    def roll_waits(self) -> float:
        return max(0, max(self._next_roll_at, self._lands_at or 0) - self._clock())

    @property
    def deadline(self) -> float | None:
        return min((at for at in (self._lands_at, self._step_at) if at is not None), default=None)

    @property
    def lands_now(self) -> bool:
        return self._lands_at is not None and self._clock() >= self._lands_at

    @property
    def steps_now(self) -> bool:
        return self._step_at is not None and self._clock() >= self._step_at

    @property
    def step_is_planned(self) -> bool:
        return self._step_at is not None

    def throw(self, throw: Throw, *, by_person: bool) -> None:
        self._settles_at = self._clock() + tumble.time_of(throw) / 1000
        self._lands_at = self._settles_at if animated(self._settings.current) else None
        if by_person:
            self.hold_up_rolls(tumble.duration(len(throw.places)))

    def hold_up_rolls(self, milliseconds: int) -> None:
        self._next_roll_at = self._clock() + milliseconds / 1000

    def land(self) -> None:
        self._lands_at, self._settles_at = None, self._clock()

    def plan_step(self, beat: Beat) -> None:
        now, speed = self._clock(), SPEED[self._settings.current.speed]
        wait = (beat.fixed + beat.to_read * speed) / 1000
        self._step_at = max(now, self._settles_at) + wait if speed else now

    def cancel_step(self) -> None:
        self._step_at = None
