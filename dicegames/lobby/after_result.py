"""What may follow a result. It is in the view, so the window and the phones offer the same."""

from collections.abc import Collection

from dicegames.core.state import GameOptions
from dicegames.core.view import Choice, View
from dicegames.core.words import joined
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import listed, tr, trn
from dicegames.people.line_up import LineUp, head_starts_text, key_of
from dicegames.people.next_game import NextGame
from dicegames.records.record import Origin, Record
from dicegames.table.companion import Companion

DECIDER = "decider"
CHANGE_PLAYERS = "players"
"""This action starts nothing: the window answers it with the Players page."""


def rematch_action(game: str) -> str:
    return f"rematch {game}"


def decider_options(record: Record) -> GameOptions | None:
    """Returns the options of a short game that settles a shared win, if a person shares it."""
    state = record.state()
    shared_by_a_person = set(state.winners) & set(record.people)
    return GAMES[record.game].decider(state) if shared_by_a_person else None


class AfterResult(Companion):
    def __init__(self, next_game: NextGame) -> None:
        self._next_game = next_game

    def add_to_view(self, view: View, record: Record, plays: Collection[int]) -> View:
        if view.result is None or record.origin == Origin.CODE:
            return view
        for_host = record.seed is not None
        others = [] if for_host else _other_games(record)
        choices = _choices(record, others, for_host=for_host)
        about = _about(self._next_game.after(record), self._next_game.settled_by(record))
        for game in others:
            if head_starts := head_starts_text(self._next_game.after(record, game).record.players):
                about = joined(about, GAMES[game].title(), head_starts)
        return view._replace(result=view.result._replace(choices=choices, about_next=about))


def _about(line_up: LineUp, record: Record) -> str:
    """Says what a rematch would bring that is not plain to see: who joins, and head starts."""
    if line_up.too_many:
        return line_up.obstacle
    players, seated = line_up.record.players, set(map(key_of, record.players))
    new = [player.label for player in players if key_of(player) not in seated]
    joins = trn(
        "{names} joins the rematch", "{names} join the rematch", len(new), names=listed(new)
    )
    return joined(joins if new else "", head_starts_text(players))


def _other_games(record: Record) -> list[str]:
    """A phone has no Players page, so it is offered each other game by name."""
    seats = len(record.players)
    return [game for game in GAMES if game != record.game and seats >= GAMES[game].seats[0]]


def _choices(record: Record, others: list[str], *, for_host: bool) -> tuple[Choice, ...]:
    again = tr("Rematch") if len(record.players) > 1 else tr("Play again")
    choices = [Choice(again, rematch_action(record.game), main=True)]
    if decider_options(record):
        choices.append(Choice(tr("Play a decider"), DECIDER))
    for game in others:
        choices.append(Choice(tr("Play {game}", game=GAMES[game].title()), rematch_action(game)))
    if for_host:
        choices.append(Choice(tr("Change players or game"), CHANGE_PLAYERS))
    return tuple(choices)
