"""Gathers the licence notices of everything that a build holds.

Run by itself, it prints what a release says beside its downloads: the LGPL wants the directions to
Qt's source to stand there too.
"""

import re
import shutil
import sys
import sysconfig
from importlib.metadata import distribution, requires, version
from pathlib import Path

from PySide6.QtCore import qVersion
from system_libraries import BUNDLED

HERE = Path(__file__).parent

_SUMMARY = """Dice Games is under the MIT licence: see Dice-Games.txt. This build also holds:

Qt {qt} and Qt for Python (PySide6 and Shiboken) {pyside}
    Copyright The Qt Company Ltd. and others.
    Used unchanged under the GNU Lesser General Public License 3: see LGPL-3.txt and GPL-3.txt.
    They are shared libraries in this build's folder, and you may replace them with your own.
    Their source is at {qt_source}
    and {pyside_source}
    Qt holds code from PCRE2, HarfBuzz, libpng, zlib, double-conversion, MD4C, the FreeType Project
    and Unicode: see in-qt/. Its smaller parts are listed, with their notices, at
    https://doc.qt.io/qt-{qt_series}/licenses-used-in-qt.html
{libraries}
Python {python}: see Python.txt.
PyInstaller's start-up program, whose licence lets it be built into any app: see pyinstaller/.
{system}"""
_SYSTEM = "ICU, libffi, SQLite and some X11 and keyboard libraries: see system/.\n"
_RELEASE = """Dice Games is under the MIT licence, and its source is attached below.

The downloads hold Qt {qt} and Qt for Python {pyside}, unchanged, under the GNU Lesser General \
Public License 3. You can get [the source of Qt]({qt_source}) and \
[the source of Qt for Python]({pyside_source}) free of charge. Each download has the notices of \
everything in it, in a folder named `licences`.
"""


def _about_qt() -> dict[str, str]:
    qt, pyside = qVersion(), version("PySide6-Essentials")
    series, site = qt.rpartition(".")[0], "https://download.qt.io"
    return {
        "qt": qt,
        "qt_series": series,
        "qt_source": f"{site}/archive/qt/{series}/{qt}/single/",
        "pyside": pyside,
        "pyside_source": f"{site}/official_releases/QtForPython/pyside6/PySide6-{pyside}-src/",
    }


def _libraries() -> list[str]:
    """What pyproject.toml says that the app needs, apart from Qt."""
    needs = [need for need in requires("dicegames") or () if "extra ==" not in need]
    names = [re.split(r"[^\w-]", need)[0].lower() for need in needs]
    return [name for name in names if not name.startswith("pyside")]


def gather(folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder)
    shutil.copy(HERE.parent / "LICENSE", folder / "Dice-Games.txt")
    homes = sysconfig.get_path("stdlib"), sys.base_prefix
    python = next(path for home in homes for path in Path(home).glob("LICENSE*.txt"))
    shutil.copy(python, folder / "Python.txt")
    for name in (*_libraries(), "pyinstaller"):
        _gather_library(name, folder / name)
    if sys.platform == "linux":
        _gather_system(folder / "system")
    summary = _SUMMARY.format(
        **_about_qt(),
        libraries="\n".join(f"{name} {version(name)}: see {name}/." for name in _libraries()),
        python=sys.version.split()[0],
        system=_SYSTEM if sys.platform == "linux" else "",
    )
    (folder / "NOTICES.txt").write_text(summary, encoding="utf-8")


def _gather_library(name: str, folder: Path) -> None:
    for file in distribution(name).files or ():
        top, *inside = file.parts
        if top.endswith(".dist-info") and inside[0].lower().startswith("license"):
            _copy(Path(file.locate()), folder.joinpath(*inside[1:] or inside))
    if not folder.exists():
        sys.exit(f"Cannot find the licence of {name} among its files.")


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


if __name__ == "__main__":
    print(_RELEASE.format_map(_about_qt()))
