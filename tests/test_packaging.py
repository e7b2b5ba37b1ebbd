"""What the scripts in packaging/ say and do."""

import runpy
import tomllib
from configparser import ConfigParser
from pathlib import Path

import pytest

from dicegames.i18n.text import languages

SYSTEMS = runpy.run_path("packaging/systems.py")
System, why_unserved = SYSTEMS["System"], SYSTEMS["why_unserved"]
translate = runpy.run_path("packaging/translations.py")["main"]


@pytest.mark.parametrize(
    "system",
    [
        System((3, 11), "linux-x86_64", (2, 34)),
        System((3, 15), "linux-aarch64", (2, 39)),
        System((3, 12), "macosx-10.13-universal2", (23, 4)),
        System((3, 14), "win-amd64", (11,)),
        SYSTEMS["this_system"](),
    ],
)
def test_the_systems_that_the_readme_names_are_served(system):
    assert why_unserved(system) == ""


@pytest.mark.parametrize(
    ("system", "cause"),
    [
        (System((3, 9), "macosx-10.9-universal2", (24, 0)), "this is Python 3.9"),
        (System((3, 16), "linux-x86_64", (2, 41)), "Python 3.11 to 3.15"),
        (System((3, 12), "macosx-13.0-arm64", (22, 6)), "macOS 14.4"),
        (System((3, 11), "linux-aarch64", (2, 36)), "glibc 2.39"),
        (System((3, 12), "linux-x86_64", ()), "glibc 2.34"),
        (System((3, 12), "win32", (10,), usual_python=False), "64-bit"),
        (System((3, 12), "linux-riscv64", (2, 41)), "this is linux-riscv64"),
    ],
)
def test_a_system_that_cannot_be_served_is_told_why(system, cause):
    assert cause in why_unserved(system)


def test_pip_allows_the_same_pythons():
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    (_, oldest), (_, newest) = SYSTEMS["OLDEST_PYTHON"], SYSTEMS["NEWEST_PYTHON"]
    assert project["requires-python"] == f">=3.{oldest},<3.{newest + 1}"


def test_a_search_for_yatzy_finds_the_app_in_every_language():
    entry = ConfigParser(interpolation=None)
    entry.read("packaging/linux/org.dicegames.DiceGames.desktop", encoding="utf-8")
    for code in languages():
        keywords = entry["Desktop Entry"]["Keywords" if code == "en" else f"Keywords[{code}]"]
        assert {"Yatzy", "Generala"} <= set(keywords.split(";"))


def test_every_screenshot_that_the_package_names_is_in_the_manual(monkeypatch):
    monkeypatch.syspath_prepend("packaging")
    names = runpy.run_path("packaging/linux_downloads.py")["SCREENSHOTS"]
    assert set(names) <= {path.name for path in Path("docs/images").iterdir()}


def test_the_check_follows_a_string_from_missing_to_compiled(tmp_path, capsys):
    def check(*arguments):
        return translate(list(arguments), tmp_path), capsys.readouterr().out

    def translate_as(words):
        before, _, _ = catalogue.read_text(encoding="utf-8").rpartition("msgstr")
        catalogue.write_text(f'{before}msgstr "{words}"\n', encoding="utf-8")

    source, catalogue = tmp_path / "dicegames/page.py", tmp_path / "resources/locale/it.po"
    source.parent.mkdir()
    catalogue.parent.mkdir(parents=True)
    source.write_text("""f"{tr('{name} wins', name=name)}!" """, encoding="utf-8")
    assert check("it") == (1, "it.po: missing: '{name} wins'\n")
    for wrong in ("Vince {nome}", "Vince", "Vince {name!r}", "Vince {name"):
        translate_as(wrong)
        failed, said = check()
        assert failed
        assert repr(wrong) in said
        assert b"Vince" not in catalogue.with_suffix(".mo").read_bytes()
    translate_as("Vince {name}")
    assert check("--check") == (1, "it.mo is out of date: run packaging/run.py translate\n")
    assert check()[0] == 0
    assert check("--check")[0] == 0
    source.write_text("tr(words)", encoding="utf-8")
    assert check() == (1, "dicegames/page.py:1: tr needs a literal text\n")
