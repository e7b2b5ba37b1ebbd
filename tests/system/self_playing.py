"""The real app, pressing its own keys. Each time it paints, it prints what is on the table."""

import random
import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from dicegames.cli import main
from dicegames.record import DOUBLES, FIVE_DICE, GAMES, Player, Record
from dicegames.ui.window import Window

KEYS = [Qt.Key.Key_R, Qt.Key.Key_R, Qt.Key.Key_2, Qt.Key.Key_Down, Qt.Key.Key_Return]
finish_launch = Window._finish_launch


def start_playing(window):
    finish_launch(window)
    go, choose = window.go, random.Random(int(sys.argv[1]))
    window.desk.change(speed="instant", sound=False)
    if window.desk.library.to_continue():
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Space)

    burst = 0

    def report():
        if go.table:
            print(go.table.play.file.name, len(go.table.session.events), flush=True)

    def press():
        # A few presses may come before the last one is stored. An endless stream would outrun any
        # disk, and the app would say that saving fails and show unsaved moves.
        nonlocal burst
        if not window.desk.keeper.holding:
            burst = choose.randint(1, 4)
        if not burst:
            return
        burst -= 1
        if not go.table or go.table.session.state.finished:
            players = Player("Ana"), Player("Bot", "classic")
            game = choose.choice([FIVE_DICE, DOUBLES])
            go.start(Record(game, players, GAMES[game].defaults))
        QTest.keyClick(window.focusWidget(), choose.choice(KEYS))
        window.desk.change(tutor_points=choose.randrange(1, 20))

    window.stage.painted.connect(report)
    QTimer(window, timeout=press).start(0)
    if len(sys.argv) > 2:
        QTimer.singleShot(0, lambda: 1 / 0)


Window._finish_launch = start_playing
main([])
