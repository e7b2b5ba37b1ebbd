"""A score sheet to type in."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, QRegularExpression, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.sheet import possible_points
from dicegames.games.five_dice.sheet_view import Sum, labels
from dicegames.i18n.text import tr
from dicegames.learning.analysis import MOVER, OPPONENT, Analysis, Problem
from dicegames.ui.keys import ENTER, Key
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.labels import FitLabel, as_tooltip, restyle
from dicegames.ui.widgets.layout import Card, Column, Row, by_share
from dicegames.ui.widgets.paint import LEFT

_LABEL, _CELL = 50, 27
"""These are shares of a row's width."""
_STEPS = {Key.Key_Up.value: -1, Key.Key_Down.value: 1} | dict.fromkeys(ENTER, 1)


def side_names() -> dict[int, str]:
    return {MOVER: tr("You"), OPPONENT: tr("Opponent")}


class PointsField(TextField):
    stepped = Signal(int)

    def __init__(
        self, name: str, possible: Sequence[int], enter: Callable[[int | None], None]
    ) -> None:
        super().__init__(name)
        self._possible, self._enter = [str(number) for number in possible], enter
        self.setPlaceholderText("")
        self.setProperty("kind", "cell")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,3}"), self))
        self.textEdited.connect(self._typed)
        self.editingFinished.connect(self._commit)

    def show_number(self, number: int | None, *, wrong: bool) -> None:
        if not self.isModified():
            text = "" if number is None else str(number)
            if text != self.text():
                self.setText(text)
        restyle(self, "ink", "bad" if wrong else "")

    def _typed(self, text: str) -> None:
        """The 2 on the way to 24 is not refused yet."""
        on_the_way = any(whole.startswith(text) for whole in self._possible)
        if not text or text in self._possible or not on_the_way:
            self._commit()

    def _commit(self) -> None:
        if self.isModified():
            self.setModified(False)
            self._enter(int(self.text()) if self.text() else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            self._commit()
            self.stepped.emit(step)
        else:
            super().keyPressEvent(event)


class _Line(Row):
    """One row of the sheet, ruled above."""

    def __init__(self, label: QWidget, *cells: QWidget) -> None:
        # The opponent's column takes no room until there is one.
        shares = (by_share(cell, _CELL, even_hidden=False) for cell in cells)
        super().__init__(by_share(label, _LABEL), *shares, gap=0.5)

    def rescale(self) -> None:
        super().rescale()
        self.box.setContentsMargins(look.px(0.3), look.em // 8 + 1, 0, look.em // 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            painter.fillRect(QRectF(0, 0, self.width(), 1), look.paper.line)


class PositionEditor(Card):
    changed = Signal()

    def __init__(self, analysis: Analysis, rules_button: QWidget) -> None:
        super().__init__(gap=0, pad=0.6)
        self._analysis = analysis
        self._rules: RuleSet | None = None
        self.cells: dict[tuple[int, Box | None], PointsField] = {}
        """The key is a side and a box, or a side and None for its extra fives."""
        self._sums: dict[tuple[int, Sum], FitLabel] = {}
        self._rows = Column(gap=0)
        self.opponent = Button("", partial(self._do, analysis.toggle_opponent), "link")
        self.clear = Button(tr("Clear"), partial(self._do, analysis.clear), "link")
        self._names = [
            FitLabel(name, "strong", f"player{n}", lines=1) for n, name in side_names().items()
        ]
        corner = Row(self.clear, None)
        names = _Line(corner, *self._names)
        corner.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        tools = Row(rules_button, None, self.opponent, gap=0)
        title = tr("Total to beat")
        self.to_beat = PointsField(title, (), partial(self._do, analysis.set_total_to_beat))
        self._target = _Line(FitLabel(title, "strong", align=LEFT, lines=1), self.to_beat)
        self.add(
            tools, names, by_share(self._rows, 15), by_share(self._target, 1, even_hidden=False)
        )

    def _do(self, command: Callable[..., None], *arguments: object) -> None:
        command(*arguments)
        self.changed.emit()

    def _build(self, rules: RuleSet) -> None:
        self._rules, self.cells, self._sums = rules, {}, {}
        lines = []
        for label in labels(rules):
            if label.row == Sum.TOTAL and rules.extra_five:
                about = tr(
                    "How many times five alike came again, and earned {n} more.", n=rules.extra_five
                )
                lines.append(
                    self._line(tr("Extra five of a kind"), about, None, range(rules.turns))
                )
            if isinstance(label.row, Box):
                possible = possible_points(rules, label.row)
                lines.append(self._line(label.title, label.explanation, label.row, possible))
                continue
            role = "heading" if label.row == Sum.TOTAL else "strong"
            sums = [
                FitLabel(role=role if label.row == Sum.TOTAL else "small", lines=1)
                for _ in side_names()
            ]
            self._sums |= {(side, label.row): widget for side, widget in enumerate(sums)}
            lines.append(_Line(FitLabel(label.title, role, align=LEFT, lines=1), *sums))
        self._rows.refill(*(by_share(line, 1) for line in lines))
        # Tab runs down a column, as a sheet is read.
        order = [
            self.clear,
            *(c for side in side_names() for c in self._column(side)),
            self.to_beat,
        ]
        for before, after in pairwise(order):
            self.setTabOrder(before, after)

    def _line(self, title: str, about: str, box: Box | None, possible: Sequence[int]) -> _Line:
        label = FitLabel(title, align=LEFT, lines=1)
        label.setToolTip(as_tooltip(about))
        for side, name in side_names().items():
            enter = partial(self._do, self._analysis.write, side, box)
            cell = PointsField(tr("{box}, {name}", box=title, name=name), possible, enter)
            cell.stepped.connect(partial(self._step, side, cell))
            self.cells[side, box] = cell
        return _Line(label, *(self.cells[side, box] for side in side_names()))

    def _column(self, side: int) -> list[PointsField]:
        return [cell for (own, _), cell in self.cells.items() if own == side]

    def _step(self, side: int, cell: PointsField, by: int) -> None:
        column = self._column(side)
        column[(column.index(cell) + by) % len(column)].setFocus(Qt.FocusReason.TabFocusReason)

    def refresh(self) -> None:
        sides, problems = self._analysis.sides, self._analysis.problems
        if sides[MOVER].rules != self._rules:
            self._build(sides[MOVER].rules)
        self.opponent.relabel(tr("− Opponent") if len(sides) > 1 else tr("+ Opponent"))
        self._names[OPPONENT].setVisible(len(sides) > 1)
        self._target.setVisible(len(sides) == 1)
        self.to_beat.show_number(self._analysis.to_beat, wrong=False)
        for (side, box), cell in self.cells.items():
            cell.setVisible(side < len(sides))
            if side < len(sides):
                number = sides[side].extra_fives or None if box is None else sides[side].boxes[box]
                cell.show_number(number, wrong=Problem(side, box) in problems)
        for (side, row), label in self._sums.items():
            label.setVisible(side < len(sides))
            if side < len(sides):
                sheet = sides[side]
                upper = tr("{n} of {goal}", n=sheet.upper, goal=sheet.rules.bonus_at)
                label.say(str(sheet.total) if row == Sum.TOTAL else upper)
