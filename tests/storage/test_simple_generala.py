"""What was stored while the ready Generala had no served five that wins."""

import shutil

import pytest

from dicegames.games.five_dice.rules.ruleset import SIMPLE_GENERALA
from dicegames.records.titles import title_of
from dicegames.storage.settings import SettingsStore
from dicegames.storage.sheets import OwnSheet, Sheets
from dicegames.storage.summary import summarise
from tests.support.fixtures import FIXTURES

STORED = FIXTURES / "simple-generala"
GAME = STORED / "games/served-five.json"
KEPT = OwnSheet("Simple Generala", SIMPLE_GENERALA)


def store(home, settings, *, played):
    home.mkdir(parents=True, exist_ok=True)
    shutil.copy(STORED / settings, home / "settings.json")
    if played:
        shutil.copytree(STORED / "games", home / "games")


def test_a_served_five_of_then_still_does_not_end_the_game():
    assert summarise(GAME).scores == (183, 124)


def test_its_score_still_counts_for_a_best():
    assert summarise(GAME).counts_for_best(0)


def test_its_game_is_listed_apart_from_the_real_one():
    assert title_of(summarise(GAME)) == "Five Dice · Simple Generala"


def test_it_stays_chosen(home, saves):
    store(home, "settings.json", played=False)
    assert SettingsStore(saves).current.five_dice_options == SIMPLE_GENERALA


@pytest.mark.parametrize(
    ("settings", "played", "own"),
    [
        ("settings.json", False, [KEPT]),
        ("settings-standard.json", True, [KEPT]),
        ("settings-standard.json", False, []),
    ],
    ids=["chosen", "played", "neither"],
)
def test_whoever_chose_or_played_it_has_it_among_their_own(home, saves, settings, played, own):
    store(home, settings, played=played)
    assert SettingsStore(saves).current.sheets.kept == own


def test_it_is_there_once_after_a_restart(home, saves):
    store(home, "settings.json", played=True)
    SettingsStore(saves)
    saves.wait()
    assert SettingsStore(saves).current.sheets.kept == [KEPT]


def test_once_it_is_deleted_it_stays_away(home, saves):
    store(home, "settings.json", played=True)
    SettingsStore(saves).change(sheets=Sheets())
    saves.wait()
    assert SettingsStore(saves).current.sheets.kept == []


def test_it_is_named_in_the_players_language(home, saves, monkeypatch):
    monkeypatch.setenv("DICEGAMES_LANGUAGE", "de")
    store(home, "settings.json", played=False)
    assert SettingsStore(saves).current.sheets.kept[0].name == "Einfache Generala"
