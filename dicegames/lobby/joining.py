"""Who joins a game in progress, and who takes over one of its seats."""

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.i18n.text import tr
from dicegames.lobby.lobby import Lobby
from dicegames.people.results import Who
from dicegames.table.seats import come_back_action
from dicegames.table.table import Table


def add_person(lobby: Lobby, table: Table, player: Player) -> int | None:
    """Gives their seat in this game, which they join between two turns; or None where they can
    only play from the rematch on. Somebody who has left comes back to their own seat."""
    seat, record = _place_for(lobby, table, player), table.record
    if seat is None:
        lobby.next_table(record).add(record, player)
    elif seat < len(record.players):
        table.do(come_back_action(seat))
    else:
        lobby.roster.file.adopt([player])
        evening = lobby.evenings.for_table((*record.players, player), record)
        table.add_latecomer(player, evening)
        lobby.roster.remember(table.record.players)
    return seat


def newcomer(lobby: Lobby, table: Table, name: str) -> Player:
    """The person of this name, for `add_person`. A name that is refused makes no person."""
    _place_for(lobby, table, Player(name))
    return lobby.roster.named(name)


def reseat(lobby: Lobby, table: Table, seat: int, player: Player) -> None:
    """Changes a seat at the table. The games of one click follow, unless this is an old game, or
    a solo game of somebody who is not the one playing now."""
    roster = lobby.roster
    was, playing = roster.people.current(table.record.players[seat]), roster.playing
    table.reseat(seat, player)
    roster.file.adopt(table.record.players)
    record = roster.people.shown(table.record)
    own = len(record.people) > 1 or was.name == playing.name
    if own and (lobby.evenings.tonight(record) or not table.state.finished):
        roster.remember(record.players)


def _place_for(lobby: Lobby, table: Table, player: Player) -> int | None:
    record, people = table.record, lobby.roster.people
    if not table.seats.can_reseat:
        raise GameError(tr("This try at the dice belongs to {name}.", name=record.names[0]))
    if player.computer and record.real_dice:
        raise GameError(tr("A computer cannot throw real dice."))
    for seat, other in enumerate(record.players):
        same = Who.of(other, people) == Who.of(player, people)
        if same and table.allows(come_back_action(seat)):
            return seat
    if table.seats.takes_latecomers:
        people.check_table([*record.players, player])
        return len(record.players)
    lobby.next_table(record).check(record, player)
    return None
