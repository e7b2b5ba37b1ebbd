"""What History needs to know of one game, without replaying it."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from dicegames.core.dice import FACES
from dicegames.core.errors import GameError
from dicegames.core.events import Roll, Seating
from dicegames.core.players import Player
from dicegames.core.state import GameOptions, GameState
from dicegames.games.catalog import GAMES
from dicegames.games.five_dice.rules.events import Write
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.records.dates import seconds_of
from dicegames.records.identity import id_of
from dicegames.records.record import Origin, Record
from dicegames.records.salvage import read_saved
from dicegames.storage.migrations import stored_bytes


class Summary(NamedTuple):
    name: str
    """The file's name, without its suffix."""
    time: float
    damage: str = ""
    """Why the file cannot be read, if it cannot; then the other fields are empty."""
    game: str = ""
    options: GameOptions | None = None
    players: Sequence[Player] = ()
    """The players are as the record has them. `People.current` gives the names of today."""
    scores: Sequence[int] = ()
    winners: Sequence[int] = ()
    left: Sequence[int] = ()
    stood_in: Sequence[int] = ()
    """The people's seats for which a computer made a move or a throw."""
    written: Sequence[int] = ()
    """The seats with a turn whose dice are not known."""
    bonuses: Sequence[int] = ()
    """The seats that earned the upper bonus."""
    helped: Sequence[int] = ()
    hinted: Sequence[int] = ()
    """A seat whose only help was hints is here once for each turn that had one."""
    origin: str = ""
    daily: str = ""
    """The date, for a daily game."""
    repeat: bool = False
    evening: str = ""
    seed: int | None = None
    faces: Sequence[int] = ()
    """How often each face was thrown for people, then the same for computers."""
    cut_short: bool = False
    """Whether the file ends early, so that this is the game up to its last readable move."""
    id: str = ""
    sheet_name: str = ""
    served_five: bool = False
    """Whether five alike on a first roll ended the game, so that its scores count for nothing."""

    @property
    def names(self) -> list[str]:
        return [player.label for player in self.players]

    @property
    def rules(self) -> RuleSet | None:
        """A game of Five Dice has these, and any other game has none."""
        return self.options if isinstance(self.options, RuleSet) else None

    def standing(self, seat: int) -> tuple[bool, bool, int]:
        """Returns a key that is greatest for a winner, and least for whoever left."""
        counts_down = GAMES[self.game].counts_down(self.options)
        score = -self.scores[seat] if counts_down else self.scores[seat]
        return seat in self.winners, seat not in self.left, score

    def earned(self, seat: int) -> int:
        """Returns the score without its head start, as bests, averages and levels count it."""
        return self.scores[seat] - self.players[seat].head_start

    def played_through(self, seat: int) -> bool:
        """Says whether the score is a whole game's, and all the player's own."""
        return not (self.served_five or seat in self.left or seat in self.stood_in)

    def counts_for_best(self, seat: int) -> bool:
        honest = self.origin in (Origin.APP, Origin.CODE) and not self.repeat
        unaided = seat not in self.helped and seat not in self.written
        return honest and unaided and self.played_through(seat)


def summarise(path: Path) -> Summary:
    return read_summary(path)[0]


def read_summary(path: Path) -> tuple[Summary, Record | None]:
    """Returns a file's summary, and its record unless the file is damaged."""
    try:
        modified = path.stat().st_mtime
        record, state, cut_short = read_saved(stored_bytes(path))
    except OSError as error:
        return Summary(path.stem, 0, error.strerror or str(error)), None
    except GameError as error:
        return Summary(path.stem, modified, str(error)), None
    game = summary_of(record, state)
    return game._replace(name=path.stem, time=game.time or modified, cut_short=cut_short), record


def summary_of(record: Record, state: GameState) -> Summary:
    kind, faces = GAMES[record.game], [0] * (2 * len(FACES))
    stood_in, written = set(), set()
    for before, event, computer in record.steps():
        if isinstance(event, Roll):
            for face in kind.rolled(before, event):
                faces[face - 1 + len(FACES) * bool(computer)] += 1
        elif isinstance(event, Write):
            written.add(before.seat)
        if computer and not isinstance(event, Seating):
            stood_in.add(before.seat)
    summary = Summary(
        record.id,
        time_of(record.started),
        game=record.game,
        options=record.options,
        players=record.players,
        scores=state.scores,
        winners=state.winners,
        left=state.left,
        stood_in=[seat for seat in record.people if seat in stood_in],
        written=sorted(written),
        helped=record.helped,
        hinted=_hinted_turns(record),
        origin=str(record.origin),
        daily=record.daily,
        repeat=record.repeat,
        evening=record.evening,
        seed=record.seed,
        faces=faces,
        id=id_of(record),
        sheet_name=record.sheet_name,
    )
    if isinstance(state, FiveDice):
        bonuses = [seat for seat, sheet in enumerate(state.sheets) if sheet.bonus]
        return summary._replace(bonuses=bonuses, served_five=state.served_five)
    return summary._replace(bonuses=[])


def _hinted_turns(record: Record) -> list[int]:
    seats, turn = {}, 0
    for event, state in enumerate(record.states() if record.hinted else (), 1):
        turn += state.between_turns
        if event in record.hinted:
            seats[turn] = state.seat
    return list(seats.values())


def time_of(started: str) -> float:
    try:
        return seconds_of(datetime.fromisoformat(started))
    except ValueError:
        return 0
