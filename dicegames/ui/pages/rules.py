"""Draws each game's rules page."""

from PySide6.QtWidgets import QWidget

from dicegames.core.manual import Example, Ours, Part, Section, Throw
from dicegames.games.catalog import GAMES, GameOptions
from dicegames.i18n.text import tr
from dicegames.records.record import Record
from dicegames.records.titles import title_of
from dicegames.storage.settings import Settings
from dicegames.ui.page import Page
from dicegames.ui.widgets.buttons import Choices
from dicegames.ui.widgets.die import DicePicture
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.paint import RIGHT


def _card(section: Section) -> Card:
    return Card(Label(section.title, "heading"), *map(_drawn, section.parts))


def _drawn(part: Part) -> QWidget:
    match part:
        case Throw(dice, held):
            return DicePicture(dice, 3 if held else 1.8, held)
        case Example():
            return _example(part)
        case Ours():
            return Label(part.text, ink="soft")
    return Label(part)


def _example(example: Example) -> Row:
    text = Column(Label(example.name, "strong"), Label(example.rule, ink="soft"), gap=0)
    pictures = Row(*map(DicePicture, example.throws), gap=1)
    if example.points is not None:
        # Padded with figure spaces, so that the dice line up.
        pictures.add(Label(str(example.points).rjust(3, "\u2007"), "strong", align=RIGHT))
    return Row((text, 1), pictures, needs=40)


class RulesPage(Page):
    """For the options of the game that is being played, or else those that are chosen."""

    def __init__(self, game: str, options: GameOptions | None, settings: Settings) -> None:
        super().__init__(tr("Rules"))
        self._options = {each: settings.options_of(each) for each in GAMES}
        self._options[game] = options or self._options[game]
        self._sheets = settings.sheets
        titles = {each: kind.title() for each, kind in GAMES.items()}
        self.games, self._column = Choices(tr("Game"), titles, game, self._show), Column(gap=0.7)
        self._scroller = Scroller(self._column)
        self.lay_out(self.heading(self.games), self._scroller)
        self._show(game)

    def _show(self, game: str) -> None:
        options = self._options[game]
        title = title_of(Record(game, (), options, sheet_name=self._sheets.name_of(options)))
        cards = map(_card, GAMES[game].parts().manual(options))
        self._column.refill(Label(title, "heading"), *cards, None)
        self._scroller.verticalScrollBar().setValue(0)
