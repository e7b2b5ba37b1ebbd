"""What both boards say of a puzzle in a round of training."""

from dicegames.play.training import Round
from dicegames.storage.practice import Source
from dicegames.text import tr


def title(round: Round) -> str:
    values = {"n": len(round.riddles), "total": round.length, "right": sum(round.results)}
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
    own = round.riddles[-1].source == Source.GAME
    return tr("From one of your games") if own else tr("Your move"), ""


def onward(round: Round) -> str:
    return tr("Next") if round.coming else tr("Finish")
