"""An evening as a screen shows it: who leads or has won, everybody's wins, and each game."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from dicegames.core.players import Mark, marks_of
from dicegames.core.view import Line, TallyLine
from dicegames.core.words import joined
from dicegames.evening.standings import Entrant, Evening, Tally, by_merit, leaders, who_tonight
from dicegames.i18n.text import listed, tr, trc, trn
from dicegames.people.line_up import head_starts_text
from dicegames.people.results import SeatScore, Who, scores_text
from dicegames.records.titles import title_over_scores
from dicegames.storage.people import People
from dicegames.storage.summary import Summary


class GameLine(NamedTuple):
    title: str
    """A title reads like "Game 3 · Five Dice"."""
    outcome: str
    scores: tuple[SeatScore, ...]
    """The best score comes first."""
    file: str
    """The name that the lobby opens it by."""


class TonightView(NamedTuple):
    """An evening's page as plain data, in the language in use."""

    id: str
    over: bool
    began: float
    """The evening began at this time, in seconds since the epoch."""
    after: str
    """This reads like "after 5 games"."""
    headline: Line
    """Who leads, or who is the champion."""
    leaders: tuple[Mark, ...]
    tallies: tuple[TallyLine, ...]
    """Everybody who has played, the best first."""
    games: tuple[GameLine, ...]
    """The oldest game comes first."""


def tonight_view(evening: Evening, people: People, *, over: bool) -> TonightView:
    entrants = evening.entrants(people)
    marks, best = entrants_marks(entrants), leaders(entrants)
    ink = marks[best[0].who].ink if len(best) == 1 else ""
    games = (_game_line(n, game, people, marks) for n, game in enumerate(evening.games, 1))
    return TonightView(
        evening.id,
        over,
        evening.games[0].time,
        trn("after {n} game", "after {n} games", len(evening.games)),
        Line(_headline([entrant.player.label for entrant in best], over), ink),
        tuple(marks[entrant.who] for entrant in best),
        tally_lines(entrants, marks, won_in),
        tuple(games),
    )


def entrants_marks(entrants: Sequence[Entrant]) -> dict[Who, Mark]:
    marks = marks_of([entrant.player._replace(late=False) for entrant in entrants])
    return {entrant.who: mark for entrant, mark in zip(entrants, marks, strict=True)}


def tally_lines(
    entrants: Sequence[Entrant], marks: Mapping[Who, Mark], words: Callable[[Tally], str]
) -> tuple[TallyLine, ...]:
    most = max(1, *(entrant.tally.wins + entrant.tally.shared for entrant in entrants))
    return tuple(
        TallyLine(player.label, marks[who], words(tally), tally.wins / most, tally.shared / most)
        for who, player, tally in by_merit(entrants)
    )


def won(tally: Tally) -> str:
    if tally.shared:
        return trn("{n} win, {m} shared", "{n} wins, {m} shared", tally.wins, m=tally.shared)
    return trn("{n} win", "{n} wins", tally.wins)


def won_in(tally: Tally) -> str:
    """Names the games too, as people come and go during a game night."""
    return trn("{wins} in {n} game", "{wins} in {n} games", tally.games, wins=won(tally))


def as_text(view: TonightView, caption: str, highlights: Sequence[str]) -> str:
    """Returns the evening as text to paste into a chat."""
    games = [f"{game.title}: {game.outcome} ({scores_text(game.scores)})" for game in view.games]
    parts = [caption, view.headline.text], [line.text for line in view.tallies], highlights, games
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _headline(names: list[str], over: bool) -> str:
    if len(names) == 1 and over:
        return tr("{name} is the champion!", name=names[0])
    if len(names) == 1:
        return trc("has the most wins of the game night", "{name} leads", name=names[0])
    if over:
        return tr("{names} are joint champions!", names=listed(names))
    return tr("{names} share the lead", names=listed(names))


def _game_line(number: int, game: Summary, people: People, marks: Mapping[Who, Mark]) -> GameLine:
    names = [people.current(player).label for player in game.players]
    winners = listed([names[seat] for seat in game.winners])
    if len(game.winners) == 1:
        outcome = tr("{name} won", name=winners)
    else:
        outcome = tr("{names} shared the win", names=winners)
    for seat in game.left:
        names[seat] = f"{names[seat]} ({tr('left')})"
    order = sorted(range(len(names)), key=game.standing, reverse=True)
    looks = [marks[who_tonight(player, people)] for player in game.players]
    scores = (
        SeatScore(names[seat], looks[seat], game.scores[seat], seat in game.winners)
        for seat in order
    )
    head_starts = head_starts_text(map(people.current, game.players))
    title = joined(tr("Game {n}", n=number), title_over_scores(game), head_starts)
    return GameLine(title, outcome, tuple(scores), game.name)
