"""Records that come from, or go to, a place of the player's choice."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from dicegames.disk.files import write_atomically
from dicegames.record import Record
from dicegames.record.writer import to_bytes
from dicegames.text import tr
from dicegames.ui.desk import Desk


def _filter() -> str:
    return tr("Game records") + " (*.json);;" + tr("All files") + " (*)"


def choose(parent: QWidget, then: Callable[[Path], object]) -> None:
    name, _ = QFileDialog.getOpenFileName(parent, tr("Open a Game"), str(Path.home()), _filter())
    if name:
        then(Path(name))


def save_copy(parent: QWidget, desk: Desk, record: Record) -> None:
    offered = str(Path.home() / f"{record.game}-{record.started[:10] or 'game'}.json")
    name, _ = QFileDialog.getSaveFileName(parent, tr("Save a Copy"), offered, _filter())
    if name:
        try:
            write_atomically(Path(name), to_bytes(record))
        except OSError as error:
            desk.tell(tr("Cannot save {file}: {cause}.", file=name, cause=error.strerror))
