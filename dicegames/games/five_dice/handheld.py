"""Five Dice on a screen that belongs to one player: one column, and what the others are doing."""

from typing import NamedTuple

from dicegames.core.handheld import Handheld
from dicegames.core.view import Choice, Line, View
from dicegames.games.five_dice.moves import score_action
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.sheet_view import Label, Sum
from dicegames.i18n.text import listed, tr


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
    if seat != game.seat:
        view = view._replace(guide=Line(_onlookers_news(view, game)))
    next_up = next(iter(game.movers[1:]), None)
    return Handheld(view, game.seat, next_up, own)


def _write(label: Label, game: FiveDice, view: View) -> Choice | None:
    box = label.row
    if not isinstance(box, Box) or score_action(box) not in view.actions:
        return None
    words = tr("Write {n} in {box}", n=game.previews()[box], box=label.title)
    return Choice(words, score_action(box))


def _onlookers_news(view: View, game: FiveDice) -> str:
    name, held = view.seats[game.seat].name, view.tray.held
    if view.falling:
        return tr("{name} is rolling.", name=name)
    if not game.deciding:
        return tr("{name} is about to roll.", name=name)
    if not game.can_keep:
        return tr("{name} is picking a box.", name=name)
    if not held:
        return tr("{name} is choosing which dice to hold.", name=name)
    faces = sorted(game.dice[place] for place in held)
    if len(set(faces)) > 1:
        return tr("{name} holds {faces}.", name=name, faces=listed(list(map(str, faces))))
    return [
        tr("{name} holds a {face}.", name=name, face=faces[0]),
        tr("{name} holds two {face}s.", name=name, face=faces[0]),
        tr("{name} holds three {face}s.", name=name, face=faces[0]),
        tr("{name} holds four {face}s.", name=name, face=faces[0]),
        tr("{name} holds five {face}s.", name=name, face=faces[0]),
    ][len(faces) - 1]
