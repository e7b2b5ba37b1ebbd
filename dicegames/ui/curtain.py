"""Keeps the last picture on the screen until the newest change is stored.

The game and its widgets move on at once, so no key or click is lost or meets a stale table. Only
the painting waits: a kill can then never take back what the player has seen.
"""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer

from dicegames.ui.keeper import Keeper
from dicegames.ui.stage import Stage


class Curtain(QObject):
    def __init__(self, stage: Stage, keeper: Keeper) -> None:
        super().__init__(stage)
        self._stage, self._keeper = stage, keeper
        self._owed = False
        # A page is made, laid out and painted. Each takes a while, so other events come in between.
        self._layout, self._breath = (QTimer(self, singleShot=True, interval=1) for _ in range(2))
        stage.rebuilt.connect(self._layout.start)
        self._layout.timeout.connect(self._breath.start)
        self._breath.timeout.connect(self._paint)
        keeper.released.connect(self._paint)
        stage.window().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        self._owed = self._keeper.holding or self._layout.isActive() or self._breath.isActive()
        return self._owed

    def _paint(self) -> None:
        if self._owed:
            QCoreApplication.sendEvent(self._stage.window(), QEvent(QEvent.Type.UpdateRequest))
