"""The one window: its size, its text size and its theme."""

from collections.abc import Iterator
from math import sqrt
from typing import TYPE_CHECKING

from PySide6 import QtCore, QtGui
from PySide6.QtCore import QByteArray, QSize, QTimer, Signal
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from dicegames.resources import resource
from dicegames.storage.settings import damaged_path
from dicegames.text import tr
from dicegames.ui.desk import Desk
from dicegames.ui.kit import theme
from dicegames.ui.navigator import Navigator
from dicegames.ui.stage import Stage

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent

SMALLEST = QSize(800, 560)
_USUAL = QSize(1180, 780)
_USUAL_FONT = 12
"""The system font that the usual size is meant for, in pixels."""
_LEAST_FONT = 8
"""Where no font is installed, Qt reports a size below zero."""
_EMS = (73, 46.5)
"""Text grows once the page is more ems wide and high than this."""


class Window(QMainWindow):
    launched = Signal()
    """Everything is loaded."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__()
        self._asked_of_qt = "system"
        self._scaled_for = QFont(), QSize()
        self.ready = False
        """Whether the work that waits for the first frame is done."""
        self.setWindowTitle(tr("Dice Games"))
        self.stage = Stage()
        self.setCentralWidget(self.stage)
        self.desk = Desk(self.stage)
        self.menus = [
            self.menuBar().addMenu(title) for title in (tr("&Game"), tr("&View"), tr("&Help"))
        ]
        self._fit_screen()
        if not self.restoreGeometry(
            QByteArray.fromHex(self.desk.settings.window.encode(errors="ignore"))
        ):
            usual = _USUAL * max(1, self.fontInfo().pixelSize() / _USUAL_FONT / 1.25)
            self.resize(usual.boundedTo(self.screen().availableSize() * 0.92))
        self.stage.resize(self.width(), self.height() - self.menuBar().sizeHint().height())
        self._scale_text()
        self._apply_theme()
        self.go = Navigator(self.stage, self.desk, seed)
        self.stage.resized.connect(self._scale_text)
        self.stage.painted.connect(self._first_frame)
        # A paint that the system demands, as in a resize, cannot be put off behind the curtain.
        self.stage.painted.connect(self.desk.keeper.wait)
        self.desk.settings_changed.connect(self._apply_theme)

    def _first_frame(self) -> None:
        self.stage.painted.disconnect(self._first_frame)
        QTimer.singleShot(0, self, self._finish_launch)

    def _finish_launch(self) -> None:
        from dicegames.ui.warm_up import step_by_step

        step_by_step(self, self._rest_of_launch())

    def _rest_of_launch(self) -> Iterator[object]:
        from dicegames.ui.warm_up import load

        yield QtCore.Qt
        self._get_ready()
        yield None
        yield from load()
        self.launched.emit()

    def _get_ready(self) -> None:
        from dicegames.ui.curtain import Curtain
        from dicegames.ui.filters import RepeatFilter, SystemChanges
        from dicegames.ui.menus import fill_menus

        self.ready = True
        fill_menus(self)
        Curtain(self.stage, self.desk.keeper)
        self.windowHandle().installEventFilter(RepeatFilter(self))
        self.installEventFilter(SystemChanges(self, self._scale_text, self._apply_theme))
        QGuiApplication.setWindowIcon(QtGui.QIcon(str(resource("icon.png"))))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.windowHandle().screenChanged.connect(self._fit_screen)
        self._apply_theme()
        self.go.home.check_folder()
        if self.desk.settings_were_damaged:
            text = tr(
                "Some settings could not be read and are back to their defaults. "
                "The old file is kept as {file}.",
                file=damaged_path(),
            )
            self.desk.tell(text)

    def _fit_screen(self) -> None:
        room = self.screen().availableSize() - QSize(0, 40)
        self.setMinimumSize(SMALLEST.boundedTo(room))

    def _scale_text(self) -> None:
        system = max(_LEAST_FONT, self.fontInfo().pixelSize())
        by_room = min(self.stage.width() / _EMS[0], self.stage.height() / _EMS[1])
        font = QFont(self.font())
        font.setPixelSize(round(max(system * 1.15, by_room * sqrt(system / _USUAL_FONT))))
        if (font, self.stage.size()) == self._scaled_for:
            return
        self._scaled_for = font, self.stage.size()
        self.stage.setFont(font)
        self.stage.fit_page()
        if self.desk.notice:
            self.desk.notice.place()

    def _apply_theme(self) -> None:
        chosen = self.desk.settings.theme
        dark = self.palette().window().color().lightness() < 128
        if self.ready:
            hints, schemes = QGuiApplication.styleHints(), QtCore.Qt.ColorScheme
            if chosen != self._asked_of_qt:
                # So that the menus and the file dialogs follow too.
                self._asked_of_qt = chosen
                hints.setColorScheme(
                    {"light": schemes.Light, "dark": schemes.Dark}.get(chosen, schemes.Unknown)
                )
            scheme = hints.colorScheme()
            dark = dark if scheme == schemes.Unknown else scheme == schemes.Dark
        before = theme.paper()
        theme.set_dark({"light": False, "dark": True}.get(chosen, dark))
        if theme.paper() != before:
            self.update()

    def closeEvent(self, event: "QCloseEvent") -> None:
        self.stage.page.left()
        self.desk.change(window=bytes(self.saveGeometry().toHex().data()).decode())
        self.desk.shut()
