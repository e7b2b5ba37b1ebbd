"""What a screen reader is told."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, text: str) -> None:
    if text and source.isVisible():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source.window(), text))
