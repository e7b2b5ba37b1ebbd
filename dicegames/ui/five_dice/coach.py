"""Fetches advice for the position on the table, and drops any that comes too late."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from dicegames import jobs
from dicegames.rules.five_dice import FiveDice
from dicegames.strategy.advice import Advice
from dicegames.ui.desk import Desk


class Coach(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._lane = desk.lane("chances")
        self._lane.progressed.connect(self.changed)
        self._game: FiveDice | None = None
        self._asked = False
        self._waiting: Callable[[Advice], object] | None = None
        self.advice: Advice | None = None
        """For the present position, once it has come."""
        self.latest = Advice()
        """The last that came, so that the bar of chances does not blink between positions."""

    @property
    def progress(self) -> float | None:
        """How far the tables are, if that is what the advice waits for."""
        return self._lane.progress if self._asked and self.advice is None else None

    def follow(self, game: FiveDice) -> bool:
        """Says whether the position is a new one."""
        moved = game != self._game
        if moved:
            self._game, self._asked, self._waiting, self.advice = game, False, None, None
        return moved

    def ask(self, then: Callable[[Advice], object] | None = None) -> None:
        """`then` gets the advice, unless the position has changed before it comes."""
        if self.advice is None:
            self._waiting = then or self._waiting
        elif then:
            then(self.advice)
        if not self._asked:
            self._asked = True
            self._lane.ask(self, jobs.explain, self._game, then=partial(self._came, self._game))

    def _came(self, game: FiveDice | None, advice: Advice) -> None:
        if game == self._game:
            waiting, self._waiting = self._waiting, None
            self.advice = self.latest = advice
            self.changed.emit()
            if waiting:
                waiting(advice)
