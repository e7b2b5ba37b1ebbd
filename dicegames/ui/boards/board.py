"""What the boards of both games share. A board draws the table's views, and sends it actions."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from dicegames.core import tumble
from dicegames.core.view import Throw, View
from dicegames.storage.settings import SettingsStore
from dicegames.table.pace import animated
from dicegames.ui.actions import Act, Actions
from dicegames.ui.requests import Request
from dicegames.ui.sound import Speaker
from dicegames.ui.table_model import TableModel
from dicegames.ui.widgets.controls import ClickCatcher, FacePad, Guide, MainButton
from dicegames.ui.widgets.effects import confetti, shower, stop_effects
from dicegames.ui.widgets.labels import restyle
from dicegames.ui.widgets.layout import Column, Container
from dicegames.ui.widgets.podium import Podium
from dicegames.ui.widgets.tray import Tray


class Parts(NamedTuple):
    """What a page lends to its board."""

    top_bar: QWidget
    make_podium: Callable[[], Podium]
    actions: Actions
    speaker: Speaker


class GameOptionsPart(Column):
    """A game's own part of the Players page. Whatever is chosen on it is remembered at once."""

    def __init__(self, settings: SettingsStore, ask: Callable[[Request], None]) -> None:
        super().__init__(gap=0.3)
        self._settings, self._ask = settings, ask
        self.build()

    def build(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        """Follows the settings."""
        raise NotImplementedError


class Board(Container):
    """A game's board fills in `show_view` and `key`."""

    about_to_show = Signal()
    shown = Signal()
    seat_chosen = Signal(int)

    tray: Tray

    def __init__(self, model: TableModel, parts: Parts) -> None:
        super().__init__()
        self.model, self._speaker, self._make_podium = model, parts.speaker, parts.make_podium
        self.main = MainButton(parts.actions[Act.MAIN])
        self.guide = Guide(parts.actions[Act.HINT], self.refresh)
        self.felt = QStackedWidget()
        """Shows the game, and at its end the podium."""
        self._events, self._falling = model.view.events, False
        model.changed.connect(self._follow)

    @property
    def view(self) -> View:
        return self.model.view

    @property
    def moving(self) -> bool:
        return animated(self.model.table.settings)

    @cached_property
    def podium(self) -> Podium:
        """The podium is built when the game ends."""
        self.felt.addWidget(podium := self._make_podium())
        return podium

    @cached_property
    def face_pad(self) -> FacePad:
        return FacePad(lambda face: self.model.send(f"enter {face}"))

    def sheet_to_keep(self) -> tuple[QWidget, int] | None:
        """Returns a new widget for a picture of the result, and its percentage of the width."""
        return None

    def show_view(self, view: View) -> None:
        raise NotImplementedError

    def key(self, key: int) -> None:
        """Answers a key of this game's own, in a person's turn."""
        raise NotImplementedError

    def resting_places(self) -> list[QWidget]:
        """Lists where the focus belongs, best first. On the pad, Space must press nothing."""
        return [] if self.view.real_dice else [self.main]

    def mark_event(self, view: View) -> None:
        """Plays the sound and the motion for the last event, once its dice are down."""
        if view.cue.sound:
            self._speaker.play(view.cue.sound)
        if view.cue.shower and self.moving:
            shower(self, view.cue.shower)
        if view.cue.confetti and self.moving:
            confetti(self, self.felt if view.result else self.tray)

    def refresh(self) -> None:
        view = self.view
        self.about_to_show.emit()
        restyle(self.main, "kind", "main" if view.main and view.main.main else "")
        self.main.choice = view.main
        self.main.update()
        self.tray.roll = partial(self.model.send, "roll") if "roll" in view.actions else None
        self.guide.show_guide(view)
        if view.real_dice:
            self.face_pad.setEnabled("enter 1" in view.actions)
        if view.result:
            if self.felt.currentWidget() is not self.podium and self.main.clicked_at:
                # Rematch may come to lie where Roll was.
                ClickCatcher(self, self.main.clicked_at)
            self.podium.show_result(view.result, view.answers)
            self.felt.setCurrentWidget(self.podium)
        self.show_view(view)
        self.shown.emit()

    def stop(self) -> None:
        """Ends all motion, quietly."""
        self._falling = False
        self.tray.settle()
        stop_effects(self)

    def _follow(self) -> None:
        view = self.view
        if view.events < self._events:
            self.stop()
        is_new = view.events > self._events
        has_landed = (is_new or self._falling) and not view.falling
        self._events, self._falling = view.events, view.falling
        if is_new and view.throw:
            self._throw(view.throw)
        elif not view.falling:
            self.tray.settle()
        self.refresh()
        if has_landed:
            self.mark_event(view)

    def _throw(self, throw: Throw) -> None:
        falling = self.view.falling
        if sound := tumble.sound_of(throw):
            self._speaker.play(sound if falling else "land")
        self.tray.throw(throw, self._events, moving=falling)
