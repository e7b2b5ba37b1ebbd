"""The score sheet on its paper. Total has a view of its own, so that it never scrolls away."""

from PySide6.QtCore import QEvent, QModelIndex, QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTableView, QWidget

from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.sheet_view import SheetView, Sum
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.boards.five_dice.sheet_delegate import SheetDelegate, SheetHeader
from dicegames.ui.boards.five_dice.sheet_model import SheetModel
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.layout import Card, plain_viewport

_LEAST_ROW = 1.35
_LEAST_STACKED_ROW = 1.75
_LEAST_LABELS = 8.3
_COLUMN = 6
_SNUG_COLUMN = 3.7
_TOTAL_ROW = 2.7
"""These are in ems."""


def paper_share(seats: int) -> int:
    """Returns the percentage of the window's width that the sheet needs."""
    return (37, 44, 49, 52, 54, 56)[seats - 1]


class _Grid(QTableView):
    """The grid reports the pointer and leaves the keys to its page: the game decides what they
    do."""

    pointed = Signal(QModelIndex)
    tapped = Signal(QModelIndex)
    resized = Signal()
    focus_changed = Signal()

    def __init__(self, model: SheetModel, delegate: SheetDelegate) -> None:
        super().__init__()
        self.setViewport(plain_viewport())
        self.setHorizontalHeader(SheetHeader(model))
        self.setModel(model)
        self.setItemDelegate(delegate)
        self.setShowGrid(False)
        self.viewport().setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)

    def set_sizes(self, widths: list[int], heights: list[int]) -> None:
        """Sets all sizes at once, or the view would paint after each. A size of 0 hides."""
        for header, sizes in ((self.horizontalHeader(), widths), (self.verticalHeader(), heights)):
            with QSignalBlocker(header):
                for section, size in enumerate(sizes):
                    header.setSectionHidden(section, not size)
                    header.resizeSection(section, size)
        self.doItemsLayout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.tapped.emit(self.indexAt(event.position().toPoint()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second click, which must not write a box for the next player."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed.emit(self.indexAt(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(QModelIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.resized.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focus_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.focus_changed.emit()


class ScoreSheet(Card):
    chosen = Signal(object, str)
    """A cell that has an action was clicked. The signal carries its box and that action."""
    tapped = Signal(QModelIndex)
    """A part of the sheet that has no action was clicked."""
    explained = Signal(QModelIndex)
    """A row is pointed at, selected or clicked. The index is invalid once no row is."""

    def __init__(self) -> None:
        super().__init__(gap=0, pad=0.55)
        self.model = SheetModel(self)
        self.delegate = SheetDelegate(self.model)
        self.grid, self.totals = (_Grid(self.model, self.delegate) for _ in range(2))
        self.grid.setAccessibleName(tr("Score sheet"))
        self.totals.setAccessibleName(tr("Total"))
        self.totals.horizontalHeader().hide()
        self.totals.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.totals.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.totals.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add((self.grid, 1), self.totals)
        self.usable: list[Box] = []
        """These are the mover's open boxes that have an action."""
        self._pointed = QModelIndex()
        self.model.modelReset.connect(self._fit)
        self.grid.resized.connect(self._fit)
        self.grid.focus_changed.connect(self.update)
        self.grid.pointed.connect(self._point)
        self.grid.tapped.connect(self._tap)
        self.totals.tapped.connect(self.tapped)

    @property
    def selected(self) -> Box | None:
        return self.delegate.selected

    def show_sheet(self, view: SheetView) -> None:
        before = self.model.view
        self.model.show_sheet(view)
        cells = zip(view.labels, view.columns[view.mover].cells, strict=True)
        rows = [label.row for label, cell in cells if cell.action and not cell.is_written]
        self.usable = [row for row in rows if isinstance(row, Box)]
        lit = [[column.lit for column in each.columns] for each in (before, view)]
        if view.for_child != before.for_child:
            self._fit()
        if lit[0] != lit[1] or before.marked != view.marked:
            self.update()
        elif view.hinted != before.hinted:
            self._repaint(view.hinted, before.hinted)
        if view.marked and view.marked != before.marked:
            self.grid.scrollTo(self.model.index_of(view.marked[1], view.marked[0]))
        if view.moment != before.moment:
            self._select(None)
        if view.starred and view.starred != before.starred:
            # A child would not know to scroll.
            self.grid.scrollTo(self.model.index_of(view.starred[0], view.mover))
        self._hover(self._pointed)

    def step(self, by: int) -> None:
        """Selects the next box that can be used, or the one before."""
        if usable := self.usable:
            start = usable.index(self.selected) if self.selected in usable else min(0, -by)
            self._select(usable[(start + by) % len(usable)])

    def middle_of(self, box: Box, seat: int, within: QWidget) -> QPointF:
        cell = QRectF(self.grid.visualRect(self.model.index_of(box, seat)))
        return self.grid.viewport().mapTo(within, cell.center())

    def _select(self, box: Box | None) -> None:
        if box != self.selected:
            self._repaint(box, self.selected)
            self.delegate.selected = box
        index = QModelIndex() if box is None else self.model.index_of(box, self.model.view.mover)
        self.grid.setCurrentIndex(index)
        self.grid.scrollTo(index)
        self.explained.emit(index)
        if not self.grid.hasFocus():
            announce(self, index.data(Qt.ItemDataRole.AccessibleTextRole) or "")

    def _own_box(self, index: QModelIndex) -> Box | None:
        row = self.model.labels[index.row()].row if index.isValid() else None
        own = index.column() - 1 == self.model.view.mover
        return row if own and isinstance(row, Box) and row in self.usable else None

    def _tap(self, index: QModelIndex) -> None:
        if action := self.model.cell(index).action:
            self.chosen.emit(self.model.labels[index.row()].row, action)
        else:
            self.tapped.emit(index)
            self.explained.emit(index)

    def _point(self, index: QModelIndex) -> None:
        if index != self._pointed:
            self._hover(index)
            explains = index.column() == 0 or self.model.labels[index.row()].row == Sum.BONUS
            self.explained.emit(index if explains else self.grid.currentIndex())

    def _hover(self, index: QModelIndex) -> None:
        self._pointed, box = index, self._own_box(index)
        if box != self.delegate.hovered:
            self._repaint(box, self.delegate.hovered)
            self.delegate.hovered = box
            shape = Qt.CursorShape.ArrowCursor if box is None else Qt.CursorShape.PointingHandCursor
            self.grid.viewport().setCursor(shape)

    def _repaint(self, *boxes: Box | None) -> None:
        for row, label in enumerate(self.model.labels):
            if label.row in boxes:
                top, height = self.grid.rowViewportPosition(row), self.grid.rowHeight(row)
                self.grid.viewport().update(0, top, self.grid.width(), height)

    def _fit(self) -> None:
        seats, rows = len(self.model.names), len(self.model.labels) - 1
        if not seats:
            return
        self._pointed = QModelIndex()
        # The columns ignore the scroll bar: they set the header's height, which decides on the bar.
        width = self.grid.width()
        labels = min(look.px(_LEAST_LABELS), width * max(0.36, 0.72 - 0.09 * seats))
        column = int(min(look.px(_COLUMN + 2 * (seats == 1)), (width - labels) / seats))
        snug = int((width - self.delegate.width_for_pictures()) / seats)
        column = min(column, snug) if snug >= look.px(_SNUG_COLUMN) else column
        width = self.grid.viewport().width()
        self.totals.setFixedHeight(min(look.px(_TOTAL_ROW), self.height() // 13))
        widths = [width - seats * column, *[column] * seats]
        self.totals.set_sizes(widths, [0] * rows + [self.totals.height()])
        self.grid.set_sizes(widths, [])
        room = self.grid.height() - self.grid.horizontalHeader().sizeHint().height()
        height = max(look.px(_LEAST_ROW), room / rows)
        self.delegate.fit(widths[0], height)
        if not self.delegate.pictures_beside:
            height = max(height, look.px(_LEAST_STACKED_ROW))
        heights = [int(height * (row + 1)) - int(height * row) for row in range(rows)]
        self.grid.set_sizes(widths, [*heights, 0])
        self.delegate.fit(widths[0], height)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        lit = [seat for seat, column in enumerate(self.model.view.columns) if column.lit]
        with paint.Painter(self) as painter:
            for seat in lit:
                band = QRectF(self.grid.geometry().united(self.totals.geometry()))
                band.setLeft(band.left() + self.grid.columnViewportPosition(seat + 1))
                band.setWidth(self.grid.columnWidth(seat + 1))
                ink = look.paper.players[self.model.marks[seat].colour]
                paint.box(painter, band, look.em / 2, theme.faded(ink, 0.1))
            if self.grid.hasFocus():
                paint.frame(painter, QRectF(self.rect()), look.em, theme.ACCENT, look.em / 5)
