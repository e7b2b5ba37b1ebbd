import json

import pytest

from dicegames.i18n import text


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
