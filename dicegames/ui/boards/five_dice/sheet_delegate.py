"""How the score sheet's labels, cells and names are painted."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QStyleOptionViewItem

from dicegames.games.five_dice.rules.boxes import DICE, Box
from dicegames.games.five_dice.sheet_view import Cell, CellLook, RowLabel, Sum
from dicegames.ui import theme
from dicegames.ui.boards.five_dice.sheet_model import SheetModel
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.delegate import Delegate, Index
from dicegames.ui.widgets.die import dice_width, paint_dice
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.layout import plain_viewport
from dicegames.ui.widgets.paint import CENTRE, LEFT, font_of, text_width

_PAYS = 0.8
_NAME_SIZES = (1, 0.92, 0.85, 0.8)
_BETWEEN_NAMES = 4
"""This gap is in pixels."""
_LINE = 1.2
"""A line is so many times as high as its font, with the tails of its letters."""
_SMALLEST_DIE = 0.85
_LARGEST_DIE = 1.35
_CHILDS_DIE = 1.8
_MARGINS = 1.8
_TWO_LINES = 2.05
"""A row needs this height to show what its box pays. All of these are in ems."""


class SheetDelegate(Delegate):
    """Every box keeps its picture. When room runs out, the words under its name go first, and then
    the picture moves under the name."""

    def __init__(self, model: SheetModel) -> None:
        super().__init__(model)
        self._model = model
        self.selected: Box | None = None
        self.hovered: Box | None = None
        self.with_pays = self.pictures_beside = True
        self.die = 0.0
        """This is the side of a picture's dice, in pixels."""
        self._line = 0.0
        """A name that stands above its picture has this height, in pixels."""

    def fit(self, width: float, height: float) -> None:
        """Decides for all rows at once, so that they stay alike."""
        for_child, smallest = self._model.view.for_child, _SMALLEST_DIE * look.em
        largest = (_CHILDS_DIE if for_child else _LARGEST_DIE) * look.em
        tallest = min(height * (0.76 if for_child else 0.62), largest)
        roomy = self._die_beside(width, with_pays=True)
        wanted = tallest if for_child else smallest
        self.with_pays = height >= _TWO_LINES * look.em and roomy >= wanted
        beside = min(self._die_beside(width, with_pays=self.with_pays), tallest)
        under = min(height * 0.46, (width - look.em) / dice_width(DICE, 1), largest)
        self.pictures_beside = beside >= (under if for_child else min(under, smallest))
        self.with_pays &= self.pictures_beside
        self.die = beside if self.pictures_beside else under
        self._line = min(height * 0.9 - self.die, _LINE * look.em)

    def _die_beside(self, width: float, *, with_pays: bool) -> float:
        def room(label: RowLabel) -> float:
            pays = text_width(font_of(_PAYS), label.pays) if with_pays else 0
            words = max(text_width(font_of(), label.title), pays)
            return (width - words - _MARGINS * look.em) / dice_width(len(label.picture), 1)

        return min(room(label) for label in self._model.labels if label.picture)

    def width_for_pictures(self) -> float:
        """Returns the width that the labels need, if the pictures are to stand beside them."""
        titles = (text_width(font_of(), label.title) for label in self._model.labels)
        return max(titles) + (_MARGINS + 0.1 + dice_width(DICE, _SMALLEST_DIE)) * look.em

    def draw(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        label, rect = self._model.labels[index.row()], QRectF(option.rect)
        marked = self._model.view.marked
        rule = QRectF(rect.topLeft(), QSize(option.rect.width(), 1 + (label.row == Sum.TOTAL)))
        painter.fillRect(rule, look.paper.soft if label.row == Sum.TOTAL else look.paper.line)
        if label.row in (self.selected, marked and marked[1]):
            painter.fillRect(rect, theme.faded(theme.ACCENT, 0.2))
        if index.column():
            seat = index.column() - 1
            own = label.row if seat == self._model.view.mover else Sum.TOTAL
            ink = look.paper.players[self._model.marks[seat].colour]
            self._paint_cell(
                painter, rect, self._model.cell(index), ink, own, label.row == Sum.TOTAL
            )
            if (seat, label.row) == marked:
                paint.frame(painter, paint.inset(rect, 1), look.em / 2, ink, look.em / 5)
        else:
            self._paint_label(painter, rect, label)

    def _paint_label(self, painter: QPainter, rect: QRectF, label: RowLabel) -> None:
        inks, hinted = look.paper, label.row == self._model.view.hinted
        rect = rect.adjusted(look.em / 3, 0, -look.em / 2, 0)
        ink = inks.hint if hinted else inks.text
        if len(label.picture) > 1 and not self.pictures_beside:
            self._paint_stacked(painter, rect, label, ink)
            return
        if label.picture:
            alone = max(1.3 * self.die, _LARGEST_DIE * look.em)
            side = min(alone if len(label.picture) == 1 else self.die, rect.height() * 0.78)
            paint_dice(painter, paint.around(rect.center(), rect.width(), side), label.picture, 1)
            rect.setRight(rect.right() - dice_width(len(label.picture), side) - look.em / 4)
        if self.with_pays and label.pays:
            both = paint.around(rect.center(), rect.width(), min(rect.height(), 2.35 * look.em))
            rect, under = paint.split(both, 1.2, 1, down=True)
            paint.text(painter, under, label.pays, font_of(_PAYS), inks.soft, LEFT, least=0.85)
        font = font_of(1.35 if label.row == Sum.TOTAL else 1, bold=isinstance(label.row, Sum))
        paint.text(painter, rect, label.title, font, ink, LEFT)

    def _paint_stacked(self, painter: QPainter, rect: QRectF, label: RowLabel, ink: str) -> None:
        line, gap = self._line, rect.height() * 0.04
        both = paint.around(rect.center(), rect.width(), line + gap + self.die)
        words, _, dice = paint.split(both, line, gap, self.die, down=True)
        paint.text(painter, words, label.title, font_of(line / _LINE / look.em), ink, LEFT)
        paint_dice(painter, dice, label.picture, 0)

    def _paint_cell(
        self, painter: QPainter, rect: QRectF, cell: Cell, ink: str, own: Box | Sum, total: bool
    ) -> None:
        """`own` is the row, if this is the mover's column."""
        inks, em = look.paper, look.em
        size = min(rect.width() - em / 2, 4 * em), min(rect.height() * 0.8, 1.9 * em)
        pill = paint.around(rect.center() + QPointF(0, 0.5), *size)
        if cell.starred:
            chosen = own in (self.selected, self.hovered)
            paint.box(painter, pill, em, theme.ACCENT)
            rim = inks.text if chosen else theme.ACCENT_EDGE
            paint.frame(painter, pill, em, rim, max(1.5, em / (6 if chosen else 10)))
            paint.text(painter, pill, f"★ {cell.text}", font_of(1.12, bold=True), theme.ON_ACCENT)
        elif cell.look == CellLook.MISSED:
            room, both = paint.inset(rect, em / 5, 0), f"{cell.text}\n{cell.note}"
            paint.text(painter, room, both, font_of(_PAYS), inks.soft, wrap=True, least=0.5)
        elif cell.look in (CellLook.PREVIEW, CellLook.PREVIEW_ZERO):
            self._paint_preview(painter, pill, cell, own)
        elif cell.look == CellLook.OFFERED:
            chosen = own == self.hovered
            paint.box(painter, pill, em, theme.ACCENT if chosen else inks.raised)
            paint.frame(painter, pill, em, theme.faded(ink, 0.6), max(1, em / 13))
            paint.text(painter, pill, "+", font_of(), theme.ON_ACCENT if chosen else ink)
        elif cell.look == CellLook.PROGRESS:
            words, under = paint.split(
                paint.around(rect.center(), size[0], min(rect.height(), 1.9 * em)),
                3,
                1.3,
                down=True,
            )
            paint.text(painter, words, cell.text, font_of(_PAYS), inks.soft, least=0.5)
            bar = paint.around(under.center(), under.width(), em / 3)
            paint.bar(painter, bar, cell.progress, ink, inks.line)
        elif cell.look != CellLook.EMPTY:
            if cell.last:
                paint.box(painter, pill, em / 3, theme.faded(ink, 0.14))
                paint.box(painter, QRectF(pill.topLeft(), QSizeF(em / 5, pill.height())), 1, ink)
            zero = cell.look == CellLook.WRITTEN_ZERO
            font = font_of(min(1.7, rect.width() / em / 2.5) if total else 1.12, bold=True)
            text = f"{cell.text}+{cell.extra}" if cell.extra else cell.text
            room = paint.inset(rect, 3, 0)
            paint.text(painter, room, text, font, inks.soft if zero else inks.text, least=0.55)

    def _paint_preview(self, painter: QPainter, pill: QRectF, cell: Cell, own: Box | Sum) -> None:
        """Points are ringed, in no player's colour. A zero is small and bare until it is chosen."""
        inks, em = look.paper, look.em
        hinted, chosen = own == self._model.view.hinted, own in (self.selected, self.hovered)
        if cell.look == CellLook.PREVIEW_ZERO and not (hinted or chosen):
            paint.text(painter, pill, cell.text, font_of(_PAYS), inks.soft)
            return
        ink = inks.hint if hinted else inks.focus
        paint.box(painter, pill, em, theme.ACCENT if chosen else inks.raised)
        paint.frame(painter, pill, em, ink, max(1.5, em / (6 if hinted else 10)))
        text = f"★ {cell.text}" if hinted else cell.text
        paint.text(
            painter, pill, text, font_of(1.12, bold=True), theme.ON_ACCENT if chosen else ink
        )


class SheetHeader(QHeaderView):
    """Names are on one line, and all one size but for any that is still too wide."""

    def __init__(self, model: SheetModel) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._model = model
        self.setViewport(plain_viewport())
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)

    def _font(self) -> QFont:
        """Returns the names' font, which shrinks a little if every name then fits."""
        most, room = 0.95 * look.snug_em / look.em, self.sectionSize(1) - _BETWEEN_NAMES
        for share in _NAME_SIZES:
            font = font_of(most * share, bold=True)
            if all(text_width(font, name) <= room for name in self._model.names):
                break
        return font

    def sizeHint(self) -> QSize:
        return QSize(0, look.snug(2.7))

    def paintEvent(self, event: QPaintEvent) -> None:
        font = self._font()
        with paint.Painter(self.viewport()) as painter:
            for section, column in enumerate(self._model.view.columns, 1):
                cell = QRectF(
                    self.sectionPosition(section), 0, self.sectionSize(section), self.height()
                )
                room = paint.inset(cell, _BETWEEN_NAMES / 2, 2)
                name, mark = paint.split(room, 1, 1.05, down=True)
                ink = look.paper.players[column.mark.colour]
                paint.name(painter, name, column.name, font, ink, CENTRE)
                paint_mark(painter, paint.around(mark.center(), mark.height() - 2), column.mark)
