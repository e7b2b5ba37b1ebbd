"""Asks somebody who still goes by "Player 1" for a name, before they send a result."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from dicegames.core.errors import GameError
from dicegames.core.names import is_stock_name
from dicegames.core.players import Player
from dicegames.i18n.text import tr
from dicegames.storage.people import Person
from dicegames.storage.people_file import PeopleFile
from dicegames.ui import theme
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row


def with_a_name(
    button: QWidget, player: Player, people: PeopleFile, then: Callable[[], object]
) -> None:
    """Calls `then` at once for a player with a name, and for any other once they have given one."""
    person = people.people.of(player)
    if person and is_stock_name(person.name):
        NameQuestion(button, person, people, then).show()
    else:
        then()


class NameQuestion(Row):
    """The question lies over the page. Esc, or a click beside it, closes it and sends nothing."""

    def __init__(
        self, button: QWidget, person: Person, people: PeopleFile, then: Callable[[], object]
    ) -> None:
        self._person, self._people, self._then = person, people, then
        self.name = TextField(tr("Your name"))
        self._share = Button(tr("Share"), self._enter, "main")
        self._about = Label(tr("Your games here take this name too."), "small", "soft")
        self._button, self._card = (
            button,
            Card(
                Label(tr("What should your friends call you?"), "heading"),
                Row((self.name, 1), self._share),
                self._about,
            ),
        )
        self._card.setFixedWidth(look.px(26))
        super().__init__(None, Column(None, self._card, None), None)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.name.returnPressed.connect(self._enter)
        self.setParent(page := _page_of(button))
        self.setGeometry(page.rect())
        page.installEventFilter(self)
        button.destroyed.connect(self.deleteLater)

    def showEvent(self, event: QShowEvent) -> None:
        self.name.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        (self._share if self.name.hasFocus() else self.name).setFocus()
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self.resize(event.size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            painter.fillRect(self.rect(), theme.faded(look.theme.shade, 0.75))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._card.rect().contains(self._card.mapFrom(self, event.position().toPoint())):
            self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key reaches the page beneath."""
        if event.key() == Qt.Key.Key_Escape:
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._button.setFocus()

    def _enter(self) -> None:
        try:
            self._people.rename(self._person.id, self.name.text())
        except GameError as error:
            self._about.say(str(error), "bad")
            announce(self, str(error))
        else:
            self.close()
            self._then()


def _page_of(widget: QWidget) -> QWidget:
    """Returns the page of the window's stack on which the widget lies."""
    page = widget
    while parent := widget.parentWidget():
        if isinstance(parent, QStackedWidget):
            page = widget
        widget = parent
    return page
