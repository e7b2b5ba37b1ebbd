"""The one line-up: what Home's buttons, the Players page and a rematch make of it."""

from datetime import date

import pytest

from dicegames.core.errors import GameError
from dicegames.friends.codes import daily_code
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.games.five_dice.rules.ruleset import SHORT, YATZY
from dicegames.people.line_up import UnsettledError
from dicegames.people.roster import computer

SEVEN = "Ana", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus"


def head_starts(record):
    return {player.name: player.head_start for player in record.players if player.head_start}


@pytest.fixture
def family(room):
    """Mia has 20 points on the short sheet."""
    room.settings.change(five_dice_options=SHORT)
    _, mia = room.line_up("Ana", "Mia")
    room.next_game.set_head_starts({mia: 20})
    return room


def test_a_new_install_has_two_made_up_friends(room):
    assert room.next_game.with_friends(DOUBLES).names == ["Player 1", "Player 2"]


def test_looking_at_the_line_up_makes_no_people(restart):
    restart().next_game.gather()
    assert restart().roster.people.everyone == []


def test_a_made_up_player_in_the_line_up_is_the_person_at_this_computer_after_a_restart(restart):
    restart().next_game.gather()
    room = restart()
    room.roster.named("Sam", room.starter.alone().record.players[0])
    assert room.next_game.with_friends(FIVE_DICE).names == ["Sam", "Player 2"]


@pytest.mark.parametrize("others", [[], ["expert"], ["expert", "champion"]])
def test_the_page_opens_on_those_whom_home_names_as_friends(room, others):
    room.line_up("Sam", *map(computer, others))
    room.starter.with_line_up()
    named = room.next_game.with_friends(FIVE_DICE).names
    room.next_game.gather(FIVE_DICE)
    assert room.next_game.line_up.record.names == named


def test_a_rematch_against_the_computer_changes_who_starts(family):
    again = family.starter.rematch(family.starter.against_computer(FIVE_DICE).record)
    assert again.record.names == ["Computer", "Ana"]


def test_a_look_at_the_players_after_a_game_against_the_computer_keeps_the_line_up(family):
    family.next_game.plan_rematch(family.starter.against_computer(DOUBLES).record)
    assert family.next_game.line_up.record.names == ["Ana", "Mia"]


def test_with_nobody_to_lose_the_players_page_starts_from_the_rematch(room):
    room.next_game.gather()
    room.next_game.plan_rematch(room.starter.against_computer(DOUBLES).record)
    assert room.next_game.line_up.record.names == ["Computer", "Player 1"]


def test_a_latecomer_to_a_game_against_the_computer_drops_nobody_from_the_line_up(family):
    family.joining.add_named(family.starter.against_computer(FIVE_DICE), "Cy")
    assert family.next_game.line_up.record.names == ["Ana", "Computer", "Mia", "Cy"]


def test_a_rematch_of_other_people_drops_nobody_from_the_line_up(family):
    family.starter.rematch(family.start(tuple(family.people("Cy", "Dee"))).record)
    assert family.next_game.line_up.record.names == ["Ana", "Mia"]


def test_games_against_the_computer_leave_the_line_up_alone(family):
    family.starter.rematch(family.starter.against_computer(FIVE_DICE).record)
    assert family.next_game.with_friends(FIVE_DICE).names == ["Ana", "Mia"]


def test_one_person_who_starts_a_game_is_the_person_at_this_computer(room):
    room.roster.play_as(room.roster.named("Ana"))
    room.line_up("Ben", computer("expert"))
    room.starter.with_line_up()
    assert room.roster.playing.name == "Ben"


def test_somebody_on_a_phone_does_not_become_the_person_at_this_computer(room):
    room.roster.play_as(room.roster.named("Ana"))
    room.next_game.on_phones = room.line_up("Ben", computer("expert"))[:1]
    room.starter.with_line_up()
    assert room.roster.playing.name == "Ana"


def test_the_person_at_this_computer_stays_out_once_they_have_left_by_phone(room):
    ana, _ = room.next_game.on_phones = room.line_up("Ana", "Ben")
    room.roster.play_as(ana)
    room.joining.withdraw(None, ana)
    assert "Ana" not in room.next_game.with_friends(FIVE_DICE).names


def test_the_person_at_this_computer_stays_when_others_play(room):
    room.roster.play_as(room.roster.named("Ben"))
    room.line_up("Cy", "Ana")
    room.starter.with_line_up()
    assert room.roster.playing.name == "Ben"


def test_a_merge_leaves_one_place(room):
    cy, ana, _ = room.line_up("Cy", "Ana", "Ben")
    room.roster.file.merge(cy.person, ana.person)
    assert room.next_game.line_up.record.names == ["Ana", "Ben"]


