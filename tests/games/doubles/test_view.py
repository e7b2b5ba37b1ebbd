"""What makes Doubles a spectacle, as any screen is given it."""

import wave
from itertools import count, pairwise

import pytest

from dicegames.core import seeds, tumble
from dicegames.core.players import Player
from dicegames.disk.resources import resource
from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.learning.selfplay import play_out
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
        (Options(wins=2), [WIN, LOW], "Ana's turn. Beat 1-1-2 to win the match."),
        (
            Options(wins=2),
            [LOW, WIN, LOW],
            "Ana must beat 1-1-2, or the match is over.",
        ),
        (Options(), [LOW], "Ben must beat 1-1-2."),
        (Options("chips", chips=10), [LOW], "Ben's turn. Beat 1-1-2 to win the match."),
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
    ("options", "events", "hand", "words"),
    [
        (Options(wins=1), [LOW, WIN], (6, 6, 6), "hand was 6-6-6."),
        (Options(wins=1), ["roll 3 5 5", LOW], (5, 5, 3), "hand was 5-5-3."),
        (Options(wins=1), ["roll 1 2 3"], (), "An instant loss decided"),
        (Options(wins=1), [LOW, LOW, "roll 2", "roll 4"], (1, 1, 2), "A 4 won"),
        (POINTS, ["use 2", "roll 5 5"], (5, 5), "hand was 5-5."),
        (Options("chips", rounds=2), [WIN, WIN], (6, 6, 6), "Level on 50"),
    ],
)
def test_a_match_ends_on_its_last_hand(sit, options, events, hand, words):
    view = sit((ANA, BEN), options, *events).view()
    assert [row.hand for row in view.board.match if row.won][-1] == hand
    assert words in view.result.detail


def match_of(table):
    return [(row.name, row.hand, row.score or row.note) for row in table.view().board.match]


def test_the_result_shows_a_match_for_chips_round_by_round(sit):
    table = sit((ANA, BEN), Options("chips", rounds=2), LOW, WIN, WIN)
    assert match_of(table) == [
        *(("Round 1", (), ""), ("Ana", (1, 1, 2), "40"), ("Ben", (6, 6, 6), "60")),
        *(("Round 2", (), ""), ("Ben", (6, 6, 6), "70"), ("Ana", (), "30")),
    ]


def test_the_result_shows_a_race_for_points_with_its_busts(sit):
    table = sit((ANA, BEN), POINTS, "use 2", "roll 2 2", "use 3", WIN, "use 2", "roll 3 3")
    assert match_of(table) == [
        *(("Round 1", (), ""), ("Ana", (2, 2), "6"), ("Ben", (6, 6, 6), "bust")),
        *(("Round 2", (), ""), ("Ana", (3, 3), "0")),
    ]


def test_a_match_that_ends_by_leaving_shows_its_result_at_once(sit):
    table = sit((ANA, BEN), Options(), WIN)
    table.do("skip")
    table.do("leave 1")
    assert table.view().result.headline.text == "Ana wins!"


def decided_by_a_roll(room, sit):
    """Plays until the deciding roll has landed."""
    table = sit((ANA, BEN), Options(wins=1), LOW)
    table.do("roll")
    while not table.state.finished or table.view().falling:
        if table.deadline is None:
            room.now += 2
            table.do("roll")
        else:
            room.wait(table)
    return table


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_deciding_dice_lie_still_before_the_podium(room, sit, speed, reduced_motion):
    room.settings.change(speed=speed, reduced_motion=reduced_motion)
    table = decided_by_a_roll(room, sit)
    assert table.view().result is None
    assert table.view().tray.banner.text.endswith("wins the match!")
    assert table.deadline - room.now > 1.5
    room.wait(table)
    assert table.view().result


def test_at_instant_speed_the_podium_does_not_wait(room, sit):
    room.settings.change(speed="instant")
    assert decided_by_a_roll(room, sit).deadline == room.now


