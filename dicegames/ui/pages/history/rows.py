"""A list of two-line rows that costs the same to show whether it has ten or ten thousand."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QEvent, QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyleOptionViewItem, QTableView

from dicegames.ui import theme
from dicegames.ui.keys import ENTER
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.delegate import Delegate, Index
from dicegames.ui.widgets.labels import as_tooltip

_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class Entry(NamedTuple):
    title: str
    detail: str
    status: str = ""
    when: str = ""
    bad: bool = False


class Entries(QAbstractListModel):
    count = 0
    entry: Callable[[int], Entry]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if not index.isValid() or role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        title, detail, status, when, _ = self.entry(index.row())
        text = ", ".join(filter(None, (title, status, detail, when)))
        return as_tooltip(text) if role == _Role.ToolTipRole else text


class _Delegate(Delegate):
    def __init__(self, view: "RowList") -> None:
        super().__init__(view)
        self._view = view

    def draw(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        inks, em, band = look.paper, look.em, QRectF(option.rect)
        title, detail, status, when, bad = self._view.entries.entry(index.row())
        if index.row() == self._view.row:
            focused = self._view.hasFocus()
            paint.box(painter, band, em / 2, theme.faded(theme.ACCENT, 0.16))
            paint.frame(
                painter, band, em / 2, *((inks.focus, 2) if focused else (theme.ACCENT_EDGE, 1))
            )
        else:
            painter.fillRect(band.adjusted(0, band.height() - 1, 0, 0), inks.line)
        top, bottom = paint.split(paint.inset(band, em * 0.7, em * 0.35), 1.1, 1, down=True)
        for strip, left, right, font, ink in (
            (top, title, status, paint.font_of(bold=True), inks.bad if bad else inks.text),
            (bottom, detail, when, paint.font_of(0.88), inks.soft),
        ):
            taken = min(paint.text_width(font, right) + em * bool(right), strip.width() * 0.4)
            words, end = paint.split(strip, strip.width() - taken, taken)
            paint.text(painter, words, left, font, ink, paint.LEFT, least=1)
            paint.text(painter, end, right, font, ink, paint.RIGHT)


class RowList(QTableView):
    """A table of one column, as a list view would ask for every row's size."""

    picked = Signal()
    opened = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.entries = Entries(self)
        self.setModel(self.entries)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.selectionModel().currentChanged.connect(self.picked)
        self.doubleClicked.connect(self.opened)

    @property
    def row(self) -> int:
        return self.currentIndex().row()

    def fill(self, count: int, entry: Callable[[int], Entry], row: int = 0) -> None:
        self.entries.beginResetModel()
        self.entries.count, self.entries.entry = count, entry
        self.entries.endResetModel()
        self.setCurrentIndex(self.entries.index(min(max(0, row), count - 1)))
        self.picked.emit()

    def keyboardSearch(self, search: str) -> None:
        """It would put every row into words for each key."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self.verticalHeader().setDefaultSectionSize(look.px(3.5))
