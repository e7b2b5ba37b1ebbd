"""Keeps something computed for every file in a folder, and computes it again only on a change."""

import os
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from dicegames import __version__
from dicegames.core.progress import Progress
from dicegames.disk import cache
from dicegames.disk.files import sweep
from dicegames.stats.listing import Listing, is_unfinished, line_of
from dicegames.storage import unfinished
from dicegames.storage.folders import SUFFIX, deleted_folder, games_folder, path_of, stored_files
from dicegames.storage.summary import summarise

_KEY = f"6 {__version__}"
_CHECKPOINTS = 4
"""A long run stores its work this often, so that quitting loses little of it."""


def indexed(
    name: str,
    folder: Path,
    compute: Callable[[Path], str],
    progress: Progress,
    only: Collection[str] | None = None,
) -> dict[str, str]:
    """By file name, least recently changed first.

    With `only`, nothing is computed or given for any other file.
    """
    stamps = {
        entry.name.removesuffix(SUFFIX): f"{stat.st_mtime_ns:020} {stat.st_size} {stat.st_mode}"
        for entry, stat in stored_files(folder)
    }
    entries = {game: text for game, stamp, text in _load(name) if stamp == stamps.get(game)}
    wanted = [game for game in stamps if only is None or game in only]
    missing = [game for game in wanted if game not in entries]
    if missing:
        sweep(folder)
    for done, game in enumerate(missing, 1):
        entries[game] = compute(path_of(game, folder))
        progress(done / len(missing))
        if done == len(missing) or done % max(250, len(missing) // _CHECKPOINTS) == 0:
            _store(name, ((game, stamps[game], text) for game, text in entries.items()))
    return {game: entries[game] for game in sorted(wanted, key=stamps.__getitem__)}


def _store(name: str, entries: Iterable[tuple[str, str, str]]) -> None:
    """No file's name can hold a slash or a null."""
    cache.store(name, _KEY, os.fsencode("\0".join(map("/".join, entries))))


def _load(name: str) -> list[list[str]]:
    stored = os.fsdecode(bytes(cache.load(name, _KEY) or b""))
    return [entry.split("/", 2) for entry in stored.split("\0") if entry]


def games(progress: Progress) -> Listing:
    """Every stored game. Brings the list of unfinished games up to date too."""
    return Listing(_read_games(progress)[0])


def unfinished_games(progress: Progress) -> list[str]:
    """The most recently played comes last."""
    return _read_games(progress)[1]


def _read_games(progress: Progress) -> tuple[dict[str, str], list[str]]:
    stamp = unfinished.folder_stamp()
    lines = _lines("games.bin", games_folder(), progress)
    names = [name for name, line in lines.items() if is_unfinished(line)]
    unfinished.write(stamp, names)
    return lines, names


def deleted(progress: Progress) -> Listing:
    return Listing(_lines("deleted.bin", deleted_folder(), progress))


def _lines(name: str, folder: Path, progress: Progress) -> dict[str, str]:
    """A damaged file's cause is told afresh each time, in the language of the day."""

    def if_sound(path: Path) -> str:
        game = summarise(path)
        return "" if game.damage else line_of(game)

    known = indexed(name, folder, if_sound, progress)
    return {game: line or line_of(summarise(path_of(game, folder))) for game, line in known.items()}
