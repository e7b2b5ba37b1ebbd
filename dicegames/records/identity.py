"""When two records are one game: they have one identity, and the events of one begin the other's.

Of those, the longer stands for the game. Copies that were played on differently are two games.
"""

import hashlib
import zlib

from dicegames.core.players import Player
from dicegames.records.record import Record


def id_of(record: Record) -> str:
    """A record that was written without an id is known by how it begins."""
    start = record.game, record.options.key, record.started, record.seed
    return record.id or f"file-{_digest(*start, [player.name for player in record.players])}"


def identity(record: Record) -> str:
    """Returns a text that is equal for records with the same id, players and rules.

    Latecomers do not count, as a copy from before they came is still the same game.
    """
    players = [_who(player) for player in _first_players(record)]
    return _digest(id_of(record), record.game, record.options.key, players)


def trail(record: Record) -> bytes:
    """Returns the events in short. Where one record's events begin another's, so does its trail."""
    return b"".join(zlib.crc32(str(event).encode()).to_bytes(4) for event in record.events)


def are_one_game(one: Record, other: Record) -> bool:
    shorter, longer = sorted((trail(one), trail(other)), key=len)
    return identity(one) == identity(other) and longer.startswith(shorter)


def _first_players(record: Record) -> list[Player]:
    return [player for player in record.players if not player.late]


def _who(player: Player) -> tuple[str | None, str]:
    """A person stays the same through a change of name."""
    return player.computer, player.person or player.name


def _digest(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:20]
