"""Steps in the real window that the tests of several pages take."""

from dicegames.core.dice import places_of
from dicegames.core.events import Keep


def open_history(app):
    app.keys("Ctrl+Shift+H")
    app.answers()


def history_rows(app):
    entries = app.page.list.entries
    return [entries.index(row).data() for row in range(entries.rowCount())]


def make(app, move):
    """Plays a move of Five Dice as a player would."""
    app.answers()
    if isinstance(move, Keep):
        app.keys(
            *(str(p + 1) for p in places_of(move.faces, app.game.dice) ^ app.view.tray.held), "R"
        )
    else:
        app.click_box(move.box)
    app.answers()


def finish(app):
    """Computers stand in for everybody, so the seed decides."""
    for seat in app.record.people:
        app.page.table.do(f"control {seat} classic")
    while not app.game.finished:
        app.page.table.do("skip")
    app.land()


def everyone(app):
    return [person.name for person in app.games.roster.people.everyone]


def press(app, *labels):
    for label in labels:
        app.click(label)
        app.answers()


def finish_by_keys(app):
    while not app.game.finished:
        app.my_turn()
        app.keys("R", "Down", "Return")
        app.my_turn()
    app.answers()
