"""Draws each game's rules page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegames.core.manual import Example, Illustration, Ours, Part, Section
from dicegames.core.state import GameOptions
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.records.record import Record
from dicegames.records.titles import title_of
from dicegames.storage.settings import Settings
from dicegames.ui.page import Page
from dicegames.ui.theme import look
from dicegames.ui.widgets.buttons import Choices, FitButton
from dicegames.ui.widgets.die import DicePicture
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.labels import Divider, Gap, Label
from dicegames.ui.widgets.layout import Card, Column, Inset, Panel, Row, Scroller, by_width
from dicegames.ui.widgets.paint import LEFT, RIGHT

_CONTENTS_FROM = 52
"""A window of fewer ems has no room for the list of contents."""


def _card(section: Section) -> Card:
    card = Card(Label(section.title, "heading"), pad=1.1)
    for part in section.parts:
        card.add(*_drawn(part))
    return card


def _drawn(part: Part) -> list[QWidget]:
    match part:
        case Illustration(dice, held) if held:
            tray = TrayPicture(dice, held, 0)
            tray.ems = 27, 7.5
            return [Row(tray, None)]
        case Illustration(dice):
            return [DicePicture(dice, 1.8)]
        case Example():
            return [Divider(), _example(part)]
        case Ours():
            return [Inset(Label(part.text, "small", "soft"), pad=0.6)]
    return [Label(part)]


def _example(example: Example) -> Row:
    text = Column(Label(example.name, "strong"), Label(example.rule, ink="soft"), gap=0)
    pictures = Row(*map(DicePicture, example.throws), gap=1)
    if example.points is not None:
        # The points are padded with figure spaces, so that the dice line up.
        pictures.add(Label(str(example.points).rjust(3, "\u2007"), "strong", align=RIGHT))
    return Row((text, 1), pictures, needs=46)


class _ContentsLink(FitButton):
    align = LEFT

    def __init__(self, title: str, then: Callable[[], object]) -> None:
        super().__init__(title, then, "link")


class RulesPage(Page):
    """The rules are those of the game that is being played, or else those that are chosen."""

    def __init__(self, game: str, options: GameOptions | None, settings: Settings) -> None:
        super().__init__(tr("Rules"))
        self._options = {each: settings.options_of(each) for each in GAMES}
        self._options[game] = options or self._options[game]
        self._sheets = settings.sheets
        titles = {each: kind.title() for each, kind in GAMES.items()}
        self.games, self._column = Choices(tr("Game"), titles, game, self._show), Column(gap=0.7)
        self._scroller = Scroller(self._column)
        self._contents = Column(gap=0)
        self.lay_out(
            self.heading(self.games), Row(by_width(self._contents, 1), (self._scroller, 3), gap=0.7)
        )
        self._show(game)

    def entered(self) -> None:
        self._offer_contents()
        super().entered()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._offer_contents()

    def _offer_contents(self) -> None:
        self._contents.setHidden(look.ems_wide < _CONTENTS_FROM)

    def _show(self, game: str) -> None:
        kind, options = GAMES[game], self._options[game]
        title = title_of(Record(game, (), options, sheet_name=self._sheets.name_of(options)))
        sections = kind.manual(options)
        cards = list(map(_card, sections))
        variant = [Label(title, "heading")] if title != kind.title() else []
        self._column.refill(*variant, *cards, None)
        links = [
            _ContentsLink(section.title, partial(self._scroll_to, card))
            for section, card in zip(sections, cards, strict=True)
        ]
        tray = TrayPicture(*kind.picture)
        tray.ems = 0, 5
        self._contents.refill(Panel(tray, Gap(0.4), *links, gap=0.1, pad=0.6), None)
        self._scroller.verticalScrollBar().setValue(0)

    def _scroll_to(self, card: Card) -> None:
        self._scroller.verticalScrollBar().setValue(card.y())
