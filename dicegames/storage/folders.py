"""Where games are kept."""

from pathlib import Path

from dicegames.disk.paths import data_folder

SUFFIX = ".json"


def games_folder() -> Path:
    return data_folder() / "games"


def deleted_folder() -> Path:
    return data_folder() / "deleted"


def path_of(name: str, folder: Path | None = None) -> Path:
    return (folder or games_folder()) / f"{name}{SUFFIX}"
