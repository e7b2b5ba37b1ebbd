"""The score sheet as a table: a row a box or a sum, a column of labels, then one a player."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from dicegames.core.players import Mark
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.sheet_view import Cell, RowLabel, SheetView, Sum
from dicegames.i18n.text import tr
from dicegames.ui.widgets.delegate import Index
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
        self.view = SheetView()

    @property
    def labels(self) -> tuple[RowLabel, ...]:
        return self.view.labels

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.view.columns]

    @property
    def marks(self) -> list[Mark]:
        return [column.mark for column in self.view.columns]

    def show_sheet(self, view: SheetView) -> None:
        heads = [(column.name, column.mark) for column in view.columns]
        if view.labels != self.labels or heads != list(zip(self.names, self.marks, strict=True)):
            self.beginResetModel()
            self.view = view
            self.endResetModel()
            return
        before, self.view = self.view, view
        for number, (old, new) in enumerate(zip(before.columns, view.columns, strict=True), 1):
            for row, cell in enumerate(new.cells):
                if cell != old.cells[row]:
                    self.dataChanged.emit(self.index(row, number), self.index(row, number))

    def cell(self, index: Index) -> Cell:
        """Returns an empty cell for a label, and for an invalid index."""
        if index.column() < 1:
            return Cell()
        return self.view.columns[index.column() - 1].cells[index.row()]

    def index_of(self, row: Box | Sum, seat: int) -> QModelIndex:
        return self.index([label.row for label in self.labels].index(row), seat + 1)

    def explanation(self, index: Index) -> str:
        label = self.labels[index.row()]
        if label.row != Sum.BONUS:
            return label.explanation
        seat = index.column() - 1 if index.column() else self.view.mover
        return f"{label.explanation} {self.view.columns[seat].pace}"

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.labels)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 1 + len(self.view.columns)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if role not in _ANSWERED or not index.isValid():
            return None
        if role == _Role.AccessibleDescriptionRole:
            return self.explanation(index)
        if role == _Role.ToolTipRole:
            return None if index.column() else as_tooltip(self.explanation(index))
        if not index.column():
            return self.labels[index.row()].title
        return self.cell(index).text if role == _Role.DisplayRole else self.cell(index).spoken

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < self.columnCount():
            return None
        name = self.names[section - 1] if section else tr("Box")
        if role == _Role.ToolTipRole:
            return as_tooltip(name) if section else None
        return name if role in (_Role.DisplayRole, _Role.AccessibleTextRole) else None
