"""What goes along with a table: saving, the evening's tally, a rival's column, a puzzle."""

from collections.abc import Collection
from typing import Any

from dicegames.core.state import GameState
from dicegames.core.turn import Actions
from dicegames.core.view import SeatView, View
from dicegames.records.record import Record
from dicegames.storage.games import GameFile
from dicegames.storage.settings import SettingsStore
from dicegames.table.work import Work
from dicegames.workers.job import Job


class Companion:
    """Each companion has one job, and overrides only the methods that this job needs."""

    def record_changed(self, record: Record, state: GameState) -> None:
        """The table calls this whenever there is something new to store."""

    def jobs(self, record: Record, state: GameState) -> list[Job[Any]]:
        """Lists the slow work that the companion wants done."""
        return []

    def follow(self, record: Record, state: GameState, work: Work) -> None:
        """The table calls this after every command, step and finished job."""

    def actions(self, plays: Collection[int]) -> Actions:
        """Lists what the companion lets a screen do that plays these seats."""
        return {}

    def undo_question(self) -> str:
        """Gives the question to ask before an undo, if what the companion shows makes that help."""
        return ""

    def judged_seats(self) -> Collection[int]:
        """Lists the seats that have been shown what their choices cost."""
        return ()

    def add_to_seats(
        self, seats: tuple[SeatView, ...], record: Record, state: GameState
    ) -> tuple[SeatView, ...]:
        """Adds to the seats, before the game makes its view of them."""
        return seats

    def add_to_view(self, view: View, record: Record, plays: Collection[int]) -> View:
        """The record has today's names, and has its seed only if the view is the host's."""
        return view


class Saver(Companion):
    """Saves a game from its first event on, so one that is left earlier leaves nothing."""

    def __init__(self, file: GameFile) -> None:
        self.file = file

    def record_changed(self, record: Record, state: GameState) -> None:
        self.file.save(record, state)


class FirstLessons(Companion):
    """Ends a game's lessons once a person has played it to the end."""

    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings

    def record_changed(self, record: Record, state: GameState) -> None:
        learned = self._settings.current.learned
        if state.finished and record.people and record.game not in learned:
            self._settings.change(learned=(*learned, record.game))
