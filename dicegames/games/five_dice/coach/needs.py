"""What the mover still needs: for the bonus, and to beat a total."""

from math import ceil

from dicegames.games.five_dice.coach.winning import highest_total
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import tr, trn

_WITHIN_A_TURN = 3
"""More dice alike than this are no plan, while other upper boxes can share the load."""


def bonus_need(game: FiveDice) -> str:
    sheet = game.sheet
    if not game.rules.bonus:
        return ""
    if sheet.bonus:
        return tr("You have earned the bonus.")
    ways_on = [sheet] if game.can_keep else map(game.written, game.previews())
    if not any(way.bonus_in_reach for way in ways_on):
        return tr("The bonus is out of reach.")
    missing = game.rules.bonus_at - sheet.upper
    upper = [box for box in sheet.open_boxes if box.face]
    wanted = {box: ceil(missing / box.face) for box in sheet.writable if box.face}
    short = {box: n - game.dice.count(box.face) for box, n in wanted.items() if n <= DICE}
    if short:
        box = min(short, key=lambda box: (short[box], -box.face))
        if short[box] <= 0:
            return tr("These dice earn the bonus in {box}.", box=box_name(box, game.rules))
        if len(upper) == 1 or short[box] <= _WITHIN_A_TURN:
            showing = short[box] < wanted[box] and game.can_keep
            return _more(short[box], box.face) if showing else _in_all(wanted[box], box.face)
    return trn(
        "The bonus needs {n} more point in the upper boxes: {each} of each open face will do.",
        "The bonus needs {n} more points in the upper boxes: {each} of each open face will do.",
        missing,
        each=ceil(missing / sum([box.face for box in upper])),
    )


def _more(dice: int, face: int) -> str:
    return [
        tr("One more {face} earns the bonus.", face=face),
        tr("Two more {face}s earn the bonus.", face=face),
        tr("Three more {face}s earn the bonus.", face=face),
        tr("Four more {face}s earn the bonus.", face=face),
    ][dice - 1]


def _in_all(dice: int, face: int) -> str:
    return [
        tr("One {face} would earn the bonus.", face=face),
        tr("Two {face}s would earn the bonus.", face=face),
        tr("Three {face}s would earn the bonus.", face=face),
        tr("Four {face}s would earn the bonus.", face=face),
        tr("Five {face}s would earn the bonus.", face=face),
    ][dice - 1]


def total_need(game: FiveDice, to_beat: int) -> str:
    missing = to_beat + 1 - game.sheet.total
    if missing <= 0:
        return tr("You have already beaten {total}.", total=to_beat)
    previews = game.previews()
    box = max(previews, key=lambda box: game.written(box).total)
    if game.written(box).total > to_beat:
        return tr(
            "Writing {n} in {box} beats {total} for certain.",
            n=previews[box],
            box=box_name(box, game.rules),
            total=to_beat,
        )
    ways_on = [game.sheet] if game.can_keep else map(game.written, previews)
    most = max(map(highest_total, ways_on))
    if most <= to_beat:
        return tr(
            "Beating {total} is out of reach: you can end on {most} at most.",
            total=to_beat,
            most=most,
        )
    return trn(
        "To beat {total}, you need {points} more from your last turn.",
        "To beat {total}, you need {points} more from {n} turns.",
        game.sheet.turns_left,
        total=to_beat,
        points=missing,
    )
