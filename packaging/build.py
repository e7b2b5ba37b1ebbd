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
MOST_MEGABYTES = 45
VERSION_NUMBERS = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
"""Windows wants four."""


def run(*call: str | Path) -> None:
    subprocess.run(call, check=True, cwd=HERE.parent)


def build_folder() -> None:
    for folder in (BUILD, DIST):
        shutil.rmtree(folder, ignore_errors=True)
    notices.gather(MADE / "licences")
    write_icon(MADE / "icon.ico", 256)
    write_icon(MADE / "icon.icns", 1024)
    template = (HERE / "windows/version.txt").read_text(encoding="utf-8")
    details = template.format(numbers=VERSION_NUMBERS, version=__version__)
    (MADE / "version.txt").write_text(details, encoding="utf-8")
    run(sys.executable, "-m", "PyInstaller", "--log-level=WARN", HERE / "dicegames.spec")


def windows_installer() -> None:
    makensis = shutil.which("makensis") or shutil.which(
        "makensis", path="C:/Program Files (x86)/NSIS"
    )
    if not makensis:
        sys.exit("The app is in dist/dicegames. Its installer needs NSIS, which is not installed.")
    version = f"-DVERSION={__version__}", f"-DNUMBERS={'.'.join(map(str, VERSION_NUMBERS))}"
    run(makensis, "-V2", *version, HERE / "windows/installer.nsi")


def macos_image() -> None:
    """A disk image keeps the app's symbolic links, which a zip file can lose."""
    stage = BUILD / "image"
    shutil.copytree(DIST / "Dice Games.app", stage / "Dice Games.app", symlinks=True)
    (stage / "Applications").symlink_to("/Applications")
    image = DIST / f"dicegames-{__version__}-macos-{platform.machine()}.dmg"
    create = ["hdiutil", "create", "-ov", "-volname", "Dice Games", "-format", "ULMO"]
    create += ["-srcfolder", str(stage), str(image)]
    # macOS scans the new volume for malware, and hdiutil gives up if that is still going on.
    for attempt in range(1, 11):
        made = subprocess.run(create, capture_output=True, encoding="utf-8")
        if made.returncode == 0:
            return
        if "Resource busy" not in made.stdout + made.stderr:
            break
        time.sleep(2 * attempt)
    sys.exit(made.stdout + made.stderr)


def check_sizes() -> None:
    sizes = {path.name: path.stat().st_size / 1e6 for path in DIST.iterdir() if path.is_file()}
    for name, megabytes in sorted(sizes.items()):
        print(f"{megabytes:6.1f} MB  dist/{name}")
    if max(sizes.values()) >= MOST_MEGABYTES:
        sys.exit(f"A download must stay under {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    build_folder()
    if sys.platform == "win32":
        windows_installer()
    elif sys.platform == "darwin":
        macos_image()
    else:
        linux_downloads.make(DIST / "dicegames", BUILD, DIST)
    check_sizes()
