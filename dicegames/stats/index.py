"""Keeps something computed for every file in a folder, and computes it again only on a change."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dicegames import __version__
from dicegames.disk import cache
from dicegames.disk.files import sweep
from dicegames.stats.summary import Summary, summarise
from dicegames.storage import unfinished
from dicegames.storage.folders import SUFFIX, deleted_folder, games_folder, path_of

Progress = Callable[[float], None]

_KEY = f"1 {__version__}"
_CHECKPOINTS = 8
"""A long run stores its work this often, so that quitting loses little of it."""


def indexed(
    name: str, folder: Path, compute: Callable[[Path], Any], progress: Progress
) -> dict[str, Any]:
    """By file name, least recently changed first. The values must survive JSON."""
    stamps = _stamps(folder)
    stored = cache.load(name, _KEY)
    known = {} if stored is None else json.loads(bytes(stored))
    entries = {game: entry for game, entry in known.items() if entry[0] == stamps.get(game)}
    missing = [game for game in stamps if game not in entries]
    for done, game in enumerate(missing, 1):
        entries[game] = [stamps[game], compute(path_of(game, folder))]
        progress(done / len(missing))
        if done == len(missing) or done % max(500, len(missing) // _CHECKPOINTS) == 0:
            cache.store(name, _KEY, json.dumps(entries, separators=(",", ":")).encode())
    return {game: entries[game][1] for game in sorted(stamps, key=stamps.__getitem__)}


def _stamps(folder: Path) -> dict[str, str]:
    stamps = {}
    try:
        entries = list(os.scandir(folder))
    except OSError:
        return {}
    for entry in entries:
        if entry.name.endswith(SUFFIX) and not entry.name.startswith("."):
            try:
                if entry.is_file():
                    stat = entry.stat()
                    stamp = f"{stat.st_mtime_ns:020} {stat.st_size} {stat.st_mode}"
                    stamps[entry.name.removesuffix(SUFFIX)] = stamp
            except OSError:
                continue
    return stamps


def games(progress: Progress) -> list[Summary]:
    """Every stored game, newest first. Brings the list of unfinished games up to date too."""
    sweep(games_folder())
    stamp = unfinished.folder_stamp()
    found = _summaries("games.bin", games_folder(), progress)
    unfinished.write(stamp, [game.name for game in found if not game.winners and not game.damage])
    return _newest_first(found)


def deleted(progress: Progress) -> list[Summary]:
    return _newest_first(_summaries("deleted.bin", deleted_folder(), progress))


def _summaries(name: str, folder: Path, progress: Progress) -> list[Summary]:
    return list(map(Summary._make, indexed(name, folder, summarise, progress).values()))


def _newest_first(found: list[Summary]) -> list[Summary]:
    return sorted(found, key=lambda game: game.time)[::-1]
