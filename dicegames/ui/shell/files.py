"""Files that come from, or go to, a place of the player's choice."""

import os
import sys
from pathlib import Path

from PySide6 import QtWidgets
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dicegames.core.errors import GameError
from dicegames.disk.files import export
from dicegames.i18n.text import tr
from dicegames.records.record import Record
from dicegames.records.writer import to_bytes
from dicegames.storage import copies
from dicegames.storage.people import People
from dicegames.ui.requests import SaveFile


def choose(parent: QWidget) -> Path | None:
    kinds = tr("Game records and results") + " (*.json *.txt);;" + tr("All files") + " (*)"
    name, _ = QtWidgets.QFileDialog.getOpenFileName(
        parent, tr("Open a Game"), str(Path.home()), kinds
    )
    return Path(name) if name else None


def save_copy(parent: QWidget, record: Record, people: People) -> bool:
    name = f"{record.game}-{record.started[:10] or 'game'}.json"
    data = to_bytes(copies.to_send(record, people))
    return save(parent, SaveFile(tr("Save a Copy"), name, tr("Game records"), data))


def save(parent: QWidget, file: SaveFile) -> bool:
    """Says whether it was saved. It passes the save queue by, as that may be what is stuck."""
    path = _choose_target(parent, file)
    if path:
        try:
            export(path, file.data)
        except OSError as error:
            text = tr("Cannot save {file}: {cause}.", file=path, cause=error.strerror)
            raise GameError(text) from None
    return path is not None


def _choose_target(parent: QWidget, file: SaveFile) -> Path | None:
    """The dialog would ask about replacing the name as typed, so the question is ours, once the
    name has its ending. Only on macOS does the dialog always ask."""
    dialog, path = QtWidgets.QFileDialog, Path.home() / file.name
    ending = path.suffix
    kinds = f"{file.kind} (*{ending})"
    while True:
        typed, _ = dialog.getSaveFileName(
            parent, file.title, str(path), kinds, "", dialog.Option.DontConfirmOverwrite
        )
        if not typed:
            return None
        has_ending = typed.lower().endswith(ending)
        path = Path(typed if has_ending else typed.rstrip(".") + ending)
        confirmed = has_ending and sys.platform == "darwin"
        if confirmed or not os.path.lexists(path) or _may_replace(parent, file.title, path):
            return path


def _may_replace(parent: QWidget, title: str, path: Path) -> bool:
    question = QtWidgets.QMessageBox(parent)
    question.setIcon(question.Icon.Warning)
    question.setWindowTitle(title)
    question.setTextFormat(Qt.TextFormat.PlainText)
    question.setText(tr("There is already a file called {file}.", file=path.name))
    replace = question.addButton(tr("Replace"), question.ButtonRole.DestructiveRole)
    question.setDefaultButton(question.addButton(question.StandardButton.Cancel))
    question.exec()
    question.deleteLater()
    return question.clickedButton() is replace
