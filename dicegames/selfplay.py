"""Computers playing a game out, with no window."""

from dicegames.record import Record
from dicegames.session import Session
from dicegames.strategy import computers


def play_out(record: Record) -> Session:
    """Every seat of the record must be a computer."""
    session = Session(record)
    while computer := session.computer:
        if session.state.deciding:
            session.play(computers.move(computer, session.state))
        else:
            session.roll()
    return session
