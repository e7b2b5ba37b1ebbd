"""What the other players have entered, which no tap on one player's phone may change."""

from dicegames.core.events import Seating


class OthersEntries:
    """It is made just before a tap for this seat."""

    def __init__(self, table, seat):
        self._table = table
        others = set(range(len(table.record.players))) - {seat}
        self._entered = {other: _entered_by(table.record, other) for other in others}
        self._half_entered = {other: _half_entered(table, other) for other in others}
        self._away = set(table.state.left) - table.seats.joining - {seat}

    def assert_untouched(self):
        table = self._table
        for other, entered in self._entered.items():
            assert _entered_by(table.record, other) == entered
        for other, half in self._half_entered.items():
            if half and not table.state.finished:
                assert _half_entered(table, other) == half
        assert self._away <= set(table.state.left)


def _entered_by(record, seat):
    game, own = record._replace(events=()).state(), []
    for event in record.events:
        if game.seat == seat and not isinstance(event, Seating):
            own.append(event)
        game = game.apply(event)
    return own


def _half_entered(table, seat):
    """Gives the box or the faces that the seat's own screen has begun on, if there are any."""
    view = table.view(seat)
    if pick := getattr(view.board, "pick", None):
        return pick.heading.rpartition(": ")[2]  # The name before the box may change.
    faces = view.tray.faces
    return faces if "cancel" in view.actions and any(faces) and not all(faces) else None
