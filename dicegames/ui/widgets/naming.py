"""Typing a seat's name: on the page of seats, and at the table right where the seat is."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from dicegames.core.players import Player
from dicegames.i18n.text import tr
from dicegames.lobby.lobby import Lobby
from dicegames.lobby.naming import SeatNaming
from dicegames.table.table import Table
from dicegames.ui import theme
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row
from dicegames.ui.widgets.picker import Picker, order_tabs

_WIDTH = 27
"""In ems."""


class NameChoice(Column):
    """A new name for somebody who has one is asked about: a correction, or somebody else?"""

    _naming: SeatNaming

    def __init__(self, done: Callable[[], object]) -> None:
        self._done = done
        self._question, self._about = Label(role="strong"), Label(role="small", ink="soft")
        self._rename = Button(tr("Rename"), lambda: self._answer(self._naming.rename))
        self._other = Button(tr("Somebody else"), lambda: self._answer(self._naming.seat_another))
        self._cancel = Button(tr("Cancel"), lambda: self._answer(lambda _: None))
        answers = Row((self._rename, 1), (self._other, 1), (self._cancel, 1))
        self._asking = Column(self._question, answers, gap=0.3)
        self.picker = Picker(self._known, self._typed, self._guest, below_name=self._asking)
        self.picker.name.textEdited.connect(self._asking.hide)
        super().__init__(self.picker, self._about, gap=0.4)

    def show_seat(self, naming: SeatNaming) -> None:
        self._naming = naming
        self._asking.hide()
        self.picker.problem.hide()
        self.picker.show_people(naming.candidates)
        self._about.say(naming.about)

    def _known(self, player: Player) -> None:
        self._naming.sit(player)
        self._done()

    def _guest(self, name: str) -> None:
        self._naming.seat_guest("" if name == self._naming.player.label else name)
        self._done()

    def _typed(self, name: str) -> bool:
        if self._naming.enter(name):
            self._done()
            return True
        names = {"old": self._naming.player.label, "new": Player(name.strip()).label}
        if self._naming.could_be_another(name):
            question = tr(
                "Rename {old} to {new} in all their games, or is {new} somebody else?", **names
            )
            instead = self._other
        else:
            question = tr("Rename {old} to {new} in all their games?", **names)
            instead = self._cancel
        self._question.say(question)
        for button in (self._other, self._cancel):
            button.setVisible(button is instead)
        self._asking.show()
        likelier = self._rename if self._naming.looks_like_a_typo(name) else instead
        likelier.setFocus()
        announce(self, question)
        return False

    def _answer(self, take: Callable[[str], None]) -> None:
        if self.picker.problem.attempt(partial(take, self.picker.name.text())):
            self.picker.name.clear()
            self._done()


class SeatEditor(QWidget):
    """Lies over the table, with a card on the seat. A click beside the card is as good as Enter."""

    more_wanted = Signal()
    dismissed = Signal()

    def __init__(self, page: QWidget, at: QPoint, games: Lobby, table: Table, seat: int) -> None:
        """`at` is the seat's top left corner."""
        super().__init__(page)
        self._page, self._at, naming = page, at, SeatNaming(games, table, seat)
        self.choice = NameChoice(self.dismiss)
        links = Row(gap=0.3)
        for choice in table.seats.choices(seat):
            send = partial(table.do, choice.action)
            kind = "main" if choice.main else "link"
            links.add(Button(choice.label, partial(self._run, send), kind))
        links.add(None, Button(tr("More"), partial(self._run, self.more_wanted.emit), "link"))
        self.card = Card(self.choice, pad=0.7, gap=0.3)
        if warning := table.seats.about_coming_back(seat, naming.player.label):
            self.card.add(Label(warning, "small"))
        self.card.add(links)
        self.card.setParent(self)
        self.card.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.choice.show_seat(naming)
        name = self.choice.picker.name
        name.setText(naming.player.label)
        name.selectAll()
        for watched in (page, self.card):
            watched.installEventFilter(self)
        self.show()
        self._place()
        order_tabs(self)
        name.setFocus()

    def dismiss(self) -> None:
        if self.isVisible():
            self.dismissed.emit()
        self.hide()
        self.deleteLater()

    def _run(self, command: Callable[[], object]) -> None:
        if self.choice.picker.submit():
            self.dismiss()
            command()

    def _place(self) -> None:
        self.setGeometry(self._page.rect())
        width = min(look.px(_WIDTH), self.width())
        height = min(self.card.heightForWidth(width), self.height())
        left, top = (
            min(self._at.x(), self.width() - width),
            min(self._at.y(), self.height() - height),
        )
        self.card.setGeometry(left, top, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        moved = QEvent.Type.LayoutRequest if watched is self.card else QEvent.Type.Resize
        if event.type() == moved:
            self._place()
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes round the card, and never to the table under it."""
        step = QWidget.nextInFocusChain if forward else QWidget.previousInFocusChain
        widget = step(self.focusWidget() or self)
        while widget and not self._takes_focus(widget):
            widget = step(widget)
        if widget:
            widget.setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _takes_focus(self, widget: QWidget) -> bool:
        by_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        return bool(by_tab) and self.isAncestorOf(widget) and widget.isVisibleTo(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key reaches the table."""
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.choice.picker.submit():
            self.dismiss()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first half opened this."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            painter.fillRect(self.rect(), theme.faded("#000000", 0.45))
