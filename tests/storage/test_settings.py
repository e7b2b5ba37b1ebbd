import json
from pathlib import Path

import pytest

from dicegames.disk.save_queue import SaveQueue
from dicegames.storage.settings import Settings, SettingsStore, load, settings_path


@pytest.fixture
def launch(home):
    """Starts from a file, makes these changes, and gives the settings and what was told."""
    home.mkdir()

    def run(text=None, meanwhile=lambda: None, **changes):
        if text is not None:
            settings_path().write_bytes(text if isinstance(text, bytes) else text.encode())
        saves, told = SaveQueue(), []
        store = SettingsStore(saves, lambda words: told.append(words()))
        meanwhile()
        store.change(**changes)
        assert saves.wait()
        saves.close()
        return store.current, " ".join(told)

    return run


def copies(home):
    return sorted(path.read_text(encoding="utf-8") for path in home.glob("settings-damaged*"))


def test_asking_before_a_zero_is_on_for_a_new_install(launch):
    assert launch()[0].ask_before_zero


def test_a_stored_choice_not_to_ask_before_a_zero_stays(launch):
    assert not launch('{"format": 1, "ask_before_zero": false}')[0].ask_before_zero


def test_settings_are_read_as_people_type_them(launch):
    text = '{ // mine\r\n\xa0"Theme": "Dark", "sound": "no", "tutor_points": "5", "playing": [],}'
    assert launch(text.encode("utf-16")) == (
        Settings(theme="dark", sound=False, tutor_points=5),
        "",
    )


def test_a_field_that_is_not_known_survives_a_save(launch):
    launch('{"format": 1, "later": 5}', theme="dark")
    assert json.loads(settings_path().read_bytes())["later"] == 5
    assert load().settings == Settings(theme="dark")


@pytest.mark.parametrize("name", Settings._fields)
@pytest.mark.parametrize("junk", [[[]], {"mode": []}, 1e99])
def test_one_damaged_setting_costs_only_itself(launch, home, name, junk):
    good = {"theme": "dark", "speed": "fast"}
    text = json.dumps(good | {name: junk})
    found, told = launch(text)
    good.pop(name, None)
    assert found == Settings(**good)
    assert copies(home) == [text]
    assert "settings-damaged.json" in told
    assert launch() == (found, "")


def test_a_kept_copy_is_never_replaced_by_a_later_one(launch, home):
    launch('{"theme": "da')
    assert "settings-damaged-2.json" in launch("")[1]
    assert copies(home) == ["", '{"theme": "da']


def test_a_file_that_is_damaged_while_the_app_runs_is_kept_too(launch, home):
    _, told = launch(
        "{}", lambda: settings_path().write_text("{oops", encoding="utf-8"), theme="dark"
    )
    assert copies(home) == ["{oops"]
    assert load().settings.theme == "dark"
    assert "settings-damaged.json" in told


NEWER = '{"format": 9, "theme": "sepia", "speed": "fast"}'


def test_a_newer_file_is_used_as_far_as_it_can_be(launch):
    found, _ = launch(NEWER, sound=False)
    assert found == Settings(speed="fast", sound=False)


def test_a_newer_file_is_left_as_it_is(launch, home):
    launch(NEWER, sound=False)
    assert settings_path().read_text(encoding="utf-8") == NEWER
    assert copies(home) == []


def test_a_newer_file_is_told_of_once(launch):
    _, told = launch(NEWER, sound=False)
    assert told.count("newer version") == 1


def test_a_file_that_cannot_be_opened_is_left_as_it_is(launch, monkeypatch):
    def denied(_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "read_bytes", denied)
    _, told = launch('{"theme": "dark"}', sound=False)
    assert settings_path().read_text(encoding="utf-8") == '{"theme": "dark"}'
    assert "Permission denied" in told
