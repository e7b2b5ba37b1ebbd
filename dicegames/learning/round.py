"""A round of training: which puzzles it has, and what counts as an answer."""

from collections.abc import Sequence
from datetime import date
from itertools import cycle, islice, zip_longest
from random import Random

from dicegames.core.players import Player
from dicegames.disk.save_queue import SaveQueue
from dicegames.games.five_dice.coach.habits import CATCH_ALLS, MistakeKind
from dicegames.games.five_dice.coach.themes import KINDS, Theme
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.learning.agenda import WORTH_PRACTISING, Agenda
from dicegames.learning.puzzles import POINTS_AHEAD, Difficulty, Wish
from dicegames.storage import training_log
from dicegames.storage.training_log import Answer, Puzzle

LENGTH = 10
_MOST_DUE = 6
_MOST_OWN = 3
_LOOK_ALIKES = 0.4
"""This share of the fresh puzzles on a habit are exceptions, so its name gives no answer away."""


def mixed(agenda: Agenda, chance: Random) -> list[Wish]:
    """Three fresh puzzles in four aim at a habit. The fourth keeps the other themes in play."""
    others = [KINDS[theme] for theme in chance.sample(agenda.themes, len(agenda.themes))]
    aimed = [[*((kind,) for kind in agenda.habits), other] for other in others]
    own = [puzzle for puzzle, _ in agenda.own]
    return _wishes(agenda.due, own, [kinds for four in aimed for kinds in four], chance)


def on_theme(theme: Theme, agenda: Agenda, chance: Random) -> list[Wish]:
    due = [puzzle for puzzle in agenda.due if puzzle.theme == theme]
    own = [puzzle for puzzle, _ in agenda.own if puzzle.theme == theme]
    kinds = KINDS[theme]
    # A theme holds opposite habits. Taking each in turn keeps the commonest from filling a round.
    each = list(islice(cycle([(kind,) for kind in kinds if kind not in CATCH_ALLS]), LENGTH))
    chance.shuffle(each)
    return _wishes(due, own, [kinds, *each], chance)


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
    aimed = [place for place, wish in enumerate(fresh) if len(wish.kinds) == 1]
    # The plain case comes before any exception to it.
    for place in chance.sample(aimed[1:], round(_LOOK_ALIKES * len(aimed))):
        fresh[place] = fresh[place]._replace(look_alike=True)
    old = ([Wish(chance.getrandbits(48), next(aim), puzzle) for puzzle in r] for r in (due, own))
    return [wish for three in zip_longest(next(old), fresh, next(old)) for wish in three if wish]


class TrainingRound:
    def __init__(
        self,
        wishes: Sequence[Wish],
        agenda: Agenda,
        player: Player,
        rules: RuleSet,
        saves: SaveQueue,
        difficulty: Difficulty,
    ) -> None:
        self._wishes = [wish._replace(difficulty=difficulty) for wish in wishes]
        self._due = agenda.due
        self._player, self._rules, self._saves = player, rules, saves
        self.length = len(wishes)
        self.allowance = min(POINTS_AHEAD[difficulty][0], WORTH_PRACTISING)
        """An answer that gives up fewer points than this is right at this difficulty."""
        self.puzzles: list[Puzzle] = []
        self.results: list[bool] = []
        """This says for each puzzle so far whether its first answer was right."""

    @property
    def coming(self) -> tuple[Wish, Player, RuleSet] | None:
        """This is what it takes to set up the next puzzle."""
        if len(self.puzzles) == self.length:
            return None
        return self._wishes[len(self.puzzles)], self._player, self._rules

    @property
    def result(self) -> bool | None:
        """This is the result of the puzzle on show, once it has one."""
        return self.results[-1] if len(self.results) == len(self.puzzles) else None

    @property
    def is_return(self) -> bool:
        """Says whether the puzzle on show was missed on an earlier day."""
        return self.puzzles[-1] in self._due

    def note(self, *, right: bool) -> None:
        if self.result is None:
            self.results.append(right)
            training_log.keep(
                self._saves, Answer(self._player, date.today(), self.puzzles[-1], right)
            )
