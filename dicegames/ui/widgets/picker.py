"""The choice of a player: a click for somebody known, and a name and Enter for somebody new."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.i18n.text import tr
from dicegames.storage.people import Person, likeness
from dicegames.ui.locale import by_name
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Column, Row, Scroller
from dicegames.ui.widgets.people import PersonButton, mark_of

_ACROSS = 4
_TALLEST = 26
"""The list is at most so many ems high. That cuts a row in half, which shows that there are
more."""
_MANY = 12
"""With more people than this, typing narrows the list."""


def order_tabs(top: QWidget) -> None:
    """Has Tab follow the layout. Left to itself, Qt puts whatever was made last at the end."""

    def stops(widget: QWidget) -> Iterator[QWidget]:
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        else:
            for child in _in_layout_order(widget):
                yield from stops(child)

    for before, after in pairwise(stops(top)):
        QWidget.setTabOrder(before, after)


def _in_layout_order(widget: QWidget) -> list[QWidget]:
    """Lists the children without `itemAt`, whose wrappers outlive Qt's items and crash the app."""
    children = [child for child in widget.children() if isinstance(child, QWidget)]
    if (layout := widget.layout()) is None:
        return children
    return sorted((child for child in children if layout.indexOf(child) >= 0), key=layout.indexOf)


def in_rows(buttons: Sequence[QWidget], across: int) -> Iterator[Row]:
    for start in range(0, len(buttons), across):
        line = buttons[start : start + across]
        spare = [QWidget() for _ in range(across - len(line))]
        yield Row(*((widget, 1) for widget in (*line, *spare)), gap=0.3)


class ProblemLabel(Label):
    """Says why something was refused, and takes no room until then."""

    def __init__(self) -> None:
        super().__init__(ink="bad")
        self.hide()

    def attempt(self, change: Callable[[], object]) -> bool:
        self.hide()
        try:
            change()
        except GameError as error:
            self.tell(str(error))
            return False
        return True

    def tell(self, why: str) -> None:
        self.say(why)
        self.show()
        announce(self, why)


class _PersonTile(PersonButton):
    """An emblem with the name under it."""

    def __init__(self, then: Callable[[], object]) -> None:
        super().__init__(then)
        self.setProperty("kind", "tile")

    def sizeHint(self) -> QSize:
        return QSize(0, look.px(7))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        name, mark = self._shown
        emblem, words = paint.split(paint.inset(rect, 0.6 * look.em), 2, 1, down=True)
        paint_mark(painter, emblem, mark)
        paint.name(painter, words, name, paint.font_of(bold=True), look.paper.text, paint.CENTRE)


class _List(Scroller):
    """However many people there are, whatever lies under them stays in reach."""

    def __init__(self, column: Column) -> None:
        super().__init__(column)
        self._column = column
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def sizeHint(self) -> QSize:
        return QSize(0, min(self._column.sizeHint().height(), look.px(_TALLEST)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)


class PersonPicker(Column):
    """Each of its callbacks may refuse with a `GameError`, which it shows.

    One that takes a name may also give False, to leave that name in the field.
    """

    def __init__(
        self,
        known: Callable[[Player], object],
        typed: Callable[[str], object],
        guest: Callable[[str], object] | None = None,
    ) -> None:
        self._known, self._typed = known, typed
        self.name, self.problem = TextField(tr("Type a name")), ProblemLabel()
        self.name.returnPressed.connect(self.submit)
        self.name.textChanged.connect(self._narrow)
        self._everyone: Sequence[Person] = ()
        self._listed: Sequence[Person] = ()
        self._chosen: set[str] = set()
        self._buttons: list[PersonButton] = []
        self._grid = Column(gap=0.3)
        entry = Row((self.name, 1), Button(tr("Confirm"), self.submit), gap=0.3)
        if guest:
            as_guest = Button(tr("Guest"), lambda: self._use(guest))
            as_guest.setToolTip(tr("A guest is kept out of the statistics."))
            entry.add(as_guest)
        super().__init__(entry, self.problem, (_List(self._grid), 1), gap=0.4)

    def show_people(self, everyone: Sequence[Person], chosen: Iterable[str] = ()) -> None:
        """`chosen` holds ids."""
        self._everyone, self._chosen = by_name(everyone), set(chosen)
        self._narrow()

    def submit(self) -> bool:
        """Takes the name that is typed, if there is one. False if it is refused."""
        return not self.name.text().strip() or self._use(self._typed)

    def _use(self, take: Callable[[str], object]) -> bool:
        self.problem.hide()
        try:
            taken = take(self.name.text()) is not False
        except GameError as error:
            self.problem.tell(str(error))
            self.name.selectAll()
            return False
        if taken:
            self.name.clear()
        return taken

    def _pick(self, number: int) -> None:
        if self.problem.attempt(partial(self._known, self._listed[number].player())):
            self.name.clear()

    def _narrow(self) -> None:
        narrows = len(self._everyone) > _MANY and self.name.isModified()
        wanted = likeness(self.name.text()) if narrows else ""
        self._listed = [person for person in self._everyone if wanted in likeness(person.label)]
        if len(self._listed) != len(self._buttons):
            if self._grid.isAncestorOf(self.window().focusWidget() or self):
                self.name.setFocus()
            self._buttons = [_PersonTile(partial(self._pick, n)) for n in range(len(self._listed))]
            self._grid.refill(*in_rows(self._buttons, _ACROSS), None)
            order_tabs(self)
        for button, person in zip(self._buttons, self._listed, strict=True):
            button.show_person(person.label, mark_of(person.player()))
            button.setCheckable(True)
            button.show_checked(person.id in self._chosen)
