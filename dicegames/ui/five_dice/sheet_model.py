"""The score sheet as a table: a row a box or a sum, a column of titles, then one a player."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from dicegames.record import Record
from dicegames.rules.boxes import UPPER
from dicegames.rules.core import Box
from dicegames.rules.five_dice import FiveDice
from dicegames.rules.ruleset import STANDARD
from dicegames.rules.sheet import Sheet
from dicegames.text import signed, tr
from dicegames.ui.five_dice.words import box_name, box_rule
from dicegames.ui.kit.labels import as_tooltip

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class Sum(Enum):
    BONUS = auto()
    EXTRA = auto()
    TOTAL = auto()


ROWS: tuple[Box | Sum, ...] = (*UPPER, Sum.BONUS, *STANDARD.lower, Sum.EXTRA, Sum.TOTAL)


class Look(Enum):
    EMPTY = auto()
    PREVIEW = auto()
    PREVIEW_ZERO = auto()
    WRITTEN = auto()
    WRITTEN_ZERO = auto()
    NOTE = auto()


class Cell(NamedTuple):
    text: str = ""
    look: Look = Look.EMPTY
    last: bool = False
    """Whether it is the box that this player wrote last."""


def _title(row: Box | Sum) -> str:
    if isinstance(row, Box):
        return box_name(row)
    bonus = tr("Bonus at {n}", n=STANDARD.bonus_at)
    return {Sum.BONUS: bonus, Sum.EXTRA: tr("Extra five alike"), Sum.TOTAL: tr("Total")}[row]


def _rule(row: Box | Sum) -> str:
    if isinstance(row, Box):
        return box_rule(row)
    return {
        Sum.BONUS: tr(
            "{bonus} more once the six upper boxes add up to {n}. "
            "Pace is how far you are above or below three of each face.",
            bonus=STANDARD.bonus,
            n=STANDARD.bonus_at,
        ),
        Sum.EXTRA: tr(
            "{n} for each further five of a kind, once that box holds 50.", n=STANDARD.extra_five
        ),
        Sum.TOTAL: tr("Every box and both bonuses."),
    }[row]


def _cell(row: Box | Sum, sheet: Sheet, previews: dict[Box, int], extra: bool) -> Cell:
    if isinstance(row, Box):
        if (points := sheet.boxes[row]) is not None:
            return Cell(
                str(points), Look.WRITTEN if points else Look.WRITTEN_ZERO, row == sheet.last
            )
        if row in previews:
            return Cell(str(previews[row]), Look.PREVIEW if previews[row] else Look.PREVIEW_ZERO)
        return Cell()
    if row == Sum.TOTAL:
        return Cell(str(sheet.total), Look.WRITTEN)
    if row == Sum.EXTRA:
        points = STANDARD.extra_five * (sheet.extra_fives + extra)
        return Cell(str(points), Look.PREVIEW if extra else Look.WRITTEN) if points else Cell()
    if sheet.bonus or not sheet.bonus_in_reach:
        return Cell(str(sheet.bonus), Look.WRITTEN if sheet.bonus else Look.WRITTEN_ZERO)
    return Cell(tr("pace {n}", n=signed(sheet.pace)), Look.NOTE)


class SheetModel(QAbstractTableModel):
    def __init__(self, parent: QObject, record: Record) -> None:
        super().__init__(parent)
        self.record = record
        self.titles = [_title(row) for row in ROWS]
        self.cells: list[list[Cell]] = [[Cell()] * len(ROWS) for _ in record.players]
        """By seat and row."""
        self.show_game(FiveDice.start(len(record.players)))

    def show_game(self, game: FiveDice) -> None:
        self.game = game
        extra = game.deciding and game.sheet.earns_extra(game.dice)
        for seat, sheet in enumerate(game.sheets):
            previews = game.previews() if seat == game.seat else {}
            cells = [_cell(row, sheet, previews, extra and seat == game.seat) for row in ROWS]
            old, self.cells[seat] = self.cells[seat], cells
            for row in range(len(ROWS)):
                if old[row] != cells[row]:
                    self.dataChanged.emit(self.index(row, seat + 1), self.index(row, seat + 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(ROWS)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(self.record.players)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        row, seat = index.row(), index.column() - 1
        if role == _Role.DisplayRole:
            return self.titles[row] if seat < 0 else self.cells[seat][row].text
        if role == _Role.AccessibleTextRole:
            return self.titles[row] if seat < 0 else self._spoken(row, seat)
        if role == _Role.ToolTipRole and seat < 0:
            return as_tooltip(_rule(ROWS[row]))
        return _rule(ROWS[row]) if role == _Role.AccessibleDescriptionRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < self.columnCount():
            return None
        name = self.record.names[section - 1] if section else tr("Box")
        if role == _Role.ToolTipRole:
            return as_tooltip(name) if section else None
        return name if role in (_Role.DisplayRole, _Role.AccessibleTextRole) else None

    def _spoken(self, row: int, seat: int) -> str:
        cell = self.cells[seat][row]
        text = cell.text or (tr("open") if isinstance(ROWS[row], Box) else "0")
        if cell.look in (Look.PREVIEW, Look.PREVIEW_ZERO):
            text = tr("would score {n}", n=text)
        return tr(
            "{box}, {name}: {what}", box=self.titles[row], name=self.record.names[seat], what=text
        )
