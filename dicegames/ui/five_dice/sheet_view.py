"""The score sheet's view. It shows and asks; the rules decide."""

from PySide6.QtCore import QEvent, QModelIndex, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from dicegames.record import Record
from dicegames.rules.core import Box
from dicegames.rules.five_dice import FiveDice
from dicegames.text import tr
from dicegames.ui.five_dice.sheet_cells import paint_cell, paint_title
from dicegames.ui.five_dice.sheet_model import ROWS, SheetModel, Sum
from dicegames.ui.kit import theme
from dicegames.ui.kit.lettering import em, font_of
from dicegames.ui.kit.page import see_through
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.rects import inset

_LEAST_ROW = 1.15
"""In ems. With less room than this, the sheet scrolls."""
_TOTAL_ROW = 1.3
_LIT = 0.11


def _lit(model: SheetModel) -> tuple[int, ...]:
    return model.game.winners or (model.game.seat,)


def _ink(model: SheetModel, seat: int) -> str:
    return theme.paper().players[model.record.colour(seat)]


class _Names(QHeaderView):
    def __init__(self, parent: QWidget, model: SheetModel) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._model = model
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        see_through(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self.viewport()) as painter:
            for seat, name in enumerate(self._model.record.names):
                left, ink = self.sectionViewportPosition(seat + 1), _ink(self._model, seat)
                rect = QRectF(left, 0, self.sectionSize(seat + 1), self.height())
                if seat in _lit(self._model):
                    tab = rect.adjusted(0, 0, 0, em(self))
                    painter.box(tab, em(self) * 0.6, theme.faded(ink, _LIT))
                painter.text(inset(rect, 3, 0), name, font_of(self, bold=True), ink)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()