def drawn_hands(view):
    on_felt = () if view.falling else view.tray.faces
    places = on_felt, *(part.hand for part in (*view.board.stands, *view.seats))
    return [sorted(hand) for hand in places]


@pytest.mark.parametrize("later", [[], ["roll 2 3 5"], [LOW], [LOW, "roll 2 2 1"]])
def test_a_hand_is_drawn_once(sit, later):
    view = sit((ANA, BEN, CY), Options(), "roll 4 3 4", *later).view()
    assert drawn_hands(view).count([3, 4, 4]) == 1


def test_a_hand_is_named_once(sit):
    view = sit((ANA, BEN), Options(), "roll 4 3 4").view()
    shown = view.tray, view.guide, view.board.stands, [seat.note for seat in view.seats]
    assert repr(shown).count("Double 4s") == 1


UNCATCHABLE = Options("chips", rounds=5), WIN, LOW, WIN, WIN, LOW
"""Ana takes three rounds of five, and the fourth has begun."""


def test_the_table_says_when_the_leader_cannot_be_caught(sit):
    assert "nobody can catch Ana" in sit((ANA, BEN), *UNCATCHABLE).view().title.text


def test_a_lead_that_could_end_level_is_not_called_decided(sit):
    table = sit((ANA, BEN), Options("chips", rounds=4), WIN, LOW, WIN, LOW)
    assert "catch" not in table.view().title.text
    assert not table.allows("finish")


def test_skipping_a_decided_game_plays_the_rounds_that_rolling_would(room, sit):
    record = sit((ANA, BEN), *UNCATCHABLE).record
    skipped, rolled = (Table(record, room.games.context, is_practice=True) for _ in range(2))
    skipped.do(skipped.view().board.beside_main.action)
    while not rolled.state.finished:
        room.play(rolled, "skip" if rolled.allows("skip") else "roll")
    assert skipped.state.rounds_played == 5
    assert skipped.record.events == rolled.record.events


def test_real_dice_are_never_skipped(sit):
    assert not sit((ANA, BEN), *UNCATCHABLE, origin=Origin.REAL).allows("finish")


def test_a_sure_winner_wins_however_the_other_rounds_go():
    sure = 0
    for seed in range(60):
        record = Record(DOUBLES, (COMPUTER,) * (2 + seed % 4), Options("chips"), seed=seed)
        states = play_out(record).history.states
        for seat in {state.sure_winner for state in states} - {None}:
            assert states[-1].winners == (seat,)
            sure += 1
    assert sure > 20


@pytest.mark.parametrize(("target", "shows"), [(50, False), (18, False), (17, True)])
def test_the_choice_of_dice_shows_only_when_a_bust_is_possible(sit, target, shows):
    view = sit((ANA, BEN), Options("points", target=target)).view()
    assert (view.board.question is not None) == shows


def test_the_choice_of_dice_can_be_opened_before_that(sit):
    table = sit((ANA, BEN), Options("points"))
    table.do(table.view().board.beside_main.action)
    assert table.view().board.question.text == "Ana needs exactly 50"


@pytest.fixture
def childs_choice(room, sit):
    """On 10, two dice are the best."""
    players = room.people("Mia", "Ben")
    room.roster.file.set_child(players[0].person, True)
    return sit(players, POINTS).view()


def test_a_childs_best_choice_has_the_star(childs_choice):
    assert [option.dice for option in childs_choice.board.options if option.starred] == [2]


def test_a_childs_gold_button_rolls_the_starred_dice(childs_choice):
    assert childs_choice.main.action in childs_choice.actions
    assert childs_choice.main.dice == 2


@pytest.mark.parametrize(
    ("mode", "has_level"), [("rounds", False), ("chips", False), ("points", True)]
)
def test_a_computer_has_a_level_only_where_it_chooses(sit, mode, has_level):
    assert ("level" in sit((ANA, COMPUTER), Options(mode)).view().seats[1].note) == has_level


