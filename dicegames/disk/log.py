"""The log of unexpected errors. It never leaves the machine."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from dicegames import __version__
from dicegames.disk.paths import data_folder

_LIMIT = 1_000_000


def path() -> Path:
    return data_folder() / "errors.log"


def write(details: str) -> None:
    with suppress(OSError):
        path().parent.mkdir(parents=True, exist_ok=True)
        full = path().exists() and path().stat().st_size > _LIMIT
        with path().open("w" if full else "a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} version {__version__}\n{details}\n")
