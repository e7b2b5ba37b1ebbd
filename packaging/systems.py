"""The systems and Pythons for which the pinned Qt and NumPy are made.

Pythons that are too old for the app must be able to run this, to be told so.
"""

from __future__ import annotations

import platform
import re
import sys
import sysconfig
from typing import NamedTuple

OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
OLDEST_MACOS = "14.4"
"""What Qt's libraries declare. Their wheel promises 14.0."""
_OLDEST_DARWIN = (23, 4)
"""The kernel of that macOS. Some Pythons are told 10.16 when they ask for macOS's own number."""
_OLDEST_GLIBC = {
    "linux-x86_64": ((2, 34), "Debian 12 and Ubuntu 22.04"),
    "linux-aarch64": ((2, 39), "Debian 13 and Ubuntu 24.04"),
}


class System(NamedTuple):
    python: tuple[int, int]
    platform: str
    """As `sysconfig` names it, such as linux-x86_64 or win-amd64."""
    version: tuple[int, ...]
    """Of glibc on Linux, and of the kernel on macOS."""
    usual_python: bool = True
    """64-bit CPython, with its global lock."""


def this_system() -> System:
    version = platform.libc_ver()[1] if sys.platform == "linux" else platform.release()
    return System(
        sys.version_info[:2],
        sysconfig.get_platform(),
        tuple(map(int, re.findall(r"\d+", version)[:2])),
        sys.implementation.name == "cpython"
        and sys.maxsize > 2**32
        and not sysconfig.get_config_var("Py_GIL_DISABLED"),
    )


def why_unserved(system: System) -> str:
    """Empty if the app can be set up there."""
    if not OLDEST_PYTHON <= system.python <= NEWEST_PYTHON:
        return (
            f"Dice Games needs Python {_dotted(OLDEST_PYTHON)} to {_dotted(NEWEST_PYTHON)}, "
            f"and this is Python {_dotted(system.python)}."
        )
    if not system.usual_python:
        return (
            "Dice Games needs the usual 64-bit Python. "
            "Qt is not made for a 32-bit or a free-threaded one, or for PyPy."
        )
    if system.platform.startswith("macosx"):
        if system.version < _OLDEST_DARWIN:
            return f"Dice Games needs macOS {OLDEST_MACOS} or later, as its version of Qt does."
    elif system.platform in _OLDEST_GLIBC:
        glibc, examples = _OLDEST_GLIBC[system.platform]
        if system.version < glibc:
            return (
                f"On this processor Dice Games needs a Linux with glibc {_dotted(glibc)} or later, "
                f"as its version of Qt does. {examples} are new enough."
            )
    elif system.platform not in ("win-amd64", "win-arm64"):
        return (
            "Dice Games needs Linux, Windows or macOS on an x86-64 or ARM64 processor, "
            f"and this is {system.platform}."
        )
    return ""


def _dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))
