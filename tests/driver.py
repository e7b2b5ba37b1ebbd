"""Plays the window as a person does: every click and key goes in through the top-level window."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea

from dicegames.record.reader import read_file
from dicegames.storage.folders import games_folder, path_of
from dicegames.ui.five_dice.sheet_model import ROWS
from dicegames.ui.lane import Lane
from dicegames.ui.window import Window

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
GIVE_UP_AFTER = 90


class App:
    waits_for_disk = True

    def __init__(self, seed=None):
        self.window = Window(seed)
        self.go, self.desk = self.window.go, self.window.desk
        self.window.show()
        self.window.activateWindow()
        self.until(lambda: self.window.ready and self.window.isActiveWindow())

    def close(self):
        self.window.close()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def page(self):
        return self.window.stage.page

    @property
    def session(self):
        return self.page.session

    @property
    def game(self):
        return self.session.state

    @property
    def events(self):
        return [str(event) for event in self.session.events]

    @property
    def notice(self):
        notice = self.desk.notice
        return notice.message.text() if notice and notice.isVisible() else ""

    def saved(self):
        self.stored()
        return read_file(path_of(self.go.table.play.file.name))[0]

    def files(self):
        self.stored()
        return sorted(games_folder().glob("*.json"))

    def text(self):
        return "\n".join(w.text() for w in self.page.findChildren(QLabel) if w.isVisible())

    # Waiting: for a condition, never for a time

    def spin(self):
        """One pass of the event loop, with every write done."""
        for step in (self.stored, QCoreApplication.processEvents, self.stored):
            step()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def stored(self):
        if self.waits_for_disk:
            self.desk.keeper.finish()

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
        """Waits for the workers."""
        self.until(lambda: not any(lane.busy for lane in self.desk.findChildren(Lane)))
        self.spin()

    def my_turn(self):
        self.until(lambda: not self.page.play.automatic)

    def tick(self):
        """Brings the table's next automatic step forward."""
        timer = self.page.play.findChild(QTimer)
        assert timer.isActive()
        timer.start(0)
        self.until(lambda: not timer.isActive() or timer.interval())

    def land(self):
        animation = self.page.dice.animation
        animation.setCurrentTime(animation.duration())
        self.spin()

    # Doing

    def keys(self, *names):
        for name in names:
            chord = QKeySequence(name)[0]
            QTest.keyClick(self.window.windowHandle(), chord.key(), chord.keyboardModifiers())
            self.spin()

    def repeat(self, name):
        """What a held-down key sends after its first press."""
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
            for button in self.window.stage.findChildren(QAbstractButton)
            if button.isVisible() and label in (button.text(), button.accessibleName())
        ]

    def click(self, target, point=None, *, double=False):
        self.spin()
        widget = self.buttons(target)[0] if isinstance(target, str) else target
        self.click_at_once(widget, point, double=double)

    def click_at_once(self, widget, point=None, *, double=False):
        """With no pass of the event loop first, in which the game might move on and hide it."""
        assert widget.isVisible()
        for area in self.page.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        where = widget.mapTo(self.window, widget.rect().center() if point is None else point)
        self.click_at(where, double=double)

    def click_at(self, where, *, double=False):
        press = QTest.mouseDClick if double else QTest.mouseClick
        press(self.window.windowHandle(), LEFT, PLAIN, where)
        self.spin()

    def click_box(self, box, *, double=False):
        sheet = self.page.sheet
        index = sheet.model().index(ROWS.index(box), 0)
        sheet.scrollTo(index)
        self.click(sheet.viewport(), sheet.visualRect(index).center(), double=double)

    def click_felt(self):
        self.click(self.page, QPoint(3, 3))

    def cell(self, row, seat=0):
        return self.page.sheet.model().cells[seat][ROWS.index(row)]

    def resize(self, width, height):
        self.window.resize(width, height)
        self.until(lambda: self.window.stage.width() == width)
        self.spin()

    def open(self, path):
        self.go.open_file(path)
        self.spin()
