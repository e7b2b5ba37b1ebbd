"""Drives one game: every change is made, saved and passed to the table. Computers have a timer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from dicegames import jobs
from dicegames.record import State
from dicegames.rules.core import Keep, Move, Score
from dicegames.rules.doubles import Doubles
from dicegames.session import Session
from dicegames.storage.games import GameFile
from dicegames.strategy import computers
from dicegames.ui.desk import Desk
from dicegames.ui.lane import Lane
from dicegames.ui.table import pace


class Play(QObject):
    changed = Signal(bool)
    """True if the last event is new, and so worth a sound and an animation."""

    def __init__(
        self, parent: QObject, desk: Desk, session: Session, file: GameFile | None
    ) -> None:
        super().__init__(parent)
        self._desk, self.session, self.file = desk, session, file
        self._running = False
        self._skip_from: State | None = None
        self._decided: tuple[State, Move] | None = None
        self._holds_shown = False
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._advance)

    @property
    def automatic(self) -> bool:
        """Whether the next step needs no press: a computer's, or a throw after no hand."""
        state = self.session.state
        rolling_on = isinstance(state, Doubles) and state.misses > 0
        return bool(self.session.computer) or (rolling_on and not self._desk.settings.every_throw)

    def lane_of(self, computer: str) -> Lane:
        return self._desk.lane("chances" if computer == "champion" else "points")

    def run(self) -> None:
        self._running = True
        self._schedule()

    def pause(self) -> None:
        self._running, self._skip_from = False, None
        self._timer.stop()

    def do(self, action: Callable[[], object]) -> None:
        """A person's action."""
        self._skip_from, self._holds_shown = None, False
        self._commit(action)

    def note_help(self, seats: list[int]) -> None:
        if not set(seats) <= set(self.session.record.helped):
            self.session.mark_helped(seats)
            self.save()

    def save(self) -> None:
        if self.file:
            self._desk.save(self.file, self.session.record, self.session.state)

    def skip(self) -> None:
        """Plays on at once, until a person must press or the round of turns is over."""
        if self.automatic:
            self._skip_from = self._skip_from or self.session.state
            self._advance()

    def _commit(self, action: Callable[[], object]) -> None:
        events = len(self.session.events)
        action()
        self.save()
        self._schedule()
        self.changed.emit(len(self.session.events) > events)

    def _schedule(self) -> None:
        """A pause begins when what it is for can be seen."""
        self._timer.stop()
        self._desk.keeper.when_stored(self, self._begin_pause)

    def _begin_pause(self) -> None:
        if self._running and self.automatic:
            speed = 0 if self._skip_from else pace.SPEED[self._desk.settings.speed]
            self._timer.start(round(speed * pace.pause(self.session, self._holds_shown)))

    def _advance(self) -> None:
        self._timer.stop()
        if self._running and self.automatic and self._ready():
            self._commit(self._steps)

    def _steps(self) -> None:
        self._step()
        while self._skip_from:
            if not self.automatic or self._skipped_enough(self._skip_from):
                self._skip_from = None
            elif self._ready():
                self._step()
            else:
                return

    def _skipped_enough(self, start: State) -> bool:
        """A skip never hides a round's result, nor plays a whole game among computers."""
        state, players = self.session.state, self.session.players
        if isinstance(state, Doubles) and isinstance(start, Doubles):
            if state.rounds_played > start.rounds_played:
                return True
            if not players[start.seat].computer:
                return not state.misses
        turn_over = isinstance(self.session.events[-1], Score) or state.seat != start.seat
        return turn_over and all(player.computer for player in players)

    def _ready(self) -> bool:
        """Whether the next step is known. If it is not, asks for it."""
        state, computer = self.session.state, self.session.computer
        if not state.deciding or not computer or (self._decided and self._decided[0] == state):
            return True
        if computers.is_quick(computer):
            self._decided = state, computers.move(computer, state)
            return True
        answer = partial(self._answered, state)
        self.lane_of(computer).ask(self, jobs.computer_move, computer, state, then=answer)
        return False

    def _answered(self, state: State, move: Move) -> None:
        if state == self.session.state and self._decided != (state, move):
            self._decided = state, move
            self._advance()

    def _step(self) -> None:
        if not self.session.state.deciding or self._decided is None:
            self.session.roll()
            return
        move = self._decided[1]
        self._holds_shown = isinstance(move, Keep) and move != self.session.keep
        if isinstance(move, Keep) and self._holds_shown:
            self.session.hold(move)
        else:
            self.session.play(move)
