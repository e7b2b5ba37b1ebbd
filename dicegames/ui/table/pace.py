"""How long each moment stays on the table before the next automatic step, in milliseconds."""

from dicegames.rules.core import Use
from dicegames.rules.doubles import Doubles
from dicegames.rules.hands import Kind, rank
from dicegames.session import Session

SPEED = {"slow": 1.6, "normal": 1, "fast": 0.45, "instant": 0}
TUMBLE = 340


def pause(session: Session, holds_shown: bool) -> int:
    if not session.events:
        return 600
    before, now = session.states[-2:]
    if isinstance(before, Doubles) and isinstance(now, Doubles):
        return _doubles(session, before, now)
    if holds_shown:
        return 500
    if now.deciding:
        return TUMBLE + 500
    return 1000 if session.players[before.seat].computer else 550


def _doubles(session: Session, before: Doubles, now: Doubles) -> int:
    event = session.events[-1]
    if isinstance(event, Use):
        return 450
    if now.misses:
        return TUMBLE + 170
    if now.rounds_played > before.rounds_played:
        return TUMBLE + 1700
    if before.roll_off:
        return TUMBLE + (550 if now.roll_off and now.roll_off.faces else 1000)
    hand = now.round.hands[-1] if now.round.hands else None
    out = (
        hand is not None and (ranked := rank(hand)) is not None and ranked.kind == Kind.INSTANT_LOSS
    )
    return TUMBLE + (1500 if now.roll_off or out else 900)
