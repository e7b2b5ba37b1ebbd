"""Sets up whatever is missing, then does one task. It needs nothing but Python.

python3 packaging/run.py play [ARGUMENTS]   the app, or one of its commands
python3 packaging/run.py test [ARGUMENTS]   the tests
python3 packaging/run.py oldest [ARGUMENTS] the tests, on the oldest libraries that are allowed
python3 packaging/run.py check              ruff, mypy, the layers, the phone's page, the languages
python3 packaging/run.py translate [CODE]   updates and compiles the languages
python3 packaging/run.py build              this system's downloads, in dist/
python3 packaging/run.py smoke              checks the Linux downloads, and plays the built app
python3 packaging/run.py bench [PARTS]      the benchmark
"""

# So that a Python which is too old gets as far as being told so.
from __future__ import annotations

import ctypes
import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from system_libraries import BUNDLED, SUPPLIED
from systems import this_system, why_unserved

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = SCRIPTS / ("python.exe" if sys.platform == "win32" else "python")

_PYTEST = "-m", "pytest", "-q", "--numprocesses=auto", "--maxprocesses=4"
_SCREEN = {"Xvfb": "xvfb", "xdotool": "xdotool"}
_BINARIES = {"objdump": "binutils", "patchelf": "patchelf", "xz": "xz-utils"}
_VALIDATORS = {
    "lintian": "lintian",
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
}
_BROWSERS = "chromium", "chromium-browser", "google-chrome"
"""The tests of the phone's page use whichever there is."""
# Each task's extras from pyproject.toml, and its Linux programs with their Debian packages.
TASKS: dict[str, tuple[set[str], dict[str, str]]] = {
    "play": (set(), {}),
    "test": ({"dev"}, {}),
    "oldest": ({"dev"}, {}),
    "check": ({"dev"}, {"node": "nodejs", "npm": "npm"}),
    "translate": ({"dev"}, {}),
    "build": ({"build"}, _BINARIES),
    "smoke": ({"dev"}, {**_SCREEN, **_BINARIES, **_VALIDATORS}),
    "bench": ({"dev"}, _SCREEN),
}


def run(*call: str | Path, folder: Path | None = ROOT) -> None:
    if status := subprocess.call(call, cwd=folder):
        sys.exit(status)


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages(task: str) -> list[str]:
    libraries, python = SUPPLIED | BUNDLED, "python{}.{}".format(*sys.version_info)
    packages = {package for library, package in libraries.items() if not loads(library)}
    packages |= {package for name, package in TASKS[task][1].items() if not shutil.which(name)}
    if task in ("test", "oldest", "smoke"):
        if not any(map(shutil.which, _BROWSERS)):
            packages.add("chromium")
        if not loads("libatomic.so.1"):
            packages.add("libatomic1")  # For the Node.js inside Playwright.
    if not any(Path("/usr/share/fonts").rglob("*.[ot]tf")):
        packages.add("fonts-dejavu-core")
    if not PYTHON.exists() and not importlib.util.find_spec("ensurepip"):
        packages.add(f"{python}-venv")
    if task == "build" and not any(Path("/usr/share/doc").glob("libicu[0-9]*")):
        packages.add("^libicu[0-9]+$")  # For its licence text.
    if task == "build" and sys.base_prefix == "/usr" and not loads(f"lib{python}.so.1.0"):
        packages.add(f"lib{python}")
    return sorted(packages)


def install_packages(packages: list[str]) -> None:
    print("This needs some system packages:", *packages, file=sys.stderr)
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    if not all(map(shutil.which, ["apt-get", *as_root])):
        print("Those are Debian's names. Install them if the next step fails.", file=sys.stderr)
        return
    answer = input("Install them now? [Y/n] ") if sys.stdin.isatty() else "yes"
    if answer.strip().lower()[:1] not in ("", "y"):
        sys.exit("Nothing was installed.")
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")
    run(*apt, "install", "-y", "--no-install-recommends", *packages)


def make_environment(extras: set[str]) -> None:
    """Installs again only when the requirements, or the checkout's place, have changed."""
    constraints = ROOT / "packaging/constraints.txt"
    wanted = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes() + constraints.read_bytes()
    stamps = [VENV / f"installed-{name}" for name in extras or {"app"}]
    if all(stamp.exists() and stamp.read_bytes() == wanted for stamp in stamps):
        return
    print("Setting up .venv. This takes a minute the first time.", file=sys.stderr)
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", VENV)
    project = f".[{','.join(sorted(extras))}]" if extras else "."
    run(PYTHON, "-m", "pip", "install", "--quiet", "-c", constraints, "--editable", project)
    run(PYTHON, "-m", "compileall", "-q", "dicegames")
    for stamp in stamps:
        stamp.write_bytes(wanted)


def oldest_environment() -> Path:
    """Makes an environment with each dependency at its lower bound, and gives its Python."""
    folder = ROOT / ".venv-oldest"
    python = folder / PYTHON.relative_to(VENV)
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    needs = project.partition("\ndependencies = [")[2].partition("]")[0]
    bounds = [f"{name}=={version}" for name, version in re.findall(r'"(.+)>=(.+)"', needs)]
    run(sys.executable, "-m", "venv", folder)
    run(python, "-m", "pip", "install", "--quiet", *bounds, "--editable", ".[dev]")
    return python


def check_page() -> None:
    npm = shutil.which("npm")
    if not npm:
        sys.exit("The check of the phone's page needs Node.js, which is not installed.")
    run(npm, "ci", "--no-audit", "--no-fund")
    run(npm, "run", "check")


def main(task: str = "", *arguments: str) -> None:
    if task not in TASKS:
        sys.exit(__doc__)
    if reason := why_unserved(this_system()):
        sys.exit(reason)
    if sys.platform == "linux" and (packages := missing_packages(task)):
        install_packages(packages)
    if task == "oldest":
        run(oldest_environment(), *_PYTEST, *arguments)
        return
    make_environment(TASKS[task][0])
    if task == "play":
        run(SCRIPTS / "dicegames", *arguments, folder=None)
    elif task == "test":
        run(PYTHON, *_PYTEST, *arguments)
    elif task == "check":
        run(SCRIPTS / "ruff", "check", ".")
        run(SCRIPTS / "ruff", "format", "--check", ".")
        run(SCRIPTS / "mypy")
        run(SCRIPTS / "lint-imports")
        check_page()
        run(PYTHON, "packaging/translations.py", "--check")
    elif task == "translate":
        run(PYTHON, "packaging/translations.py", *arguments)
    elif task == "build":
        run(PYTHON, "packaging/build.py")
    elif task == "smoke":
        run(PYTHON, "-m", "pytest", "-q", "tests/built", *arguments)
    else:
        run(PYTHON, "-m", "tests.benchmarks", *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
