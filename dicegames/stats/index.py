"""Keeps something computed for every file in a folder, and computes it again only on a change."""

import json
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from dicegames import __version__
from dicegames.disk import cache
from dicegames.disk.files import sweep
from dicegames.stats.summary import Summary, summarise
from dicegames.storage import unfinished
from dicegames.storage.folders import SUFFIX, deleted_folder, games_folder, path_of

Progress = Callable[[float], None]

_KEY = f"3 {__version__}"
_CHECKPOINTS = 4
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
    if missing:
        sweep(folder)
    for done, game in enumerate(missing, 1):
        entries[game] = [stamps[game], compute(path_of(game, folder))]
        progress(done / len(missing))
        if done == len(missing) or done % max(250, len(missing) // _CHECKPOINTS) == 0:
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


class Listing:
    """Summaries, newest first. Each stays one string until it is looked at, which keeps thousands
    of them quick to load and to pass between processes."""

    def __init__(self, entries: dict[str, Any]) -> None:
        self.names = sorted(entries, key=lambda name: entries[name][0])[::-1]
        self._texts: list[str] = [entries[name][2] for name in self.names]

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, row: int) -> Summary:
        return Summary._make(json.loads(self._texts[row]))

    def __iter__(self) -> Iterator[Summary]:
        return (self[row] for row in range(len(self)))


def _entry(path: Path) -> tuple[float, bool, str]:
    """The game's time, whether it can be continued, and its summary."""
    game = summarise(path)
    return game.time, not game.winners and not game.damage, json.dumps(game, separators=(",", ":"))


def games(progress: Progress) -> Listing:
    """Every stored game. Brings the list of unfinished games up to date too."""
    stamp = unfinished.folder_stamp()
    entries = indexed("games.bin", games_folder(), _entry, progress)
    unfinished.write(stamp, [name for name, entry in entries.items() if entry[1]])
    return Listing(entries)


def deleted(progress: Progress) -> Listing:
    return Listing(indexed("deleted.bin", deleted_folder(), _entry, progress))
