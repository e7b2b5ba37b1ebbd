"""The portable archive and the Debian package, from the built folder."""

import getpass
import gzip
import os
import platform
import re
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from hashlib import md5
from pathlib import Path
from xml.sax.saxutils import escape

from make_icons import write_icon
from system_libraries import SUPPLIED

from dicegames import __version__

FILES = Path(__file__).parent / "linux"
APP_ID = "org.dicegames.DiceGames"
SCREENSHOTS = {
    "five-dice.png": "A turn of Five Dice, with a hint",
    "home.png": "Both games and the daily game",
    "phones.png": "Everybody plays from their own phone",
    "doubles.png": "A round of Doubles",
    "score-pad.png": "The score pad for real dice",
}
"""Files in docs/images, with their captions."""
_RENAMED = {"libglib2.0-0": "libglib2.0-0 | libglib2.0-0t64"}


def _output(*call: str | Path) -> str:
    return subprocess.run(call, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _binaries(folder: Path) -> list[Path]:
    return [path for path in _files(folder) if ".so" in path.name] + [folder / "dicegames"]


def oldest_glibc(folder: Path) -> str:
    needs = re.findall(r"\bGLIBC_2\.(\d+)", _output("objdump", "-p", *_binaries(folder)))
    return f"2.{max(map(int, needs))}"


def make(folder: Path, work: Path, dist: Path) -> None:
    # Only Python's own libraries: stripping breaks those that wheels have patched.
    for path in _binaries(folder):
        if "libpython" in path.name or path.parent.name == "lib-dynload":
            _output("strip", "--strip-unneeded", path)
            _output("patchelf", "--remove-rpath", path)
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == folder / "dicegames" else 0o644)
    print(f"This build needs glibc {oldest_glibc(folder)} or later.")
    archive = dist / f"dicegames-{__version__}-linux-{platform.machine()}.tar.xz"
    tar = ["tar", "--owner=0", "--group=0", "-I", "xz -T0"]
    _output(*tar, "-cf", archive, "-C", folder.parent, folder.name)
    if shutil.which("dpkg-deb"):
        _debian_package(folder, work / "deb", dist)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    data = text.encode()
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def _homepage() -> str:
    if address := os.environ.get("DICEGAMES_HOMEPAGE"):
        return f'<url type="homepage">{escape(address)}</url>'
    print("DICEGAMES_HOMEPAGE is not set, so newer AppStream will reject the package's metainfo.")
    return ""


def _keywords() -> str:
    """Takes them from the desktop entry, so that a menu and a software centre find the same."""
    entry = (FILES / f"{APP_ID}.desktop").read_text(encoding="utf-8")
    tags: list[str] = []
    for code, words in re.findall(r"^Keywords(?:\[(\w+)])?=(.*);$", entry, re.MULTILINE):
        language = f' xml:lang="{code}"' if code else ""
        tags += [f"<keyword{language}>{escape(word)}</keyword>" for word in words.split(";")]
    return "\n    ".join(["<keywords>", *tags]) + "\n  </keywords>"


def _screenshots() -> str:
    """A software centre fetches them, so they need the address at which docs/images is served."""
    if not (address := os.environ.get("DICEGAMES_PICTURES")):
        print("DICEGAMES_PICTURES is not set, so the package's metainfo has no screenshots.")
        return ""
    tags: list[str] = []
    for name, caption in SCREENSHOTS.items():
        kind, image = "" if tags else ' type="default"', escape(f"{address}/{name}")
        parts = f"<caption>{caption}</caption><image>{image}</image>"
        tags.append(f"<screenshot{kind}>{parts}</screenshot>")
    return "\n    ".join(["<screenshots>", *tags]) + "\n  </screenshots>"


def _maintainer() -> str:
    if maintainer := os.environ.get("DEB_MAINTAINER"):
        return maintainer
    print("DEB_MAINTAINER is not set, so the package names this account as its maintainer.")
    return f"{getpass.getuser()} <{getpass.getuser()}@localhost>"


def _debian_package(folder: Path, root: Path, dist: Path) -> None:
    os.umask(0o022)
    share, now = root / "usr/share", datetime.now(UTC)
    shutil.copytree(folder, root / "usr/lib/dicegames", symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/dicegames").symlink_to("../lib/dicegames/dicegames")
    for size in (32, 48, 64, 128, 256, 512):
        write_icon(share / f"icons/hicolor/{size}x{size}/apps/{APP_ID}.png", size)
    packages = sorted({_RENAMED.get(p, p) for p in SUPPLIED.values()} - {"libc6"})
    values = {
        "version": __version__,
        "architecture": _output("dpkg", "--print-architecture").strip(),
        "maintainer": _maintainer(),
        "homepage": _homepage(),
        "keywords": _keywords(),
        "screenshots": _screenshots(),
        "depends": ", ".join([f"libc6 (>= {oldest_glibc(folder)})", *packages]),
        "size": sum(path.stat().st_size for path in _files(root)) // 1024,
        "day": now.date(),
        "time": format_datetime(now),
        "licence": (FILES.parent.parent / "LICENSE").read_text(encoding="utf-8"),
    }
    for source, target in {
        f"{APP_ID}.desktop": share / f"applications/{APP_ID}.desktop",
        f"{APP_ID}.metainfo.xml": share / f"metainfo/{APP_ID}.metainfo.xml",
        "dicegames.6": share / "man/man6/dicegames.6.gz",
        "changelog": share / "doc/dicegames/changelog.gz",
        "copyright": share / "doc/dicegames/copyright",
        "lintian-overrides": share / "lintian/overrides/dicegames",
        "control": root / "DEBIAN/control",
    }.items():
        _write(target, (FILES / source).read_text(encoding="utf-8").format_map(values))
    sums = (
        f"{md5(p.read_bytes()).hexdigest()}  {p.relative_to(root)}\n" for p in _files(root / "usr")
    )
    _write(root / "DEBIAN/md5sums", "".join(sums))
    _output("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, dist)
