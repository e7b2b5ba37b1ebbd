"""What every page is, and the stack that shows one of them at a time."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from dicegames.core.errors import GameError
from dicegames.i18n.text import tr
from dicegames.people.line_up import UnsettledError
from dicegames.table.table import Table
from dicegames.ui.actions import Offers
from dicegames.ui.keys import Key
from dicegames.ui.requests import Back, Request, ShowPlayers, Tell
from dicegames.ui.theme import look
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import FitLabel, Gap
from dicegames.ui.widgets.layout import Column, Container, Item, Row, Scroller
from dicegames.ui.widgets.paint import LEFT

_WIDTH, _MARGIN = 68, 0.8
"""These are the most that a page's content is wide, and the least room around it, in ems."""
_HEADING = 2.5


class Page(Container):
    requested = Signal(Request)
    offers_changed = Signal()

    table: Table | None = None
    """This is the table that is shown here."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.first: QWidget = self
        """This widget has the focus when the page opens."""

    def offers(self) -> Offers:
        return {}

    def entered(self) -> None:
        """The page has come on show, for the first time or again."""
        (self.focusWidget() or self.first).setFocus()

    def left(self) -> None:
        """The page has been covered or closed."""

    def settings_changed(self) -> None:
        """The settings have changed while the page is on show."""

    def refresh(self) -> None:
        """The date has changed, or a friend's result has come, while the page is on show."""

    def ask(self, request: Request) -> None:
        self.requested.emit(request)

    def attempt(self, make: Callable[[], Request]) -> None:
        """Makes a request that reads a file, or tells the player why it cannot be made.

        A line-up that cannot start is shown on the Players page, which says why.
        """
        try:
            request = make()
        except UnsettledError as error:
            request = ShowPlayers(error.game)
        except GameError as error:
            request = Tell(str(error))
        self.ask(request)

    def back_button(self) -> QWidget:
        self.first = Button(tr("‹ Back"), lambda: self.ask(Back()), "link")
        return self.first

    def heading(self, *extras: Item) -> Row:
        """Returns the row at the top, which is equally tall on every page."""
        self.heading_title = FitLabel(self.accessibleName(), "title", align=LEFT, lines=1)
        back = Row(self.back_button(), Gap(_HEADING), gap=0.4)
        row = Row(back, (self.heading_title, 1), *extras, gap=0.4)
        # A font with tall lines may make the row higher, and Back must not move with it.
        row.box.setAlignment(back, Qt.AlignmentFlag.AlignTop)
        return row

    def lay_out(self, heading: QWidget, body: QWidget) -> None:
        """Gives the page the margins and the width that every page has, in the window's middle."""
        self._content = Column(heading, (body, 1), pad=_MARGIN, gap=0.7)
        self.make_room_for_a_sheet(False)
        self.fill(Row(None, (self._content, 1000), None, gap=0))

    def make_room_for_a_sheet(self, has_sheet: bool) -> None:
        """A page that shows a sheet is as wide as the window, as a table is."""
        self._content.limit_width(0 if has_sheet else _WIDTH + 2 * _MARGIN)

    def escape(self) -> None:
        self.ask(Back())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Key.Key_Up: -3, Key.Key_Down: 3, Key.Key_PageUp: -25, Key.Key_PageDown: 25}
        areas = [area for area in self.findChildren(Scroller) if area.isVisible()]
        if areas and (ems := steps.get(Key(event.key()))):
            bar = areas[0].verticalScrollBar()
            bar.setValue(bar.value() + look.px(ems))
        else:
            event.ignore()


class PageStack(QStackedWidget):
    """A covered page is disabled as well as hidden, so nothing can hand it the focus or a key."""

    closed = Signal(Page)

    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def show_pages(self, pages: list[Page]) -> None:
        """Closes every other page, and those whose table has been closed."""
        old, self.pages = self.pages, [p for p in pages if not (p.table and p.table.closed)]
        if old and old[-1] is self.page:
            return
        for page in self.pages:
            if self.indexOf(page) < 0:
                page.setEnabled(page is self.page)
                self.addWidget(page)
        if old:
            old[-1].left()
            # The focus waits here, or Qt would walk it through the page that is going.
            self.setFocus()
            old[-1].setEnabled(False)
        self.page.setEnabled(True)
        self.setCurrentWidget(self.page)
        for page in old:
            if page not in self.pages:
                self.closed.emit(page)
                self.removeWidget(page)
                page.deleteLater()
        self.page.entered()
