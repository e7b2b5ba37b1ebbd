"""What both boards say of a puzzle in a round of training."""

from dicegames.i18n.text import tr
from dicegames.storage.practice import Source
from dicegames.training.round import Round


def title(round: Round) -> str:
    values = {"n": len(round.puzzles), "total": round.length, "right": sum(round.results)}
    if not round.results:
        return tr("Puzzle {n} of {total}", **values)
    return tr("Puzzle {n} of {total} · {right} right", **values)


def banner(round: Round) -> tuple[str, str]:
    """With its ink."""
    if round.result is not None:
        return (
            (tr("Right!"), "accent")
            if round.result
            else (tr("Missed: it comes back tomorrow"), "bad")
        )
    if round.is_return:
        return tr("You missed this one before"), ""
    own = round.puzzles[-1].source == Source.GAME
    return tr("From one of your games") if own else tr("Your move"), ""


def onward(round: Round) -> str:
    return tr("Next") if round.coming else tr("Finish")
