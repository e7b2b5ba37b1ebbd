"""The score sheet as any screen shows it: a label for each row, and a cell for each player."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from dicegames.core.dice import Dice
from dicegames.core.players import Mark
from dicegames.core.words import joined
from dicegames.games.five_dice.moves import score_action
from dicegames.games.five_dice.rules.boxes import UPPER, Box
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words import boxes
from dicegames.i18n.text import language, tr, trn


class Sum(Enum):
    BONUS = auto()
    HEAD_START = auto()
    TOTAL = auto()


class RowLabel(NamedTuple):
    row: Box | Sum
    title: str
    pays: str = ""
    picture: Dice = ()
    explanation: str = ""


class CellLook(Enum):
    EMPTY = auto()
    OFFERED = auto()
    """The cell is empty, and waits for a tap on the score pad."""
    PREVIEW = auto()
    PREVIEW_ZERO = auto()
    WRITTEN = auto()
    WRITTEN_ZERO = auto()
    PROGRESS = auto()
    MISSED = auto()
    """The cell shows the upper total, with the bonus out of reach."""


class Cell(NamedTuple):
    text: str = ""
    look: CellLook = CellLook.EMPTY
    last: bool = False
    """Whether it is the box that this player wrote last."""
    extra: int = 0
    """The points for further fives of a kind."""
    progress: float = 0
    """The share of the way to the bonus."""
    action: str = ""
    spoken: str = ""
    note: str = ""
    """Small words under the text."""
    starred: bool = False
    """Whether it is one of the best few boxes, which are marked for a child."""

    @property
    def is_written(self) -> bool:
        return self.look in (CellLook.WRITTEN, CellLook.WRITTEN_ZERO)


class SheetColumn(NamedTuple):
    name: str
    mark: Mark
    cells: tuple[Cell, ...]
    pace: str
    """How the bonus stands, in words."""
    lit: bool
    """Whether the column is the mover's, or at the end a winner's."""


class SheetView(NamedTuple):
    labels: tuple[RowLabel, ...] = ()
    columns: tuple[SheetColumn, ...] = ()
    mover: int = 0
    moment: tuple[int, int, Dice] = (0, 0, ())
    """The turns played, the rolls and the dice. When it changes, no box stays selected."""
    hinted: Box | None = None
    marked: tuple[int, Box] | None = None
    """The seat and the box that the score pad is asking about."""
    for_child: bool = False
    """Whether a child plays, so that a box's picture matters more than its name."""

    @property
    def starred(self) -> list[Box | Sum]:
        """Lists the mover's starred rows from the top down."""
        cells = self.columns[self.mover].cells if self.columns else ()
        return [label.row for label, cell in zip(self.labels, cells, strict=True) if cell.starred]


class _Offer(NamedTuple):
    """What the dice on the table add to the mover's column."""

    points: tuple[tuple[Box, int], ...] = ()
    playable: bool = False
    previews: bool = False
    starred: frozenset[Box] = frozenset()


def sheet_view(
    game: FiveDice,
    names: Sequence[str],
    marks: Sequence[Mark],
    *,
    playable: bool = False,
    previews: bool = True,
    hinted: Box | None = None,
    starred: Collection[Box] = (),
    for_child: bool = False,
) -> SheetView:
    rows, columns = labels(game.rules), []
    if any(sheet.head_start for sheet in game.sheets):
        rows = *rows[:-1], _head_start_label(), rows[-1]
    offer = _Offer(tuple(game.previews().items()), playable, previews, frozenset(starred))
    winners = game.winners
    for seat, (sheet, name, mark) in enumerate(zip(game.sheets, names, marks, strict=True)):
        own, lit = offer if seat == game.seat else _Offer(), seat in (winners or (game.seat,))
        columns.append(_column(rows, sheet, name, mark, own, lit, language()))
    moment = game.turns_played, game.rolls, game.dice
    return SheetView(rows, tuple(columns), game.seat, moment, hinted, for_child=for_child)


