"""Gathers the licence notices of everything that a build holds."""

import shutil
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path

from PySide6.QtCore import qVersion
from system_libraries import BUNDLED

HERE = Path(__file__).parent

_SUMMARY = """Dice Games is under the MIT licence: see Dice-Games.txt. This build also holds:

Qt {qt} and Qt for Python (PySide6 and Shiboken) {pyside}
    Copyright The Qt Company Ltd. and others.
    Used unchanged under the GNU Lesser General Public License 3: see LGPL-3.txt and GPL-3.txt.
    They are shared libraries in this build's folder, and you may replace them with your own.
    Their source is at https://download.qt.io/archive/qt/{qt_series}/{qt}/single/
    and https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-{pyside}-src/
    Qt holds code from PCRE2, HarfBuzz, libpng, zlib, double-conversion, MD4C, the FreeType Project
    and Unicode: see in-qt/. Its smaller parts are listed, with their notices, at
    https://doc.qt.io/qt-{qt_series}/licenses-used-in-qt.html
NumPy {numpy}, with the numerical libraries that it carries: see numpy/.
msgspec {msgspec}: see msgspec/.
dateutil {dateutil}: see python-dateutil/.
Python {python}: see Python.txt.
PyInstaller's start-up program, whose licence lets it be built into any app: see pyinstaller/.
{system}"""
_SYSTEM = "ICU, libffi, SQLite and some X11 and keyboard libraries: see system/.\n"


def gather(folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder)
    shutil.copy(HERE.parent / "LICENSE", folder / "Dice-Games.txt")
    homes = sysconfig.get_path("stdlib"), sys.base_prefix
    python = next(path for home in homes for path in Path(home).glob("LICENSE*.txt"))
    shutil.copy(python, folder / "Python.txt")
    for name in ("msgspec", "numpy", "pyinstaller", "python-dateutil"):
        for file in distribution(name).files or ():
            if file.parts[1:2] == ("licenses",):
                _copy(Path(file.locate()), folder.joinpath(name, *file.parts[2:]))
    if sys.platform == "linux":
        _gather_system(folder / "system")
    summary = _SUMMARY.format(
        qt=qVersion(),
        qt_series=qVersion().rpartition(".")[0],
        pyside=version("PySide6-Essentials"),
        numpy=version("numpy"),
        msgspec=version("msgspec"),
        dateutil=version("python-dateutil"),
        python=sys.version.split()[0],
        system=_SYSTEM if sys.platform == "linux" else "",
    )
    (folder / "NOTICES.txt").write_text(summary, encoding="utf-8")


def _gather_system(folder: Path) -> None:
    for pattern in (*BUNDLED.values(), "libffi[0-9]*", "libicu[0-9]*"):
        notices = sorted(Path("/usr/share/doc").glob(f"{pattern}/copyright"))
        if not notices:
            sys.exit(
                f"Cannot find the licence of {pattern} in /usr/share/doc: install its package."
            )
        _copy(notices[-1], folder / f"{pattern.split('[')[0]}.txt")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
