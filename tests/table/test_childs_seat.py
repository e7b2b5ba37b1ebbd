"""A child's seat, as any screen is given it."""

import pytest

from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.ruleset import SHORT
from dicegames.records.notation import parse_event
from tests.support.tables import answer


@pytest.fixture
def family(room):
    mia, ana = room.people("Mia", "Ana")
    room.roster.file.set_child(mia.person, True)
    return mia, ana


def at(room, players, *events, options=SHORT, **more):
    table = room.start(players, options=options, events=tuple(map(parse_event, events)), **more)
    answer(table)
    return table


def stars(view):
    sheet = view.board.sheet
    rows = zip(sheet.labels, sheet.columns[sheet.mover].cells, strict=True)
    return {label.row: cell.action for label, cell in rows if cell.starred}


def test_it_is_kept_with_the_person(family, restart):
    assert restart().roster.people.children(family[::-1]) == {1}


def test_the_best_box_is_starred_and_not_merely_the_highest(room, family):
    starred = stars(
        at(room, family, "roll 2 2 2 2 6", options=SHORT.with_box(Box.CHANCE, "all")).view()
    )
    assert Box.TWOS in starred and Box.CHANCE not in starred


def test_no_zero_is_starred_while_a_roll_is_left(room, family):
    assert Box.ONES not in stars(at(room, family, "roll 2 3 4 5 6").view())


def test_the_dice_are_added_up(room, family):
    assert at(room, family, "roll 2 3 3 5 6").view().tray.sum == "2 + 3 + 3 + 5 + 6 = 19"


def test_a_grown_ups_turn_has_no_stars_and_no_sum(room, family):
    view = at(room, family[::-1], "roll 2 2 2 2 6").view()
    assert stars(view) == {}
    assert view.tray.sum == ""
    assert view.main.dice == 0


def test_stars_are_help_for_the_child_alone(room, family):
    assert at(room, family, "roll 2 2 2 2 6").record.helped == (0,)


def test_a_whole_game_needs_only_the_dice_button_and_the_stars(room, family):
    room.settings.change(tutor=True, ask_before_zero=True)
    table = at(room, family[:1])
    while not table.state.finished:
        view = table.view()
        assert not view.answers
        pictured = view.main.action in view.actions and view.main.dice
        room.play(table, view.main.action if pictured else next(iter(stars(view).values())))
        answer(table)


@pytest.mark.parametrize("mode", ["rounds", "chips", "points"])
def test_doubles_shows_no_percentage(room, family, mode):
    options = Options(mode, target=12)
    table = at(room, family, "roll 5", "roll 2", game=DOUBLES, options=options)
    for _ in range(8):
        table.do("hint")
        answer(table)
        assert "%" not in str(table.view())
        allowed = [action for action in ("skip", "roll", "choose 2") if table.allows(action)]
        room.play(table, *allowed[:1])


def test_five_dice_shows_no_percentage_even_in_a_hint(room, family):
    room.settings.change(win_chances=True)
    table = at(room, family, "roll 2 2 3 5 6")
    room.play(table, "hint")
    answer(table)
    assert table.view().guide.text.startswith("★") and "%" not in str(table.view())
