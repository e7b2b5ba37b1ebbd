"""The coach's hint for points: how many dice, what for, and why not the tempting number."""

from dicegames.core.advice import Advice, Hint, Option
from dicegames.core.events import Use
from dicegames.games.doubles.coach.reasons import Claim, Reason, facts_of
from dicegames.games.doubles.rules.state import Doubles
from dicegames.i18n.odds import how_often
from dicegames.i18n.text import percent, tr, trc, trn


def hint(game: Doubles, advice: Advice) -> Hint:
    """Returns the hint for the first of the options."""
    left, facts = game.scores[game.seat], facts_of(game, advice)
    move = {1: tr("Roll one die."), 2: tr("Roll two dice."), 3: tr("Roll three dice.")}
    wins = tr("to win, estimated") if advice.estimated else tr("to win")
    figures = ("", wins), *map(_figures, advice.options)
    why = " ".join([_sentence(fact, left) for fact in facts])
    return Hint(move[facts[0].dice], why, figures)


def _sentence(fact: Reason, left: int) -> str:
    rival = {
        1: trc("a move, as the subject", "Rolling one die"),
        2: trc("a move, as the subject", "Rolling two dice"),
        3: trc("a move, as the subject", "Rolling three dice"),
    }[fact.dice]
    words = {"rival": rival, "n": left, "often": how_often(fact.chance)}
    return {
        Claim.FINISHES: tr("You hit exactly {n} and win {often}.", **words),
        Claim.FAR_TO_GO: tr("You cannot bust yet, so take off all you can."),
        Claim.NO_BUST: tr("That cannot bust, and sets up your finish."),
        Claim.STAYS_EVEN: tr("That cannot bust, and keeps your number even for a finish with two."),
        Claim.GETS_CLOSER: tr("You cannot finish that way, but get closer {often}.", **words),
        Claim.AS_GOOD: tr("{rival} is just as good.", **words),
        Claim.ONLY_EVEN: tr("Two dice only ever make an even number."),
        Claim.CANNOT_FINISH: tr("{rival} cannot finish now.", **words),
        Claim.FINISHES_LESS: tr("{rival} does so only {often}.", **words),
        Claim.BUSTS: tr("{rival} busts {often}.", **words),
        Claim.SAFE_BUT_SLOW: tr("{rival} is safer, but too slow.", **words),
        Claim.SLOW: tr("{rival} would only be slower.", **words),
        Claim.NEARLY_AS_GOOD: tr("{rival} is nearly as good.", **words),
        Claim.WINS_LESS: tr("{rival} wins less often.", **words),
    }[fact.says]


def _figures(option: Option) -> tuple[str, str]:
    assert isinstance(option.move, Use)
    return trn("{n} die", "{n} dice", option.move.dice), percent(option.win or 0, 1)
