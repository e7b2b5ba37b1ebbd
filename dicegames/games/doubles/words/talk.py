"""What the Doubles table says before a throw: what is needed, the odds, and what is at stake."""

from dicegames.core.dice import FACES
from dicegames.core.words import computer_playing
from dicegames.games.doubles.rules.hands import all_hands, rank
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.scene import Scene, hand_name
from dicegames.i18n.text import listed, percent, tr, trn


def title(scene: Scene) -> str:
    game, options = scene.now, scene.now.options
    number = game.rounds_played + (not scene.round_over)
    if game.for_points:
        return tr("From {n} to exactly zero", n=options.target)
    if options.mode == "chips":
        return tr("Round {n} of {total}", n=number, total=options.rounds)
    return tr("Round {n} · first to {wins}", n=number, wins=options.wins)


def stakes(scene: Scene) -> str:
    game, options = scene.now, scene.now.options
    if scene.round_over or game.for_points or game.for_lead:
        return ""
    if options.mode == "chips":
        return tr("Last round!") if game.rounds_played + 1 == options.rounds else ""
    close = [scene.names[seat] for seat in game.playing if game.scores[seat] == options.wins - 1]
    return tr("Match point for {names}!", names=listed(close)) if close else ""


def guidance(scene: Scene, chosen: int | None) -> str:
    now, game = scene.situation, scene.now
    name = scene.names[game.seat]
    if scene.round_over:
        return ""
    if game.roll_off and not game.for_lead:
        return _roll_off(game, name)
    if game.round.best:
        return _to_beat(scene, name)
    if now.history.computers[game.seat]:
        return computer_playing(now.players[game.seat])
    if game.for_lead:
        return "" if now.automatic else tr("{name}, roll one die for the lead.", name=name)
    if game.misses:
        return "" if now.automatic else tr("{name}, that is no hand. Roll again.", name=name)
    if game.for_points:
        return _for_points(scene, chosen, name)
    if now.teaching:
        return tr(
            "{name}, roll. The dice go again until they show a hand on the ladder.", name=name
        )
    return tr("{name}, your turn. Roll for a hand.", name=name)


def _roll_off(game: Doubles, name: str) -> str:
    top = max(game.roll_off.faces, default=0) if game.roll_off else 0
    if not top:
        return tr("{name} rolls one die to break the tie.", name=name)
    if top == max(FACES):
        return tr("{name} needs a 6 to stay in: 1 chance in 6.", name=name)
    chance = percent((max(FACES) - top) / len(FACES))
    return tr("{name} needs more than a {face}: a chance of {p}.", name=name, face=top, p=chance)


def _to_beat(scene: Scene, name: str) -> str:
    seat, hands = scene.round.best[0], all_hands(3)
    best = scene.round.ranks[seat]
    chance = sum((rank(hand) or best) > best for hand in hands) / len(hands)
    values = {"name": name, "hand": hand_name(scene.hands[seat]), "p": percent(chance)}
    return tr("{name} must beat {hand}: {p} of hands do.", **values)


def _for_points(scene: Scene, chosen: int | None, name: str) -> str:
    now, game = scene.situation, scene.now
    values = {"name": name, "n": game.scores[game.seat]}
    if game.deciding and not chosen:
        return tr("{name} needs exactly {n}, and more is a bust. How many dice?", **values)
    if now.teaching:
        return tr("{name} needs exactly {n}. Roll: the hand's sum comes off that.", **values)
    return tr("{name} needs exactly {n}.", **values)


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
        "points": trn("{n} point left", "{n} points left", score),
    }[game.options.mode]


def unit(game: Doubles, score: int) -> str:
    """For under a number that stands alone."""
    return {
        "rounds": trn("round", "rounds", score),
        "chips": trn("chip", "chips", score),
        "points": trn("point left", "points left", score),
    }[game.options.mode]
