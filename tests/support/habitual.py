"""Simulated people, who play as the expert does but for one habit."""

from random import Random

from dicegames.core.dice import FACES
from dicegames.core.events import Keep, Roll
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import slow


def best_among(game, wanted):
    options = slow.explain_for_points(game).options
    return next((option.move for option in options if wanted(option.move)), options[0].move)


def largest_group(game):
    face = max(game.dice, key=lambda face: (game.dice.count(face), face))
    return (face,) * game.dice.count(face)


def chases_five(game):
    group = largest_group(game)
    return Keep(group) if game.can_keep and len(group) < 5 else slow.expert(game)


def chases_five_while_open(game):
    is_open = Box.FIVE_OF_A_KIND in game.sheet.open_boxes
    return chases_five(game) if is_open else slow.expert(game)


def chases_straights(game):
    draw = max(({*game.dice} & {*faces} for faces in (FACES[1:], FACES[:5])), key=len)
    wanted = {Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT} & {*game.sheet.open_boxes}
    if game.can_keep and wanted and 2 < len(draw) < 5:
        return Keep(tuple(sorted(draw)))
    return slow.expert(game)


def overlooks_straights(game):
    best = slow.expert(game)
    is_draw = isinstance(best, Keep) and len(set(best.faces)) == len(best.faces) > 2
    return Keep(largest_group(game)) if is_draw else best


def neglects_bonus(game):
    rules = game.rules.changed("bonus", 0)
    return slow.expert(game._replace(sheets=tuple(s._replace(rules=rules) for s in game.sheets)))


def avoids_upper_boxes(game):
    """Another way to neglect the bonus: dice alike go below whenever they fit there."""
    best, points = slow.expert(game), game.previews()
    below = [Score(box) for box in (Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND) if points.get(box)]
    if isinstance(best, Score) and best.box.face and below:
        return best_among(game, below.__contains__)
    return best


def grabs_points(game):
    points = game.previews()
    return slow.expert(game) if game.can_keep else Score(max(points, key=points.get))


def holds_two_pairs(game):
    pairs = tuple(sorted(face for face in game.dice if game.dice.count(face) == 2))
    return Keep(pairs) if game.can_keep and len(pairs) == 4 else slow.expert(game)


def stops_early(game):
    if max(game.previews().values()) < 24:
        return slow.expert(game)
    return best_among(game, lambda move: isinstance(move, Score))


def events_of(player, seed, start=None):
    """A game alone, or the rest of one."""
    game, events, dice = start or FiveDice.start(1), [], Random(seed)
    while not game.finished:
        if game.deciding:
            events.append(player(game))
        else:
            events.append(Roll((*(game.kept or ()), *dice.choices(FACES, k=game.to_throw))))
        game = game.apply(events[-1])
    return events
