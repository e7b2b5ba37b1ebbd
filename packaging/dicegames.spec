# The one PyInstaller spec: a folder build for the system that it runs on. build.py calls it.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)
from system_libraries import BUNDLED
from systems import OLDEST_MACOS

from dicegames import __version__
from dicegames.i18n.text import languages

ROOT = Path(SPECPATH).parent
MADE = ROOT / "build/made"
WINDOWS, MACOS, LINUX = (sys.platform == name for name in ("win32", "darwin", "linux"))

QT_MODULES = "Core|Gui|Widgets|DBus"
if LINUX:
    # On Wayland, GNOME leaves the title bar to the app. Adwaita draws it, with buttons in SVG.
    QT_MODULES += "|XcbQpa|WaylandClient|Svg"
QT_PLUGINS = (
    "qxcb|qwayland|xdg-shell|adwaita|bradient|composeplatforminputcontextplugin"
    "|ibusplatforminputcontextplugin|qxdgdesktopportal|qoffscreen"
    "|qwindows|qmodernwindowsstyle|qcocoa|qmacstyle"
)
UNUSED = """
    PySide6.QtDBus PySide6.QtNetwork PySide6.QtOpenGL PySide6.QtSvg PySide6.QtTest
    numpy.f2py numpy.fft numpy.polynomial numpy.random numpy.testing
    websockets.legacy websockets.sync
    _bz2 _hashlib _lzma _pydecimal _ssl _uuid curses doctest ftplib multiprocessing smtplib
    pdb pydoc pyexpat pytest readline setuptools ssl tkinter tzdata unittest xmlrpc yaml
""".split()


def wanted(entry):
    target, source = (Path(path).as_posix() for path in entry[:2])
    name = Path(target).name
    if "/translations/" in target:
        return name in [f"qtbase_{code}.qm" for code in languages()]
    if name == "opengl32sw.dll" or name.endswith(".po"):
        return False
    if "PySide6" in target and "/plugins/" in target:
        return bool(re.match(rf"(lib)?({QT_PLUGINS})\.", name))
    if module := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)", target):
        return bool(re.fullmatch(QT_MODULES, module[1]))
    if LINUX and re.match(r"(/usr)?/lib(64|/[\w-]+-linux-gnu)/[^/]+$", source):
        return name in BUNDLED or name.startswith(("libpython", "libffi"))
    return True


found = Analysis(
    [str(ROOT / "packaging/entry.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "resources"), "dicegames/_resources"),
        (str(MADE / "licences"), "licences"),
        *collect_data_files("dicegames"),
    ],
    excludes=UNUSED,
)
kept = [entry for entry in found.binaries + found.datas if wanted(entry)]
targets = {entry[0] for entry in kept}
contents = [e for e in kept if e[2] != "SYMLINK" or MACOS or e[1] in targets]
scripts = [script for script in found.scripts if not script[0].startswith("pyi_rth_")]
modules = PYZ(found.pure)


def program(name, console):
    return EXE(
        modules,
        scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=None if LINUX else str(MADE / ("icon.ico" if WINDOWS else "icon.icns")),
        version=str(MADE / "version.txt") if WINDOWS else None,
    )


programs = [program("dicegames", console=not MACOS)]
if WINDOWS:
    programs.append(program("Dice Games", console=False))
folder = COLLECT(*programs, contents, name="dicegames", upx=False)

if MACOS:
    record = {
        "CFBundleTypeName": "Game record",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
        "LSItemContentTypes": ["public.json"],
    }
    BUNDLE(
        folder,
        name="Dice Games.app",
        icon=str(MADE / "icon.icns"),
        bundle_identifier="org.dicegames.DiceGames",
        version=__version__,
        info_plist={
            "CFBundleDocumentTypes": [record],
            "CFBundleLocalizations": languages(),  # Or the system's dialogs stay in English.
            "LSApplicationCategoryType": "public.app-category.dice-games",
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSHighResolutionCapable": True,
        },
    )
