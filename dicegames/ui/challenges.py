"""From a friend's result to the page that it leads to: the game, or the comparison."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from dicegames.friends.result_line import Found, has_results
from dicegames.games.five_dice.codes import Code
from dicegames.lobby.lobby import Lobby
from dicegames.lobby.pasting import paste
from dicegames.storage import index
from dicegames.ui.requests import Play, Request, ShowComparison, ShowSameDice, Tell

if TYPE_CHECKING:
    from dicegames.table.table import Table


def meet(lobby: Lobby, code: Code) -> Request:
    """The comparison, for somebody who has played these dice already."""
    player = lobby.roster.playing
    index.catch_up(str(code.seed))
    first = lobby.first_try(player, code)
    if not (first and first.state.finished):
        return Play(lobby.play_code(player, code))
    rival = lobby.scoreboard.rival(code, player)
    return ShowComparison(lobby.roster.people.shown(first.record), rival and rival.result)


def take_results(found: Found, lobby: Lobby, at: Table | None) -> list[Request]:
    pasted = paste(found, lobby, at)
    requests: list[Request] = [ShowSameDice()] if pasted.show_all else []
    if pasted.code:
        # A table keeps the rival that it began with, so the game goes on at a new one.
        if at and not at.state.finished:
            lobby.close(at)
        requests.append(meet(lobby, pasted.code))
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
