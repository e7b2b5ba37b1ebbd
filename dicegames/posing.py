"""Sets up puzzles: old ones from their text, and fresh ones from games that computers play."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from dicegames.record import DOUBLES, FIVE_DICE, Player, Record
from dicegames.record.names import computer_name
from dicegames.record.reader import read_file
from dicegames.rules.core import FACES, Event, GameError, Keep, Roll, Score
from dicegames.rules.doubles import Doubles
from dicegames.rules.five_dice import FiveDice
from dicegames.rules.notation import parse_event
from dicegames.rules.options import Options
from dicegames.rules.position import Position, read_position
from dicegames.rules.ruleset import RuleSet
from dicegames.storage.folders import path_of
from dicegames.storage.practice import Riddle, Source
from dicegames.strategy import computers, late
from dicegames.strategy.doubles.odds import bust_chance
from dicegames.strategy.five_dice.habits import Kind, kind_of
from dicegames.strategy.progress import Progress
from dicegames.strategy.themes import KINDS, THEME_OF, Theme
from dicegames.text import tr

CLEAR_POINTS = 1.0
CLEAR_CHANCE = 0.01
"""By at least this much, a fresh puzzle's best move beats every other."""
_TEMPTING_POINTS = 4.0
_TEMPTING_CHANCE = 0.15
_GAMES_SEARCHED = 15
_RACES_SEARCHED = 30
_RACE = Options("points")


class Wish(NamedTuple):
    """For this riddle; or, if there is none or it is gone, for a fresh one."""

    seed: int
    kinds: tuple[Kind, ...]
    """The mistakes that a fresh one should invite. With none, it is one of Doubles."""
    riddle: Riddle | None = None


class Posed(NamedTuple):
    riddle: Riddle
    record: Record
    """Up to the choice."""


def pose(wish: Wish, player: Player, rules: RuleSet, progress: Progress) -> Posed:
    if wish.riddle:
        with suppress(GameError, ValueError):
            record = _set_up(wish.riddle, player)
            if record.state().deciding:
                return Posed(wish.riddle, record)
    chance = Random(wish.seed)
    if wish.kinds:
        late.prepare(rules, progress, chances=False)
    riddle = _position(rules, wish.kinds, chance) if wish.kinds else _race(chance)
    return Posed(riddle, _set_up(riddle, player))


def _set_up(riddle: Riddle, player: Player) -> Record:
    if riddle.source == Source.GAME:
        name, event = riddle.text.rsplit(" ", 1)
        game, _ = read_file(path_of(name))
        moves = game.events[: int(event) - 1]
        return Record(game.game, game.players, game.options, moves, rotation=game.rotation)
    if riddle.source == Source.POSITION:
        position = read_position(riddle.text)
        return Record(FIVE_DICE, (player,), position.rules, tuple(position.events()))
    rival = Player(computer_name("classic"), "classic")
    events = tuple(map(parse_event, riddle.text.split(", ")))
    return Record(DOUBLES, (player, rival), _RACE, events)


def _thrown(count: int, chance: Random) -> tuple[int, ...]:
    return tuple(chance.choices(FACES, k=count))


# Five Dice


def _position(rules: RuleSet, kinds: Collection[Kind], chance: Random) -> Riddle:
    """Where a kind of mistake hardly arises, another of its theme has to do, and at last any."""
    related = [other for kind in kinds for other in KINDS[THEME_OF[kind]]]
    for wanted in (kinds, related, related, related, tuple(Kind)):
        for _ in range(_GAMES_SEARCHED):
            for game in _decisions(rules, chance):
                if found := [kind for kind in _lures(game) if kind in wanted]:
                    return Riddle(Source.POSITION, str(Position.of(game)), THEME_OF[found[0]])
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


def _lures(game: FiveDice) -> Iterator[Kind]:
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
            yield kind_of(game, move, best)


# Doubles


def _race(chance: Random) -> Riddle:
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
    return Riddle(Source.RACE, ", ".join(map(str, events)), Theme.DOUBLES)


def _is_worth_asking(game: Doubles) -> bool:
    if not bust_chance(game.scores[game.seat], 3):
        return False
    best, second = [option.win or 0 for option in late.advise_for_points(game).options[:2]]
    return CLEAR_CHANCE <= best - second <= _TEMPTING_CHANCE
