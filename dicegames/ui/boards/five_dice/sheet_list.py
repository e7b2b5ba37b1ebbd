"""Choosing the sheet for the next game: a few at first, and all of them on request."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from dicegames.games.five_dice.rules.ruleset import SHORT, RuleSet
from dicegames.games.five_dice.words.sheets import about_rules
from dicegames.i18n.text import tr
from dicegames.storage.sheets import SheetOffer
from dicegames.ui import theme
from dicegames.ui.boards.board import GameOptionsPart
from dicegames.ui.requests import ShowSheetEditor
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import as_tooltip
from dicegames.ui.widgets.layout import Column, Row, Scroller
from dicegames.ui.widgets.painted_button import PaintedButton, paint_captioned
from dicegames.ui.widgets.picker import order_tabs

_FEW = 4
_LEAST_HEIGHT, _SCROLLING_HEIGHT = 2.4, 3.1
"""These are the heights of one sheet's button, in ems."""


class _SheetButton(PaintedButton):
    def __init__(self, offer: SheetOffer, height: float, then: Callable[[], object]) -> None:
        super().__init__(then, height)
        self._offer = offer
        self.setCheckable(True)
        self.setAccessibleName(offer.name)
        self.setAccessibleDescription(offer.about)
        self.setToolTip(as_tooltip(offer.about))

    def nextCheckState(self) -> None:
        """The settings say which sheet is chosen."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, centre = look.paper, QPointF(1.1 * look.em, rect.center().y())
        if self.isChecked():
            paint.box(painter, rect, 0.6 * look.em, theme.faded(theme.ACCENT, 0.3))
        ring, ink = (
            paint.around(centre, 1.1 * look.em),
            inks.text if self.isChecked() else inks.soft,
        )
        paint.box(painter, ring, look.em, inks.raised)
        paint.frame(painter, ring, look.em, ink, max(1, look.em / 12))
        if self.isChecked():
            paint.disc(painter, centre, 0.3 * look.em, ink)
        words = rect.adjusted(2.2 * look.em, 0, -0.3 * look.em, 0)
        paint_captioned(painter, words, self._offer.name, self._offer.about)


class _SheetList(Scroller):
    def sizeHint(self) -> QSize:
        return QSize(0, look.px(_FEW * _LEAST_HEIGHT) + _FEW)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class SheetPart(GameOptionsPart):
    def build(self) -> None:
        self._listed: list[SheetOffer] = []
        self._buttons: dict[RuleSet, _SheetButton] = {}
        self._shows_all, self._list = False, Column(gap=0)
        self._list.setAccessibleName(tr("Sheet"))
        self._more = Button("", self._toggle, "flat")
        self._change = Button("", partial(self._ask, ShowSheetEditor()), "flat")
        self.add((_SheetList(self._list), 1), Row(self._more, None, self._change, gap=0))

    def refresh(self) -> None:
        chosen = self._settings.current.five_dice_options
        if (offers := self._offers(chosen)) != self._listed:
            height = _SCROLLING_HEIGHT if self._shows_all else _LEAST_HEIGHT
            self._listed = offers
            self._buttons = {
                offer.rules: _SheetButton(offer, height, partial(self._choose, offer.rules))
                for offer in offers
            }
            self._list.refill(*((button, 1) for button in self._buttons.values()))
            order_tabs(self.window())
        for rules, button in self._buttons.items():
            button.show_checked(rules == chosen)
        self._more.relabel(tr("Show fewer") if self._shows_all else tr("Show all"))
        is_own = self._settings.current.sheets.own(chosen) or self._unnamed(chosen)
        self._change.relabel(tr("Change this sheet") if is_own else tr("Make your own"))

    def _offers(self, chosen: RuleSet) -> list[SheetOffer]:
        """The few are the first two, the latest of one's own, the one for children, and the one
        that is chosen. They stay as they are while the player picks among them."""
        sheets = self._settings.current.sheets
        offers = [*sheets.offers, *self._unnamed(chosen)]
        if self._shows_all:
            return offers
        listed = [offer for offer in self._listed if offer in offers]
        if len(listed) == _FEW and any(offer.rules == chosen for offer in listed):
            return listed
        every = [offer.rules for offer in offers]
        own = [sheet.rules for sheet in sheets.kept[-1:]]
        few = list(dict.fromkeys([chosen, every[0], *own, every[1], SHORT, *every]))[:_FEW]
        return [offer for offer in offers if offer.rules in few]

    def _unnamed(self, rules: RuleSet) -> list[SheetOffer]:
        """Rules that have been changed and not kept are on offer for as long as they are chosen."""
        sheets = self._settings.current.sheets
        if any(offer.rules == rules for offer in sheets.offers):
            return []
        return [SheetOffer(rules, sheets.title(rules), about_rules(rules))]

    def _choose(self, rules: RuleSet) -> None:
        self._settings.change(five_dice_options=rules)

    def _toggle(self) -> None:
        self._shows_all = not self._shows_all
        self.refresh()
