"""One QAction for each thing that a player can do, shared by menus, buttons and keys."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPainterPath, QRegion, QResizeEvent
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from dicegames.i18n.text import tr
from dicegames.ui.keys import key_of
from dicegames.ui.theme import MENU_RADIUS, look


class Act(Enum):
    NEW = auto()
    ALONE = auto()
    OPEN = auto()
    PASTE = auto()
    SAVE_COPY = auto()
    MAIN = auto()
    """This is what the large button does: roll, take a box, or skip."""
    ROLL = auto()
    UNDO = auto()
    CHANGE = auto()
    """Opens an earlier entry of the score pad."""
    HINT = auto()
    PLAYERS = auto()
    PHONES = auto()
    SETTINGS = auto()
    QUIT = auto()
    HISTORY = auto()
    PEOPLE = auto()
    GAME_NIGHT = auto()
    ANALYSIS = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    RULES = auto()
    ABOUT = auto()


class Offer(NamedTuple):
    run: Callable[[], object] | None
    """This is None while the action cannot be done."""
    label: str = ""
    """The action's buttons show this label in place of the menu's words."""


Offers = Mapping[Act, Offer]
_Key, _Role = QKeySequence.StandardKey, QAction.MenuRole
_ROLES = {Act.SETTINGS: _Role.PreferencesRole, Act.QUIT: _Role.QuitRole, Act.ABOUT: _Role.AboutRole}
_SHORTCUTS: dict[Act, tuple[QKeySequence.StandardKey | str, ...]] = {
    # A platform may have no standard key for something, so a spelled-out one can follow.
    Act.NEW: (_Key.New,),
    Act.OPEN: (_Key.Open,),
    Act.SAVE_COPY: (_Key.Save,),
    Act.UNDO: (_Key.Undo,),
    Act.PLAYERS: ("Ctrl+T",),
    Act.SETTINGS: (_Key.Preferences, "Ctrl+,"),
    Act.QUIT: ("Ctrl+Q",),
    Act.HISTORY: ("Ctrl+Shift+H",),
    Act.MUTE: ("M",),
    Act.FULL_SCREEN: (_Key.FullScreen, "F11"),
    Act.RULES: (_Key.HelpContents, "F1"),
}


def _menus() -> dict[str, list[tuple[Act, str] | None]]:
    # It is no shortcut of the action's, as fields and the analysis board paste too.
    paste = QKeySequence(_Key.Paste).toString(QKeySequence.SequenceFormat.NativeText)
    return {
        tr("&Game"): [
            (Act.NEW, tr("&New Game")),
            (Act.ALONE, tr("Play &Alone")),
            (Act.OPEN, tr("&Open…")),
            (Act.PASTE, tr("&Paste a Result") + f"\t{paste}"),
            (Act.SAVE_COPY, tr("&Save a Copy…")),
            None,
            # The table reads these keys itself, as in a computer's turn they skip.
            (Act.ROLL, tr("&Roll") + "\tR"),
            (Act.HINT, tr("&Hint") + "\tH"),
            (Act.UNDO, tr("&Undo")),
            (Act.CHANGE, tr("&Change an Entry") + "\tC"),
            (Act.PLAYERS, tr("Pla&yers")),
            (Act.PHONES, tr("Play from &Phones")),
            None,
            (Act.SETTINGS, tr("Se&ttings")),
            (Act.QUIT, tr("&Quit")),
        ],
        tr("&View"): [
            (Act.HISTORY, tr("&History")),
            (Act.PEOPLE, tr("&People and Training")),
            (Act.GAME_NIGHT, tr("&Game Night")),
            (Act.ANALYSIS, tr("&Analysis Board")),
            None,
            (Act.MUTE, tr("&Mute")),
            (Act.FULL_SCREEN, tr("&Full Screen")),
        ],
        tr("&Help"): [(Act.RULES, tr("&Rules and Tips")), (Act.ABOUT, tr("&About"))],
    }


class Menu(QMenu):
    """A menu with round corners."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        self.setWindowFlag(Qt.WindowType.NoDropShadowWindowHint)
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Cuts off the corners, which a desktop with no compositor would paint black."""
        outline, radius = QPainterPath(), look.px(MENU_RADIUS) - 1
        outline.addRoundedRect(self.rect(), radius, radius)
        self.setMask(QRegion(outline.toFillPolygon().toPolygon()))


class Actions:
    """An action does what is on offer, so it can never reach a page that is not showing."""

    def __init__(self, bar: QMenuBar) -> None:
        self._actions = {act: QAction(bar) for act in Act}
        self._offers: Offers = {}
        for act, action in self._actions.items():
            action.setAutoRepeat(False)
            action.setMenuRole(_ROLES.get(act, _Role.NoRole))
            action.setShortcuts(_sequences(act))
            action.triggered.connect(partial(self._run, act))
        self[Act.MUTE].setCheckable(True)
        self._menus = [Menu(bar) for _ in _menus()]
        for menu in self._menus:
            bar.addMenu(menu)
        self.reword()

    def reword(self) -> None:
        for menu, (title, entries) in zip(self._menus, _menus().items(), strict=True):
            menu.setTitle(title)
            menu.clear()
            for entry in entries:
                if entry:
                    self[entry[0]].setText(entry[1])
                    menu.addAction(self[entry[0]])
                else:
                    menu.addSeparator()

    def __getitem__(self, act: Act) -> QAction:
        return self._actions[act]

    def offer(self, offers: Offers) -> None:
        self._offers = offers
        for act, action in self._actions.items():
            run, label = offers.get(act, Offer(None))
            action.setEnabled(run is not None)
            action.setIconText(label)

    def for_key(self, event: QKeyEvent) -> QAction | None:
        """Returns the action whose shortcut lies in this key's place, on a layout that lacks its
        letter."""
        chord = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(key_of(event))))
        return next((a for a in self._actions.values() if chord in a.shortcuts()), None)

    def _run(self, act: Act, _checked: bool = False) -> None:
        if (offer := self._offers.get(act)) and offer.run:
            offer.run()


def _sequences(act: Act) -> list[QKeySequence]:
    found: list[QKeySequence] = []
    for key in _SHORTCUTS.get(act, ()):
        bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        found += [sequence for sequence in bound if sequence not in found]
    return found
