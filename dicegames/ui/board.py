"""What the boards of both games share. A board shows views, and passes commands to its model."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar, Generic, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from dicegames.core import tumble
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.storage.settings import Settings
from dicegames.table.controller import View
from dicegames.ui.actions import Act, Actions, Offer, Offers
from dicegames.ui.game_model import G, GameModel
from dicegames.ui.keys import Key
from dicegames.ui.sound import Speaker
from dicegames.ui.widgets.controls import ClickCatcher, MainButton
from dicegames.ui.widgets.effects import confetti, stop_effects
from dicegames.ui.widgets.emblem import Mark
from dicegames.ui.widgets.layout import Holder
from dicegames.ui.widgets.podium import Podium, Standing
from dicegames.ui.widgets.tray import Tray

SPEED = {"slow": 1.6, "normal": 1, "fast": 0.45, "instant": 0}
"""How long a moment stays, against normal. A throw always takes as long as its clatter."""


class Parts(NamedTuple):
    """What a page lends to its board."""

    top_bar: QWidget
    make_podium: Callable[[], Podium]
    actions: Actions
    speaker: Speaker


def animated(settings: Settings) -> bool:
    return not settings.reduced_motion and settings.speed != "instant"


class Board(Holder, Generic[G]):
    """A game's board fills in `show_view`, `key`, `pause` and the rest of what raises here."""

    about_to_show = Signal()
    shown = Signal()
    """Its title, words or offers may have changed."""
    seat_chosen = Signal(int)

    ACTS: ClassVar = {Key.Key_R.value: Act.ROLL, Key.Key_H.value: Act.HINT}
    """The plain keys that stand for actions here."""
    tray: Tray

    def __init__(self, model: GameModel[G], parts: Parts) -> None:
        super().__init__()
        self.model, self.game, self._speaker = model, model.game, parts.speaker
        self._make_podium = parts.make_podium
        self.title, self.title_ink = "", "soft"
        self.main = MainButton(parts.actions[Act.MAIN])
        self.table = QStackedWidget()
        """Shows the game, and at its end the podium."""
        self._events = len(model.view.record.events)
        model.changed.connect(self._follow)

    @cached_property
    def podium(self) -> Podium:
        """Built when the game ends."""
        self.table.addWidget(podium := self._make_podium())
        return podium

    @property
    def on_podium(self) -> bool:
        return isinstance(self.table.currentWidget(), Podium)

    def sheet_to_keep(self) -> tuple[QWidget, int] | None:
        """A new widget for a picture of the result, and its percentage of the width."""
        return None

    @staticmethod
    def pause(view: Any) -> tuple[int, int]:
        """Milliseconds before the next automatic step: for dice to land, then to take it in."""
        raise NotImplementedError

    def show_view(self) -> None:
        raise NotImplementedError

    def show_event(self) -> None:
        """The sound and the motion for a new event."""
        raise NotImplementedError

    def key(self, key: int) -> None:
        """A key of this game's own, in a person's turn."""
        raise NotImplementedError

    def spoken(self) -> str:
        """What a screen reader should say of the present moment."""
        raise NotImplementedError

    def resting_places(self) -> list[QWidget]:
        """Where the focus belongs, best first."""
        return [self.main]

    def offers(self) -> Offers:
        view, game = self.model.view, self.game
        roll = self.offer(game.roll, view.can_roll, tr("Roll"))
        return {
            Act.MAIN: self.offer(game.skip, True, tr("Skip")) if view.automatic else roll,
            Act.ROLL: roll,
            Act.HINT: self.offer(game.hint, view.can_hint, tr("Hint")),
            Act.UNDO: self.offer(game.undo, view.can_undo, tr("Undo")),
        }

    def offer(self, command: Callable[[], None], possible: bool, label: str) -> Offer:
        return Offer(partial(self.model.do, command) if possible else None, label)

    def refresh(self) -> None:
        self.about_to_show.emit()
        self.show_view()
        self.shown.emit()

    def stop(self) -> None:
        """Ends all motion, quietly."""
        self.tray.animation.stop()
        stop_effects(self)

    def throw(self, places: Sequence[int], *, late: bool = False) -> None:
        """`tray.landed` follows: when the dice are down, or at once."""
        moving = animated(self.game.settings) and not self.model.view.record.real_dice
        self._speaker.play(tumble.sound_name(len(places), late) if moving else "land")
        self.tray.throw(places, self._events, moving=moving, late=late)

    def celebrate(self, over: QWidget) -> None:
        self._speaker.play("win")
        if animated(self.game.settings):
            confetti(self, over)

    def greet_the_end(self) -> None:
        """A win for the computer is no cause for confetti."""
        view = self.model.view
        if self.main.clicked_at:
            # Rematch may come to lie where Roll was.
            ClickCatcher(self, self.main.clicked_at)
        if set(view.state.winners) & set(view.record.people) or not view.record.people:
            self.celebrate(self.table)
        else:
            self._speaker.play("loss")

    def _follow(self) -> None:
        before, self._events = self._events, len(self.model.view.record.events)
        if self._events < before:
            self.stop()
        elif self._events > before:
            self.show_event()
        self.refresh()


def standings(view: View[Any], note: Callable[[int], str] = lambda _: "") -> list[Standing]:
    """Winners first, and last whoever left. `note` gives the words under a score."""
    record, game = view.record, view.state

    def rank(seat: int) -> tuple[bool, bool, int]:
        score = game.scores[seat] * (1 if GAMES[record.game].counts_down(record.options) else -1)
        return seat not in game.winners, seat in game.left, score

    order = sorted(range(len(record.players)), key=rank)
    return [
        Standing(
            1 + [*map(rank, order)].index(rank(seat)),
            record.names[seat],
            Mark.of(record, seat),
            str(game.scores[seat]),
            tr("left") if seat in game.left else note(game.scores[seat]),
            seat in game.left,
        )
        for seat in order
    ]