def test_undoing_a_merge_gives_back_both_places(room):
    cy, ana, _ = room.line_up("Cy", "Ana", "Ben")
    room.roster.file.merge(cy.person, ana.person)
    room.roster.file.undo()
    assert room.next_game.line_up.record.names == ["Cy", "Ana", "Ben"]


@pytest.mark.parametrize(("level", "nearest"), [("beginner", "classic"), ("champion", "expert")])
def test_doubles_takes_the_nearest_computer(room, level, nearest):
    room.next_game.prefer(level)
    assert room.next_game.against_computer(DOUBLES).players[1].computer == nearest


@pytest.mark.parametrize("level", ["beginner", "champion"])
def test_a_computer_is_itself_again_after_doubles(room, level):
    room.next_game.prefer(level)
    first = room.starter.against_computer(FIVE_DICE).record
    doubles = room.starter.rematch(first, DOUBLES).record
    assert room.starter.rematch(doubles, FIVE_DICE).record.players == first.players


def test_a_computer_sits_out_real_dice(room):
    room.line_up("Ana", computer("expert"), "Ben")
    room.next_game.choose(real_dice=True)
    assert room.starter.with_line_up().record.names == ["Ana", "Ben"]


def test_a_computer_that_sat_out_keeps_its_place(room):
    room.line_up("Ana", computer("expert"), "Ben")
    room.next_game.choose(real_dice=True)
    room.starter.with_line_up()
    assert room.starter.with_friends(FIVE_DICE).record.names == ["Ana", "Expert", "Ben"]


def test_a_head_start_stays_with_its_player_in_a_rematch(family):
    again = family.starter.rematch(family.starter.with_line_up().record).record
    assert again.names == ["Mia", "Ana"]
    assert head_starts(again) == {"Mia": 20}


def test_a_head_start_stays_out_of_doubles(family):
    assert head_starts(family.starter.with_friends(DOUBLES).record) == {}


def test_a_head_start_outlasts_a_restart_after_doubles(family, restart):
    family.starter.with_friends(DOUBLES)
    family.saves.wait()
    assert head_starts(restart().starter.with_friends(FIVE_DICE).record) == {"Mia": 20}


def test_a_head_start_belongs_to_its_sheet(family):
    family.settings.change(five_dice_options=YATZY)
    assert head_starts(family.next_game.with_friends(FIVE_DICE)) == {}


def test_a_head_start_follows_its_person_to_a_game_against_the_computer(family):
    family.roster.play_as(family.roster.named("Mia"))
    assert head_starts(family.next_game.against_computer(FIVE_DICE)) == {"Mia": 20}


def test_a_head_start_stays_out_of_the_daily_game(family):
    family.roster.play_as(family.roster.named("Mia"))
    daily = family.games.tries.play_code(family.roster.playing, daily_code(date.today()))
    assert head_starts(daily.record) == {}


def test_a_head_start_stays_out_of_a_game_alone(family):
    family.roster.play_as(family.roster.named("Mia"))
    assert head_starts(family.starter.alone().record) == {}


def test_a_result_shows_the_head_starts_of_the_rematch(family):
    table = family.finish(family.starter.with_line_up())
    assert table.view().result.about_next == "Head start: Mia 20"


def test_seven_cannot_start_five_dice_until_one_sits_out(room):
    room.line_up(*SEVEN)
    with pytest.raises(UnsettledError, match="Who sits out"):
        room.starter.with_friends(FIVE_DICE)


def test_somebody_who_sat_out_five_dice_plays_doubles(room):
    room.next_game.set_sitting_out(room.line_up(*SEVEN)[1], True)
    first = room.starter.with_friends(FIVE_DICE).record
    assert "Ben" not in first.names
    assert "Ben" in room.starter.rematch(first, DOUBLES).record.names


def test_a_ninth_is_refused_before_any_person_is_made(room):
    room.line_up(*SEVEN, "Hal")
    with pytest.raises(GameError, match="no room"):
        room.joining.add_named(None, "Ivy")
    assert room.roster.people.named("Ivy") is None


def third_leaves(room, game):
    room.line_up("Ana", "Ben", "Cy")
    table = room.starter.with_friends(game)
    room.play(table, "roll", "leave 2")
    return table


@pytest.mark.parametrize("game", GAMES)
def test_a_leaver_is_out_of_the_line_up(room, game):
    third_leaves(room, game)
    assert room.next_game.with_friends(game).names == ["Ana", "Ben"]


@pytest.mark.parametrize("game", GAMES)
def test_a_leaver_comes_back_into_the_line_up(room, game):
    table = third_leaves(room, game)
    room.play(table, "come_back 2")
    assert room.next_game.with_friends(game).names == ["Ana", "Ben", "Cy"]


def test_a_look_at_an_old_game_leaves_the_line_up_alone(room):
    old = room.finish(room.start(room.people("Cy", "Dee")))
    room.line_up("Ana", "Ben")
    old.view()
    assert room.next_game.with_friends(FIVE_DICE).names == ["Ana", "Ben"]
