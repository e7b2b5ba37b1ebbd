"""Plays the short sounds with the system's own player.

That costs no dependency and holds no device open, so a missing or unplugged one can neither crash
nor block the game, and sound is back as soon as the device is.
"""

import shutil
import sys
from contextlib import suppress

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from dicegames.disk.resources import resource
from dicegames.storage.settings import SettingsStore
from dicegames.ui.programs import use_system_libraries

if sys.platform == "win32":
    import winsound

_PLAYERS = ("afplay", "paplay", "pw-play", "aplay")
_VOICES = 3
_STUCK_AFTER = 4000


class Speaker(QObject):
    played = Signal(str)

    def __init__(self, parent: QObject, settings: SettingsStore) -> None:
        super().__init__(parent)
        self._settings = settings
        self._players = [path for name in _PLAYERS if (path := shutil.which(name))]
        self._playing: set[QProcess] = set()

    def play(self, name: str) -> None:
        if not self._settings.current.sound:
            return
        self.played.emit(name)
        path = str(resource(f"sounds/{name}.wav"))
        if sys.platform == "win32":
            with suppress(RuntimeError):
                flags = winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
                winsound.PlaySound(path, flags)
        elif self._players and len(self._playing) < _VOICES:
            self._start(self._players[0], path)

    def stop(self) -> None:
        for process in list(self._playing):
            process.kill()
            process.waitForFinished(200)

    def _start(self, player: str, path: str) -> None:
        process = QProcess(self)
        process.setStandardErrorFile(QProcess.nullDevice())
        process.setStandardOutputFile(QProcess.nullDevice())
        use_system_libraries(process)

        def ended(failed: bool) -> None:
            if failed and player == self._players[0]:
                self._players.append(self._players.pop(0))
            self._playing.discard(process)
            process.deleteLater()

        process.finished.connect(lambda status, _: ended(status != 0))
        process.errorOccurred.connect(lambda _: ended(True))
        QTimer.singleShot(_STUCK_AFTER, process, process.kill)
        self._playing.add(process)
        process.start(player, [path])
