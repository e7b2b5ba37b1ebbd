"""The figures behind a hint."""

from dicegames.core.advice import NEGLIGIBLE, TIE, Advice, Option
from dicegames.core.events import Keep, Move
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy.plans import scoring, zero_chance
from dicegames.games.five_dice.strategy.reasons import rival_of
from dicegames.games.five_dice.strategy.winning import plays_to_win
from dicegames.games.five_dice.words.advice import move_text
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import decimal, percent, tr

_OTHER_MOVES = 2
_ENDINGS = 3


def figures_text(game: FiveDice, advice: Advice, own: Move | None) -> str:
    """A line for the advised move, one for where it leads, and one for a few other moves."""
    best, *others = advice.options
    rival = rival_of(game, advice, own)
    others = sorted(others, key=lambda option: option.move != rival)[:_OTHER_MOVES]
    gaps = [abs((best.win or 0) - (other.win or 0)) for other in others]
    digits = _digits_to_show(min([gap for gap in gaps if gap > TIE], default=1))

    def line(option: Option, points: str) -> str:
        move = move_text(option.move, game)
        if option.move == own:
            move = tr("{move} (your choice)", move=move)
        if option.win is None:
            return tr("{move}: {points}.", move=move, points=points)
        win = percent(option.win, digits)
        return tr("{move}: {points}, {p} to win.", move=move, points=points, p=win)

    advised = line(best, tr("{n} points in the end, on average", n=decimal(best.expected or 0)))
    turn = []
    if isinstance(best.move, Keep):
        turn.append(_endings_text(game, best.played_to_win if plays_to_win(game, advice) else best))
    if best.bonus and not game.sheet.bonus:
        turn.append(tr("The bonus: {p}.", p=percent(best.bonus)))
    lines = [[advised], turn, [line(other, _gap_text(best, other)) for other in others]]
    return "\n".join([" ".join(sentences) for sentences in lines if sentences])


def _endings_text(game: FiveDice, option: Option) -> str:
    found = [(goal.chance, box_name(box, game.rules)) for box, goal in scoring(option).items()]
    if zero := zero_chance(option):
        found.append((zero, tr("A zero")))
    likeliest = sorted(found, reverse=True)[:_ENDINGS]
    ends = [tr("{box} ({chance})", box=name, chance=percent(p)) for p, name in likeliest]
    return tr("This turn: {ends}.", ends=", ".join(ends))


def _gap_text(best: Option, other: Option) -> str:
    gap = (best.expected or 0) - (other.expected or 0)
    if gap > NEGLIGIBLE:
        return tr("{n} points less", n=decimal(gap))
    if gap < -NEGLIGIBLE:
        return tr("{n} points more", n=decimal(-gap))
    return tr("as many points")


def _digits_to_show(gap: float) -> int:
    """The decimals that a percentage needs, for two chances this far apart to look different."""
    return next((digits for digits in (1, 2, 3) if 100 * abs(gap) >= 10**-digits), 4)
