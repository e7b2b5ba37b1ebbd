"""Asks somebody who still goes by "Player 1" for a name, before they send a result."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedWidget, QWidget

from dicegames.core.names import is_stock_name
from dicegames.core.players import Player
from dicegames.i18n.text import tr
from dicegames.storage.people import Person
from dicegames.storage.people_file import PeopleFile
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Row
from dicegames.ui.widgets.picker import ProblemLabel
from dicegames.ui.widgets.pop_over import PopOver

_WIDTH = 26
"""This is the card's width, in ems."""


def with_a_name(
    button: QWidget, player: Player, people: PeopleFile, then: Callable[[], object]
) -> None:
    """Calls `then` at once for a player with a name, and for any other once they have given one."""
    person = people.people.of(player)
    if person and is_stock_name(person.name):
        NameQuestion(button, person, people, then)
    else:
        then()


class NameQuestion(PopOver):
    """Esc, or a click beside the card, closes the question and sends nothing."""

    def __init__(
        self, button: QWidget, person: Person, people: PeopleFile, then: Callable[[], object]
    ) -> None:
        self._person, self._people, self._then = person, people, then
        self.name, self._problem = TextField(tr("Your name")), ProblemLabel()
        card = Card(
            Label(tr("What should your friends call you?"), "heading"),
            Row((self.name, 1), Button(tr("Share"), self._enter, "main")),
            self._problem,
            Label(tr("Your games here take this name too."), "small", "soft"),
        )
        super().__init__(_page_of(button), None, card, _WIDTH)
        self.name.returnPressed.connect(self._enter)
        self.dismissed.connect(button.setFocus)
        button.destroyed.connect(self.deleteLater)

    def _enter(self) -> None:
        if self._problem.attempt(lambda: self._people.rename(self._person.id, self.name.text())):
            self.dismiss()
            self._then()


def _page_of(widget: QWidget) -> QWidget:
    """Returns the page of the window's stack on which the widget lies."""
    page = widget
    while parent := widget.parentWidget():
        if isinstance(parent, QStackedWidget):
            page = widget
        widget = parent
    return page
