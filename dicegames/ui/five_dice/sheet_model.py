"""The score sheet as a table: a row a box or a sum, a column of labels, then one a player."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from dicegames.record import Record
from dicegames.rules.boxes import UPPER
from dicegames.rules.core import Box, Dice
from dicegames.rules.five_dice import FiveDice
from dicegames.rules.ruleset import RuleSet
from dicegames.rules.sheet import Sheet
from dicegames.text import tr, trn
from dicegames.ui.five_dice import boxes
from dicegames.ui.widgets.delegate import Index
from dicegames.ui.widgets.emblem import Mark, marks_of
from dicegames.ui.widgets.labels import as_tooltip

_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_ANSWERED = (
    _Role.DisplayRole,
    _Role.ToolTipRole,
    _Role.AccessibleTextRole,
    _Role.AccessibleDescriptionRole,
)


class Sum(Enum):
    BONUS = auto()
    TOTAL = auto()


class Label(NamedTuple):
    row: Box | Sum
    title: str
    pays: str = ""
    picture: Dice = ()
    explanation: str = ""


class Look(Enum):
    EMPTY = auto()
    OFFERED = auto()
    """Empty, and waiting for a tap on the score pad."""
    PREVIEW = auto()
    PREVIEW_ZERO = auto()
    WRITTEN = auto()
    WRITTEN_ZERO = auto()
    PROGRESS = auto()


class Cell(NamedTuple):
    text: str = ""
    look: Look = Look.EMPTY
    last: bool = False
    """Whether it is the box that this player wrote last."""
    extra: int = 0
    """The points for further fives of a kind."""
    progress: tuple[float, float] = (0, 0)
    """The share of the way to the bonus, and the share that would be on pace."""


def labels(rules: RuleSet) -> list[Label]:
    rows = [
        Label(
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
        rows.insert(len(UPPER), Label(Sum.BONUS, title, when, (), boxes.bonus_explanation(rules)))
    return [*rows, Label(Sum.TOTAL, tr("Total"), explanation=tr("Every box and every bonus."))]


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


def _cell(row: Box | Sum, sheet: Sheet, previews: dict[Box, int], offered: bool) -> Cell:
    if row == Sum.TOTAL:
        return Cell(str(sheet.total), Look.WRITTEN)
    if isinstance(row, Sum):
        if sheet.bonus or not sheet.bonus_in_reach:
            return Cell(str(sheet.bonus), Look.WRITTEN if sheet.bonus else Look.WRITTEN_ZERO)
        goal = sheet.rules.bonus_at
        progress = sheet.upper / goal, (sheet.upper - sheet.pace) / goal
        return Cell(f"{sheet.upper}/{goal}", Look.PROGRESS, progress=progress)
    if (points := sheet.boxes[row]) is not None:
        extra = sheet.extra_points if row == Box.FIVE_OF_A_KIND else 0
        return Cell(
            str(points), Look.WRITTEN if points else Look.WRITTEN_ZERO, row == sheet.last, extra
        )
    if row in previews:
        return Cell(str(previews[row]), Look.PREVIEW if previews[row] else Look.PREVIEW_ZERO)
    return Cell(look=Look.OFFERED if offered else Look.EMPTY)


class SheetModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.game = FiveDice(())
        self.labels: list[Label] = []
        self.names: list[str] = []
        self.marks: list[Mark] = []
        self.open_to: int | None = None
        """The seat whose open boxes take points with no dice."""
        self._cells: list[list[Cell]] = []

    def show_game(self, record: Record, game: FiveDice, *, previews: bool) -> None:
        marks = marks_of(record)
        if (record.names, marks) != (self.names, self.marks) or game.rules != self.game.rules:
            self.beginResetModel()
            self.game, self.labels = game, labels(game.rules)
            self.names, self.marks = record.names, marks
            self._cells = [[Cell()] * len(self.labels) for _ in marks]
            self.endResetModel()
        self.game = game
        for seat, sheet in enumerate(game.sheets):
            shown = game.previews() if previews and seat == game.seat else {}
            for row, label in enumerate(self.labels):
                cell = _cell(label.row, sheet, shown, seat == self.open_to)
                if cell != self._cells[seat][row]:
                    self._cells[seat][row] = cell
                    self.dataChanged.emit(self.index(row, seat + 1), self.index(row, seat + 1))

    def cell(self, index: Index) -> Cell:
        return self._cells[index.column() - 1][index.row()]

    def index_of(self, row: Box | Sum, seat: int) -> QModelIndex:
        return self.index([label.row for label in self.labels].index(row), seat + 1)

    def explanation(self, index: Index) -> str:
        label = self.labels[index.row()]
        if label.row != Sum.BONUS:
            return label.explanation
        seat = index.column() - 1 if index.column() else self.game.seat
        return f"{label.explanation} {pace_text(self.names[seat], self.game.sheets[seat])}"

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.labels)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(self.names)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role not in _ANSWERED or not index.isValid():
            return None
        label = self.labels[index.row()]
        if role == _Role.AccessibleDescriptionRole:
            return self.explanation(index)
        if role == _Role.ToolTipRole:
            return None if index.column() else as_tooltip(self.explanation(index))
        if not index.column():
            return label.title
        return self.cell(index).text if role == _Role.DisplayRole else self._spoken(index)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < self.columnCount():
            return None
        name = self.names[section - 1] if section else tr("Box")
        if role == _Role.ToolTipRole:
            return as_tooltip(name) if section else None
        return name if role in (_Role.DisplayRole, _Role.AccessibleTextRole) else None

    def _spoken(self, index: Index) -> str:
        cell, label = self.cell(index), self.labels[index.row()]
        what = cell.text or tr("open")
        if cell.look in (Look.PREVIEW, Look.PREVIEW_ZERO):
            what = tr("would score {n}", n=what)
        elif cell.extra:
            what = tr("{n}, and {extra} more", n=what, extra=cell.extra)
        name = self.names[index.column() - 1]
        return tr("{box}, {name}: {what}", box=label.title, name=name, what=what)
