"""Sets up puzzles: old ones from their text, and fresh ones from games that computers play."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from dicegames.core.dice import FACES
from dicegames.core.errors import GameError
from dicegames.core.events import Event, Keep, Roll, Score
from dicegames.core.names import computer_name
from dicegames.core.notation import parse_event
from dicegames.core.players import Player
from dicegames.core.progress import Progress
from dicegames.games import computers
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.strategy.late import advise_for_points
from dicegames.games.doubles.strategy.odds import bust_chance
from dicegames.games.five_dice.rules.position import Position, read_position
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import late
from dicegames.games.five_dice.strategy.habits import MistakeKind
from dicegames.games.five_dice.strategy.themes import KINDS, THEME_OF, Theme
from dicegames.i18n.text import tr
from dicegames.records.record import Record
from dicegames.storage.folders import path_of
from dicegames.storage.migrations import read_file
from dicegames.storage.practice import Puzzle, Source

CLEAR_POINTS = 1.0
CLEAR_CHANCE = 0.01
"""By at least this much, a fresh puzzle's best move beats every other."""
_TEMPTING_POINTS = 4.0
_TEMPTING_CHANCE = 0.15
_GAMES_SEARCHED = 15
_RACES_SEARCHED = 30
_RACE = Options("points")


class Wish(NamedTuple):
    """For this puzzle; or, if there is none or it is gone, for a fresh one."""

    seed: int
    kinds: tuple[MistakeKind, ...]
    """The mistakes that a fresh one should invite. With none, it is one of Doubles."""
    puzzle: Puzzle | None = None


class Setup(NamedTuple):
    puzzle: Puzzle
    record: Record
    """Up to the choice."""


def set_up(wish: Wish, player: Player, rules: RuleSet, progress: Progress) -> Setup:
    if wish.puzzle:
        with suppress(GameError, ValueError):
            record = _record_of(wish.puzzle, player)
            if record.state().deciding:
                return Setup(wish.puzzle, record)
    chance = Random(wish.seed)
    if wish.kinds:
        late.prepare(rules, progress, chances=False)
    puzzle = _position(rules, wish.kinds, chance) if wish.kinds else _race(chance)
    return Setup(puzzle, _record_of(puzzle, player))


def _record_of(puzzle: Puzzle, player: Player) -> Record:
    if puzzle.source == Source.GAME:
        name, event = puzzle.text.rsplit(" ", 1)
        game, _ = read_file(path_of(name))
        moves = game.events[: int(event) - 1]
        return Record(game.game, game.players, game.options, moves, rotation=game.rotation)
    if puzzle.source == Source.POSITION:
        position = read_position(puzzle.text)
        return Record(FIVE_DICE, (player,), position.rules, tuple(position.events()))
    rival = Player(computer_name("classic"), "classic")
    events = tuple(map(parse_event, puzzle.text.split(", ")))
    return Record(DOUBLES, (player, rival), _RACE, events)


def _thrown(count: int, chance: Random) -> tuple[int, ...]:
    return tuple(chance.choices(FACES, k=count))


# Five Dice


def _position(rules: RuleSet, kinds: Collection[MistakeKind], chance: Random) -> Puzzle:
    """Where a kind of mistake hardly arises, another of its theme has to do, and at last any."""
    related = [other for kind in kinds for other in KINDS[THEME_OF[kind]]]
    for wanted in (kinds, related, related, related, tuple(MistakeKind)):
        for _ in range(_GAMES_SEARCHED):
            for game in _decisions(rules, chance):
                if found := [kind for kind in _lures(game) if kind in wanted]:
                    return Puzzle(Source.POSITION, str(Position.of(game)), THEME_OF[found[0]])
    raise GameError(tr("No puzzle could be found under these rules."))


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


def _lures(game: FiveDice) -> Iterator[MistakeKind]:
    """If one move is clearly best, the kinds of the wrong moves that a person might well make."""
    advice = late.advise(game)
    best, *others = [option.move for option in advice.options]
    if not others or advice.cost(others[0]) < CLEAR_POINTS:
        return
    near = [move for move in others[:3] if advice.cost(move) <= _TEMPTING_POINTS]
    classic, beginner = (computers.move(level, game) for level in ("classic", "beginner"))
    # A hold that even the beginner finds is no puzzle. Its slips are, where the choice is close.
    if classic == best and (not near or (beginner == best and game.can_keep)):
        return
    for move in (classic, *near, beginner):
        if move != best and isinstance(move, Keep | Score) and isinstance(best, Keep | Score):
            yield from late.possible_kinds(game, move, best)


# Doubles


def _race(chance: Random) -> Puzzle:
    """Every number of points left is as likely as another, however often play comes to it."""
    found: dict[int, list[Event]] = {}
    for _ in range(_RACES_SEARCHED):
        game, events = Doubles.start(2, _RACE), list[Event]()
        while not game.finished:
            left = game.scores[game.seat]
            if game.deciding and game.seat == 0 and left not in found and _is_worth_asking(game):
                found[left] = list(events)
            if game.deciding:
                events.append(computers.move("classic", game))
            else:
                events.append(Roll(_thrown(game.to_throw, chance)))
            game = game.apply(events[-1])
    events = chance.choice(list(found.values()))
    return Puzzle(Source.RACE, ", ".join(map(str, events)), Theme.DOUBLES)


def _is_worth_asking(game: Doubles) -> bool:
    if not bust_chance(game.scores[game.seat], 3):
        return False
    best, second = [option.win or 0 for option in advise_for_points(game).options[:2]]
    return CLEAR_CHANCE <= best - second <= _TEMPTING_CHANCE
