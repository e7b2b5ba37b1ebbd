"""Where games are kept."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from dicegames.disk.paths import data_folder

SUFFIX = ".json"


def games_folder() -> Path:
    return data_folder() / "games"


def deleted_folder() -> Path:
    return data_folder() / "deleted"


def path_of(name: str, folder: Path | None = None) -> Path:
    return (folder or games_folder()) / f"{name}{SUFFIX}"


def stored_files(folder: Path) -> Iterator[tuple[os.DirEntry[str], os.stat_result]]:
    try:
        entries = list(os.scandir(folder))
    except OSError:
        return
    for entry in entries:
        if entry.name.endswith(SUFFIX) and not entry.name.startswith("."):
            with suppress(OSError):
                if entry.is_file():
                    yield entry, entry.stat()
