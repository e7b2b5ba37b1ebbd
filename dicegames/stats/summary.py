"""What History needs to know of one game, without replaying it."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from dicegames.record import Origin, Record
from dicegames.record.reader import read_bytes
from dicegames.record.salvage import read_saved
from dicegames.rules.core import FACES, GameError, Roll, without
from dicegames.rules.five_dice import FiveDice


class Summary(NamedTuple):
    name: str
    """The file's name, without its suffix."""
    time: float
    damage: str = ""
    """Why the file cannot be read, if it cannot; then the other fields are empty."""
    game: str = ""
    mode: str = ""
    names: Sequence[str] = ()
    people: Sequence[int] = ()
    scores: Sequence[int] = ()
    winners: Sequence[int] = ()
    bonuses: Sequence[int] = ()
    """The seats that earned the upper bonus."""
    helped: Sequence[int] = ()
    origin: str = ""
    daily: bool = False
    repeat: bool = False
    seed: int | None = None
    faces: Sequence[int] = ()
    """How often each face was thrown for people, then the same for computers."""
    cut_short: bool = False
    """Whether the file ends early, so that this is the game up to its last readable move."""

    def counts_for_best(self, seat: int) -> bool:
        honest = self.origin in (Origin.APP, Origin.CODE) and not self.repeat
        return honest and seat not in self.helped


def summarise(path: Path) -> Summary:
    try:
        modified = path.stat().st_mtime
        record, state, cut_short = read_saved(read_bytes(path))
    except OSError as error:
        return Summary(path.stem, 0, error.strerror or str(error))
    except GameError as error:
        return Summary(path.stem, modified, str(error))
    sheets = state.sheets if isinstance(state, FiveDice) else ()
    return Summary(
        path.stem,
        _time(record.started) or modified,
        game=record.game,
        mode="" if sheets else record.options.key,
        names=record.names,
        people=record.people,
        scores=state.scores,
        winners=state.winners,
        bonuses=[seat for seat, sheet in enumerate(sheets) if sheet.bonus],
        helped=record.helped,
        origin=str(record.origin),
        daily=bool(record.daily),
        repeat=record.repeat,
        seed=record.seed,
        faces=_faces_thrown(record),
        cut_short=cut_short,
    )


def _time(started: str) -> float:
    try:
        return datetime.fromisoformat(started).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0


def _faces_thrown(record: Record) -> list[int]:
    """A kept die appears in the next roll too, but was thrown once."""
    counts = [0] * (2 * len(FACES))
    for event, state in zip(record.events, record.states(), strict=False):
        if isinstance(event, Roll):
            kept = state.kept or () if isinstance(state, FiveDice) else ()
            offset = len(FACES) if record.players[state.seat].computer else 0
            for face in without(event.faces, kept) or ():
                counts[offset + face - 1] += 1
    return counts
