"""A round of training: which puzzles it has, and what counts as an answer."""

from collections.abc import Sequence
from datetime import date
from itertools import cycle, zip_longest
from random import Random

from dicegames.core.players import Player
from dicegames.disk.save_queue import SaveQueue
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy.habits import MistakeKind
from dicegames.games.five_dice.strategy.themes import KINDS, Theme
from dicegames.storage import practice
from dicegames.storage.practice import Answer, Puzzle
from dicegames.training.agenda import Agenda
from dicegames.training.puzzles import Wish

LENGTH = 10
_MOST_DUE = 6
_MOST_OWN = 3


def mixed(agenda: Agenda, chance: Random) -> list[Wish]:
    """Three fresh puzzles in four aim at a habit. The fourth keeps the other themes in play."""
    others = chance.sample(list(KINDS.values()), len(KINDS))
    aimed = [[*((kind,) for kind in agenda.habits), other] for other in others]
    own = [puzzle for puzzle, _ in agenda.own]
    return _wishes(agenda.due, own, [kinds for four in aimed for kinds in four], chance)


def on_theme(theme: Theme, agenda: Agenda, chance: Random) -> list[Wish]:
    due = [puzzle for puzzle in agenda.due if puzzle.theme == theme]
    own = [puzzle for puzzle, _ in agenda.own if puzzle.theme == theme]
    return _wishes(due, own, [KINDS.get(theme, ())], chance)


def on_habit(kind: MistakeKind, agenda: Agenda, chance: Random) -> list[Wish]:
    return _wishes((), [puzzle for puzzle, its in agenda.own if its == kind], [(kind,)], chance)


def own_mistakes(agenda: Agenda, chance: Random) -> list[Wish]:
    return [Wish(chance.getrandbits(48), (kind,), puzzle) for puzzle, kind in agenda.own[:LENGTH]]


def _wishes(
    due: Sequence[Puzzle],
    own: Sequence[Puzzle],
    aims: Sequence[tuple[MistakeKind, ...]],
    chance: Random,
) -> list[Wish]:
    due, own = due[:_MOST_DUE], own[:_MOST_OWN]
    aim = cycle(aims)
    fresh = [Wish(chance.getrandbits(48), next(aim)) for _ in range(LENGTH - len(due) - len(own))]
    old = ([Wish(chance.getrandbits(48), next(aim), puzzle) for puzzle in r] for r in (due, own))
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
        self.puzzles: list[Puzzle] = []
        self.results: list[bool] = []
        """The first answer to each puzzle so far."""

    @property
    def coming(self) -> tuple[Wish, Player, RuleSet] | None:
        """What it takes to set up the next puzzle."""
        if len(self.puzzles) == self.length:
            return None
        return self._wishes[len(self.puzzles)], self._player, self._rules

    @property
    def result(self) -> bool | None:
        """Of the puzzle on show, once it has one."""
        return self.results[-1] if len(self.results) == len(self.puzzles) else None

    @property
    def is_return(self) -> bool:
        """Whether the puzzle on show was missed on an earlier day."""
        return self.puzzles[-1] in self._due

    def note(self, *, right: bool) -> None:
        if self.result is None:
            self.results.append(right)
            practice.keep(self._saves, Answer(self._player, date.today(), self.puzzles[-1], right))
