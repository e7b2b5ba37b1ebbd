"""The title, the guidance and the hint of the Doubles table."""

from dicegames.record import Player
from dicegames.rules.core import Use
from dicegames.rules.doubles import Doubles
from dicegames.strategy.advice import Advice, Option
from dicegames.text import tr, trn
from dicegames.ui.doubles.scene import Scene


def title(scene: Scene) -> str:
    game, options = scene.now, scene.now.options
    number = game.rounds_played + (not scene.round_over)
    if game.finished:
        return tr("Game over")
    if game.for_points:
        return tr("From {n} to exactly zero", n=options.target)
    if options.mode == "chips":
        return tr("Round {n} of {total}", n=number, total=options.rounds)
    return tr("Round {n} · first to {wins}", n=number, wins=options.wins)


def guidance(game: Doubles, player: Player, rolling: bool, teaching: bool) -> str:
    name = player.name
    if game.finished:
        return ""
    if player.computer:
        return tr("{name} is playing. Click or press a key to skip.", name=name)
    if rolling:
        return tr("{name} is rolling…", name=name)
    if game.roll_off:
        lead = tr("{name}, roll one die for the lead.", name=name)
        return lead if game.for_lead else tr("{name}, roll one die to break the tie.", name=name)
    if game.misses:
        return tr("{name}, that is no hand. Roll again.", name=name)
    if game.deciding and teaching:
        return tr(
            "{name}, choose your dice and roll. The hand's sum comes off your score.", name=name
        )
    if game.deciding:
        return tr("{name}, choose your dice and roll.", name=name)
    if game.round.best:
        return tr("{name}, your turn. Roll to beat that hand.", name=name)
    if teaching and not game.for_points:
        return tr(
            "{name}, roll. The dice go again until they show a hand on the ladder.", name=name
        )
    return tr("{name}, your turn. Roll for a hand.", name=name)


def hint_text(advice: Advice) -> str:
    def described(option: Option) -> str:
        assert isinstance(option.move, Use)
        chance = "≈" * advice.estimated + f"{option.win or 0:.1%}"
        return trn("{n} die: {p}", "{n} dice: {p}", option.move.dice, p=chance)

    best, *others = map(described, advice.options)
    return "★ " + tr("{best} to win. Against {others}.", best=best, others="; ".join(others))
