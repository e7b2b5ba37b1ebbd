"""How the evening stands, in the title, on the seats and on the podium."""

from typing import Any

from dicegames.core.names import computer_titles
from dicegames.i18n.text import tr, trn
from dicegames.stats.evening import Tally
from dicegames.table.controller import View
from dicegames.table.roster import is_unnamed
from dicegames.ui.widgets.emblem import Mark
from dicegames.ui.widgets.podium import Podium

_NO_BREAK = "\N{NO-BREAK SPACE}"
_SHORT = 20


def title(view: View[Any], rest: str) -> str:
    """An evening's first game may be its only one, and so has no number."""
    if not view.tonight or view.tonight.number == 1:
        return rest
    # A title that needs two lines breaks between its parts.
    parts = tr("Game {n} tonight", n=view.tonight.number), rest
    return " · ".join(p.replace(" ", _NO_BREAK) if len(p) <= _SHORT else p for p in parts)


def wins(view: View[Any], seat: int) -> int:
    return view.tonight.tallies[seat].wins if view.tonight else 0


def on_seat(view: View[Any], seat: int) -> str:
    if not (view.tonight and view.tonight.games):
        return ""
    own = view.tonight.tallies[seat]
    if own.shared:
        return won(own)
    return trn("{n} win tonight", "{n} wins tonight", own.wins) if own.wins else tr("no wins yet")


def won(tally: Tally) -> str:
    if tally.shared:
        return trn("{n} win, {m} shared", "{n} wins, {m} shared", tally.wins, m=tally.shared)
    return trn("{n} win", "{n} wins", tally.wins)


def heading(view: View[Any]) -> str:
    games = view.tonight.games if view.tonight else 0
    return trn("Tonight, after {n} game", "Tonight, after {n} games", games) if games else ""


def ranked(view: View[Any]) -> list[tuple[int, Tally]]:
    """The seats with their tallies, the evening's leader first."""
    tallies = view.tonight.tallies if view.tonight and view.tonight.games else ()
    return sorted(enumerate(tallies), key=lambda pair: (-pair[1].wins, -pair[1].shared))


def show_on(podium: Podium, view: View[Any]) -> None:
    record, order = view.record, ranked(view)
    podium.evening.say(heading(view))
    podium.tally.show_line(
        [Mark.of(record, seat) for seat, _ in order],
        [f"{record.names[seat]}: {won(own)}" for seat, own in order],
        [f"★{own.wins}" + f" ={own.shared}" * bool(own.shared) for _, own in order],
    )


def status(view: View[Any], seat: int) -> str:
    """What sets a seat apart from one that its person simply plays."""
    player, computer = view.record.players[seat], view.record.computers()[seat]
    if seat in view.state.left:
        return tr("left")
    if seat in view.leaving:
        return tr("leaving")
    if computer and not player.computer:
        return tr("{level} plays", level=computer_titles()[computer])
    if player.help:
        return tr("with help")
    return tr("click to name") if is_unnamed(player) and not view.record.events else ""
