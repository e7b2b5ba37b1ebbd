"""The window's parts, its size, and a look that keeps in step with that and with the system."""

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt
from PySide6.QtGui import QGuiApplication, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QMainWindow

from dicegames.storage.settings import TEXT_SIZES, SettingsStore
from dicegames.ui import theme
from dicegames.ui.keys import RepeatFilter
from dicegames.ui.page import PageStack
from dicegames.ui.shell import style
from dicegames.ui.theme import look
from dicegames.ui.widgets.backdrop import Backdrop
from dicegames.ui.widgets.layout import LayoutFrame
from dicegames.ui.widgets.notice import Notice, UnsavedMark

SMALLEST = QSize(800, 560)
_USUAL = QSize(1240, 800)
_USUAL_FONT = 15
"""With a system font larger than this many pixels, the window starts larger too."""
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


class Frame(QMainWindow):
    def __init__(self, settings: SettingsStore) -> None:
        super().__init__()
        self._settings = settings
        self._styled: tuple[theme.ColourTheme, int, int] | None = None
        self._repeats = RepeatFilter(self)
        self.stack, self.notice, self.unsaved_mark = PageStack(), Notice(), UnsavedMark()
        self.backdrop = Backdrop()
        self.setCentralWidget(self.backdrop)
        self._restore_size()
        self._restyle()
        self._lay_out()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)

    def _lay_out(self) -> None:
        grid = QGridLayout(self.backdrop)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.stack, 0, 0)
        grid.addWidget(self.notice, 1, 0)
        grid.setRowStretch(0, 1)
        if self.menuBar().isNativeMenuBar():
            corner = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom
            grid.addWidget(self.unsaved_mark, 0, 0, corner)
        else:
            self.menuBar().setCornerWidget(self.unsaved_mark)

    def _restore_size(self) -> None:
        self._fit_screen()
        stored = QByteArray.fromHex(self._settings.current.window.encode(errors="ignore"))
        if not self.restoreGeometry(stored):
            usual = _USUAL * max(1, self.fontInfo().pixelSize() / _USUAL_FONT)
            self.resize(usual.boundedTo(self.screen().availableSize() * 0.92))

    def _store_size(self) -> None:
        self._settings.change(window=bytes(self.saveGeometry().toHex().data()).decode())

    def _fit_screen(self) -> None:
        self.setMinimumSize(SMALLEST.boundedTo(self.screen().availableSize() - QSize(0, 40)))

    def _restyle(self) -> None:
        settings, hints = self._settings.current, QGuiApplication.styleHints()
        # This makes the title bar and the system's file dialogs follow too.
        hints.setColorScheme(_SCHEMES.get(settings.theme, Qt.ColorScheme.Unknown))
        scheme = _SCHEMES.get(settings.theme, hints.colorScheme())
        dim = QApplication.palette().window().color().lightness() < 128
        dark = dim if scheme == Qt.ColorScheme.Unknown else scheme == Qt.ColorScheme.Dark
        text_size = TEXT_SIZES[settings.text_size]
        before = vars(look).copy()
        look.theme = theme.DARK if dark else theme.LIGHT
        look.em = theme.em_for(self.size(), self.fontInfo().pixelSize(), text_size)
        look.usual_em = theme.em_for(self.size(), self.fontInfo().pixelSize(), 1)
        look.snug_em = theme.snug_em_for(self.size(), look.em)
        look.ems_wide = self.width() / look.em
        if self._styled != (look.theme, look.em, look.snug_em):
            self._styled = look.theme, look.em, look.snug_em
            self.menuBar().setStyleSheet(style.menu_style())
            self.backdrop.setStyleSheet(style.page_style())
        for box in self.backdrop.findChildren(LayoutFrame) if vars(look) != before else ():
            box.rescale()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._repeats)
        self.windowHandle().screenChanged.connect(self._fit_screen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.PaletteChange) and self.isVisible():
            self._restyle()
