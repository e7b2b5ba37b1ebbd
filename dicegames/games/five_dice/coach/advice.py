"""A move by name, and any two side by side in the words of a hint."""

from dicegames.core.advice import NEGLIGIBLE, Advice, Option
from dicegames.core.events import Keep, Move
from dicegames.games.five_dice.coach.facts import Says
from dicegames.games.five_dice.coach.reasons import contrast
from dicegames.games.five_dice.coach.sentences import held_name, sentence
from dicegames.games.five_dice.rules.events import Score, Write
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import decimal, tr


def move_text(move: Move | Write, game: FiveDice) -> str:
    if isinstance(move, Score | Write):
        points = move.points if isinstance(move, Write) else game.previews()[move.box]
        box = box_name(move.box, game.rules)
        return tr("{n} in {box}", n=points, box=box) if points else tr("A zero in {box}", box=box)
    if isinstance(move, Keep) and move.faces:
        return tr("Hold {dice}", dice=held_name(move.faces, game))
    return tr("Roll all five")


def verdict_text(game: FiveDice, advice: Advice, first: Option, second: Option) -> str:
    """Says which of two moves is better, and why."""
    if first == second:
        only = len(advice.options) == 1
        return tr("It is the only move.") if only else tr("Pick another move to compare with it.")
    ahead, behind = sorted((first, second), key=advice.options.index)
    gain = (ahead.expected or 0) - (behind.expected or 0)
    words = {"move": move_text(ahead.move, game), "n": decimal(abs(gain))}
    fact = contrast(game, advice, ahead.move, behind.move)
    if fact.says == Says.AS_GOOD:
        return tr("It is a tie: the two are as good as each other.")
    if gain > NEGLIGIBLE:
        verdict = tr("“{move}” is {n} points better on average.", **words)
    elif gain < -NEGLIGIBLE:
        verdict = tr("“{move}” gives up {n} points, to win more often.", **words)
    else:
        verdict = tr("“{move}” makes as many points.", **words)
    return f"{verdict} {sentence(fact, game)}"
