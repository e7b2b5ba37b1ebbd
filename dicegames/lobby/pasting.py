"""What follows when result lines are pasted or opened: what is said, and which dice come next."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from dicegames.core.players import Player
from dicegames.core.words import joined
from dicegames.friends.packed_game import code_in
from dicegames.friends.result_line import Found, SharedResult
from dicegames.friends.scoreboard import Taken, day_in_time
from dicegames.games.five_dice.codes import Code
from dicegames.i18n.text import tr, trn
from dicegames.lobby.lobby import Lobby

if TYPE_CHECKING:
    from dicegames.table.table import Table


class Pasted(NamedTuple):
    message: str
    code: Code | None = None
    """The dice to play now, or to compare on."""
    show_all: bool = False
    """Whether the friends' results are to be listed, as they are on several codes."""


def paste(found: Found, lobby: Lobby, at: Table | None) -> Pasted:
    """`at` is the open table. Nobody is pulled out of a game on other dice."""
    playing = at is not None and bool(at.record.events) and not at.state.finished
    if found.code and playing:
        return Pasted(tr("That is a code. To leave this game for it, paste it on Home."))
    if found.code:
        return Pasted(_ahead(found.code), found.code)
    if not (found.results or found.problems):
        return Pasted(tr("There is no result line and no code in what you pasted."))
    taken = lobby.scoreboard.take(found)
    codes = list(dict.fromkeys(result.code for result in taken.friends or taken.own))
    if len(taken.friends) == 1:
        lobby.scoreboard.choose(taken.friends[0])
    busy = playing and at is not None and [code_in(at.record)] != codes
    if busy or len(codes) != 1:
        kept = _kept(taken.friends) if taken.friends else _only_own(taken)
        return Pasted(joined(kept, _refused(taken), by=" "), None, bool(taken.friends and not busy))
    kept = _kept(taken.friends) if len(taken.friends) > 1 else _only_own(taken)
    return Pasted(joined(kept, _ahead(codes[0]), _refused(taken), by=" "), codes[0])


def _kept(results: list[SharedResult]) -> str:
    if len(results) == 1 and results[0].name:
        name, score = Player(results[0].name, guest=True).label, results[0].score
        return tr("{name}'s {n} is kept, and waits under Same dice.", name=name, n=score)
    return trn(
        "{n} result is kept under Same dice.", "{n} results are kept under Same dice.", len(results)
    )


def _only_own(taken: Taken) -> str:
    return tr("That was played on this computer.") if taken.own and not taken.friends else ""


def _ahead(code: Code) -> str:
    day = day_in_time(code, date.today())
    if day is None or day == date.today():
        return ""
    return tr(
        "These are the daily dice of {date}, which has already begun elsewhere. "
        "Your game counts as that day's first try.",
        date=day.isoformat(),
    )


def _refused(taken: Taken) -> str:
    if not taken.problems:
        return ""
    return trn(
        "{n} line was refused. {cause}",
        "{n} lines were refused. The first: {cause}",
        len(taken.problems),
        cause=taken.problems[0],
    )
