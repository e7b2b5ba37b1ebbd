"""The Linux downloads in dist/, as a player gets them. Run by `packaging/run.py smoke`."""

import json
import os
import re
import runpy
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from dicegames import __version__
from dicegames.i18n.text import languages
from dicegames.ui import theme
from tests.support.record_files import read_file
from tests.support.screen import private_screen, wait_for

DIST = Path("dist").absolute()
LIBRARIES = runpy.run_path("packaging/system_libraries.py")
ABOUT_A_LOCAL_ACCOUNT = "bogus-mail-host,bogus-mail-host-in-debian-changelog,root-in-contact"


def output(*call, **options):
    run = subprocess.run(call, capture_output=True, encoding="utf-8", **options)
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    [archive] = DIST.glob("*.tar.xz")
    place = tmp_path_factory.mktemp("a folder with spaces")
    output("tar", "-xf", archive, "-C", place)
    return place / "dicegames"


@pytest.fixture
def no_python(home):
    return {
        "PATH": "/nonexistent",
        "DICEGAMES_HOME": str(home),
        "HOME": str(home),
        "LANG": "C.UTF-8",
    }


def test_a_whole_game_of_each_kind_by_real_keys(folder, no_python, home, tmp_path):
    def latest():
        files = sorted((home / "games").glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
        return read_file(files[-1]) if files else (None, None)

    def press_until_it_moves(*keys):
        before = latest()
        screen.keys(*keys)
        wait_for(lambda: latest() != before, f"a move after {keys}")

    def roll():
        """The app takes a press that comes hard on the last roll for a slip, and ignores it."""
        before = latest()

        def pressing_moves():
            screen.keys("r")
            with suppress(TimeoutError):
                return wait_for(lambda: latest() != before, "a roll", seconds=1)

        wait_for(pressing_moves, "a roll")

    def wait_for_person():
        def ready():
            record, game = latest()
            return game.finished or (game.seat in record.people and not getattr(game, "misses", 0))

        wait_for(ready, "the person's turn")

    def wait_for_page(name):
        wait_for(lambda: screen.xdotool("getwindowfocus", "getwindowname").startswith(name), name)

    def wait_for_colour(colour):
        wait_for(lambda: bytes.fromhex(colour[1:])[::-1] in screen.picture(), colour)

    home.mkdir()
    (home / "settings.json").write_text(
        '{"speed": "instant", "ask_before_zero": false}', encoding="utf-8"
    )
    errors = tmp_path / "errors.txt"
    call = [folder / "dicegames", "--seed", "3"]
    with (
        private_screen() as screen,
        errors.open("wb") as stderr,
        screen.running(call, no_python, cwd=tmp_path, stderr=stderr) as app,
    ):
        screen.focus(app)
        screen.keys("space")
        wait_for_page("Five Dice")
        roll()
        screen.keys("h")
        wait_for_colour(theme.LIGHT.room.hint)
        while not latest()[1].finished:
            press_until_it_moves("1")
            roll()
            press_until_it_moves("Down", "Return")
            wait_for_person()
            if not latest()[1].finished:
                roll()
        assert latest()[0].helped == (0,)
        screen.keys("Tab", "Tab", "Tab", "space")
        wait_for_page("Review")
        wait_for_colour(theme.LIGHT.paper.bad)
        screen.keys("F1")
        wait_for_page("Rules")
        wait_for_colour(theme.HELD)

        screen.keys("ctrl+n", *["Tab"] * 3, "space")
        wait_for_page("Doubles")
        roll()
        assert latest()[0].game == "doubles"
        while not latest()[1].finished:
            before = latest()
            wait_for(lambda before=before: screen.keys("r") or latest() != before, "a throw")
        screen.keys("ctrl+q")
        assert app.wait(30) == 0
    assert errors.read_text(encoding="utf-8") == ""
    assert not (home / "errors.log").exists()


def test_the_program_tells_its_version(folder, no_python):
    program = folder / "dicegames"
    assert output(program, "--version", env=no_python) == f"dicegames {__version__}\n"


def test_the_commands_run_without_qt(folder, no_python):
    program = folder / "dicegames"
    call = [
        program,
        "simulate",
        "doubles",
        "--mode=points",
        "--players=expert,classic",
        "--games=3",
        "--json",
    ]
    run = subprocess.run(
        call, env=no_python | {"LD_DEBUG": "files"}, capture_output=True, encoding="utf-8"
    )
    assert json.loads(run.stdout)["games"] == 3
    assert "numpy" in run.stderr
    assert "libQt6" not in run.stderr


def test_a_date_in_words_is_read(folder, no_python, record):
    """Only this loads dateutil, so nothing else would show that a part of it was left out."""
    file = record(started="4 March 2025 19:30 UTC")
    assert "Ana" in output(folder / "dicegames", "replay", file, env=no_python)


def test_with_no_display_it_says_so_in_one_line(folder, no_python):
    run = subprocess.run(
        [folder / "dicegames"], env=no_python, capture_output=True, encoding="utf-8"
    )
    assert run.returncode == 1
    assert len(run.stderr.splitlines()) == 1
    assert "no display" in run.stderr


def test_every_library_is_bundled_or_declared(folder):
    binaries = [folder / "dicegames", *folder.rglob("*.so*")]
    needed = set(re.findall(r"NEEDED\s+(\S+)", output("objdump", "-p", *binaries)))
    bundled = {path.name for path in binaries}
    glibc = {name for name in needed if re.match(r"ld-linux|lib(m|dl|rt|util|pthread)\.so", name)}
    assert needed - bundled - glibc <= set(LIBRARIES["SUPPLIED"])
    assert set(LIBRARIES["BUNDLED"]) | {"libqxcb.so", "libqwayland.so"} <= bundled
    depends = output("dpkg-deb", "--field", *DIST.glob("*.deb"), "Depends")
    assert set(LIBRARIES["SUPPLIED"].values()) <= set(re.split(r"[\s,]+", depends))


def test_gnome_gets_its_own_title_bar_on_wayland(folder):
    assert list(folder.rglob("wayland-decoration-client/libadwaita.so"))


def test_the_downloads_hold_the_notices(folder):
    notices = {path.name for path in (folder / "_internal/licences").iterdir()}
    assert {"NOTICES.txt", "LGPL-3.txt", "GPL-3.txt", "Python.txt"} <= notices
    assert {"msgspec", "numpy", "psutil", "python-dateutil", "segno", "websockets"} <= notices
    in_qt = {path.stem for path in (folder / "_internal/licences/in-qt").iterdir()}
    assert {"PCRE2", "HarfBuzz", "double-conversion", "MD4C"} <= in_qt


def test_it_has_qts_words_for_its_own_languages_alone(folder):
    qts = {path.name for path in folder.rglob("*.qm")}
    assert qts - {"qtbase_en.qm"} == {f"qtbase_{code}.qm" for code in languages()[1:]}


def test_it_speaks_the_systems_language(folder, no_python):
    swedish = no_python | {"LANG": "sv_SE.UTF-8"}
    assert "Fem tärningar" in output(folder / "dicegames", "--help", env=swedish)


@pytest.fixture
def package():
    [found] = DIST.glob("*.deb")
    return found


def test_the_package_never_touches_a_players_files(tmp_path, package):
    output("dpkg-deb", "--raw-extract", package, tmp_path / "root")
    root = tmp_path / "root"
    assert {path.name for path in (root / "DEBIAN").iterdir()} == {"control", "md5sums"}
    assert {path.name for path in root.iterdir()} == {"DEBIAN", "usr"}


def test_the_package_passes_debians_checks(tmp_path, package):
    output("dpkg-deb", "--raw-extract", package, tmp_path / "root")
    root = tmp_path / "root"
    output("desktop-file-validate", *root.glob("usr/share/applications/*"))
    output("appstreamcli", "validate", "--no-net", *root.glob("usr/share/metainfo/*"))
    lintian = ["lintian", "--allow-root", "--fail-on", "error,warning"]
    if not os.environ.get("DEB_MAINTAINER"):
        lintian += ["--suppress-tags", ABOUT_A_LOCAL_ACCOUNT]
    output(*lintian, package)
