"""What the Doubles table says before a roll: what is needed, the odds, and what is at stake."""

from dicegames.core.dice import FACES
from dicegames.core.words import computer_playing, spoken
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.scene import Scene, dashed, what_counts
from dicegames.i18n.text import listed, tr, trn

_MOST_NAMES = 3


def title(scene: Scene) -> str:
    game, options = scene.now, scene.now.options
    number = game.rounds_played + (not scene.round_over)
    if game.for_points:
        return tr("From {n} to exactly zero", n=options.target)
    if options.mode == "chips":
        return tr("Round {n} of {total}", n=number, total=options.rounds)
    return tr("Round {n} · first to {wins}", n=number, wins=options.wins)


def stakes(scene: Scene) -> str:
    game = scene.now
    if scene.round_over or game.for_points or game.for_lead:
        return ""
    if (sure := game.sure_winner) is not None:
        return tr("Decided: nobody can catch {name}", name=scene.names[sure])
    if game.in_last_round:
        return tr("Last round!")
    close = [scene.names[seat] for seat in game.on_match_point]
    if len(close) == len(game.round.seats):
        return tr("This round decides the match!")
    if len(close) > _MOST_NAMES:
        return trn("Match point for {n} player!", "Match point for {n} players!", len(close))
    return tr("Match point for {names}!", names=listed(close)) if close else ""


def guidance(scene: Scene, chosen: int | None, *, shows_choice: bool) -> str:
    now, game = scene.situation, scene.now
    name = scene.names[game.seat]
    if scene.round_over or (scene.turn_over and now.automatic):
        return ""
    if game.roll_off and not game.for_lead:
        return _roll_off(game, name)
    if game.round.best:
        return _to_beat(scene, name)
    if now.history.computers[game.seat]:
        return computer_playing(now.players[game.seat], by_touch=now.by_touch)
    if game.seat not in now.plays:
        return "" if now.automatic else _for_onlookers(game, name)
    if game.for_lead:
        return "" if now.automatic else tr("{name}, roll one die to see who goes first.", name=name)
    if game.misses:
        again = tr("{name}, that is no hand. Roll again.", name=name)
        return what_counts(game.to_throw) if now.automatic else again
    if game.for_points:
        return "" if now.automatic else _for_points(scene, chosen, name, shows_choice)
    if now.teaching:
        return tr(
            "{name}, roll. The dice go again until they show a hand from the list.", name=name
        )
    return spoken(tr("{name}, roll for a hand.", name=name), what_counts(3))


def _for_onlookers(game: Doubles, name: str) -> str:
    if game.deciding:
        return tr("{name} is choosing how many dice to roll.", name=name)
    return tr("{name} is about to roll.", name=name)


def _roll_off(game: Doubles, name: str) -> str:
    top = max(game.roll_off.faces, default=0) if game.roll_off else 0
    if not top:
        return tr("{name} rolls one die to break the tie.", name=name)
    if top == max(FACES):
        return tr("{name} needs a 6 to stay in.", name=name)
    return tr("{name} needs more than a {face}.", name=name, face=top)


def _to_beat(scene: Scene, name: str) -> str:
    """States a task, in words that cannot be taken for its result."""
    game = scene.now
    hand = dashed(scene.hands[scene.round.best[0]])
    close = set(game.on_match_point) if len(game.round.waiting) == 1 else set()
    if game.sure_winner is not None:
        close = set()
    if game.seat in close:
        if game.seat in scene.situation.plays and scene.situation.history.person_to_move:
            return tr("{name}'s turn. Beat {hand} to win the match.", name=name, hand=hand)
        return tr("{name} must beat {hand} to win the match.", name=name, hand=hand)
    if close >= set(scene.round.best) and not game.in_last_round:
        return tr("{name} must beat {hand}, or the match is over.", name=name, hand=hand)
    return tr("{name} must beat {hand}.", name=name, hand=hand)


def _for_points(scene: Scene, chosen: int | None, name: str, shows_choice: bool) -> str:
    if not chosen:
        return tr("More than {n} is a bust. How many dice?", n=scene.now.scores[scene.now.seat])
    roll = trn("{name}, roll {n} die.", "{name}, roll {n} dice.", chosen, name=name)
    if scene.situation.teaching:
        return spoken(roll, tr("The hand's sum comes off your points."))
    return roll if shows_choice else spoken(roll, what_counts(chosen))


def needs(scene: Scene) -> str:
    """Returns the heading of the choice in a game for points."""
    seat = scene.now.seat
    return tr("{name} needs exactly {n}", name=scene.names[seat], n=scene.now.scores[seat])


def about_chances(game: Doubles, *, estimated: bool) -> str:
    if game.for_points and estimated:
        return tr("Each seat shows an estimate (≈) of its chance to win, if all play well.")
    if game.for_points:
        return tr("Each seat shows its exact chance to win, if both play well.")
    if estimated:
        return tr("Each seat shows its chance to win the match, estimated (≈) by simulation.")
    return tr("Each seat shows its exact chance to win the match.")


def last_hand(scene: Scene) -> str:
    """Says how a finished game was won, where its last throw won it."""
    game = scene.now
    seat = scene.before.seat if scene.turn_over else scene.taker
    if seat is None or game.winners != (seat,):
        return ""
    if scene.turn_over and len(scene.faces) == 1:
        return tr("The winning die was a {face}.", face=scene.faces[0])
    if scene.turn_over:
        return tr("The winning hand was {dice}.", dice=dashed(scene.faces))
    if seat not in scene.hands:
        return tr("An instant loss decided the last round.")
    if scene.before.roll_off:
        return tr("A {face} won the last roll-off.", face=scene.single_dice[seat])
    return tr("The winning hand was {dice}.", dice=dashed(scene.hands[seat]))


def ending(game: Doubles) -> str:
    if len(game.playing) == 1:
        return tr("Everybody else has left.")
    first, second = sorted(
        (game.scores[seat] for seat in game.playing), reverse=not game.for_points
    )[:2]
    if game.for_points:
        return trn(
            "Exactly zero, with the next player {n} point away.",
            "Exactly zero, with the next player {n} points away.",
            second,
        )
    if game.options.mode == "rounds":
        return trn("By {n} round to {m}.", "By {n} rounds to {m}.", first, m=second)
    rounds = trn("{n} round was played.", "{n} rounds were played.", game.rounds_played)
    if first == second:
        return trn("Level on {n} chip.", "Level on {n} chips.", first) + " " + rounds
    return trn("By {n} chip.", "By {n} chips.", first - second) + " " + rounds


def holding(game: Doubles, score: int) -> str:
    return {
        "rounds": trn("{n} round", "{n} rounds", score),
        "chips": trn("{n} chip", "{n} chips", score),
        "points": trn("{n} point to go", "{n} points to go", score),
    }[game.options.mode]


def unit(game: Doubles, score: int) -> str:
    """Returns the unit to show under a score that stands alone."""
    return {
        "rounds": trn("round", "rounds", score),
        "chips": trn("chip", "chips", score),
        "points": trn("point to go", "points to go", score),
    }[game.options.mode]
