"""Short ways to write down and to play games."""

import json
from functools import reduce
from itertools import count

from dicegames.core import seeds
from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.five_dice.rules.boxes import LOWER, MOST_LOWER, Box, may_pay_points, words_for
from dicegames.games.five_dice.rules.options import LIMITS, Joker
from dicegames.games.five_dice.rules.ruleset import SHEETS, STANDARD, RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.learning.selfplay import play_out
from dicegames.records.notation import parse_event
from dicegames.records.reader import from_bytes
from dicegames.records.record import Origin, Record
from dicegames.records.session import Session
from dicegames.records.writer import to_bytes
from dicegames.storage import index
from dicegames.storage.folders import path_of


def record_json(*events, game=FIVE_DICE, players=("Ana", "Ben"), **fields):
    """A player written as "name:level" is a computer."""
    seats = [dict(zip(("name", "computer"), p.split(":"), strict=False)) for p in players]
    return json.dumps({"format": 1, "game": game, "players": seats, "events": events, **fields})


def after(game, *events):
    return reduce(lambda state, text: state.apply(parse_event(text)), events, game)


def five_dice(*events, seats=1, **options):
    return after(FiveDice.start(seats, RuleSet.checked(options)), *events)


def doubles(*events, seats=2, **options):
    """Seat 0 has won the lead."""
    return after(Doubles.start(seats, Options.checked(options)), *lead(seats), *events)


def lead(seats=2):
    return ["roll 6", *["roll 1"] * (seats - 1)]


def turns(boxes=STANDARD.boxes, seats=1, dice="1 2 2 4 6"):
    """Every seat writes the same dice in these boxes."""
    return [e for box in boxes for e in (f"roll {dice}", f"score {box.id}") * seats]


def random_playout(record, choose):
    session = Session(record)
    while not session.state.finished:
        moves = session.state.moves()
        if moves:
            session.history.play(choose.choice(moves))
        else:
            session.history.roll()
    return session


def by_computers(*levels, seed=0, game=FIVE_DICE, **options):
    players = tuple(Player(level, level) for level in levels)
    return play_out(Record(game, players, GAMES[game].defaults.checked(options), seed=seed)).record


def as_ana(seed, level="beginner", game=FIVE_DICE, **changes):
    """A finished game of Ana, who plays like that computer, against the classic one."""
    record = by_computers("classic" if game == DOUBLES else level, "classic", seed=seed, game=game)
    players = Player("Ana"), Player("Computer", "classic")
    started = f"2026-01-01T10:{seed // 60 % 60:02}:{seed % 60:02}+00:00"
    return record._replace(
        **{"players": players, "origin": Origin.APP, "started": started} | changes
    )


def shelve(name, record):
    path_of(name).parent.mkdir(parents=True, exist_ok=True)
    path_of(name).write_bytes(to_bytes(record))
    return path_of(name)


def seed_that_serves(seat):
    """With it, the seat's very first roll is five alike."""
    return next(seed for seed in count() if len(set(seeds.faces(seed, seat, 0, 0))) == 1)


def random_rules(choose, sheet=None):
    """The bonuses and the joker are drawn at random, for a sheet that has Five of a kind."""
    rules = SHEETS[sheet or choose.choice(["standard", "yatzy", "yacht"])]
    values = {name: choose.randint(*LIMITS[name]) for name in ("bonus", "bonus_at", "extra_five")}
    values["five_is_full_house"] = choose.random() < 0.5
    values["joker"] = choose.choice(list(Joker))
    for name, value in values.items():
        if not rules.clash(name):
            rules = rules.changed(name, value)
    return rules


def random_pays(choose, box):
    points = choose.randint(1, choose.choice([50, 200]))
    with_points = [points, f"{points}+all"] if may_pay_points(box) else []
    return choose.choice([*with_points, *words_for(box)[:-1]])


def random_sheet(choose, lower=None):
    """Every option is drawn at random, with this many lower boxes."""
    rules = random_rules(choose, choose.choice(["standard"] * 5 + list(SHEETS)))
    fives = [Box.FIVE_OF_A_KIND, Box.DOUBLE_FIVE]
    others = [box for box in LOWER if box not in fives]
    boxes = choose.sample(others, len(others))
    place = choose.choice([0, 0, 0, 8])
    boxes[place:place] = fives[: choose.choice([1, 1, 2])]
    wanted = boxes[: choose.randint(0, MOST_LOWER) if lower is None else lower]
    pays = dict.fromkeys(LOWER, "off") | {box: random_pays(choose, box) for box in wanted}
    return (
        rules.changed("boxes", {box.id: value for box, value in pays.items()})
        .changed("straights", choose.choice(["runs", "exact", "wrap"]))
        .changed("served_five_wins", choose.random() < 0.3)
        .changed("rolls", choose.randint(*LIMITS["rolls"]))
        .changed("order", choose.choice(["free", "free", "free", "down"]))
        .changed("served", choose.choice([0, choose.randint(1, 50), choose.randint(1, 10)]))
    )


def short_sheet(**changes):
    """Rules that solve in a blink: the standard ones, with four lower boxes."""
    lower = Box.FULL_HOUSE, Box.LARGE_STRAIGHT, Box.FIVE_OF_A_KIND, Box.CHANCE
    plain = SHEETS["standard"]
    box_rules = tuple(rule for rule in plain.box_rules if rule.box.face or rule.box in lower)
    return plain._replace(box_rules=box_rules)._replace(**changes)


def last_roll(faces):
    """The events of a turn up to its third roll, which shows these faces."""
    return *[f"roll {faces}", "keep"] * 2, f"roll {faces}"


def typed_record(*events, **fields):
    """The record that is read from a file with these events and fields."""
    return from_bytes(record_json(*events, **fields).encode())[0]


def shelve_and_index(*games):
    for number, game in enumerate(games):
        shelve(f"game-{number}", game)
    index.refresh(unwatched)


def names(players):
    return [player.name for player in players]


def close_game(*chances, players=("Ana", "Ben", "Cy"), **fields):
    """The seats of this finished game differ only in their dice for Chance."""
    last = [event for dice in chances for event in (f"roll {dice}", "score chance")]
    events = *turns(STANDARD.boxes[:-1], seats=len(chances)), *last
    return typed_record(*events, format=2, origin="app", players=players[: len(chances)], **fields)