def test_a_leaver_lies_in_the_shade_on_the_track(sit):
    view = sit((ANA, BEN, CY), Options("points"), "leave 1").view()
    assert view.board.track.left == (1,)
    assert view.seats[1].is_out


def test_a_leavers_seat_has_words_that_can_follow_you(sit):
    assert sit((ANA, BEN, CY), Options("points"), "leave 1").view(1).seats[1].note == "left early"


def test_a_leavers_absence_stands_by_the_name_and_the_score_keeps_its_unit(sit):
    ben = sit((ANA, BEN), Options(), WIN, "leave 1").view().result.standings[1]
    assert (ben.who, ben.note) == ("Ben (left early)", "rounds")


def test_the_end_is_offered_only_once_no_person_is_left_in(sit):
    players = ANA, COMPUTER, Player("Expert", "expert")
    playing = sit(players, Options("chips", chips=20), LOW, WIN, LOW)
    assert playing.view().board.beside_main is None
    assert not playing.allows("finish")
    out = sit(players, Options("chips", chips=20), LOW, WIN, LOW, WIN)
    assert out.view().board.beside_main.action == "finish"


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
    assert computer.lit
    assert view.board.question is None
    room.wait(table)
    view = table.view()
    assert view.board.question == ("Ana needs exactly 2", ana.mark.ink)
    assert view.tray.waiting
    assert view.seats[0].lit


def test_the_choice_says_beforehand_that_only_a_double_counts(sit):
    options = sit((ANA, BEN), POINTS).view().board.options
    assert options[1].dice == 2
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


def times_of_a_long_turn(room):
    return [throw.time for _, throw in thrown(room, long_turn(room, ANA))[:-1]]


def test_each_miss_is_quicker_than_the_last(room):
    *misses, _ = times_of_a_long_turn(room)
    assert misses == sorted(set(misses), reverse=True)
    assert misses[0] == 1


def test_the_hand_after_many_misses_takes_its_full_time(room):
    *_, hand = times_of_a_long_turn(room)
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
    record = room.games.starter.decider(level.record).record
    assert record.names == ["Ana", "Ben"]
    assert record.options == Options(wins=1)
    assert record.events == ()
    assert record.evening == level.record.evening != ""


def test_the_shared_win_stands_after_its_decider(room, sit):
    table = sit(room.people("Ana", "Ben"), Options("chips", rounds=2), WIN, "roll 5 5 5")
    while not table.state.finished:
        room.play(table, "skip" if table.allows("skip") else "roll")
    assert table.state.winners == (0, 1)
    decider = room.finish(room.games.starter.decider(table.record))
    assert room.saved(table).state().winners == (0, 1)
    assert len(decider.state.winners) == 1


def test_the_rematch_after_a_decider_is_the_whole_table_for_chips_again(room, level):
    decider = room.finish(room.games.starter.decider(level.record))
    again = room.games.starter.rematch(decider.record).record
    assert again.names == ["Ben", "Cy", "Ana"]
    assert again.options == level.record.options


def test_no_decider_is_offered_for_a_clear_win(sit):
    clear = sit((ANA, BEN), Options("chips", rounds=1), WIN)
    assert "Play a decider" not in what_follows(clear)


def test_no_decider_is_offered_between_computers(sit):
    players = COMPUTER, Player("Expert", "expert"), ANA
    computers = sit(players, Options("chips", rounds=2), WIN, WIN)
    assert "Play a decider" not in what_follows(computers)


@pytest.mark.parametrize(("mode", "note"), [("chips", ""), ("points", "with help")])
def test_a_seat_has_help_only_where_there_is_something_to_choose(room, mode, note):
    players = Player("Ana", help=True), Player("Ben")
    assert room.start(players, DOUBLES, Options(mode)).view().seats[0].note == note


def test_the_pad_gives_no_odds_for_the_die_that_decides_who_goes_first(room):
    table = room.start(room.people("Ana", "Ben"), DOUBLES, Options("points"), Origin.REAL)
    assert [option.odds for option in table.view().board.options] == [(), (), ()]