class SheetView(QTableView):
    chosen = Signal(Box)

    def __init__(self, parent: QWidget, record: Record) -> None:
        super().__init__(parent)
        self.sheet = SheetModel(self, record)
        self.setHorizontalHeader(_Names(self, self.sheet))
        self.setModel(self.sheet)
        self.setAccessibleName(tr("Score sheet"))
        see_through(self)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setAutoScroll(False)
        self.setMouseTracking(True)
        self.usable: list[Box] = []
        self.selected: Box | None = None
        self.hinted: Box | None = None
        self._hovered: Box | None = None
        self._pressed: Box | None = None
        self._marks: tuple[Box | None, ...] = ()

    def show_game(self, game: FiveDice, *, playable: bool, hinted: Box | None = None) -> None:
        lit = _lit(self.sheet)
        self.usable, self.hinted = list(game.previews()) if playable else [], hinted
        if game != self.sheet.game:
            self.sheet.show_game(game)
            self._pressed = None
            self.select(None)
        if lit != _lit(self.sheet):
            self.horizontalHeader().viewport().update()
            for seat in {*lit, *_lit(self.sheet)}:
                left = self.columnViewportPosition(seat + 1)
                self.viewport().update(left, 0, self.columnWidth(seat + 1), self.height())
        self._update_marks()

    def _update_marks(self) -> None:
        """Repaints the rows that have gained or lost a mark."""
        hovered = self._hovered if self._hovered in self.usable else None
        marks = self.selected, self.hinted, hovered
        for box in {*marks, *self._marks} if marks != self._marks else ():
            if box is not None:
                row = ROWS.index(box)
                self.viewport().update(
                    0, self.rowViewportPosition(row), self.width(), self.rowHeight(row)
                )
        self._marks = marks

    def select(self, box: Box | None) -> None:
        self.selected = box
        if box is None:
            self.setCurrentIndex(QModelIndex())
        else:
            index = self.sheet.index(ROWS.index(box), self.sheet.game.seat + 1)
            self.setCurrentIndex(index)
            self.scrollTo(index)
        self._update_marks()

    def step(self, way: int) -> None:
        """Selects the next usable box down (1) or up (-1), and wraps."""
        if self.usable:
            outside = -1 if way > 0 else 0
            place = self.usable.index(self.selected) if self.selected in self.usable else outside
            self.select(self.usable[(place + way) % len(self.usable)])

    def _box_at(self, event: QMouseEvent) -> Box | None:
        row = self.rowAt(round(event.position().y()))
        box = ROWS[row] if row >= 0 else None
        return box if isinstance(box, Box) and box in self.usable else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._box_at(event) if event.button() == Qt.MouseButton.LeftButton else None
        event.setAccepted(self._pressed is not None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        inside = self.viewport().rect().contains(event.position().toPoint())
        if pressed is not None and inside and pressed == self._box_at(event):
            self.chosen.emit(pressed)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._box_at(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, box: Box | None) -> None:
        if box != self._hovered:
            self._hovered = box
            shapes = Qt.CursorShape
            self.viewport().setCursor(
                shapes.ArrowCursor if box is None else shapes.PointingHandCursor
            )
            self._update_marks()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)

    def fit(self) -> None:
        unit, seats = em(self), len(self.sheet.record.players)
        row = max(int(self.height() / (len(ROWS) + _TOTAL_ROW)), round(_LEAST_ROW * unit))
        spare = max(0, self.height() - row * (len(ROWS) + 1))
        self.horizontalHeader().setFixedHeight(row + spare // 2)
        self.verticalHeader().setDefaultSectionSize(row)
        self.setRowHeight(len(ROWS) - 1, row + spare // 2)
        width = self.viewport().width()
        column = int(min(max(width - 9.6 * unit, width * seats / (seats + 2.4)) / seats, 9 * unit))
        for section in range(seats + 1):
            self.setColumnWidth(section, column if section else width - seats * column)

    def paintEvent(self, event: QPaintEvent) -> None:
        """All in one pass: a delegate written in Python would be several times slower."""
        model, inks, unit, stale = self.sheet, theme.paper(), em(self), event.region()
        with Painter(self.viewport()) as painter:
            for seat in _lit(model):
                last = QRectF(self.visualRect(model.index(len(ROWS) - 1, seat + 1)))
                column = QRectF(
                    last.left(), -unit, self.columnWidth(seat + 1), last.bottom() + unit
                )
                painter.box(column, unit * 0.6, theme.faded(_ink(model, seat), _LIT))
            for number, row in enumerate(ROWS):
                top, height = self.rowViewportPosition(number), self.rowHeight(number)
                band = QRectF(0, top, self.viewport().width(), height)
                if not stale.intersects(band.toRect()):
                    continue
                if row != Sum.TOTAL:
                    weight = 2 if isinstance(row, Sum) else 1
                    y = QPointF(0, weight / 2)
                    painter.line(band.bottomLeft() - y, band.bottomRight() - y, inks.line, weight)
                self._paint_marks(painter, band, row)
                band.setWidth(self.columnWidth(0))
                if stale.intersects(band.toRect()):
                    paint_title(painter, self, band, row, model.titles[number], row == self.hinted)
                for seat, cells in enumerate(model.cells):
                    rect = QRectF(band.right(), top, self.columnWidth(seat + 1), height)
                    size = min(1.4, rect.width() / unit / 2.8) if row == Sum.TOTAL else 1.05
                    if stale.intersects(rect.toRect()):
                        paint_cell(painter, self, rect, cells[number], _ink(model, seat), size)
                    band = rect

    def _paint_marks(self, painter: Painter, band: QRectF, row: Box | Sum) -> None:
        radius, width = em(self) / 2, max(2, em(self) / 9)
        if row in self.usable and row in (self.selected, self._hovered):
            painter.box(band, radius, theme.faded(theme.ACCENT, 0.16))
        if row == self.hinted:
            painter.frame(band, radius, theme.paper().hint, width)
        if row == self.selected:
            painter.frame(
                inset(band, width * (row == self.hinted)), radius, theme.ACCENT_EDGE, width
            )
