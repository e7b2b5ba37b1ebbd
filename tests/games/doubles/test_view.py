"""What makes Doubles a spectacle, as any screen is given it."""

import wave
from itertools import count, pairwise

import pytest

from dicegames.core import seeds, tumble
from dicegames.core.players import Player
from dicegames.disk.resources import resource
from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.records.notation import parse_event
from dicegames.records.record import Origin, Record
from dicegames.table.table import Table
from tests.support.games import lead
from tests.support.tables import answer

ANA, BEN, CY, COMPUTER = Player("Ana"), Player("Ben"), Player("Cy"), Player("Computer", "classic")
WIN, LOW = "roll 6 6 6", "roll 1 1 2"
POINTS = Options("points", target=10)


@pytest.fixture
def sit(room):
    def sit(players, options, *events, origin=Origin.APP):
        played = tuple(map(parse_event, [*lead(len(players)), *events]))
        table = room.start(players, DOUBLES, options, origin, played)
        table.resume()
        answer(table)
        return table

    return sit


def on_screen(view):
    odds = [line for option in view.board.options for line in option.odds]
    return {
        "seats": " ".join(seat.note for seat in view.seats),
        "choice": " ".join(odds) if view.board.question else "",
        "words": " ".join(line.text for line in (view.guide, view.tray.banner, view.tray.caption)),
    }


def with_a_chance(view):
    return [place for place, words in on_screen(view).items() if "%" in words]


@pytest.mark.parametrize("origin", [Origin.APP, Origin.REAL])
def test_at_match_point_the_seats_show_the_chance_for_the_match(sit, origin):
    view = sit((ANA, BEN, CY), Options(), WIN, LOW, WIN, LOW, WIN, origin=origin).view()
    assert [seat.score for seat in view.seats] == ["2", "0", "1"]
    assert [seat.note for seat in view.seats] == ["70% to win", "7% to win", "22% to win"]


@pytest.mark.parametrize(
    ("options", "events", "call"),
    [
        (Options(wins=2), [WIN, LOW], "Match point for Ana!"),
        (Options(wins=2), [WIN, WIN, LOW], "This round decides the match!"),
        (Options("chips", chips=20), [WIN, LOW], "Match point for Ana!"),
        (Options("chips", rounds=2), [WIN, LOW], "Last round!"),
        (Options("chips"), [WIN, LOW], "Round 2 of 10"),
    ],
)
def test_what_is_at_stake_is_called(sit, options, events, call):
    assert sit((ANA, BEN), options, *events).view().title.text.endswith(call)


@pytest.mark.parametrize(
    ("options", "events", "need"),
    [
        (Options(wins=2), [WIN, LOW], "Ana wins the match by beating Double 1s with a 2."),
        (
            Options(wins=2),
            [LOW, WIN, LOW],
            "Ana must beat Double 1s with a 2, or the match is over.",
        ),
        (Options(), [LOW], "Ben must beat Double 1s with a 2."),
        (Options("chips", chips=10), [LOW], "Ben wins the match by beating Double 1s with a 2."),
    ],
)
def test_the_prompt_says_what_is_needed(sit, options, events, need):
    assert sit((ANA, BEN), options, *events).view().guide.text == need


@pytest.mark.parametrize(
    ("options", "events", "place"),
    [
        (Options(), [LOW], "seats"),
        (Options(), [LOW, LOW, "roll 4"], "seats"),
        (Options("points"), [], "seats"),
        (POINTS, [], "choice"),
        (POINTS, ["use 2"], "seats"),
    ],
)
def test_one_chance_shows_at_a_time(sit, options, events, place):
    assert with_a_chance(sit((ANA, BEN), options, *events).view()) == [place]


@pytest.mark.parametrize("options", [Options(), POINTS])
def test_a_table_with_a_child_shows_no_percentage(room, sit, options):
    players = room.people("Ana", "Ben")
    room.roster.file.set_child(players[1].person, True)
    table = sit(players, options)
    table.do("hint")
    assert "%" not in repr(table.view())


