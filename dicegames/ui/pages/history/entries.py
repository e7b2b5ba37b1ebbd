"""What History says of one stored game."""

from collections.abc import Sequence
from typing import NamedTuple

from dicegames.core.words import joined
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import listed, tr
from dicegames.learning.grades import known_verdicts
from dicegames.learning.verdict import Medal
from dicegames.learning.verdict_words import medal_name
from dicegames.people.results import SeatScore, seat_scores
from dicegames.records.record import Origin
from dicegames.records.titles import title_over_scores
from dicegames.storage.folders import path_of
from dicegames.storage.people import People
from dicegames.storage.summary import Summary
from dicegames.ui.locale import time_text


class HistoryEntry(NamedTuple):
    status: str
    when: str
    details: Sequence[str]
    """The most important details come first, as a narrow row leaves out the last."""
    seats: Sequence[SeatScore] = ()
    medals: Sequence[Medal | None] = ()
    dice: int = 0
    """The row's picture is a die that shows how many dice the game is played with."""
    damaged_file: str = ""

    @property
    def text(self) -> str:
        """Returns the whole entry in words, for a screen reader and a tooltip."""
        scores = (
            joined(f"{seat.name}: {seat.score}", medal_name(medal) if medal else "", by=", ")
            for seat, medal in zip(self.seats, self.medals, strict=True)
        )
        title = self.damaged_file or joined(*scores)
        return joined(title, self.status, joined(*self.details), self.when, by=", ")


def entry_for(game: Summary, people: People) -> HistoryEntry:
    when = time_text(game.time)
    if game.damage:
        return HistoryEntry(
            tr("Damaged"), when, [game.damage], damaged_file=path_of(game.name).name
        )
    game = game._replace(players=[people.current(player) for player in game.players])
    medals = {seat: verdict.medal for (_, seat), verdict in known_verdicts([game]).items()}
    return HistoryEntry(
        _status(game),
        when,
        list(filter(None, _details(game))),
        seat_scores(game),
        [medals.get(seat) for seat in range(len(game.players))],
        len(GAMES[game.game].picture[0]),
    )


def _status(game: Summary) -> str:
    people = [seat for seat, player in enumerate(game.players) if not player.computer]
    if not game.winners:
        return tr("Cut short") if game.cut_short else tr("Unfinished")
    if len(game.names) == 1:
        return tr("Finished")
    if len(game.winners) > 1:
        return tr("Drawn") if len(game.winners) == len(game.names) else tr("Shared win")
    if len(people) == 1:
        return tr("Won") if game.winners[0] in people else tr("Lost")
    return tr("{name} won", name=game.names[game.winners[0]])


def _details(game: Summary) -> list[str]:
    origins: dict[str, str] = {
        Origin.CODE: tr("daily game") if game.daily else tr("a challenge"),
        Origin.REAL: tr("real dice"),
        Origin.FILE: tr("opened file"),
        Origin.SEED: tr("dice set beforehand"),
    }
    return [
        title_over_scores(game),
        *(
            tr("head start of {n} for {name}", n=player.head_start, name=player.label)
            for player in game.players
            if player.head_start
        ),
        origins.get(game.origin, ""),
        tr("not the first try") if game.repeat else "",
        _help(game),
        *(tr("a computer played for {name}", name=game.names[seat]) for seat in game.stood_in),
        *(tr("{name} left", name=game.names[seat]) for seat in game.left),
    ]


def _help(game: Summary) -> str:
    """Names those who had help, unless every person did."""
    if all(seat in game.helped for seat, p in enumerate(game.players) if not p.computer):
        return tr("with help") if game.helped else ""
    names = [name for seat, name in enumerate(game.names) if seat in game.helped]
    return tr("help for {names}", names=listed(names)) if names else ""
