"""Brings the window into every page and state in turn, for the tests and the screenshots."""

from datetime import date, datetime, timedelta
from functools import cache
from itertools import pairwise

from dicegames.core.events import Control
from dicegames.core.players import Player
from dicegames.core.seeds import daily_seed
from dicegames.disk.files import write_atomically
from dicegames.evening.standings import Evening
from dicegames.friends.codes import Code
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Score, Write
from dicegames.games.five_dice.rules.position import Position, read_parts
from dicegames.games.five_dice.rules.ruleset import SHORT, STANDARD, YATZY
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.i18n.text import tr
from dicegames.learning.selfplay import play_out
from dicegames.records.notation import parse_event
from dicegames.records.record import Origin, Record
from dicegames.records.writer import to_bytes
from dicegames.storage.folders import path_of
from dicegames.storage.members import Member
from dicegames.storage.sheets import Sheets
from dicegames.ui.requests import (
    GoHome,
    Paste,
    PersonTab,
    Play,
    ShowAnalysis,
    ShowDaily,
    ShowFairDice,
    ShowHistory,
    ShowPerson,
    ShowPlayers,
    ShowReview,
    ShowRules,
    ShowSettings,
    ShowSheetEditor,
    ShowTonight,
)
from tests.support.friends import daily_line, line_of, on_code, on_day

_LAYOUT_DEPTH = 10
NAMES = (
    "Ana",
    "Computer",
    "Björn & <b>Co",
    "美咲 🎲",
    "Maximiliana Wolkenstein-Oberhausen the 3",
    "Eve",
    "Fay",
    "Gus",
)
PLAIN_NAMES = ("Björn", "Misaki")


@cache
def played(game, seats, seed, options=None, level="classic"):
    """A finished game, with people in all seats but the second."""
    computers = (Player("", level), *[Player("", "classic")] * (seats - 1))
    record = play_out(Record(game, computers, options or GAMES[game].defaults, seed=seed)).record
    players = tuple(Player(n, "classic" if n == "Computer" else None) for n in NAMES[:seats])
    started = f"2026-03-{1 + seed % 28:02}T{seed % 24:02}:15:00"
    return record._replace(players=players, origin=Origin.APP, started=started)


def until(record, wanted):
    stop = next(n for n, state in enumerate(record.states()) if wanted(state))
    return record._replace(events=record.events[:stop])


def written_down(record):
    """The game as points alone. With no dice to judge, it needs no tables for its sheet."""
    turns = (
        Write(event.box, after.sheets[before.seat].boxes[event.box])
        for (before, after), event in zip(pairwise(record.states()), record.events, strict=True)
        if isinstance(event, Score)
    )
    return record._replace(events=tuple(turns), seed=None)


def typed(game, *events, seats=2, options=None):
    players = tuple(map(Player, ("Ana", "Ben", *NAMES[2:])[:seats]))
    return Record(game, players, options or GAMES[game].defaults, tuple(map(parse_event, events)))


def sit(app, record):
    """Opens the game as it is, with its clock stopped."""
    path_of("shown").parent.mkdir(parents=True, exist_ok=True)
    app.ask(GoHome())
    app.stored()
    # As the app saves: the index does not notice a file that is overwritten in place.
    write_atomically(path_of("shown"), to_bytes(record), durable=False)
    app.games.evenings.forget()
    app.ask(Play(app.games.tables.resume("shown")))
    app.answers()