@pytest.mark.parametrize(
    ("options", "events", "heading", "hand", "words"),
    [
        (Options(wins=1), [LOW, WIN], "The winning hand", (6, 6, 6), "hand was 6-6-6."),
        (Options(wins=1), ["roll 3 5 5", LOW], "The winning hand", (5, 5, 3), "hand was 5-5-3."),
        (Options(wins=1), ["roll 1 2 3"], "The last round", (), "An instant loss decided"),
        (Options(wins=1), [LOW, LOW, "roll 2", "roll 4"], "The winning hand", (1, 1, 2), "A 4 won"),
        (POINTS, ["use 2", "roll 5 5"], "The winning hand", (5, 5), "hand was 5-5."),
        (Options("chips", rounds=2), [WIN, WIN], "The last round", (6, 6, 6), "Level on 50"),
    ],
)
def test_a_match_ends_on_its_last_hand(sit, options, events, heading, hand, words):
    view = sit((ANA, BEN), options, *events).view()
    assert view.board.heading == heading
    assert view.board.finale.winner.hand == hand
    assert words in view.result.detail


def test_a_match_that_ends_by_leaving_has_no_last_hand(sit):
    assert sit((ANA, BEN), Options(), WIN, "leave 1").view().board.finale is None


def test_the_end_is_offered_only_once_no_person_is_left_in(sit):
    players = ANA, COMPUTER, Player("Expert", "expert")
    playing = sit(players, Options("chips", chips=20), LOW, WIN, LOW)
    assert playing.view().board.to_the_end is None
    assert playing.allows("finish") is False
    out = sit(players, Options("chips", chips=20), LOW, WIN, LOW, WIN)
    assert out.view().board.to_the_end.action == "finish"


@pytest.mark.parametrize("options", [Options("chips"), Options("points")])
def test_skipping_to_the_end_plays_the_very_game_that_watching_would(room, options):
    record = Record(DOUBLES, (COMPUTER, Player("Expert", "expert")), options, seed=5)
    skipped, watched = (Table(record, room.games.context, is_practice=True) for _ in range(2))
    skipped.do("finish")
    answer(skipped)
    watched.resume()
    while not watched.state.finished:
        answer(watched)
        room.wait(watched)
    assert skipped.record.events == watched.record.events


def test_a_computers_bust_is_its_own_until_the_felt_is_cleared_for_the_person(room):
    events = tuple(map(parse_event, [*lead(), "use 2", "roll 4 4", "use 3"]))
    seed = next(n for n in count() if seeds.faces(n, 1, 3, 0)[:3] == (6, 6, 6))
    record = Record(DOUBLES, (ANA, COMPUTER), POINTS, events, seed=seed)
    table = Table(record, room.games.context, is_practice=True)
    table.resume()
    room.wait(table)
    room.wait(table)
    view = table.view()
    ana, computer = view.seats
    assert view.tray.banner == ("Bust for Computer!", computer.mark.ink)
    assert view.board.stands[0].figure == "10"
    assert computer.lit is True
    assert view.board.question is None
    room.wait(table)
    view = table.view()
    assert view.board.question == ("Ana needs exactly 2", ana.mark.ink)
    assert view.tray.waiting is True
    assert view.seats[0].lit is True


def test_the_choice_says_beforehand_that_only_a_double_counts(sit):
    options = sit((ANA, BEN), POINTS).view().board.options
    assert options[1].faces == (2, 2)
    assert options[1].counts == "Only a double counts."


def test_a_computers_two_dice_are_announced_with_what_counts(sit):
    view = sit((COMPUTER, BEN), POINTS, "use 2").view()
    assert view.tray.caption.text == "Only a double counts."


