"""Plays the window as a person does: every click and key goes in through the top-level window."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea

from dicegames.storage.folders import games_folder, path_of
from dicegames.table.companion import Saver
from dicegames.ui.requests import Play
from dicegames.ui.shell.services import Services
from dicegames.ui.shell.window import Window
from dicegames.ui.widgets.menu_button import MenuButton
from tests.support.record_files import read_file

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
GIVE_UP_AFTER = 90


class App:
    """The real window on the real services. Only the clock is its own: a press takes a second."""

    def __init__(self, seed=None):
        QApplication.setStyle("Fusion")
        self.now, self.seconds_a_press, self.heard = 0, 1, []
        self.services = Services(seed, clock=lambda: self.now)
        self.services.phones.address = "127.0.0.1:0"
        self.services.speaker.played.connect(self.heard.append)
        self.settings, self.games = self.services.settings, self.services.games
        self.window = Window(self.services)
        self.window.show()
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)

    def close(self):
        self.window.close()
        self.services.stop()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def page(self):
        return self.window.stack.page

    @property
    def at_home(self):
        return len(self.window.stack.pages) == 1

    @property
    def board(self):
        return self.page.board

    @property
    def view(self):
        return self.page.model.view

    @property
    def record(self):
        return self.page.table.record

    @property
    def game(self):
        return self.page.table.state

    @property
    def events(self):
        return [str(event) for event in self.record.events]

    @property
    def notice(self):
        return self.window.notice.message.text() if self.window.notice.isVisible() else ""

    def saved(self):
        self.stored()
        return read_file(path_of(self.page.table.companion(Saver).file.name))[0]

    def files(self):
        self.stored()
        return sorted(games_folder().glob("*.json"))

    def text(self):
        return "\n".join(w.text() for w in self.page.findChildren(QLabel) if w.isVisible())

    # Waiting: for a condition, never for a time

    def spin(self):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def stored(self):
        """Until the save queue has tried every write, and the window knows."""
        self.services.saves.wait(GIVE_UP_AFTER)
        self.spin()

    def until(self, condition):
        deadline = time.monotonic() + GIVE_UP_AFTER
        wake = QTimer()
        wake.start(20)
        self.spin()
        while not condition():
            assert time.monotonic() < deadline, "the window never got there"
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            self.spin()

    def answers(self):
        """Waits for the save queue and the workers."""
        self.stored()
        self.until(lambda: not self.services.workers.busy)
        self.spin()

    def my_turn(self):
        self.until(lambda: not self.view.automatic)

    def tick(self):
        """Brings the table's next automatic step forward, unless that waits for a worker."""
        self.land()
        self.now = max(self.now, self.page.table.deadline or 0)
        self.page.table.tick()
        self.spin()

    def land(self):
        self.page.table.do("land")
        self.spin()

    # Doing

    def change(self, **settings):
        self.settings.change(**settings)
        self.spin()

    def ask(self, request):
        self.window.answer(request)
        self.spin()

    def start(self, record, *origin):
        self.ask(Play(self.games.starter.start(record, *origin)))

    def open(self, path):
        self.window.open_file(path)
        self.spin()

    def keys(self, *names):
        for name in names:
            chord = QKeySequence(name)[0]
            self.now += self.seconds_a_press
            QTest.keyClick(self.window.windowHandle(), chord.key(), chord.keyboardModifiers())
            self.spin()

    def repeat(self, name):
        """What a held-down key sends after its first press."""
        self.now += self.seconds_a_press
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            event = QKeyEvent(kind, QKeySequence(name)[0].key(), PLAIN, "", True)
            QApplication.sendEvent(QApplication.focusWidget(), event)
        self.spin()

    def type(self, field, text):
        self.click(field)
        field.selectAll()
        field.insert(text)
        self.spin()

    def buttons(self, label):
        return [
            button
            for button in self.window.backdrop.findChildren(QAbstractButton)
            if button.isVisible() and label in (button.text(), button.accessibleName())
        ]

    def click(self, target, point=None, *, double=False):
        self.spin()
        widget = self.buttons(target)[0] if isinstance(target, str) else target
        self.click_at_once(widget, point, double=double)

    def pick(self, title):
        """From one of the page's small menus, the first entry that starts so."""
        menus = (button.choices for button in self.page.findChildren(MenuButton))
        next(a for menu in menus for a in menu.actions() if a.text().startswith(title)).trigger()
        self.spin()

    def click_at_once(self, widget, point=None, *, double=False):
        """With no pass of the event loop first, in which the game might move on and hide it."""
        assert widget.isVisible()
        for area in self.page.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        where = widget.mapTo(self.window, widget.rect().center() if point is None else point)
        self.click_at(where, double=double)

    def click_at(self, where, *, double=False):
        self.now += self.seconds_a_press
        press = QTest.mouseDClick if double else QTest.mouseClick
        press(self.window.windowHandle(), LEFT, PLAIN, where)
        self.spin()

    def click_box(self, box, seat=None, *, double=False):
        """In the mover's column, unless a seat is given; seat -1 is the label."""
        sheet = self.board.sheet
        index = sheet.model.index_of(box, self.game.seat if seat is None else seat)
        sheet.grid.scrollTo(index)
        self.click(sheet.grid.viewport(), sheet.grid.visualRect(index).center(), double=double)

    def click_felt(self):
        self.click(self.page, QPoint(3, 3))

    def cell(self, row, seat=0):
        model = self.board.sheet.model
        return model.cell(model.index_of(row, seat))

    def resize(self, width, height):
        self.window.resize(width, height)
        self.until(lambda: self.window.backdrop.width() == width)
        self.spin()
