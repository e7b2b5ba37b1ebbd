"""The app's folders. `DICEGAMES_HOME` moves them all under one.

These are the folders of every release. `platformdirs` would name others: on macOS it follows
`XDG_DATA_HOME`, and on Windows it passes over `APPDATA`.
"""

import os
import sys
from pathlib import Path


def data_folder() -> Path:
    if home := os.environ.get("DICEGAMES_HOME"):
        return Path(home).expanduser().absolute()
    if sys.platform == "win32":
        return _from("APPDATA", "AppData/Roaming") / "DiceGames"
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/DiceGames"
    return _from("XDG_DATA_HOME", ".local/share") / "dicegames"


def cache_folder() -> Path:
    if os.environ.get("DICEGAMES_HOME"):
        return data_folder() / "cache"
    if sys.platform == "win32":
        return _from("LOCALAPPDATA", "AppData/Local") / "DiceGames/cache"
    if sys.platform == "darwin":
        return Path.home() / "Library/Caches/DiceGames"
    return _from("XDG_CACHE_HOME", ".cache") / "dicegames"


def _from(variable: str, fallback: str) -> Path:
    chosen = Path(os.environ.get(variable, ""))
    return chosen if chosen.is_absolute() else Path.home() / fallback
