"""What every table has: the top bar, the Roll button, the line of guidance, keys and skipping."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from dicegames.record import Origin, Record
from dicegames.session import Session, rematch
from dicegames.storage.games import GameFile
from dicegames.text import tr
from dicegames.ui import words
from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.labels import Label
from dicegames.ui.kit.lettering import CENTRE, WRAP, em
from dicegames.ui.kit.page import Page, is_enter
from dicegames.ui.kit.rects import columns, inset
from dicegames.ui.table import pace
from dicegames.ui.table.dice_row import DiceRow
from dicegames.ui.table.effects import Effects
from dicegames.ui.table.play import Play
from dicegames.ui.table.roll_button import RollButton

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator

_Key, _With = Qt.Key, Qt.KeyboardModifier
_NO_KEYS = (_Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_Meta, _Key.Key_CapsLock)
_CHORDS = _With.ControlModifier | _With.AltModifier | _With.MetaModifier
_LEAST_EMS = (57, 38)


class Table(Page):
    """A game's table fills in `arrange`, `show_state`, `show_event`, `roll`, `hint`, `on_key`."""

    rendered = Signal()

    def __init__(
        self, go: "Navigator", record: Record, file: GameFile | None, dice: int, *, holdable: bool
    ) -> None:
        super().__init__()
        self.go, self.desk, self.record = go, go.desk, record
        """`record` is as it was on sitting down; the session has the events since."""
        self.session = Session(record)
        self.play = Play(self, go.desk, self.session, file)
        self.setAccessibleName(words.game_title(record.game))
        back = tr("\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK} Home")
        self.home_button = Button(back, self.leave, "link", parent=self)
        self.title = Label(ink="soft", align=CENTRE, parent=self)
        self.undo_button = Button(tr("Undo"), self.undo, size=0.95, parent=self)
        self.hint_button = Button(tr("Hint"), self.hint, size=0.95, parent=self)
        self.rules_button = Button(tr("Rules"), go.rules, size=0.95, parent=self)
        self.dice = DiceRow(self, dice, holdable=holdable)
        self.roll_button = RollButton(self, self._main_action)
        self.guide = Label(size=1.1, align=CENTRE | WRAP, parent=self)
        self.effects = Effects(self)
        self._parked: QWidget | None = None
        self._announced = ""
        self._leads_back = False
        self.play.changed.connect(self._changed)
        self.desk.settings_changed.connect(self._settings_changed)

    def arrange(self, room: QRectF, unit: float) -> None:
        raise NotImplementedError

    def show_state(self) -> None:
        """Sets everything on the table from the session."""
        raise NotImplementedError

    def show_event(self) -> None:
        """The sound and the motion for a new event."""
        raise NotImplementedError

    def spoken(self) -> str:
        """What a screen reader should say of the present moment."""
        raise NotImplementedError

    def roll(self) -> None:
        raise NotImplementedError

    def hint(self) -> None:
        raise NotImplementedError

    def on_key(self, event: QKeyEvent) -> None:
        """A key of this game's own, in a person's turn."""
        raise NotImplementedError

    def resting_places(self) -> list[QWidget]:
        """Where the focus goes when its widget is disabled, best first."""
        raise NotImplementedError

    def undo(self) -> None:
        if self.session.can_undo:
            self.play.do(self.session.undo)

    def lead_back(self) -> None:
        """For a table that was opened from a page other than Home."""
        self._leads_back = True
        self.home_button.relabel(tr("\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK} Back"))

    def leave(self) -> None:
        if self._leads_back:
            self.go.back()
        else:
            self.go.to_home()

    def rematch(self) -> None:
        origin = Origin.REAL if self.session.real_dice else Origin.APP
        self.go.start(rematch(self.record), origin)

    @property
    def teaching(self) -> bool:
        return self.record.game not in self.desk.settings.learned

    def entered(self) -> None:
        self.play.run()
        self.refresh()
        self.park()

    def left(self) -> None:
        self.play.pause()
        self.dice.settle()
        self.effects.stop()

    def refresh(self) -> None:
        self.show_state()
        focused = self.focusWidget()
        if focused is None or focused is self._parked:
            self.park()
        if (spoken := self.spoken()) != self._announced and self.isVisible():
            self._announced = spoken
            self.desk.announce(spoken)
        self.rendered.emit()

    def allow(self, widget: QWidget, enabled: bool, shown: bool | None = None) -> None:
        """Left to itself, Qt would pass the focus to Home or Undo, one Space away from harm."""
        focused = self.focusWidget()
        if focused and not enabled and (focused is widget or widget.isAncestorOf(focused)):
            self.setFocus()
            self._parked = self
        widget.setEnabled(enabled)
        # A disabled button would swallow the click that is meant to skip.
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not enabled)
        if shown is not None:
            widget.setVisible(shown)

    def park(self) -> None:
        """Gives the focus to the best place for now. It moves on again when there is a better."""
        places = [w for w in self.resting_places() if w.isEnabled() and w.isVisibleTo(self)]
        self._parked = places[0] if places else self.home_button
        self._parked.setFocus()

    def tumble(self) -> None:
        self.desk.sound("throw")
        if self.desk.animated:
            self.dice.tumble(pace.SPEED[self.desk.settings.speed])

    def celebrate(self, around: QWidget) -> None:
        self.desk.sound("win")
        if self.desk.animated:
            self.effects.confetti(QRectF(around.geometry()).center())

    def _changed(self, new_event: bool) -> None:
        if new_event:
            self.show_event()
        self.refresh()
        if new_event and self.session.state.finished and self.teaching and self.record.people:
            self.desk.change(learned=(*self.desk.settings.learned, self.record.game))

    def _settings_changed(self) -> None:
        if self.go.stage.page is self:
            self.refresh()

    def _main_action(self) -> None:
        if self.play.automatic:
            self.play.skip()
        elif self.session.person_to_move:
            self.roll()

    def fit(self) -> None:
        unit = min(em(self), self.width() / _LEAST_EMS[0], self.height() / _LEAST_EMS[1])
        self.arrange(inset(QRectF(self.rect()), 0.9 * unit), unit)

    def arrange_top_bar(self, bar: QRectF) -> None:
        buttons = [self.undo_button, self.hint_button, self.rules_button]
        shown = [self.home_button, self.title, *(b for b in buttons if not b.isHidden())]
        widths: list[float] = [widget.sizeHint().width() for widget in shown]
        widths[1] = 0
        widths[1] = max(7 * em(self), bar.width() - sum(widths))
        for widget, cell in zip(shown, columns(bar, *widths), strict=True):
            widget.setGeometry(cell.toRect())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.play.skip()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a click that scored must not skip the computer's turn."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if event.modifiers() & _CHORDS or key in _NO_KEYS:
            event.ignore()
        elif event.isAutoRepeat() and (
            self.play.automatic or key not in (_Key.Key_Up, _Key.Key_Down)
        ):
            return
        elif key == _Key.Key_Escape and self.desk.notice and self.desk.notice.isVisible():
            self.desk.notice.hide()
        elif self.play.automatic:
            self.play.skip()
        elif self.session.state.finished:
            if is_enter(event):
                self.press_focused()
        elif key == _Key.Key_R:
            self.roll()
        elif key == _Key.Key_H:
            self.hint_button.click()
        else:
            self.on_key(event)


def digit_of(event: QKeyEvent) -> int | None:
    return event.key() - _Key.Key_0 if _Key.Key_0 <= event.key() <= _Key.Key_9 else None
