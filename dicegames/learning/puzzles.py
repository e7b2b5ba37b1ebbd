"""Sets up puzzles: old ones from their text, and fresh ones from games that computers play."""

from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum, auto
from math import inf
from random import Random
from typing import NamedTuple

from dicegames.core.dice import FACES
from dicegames.core.errors import GameError
from dicegames.core.events import Keep, Move, Roll
from dicegames.core.players import Player
from dicegames.core.progress import Progress
from dicegames.games import computers
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.coach.habits import MistakeKind
from dicegames.games.five_dice.coach.themes import THEME_OF
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.position import Position, read_position
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import slow
from dicegames.i18n.text import tr
from dicegames.learning import look_alikes
from dicegames.records.record import Record
from dicegames.storage.folders import path_of
from dicegames.storage.migrations import read_file
from dicegames.storage.training_log import Puzzle, Source


class Difficulty(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


POINTS_AHEAD = {Difficulty.EASY: (3, inf), Difficulty.MEDIUM: (1, 3), Difficulty.HARD: (0.3, 1)}
"""A fresh puzzle's best move beats the next by so many points."""
_LEAST_POINTS = POINTS_AHEAD[Difficulty.HARD][0]
_GAMES_SEARCHED = 15
_MOST_GAMES = 60


class Wish(NamedTuple):
    """A wish is for one puzzle or, if it names none or that is gone, for a fresh one."""

    seed: int
    kinds: tuple[MistakeKind, ...]
    """A fresh puzzle should invite one of these mistakes."""
    puzzle: Puzzle | None = None
    look_alike: bool = False
    """This says whether the move that would be such a mistake should be right for once."""
    difficulty: Difficulty = Difficulty.MEDIUM


class Setup(NamedTuple):
    puzzle: Puzzle
    record: Record
    """The record goes up to the choice."""
    played: Move | None = None
    """This is what the player did, if the puzzle is from a game of theirs."""


def set_up(wish: Wish, player: Player, rules: RuleSet, progress: Progress) -> Setup:
    if wish.puzzle:
        with suppress(GameError, ValueError):
            setup = _setup_of(wish.puzzle, player)
            if setup.record.state().deciding:
                return setup
    slow.prepare(rules, False, progress)
    return _setup_of(_position(rules, wish, Random(wish.seed)), player)


def up_to(game: Record, events: int) -> Record:
    """Returns the game's first events without its seed, so a puzzle tells nothing of later dice."""
    return Record(
        game.game, game.players, game.options, game.events[:events], rotation=game.rotation
    )


def _setup_of(puzzle: Puzzle, player: Player) -> Setup:
    if puzzle.source == Source.GAME:
        name, event = puzzle.text.rsplit(" ", 1)
        game, _ = read_file(path_of(name))
        played = next(iter(game.events[int(event) - 1 :]), None)
        record = up_to(game, int(event) - 1)
        return Setup(puzzle, record, played if isinstance(played, Keep | Score) else None)
    position = read_position(puzzle.text)
    return Setup(puzzle, Record(FIVE_DICE, (player,), position.rules, tuple(position.events())))


class _Fit(NamedTuple):
    """How far a position is from a wish. The earlier a field, the more it weighs."""

    other_theme: bool
    too_hard: bool
    other_kind: bool
    no_look_alike: bool
    """A plain case stands in for a look-alike that the difficulty does not have."""
    off_by: float
    """The best move's lead lies so many points outside the difficulty's range."""

    @property
    def will_do(self) -> bool:
        return not (self.other_theme or self.too_hard)


_PERFECT = _Fit(False, False, False, False, 0)


def _position(rules: RuleSet, wish: Wish, chance: Random) -> Puzzle:
    """Returns the puzzle that is nearest to the wish, as what is wished for may hardly arise."""
    nearest: tuple[_Fit, FiveDice, MistakeKind] | None = None
    for searched in range(1, _MOST_GAMES + 1):
        for game in _decisions(rules, chance):
            for fit, kind in _fits(game, wish):
                if nearest is None or fit < nearest[0]:
                    nearest = fit, game, kind
            if nearest and nearest[0] == _PERFECT:
                return _puzzle(*nearest[1:])
        if nearest and nearest[0].will_do and searched >= _GAMES_SEARCHED:
            break
    if nearest is None:
        raise GameError(tr("No puzzle could be found under these rules."))
    return _puzzle(*nearest[1:])


def _puzzle(game: FiveDice, kind: MistakeKind) -> Puzzle:
    return Puzzle(Source.POSITION, str(Position.of(game)), THEME_OF[kind])


def _fits(game: FiveDice, wish: Wish) -> Iterator[tuple[_Fit, MistakeKind]]:
    advice = slow.advise(game)
    ahead = advice.cost(advice.options[1].move) if len(advice.options) > 1 else 0
    if ahead < _LEAST_POINTS:
        return
    plain = list(look_alikes.invited(game, advice))
    vindicated = look_alikes.vindicated(game, advice) if wish.look_alike else ()
    themes, band = {THEME_OF[kind] for kind in wish.kinds}, POINTS_AHEAD[wish.difficulty]
    for kind in [*plain, *vindicated]:
        fit = _Fit(
            other_theme=THEME_OF[kind] not in themes,
            too_hard=ahead < band[0],
            other_kind=kind not in wish.kinds,
            no_look_alike=wish.look_alike and kind in plain,
            off_by=max(band[0] - ahead, ahead - band[1], 0),
        )
        yield fit, kind


def _decisions(rules: RuleSet, chance: Random) -> list[FiveDice]:
    """Returns the decisions of a game by the classic computer, shuffled so no turn is favoured."""
    game, found = FiveDice.start(1, rules), []
    while not game.finished:
        if game.deciding:
            found.append(game)
            game = game.apply(computers.move("classic", game))
        else:
            dice = [*(game.kept or ()), *chance.choices(FACES, k=game.to_throw)]
            game = game.apply(Roll(tuple(chance.sample(dice, len(dice)))))
    chance.shuffle(found)
    return found
