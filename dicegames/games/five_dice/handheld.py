"""Five Dice on a screen that belongs to one player: one column, and the two actions under it."""

from typing import NamedTuple

from dicegames.core.events import Leave
from dicegames.core.handheld import Handheld, Holder
from dicegames.core.view import Choice, View
from dicegames.core.words import spoken
from dicegames.games.five_dice.moves import score_action
from dicegames.games.five_dice.rules.boxes import DICE, Box
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.sheet_view import Cell, CellLook, RowLabel, SheetView, Sum
from dicegames.i18n.text import listed, tr


class HandheldSheet(NamedTuple):
    column: int
    halves: tuple[tuple[int, ...], ...]
    """The sheet's rows, in the groups that stand side by side."""
    writes: tuple[Choice | None, ...]
    """Each row has the button that a tap on its box brings up."""
    roll: Choice | None
    write: Choice | None
    """This button stands beside `roll` until a box is chosen."""
    others: tuple[int, ...]
    """The rows that the score pad can go on to from the box that it asks about."""
    for_child: bool
    """Whether this screen's owner is a child who is to move."""


def handheld(view: View, game: FiveDice, holder: Holder) -> Handheld:
    """Returns one phone's screen. A phone with no seat shows the mover's column."""
    sheet: SheetView = view.board.sheet
    column = game.seat if holder.seat is None else holder.seat
    cells, own_turn = sheet.columns[column].cells, holder.seat == game.seat and not view.automatic
    for_child = own_turn and view.tray.mark is not None
    rows = [(n, label.row) for n, label in enumerate(sheet.labels)]
    upper = tuple(n for n, row in rows if row == Sum.BONUS or (isinstance(row, Box) and row.face))
    lower = tuple(n for n, row in rows if isinstance(row, Box) and not row.face)
    writes = zip(sheet.labels, cells, strict=True)
    own = HandheldSheet(
        column,
        (upper, lower) if lower else (upper,),
        tuple(_write(label, cell, view, game, for_child) for label, cell in writes),
        *_actions(view, game, own_turn=own_turn, for_child=for_child),
        _other_boxes(cells),
        for_child,
    )
    back = "cancel" if "cancel" in view.actions else ""
    if game.finished:
        return Handheld(view, None, board=own, back=back)
    needed = game.can_leave(column) and game.apply(Leave(column)).finished
    view = _with_news(view, game, column)
    return Handheld(view, game.seat, _next_up(game, holder.joining), own, needed, back)


def _write(
    label: RowLabel, cell: Cell, view: View, game: FiveDice, for_child: bool
) -> Choice | None:
    box = label.row
    if not isinstance(box, Box) or score_action(box) not in view.actions:
        return None
    points = game.previews()[box]
    write = Choice(
        tr("Write {n} in {box}", n=points, box=label.title), score_action(box), main=True
    )
    if for_child:
        return write._replace(picture=label.picture, points=points, starred=cell.starred)
    return write


def _actions(
    view: View, game: FiveDice, *, own_turn: bool, for_child: bool
) -> tuple[Choice | None, Choice | None]:
    """Gives Roll and Write. Each keeps its place through a turn, so that neither is hit unmeant."""
    main = view.main
    if not (main and own_turn):
        return main if view.automatic else None, None
    if main.action == "take":
        roll_on = Choice(tr("Roll on"), "roll", dice=DICE - len(view.tray.held) if for_child else 0)
        return roll_on if view.board.roll_on else None, main
    if for_child or not game.deciding:
        return main, None
    all_held = main.action == "roll" and len(view.tray.held) == DICE
    roll = main._replace(label=tr("Roll")) if all_held else main
    return roll if game.can_keep else None, Choice(tr("Pick a box"), "")


def _other_boxes(cells: tuple[Cell, ...]) -> tuple[int, ...]:
    """Lists the rows of the open boxes, or during a correction those of the other entries."""
    offered = tuple(row for row, cell in enumerate(cells) if cell.look == CellLook.OFFERED)
    return offered or tuple(row for row, cell in enumerate(cells) if cell.action)


def _next_up(game: FiveDice, joining: frozenset[int]) -> int | None:
    """Returns who moves next, which may be somebody who joins as this turn ends."""
    sheets = list(game.sheets)
    sheets[game.seat] = game.sheet.holding(game.sheet.open_boxes[0], 0, False)
    after = FiveDice.of(tuple(sheets), tuple(set(game.left) - joining))
    return None if after.finished else after.seat


def _with_news(view: View, game: FiveDice, column: int) -> View:
    """Adds the news that a phone would miss, as it has no caption and no row for a head start."""
    if view.tray.waiting and view.tray.caption.text:
        view = view._replace(tray=view.tray._replace(banner=view.tray.caption))
    starts = [
        f"{seat.name} {sheet.head_start}"
        for seat, sheet in zip(view.seats, game.sheets, strict=True)
        if sheet.head_start
    ]
    if not starts or game.sheets[column].turns_played or view.answers or view.guide.ink:
        return view
    about = tr("The totals begin with a head start: {starts}.", starts=listed(starts))
    return view._replace(detail=spoken(about, view.detail))
