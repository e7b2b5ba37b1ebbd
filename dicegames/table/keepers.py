"""Where a table's game goes: nowhere, or to its file."""

from dicegames.core.turn import Actions
from dicegames.core.view import View
from dicegames.evening.evenings import Evenings, Tonight
from dicegames.friends.afterword import Afterword
from dicegames.games.catalog import State
from dicegames.people.roster import Roster
from dicegames.records.record import Record
from dicegames.storage.games import GameFile
from dicegames.table.context import Context
from dicegames.table.work import Work
from dicegames.workers.protocol import Job


class Keeper:
    """This one keeps nothing, as for a game that is played on from the analysis board."""

    file: GameFile | None = None
    afterword: Afterword | None = None

    def keep(self, record: Record, state: State, work: Work) -> None:
        """Called after everything that may have changed the game."""

    def save(self, record: Record, state: State) -> None:
        """At once, whether or not the game has changed."""

    def jobs(self, record: Record, state: State) -> list[Job]:
        return []

    @property
    def shows_rival(self) -> bool:
        """Whether a finished turn shows what somebody else made of the same dice."""
        return bool(self.afterword and self.afterword.rival and self.afterword.rival.has_column)

    def actions(self) -> Actions:
        return {}

    def tonight(self, record: Record) -> Tonight | None:
        return None

    def dress(self, view: View, record: Record) -> View:
        """Adds its own words to a view. The record has no seed unless the view is the host's."""
        return view


class FileKeeper(Keeper):
    """A game is first saved with its first event, so one that is left earlier leaves nothing."""

    file: GameFile
    afterword: Afterword

    def __init__(
        self,
        file: GameFile,
        evenings: Evenings,
        roster: Roster,
        afterword: Afterword,
        context: Context,
    ) -> None:
        self._roster = roster
        self.file, self._evenings, self._settings = file, evenings, context.settings
        self.afterword = afterword
        self._kept: Record | None = None

    def keep(self, record: Record, state: State, work: Work) -> None:
        """The first call brings the game as it was opened."""
        kept, self._kept = self._kept, record
        if kept and record != kept and (record.events or kept.events):
            self.save(record, state)
        self.afterword.collect(record, state, work)

    def save(self, record: Record, state: State) -> None:
        learned = self._settings.current.learned
        if state.finished and record.people and record.game not in learned:
            self._settings.change(learned=(*learned, record.game))
        if state.finished and self._evenings.goes_on(record):
            gone = set(state.left) - set(record.joining)
            self._roster.unseat([record.players[seat] for seat in gone])
        self.file.save(record, state)
        self._evenings.note(record, state)

    def jobs(self, record: Record, state: State) -> list[Job]:
        return list(self.afterword.jobs(record, state).values())

    def tonight(self, record: Record) -> Tonight | None:
        return self._evenings.tonight(record)

    def dress(self, view: View, record: Record) -> View:
        return self.afterword.dress(view, record)
