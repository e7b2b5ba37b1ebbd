"""A move that was made, as one tells of it afterwards."""

from collections.abc import Iterable

from dicegames.core.events import Keep, Move
from dicegames.games.five_dice.coach.sentences import held_name
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import listed, tr


def played_text(game: FiveDice, move: Move) -> str:
    if isinstance(move, Score):
        points, box = game.previews()[move.box], box_name(move.box, game.rules)
        if points:
            return tr("You wrote {n} in {box}.", n=points, box=box)
        return tr("You wrote a zero in {box}.", box=box)
    if isinstance(move, Keep) and move.faces:
        return tr("You held {dice}.", dice=held_name(move.faces, game))
    return tr("You rolled all five.")


def open_boxes_text(game: FiveDice) -> str:
    """Names the open boxes, or the filled ones while those are fewer."""
    sheet = game.sheet

    def names(boxes: Iterable[Box]) -> str:
        return listed([box_name(box, game.rules) for box in boxes])

    if len(sheet.writable) < len(sheet.open_boxes):
        return tr("This turn had to go in {box}.", box=names(sheet.writable))
    if not sheet.filled:
        return tr("Every box was open.")
    if len(sheet.filled) < len(sheet.open_boxes):
        return tr("Already filled: {boxes}.", boxes=names(sheet.filled))
    return tr("Still open: {boxes}.", boxes=names(sheet.open_boxes))


def when_text(game: FiveDice) -> str:
    turn = game.turn + 1
    if not game.rolls:
        return tr("Turn {n}", n=turn)
    if not game.rolls_left:
        return tr("Turn {n}, last roll", n=turn)
    return [
        tr("Turn {n}, first roll", n=turn),
        tr("Turn {n}, second roll", n=turn),
        tr("Turn {n}, third roll", n=turn),
    ][game.rolls - 1]
