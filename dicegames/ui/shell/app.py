"""Starts Qt, builds the services, and hands them to the window."""

import logging
import os
import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from dicegames import __version__
from dicegames.disk.log import LogFile
from dicegames.disk.one_copy import Launch
from dicegames.disk.resources import resource
from dicegames.i18n.text import tr
from dicegames.ui.requests import ShowPlayers
from dicegames.ui.shell.launches import Launches
from dicegames.ui.shell.services import Services
from dicegames.ui.shell.window import Window, load_pages

_log = logging.getLogger("dicegames")


class Application(QApplication):
    file_dropped = Signal(Path)
    """On macOS, a record that is dropped on the app arrives as an event, not as an argument.

    So do the files among the arguments, unless Qt is given those and can tell them apart. From
    source, the script that started the app is one of them.
    """

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            if os.path.realpath(event.file()) != os.path.realpath(sys.argv[0]):
                self.file_dropped.emit(Path(event.file()))
            return True
        return super().event(event)


def run(launch: Launch, seed: int | None, phones: str | None) -> int:
    """Runs the window. `phones` is the address to invite phones at, or "" for the home
    network's."""
    for handler in (LogFile(), logging.StreamHandler()):
        _log.addHandler(handler)
    app = _application()
    window = Window(Services(seed))

    def unexpected(_: object, error: BaseException, __: TracebackType | None) -> None:
        _log.error("An unexpected error", exc_info=error)
        window.error_logged.emit()

    sys.excepthook = unexpected
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    def after_first_frame() -> None:
        window.backdrop.painted.disconnect(after_first_frame)
        QTimer.singleShot(0, load_pages)

    window.backdrop.painted.connect(after_first_frame)
    app.file_dropped.connect(window.open_file)
    Launches(window).answer(launch)
    if phones is not None and not _invite(window, phones):
        window.close()
        return 1
    return app.exec()


def _invite(window: Window, address: str) -> bool:
    phones = window.services.phones
    phones.address = address
    window.answer(ShowPlayers(invite=True))
    if phones.invitation:
        print(phones.invitation.link, flush=True)
    else:
        print("dicegames:", phones.failure, file=sys.stderr)
    return phones.invitation is not None


def _application() -> Application:
    """Starts Qt. Where Qt would print a page and abort for want of a display, this prints one
    line."""
    said: list[str] = []

    def listen(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print("dicegames:", _why_no_window(said), file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(listen)
    QApplication.setDesktopFileName("org.dicegames.DiceGames")
    # PySide crashes on an argument that is not UTF-8.
    arguments = [os.fsencode(word).decode(errors="replace") for word in sys.argv[1:]]
    app = Application(["dicegames", "-style", "Fusion", *arguments])
    qInstallMessageHandler(None)
    for message in said:
        print(message, file=sys.stderr)
    app.setWindowIcon(QIcon(str(resource("icon.png"))))
    app.setApplicationName("dicegames")
    app.setApplicationVersion(__version__)
    return app


def _why_no_window(said: list[str]) -> str:
    display = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY")
    if not display:
        return tr("there is no display to open the window on; see --help for the commands")
    if any("could not connect" in line or "Failed to create wl_display" in line for line in said):
        return tr("cannot connect to the display {name}", name=display)
    return tr("cannot open the window: {cause}", cause=" ".join(said[0].split()))
