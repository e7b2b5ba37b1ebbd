"""The score sheet as a table: a row a box or a sum, a column of labels, then one a player."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from dicegames.core.events import Box
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.sheet_view import Cell, Label, Look, Sum, cell_of, labels, pace_text
from dicegames.i18n.text import tr
from dicegames.records.record import Record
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
                cell = cell_of(label.row, sheet, shown, seat == self.open_to)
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
