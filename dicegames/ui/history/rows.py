"""A list of two-line rows that costs the same to show whether it has ten or ten thousand."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QEvent, QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from dicegames.ui.five_dice.sheet_model import Index
from dicegames.ui.kit import theme
from dicegames.ui.kit.labels import as_tooltip
from dicegames.ui.kit.lettering import LEFT, RIGHT, em, font_of, text_width
from dicegames.ui.kit.page import is_enter, see_through
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.rects import inset, rows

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


class RowList(QTableView):
    picked = Signal()
    opened = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.entries = Entries(self)
        self.setModel(self.entries)
        self.setAccessibleName(name)
        see_through(self)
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
        if is_enter(event):
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.verticalHeader().setDefaultSectionSize(round(3.5 * em(self)))
        super().showEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.verticalHeader().setDefaultSectionSize(round(3.5 * em(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, unit, viewport = theme.paper(), em(self), self.viewport()
        with Painter(viewport) as painter:
            for row in range(max(0, self.rowAt(0)), self.entries.count):
                band = QRectF(
                    0, self.rowViewportPosition(row), viewport.width(), self.rowHeight(row)
                )
                if band.top() > viewport.height():
                    break
                if row == self.row:
                    painter.box(band, unit / 2, theme.faded(theme.ACCENT, 0.16))
                    edge = (inks.focus, 2) if self.hasFocus() else (theme.ACCENT_EDGE, 1)
                    painter.frame(inset(band, 1), unit / 2, *edge)
                else:
                    painter.line(band.bottomLeft(), band.bottomRight(), inks.line)
                self._paint_entry(
                    painter, inset(band, unit * 0.7, unit * 0.35), self.entries.entry(row)
                )

    def _paint_entry(self, painter: Painter, rect: QRectF, entry: Entry) -> None:
        inks, (top, bottom) = theme.paper(), rows(rect, 1.1, 1)
        for strip, left, right, font, ink in (
            (
                top,
                entry.title,
                entry.status,
                font_of(self, bold=True),
                inks.bad if entry.bad else inks.text,
            ),
            (bottom, entry.detail, entry.when, font_of(self, 0.88), inks.soft),
        ):
            taken = min(text_width(font, right) + em(self) * bool(right), strip.width() * 0.4)
            painter.text(strip.adjusted(0, 0, -taken, 0), left, font, ink, LEFT, least=0.9)
            painter.text(strip.adjusted(strip.width() - taken, 0, 0, 0), right, font, ink, RIGHT)
