"""The menus and their keys."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from dicegames import __version__
from dicegames.text import tr
from dicegames.ui import files

if TYPE_CHECKING:
    from dicegames.ui.window import Window

_Key = QKeySequence.StandardKey


def _add(
    menu: QMenu, text: str, act: Callable[[], object], *keys: QKeySequence.StandardKey | str
) -> QAction:
    """A platform may have no standard key for something, so a spelled-out one can follow."""
    shortcuts: list[QKeySequence] = []
    for key in keys:
        found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        shortcuts += [sequence for sequence in found if sequence not in shortcuts]
    action = menu.addAction(text)
    action.setShortcuts(shortcuts)
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: act())
    return action


def fill_menus(window: "Window") -> None:
    game, view, help_menu = window.menus
    go, desk = window.go, window.desk

    def save_copy() -> None:
        if go.table:
            files.save_copy(window, desk, go.table.session.record)

    def undo_move() -> None:
        if go.table and go.table.isVisible():
            go.table.undo_button.click()

    def give_hint() -> None:
        if go.table and go.table.isVisible():
            go.table.hint_button.click()

    def full_screen() -> None:
        window.showNormal() if window.isFullScreen() else window.showFullScreen()

    _add(game, tr("&New Game"), go.to_home, _Key.New)
    _add(game, tr("&Open…"), lambda: files.choose(window, go.open_file), _Key.Open)
    save = _add(game, tr("&Save a Copy…"), save_copy, _Key.Save)
    game.addSeparator()
    undo = _add(game, tr("&Undo"), undo_move, _Key.Undo)
    hint = _add(game, tr("&Hint") + "\tH", give_hint)
    game.addSeparator()
    settings = _add(game, tr("Se&ttings"), go.settings, _Key.Preferences, "Ctrl+,")
    settings.setMenuRole(QAction.MenuRole.PreferencesRole)
    _add(game, tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    _add(view, tr("&History"), go.history, "Ctrl+Shift+H")
    mute = _add(view, tr("&Mute"), lambda: desk.change(sound=not desk.settings.sound), "M")
    mute.setCheckable(True)
    _add(view, tr("&Full Screen"), full_screen, _Key.FullScreen, "F11")

    _add(help_menu, tr("&Rules and Tips"), go.rules, _Key.HelpContents, "F1")
    about = tr(
        "Dice Games {version}, under the MIT licence. It uses Qt and PySide6 (LGPL 3) and NumPy. "
        "It never goes online.",
        version=__version__,
    )
    _add(help_menu, tr("&About"), lambda: desk.tell(about)).setMenuRole(QAction.MenuRole.AboutRole)

    def refresh() -> None:
        table = go.table if go.table and go.table is window.stage.page else None
        save.setEnabled(go.table is not None)
        undo.setEnabled(bool(table and table.undo_button.isEnabled()))
        hint.setEnabled(bool(table and table.hint_button.isEnabled()))
        mute.setChecked(not desk.settings.sound)
        title = tr("Dice Games") if desk.settings.sound else tr("Dice Games (muted)")
        page = window.stage.page
        window.setWindowTitle(title if page is go.home else f"{page.accessibleName()} · {title}")

    go.changed.connect(refresh)
    desk.settings_changed.connect(refresh)
    refresh()
