"""Says what follows when result lines are pasted or opened: a message, and where to go next."""

from datetime import date
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.core.words import joined
from dicegames.friends.codes import Code
from dicegames.friends.daily import day_in_time
from dicegames.friends.packed_game import code_in
from dicegames.friends.result_line import FoundResults, SharedResult
from dicegames.friends.scoreboard import Scoreboard
from dicegames.i18n.text import tr, trn
from dicegames.records.record import Record


class Pasted(NamedTuple):
    message: str
    code: Code | None = None
    """These are the dice to play now, or to compare on."""
    show_daily: bool = False
    """The daily page opens for results on several codes, and to ask whose a line is."""


def paste(found: FoundResults, board: Scoreboard, playing: Record | None) -> Pasted:
    """`playing` is the game under way. Nobody is pulled out of it for other dice."""
    if found.code and playing:
        later = tr("That is a code. To leave this game for it, paste it on Home.")
        return Pasted(joined(*found.problems, later, by=". "))
    if found.code:
        return Pasted(joined(*found.problems, _ahead(found.code), by=". "), found.code)
    if not (found.results or found.problems):
        return Pasted(tr("There is no result line and no code in what you pasted."))
    sent = [result for result in found.results if not board.was_played_here(result)]
    for result in sent:
        board.add(result)
    if len(sent) == 1:
        board.choose(sent[0])
    codes = list(dict.fromkeys(result.code for result in sent or found.results))
    own = tr("That was played on this computer.") if found.results and not sent else ""
    refused = _refused(found.problems)
    entries = [entry for code in codes for entry in board.on(code) if entry.result in sent]
    asking = any(namesake.is_theirs is None for namesake in board.namesakes(entries))
    busy = playing is not None and (asking or [code_in(playing)] != codes)
    if busy or asking or len(codes) != 1:
        if sent and not busy:
            return Pasted(joined(_added(sent), refused, by=" "), show_daily=True)
        return Pasted(joined(_waiting(sent), own, refused, by=" "))
    return Pasted(joined(_added(sent), own, _ahead(codes[0]), refused, by=" "), codes[0])


def _added(results: list[SharedResult]) -> str:
    if len(results) < 2:
        return ""
    return trn("{n} result is added.", "{n} results are added.", len(results))


def _waiting(results: list[SharedResult]) -> str:
    if len(results) != 1:
        return _added(results)
    name, score = Player(results[0].name, guest=True).label, results[0].score
    return tr("{name}'s {n} waits for you under Daily game.", name=name, n=score)


def _ahead(code: Code) -> str:
    day = day_in_time(code, date.today())
    if day is None or day == date.today():
        return ""
    return tr(
        "These are the daily dice of {date}, which has already begun elsewhere. "
        "Your game counts as that day's first try.",
        date=day.isoformat(),
    )


def _refused(problems: list[str]) -> str:
    if not problems:
        return ""
    return trn(
        "{n} line was refused. {cause}",
        "{n} lines were refused. The first: {cause}",
        len(problems),
        cause=problems[0],
    )
