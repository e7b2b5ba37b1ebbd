"""Keeps something computed for every file in a folder, and computes it again only on a change."""

import json
from collections.abc import Callable, Collection
from functools import lru_cache
from pathlib import Path
from typing import Any

from dicegames import __version__
from dicegames.disk import cache
from dicegames.disk.files import sweep
from dicegames.record import GAMES, GameOptions, Player
from dicegames.stats.summary import Summary, summarise
from dicegames.storage import unfinished
from dicegames.storage.folders import SUFFIX, deleted_folder, games_folder, path_of, stored_files
from dicegames.strategy.progress import Progress

_KEY = f"5 {__version__}"
_PLAIN = Summary._fields.index("scores")
"""From this field on, a summary goes into JSON as it is."""
_CHECKPOINTS = 4
"""A long run stores its work this often, so that quitting loses little of it."""


def indexed(
    name: str,
    folder: Path,
    compute: Callable[[Path], Any],
    progress: Progress,
    only: Collection[str] | None = None,
) -> dict[str, Any]:
    """By file name, least recently changed first. The values must survive JSON.

    With `only`, nothing is computed or given for any other file.
    """
    stamps = {
        entry.name.removesuffix(SUFFIX): f"{stat.st_mtime_ns:020} {stat.st_size} {stat.st_mode}"
        for entry, stat in stored_files(folder)
    }
    stored = cache.load(name, _KEY)
    known = {} if stored is None else json.loads(bytes(stored))
    entries = {game: entry for game, entry in known.items() if entry[0] == stamps.get(game)}
    wanted = [game for game in stamps if only is None or game in only]
    missing = [game for game in wanted if game not in entries]
    if missing:
        sweep(folder)
    for done, game in enumerate(missing, 1):
        entries[game] = [stamps[game], compute(path_of(game, folder))]
        progress(done / len(missing))
        if done == len(missing) or done % max(250, len(missing) // _CHECKPOINTS) == 0:
            cache.store(name, _KEY, json.dumps(entries, separators=(",", ":")).encode())
    return {game: entries[game][1] for game in sorted(wanted, key=stamps.__getitem__)}


def games(progress: Progress) -> list[Summary]:
    """Every stored game, newest first. Brings the list of unfinished games up to date too."""
    return _newest_first(_read_games(progress)[0])


def unfinished_games(progress: Progress) -> list[str]:
    """The most recently played comes last."""
    return _read_games(progress)[1]


def _read_games(progress: Progress) -> tuple[list[Summary], list[str]]:
    stamp = unfinished.folder_stamp()
    found = _summaries("games.bin", games_folder(), progress)
    names = [game.name for game in found if not game.winners and not game.damage]
    unfinished.write(stamp, names)
    return found, names


def deleted(progress: Progress) -> list[Summary]:
    return _newest_first(_summaries("deleted.bin", deleted_folder(), progress))


def _newest_first(games: list[Summary]) -> list[Summary]:
    return sorted(games, key=lambda game: game.time)[::-1]


def _summaries(name: str, folder: Path, progress: Progress) -> list[Summary]:
    rows = indexed(name, folder, _row, progress)
    return [_summary(file, row) or summarise(path_of(file, folder)) for file, row in rows.items()]


def _row(path: Path) -> list[Any] | None:
    """None for a damaged file, whose cause is told afresh each time, in the language of the day."""
    game = summarise(path)
    if game.options is None:
        return None
    return [game.time, game.game, game.options.as_options(), game.players, *game[_PLAIN:]]


def _summary(name: str, row: list[Any] | None) -> Summary | None:
    if row is None:
        return None
    time, game, options, players, *rest = row
    seats = tuple([_player(*player) for player in players])
    plain: list[Any] = [tuple(value) if isinstance(value, list) else value for value in rest]
    return Summary(name, time, "", game, _options(game, **options), seats, *plain)


# Thousands of games share a few of these, which keeps them quick to load and to pass to the window.
_player = lru_cache(maxsize=1024)(Player)


@lru_cache(maxsize=256)
def _options(game: str, /, **options: object) -> GameOptions:
    return GAMES[game].checked(options)
