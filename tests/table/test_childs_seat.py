"""A child's seat, as any screen is given it."""

import pytest

from dicegames.core.view import Choice, hold_action
from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.ruleset import SHORT
from dicegames.games.five_dice.strategy import slow
from dicegames.records.notation import parse_event
from tests.support.games import last_roll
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


def test_the_best_box_is_starred_even_when_another_is_higher(room, family):
    with_chance = SHORT.with_box(Box.CHANCE, "all")
    assert list(stars(at(room, family, *last_roll("2 2 2 2 6"), options=with_chance).view())) == [
        Box.TWOS
    ]


def test_no_box_is_starred_while_rolling_on_is_better(room, family):
    assert stars(at(room, family, "roll 1 4 5 6 1").view()) == {}


def test_the_dice_to_hold_are_starred(room, family):
    assert at(room, family, "roll 6 4 5 6 1").view().tray.starred == {0, 3}


def test_the_large_button_pictures_and_holds_the_starred_dice(room, family):
    main = at(room, family, "roll 6 6 6 6 1").view().main
    assert (main.action, main.holds, main.starred) == ("hold 0 1 2 3", (6, 6, 6, 6), True)


def test_the_large_button_holds_the_starred_dice_of_a_record_without_holds(room, family):
    table = at(room, family, "roll 6 6 6 2 1", "keep 6 6 6", "roll 6 6 6 6 1")
    assert table.view().main.holds == (6, 6, 6, 6)


@pytest.mark.parametrize(("hold", "starred"), [("hold 0 3", True), ("hold 0", False)])
def test_roll_is_starred_only_when_the_starred_dice_are_held(room, family, hold, starred):
    room.play(table := at(room, family, "roll 6 4 5 6 1"), hold)
    main = table.view().main
    assert (main.action, main.starred) == ("roll", starred)


def test_the_large_button_lets_go_where_no_die_has_a_star(room, family):
    table = at(room, family[:1], "write ones 3", "write twos 6", "roll 1 1 2 2 2")
    room.play(table, "hold 0 1 2 3 4")
    main = table.view().main
    assert (main.action, main.lets_go) == ("hold", (1, 1, 2, 2, 2))


def test_a_press_while_her_dice_are_in_the_air_only_lands_them(room, family):
    (table := at(room, family)).do("roll")
    assert table.view().main.action == "land"


def test_there_are_stars_before_the_coach_has_answered(room, family):
    table = room.start(family, options=SHORT, events=(parse_event("roll 6 4 5 6 1"),))
    assert table.view().tray.starred == {0, 3}


def test_the_large_button_follows_stars_that_the_coachs_answer_has_moved(room, family):
    table = room.start(family[:1], options=SHORT, events=(parse_event("roll 1 1 2 3 6"),))
    room.play(table, table.view().main.action)
    answer(table)
    view = table.view()
    assert view.main.action == hold_action(view.tray.starred)


def test_the_large_button_pictures_the_best_box_when_it_is_time_to_write(room, family):
    view = at(room, family, *last_roll("6 4 6 6 1")).view()
    assert view.main == Choice("Write 18 in Sixes", "take", True, 0, (6,), 18, starred=True)
    assert view.tray.starred is None


def test_the_dice_are_added_up_where_a_box_takes_their_sum(room, family):
    view = at(room, family, "roll 2 3 3 5 6", options=SHORT.with_box(Box.CHANCE, "all")).view()
    assert view.tray.sum == "2 + 3 + 3 + 5 + 6 = 19"


def test_no_sum_is_shown_where_it_fits_no_box(room, family):
    assert at(room, family, "roll 2 3 3 5 6").view().tray.sum == ""


def test_a_win_with_a_head_start_is_a_win(room, family):
    mia, ana = family
    turns = [f"write {box.id} {points * box.face}" for box in SHORT.boxes for points in (1, 2)]
    view = at(room, (mia._replace(head_start=30), ana), *turns).view()
    assert view.result.detail == ""


def test_a_grown_ups_turn_has_none_of_a_childs_helps(room, family):
    view = at(room, family[::-1], "roll 2 2 2 2 6").view()
    assert stars(view) == {}
    assert view.tray.sum == ""
    assert view.main.dice == 0


def test_stars_are_help_for_the_child_alone(room, family):
    assert at(room, family, "roll 2 2 2 2 6").record.helped == (0,)


def test_pressing_only_the_large_button_plays_a_perfect_game(room, family):
    room.settings.change(tutor=True, ask_before_zero=True)
    table = at(room, family[:1])
    while not table.state.finished:
        main = table.view().main
        assert main.starred or main.lets_go
        assert main.is_pictured
        room.play(table, main.action)
        answer(table)
    [account] = slow.accounts(next(iter(table.record.states())), table.record.events, [0])
    assert account.lost == pytest.approx(0, abs=0.01)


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
    assert table.view().guide.text.startswith("★")
    assert "%" not in str(table.view())
