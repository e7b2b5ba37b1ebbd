"""Computers playing a game out, with no window."""

from typing import Any

from dicegames.record import Record
from dicegames.session import Session, session_of
from dicegames.strategy import computers


def play_out(record: Record) -> Session[Any]:
    """Every seat of the record must be a computer."""
    session = session_of(record)
    while computer := session.computer:
        if session.state.deciding:
            session.play(computers.move(computer, session.state))
        else:
            session.roll()
    return session
