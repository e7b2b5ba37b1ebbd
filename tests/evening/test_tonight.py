"""The evening from its first game to its champion, with no window."""

import time

import pytest

from dicegames.evening.careers import stored_careers
from dicegames.evening.highlights import highlights
from dicegames.evening.standings import BREAK
from dicegames.evening.tonight import as_text
from dicegames.friends.sharing import result_text
from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.ruleset import SHEETS
from dicegames.people.results import Outcome
from dicegames.people.roster import computer
from dicegames.records.record import Origin
from dicegames.storage.settings import settings_path
from dicegames.table.companion import Saver

UPPER = "ones", "twos", "threes", "fours", "fives", "sixes"


def win(room, *names):
    """A game of Doubles with real dice, which the first of these takes with 4-5-6."""
    table = room.start(room.people(*names), DOUBLES, Options(wins=1), Origin.REAL)
    for face in (6, *[1] * (len(names) - 1), 4, 5, 6):
        table.do(f"enter {face}")
    assert table.state.winners == (0,)
    return table


def short_game(room, **throws):
    """Each player's six throws, written from the top down."""
    table = room.start(room.people(*throws), options=SHEETS["short"], origin=Origin.REAL)
    for box, *turn in zip(UPPER, *(own.split() for own in throws.values()), strict=True):
        for dice in turn:
            for action in (*(f"enter {face}" for face in dice), f"score {box}"):
                assert table.do(action) is None
    return table


def tallies(view):
    return [line.text for line in view.tallies]


def evenings_of(room, name):
    room.saves.wait()
    found = stored_careers(room.roster.people, room.settings.current.ended_evenings)
    return next(career.evenings for career in found if career.player.name == name)


def test_a_fresh_install_has_no_evening(room):
    assert room.games.evenings.view() is None


def test_leaders_who_sit_a_game_out_stay_in_every_tally(room):
    for names in (("Ana", "Ben"), ("Ana", "Ben"), ("Cy", "Dee")):
        table = win(room, *names)
    everybody = ["Ana: 2 wins", "Cy: 1 win", "Ben: 0 wins", "Dee: 0 wins"]
    view, result = room.games.evenings.view(), table.view().result
    assert view.headline.text == "Ana leads"
    assert view.after == "after 3 games"
    assert tallies(result) == everybody
    assert [line.name for line in view.tallies] == ["Ana", "Cy", "Ben", "Dee"]
    assert result_text("", result).splitlines()[-4:] == everybody


def test_games_that_begin_within_one_second_keep_their_order(room):
    winners = "Ana", "Ben", "Cy", "Dee"
    for winner in winners:
        win(room, winner, "Eve")
    room.saves.wait()
    outcomes = [game.outcome for game in room.games.evenings.view().games]
    assert outcomes == [f"{winner} won" for winner in winners]


@pytest.fixture
def ended(restart):
    """The one game of an evening that has been ended."""
    room = restart()
    table = win(room, "Ana", "Ben")
    room.games.evenings.end(table.record.evening)
    return table


def test_ending_the_evening_names_its_champion(restart, ended):
    room = restart()
    view = room.games.evenings.view()
    assert view.over
    assert view.headline.text == "Ana is the champion!"


def test_the_game_after_an_ended_evening_starts_anew(restart, ended):
    room = restart()
    for following in (room.games.starter.rematch(ended.record), room.start(ended.record.players)):
        assert following.record.evening != ended.record.evening


def test_an_evening_ended_by_mistake_carries_on_until_another_has_a_result(room):
    evenings, evening = room.games.evenings, win(room, "Ana", "Ben").record.evening
    evenings.end(evening)
    assert evenings.can_carry_on(evening)
    evenings.carry_on(evening)
    assert win(room, "Ben", "Ana").record.evening == evening
    evenings.end(evening)
    win(room, "Ben", "Ana")
    assert not evenings.can_carry_on(evening)


def test_a_game_finished_after_the_evenings_end_does_not_change_its_champion(room):
    evening = win(room, "Ana", "Ben").record.evening
    unfinished = room.rolled(*room.people("Ben", "Cy"))
    room.games.tables.close(unfinished)
    room.games.evenings.end(evening)
    room.finish(room.games.tables.resume(unfinished.companion(Saver).file.name))
    assert room.games.evenings.view(evening).after == "after 1 game"


