"""The list of games. It costs the same to show whether it has ten rows or ten thousand."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QAbstractListModel, QEvent, QModelIndex, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyleOptionViewItem, QTableView

from dicegames.core.words import joined
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.keys import ENTER
from dicegames.ui.pages.history.entries import HistoryEntry
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.delegate import Delegate, Index
from dicegames.ui.widgets.die import paint_die
from dicegames.ui.widgets.labels import as_tooltip
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.widgets.scores import paint_scores

_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_ROW = 3.9
_PICTURES_FROM = 44
"""A row has its game's picture if it is this many ems wide."""
_REST = 200
"""The list has come to rest when it has not moved for this many milliseconds."""


class Entries(QAbstractListModel):
    count = 0
    entry: Callable[[int], HistoryEntry]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.count

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if not index.isValid() or role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        text = self.entry(index.row()).text
        return as_tooltip(text) if role == _Role.ToolTipRole else text


class _EntryDelegate(Delegate):
    def __init__(self, view: "GameList") -> None:
        super().__init__(view)
        self._view = view

    def draw(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        inks, em, band = look.paper, look.em, QRectF(option.rect)
        if index.row() == self._view.row:
            edge = (inks.focus, 2) if self._view.hasFocus() else (theme.ACCENT_EDGE, 1)
            paint.box(painter, band, 0.7 * em, theme.faded(theme.ACCENT, 0.16))
            paint.frame(painter, band, 0.7 * em, *edge)
        elif index.row() + 1 != self._view.row:
            painter.fillRect(band.adjusted(0.7 * em, band.height() - 1, -0.7 * em, 0), inks.line)
        _paint_entry(
            painter, paint.inset(band, 0.7 * em, 0.4 * em), self._view.entries.entry(index.row())
        )


def _paint_entry(painter: QPainter, rect: QRectF, entry: HistoryEntry) -> None:
    inks, em, bold, small = look.paper, look.em, font_of(bold=True), font_of(0.88)
    if rect.width() > _PICTURES_FROM * em:
        die = QRectF(rect.left(), rect.center().y() - 1.1 * em, 2.2 * em, 2.2 * em)
        paint_die(painter, die, entry.dice)
        rect = rect.adjusted(3.1 * em, 0, 0, 0)
    top, bottom = paint.split(rect, 1.25, 1, down=True)
    ink = inks.bad if entry.damaged_file else inks.text
    top = _paint_at_the_end(painter, top, entry.status, bold, ink, most=0.22)
    bottom = _paint_at_the_end(painter, bottom, entry.when, small, inks.soft, most=0.5)
    paint.text(painter, top, entry.damaged_file, bold, ink, LEFT, least=1)
    paint_scores(painter, top, entry.seats, inks, entry.medals)
    details = _as_many_as_fit(entry.details, bottom.width())
    paint.text(painter, bottom, details, small, inks.soft, LEFT, least=0.85)


def _paint_at_the_end(
    painter: QPainter, line: QRectF, text: str, font: QFont, ink: str, most: float
) -> QRectF:
    """Takes at most that share of the line, and returns the rest of it."""
    width = min(paint.text_width(font, text), line.width() * most)
    rest, _, end = paint.split(line, line.width() - width - look.em / 2, look.em / 2, width)
    paint.text(painter, end, text, font, ink, RIGHT)
    return rest


def _as_many_as_fit(details: Sequence[str], width: float) -> str:
    """A detail is left out whole, so that no number in it is cut."""
    shorter = (joined(*details[:count], "…") for count in range(len(details) - 1, 0, -1))
    texts = joined(*details), *shorter
    font = font_of(0.76)
    cut = paint.shortened(details[0], font, width)
    return next((text for text in texts if paint.text_width(font, text) <= width), cut)


class GameList(QTableView):
    """The list is a table of one column, as a list view would ask for every row's size."""

    picked = Signal()
    opened = Signal()
    came_to_rest = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.entries = Entries(self)
        self.setModel(self.entries)
        self.setItemDelegate(_EntryDelegate(self))
        self.setAccessibleName(tr("Games"))
        self.setShowGrid(False)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.selectionModel().currentChanged.connect(self.picked)
        self.doubleClicked.connect(self.opened)
        self._resting = QTimer(self, singleShot=True, interval=_REST)
        self._resting.timeout.connect(self.came_to_rest)
        self.verticalScrollBar().valueChanged.connect(lambda: self._resting.start())
        self.verticalScrollBar().rangeChanged.connect(lambda: self._resting.start())

    @property
    def row(self) -> int:
        return self.currentIndex().row()

    def fill(self, count: int, entry: Callable[[int], HistoryEntry], row: int = 0) -> None:
        self.entries.beginResetModel()
        self._entry = lru_cache(entry)
        self.entries.count, self.entries.entry = count, self._entry
        self.entries.endResetModel()
        self.setCurrentIndex(self.entries.index(min(max(0, row), count - 1)))
        self.picked.emit()
        self._resting.start()

    def reword(self) -> None:
        """Asks for the entries again, and stays where it is."""
        self._entry.cache_clear()
        self.viewport().update()

    def rows_in_sight(self) -> range:
        last = self.rowAt(self.viewport().height())
        return range(max(0, self.rowAt(0)), self.entries.count if last < 0 else last + 1)

    def keyboardSearch(self, search: str) -> None:
        """Does nothing, as Qt's search would put every row into words for each key."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self.verticalHeader().setDefaultSectionSize(look.px(_ROW))