def long_turn(room, thrower, throws=25):
    """A table at which two dice will miss until that throw, and could win at any of them."""

    def is_double(seed, throw):
        return len(set(seeds.faces(seed, 0, 2 + throw, 0)[:2])) == 1

    def first_double(seed):
        return next(throw for throw in count() if is_double(seed, throw)) + 1

    seed = next(seed for seed in count() if first_double(seed) == throws)
    events = tuple(map(parse_event, [*lead(), "use 2"]))
    table = Table(
        Record(DOUBLES, (thrower, BEN), POINTS, events, seed=seed),
        room.games.context,
        is_practice=True,
    )
    table.resume()
    if thrower.computer:
        room.wait(table)
    else:
        table.do("roll")
    return table


def thrown(room, table):
    """Each throw with its moment, and last the moment at which the hand lies still."""
    throws = {}
    while table.state.using or table.view().falling:
        throws.setdefault(table.view().events, (room.now, table.view().throw))
        room.wait(table)
    return [*throws.values(), (room.now, None)]


@pytest.mark.parametrize("thrower", [ANA, COMPUTER])
@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
def test_a_turn_of_25_throws_takes_about_five_seconds(room, thrower, speed):
    room.settings.change(speed=speed)
    moments = [moment for moment, _ in thrown(room, long_turn(room, thrower))]
    assert len(moments) == 25 + 1
    assert moments[-1] - moments[0] < 5.1


def test_each_miss_is_quicker_than_the_last_and_the_hand_takes_its_full_time(room):
    *misses, hand = [throw.time for _, throw in thrown(room, long_turn(room, ANA))[:-1]]
    assert misses == sorted(set(misses), reverse=True)
    assert misses[0] == 1
    assert hand == 1


def test_no_throws_sound_is_still_playing_at_the_next(room):
    throws = thrown(room, long_turn(room, ANA))[:-1]
    for (moment, throw), (following, _) in pairwise(throws):
        if sound := tumble.sound_of(throw):
            with wave.open(str(resource(f"sounds/{sound}.wav"))) as file:
                assert moment + file.getnframes() / file.getframerate() <= following


def test_throws_that_a_person_presses_for_are_not_hurried(room):
    room.settings.change(every_throw=True)
    table = long_turn(room, ANA)
    room.play(table, "roll", "roll", "roll")
    assert table.state.misses == 4
    assert table.view().throw.time == 1


@pytest.fixture
def level(room, sit):
    """Ana and Ben end on 60 chips each, and Cy on 30."""
    return sit(room.people("Ana", "Ben", "Cy"), Options("chips", rounds=2), WIN, WIN)


def what_follows(table):
    return [choice.label for choice in table.view().result.choices]


def test_a_shared_win_offers_one_round_between_those_who_share_it(room, level):
    assert "Play a decider" in what_follows(level)
    record = room.games.decider(level.record).record
    assert record.names == ["Ana", "Ben"]
    assert record.options == Options(wins=1)
    assert record.events == ()
    assert record.evening == level.record.evening != ""


def test_the_shared_win_stands_after_its_decider(room, sit):
    table = sit(room.people("Ana", "Ben"), Options("chips", rounds=2), WIN, "roll 5 5 5")
    while not table.state.finished:
        room.play(table, "skip" if table.allows("skip") else "roll")
    assert table.state.winners == (0, 1)
    decider = room.finish(room.games.decider(table.record))
    assert room.saved(table).state().winners == (0, 1)
    assert len(decider.state.winners) == 1


def test_the_rematch_after_a_decider_is_the_whole_table_for_chips_again(room, level):
    decider = room.finish(room.games.decider(level.record))
    again = room.games.rematch(decider.record).record
    assert again.names == ["Ben", "Cy", "Ana"]
    assert again.options == level.record.options


def test_no_decider_is_offered_for_a_clear_win_or_between_computers(sit):
    clear = sit((ANA, BEN), Options("chips", rounds=1), WIN)
    players = COMPUTER, Player("Expert", "expert"), ANA
    computers = sit(players, Options("chips", rounds=2), WIN, WIN)
    assert "Play a decider" not in what_follows(clear)
    assert "Play a decider" not in what_follows(computers)
