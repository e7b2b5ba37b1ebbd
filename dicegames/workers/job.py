"""A job: a call of a slow function, which the window has another process make."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar, TypeVarTuple

from dicegames.core.progress import Progress

Outcome = TypeVar("Outcome")
_Arguments = TypeVarTuple("_Arguments")


class Worker(Enum):
    """Work that must not wait for other work has a process of its own."""

    POINTS = auto()
    """This worker needs at most the quick table."""
    CHANCES = auto()
    """This worker needs the slow table too."""
    GAMES = auto()
    """This worker reads the games folder."""
    GRADES = auto()
    """This worker reviews all the stored games."""


@dataclass(init=False, unsafe_hash=True)
class Job(Generic[Outcome]):
    """Two jobs are equal if they make the same call in the same worker."""

    worker: Worker
    function: Callable[..., Outcome]
    arguments: tuple[object, ...]

    def __init__(
        self,
        worker: Worker,
        function: Callable[[*_Arguments, Progress], Outcome],
        *arguments: *_Arguments,
    ) -> None:
        """The function stands at the top of a module, because it travels by its name. After these
        arguments it takes a `Progress`. Arguments and outcome are plain data."""
        self.worker, self.function, self.arguments = worker, function, arguments

    @property
    def name(self) -> str:
        return self.function.__name__

    def run(self, progress: Progress) -> Outcome:
        return self.function(*self.arguments, progress)