def five_dice_states(app):
    game = played(FIVE_DICE, 2, 21)
    sit(app, typed(FIVE_DICE))
    yield "first-turn"
    sit(app, until(game, lambda s: s.turns_played == 12 and s.rolls == 1))
    app.keys("H")
    app.answers()
    app.keys(*(str(place + 1) for place, die in enumerate(app.board.tray.dice) if die.hinted))
    yield "five-dice"
    app.change(tutor=True, win_chances=True)
    six = played(FIVE_DICE, 6, 3)
    sit(app, until(six, lambda s: s.turns_played == 44 and s.rolls == 1))
    app.keys("Down", "Return")
    yield "six-players"
    app.click(tr("Why?"))
    yield "tutor-why"
    app.change(tutor=False, win_chances=False)
    sit(app, until(six, lambda s: s.turns_played == 44 and s.rolls == 1))
    app.keys("H")
    app.answers()
    yield "six-hint"
    nordic = played(FIVE_DICE, 6, 5, YATZY)
    sit(app, until(nordic, lambda s: s.turns_played == 54 and s.rolls == 2))
    yield "six-yatzy"
    five = ["roll 4 4 4 4 4", "score five_of_a_kind", "roll 1 2 2 4 6", "score large_straight"]
    sit(app, typed(FIVE_DICE, five[0]))
    yield "take"
    sit(app, typed(FIVE_DICE, *five, "roll 2 2 2 2 2"))
    yield "joker"
    sit(app, until(game, lambda s: s.turns_played == 25)._replace(players=typed(FIVE_DICE).players))
    yield "last-turn"
    sit(app, game)
    yield "five-dice-end"
    sit(app, six)
    yield "six-end"
    sit(app, played(FIVE_DICE, 1, 4)._replace(origin=Origin.CODE, daily="2026-03-05"))
    yield "daily-end"


def own_sheet_states(app):
    ben, fay = map(app.games.roster.named, ("Ben", "Fay"))
    app.games.roster.file.set_child(fay.person, True)
    grans = SHORT.with_box(Box.TWO_PAIRS, 20).changed("rolls", 4)
    before = app.settings.current
    app.change(five_dice_options=grans, sheets=Sheets().keeping(NAMES[2], grans))
    app.ask(GoHome())
    app.ask(ShowSheetEditor())
    yield "sheet-editor-kept"
    app.change(five_dice_options=SHORT, line_up=(Member.of(ben), Member.of(fay)))
    app.ask(GoHome())
    app.ask(ShowPlayers(FIVE_DICE))
    app.click(tr("Make it fair"))
    app.answers()
    yield "players-fair"
    app.change(five_dice_options=STANDARD, line_up=(), head_starts=(), sheets=before.sheets)
    four = until(played(FIVE_DICE, 4, 6), lambda s: s.turns_played == 40 and s.rolls == 2)
    others = map(Player, NAMES[3:5])
    sit(app, four._replace(players=(fay._replace(head_start=60), ben, *others)))
    yield "child"
    app.games.roster.file.set_child(fay.person, False)


def study_states(app):
    def settled(name):
        app.answers()
        app.answers()
        return name

    app.ask(GoHome())
    app.ask(ShowReview(played(FIVE_DICE, 2, 14, level="beginner")))
    app.answers()
    app.click(app.page.story.cards[0].tell)
    yield settled("review")
    app.click(app.page.story.cards[1].again)
    yield settled("review-try")
    app.click(app.page.first)
    app.click(tr("See every move"))
    app.keys("H")
    yield settled("review-moves")
    app.click(tr("Analyse"))
    yield settled("analysis-opponent")
    app.ask(ShowReview(played(FIVE_DICE, 6, 3)))
    yield settled("review-six")
    sheet = "ones=3 threes=9 sixes=24 four_of_a_kind=0 full_house=25 chance=22"
    app.ask(ShowAnalysis(read_parts(STANDARD, "42436", sheet=sheet)))
    app.click(app.page.editor.to_beat)
    app.keys(*"230")
    yield settled("analysis")
    wrong = Sheet.of(YATZY, {Box.ONE_PAIR: 7, Box.SIXES: 18})
    app.ask(ShowAnalysis(Position((6, 6, 2, 2, 5), 2, wrong, Sheet(YATZY))))
    yield settled("analysis-refused")


