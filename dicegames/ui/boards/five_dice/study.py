"""What the analysis board and the review share: every move, and any two compared."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from dicegames.core.events import Move
from dicegames.games.five_dice.coach.comparison import Comparison
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.boards.five_dice.adviser import Adviser
from dicegames.ui.boards.five_dice.ends_chart import EndsChart
from dicegames.ui.boards.five_dice.move_list import MoveList, compared_inks
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import FitLabel, Picture, as_tooltip
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller, by_share
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.widgets.progress import Waiting

_SIDE_BY_SIDE = 52
_LEAST_HEIGHT, _STACKED_HEIGHT = 32, 46
_MOVES_BESIDE_CHART = 50
"""These are in ems."""
_CHART, _BONUS_ALONE = 68, 16
"""These are the chart's shares of the height, against the 32 of the note under it."""


class BesideSheet(Scroller):
    """A page's work beside its sheet. With large text, one goes under the other and they scroll."""

    def __init__(self, work: QWidget, sheet: QWidget, share: int, pad: float = 0.8) -> None:
        """`share` is the sheet's percentage of the width."""
        self._parts = work, sheet
        row = Row(by_share(work, 100 - share), by_share(sheet, share), gap=0.7, needs=_SIDE_BY_SIDE)
        super().__init__(Column((row, 1), pad=pad))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit()
        super().changeEvent(event)

    def _fit(self) -> None:
        work, sheet = self._parts
        is_stacked = look.ems_wide < _MOVES_BESIDE_CHART
        work.setMinimumHeight(look.px(_STACKED_HEIGHT if is_stacked else _LEAST_HEIGHT))
        sheet.setMinimumHeight(look.px(_LEAST_HEIGHT))


class _MoveHeadings(Picture):
    """The headings over the columns of the list of moves."""

    def __init__(self, moves: MoveList) -> None:
        super().__init__(0, 2.2)
        self._moves, self._words = moves, [""]

    def show_words(self, *words: str) -> None:
        self._words = list(words)
        self.setText(", ".join(words))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        title, *columns = self._words
        rect = paint.inset(
            QRectF(0, 0, self._moves.viewport().width(), rect.height()), look.em / 3, 0
        )
        rect, cells = self._moves.columns(rect, len(columns))
        for cell, words in zip(cells, columns, strict=True):
            paint.text(painter, cell, words, font_of(0.78), look.paper.soft, RIGHT, wrap=True)
        paint.text(painter, rect, title, font_of(bold=True), look.paper.text, LEFT, least=0.6)


class _Legend(Picture):
    def __init__(self) -> None:
        super().__init__(0, 2.1)
        self._names: Sequence[str] = ("", "")

    def show_names(self, first: str, second: str) -> None:
        self._names = first, second
        self.setText(tr("“{first}” against “{second}”", first=first, second=second))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        widths = [paint.text_width(font_of(0.92), name) + 1.8 * look.em for name in self._names]
        stacked = sum(widths) > rect.width()
        halves = paint.split(rect, 1, 1, down=True) if stacked else paint.split(rect, *widths)
        for half, name, ink in zip(halves, self._names, compared_inks(), strict=True):
            middle = QPointF(half.left() + 0.4 * look.em, half.center().y())
            paint.box(painter, paint.around(middle, 0.8 * look.em), look.em / 5, ink)
            words = half.adjusted(1.15 * look.em, 0, -look.em / 3, 0)
            paint.text(
                painter, words, name, font_of(0.8 if stacked else 0.92), look.paper.text, LEFT
            )


class _Note(Column):
    """A note on a tinted ground."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint.box(painter, QRectF(self.rect()), look.em / 2, theme.faded(look.paper.line, 0.5))


class Study(QStackedWidget):
    """The list and the comparison, or else why there are none."""

    def __init__(self, adviser: Adviser) -> None:
        super().__init__()
        self._adviser = adviser
        self.comparison: Comparison | None = None
        self.moves, self.chart, self.legend = MoveList(), EndsChart(), _Legend()
        self.verdict = FitLabel(align=LEFT, lines=3, least=0.65)
        self._headings = _MoveHeadings(self.moves)
        self.swap = Button(tr("Swap"), self._swap, "link")
        about = tr("Keeps the chosen move, so that you can compare any other with it.")
        self.swap.setToolTip(as_tooltip(about))
        self.swap.setAccessibleDescription(about)
        self._title = FitLabel(role="strong", align=LEFT, lines=1)
        self._compared = Card(
            self._title,
            Row((self.legend, 1), self.swap, gap=0),
            by_share(self.chart, _CHART, even_hidden=False),
            by_share(_Note(self.verdict, pad=0.35), 32),
            gap=0.15,
            pad=0.6,
        )
        moves = Card(self._headings, (self.moves, 1), gap=0.1, pad=0.5)
        self._answer = Row(
            by_share(moves, 44), by_share(self._compared, 56), gap=0.6, needs=_MOVES_BESIDE_CHART
        )
        self.message, self._waiting = FitLabel(role="lead", lines=4), Waiting()
        self._again = Button(tr("Ask again"), adviser.retry)
        self._excuse = Card(None, self.message, self._waiting, Row(None, self._again, None), None)
        for widget in (self._excuse, self._answer):
            self.addWidget(widget)
        self.say(tr("Thinking…"))
        self.moves.picked.connect(self._choose)

    def say(self, text: str, ink: str = "soft") -> None:
        """Shows this text in place of the moves."""
        self.comparison = None
        self.message.say(text, ink)
        self._waiting.advance(None)
        self._again.hide()
        self.setCurrentWidget(self._excuse)

    def show_advice(self, tags: dict[Move, str]) -> None:
        """An answer takes a moment, and the last one stays that long, rather than flicker."""
        adviser, shown = self._adviser, self.comparison
        if adviser.failed:
            self.say(tr("The coach has stopped working."))
            self._again.show()
        elif not (adviser.game and adviser.advice):
            if adviser.progress is not None or not shown:
                self.say(tr("Thinking…"))
                self._waiting.advance(adviser.progress)
        elif not shown or (shown.game, shown.tags) != (adviser.game, tags):
            self.comparison = Comparison(adviser.game, adviser.advice, tags)
            self._compare(self.comparison)
            self.setCurrentWidget(self._answer)
            self.moves.scrollToTop()

    def _choose(self, row: int) -> None:
        if self.comparison:
            self.comparison.chosen = row
            self._compare(self.comparison)

    def _swap(self) -> None:
        if self.comparison:
            self.comparison.swap()
            self._compare(self.comparison)

    def _compare(self, comparison: Comparison) -> None:
        self._headings.show_words(comparison.title, *comparison.headings)
        self.moves.show_moves(comparison)
        self._title.say(comparison.chart_title)
        self.legend.show_names(*comparison.names)
        endings, bonus = comparison.endings, comparison.bonus
        self.chart.show_endings(endings, bonus)
        self.chart.setVisible(bool(endings or bonus))
        self._compared.box.setStretchFactor(self.chart, _CHART if endings else _BONUS_ALONE)
        self.verdict.say(comparison.verdict)
