"""High Die, a whole game in one file: everybody rolls one die, and the highest wins."""

from functools import partial
from typing import NamedTuple

from dicegames.core.dice import highest
from dicegames.core.errors import IllegalError
from dicegames.core.events import Roll, expect_dice
from dicegames.core.game import Game
from dicegames.core.history import History, Stage
from dicegames.core.manual import Section
from dicegames.core.pad import Pad
from dicegames.core.pencil import Pencil
from dicegames.core.results import result_of
from dicegames.core.turn import Turn
from dicegames.core.view import Line, View


class NoOptions(NamedTuple):
    key: str = ""

    @classmethod
    def checked(cls, given):
        return cls()

    def as_options(self):
        return {}


class HighDie(NamedTuple):
    seats: int
    faces: tuple[int, ...] = ()

    options, left, deciding, between_turns = NoOptions(), (), False, True

    @property
    def seat(self):
        return len(self.faces) % self.seats

    @property
    def playing(self):
        return tuple(range(self.seats))

    @property
    def scores(self):
        return (*self.faces, *[0] * (self.seats - len(self.faces)))

    @property
    def finished(self):
        return len(self.faces) == self.seats

    @property
    def winners(self):
        return highest(self.faces) if self.finished else ()

    def can_leave(self, seat):
        return False

    def apply(self, event):
        if self.finished or not isinstance(event, Roll):
            raise IllegalError("High Die has one roll for each player")
        expect_dice(event, 1)
        return self._replace(faces=(*self.faces, *event.faces))


class HighDieHistory(History):
    def roll(self, real=None):
        self.apply(Roll(real or self._deal(self.state.seat, 0, 0)[:1]))

    def stage(self, state):
        return Stage(0)


def view_of(now):
    result = result_of(now, "", lambda names: f"{names} draw") if now.state.finished else None
    return View(Line("High Die"), now.seats, board=None, result=result)


class HighDieTurn(Turn):
    def actions(self, plays):
        history = self._history
        may_roll = history.person_to_move and history.state.seat in plays
        return {"roll": history.roll} if may_roll else {}

    def view(self, now):
        return view_of(now)


class HighDiePad(Pad):
    def _new_pencil(self, entry):
        return Pencil(entry)

    def _entering(self, pencil):
        return {f"enter {n}": partial(self._put, pencil, Roll((n,))) for n in range(1, 7)}

    def view(self, now):
        return view_of(now)


GAME = Game(
    name="High Die",
    title=lambda: "High Die",
    about=lambda: "The highest die wins.",
    picture=((6,), 0, 0),
    manual=lambda _: [Section("High Die", ("Everybody rolls one die. The highest wins.",))],
    seats=range(2, 5),
    defaults=NoOptions(),
    start=lambda players, _: HighDie(len(players)),
    history=HighDieHistory,
    turn=HighDieTurn,
    pad=HighDiePad,
    # There is nothing to choose, so the computer is never asked for a move.
    computers={"classic": None},
)
