"""The coach's hint for points: how many dice, and why not the others."""

from dicegames.core.advice import Advice, Hint, Option
from dicegames.core.events import Use
from dicegames.games.doubles.rules.state import Doubles
from dicegames.i18n.text import percent, tr, trn


def hint(game: Doubles, advice: Advice) -> Hint:
    """For the first of the options."""

    def described(option: Option) -> str:
        assert isinstance(option.move, Use)
        return trn("{n} die: {p}", "{n} dice: {p}", option.move.dice, p=percent(option.win or 0, 1))

    best, *others = map(described, advice.options)
    return Hint(
        best, "", tr("{best} to win. Against {others}.", best=best, others="; ".join(others))
    )
