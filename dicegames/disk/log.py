"""The log of unexpected errors. It never leaves the machine."""

import logging
from contextlib import suppress
from pathlib import Path

from dicegames import __version__
from dicegames.disk.files import make_folder
from dicegames.disk.paths import data_folder

_LIMIT = 1_000_000


def path() -> Path:
    return data_folder() / "errors.log"


class LogFile(logging.Handler):
    """Unlike the standard handlers, it makes its folder late and never fails on a bad disk."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.setFormatter(logging.Formatter(f"%(asctime)s version {__version__}\n%(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            make_folder(data_folder())
            mode = "w" if path().exists() and path().stat().st_size > _LIMIT else "a"
            with path().open(mode, encoding="utf-8", errors="backslashreplace") as file:
                print(self.format(record), file=file)
