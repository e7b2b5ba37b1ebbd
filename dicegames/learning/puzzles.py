"""Sets up puzzles: old ones from their text, and fresh ones from games that computers play."""

from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum, auto
from math import inf
from random import Random
from typing import NamedTuple

from dicegames.core.dice import FACES
from dicegames.core.errors import GameError
from dicegames.core.events import Event, Keep, Move, Roll
from dicegames.core.names import computer_name
from dicegames.core.players import Player
from dicegames.core.progress import Progress
from dicegames.games import computers
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.strategy.late import advise_for_points
from dicegames.games.doubles.strategy.odds import bust_chance
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.position import Position, read_position
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import late
from dicegames.games.five_dice.strategy.habits import MistakeKind
from dicegames.games.five_dice.strategy.themes import THEME_OF, Theme
from dicegames.i18n.text import tr
from dicegames.learning import look_alikes
from dicegames.records.notation import parse_event
from dicegames.records.record import Record
from dicegames.storage.folders import path_of
from dicegames.storage.migrations import read_file
from dicegames.storage.practice import Puzzle, Source


class Difficulty(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


POINTS_AHEAD = {Difficulty.EASY: (3, inf), Difficulty.MEDIUM: (1, 3), Difficulty.HARD: (0.3, 1)}
WINS_AHEAD = {
    Difficulty.EASY: (0.06, 1),
    Difficulty.MEDIUM: (0.04, 0.06),
    Difficulty.HARD: (0.01, 0.04),
}
"""By how much a fresh puzzle's best move beats the next: in Five Dice, and in Doubles."""
_LEAST_POINTS = POINTS_AHEAD[Difficulty.HARD][0]
_GAMES_SEARCHED = 15
_MOST_GAMES = 60
_RACES_SEARCHED = 30
_RACE = Options("points")


class Wish(NamedTuple):
    """For this puzzle; or, if there is none or it is gone, for a fresh one."""

    seed: int
    kinds: tuple[MistakeKind, ...]
    """The mistakes that a fresh one should invite. With none, it is one of Doubles."""
    puzzle: Puzzle | None = None
    look_alike: bool = False
    """Whether the move that would be such a mistake should be right for once."""
    difficulty: Difficulty = Difficulty.MEDIUM


class Setup(NamedTuple):
    puzzle: Puzzle
    record: Record
    """Up to the choice."""
    played: Move | None = None
    """What the player did, if it is from a game of theirs."""


def set_up(wish: Wish, player: Player, rules: RuleSet, progress: Progress) -> Setup:
    if wish.puzzle:
        with suppress(GameError, ValueError):
            setup = _setup_of(wish.puzzle, player)
            if setup.record.state().deciding:
                return setup
    chance = Random(wish.seed)
    if wish.kinds:
        late.prepare(rules, False, progress)
    puzzle = _position(rules, wish, chance) if wish.kinds else _race(wish.difficulty, chance)
    return _setup_of(puzzle, player)


def up_to(game: Record, events: int) -> Record:
    """Without the seed, so that a puzzle tells nothing of the dice to come."""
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
    if puzzle.source == Source.POSITION:
        position = read_position(puzzle.text)
        return Setup(puzzle, Record(FIVE_DICE, (player,), position.rules, tuple(position.events())))
    rival = Player(computer_name("classic"), "classic")
    events = tuple(map(parse_event, puzzle.text.split(", ")))
    return Setup(puzzle, Record(DOUBLES, (player, rival), _RACE, events))


def _off_by(ahead: float, band: tuple[float, float]) -> float:
    return max(band[0] - ahead, ahead - band[1], 0)


def _thrown(count: int, chance: Random) -> tuple[int, ...]:
    return tuple(chance.choices(FACES, k=count))


# Five Dice


class _Fit(NamedTuple):
    """How far a position is from a wish. The earlier a field, the more it weighs."""

    other_theme: bool
    other_kind: bool
    off_by: float
    """Points outside the difficulty's range."""


_PERFECT = _Fit(False, False, 0)


def _position(rules: RuleSet, wish: Wish, chance: Random) -> Puzzle:
    """Where what is wished for hardly arises, the nearest has to do."""
    nearest: tuple[_Fit, FiveDice, MistakeKind] | None = None
    for searched in range(1, _MOST_GAMES + 1):
        for game in _decisions(rules, chance):
            for fit, kind in _fits(game, wish):
                if nearest is None or fit < nearest[0]:
                    nearest = fit, game, kind
            if nearest and nearest[0] == _PERFECT:
                return _puzzle(*nearest[1:])
        if nearest and searched >= _GAMES_SEARCHED and not nearest[0].other_theme:
            break
    if nearest is None:
        raise GameError(tr("No puzzle could be found under these rules."))
    return _puzzle(*nearest[1:])


def _puzzle(game: FiveDice, kind: MistakeKind) -> Puzzle:
    return Puzzle(Source.POSITION, str(Position.of(game)), THEME_OF[kind])


def _fits(game: FiveDice, wish: Wish) -> Iterator[tuple[_Fit, MistakeKind]]:
    advice = late.advise(game)
    ahead = advice.cost(advice.options[1].move) if len(advice.options) > 1 else 0
    if ahead < _LEAST_POINTS:
        return
    kinds = list(look_alikes.invited(game, advice))
    if wish.look_alike:
        kinds = [kind for kind in look_alikes.vindicated(game, advice) if kind not in kinds]
    themes = {THEME_OF[kind] for kind in wish.kinds}
    off_by = _off_by(ahead, POINTS_AHEAD[wish.difficulty])
    for kind in kinds:
        yield _Fit(THEME_OF[kind] not in themes, kind not in wish.kinds, off_by), kind


def _decisions(rules: RuleSet, chance: Random) -> list[FiveDice]:
    """Those of one game of the classic computer, shuffled so that no turn is favoured."""
    game, found = FiveDice.start(1, rules), []
    while not game.finished:
        if game.deciding:
            found.append(game)
            game = game.apply(computers.move("classic", game))
        else:
            dice = [*(game.kept or ()), *_thrown(game.to_throw, chance)]
            game = game.apply(Roll(tuple(chance.sample(dice, len(dice)))))
    chance.shuffle(found)
    return found


# Doubles


def _race(difficulty: Difficulty, chance: Random) -> Puzzle:
    """Every number of points left is as likely as another, however often play comes to it."""
    found: dict[int, tuple[float, list[Event]]] = {}
    for _ in range(_RACES_SEARCHED):
        game, events = Doubles.start(2, _RACE), list[Event]()
        while not game.finished:
            left = game.scores[game.seat]
            if game.deciding and game.seat == 0 and bust_chance(left, 3):
                off_by = _off_by(_wins_ahead(game), WINS_AHEAD[difficulty])
                if left not in found or off_by < found[left][0]:
                    found[left] = off_by, list(events)
            if game.deciding:
                events.append(computers.move("classic", game))
            else:
                events.append(Roll(_thrown(game.to_throw, chance)))
            game = game.apply(events[-1])
    least = min(off_by for off_by, _ in found.values())
    events = chance.choice([events for off_by, events in found.values() if off_by == least])
    return Puzzle(Source.RACE, ", ".join(map(str, events)), Theme.DOUBLES)


def _wins_ahead(game: Doubles) -> float:
    best, second = [option.win or 0 for option in advise_for_points(game).options[:2]]
    return best - second
