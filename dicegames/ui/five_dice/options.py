"""Choosing the sheet for the next game: one click for a ready one, or one that has been kept."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from dicegames.games.five_dice.rules.ready import READY
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.words.sheets import rules_title
from dicegames.i18n.text import tr
from dicegames.ui.theme import look
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import as_tooltip
from dicegames.ui.widgets.layout import Column
from dicegames.ui.widgets.paint import font_of, text_width
from dicegames.ui.widgets.picker import in_rows, order_tabs

_WIDEST_PAGE, _MARGINS, _PADDING = 62, 4.5, 1.6
"""In ems."""


def _across() -> int:
    """The ready sheets stand in one row if their names fit it, or else in two."""
    longest = max(text_width(font_of(), rules_title(rules)) for rules in READY) / look.em
    room = min(look.ems_wide, _WIDEST_PAGE) - _MARGINS
    return len(READY) if len(READY) * (longest + _PADDING) <= room else len(READY) // 2


class _SheetButton(Button):
    """It takes the width that it is given, whatever the name."""

    def __init__(self, name: str, then: Callable[[], object]) -> None:
        super().__init__(name, then, "choice")
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setToolTip(as_tooltip(name))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        name, room = self.accessibleName(), self.width() - look.px(1.2)
        self.relabel(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room))


class SheetChoices(Column):
    """None is chosen while the rules are those of no sheet."""

    def __init__(self, choose: Callable[[RuleSet], object]) -> None:
        self._names: Mapping[RuleSet, str] = {}
        self._buttons: dict[RuleSet, Button] = {}
        self._choose, self._across = choose, 0
        self._chosen: RuleSet | None = None
        super().__init__(gap=0.3)
        self.setAccessibleName(tr("Sheet"))

    def show_sheets(self, names: Mapping[RuleSet, str], chosen: RuleSet | None) -> None:
        across = _across()
        if (names, across) != (self._names, self._across):
            self._names, self._across = names, across
            self._buttons = {
                rules: _SheetButton(name, partial(self._clicked, rules))
                for rules, name in names.items()
            }
            buttons = list(self._buttons.values())
            ready, kept = buttons[: len(READY)], buttons[len(READY) :]
            # A family's own names are longer.
            self.refill(*in_rows(ready, across), *in_rows(kept, (across + 1) // 2))
            order_tabs(self.window())
        self._chosen = chosen
        for rules, button in self._buttons.items():
            button.show_checked(rules == chosen)

    def rescale(self) -> None:
        super().rescale()
        if self._names:
            self.show_sheets(self._names, self._chosen)

    def _clicked(self, rules: RuleSet) -> None:
        self._buttons[rules].show_checked(True)
        self._choose(rules)
