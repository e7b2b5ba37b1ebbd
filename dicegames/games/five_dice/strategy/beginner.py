"""The beginner computer, with a newcomer's habits.

It takes the most points on offer, so Chance goes early and the bonus is forgotten. It stops at any
20 points, even with rolls to spare. It never sees a straight coming, holds any two pairs in hope of
a full house, and chases its biggest group whether or not a box is open for it. Where the sheet
must be filled in order, it does collect the face of the upper box that is due.
"""

from dicegames.core.events import Keep
from dicegames.games.five_dice.rules.boxes import all_alike
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.options import Order
from dicegames.games.five_dice.rules.state import FiveDice

_PLENTY = 20


def move(game: FiveDice) -> Keep | Score:
    previews, dice = game.previews(), game.dice
    pleased = all_alike(dice) or max(previews.values()) >= _PLENTY
    if pleased or not game.can_keep:
        return Score(max(previews, key=previews.__getitem__))
    if game.rules.order == Order.DOWN and (wanted := game.sheet.writable[0].face):
        return Keep((wanted,) * dice.count(wanted))
    pairs = tuple(face for face in sorted(dice) if dice.count(face) == 2)
    if len(pairs) == 4:
        return Keep(pairs)
    face = max(dice, key=lambda f: (dice.count(f), f))
    return Keep((face,) * dice.count(face))
