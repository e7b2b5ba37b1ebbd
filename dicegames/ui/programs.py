"""The system's own programs, run from a built app."""

import os
import sys

from PySide6.QtCore import QProcess, QProcessEnvironment


def use_system_libraries(process: QProcess) -> None:
    """Has the process load the system's libraries, where it would otherwise load the bundle's."""
    if getattr(sys, "frozen", False):
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("LD_LIBRARY_PATH", os.environ.get("LD_LIBRARY_PATH_ORIG", ""))
        process.setProcessEnvironment(environment)
