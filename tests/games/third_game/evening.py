"""Plays High Die at tables with no window, restarts, and reads the games again."""

from dicegames.records.record import Origin
from dicegames.storage import index
from dicegames.table.companion import Saver
from tests.support.tables import Room, answer


def play():
    room = Room()
    against_computer = room.starter.against_computer("high-die")
    room.play(against_computer, "roll", "skip")
    answer(against_computer)
    pad = room.start(room.people("Ana", "Ben"), "high-die", origin=Origin.REAL)
    room.play(pad, "enter 2", "enter 5")
    answer(pad)
    headline = pad.view().result.headline.text
    room.settings.change(game="high-die")
    room.close()

    restarted = Room()
    reopened = restarted.games.tables.resume(against_computer.companion(Saver).file.name)
    found = {
        "played": against_computer.state.scores,
        "reopened": reopened.state.scores,
        "headline": headline,
        "listed": [game.game for game in index.current_history().games],
        "chosen": restarted.settings.current.game,
    }
    restarted.close()
    return found
