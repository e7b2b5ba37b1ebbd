import json
import runpy

import pytest

from dicegames.i18n import text

translate = runpy.run_path("packaging/translations.py")["main"]


@pytest.mark.parametrize(
    ("variables", "setting", "said"),
    [
        ({"LANGUAGE": "it:fr:de"}, "system", "le fichier est vide"),
        ({"LANGUAGE": "en:de"}, "system", "the file is empty"),
        ({"LANGUAGE": "", "LC_ALL": "de_AT.UTF-8"}, "system", "die Datei ist leer"),
        ({"LANGUAGE": "de"}, "sv", "filen är tom"),
        ({"LANGUAGE": "de"}, ["damaged"], "die Datei ist leer"),
        ({"DICEGAMES_LANGUAGE": "es"}, "sv", "el archivo está vacío"),
        ({"DICEGAMES_LANGUAGE": "../de"}, "system", "the file is empty"),
    ],
)
def test_the_variable_comes_first_then_the_setting_then_the_system(
    command, home, monkeypatch, variables, setting, said
):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"language": setting}), encoding="utf-8")
    (home / "empty.json").touch()
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert command("replay", home / "empty.json", "--json").lines[0]["error"].endswith(said)


@pytest.fixture
def file(record, tables):
    players = ("Player 1", "Ben")
    return record("roll 1 2 3 4 6", "score ones", "roll 2 2 3 4 6", players=players)


def test_json_is_the_same_in_every_language(command, tables, monkeypatch, file):
    calls = [(name, file) for name in ("replay", "advise", "review")]
    calls.append(("simulate", "doubles", "--games=2", "--seed=1"))
    outputs = []
    for code in text.languages():
        monkeypatch.setenv("DICEGAMES_LANGUAGE", code)
        outputs.append([command(*call, "--json").json for call in calls])
    assert outputs == [outputs[0]] * 5


def test_a_table_is_printed_in_the_chosen_language(command, tables, monkeypatch, file):
    monkeypatch.setenv("DICEGAMES_LANGUAGE", "sv")
    table = command("review", file).out
    assert "Spelare 1" in table
    assert "254,59" in table


@pytest.mark.parametrize(
    ("code", "figures"),
    [
        ("en", "254.6|12,345|−0.5|+3|<1%|51.8%"),
        ("de", "254,6|12.345|−0,5|+3|<1\xa0%|51,8\xa0%"),
        ("fr", "254,6|12\xa0345|−0,5|+3|<1\xa0%|51,8\xa0%"),
    ],
)
def test_figures_follow_the_language(code, figures):
    text.use(code)
    assert figures.split("|") == [
        *(text.decimal(254.59), text.grouped(12345), text.signed(-0.5, 1), text.signed(3)),
        *(text.percent(0.001), text.percent(0.518, 1)),
    ]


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
