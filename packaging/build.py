"""Builds the app for this system, and its downloads, in dist/."""

import platform
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import linux_downloads
import notices
from make_icons import write_icon

from dicegames import __version__

HERE = Path(__file__).resolve().parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
MADE = BUILD / "made"


def run(*call: str | Path) -> None:
    subprocess.run(call, check=True, cwd=HERE.parent)


def build_folder() -> None:
    for folder in (BUILD, DIST):
        shutil.rmtree(folder, ignore_errors=True)
    notices.gather(MADE / "licences")
    write_icon(MADE / "icon.ico", 256)
    write_icon(MADE / "icon.icns", 1024)
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    template = (HERE / "windows/version.txt").read_text()
    (MADE / "version.txt").write_text(template.format(numbers=numbers, version=__version__))
    run(sys.executable, "-m", "PyInstaller", "--log-level=WARN", HERE / "dicegames.spec")


def windows_installer() -> None:
    makensis = shutil.which("makensis") or shutil.which(
        "makensis", path="C:/Program Files (x86)/NSIS"
    )
    if not makensis:
        sys.exit("The app is in dist/dicegames. Its installer needs NSIS, which is not installed.")
    run(makensis, "-V2", f"-DVERSION={__version__}", HERE / "windows/installer.nsi")


def macos_image() -> None:
    """A disk image keeps the app's symbolic links, which a zip file can lose."""
    stage = BUILD / "image"
    shutil.copytree(DIST / "Dice Games.app", stage / "Dice Games.app", symlinks=True)
    (stage / "Applications").symlink_to("/Applications")
    image = DIST / f"dicegames-{__version__}-macos-{platform.machine()}.dmg"
    create = ["hdiutil", "create", "-ov", "-volname", "Dice Games", "-format", "ULMO"]
    # macOS scans the new volume for malware, and hdiutil gives up if that is still going on.
    for attempt in range(1, 11):
        made = subprocess.run([*create, "-srcfolder", stage, image], capture_output=True, text=True)
        if made.returncode == 0:
            return
        if "Resource busy" not in made.stdout + made.stderr:
            break
        time.sleep(2 * attempt)
    sys.exit(made.stdout + made.stderr)


if __name__ == "__main__":
    build_folder()
    if sys.platform == "win32":
        windows_installer()
    elif sys.platform == "darwin":
        macos_image()
    else:
        linux_downloads.make(DIST / "dicegames", BUILD, DIST)
    for download in sorted(path for path in DIST.iterdir() if path.is_file()):
        print(f"{download.stat().st_size / 1e6:6.1f} MB  dist/{download.name}")
