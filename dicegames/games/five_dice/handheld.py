"""Five Dice on a screen that belongs to one player: one column, and what the others are doing."""

from typing import NamedTuple

from dicegames.core.handheld import Handheld
from dicegames.core.view import Choice, View
from dicegames.games.five_dice.moves import score_action
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.sheet_view import Label, Sum
from dicegames.i18n.text import tr


class OwnSheet(NamedTuple):
    column: int
    halves: tuple[tuple[int, ...], ...]
    """The sheet's rows, in the groups that stand side by side."""
    writes: tuple[Choice | None, ...]
    """By row: the button that a tap on the box brings up."""


def handheld(view: View, game: FiveDice, seat: int | None) -> Handheld:
    """With no seat, the column is the mover's."""
    labels = view.board.sheet.labels
    rows = [(n, label.row) for n, label in enumerate(labels)]
    upper = tuple(n for n, row in rows if row == Sum.BONUS or (isinstance(row, Box) and row.face))
    lower = tuple(n for n, row in rows if isinstance(row, Box) and not row.face)
    own = OwnSheet(
        game.seat if seat is None else seat,
        (upper, lower) if lower else (upper,),
        tuple(_write(label, game, view) for label in labels),
    )
    if game.finished:
        return Handheld(view, None, board=own)
    next_up = next(iter(game.movers[1:]), None)
    return Handheld(view, game.seat, next_up, own)


def _write(label: Label, game: FiveDice, view: View) -> Choice | None:
    box = label.row
    if not isinstance(box, Box) or score_action(box) not in view.actions:
        return None
    words = tr("Write {n} in {box}", n=game.previews()[box], box=label.title)
    return Choice(words, score_action(box))
