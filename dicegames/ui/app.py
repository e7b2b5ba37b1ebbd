"""Starts Qt and the window."""

import gc
import os
import sys
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from dicegames import __version__
from dicegames.text import tr
from dicegames.ui.window import Window

if TYPE_CHECKING:
    from PySide6.QtCore import QMessageLogContext


def run(file: Path | None, seed: int | None) -> int:
    app = _application()
    window = Window(seed)

    def unexpected(
        kind: type[BaseException], error: BaseException, _: TracebackType | None
    ) -> None:
        import traceback

        details = "".join(traceback.format_exception(error))
        print(details, file=sys.stderr)
        window.desk.report(details)

    def launched() -> None:
        import signal

        # What launch made lives for good, so no later collection needs to walk it.
        gc.freeze()
        gc.enable()
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    sys.excepthook = unexpected
    window.launched.connect(launched)
    window.show()
    if file:
        window.go.open_file(file)
    if sys.platform == "darwin":
        from dicegames.ui.filters import OpenRequests

        app.installEventFilter(OpenRequests(app, window.go.open_file))
    return app.exec()


def _application() -> QApplication:
    """Where Qt would print a page and abort for want of a display, says so in one line."""
    said: list[str] = []

    def listen(kind: QtMsgType, _: "QMessageLogContext", message: str) -> None:
        said.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print("dicegames:", _why_no_window(said), file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(listen)
    QApplication.setDesktopFileName("org.dicegames.DiceGames")
    app = QApplication(["dicegames"])
    qInstallMessageHandler(None)
    for message in said:
        print(message, file=sys.stderr)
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