def doubles_states(app):
    chips = Options("chips")
    four = played(DOUBLES, 4, 8, chips)
    four = four._replace(players=(*four.players[:2], *map(Player, PLAIN_NAMES)))
    sit(app, until(four, lambda s: s.rounds_played == 1 and len(s.round.hands) == 2))
    yield "doubles"
    sit(app, typed(DOUBLES))
    yield "lead"
    sit(app, typed(DOUBLES, "roll 5", "roll 2", "roll 4 4 2", "roll 2 4 4", "roll 3"))
    yield "tie"
    sit(app, typed(DOUBLES, "roll 5", "roll 2", "roll 4 4 2", "roll 1 1 5", options=chips))
    yield "round-won"
    eight = played(DOUBLES, 8, 2, chips)
    sit(app, until(eight, lambda s: s.rounds_played == 6 and len(s.round.hands) == 2))
    yield "eight-chips"
    sit(app, until(played(DOUBLES, 8, 1), lambda s: 2 in s.scores and len(s.round.hands) == 3))
    yield "eight-rounds"
    for seats in (2, 8):
        lead = ["roll 6", *["roll 1"] * (seats - 1)]
        turns = ["use 3", "roll 5 5 2", "use 2", "roll 3 3"] * (seats // 2)
        sit(app, typed(DOUBLES, *lead, *turns, seats=seats, options=Options("points", target=26)))
        app.keys(*"H" * (seats == 8))
        yield f"points-{seats}"
    app.answers()
    app.click(tr("Show the figures"))
    yield "points-figures"
    late = until(eight, lambda s: s.rounds_played == 7)
    stand_ins = (Control(seat, "classic") for seat in late.state().round.seats if seat != 1)
    sit(app, late._replace(events=(*late.events, *stand_ins)))
    yield "only-computers"
    sit(app, typed(DOUBLES, "roll 5", "roll 2", options=Options("points")))
    yield "points-far"
    win, low = "roll 6 6 6", "roll 1 1 2"
    three_won = "roll 5", "roll 2", win, low, win, win, low
    sit(app, typed(DOUBLES, *three_won, options=Options("chips", rounds=5)))
    yield "chips-decided"
    wins = [win] * 2
    sit(app, typed(DOUBLES, "roll 5", "roll 2", *wins, options=Options("chips", rounds=2)))
    yield "chips-level"
    sit(app, played(DOUBLES, 2, 3))
    yield "doubles-end"
    sit(app, played(DOUBLES, 3, 3, Options("points")))
    yield "points-end"
    sit(app, eight)
    yield "eight-end"


def pad_states(app):
    def sit_real(record):
        people = tuple(player._replace(computer=None) for player in record.players)
        sit(app, record._replace(players=people, origin=Origin.REAL))

    sit_real(typed(FIVE_DICE))
    yield "pad-start"
    app.click_box(Box.FOURS)
    yield "score-pad"
    app.keys("Esc", *"33456")
    yield "pad-thrown"
    app.keys(*"34")
    yield "pad-typing"
    fives = ("write five_of_a_kind 50", "write ones 2", "write sixes 30 extra", "write twos 6")
    sit_real(typed(FIVE_DICE, *fives, seats=2))
    app.click_box(Box.THREE_OF_A_KIND)
    app.keys(*"25+")
    yield "pad-extra"
    app.click_box(Box.FIVE_OF_A_KIND, 0)
    app.keys("0", "Return")
    yield "pad-refused"
    nordic = played(FIVE_DICE, 6, 5, YATZY)
    sit_real(until(nordic, lambda s: s.turns_played == 34))
    yield "pad-six"
    sit_real(written_down(nordic))
    app.click_box(Box.CHANCE, 4)
    yield "pad-six-correcting"
    sit_real(
        typed(DOUBLES, "roll 5", "roll 2", "roll 4 4 2", "roll 1 1 5", options=Options("chips"))
    )
    yield "pad-round-won"
    points = played(DOUBLES, 8, 2, Options("points", target=26))
    sit_real(until(points, lambda s: s.deciding and s.scores[s.seat] <= 6))
    app.keys("2")
    yield "pad-points"
    sit_real(played(DOUBLES, 6, 3))
    yield "pad-doubles-end"
    app.keys("C", "Up", "Up", *"666")
    yield "pad-doubles-correcting"


def pages(app):
    def visit(name, request):
        app.ask(GoHome())
        app.ask(request)
        app.answers()
        return name

    yield visit("home", GoHome())
    yield visit("history-empty", ShowHistory())
    for seed in range(30):
        record = played(DOUBLES if seed % 5 == 4 else FIVE_DICE, 2 + (seed % 7 == 6), seed)
        record = record._replace(events=record.events[:40]) if seed == 26 else record
        path_of(f"g{seed}").parent.mkdir(exist_ok=True)
        path_of(f"g{seed}").write_bytes(to_bytes(record._replace(helped=(0,) * (seed == 25))))
    path_of("broken").write_text('{"format": 1,', encoding="utf-8")
    yield visit("history", ShowHistory())
    yield visit("fair-dice", ShowFairDice())
    yield visit("continue", GoHome())
    # Left here, they would all be graded for the person's page, which brings games of its own.
    for seed in range(30):
        path_of(f"g{seed}").unlink()
    app.open(path_of("broken"))
    yield "bad-file"
    app.keys("Esc")
    yield visit("settings", ShowSettings())
    yield visit("daily-fresh", ShowDaily())
    visit("", ShowSheetEditor())
    app.until(lambda: not app.page.average.settling.isActive())
    app.answers()
    yield "sheet-editor"
    yield visit("rules", ShowRules())
    app.click(app.page.games.buttons[DOUBLES])
    yield "rules-doubles"
    yield visit("players", ShowPlayers(FIVE_DICE))
    yield visit("players-doubles", ShowPlayers(DOUBLES))
    yield visit("players-pad", ShowPlayers(FIVE_DICE, real_dice=True))


def evening_states(app):
    roster, now = app.games.roster, datetime.now().astimezone()
    app.ask(GoHome())
    app.ask(ShowPerson())
    app.answers()
    yield "person-unnamed"
    for game, seats in ((FIVE_DICE, 2), (FIVE_DICE, 6), (DOUBLES, 8)):
        names = ("Ana", "Ben", *NAMES[2:])[:seats]
        table = tuple(map(roster.named, names))
        app.change(line_up=tuple(map(Member.of, table)))
        began = {
            "players": table,
            "evening": Evening.new().id,
            "started": now.isoformat(),
        }
        for seed in range(2):
            started = (now - timedelta(minutes=40 - seed)).isoformat()
            earlier = played(game, seats, seed)._replace(**began)._replace(started=started)
            path_of(f"tonight-{seats}-{seed}").write_bytes(to_bytes(earlier))
        record = played(game, seats, 7)._replace(id="shown", **began)
        sit(app, record._replace(events=record.events[: len(record.events) // 2]))
        app.ask(ShowPlayers())
        to_expert = tr("Hand the seat to the {level} computer", level=tr("Expert"))
        app.pick(to_expert if game == FIVE_DICE else tr("Hand the seat to the computer"))
        yield f"seat-{seats}"
        app.keys("Esc")
        yield f"tonight-{seats}"
        sit(app, record)
        assert "3" in app.view.result.evening, "the podium counts the game that has just ended"
        yield f"tonight-end-{seats}"
        app.click(tr("Change players or game"))
        yield f"next-game-{seats}"
        app.ask(ShowTonight(record.evening))
        yield f"evening-{seats}"
        app.click(tr("Name the champion"))
        yield f"champion-{seats}"
    sit(app, typed(FIVE_DICE, "roll 1 2 2 4 6"))
    app.click(app.board.seats.cards[1])
    app.window.focusWidget().insert(PLAIN_NAMES[0])
    app.keys("Return")
    yield "naming"
    app.keys("Esc")
    app.ask(ShowPlayers())
    app.type(app.page.people.name, NAMES[5])
    app.keys("Return")
    yield "joining"
    app.click(tr("Invite phones"))
    yield "phones"
    app.click(tr("Can't connect?"))
    yield "phones-help"
    app.keys("Esc")
    app.change(line_up=tuple(map(Member.of, table)))
    app.ask(GoHome())
    app.ask(ShowPlayers(FIVE_DICE))
    yield "players-too-many"
    app.services.phones.end(for_good=True)
    app.ask(GoHome())
    yield "home-eight"
    app.ask(ShowPlayers(DOUBLES))
    yield "players-eight"
    app.ask(ShowHistory())
    app.answers()
    yield "history-eight"
    app.ask(ShowPerson(roster.named(NAMES[4]), PersonTab.SCORES))
    app.answers()
    yield "person-scores"
    app.click(tr("Name and emblem"))
    app.click(tr("Cat"))
    yield "person-name"
    app.click(tr("Merge into…"))
    yield "person-merging"
    app.click(tr("Somebody else"))
    yield "somebody-else"


def training_states(app):
    def press(*labels):
        for label in labels:
            app.click(tr(label) if isinstance(label, str) else label)
            app.answers()

    app.ask(GoHome())
    ana = app.games.roster.named("Ana")
    app.games.roster.play_as(ana)
    for back in range(1, 41):
        day = date.today() - timedelta(back)
        level = "classic" if back < 16 or back % 4 == 0 else "beginner"
        game = played(FIVE_DICE, 1, daily_seed(day), level=level)
        if back % 11 != 7:
            game = game._replace(origin=Origin.CODE, daily=str(day), started=f"{day}T12:00")
            path_of(f"d{back}").write_bytes(to_bytes(game))
    for name, request in (("person", ShowPerson(ana)), ("daily", ShowDaily())):
        app.ask(GoHome())
        app.ask(request)
        app.answers()
        yield name
    app.page.month.picked.emit(date.today() - timedelta(1))
    app.answers()
    yield "daily-past"
    app.ask(ShowHistory())
    app.answers()
    yield "history-medals"
    app.ask(ShowPerson(ana))
    app.answers()
    press("Straights")
    yield "puzzle"
    app.keys("Up", "Return")
    app.answers()
    yield "puzzle-missed"
    press("Hint")
    yield "puzzle-answer"
    press("‹ Back")
    yield "training-after"


def friend_states(app):
    today = date.today()
    rivals = [(PLAIN_NAMES[1], "expert"), (NAMES[2], "beginner"), (NAMES[3], "classic")]
    lines = [daily_line(name, today, level) for name, level in rivals]
    app.ask(GoHome())
    app.ask(Paste("\n".join([daily_line(NAMES[2], today - timedelta(1)), *lines])))
    yield "friends-results"
    app.keys("Esc")
    app.ask(GoHome())
    app.answers()
    app.until(app.page.level.isVisible)
    yield "home-week"
    own = on_day(app.games.roster.playing.name)
    sit(app, until(own, lambda game: game.turn == 5))
    yield "against-a-friend"
    sit(app, own)
    app.answers()
    yield "against-a-friend-end"
    app.click(tr("Review"))
    app.answers()
    app.click(tr("Compare"))
    app.answers()
    yield "comparison"
    app.ask(ShowDaily())
    app.answers()
    yield "daily-week"
    challenge = on_code(PLAIN_NAMES[1], Code(5, STANDARD))
    app.ask(Paste(f"{line_of(challenge)} {daily_line(own.names[0], today - timedelta(7))}"))
    yield "daily-whose-line"


def every_state(app):
    app.change(sound=False, reduced_motion=True, speed="normal", learned=(FIVE_DICE, DOUBLES))
    for states in (
        pages,
        five_dice_states,
        own_sheet_states,
        study_states,
        doubles_states,
        pad_states,
        evening_states,
        training_states,
        friend_states,
    ):
        for name in states(app):
            for _ in range(_LAYOUT_DEPTH):
                app.spin()
            yield name
