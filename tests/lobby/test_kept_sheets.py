"""Making a sheet, and keeping it under a name."""

import json
import shutil

import pytest

from dicegames.core.errors import GameError
from dicegames.core.events import Roll
from dicegames.core.manual import Ours
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.ruleset import SHEETS, SHORT, STANDARD, YATZY
from dicegames.lobby.sheet_editor import SheetEditor
from dicegames.records.titles import title_of
from dicegames.storage import index
from dicegames.storage.sheets import MOST_KEPT
from tests.support.fixtures import FIXTURES

STORED = FIXTURES / "sheets"
GRANS = SHORT.with_box(Box.TWO_PAIRS, 20).changed("rolls", 4)


@pytest.fixture
def editor(room):
    editor = SheetEditor(room.settings)
    editor.choose(GRANS)
    editor.keep("Gran's")
    return editor


def kept(room):
    return {sheet.name: sheet.rules for sheet in room.settings.current.sheets.kept}


def test_stored_sheets_open_whole(restart, home):
    shutil.copytree(STORED, home)
    room = restart()
    assert kept(room) == {"Gran's": GRANS, "Mökki": YATZY.changed("order", "down")}
    assert [sheet.name for sheet in room.settings.current.sheets.deleted] == ["Old"]


@pytest.fixture
def damaged(home):
    stored = json.loads((STORED / "settings.json").read_bytes())
    stored["sheets"][1]["options"]["rolls"] = 9
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(stored), encoding="utf-8")
    return stored


def test_one_damaged_sheet_costs_no_other(restart, damaged):
    assert kept(restart()) == {"Gran's": GRANS}


def test_a_file_with_a_damaged_sheet_is_kept(restart, home, damaged):
    restart().saves.wait()
    assert json.loads((home / "settings-damaged.json").read_bytes()) == damaged


def test_a_new_game_shows_the_sheets_name_at_the_table(room, editor):
    table = room.start(room.people("Ana"), options=GRANS)
    room.play(table, "roll")
    assert table.view().title.text == "Turn 1 of 7 · Gran's"


def test_a_new_game_is_stored_with_the_sheets_name(room, editor):
    table = room.start(room.people("Ana"), options=GRANS)
    room.play(table, "roll")
    assert title_of(room.saved(table)) == "Five Dice · Gran's"
    assert [title_of(game) for game in index.find("id", table.record.id)] == ["Five Dice · Gran's"]


def test_changing_or_deleting_a_sheet_changes_no_game(room, editor):
    table = room.start(room.people("Ana"), options=GRANS)
    room.play(table, "roll")
    editor.set_rule("rolls", 2)
    editor.save("Grandad's")
    editor.delete()
    again = room.games.starter.rematch(room.saved(table)).record
    assert again.options == GRANS
    assert again.sheet_name == "Gran's"


def test_a_kept_sheet_changes_only_when_it_is_saved(room, editor, restart):
    editor.set_rule("rolls", 2)
    assert kept(room) == {"Gran's": GRANS}
    editor.save("Gran's")
    assert kept(restart()) == {"Gran's": GRANS.changed("rolls", 2)}


def test_a_deleted_sheet_can_be_brought_back_on_another_day(room, editor, restart):
    editor.delete()
    assert kept(room) == {}
    assert editor.rules == SHORT
    later = restart()
    editor = SheetEditor(later.settings)
    editor.restore(editor.sheets.deleted[0])
    assert kept(later) == {"Gran's": GRANS}
    assert editor.rules == GRANS
    assert editor.sheets.deleted == []


def test_undo_takes_back_a_save_before_the_change_that_was_saved(room, editor):
    editor.set_rule("rolls", 2)
    editor.save("Quick")
    editor.undo()
    assert kept(room) == {"Gran's": GRANS}
    assert editor.rules.rolls == 2
    editor.undo()
    assert editor.rules == GRANS


def test_a_box_that_is_switched_on_again_pays_what_it_paid(editor):
    editor.switch(Box.TWO_PAIRS, False)
    assert editor.rules.turns == 6
    editor.switch(Box.TWO_PAIRS, True)
    assert editor.rules == GRANS


@pytest.mark.parametrize(
    ("name", "rules", "why"),
    [
        (" gran's ", GRANS.changed("rolls", 2), "already a sheet called"),
        ("yatzy", GRANS.changed("rolls", 2), "already a sheet called"),
        ("Twin", GRANS, "already the rules of Gran's"),
        ("Ours", STANDARD, "already the rules of Standard"),
        ("  ", GRANS.changed("rolls", 2), "Type a name"),
        ("x" * 41, GRANS.changed("rolls", 2), "1 to 40 characters"),
    ],
)
def test_a_sheet_that_could_not_be_told_from_another_is_refused(room, editor, name, rules, why):
    editor.choose(rules)
    with pytest.raises(GameError, match=why):
        editor.keep(name)
    assert kept(room) == {"Gran's": GRANS}


def test_only_so_many_sheets_are_kept(editor):
    with pytest.raises(GameError, match=f"Up to {MOST_KEPT} sheets"):
        for bonus in range(1, MOST_KEPT + 1):
            editor.set_rule("bonus", bonus)
            editor.keep(f"Bonus {bonus}")
    assert len(editor.sheets.kept) == MOST_KEPT


def words_of(game, options):
    return str(GAMES[game].manual(options))


def test_the_rules_page_follows_the_sheet():
    words = words_of(FIVE_DICE, GRANS.changed("order", "down"))
    assert "up to 4 rolls" in words
    assert "topmost" in words
    assert "7 turns" in words
    assert "Two pairs" in words
    assert "Chance" not in words
    assert "joker" not in words


@pytest.mark.parametrize(
    ("game", "options"),
    [(DOUBLES, GAMES[DOUBLES].defaults), *((FIVE_DICE, rules) for rules in SHEETS.values())],
)
def test_the_rules_pages_say_in_words_which_rules_are_ours(game, options):
    parts = [part for section in GAMES[game].manual(options) for part in section.parts]
    ours = [part.text for part in parts if isinstance(part, Ours)]
    assert ours
    assert all(text.startswith("Our own ruling") for text in ours)
    assert "†" not in words_of(game, options)


def test_the_large_button_takes_no_straight_that_pays_less_than_another_box(room):
    odd = STANDARD.with_box(Box.LARGE_STRAIGHT, 5)
    table = room.start(room.people("Ana"), options=odd, events=(Roll((1, 2, 3, 4, 5)),))
    assert table.view().main.action == "roll"
