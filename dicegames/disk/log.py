"""The log of unexpected errors. It never leaves the machine."""

import logging
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from dicegames import __version__
from dicegames.disk.files import make_folder
from dicegames.disk.paths import data_folder

_LIMIT = 1_000_000
_FORMAT = logging.Formatter(f"%(asctime)s version {__version__}\n%(message)s")


def path() -> Path:
    return data_folder() / "errors.log"


class LogFile(logging.Handler):
    """A full log becomes `errors.log.1`. Nothing is made or opened before an error."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            make_folder(data_folder())
            file = RotatingFileHandler(
                path(), maxBytes=_LIMIT, backupCount=1, encoding="utf-8", errors="backslashreplace"
            )
            with closing(file):
                file.setFormatter(_FORMAT)
                file.emit(record)
