"""Records that come from, or go to, a place of the player's choice."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from dicegames.disk.files import write_atomically
from dicegames.record import Record
from dicegames.record.writer import to_bytes
from dicegames.rules.core import GameError
from dicegames.text import tr


def _filter() -> str:
    return tr("Game records") + " (*.json);;" + tr("All files") + " (*)"


def choose(parent: QWidget) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, tr("Open a Game"), str(Path.home()), _filter())
    return Path(name) if name else None


def save_copy(parent: QWidget, record: Record) -> bool:
    """Says whether it was saved. It passes the save queue by, as that may be what is stuck."""
    offered = str(Path.home() / f"{record.game}-{record.started[:10] or 'game'}.json")
    name, _ = QFileDialog.getSaveFileName(parent, tr("Save a Copy"), offered, _filter())
    if name:
        try:
            write_atomically(Path(name), to_bytes(record))
        except OSError as error:
            text = tr("Cannot save {file}: {cause}.", file=name, cause=error.strerror)
            raise GameError(text) from None
    return bool(name)
