"""From a friend's result to the page that it leads to: the game, or the comparison."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from dicegames.friends.pasting import paste
from dicegames.friends.result_line import FoundResults, has_results
from dicegames.friends.scoreboard import Scoreboard
from dicegames.lobby.tables import OpenTables
from dicegames.lobby.tries import Tries
from dicegames.people.roster import Roster
from dicegames.storage import index
from dicegames.table.table import Table
from dicegames.ui.requests import Play, PlayCode, Request, ShowDaily, ShowReview, Tell


class Challenges:
    def __init__(
        self, scoreboard: Scoreboard, roster: Roster, tries: Tries, tables: OpenTables
    ) -> None:
        self._scoreboard, self._roster, self._tries, self._tables = (
            scoreboard,
            roster,
            tries,
            tables,
        )

    def meet(self, request: PlayCode) -> Request:
        """Leads to the game, or unless `again` to the comparison if the dice have been played."""
        player, code, again = self._roster.playing, request.code, request.again
        index.catch_up(str(code.seed))
        if again or not (first := self._scoreboard.finished_first_try(player, code)):
            return Play(self._tries.play_code(player, code, again=again), request.over)
        return ShowReview(first, compare=True)

    def take(self, found: FoundResults, at: Table | None) -> list[Request]:
        """Returns what follows from pasted results. `at` is the open table."""
        unfinished = at if at and not at.state.finished else None
        playing = unfinished.record if unfinished and unfinished.record.events else None
        pasted = paste(found, self._scoreboard, playing)
        requests: list[Request] = [ShowDaily()] if pasted.show_daily else []
        if pasted.code:
            # A table keeps the rival that it began with, so the game goes on at a new one.
            if unfinished:
                self._tables.close(unfinished)
            requests.append(self.meet(PlayCode(pasted.code)))
        return [*requests, Tell(pasted.message)]


class PasteFilter(QObject):
    """A result line is the window's wherever the focus is, even in a field for a name."""

    def __init__(self, parent: QObject, pasted: Callable[[], object]) -> None:
        super().__init__(parent)
        self._pasted = pasted

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if not event.matches(QKeySequence.StandardKey.Paste):
            return False
        if ours := has_results(QGuiApplication.clipboard().text()):
            self._pasted()
        return ours
