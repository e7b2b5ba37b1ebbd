"""Files that come from, or go to, a place of the player's choice."""

import os
from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtWidgets import QWidget

from dicegames.core.errors import GameError
from dicegames.disk.files import write_atomically
from dicegames.i18n.text import tr
from dicegames.records.record import Record
from dicegames.records.writer import to_bytes
from dicegames.ui.requests import SaveFile


def _filter() -> str:
    return tr("Game records") + " (*.json);;" + tr("All files") + " (*)"


def choose(parent: QWidget) -> Path | None:
    name, _ = QtWidgets.QFileDialog.getOpenFileName(
        parent, tr("Open a Game"), str(Path.home()), _filter()
    )
    return Path(name) if name else None


def save_copy(parent: QWidget, record: Record) -> bool:
    name = f"{record.game}-{record.started[:10] or 'game'}.json"
    return _save(parent, tr("Save a Copy"), name, _filter(), to_bytes(record))


def save(parent: QWidget, file: SaveFile) -> None:
    _save(parent, file.title, file.name, f"{file.kind} (*{Path(file.name).suffix})", file.data)


def _save(parent: QWidget, title: str, offered: str, kinds: str, data: bytes) -> bool:
    """Says whether it was saved. It passes the save queue by, as that may be what is stuck."""
    name, _ = QtWidgets.QFileDialog.getSaveFileName(
        parent, title, str(Path.home() / offered), kinds
    )
    if name:
        # Qt's own dialog adds no ending, and has asked about replacing only the name as typed.
        ended = name + Path(offered).suffix
        name = name if Path(name).suffix or any(map(os.path.lexists, (name, ended))) else ended
        try:
            write_atomically(Path(name), data)
        except OSError as error:
            text = tr("Cannot save {file}: {cause}.", file=name, cause=error.strerror)
            raise GameError(text) from None
    return bool(name)
