"""A game for points offers three dice, two or one, and this view says what each can bring."""

from typing import NamedTuple

from dicegames.core.advice import Advice
from dicegames.core.events import Use
from dicegames.games.doubles.rules.state import ONE_DIE_FROM, Doubles, dice_choices
from dicegames.games.doubles.scene import what_counts
from dicegames.games.doubles.strategy.odds import bust_chance, finish_chance, totals
from dicegames.i18n.text import percent, tr, trn


class DiceOption(NamedTuple):
    dice: int
    label: str
    counts: str
    """This text says which rolls are a hand."""
    odds: tuple[str, ...]
    """The odds take at most two short lines."""
    action: str
    chosen: bool
    hinted: bool
    starred: bool = False
    """For a child, the best choice has a large star in place of its words."""


def choose_action(dice: int) -> str:
    return f"choose {dice}"


def in_reach(game: Doubles) -> bool:
    """Says whether the mover can finish or bust in this turn."""
    return game.scores[game.seat] <= max(totals(3))


def can_bust(game: Doubles) -> bool:
    """Says whether the most dice can be too many. Until then there is hardly a choice to make."""
    left = game.scores[game.seat]
    return bust_chance(left, max(dice_choices(left))) > 0


def dice_options(
    game: Doubles, chosen: int | None, advice: Advice | None, *, figures: bool
) -> tuple[DiceOption, ...]:
    """Lists all three options, so that none of them moves when the third comes into reach."""
    return tuple(
        DiceOption(
            dice,
            trn("{n} die", "{n} dice", dice),
            what_counts(dice),
            _odds(game, dice, figures),
            choose_action(dice),
            dice == chosen,
            advice is not None and advice.options[0].move == Use(dice),
        )
        for dice in (dice_choices(1) if game.for_points else ())
    )


def _odds(game: Doubles, dice: int, figures: bool) -> tuple[str, ...]:
    left = game.scores[game.seat]
    if game.roll_off:
        return ()
    if dice not in dice_choices(left):
        return (tr("Only with {n} or less to go", n=ONE_DIE_FROM),)
    if not in_reach(game):
        return (tr("Takes off {least} to {most}", least=min(totals(dice)), most=max(totals(dice))),)
    finish, bust = finish_chance(left, dice), bust_chance(left, dice)
    finishes = tr("{p} to finish", p=percent(finish)) if figures else tr("Can finish")
    busts = tr("{p} to bust", p=percent(bust)) if figures else tr("Can bust")
    if bust > 1 - 1e-9:
        busts = tr("Always busts")
    return finishes if finish else tr("Cannot finish"), busts if bust else tr("Cannot bust")
