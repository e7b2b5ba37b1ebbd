"""The real app, pressing its own keys. Before each press it prints what is on the table.

It presses when the save queue is empty, so all that it prints but the last move is on disk.
"""

import random
import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from dicegames.cli import main
from dicegames.core.players import Player
from dicegames.games.catalog import GAMES
from dicegames.records.record import Record
from dicegames.table.companion import Saver
from dicegames.ui.requests import Play
from dicegames.ui.shell import app

KEYS = [Qt.Key.Key_R, Qt.Key.Key_R, Qt.Key.Key_2, Qt.Key.Key_Down, Qt.Key.Key_Return]
PLAYERS = Player("Ana"), Player("Ben")


class SelfPlaying(app.Window):
    def __init__(self, services):
        super().__init__(services)
        self.presses = 0
        services.games.context = services.games.context._replace(clock=lambda: self.presses)
        self.choose = random.Random(int(sys.argv[1]))
        services.settings.change(speed="instant", sound=False, ask_before_zero=False)
        services.settings.change(every_throw=True)
        if found := services.games.library.to_continue():
            self.answer(Play(services.games.tables.resume(found[0].file.name)))
        QTimer(self, timeout=self.press).start(0)
        if len(sys.argv) > 2:
            QTimer.singleShot(0, lambda: 1 / 0)

    def press(self):
        services, game = self.services, self.stack.page.table
        if services.saves.waiting():
            return
        if not game or game.state.finished:
            kind = self.choose.choice(list(GAMES))
            game = services.games.starter.start(Record(kind, PLAYERS, GAMES[kind].defaults))
            self.answer(Play(game))
        if game.record.events:
            print(
                game.companion(Saver).file.name,
                len(game.record.events),
                self.notice.message.text()[:9],
                flush=True,
            )
        QTest.keyClick(self.focusWidget(), self.choose.choice(KEYS))
        self.presses += 1
        services.settings.change(tutor_points=self.choose.randrange(1, 20))


app.Window = SelfPlaying
main([])
