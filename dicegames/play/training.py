"""A round of training: which puzzles it has, and what counts as an answer."""

from collections.abc import Sequence
from datetime import date
from itertools import cycle, zip_longest
from random import Random

from dicegames.disk.save_queue import SaveQueue
from dicegames.job import Job, Worker
from dicegames.posing import Wish
from dicegames.record import Player
from dicegames.rules.ruleset import RuleSet
from dicegames.stats.agenda import Agenda
from dicegames.storage import practice
from dicegames.storage.practice import Answer, Riddle
from dicegames.strategy.five_dice.habits import Kind
from dicegames.strategy.themes import KINDS, Theme

LENGTH = 10
_MOST_DUE = 6
_MOST_OWN = 3


def mixed(agenda: Agenda, chance: Random) -> list[Wish]:
    """Three fresh puzzles in four aim at a habit. The fourth keeps the other themes in play."""
    others = chance.sample(list(KINDS.values()), len(KINDS))
    aimed = [[*((kind,) for kind in agenda.habits), other] for other in others]
    own = [riddle for riddle, _ in agenda.own]
    return _wishes(agenda.due, own, [kinds for four in aimed for kinds in four], chance)


def on_theme(theme: Theme, agenda: Agenda, chance: Random) -> list[Wish]:
    due = [riddle for riddle in agenda.due if riddle.theme == theme]
    own = [riddle for riddle, _ in agenda.own if riddle.theme == theme]
    return _wishes(due, own, [KINDS.get(theme, ())], chance)


def on_habit(kind: Kind, agenda: Agenda, chance: Random) -> list[Wish]:
    return _wishes((), [riddle for riddle, its in agenda.own if its == kind], [(kind,)], chance)


def own_mistakes(agenda: Agenda, chance: Random) -> list[Wish]:
    return [Wish(chance.getrandbits(48), (kind,), riddle) for riddle, kind in agenda.own[:LENGTH]]


def _wishes(
    due: Sequence[Riddle], own: Sequence[Riddle], aims: Sequence[tuple[Kind, ...]], chance: Random
) -> list[Wish]:
    due, own = due[:_MOST_DUE], own[:_MOST_OWN]
    aim = cycle(aims)
    fresh = [Wish(chance.getrandbits(48), next(aim)) for _ in range(LENGTH - len(due) - len(own))]
    old = ([Wish(chance.getrandbits(48), next(aim), riddle) for riddle in r] for r in (due, own))
    return [wish for three in zip_longest(next(old), fresh, next(old)) for wish in three if wish]


class Round:
    """Each puzzle gets a controller of its own, as one may have other seats than the last."""

    def __init__(
        self,
        wishes: Sequence[Wish],
        agenda: Agenda,
        player: Player,
        rules: RuleSet,
        saves: SaveQueue,
    ) -> None:
        self._wishes, self._due = wishes, agenda.due
        self._player, self._rules, self._saves = player, rules, saves
        self.length = len(wishes)
        self.riddles: list[Riddle] = []
        self.results: list[bool] = []
        """The first answer to each puzzle so far."""

    @property
    def coming(self) -> Job | None:
        """The job that sets up the next puzzle."""
        if len(self.riddles) == self.length:
            return None
        wish = self._wishes[len(self.riddles)]
        return Job(Worker.POINTS, "puzzle", (wish, self._player, self._rules))

    @property
    def result(self) -> bool | None:
        """Of the puzzle on show, once it has one."""
        return self.results[-1] if len(self.results) == len(self.riddles) else None

    @property
    def is_return(self) -> bool:
        """Whether the puzzle on show was missed on an earlier day."""
        return self.riddles[-1] in self._due

    def note(self, *, right: bool) -> None:
        if self.result is None:
            self.results.append(right)
            practice.keep(self._saves, Answer(self._player, date.today(), self.riddles[-1], right))
