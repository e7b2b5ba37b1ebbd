"""Starts, continues and opens games, and decides what counts as a first try."""

import os
from collections.abc import Callable
from datetime import date, datetime
from pathlib import Path
from typing import Any

from dicegames import throws
from dicegames.play.controller import Context, Controller
from dicegames.play.doubles import DoublesController
from dicegames.play.five_dice import FiveDiceController
from dicegames.play.pad.doubles import DoublesPad
from dicegames.play.pad.five_dice import FiveDicePad
from dicegames.record import DOUBLES, FIVE_DICE, Origin, Player, Record
from dicegames.record.reader import read_file
from dicegames.rules.five_dice import FiveDice
from dicegames.rules.ruleset import STANDARD
from dicegames.storage.games import GameFile, Library, Saved
from dicegames.throws import Code

Game = Controller[Any]

_GAMES_WATCHED = 5
"""The latest unfinished games, which are read again whenever the analysis board answers."""

_CONTROLLERS: dict[str, Callable[[Record, GameFile, Context], Game]] = {
    FIVE_DICE: FiveDiceController,
    DOUBLES: DoublesController,
}
_PADS: dict[str, Callable[[Record, GameFile, Context], Game]] = {
    FIVE_DICE: FiveDicePad,
    DOUBLES: DoublesPad,
}


def daily_code(day: date) -> Code:
    return Code(throws.daily_seed(day), STANDARD)


class Games:
    """Every game comes from here with a file, and no file has two controllers.

    A game is first saved with its first throw, so one that is left before that leaves nothing.
    """

    def __init__(self, library: Library, context: Context, seed: int | None = None) -> None:
        self.library, self.context = library, context
        self._seed, self._seeded = seed, 0
        self._open: list[Game] = []

    def start(self, record: Record, origin: Origin = Origin.APP) -> Game:
        seed = self._next_seed()
        origin = Origin.SEED if seed is not None and origin == Origin.APP else origin
        return self._sit(_begun(record, origin, seed))

    def rematch(self, record: Record) -> Game:
        """The same players and options, with the first turn moved on by one seat."""
        players = (*record.players[1:], record.players[0])
        rotation = (record.rotation + 1) % len(players)
        again = Record(record.game, players, record.options, rotation=rotation)
        return self.start(again, Origin.REAL if record.real_dice else Origin.APP)

    def play_code(self, player: Player, code: Code, *, again: bool = False) -> Game:
        """Only a code's first try counts. It is opened if it is unfinished, or unless `again`."""
        name, today = throws.game_name(*code), date.today()
        if (first := self.library.find(name)) and not (again and first.state.finished):
            return self.resume(name)
        repeat = self.library.knows(name)
        daily = str(today) if code == daily_code(today) else ""
        record = Record(FIVE_DICE, (player,), code.rules, daily=daily, repeat=repeat)
        record = _begun(record, Origin.CODE, code.seed)
        return self._sit(record if repeat else record._replace(id=name))

    def resume(self, name: str) -> Game:
        if game := self._already_open(name):
            return game
        saved = self.library.open(name)
        return self._sit(saved.record, saved.file)

    def open_file(self, path: Path) -> Game:
        """The file itself is never written: the game goes on, or is corrected, as a copy."""
        record, state = read_file(path)
        if state.finished:
            return self._sit(record._replace(id=_new_id()))
        seed = self._next_seed() if record.seed is None else record.seed
        origin = Origin.REAL if record.real_dice else Origin.FILE
        game = self._sit(_begun(record._replace(daily=""), origin, seed))
        game.save()
        return game

    def for_review(self, name: str) -> Record:
        """A review shows the best moves, so for a game that can still go on it is help."""
        was_open = self._already_open(name)
        game = was_open or self.resume(name)
        if not game.state.finished:
            game.mark_helped(game.record.people)
        if not was_open:
            self.close(game)
        return game.record

    def note_analysed(self, asked: FiveDice) -> bool:
        """To ask about the roll that a game is waiting at is help. Says if that marked a game."""
        for name in self.library.unfinished_names()[-_GAMES_WATCHED:]:
            saved = self.library.find(name)
            if saved and _stands_at(saved, asked) and saved.state.seat not in saved.record.helped:
                game = (was_open := self._already_open(name)) or self.resume(name)
                game.mark_helped([game.state.seat])
                if not was_open:
                    self.close(game)
                return True
        return False

    def delete(self, name: str) -> str:
        """Gives the name that the library's `restore` takes."""
        if game := self._already_open(name):
            self.close(game)
        return self.library.delete(name)

    def close(self, game: Game) -> None:
        game.closed = True
        self._open = [other for other in self._open if other is not game]

    def _already_open(self, name: str) -> Game | None:
        found = (game for game in self._open if game.file and game.file.name == name)
        return next(found, None)

    def _sit(self, record: Record, file: GameFile | None = None) -> Game:
        kind = (_PADS if record.real_dice else _CONTROLLERS)[record.game]
        game = kind(record, file or self.library.new(record.id), self.context)
        self._open.append(game)
        return game

    def _next_seed(self) -> int | None:
        self._seeded += 1
        return None if self._seed is None else throws.nth_seed(self._seed, self._seeded - 1)


def _stands_at(saved: Saved, asked: FiveDice) -> bool:
    game = saved.state
    return (
        isinstance(game, FiveDice)
        and game.deciding
        and game.seat in saved.record.people
        and sorted(game.dice) == sorted(asked.dice)
        and game.sheet.open_boxes == asked.sheet.open_boxes
    )


def _new_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"


def _begun(record: Record, origin: Origin, seed: int | None) -> Record:
    """The record as a game of this app's own: with a new id, the time, and a seed."""
    return record._replace(
        id=_new_id(),
        started=datetime.now().astimezone().isoformat(timespec="seconds"),
        origin=origin,
        seed=throws.fresh_seed() if seed is None else seed,
    )
