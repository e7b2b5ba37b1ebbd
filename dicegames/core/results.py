"""The end of a game, for its view: the headline, everybody in order, and the sound."""

from collections.abc import Callable
from typing import Any

from dicegames.core.turn import Situation
from dicegames.core.view import CELEBRATION, Cue, Line, Result, Standing
from dicegames.i18n.text import listed, tr


def result_of(
    now: Situation[Any],
    detail: str,
    level_at_the_top: Callable[[str], str],
    *,
    counts_down: bool = False,
    unit: Callable[[int], str] = lambda _: "",
) -> Result:
    """Winners come first, and last whoever left. `unit` gives the words under a score."""
    game = now.state

    def rank(seat: int) -> tuple[bool, bool, int]:
        score = game.scores[seat] if counts_down else -game.scores[seat]
        return seat not in game.winners, seat in game.left, score

    order = sorted(range(len(now.seats)), key=rank)
    ranks = [rank(seat) for seat in order]
    standings = tuple(
        Standing(
            1 + ranks.index(rank(seat)),
            now.names[seat],
            now.marks[seat],
            str(game.scores[seat]),
            unit(game.scores[seat]),
            tr("left early") if seat in game.left else "",
        )
        for seat in order
    )
    best, names = standings[0], listed([now.names[seat] for seat in game.winners])
    if len(standings) == 1:
        headline = Line(tr("{name} scores {n}", name=names, n=best.score), "accent")
    elif len(game.winners) == 1:
        headline = Line(tr("{name} wins!", name=names), "accent")
    else:
        headline = Line(level_at_the_top(names))
    return Result(headline, standings, detail)


def final_cue(now: Situation[Any]) -> Cue:
    """Returns the cue for the game's end. A win for the computer is no cause for confetti."""
    people = {seat for seat, player in enumerate(now.players) if not player.computer}
    return CELEBRATION if not people or people & set(now.state.winners) else Cue("loss")