def test_a_shared_win_decides_only_between_equals(room):
    win(room, "Ana", "Ben")
    evening = win(room, "Ben", "Ana").record.evening
    assert room.games.evenings.view().headline.text == "Ana and Ben share the lead"
    short_game(room, Ben="12346 " * 6, Cy="12346 " * 6)
    room.games.evenings.end(evening)
    view = room.games.evenings.view()
    assert view.headline.text == "Ben is the champion!"
    assert tallies(view) == [
        "Ben: 1 win, 1 shared in 3 games",
        "Ana: 1 win in 2 games",
        "Cy: 0 wins, 1 shared in 1 game",
    ]


def test_a_game_against_the_computer_does_not_push_the_familys_evening_aside(room):
    evening = win(room, "Ana", "Ben").record.evening
    room.finish(room.start((*room.people("Ana"), computer("classic")), DOUBLES))
    assert room.games.evenings.view().id == evening
    assert len(room.games.evenings.view().games) == 1


def test_the_last_champion_is_found_without_the_settings(restart):
    room = restart()
    win(room, "Ana", "Ben")
    room.saves.wait()
    settings_path().unlink()
    assert tallies(restart().games.evenings.view()) == [
        "Ana: 1 win in 1 game",
        "Ben: 0 wins in 1 game",
    ]


def test_an_evening_counts_in_the_figures_once_it_is_ended(room):
    evening = win(room, "Ana", "Ben").record.evening
    assert evenings_of(room, "Ana") == {}
    room.games.evenings.end(evening)
    assert [evenings_of(room, name) for name in ("Ana", "Ben")] == [
        {Outcome.WON: 1},
        {Outcome.LOST: 1},
    ]


def test_an_evening_that_nobody_ends_is_over_by_the_morning(room, monkeypatch):
    win(room, "Ana", "Ben")
    later = time.time() + BREAK + 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert room.games.evenings.view().over
    assert evenings_of(room, "Ana") == {Outcome.WON: 1}


def highlights_of(room):
    evenings = room.games.evenings
    return highlights(evenings.records(evenings.view().id), room.roster.people)


def test_highlights_tell_what_happened_in_five_dice(room):
    # After four turns Ben has 40 and Ana 3. He ends on 51.
    short_game(
        room, Ana="12346 12346 12456 12356 55551 66666", Ben="11112 22221 33331 44441 12345 12346"
    )
    assert highlights_of(room) == [
        "The best score in Five Dice · Short game was 53, by Ana.",
        "Ana was 37 points behind in game 1, and won it.",
        "Ana rolled five of a kind.",
        "Ana won game 1 by only 2 points.",
    ]


def test_highlights_tell_what_happened_in_doubles(room):
    for _ in range(2):
        win(room, "Ana", "Ben")
    assert highlights_of(room) == [
        "Ana won 2 games in a row.",
        "Ana rolled 2 instant wins in Doubles.",
    ]


def test_the_text_to_share_tells_the_whole_evening(room):
    room.games.evenings.end(win(room, "Ana", "Ben").record.evening)
    assert as_text(room.games.evenings.view(), "Friday", ["What a night."]).splitlines() == [
        *("Friday", "Ana is the champion!", ""),
        *("Ana: 1 win in 1 game", "Ben: 0 wins in 1 game", ""),
        *("What a night.", "", "Game 1 · Doubles · Rounds won: Ana won (Ana: 1  ·  Ben: 0)"),
    ]


def test_best_scores_are_compared_only_within_a_sheet(room):
    evening = short_game(room, Ana="12346 " * 6, Ben="22346 " * 6).record.evening
    standard = room.start(room.people("Ana", "Ben"))
    room.finish(standard)
    room.saves.wait()
    found = highlights(room.games.evenings.records(evening), room.roster.people)
    bests = [line.partition(",")[0] for line in found if line.startswith("The best score")]
    assert bests == [
        "The best score in Five Dice · Short game was 17",
        f"The best score in Five Dice was {max(standard.state.scores)}",
    ]