@lru_cache(maxsize=64)
def _column(
    rows: tuple[RowLabel, ...],
    sheet: Sheet,
    name: str,
    mark: Mark,
    offer: _Offer,
    lit: bool,
    _language: str,
) -> SheetColumn:
    """Builds a column, with a cache: most are the same on every screen and from move to move."""
    points, cells = dict(offer.points), []
    for label in rows:
        cell = _cell(label.row, sheet, points if offer.previews else {})
        if offer.playable and isinstance(label.row, Box) and label.row in points:
            cell = cell._replace(action=score_action(label.row))
        if label.row in offer.starred:
            cell = cell._replace(starred=True)
        cells.append(cell._replace(spoken=_spoken(cell, label, name)))
    return SheetColumn(name, mark, tuple(cells), pace_text(name, sheet), lit)


def _head_start_label() -> RowLabel:
    about = tr("Points to begin with. They count for winning, and for no best score or level.")
    return RowLabel(Sum.HEAD_START, tr("Head start"), explanation=about)


def labels(rules: RuleSet) -> tuple[RowLabel, ...]:
    return _labels(rules, language())


@lru_cache(maxsize=16)
def _labels(rules: RuleSet, _language: str) -> tuple[RowLabel, ...]:
    rows = [
        RowLabel(
            rule.box,
            boxes.box_name(rule.box, rules),
            boxes.pays(rule, rules),
            boxes.picture(rule),
            boxes.explanation(rule, rules),
        )
        for rule in rules.box_rules
    ]
    if rules.bonus:
        title, when = (
            tr("Bonus: {n}", n=rules.bonus),
            tr("at {n} in the boxes above", n=rules.bonus_at),
        )
        rows.insert(
            len(UPPER), RowLabel(Sum.BONUS, title, when, (), boxes.bonus_explanation(rules))
        )
    return *rows, RowLabel(Sum.TOTAL, tr("Total"), explanation=tr("Every box and every bonus."))


def pace_text(name: str, sheet: Sheet) -> str:
    if sheet.bonus:
        return tr("{name} has earned it.", name=name)
    if not sheet.bonus_in_reach:
        return tr("It is out of reach for {name}.", name=name)
    if sheet.pace > 0:
        return trn(
            "{name} is {n} ahead of the pace.",
            "{name} is {n} ahead of the pace.",
            sheet.pace,
            name=name,
        )
    if sheet.pace < 0:
        return trn(
            "{name} is {n} behind the pace.",
            "{name} is {n} behind the pace.",
            -sheet.pace,
            name=name,
        )
    return tr("{name} is on the pace.", name=name)


def _cell(row: Box | Sum, sheet: Sheet, previews: dict[Box, int]) -> Cell:
    if row == Sum.TOTAL:
        return Cell(str(sheet.total), CellLook.WRITTEN)
    if row == Sum.HEAD_START:
        return Cell(
            str(sheet.head_start), CellLook.WRITTEN if sheet.head_start else CellLook.WRITTEN_ZERO
        )
    if isinstance(row, Sum):
        goal = sheet.rules.bonus_at
        if sheet.bonus:
            return Cell(str(sheet.bonus), CellLook.WRITTEN)
        if not sheet.bonus_in_reach:
            return Cell(f"{sheet.upper}/{goal}", CellLook.MISSED, note=tr("out of reach"))
        return Cell(f"{sheet.upper}/{goal}", CellLook.PROGRESS, progress=sheet.upper / goal)
    if (points := sheet.boxes[row]) is not None:
        extra = sheet.extra_points if row == Box.FIVE_OF_A_KIND else 0
        return Cell(
            str(points),
            CellLook.WRITTEN if points else CellLook.WRITTEN_ZERO,
            row == sheet.last,
            extra,
        )
    if row in previews:
        return Cell(
            str(previews[row]), CellLook.PREVIEW if previews[row] else CellLook.PREVIEW_ZERO
        )
    return Cell()


def _spoken(cell: Cell, label: RowLabel, name: str) -> str:
    what = cell.text or tr("open")
    if cell.look in (CellLook.PREVIEW, CellLook.PREVIEW_ZERO):
        what = tr("would score {n}", n=what)
    elif cell.extra:
        what = tr("{n}, and {extra} more", n=what, extra=cell.extra)
    what = joined(what, cell.note, tr("a good choice") if cell.starred else "", by=", ")
    return tr("{box}, {name}: {what}", box=label.title, name=name, what=what)
