"""What is worth large words: a great throw, the bonus, a late lead, the last turn, the result."""

from typing import NamedTuple

from dicegames.core.events import Box
from dicegames.games.five_dice.rules.boxes import all_alike
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import tr, trn
from dicegames.table.five_dice import FiveDiceView

_LATE = 4
"""A change of lead is news within this many turns of the end."""


class Moment(NamedTuple):
    text: str = ""
    great: bool = False
    """Whether the table celebrates it."""


class Written(NamedTuple):
    seat: int
    box: Box
    before: FiveDice


def just_written(view: FiveDiceView) -> Written | None:
    """The box that the last event filled, if it filled one."""
    before = view.states[-2:][0]
    sheet = view.state.sheets[before.seat]
    return (
        Written(before.seat, sheet.last, before)
        if sheet != before.sheet and sheet.last is not None
        else None
    )


def moment(view: FiveDiceView) -> Moment:
    game, names = view.state, view.record.names
    if game.deciding:
        if all_alike(game.dice):
            return Moment(_exclaimed(Box.FIVE_OF_A_KIND, game), great=True)
        if game.previews().get(Box.LARGE_STRAIGHT):
            return Moment(_exclaimed(Box.LARGE_STRAIGHT, game), great=True)
    if written := just_written(view):
        name, bonus = names[written.seat], game.sheets[written.seat].bonus
        if bonus > written.before.sheet.bonus:
            return Moment(tr("Bonus! +{n} for {name}", n=bonus, name=name), great=True)
        if not needs(view) and _takes_late_lead(written, game):
            return Moment(tr("{name} takes the lead!", name=name))
    turn = "" if game.rolls else tr("{name}'s turn", name=names[game.seat])
    return Moment(needs(view) or turn)


def _exclaimed(box: Box, game: FiveDice) -> str:
    return tr("{box}!", box=box_name(box, game.rules))


def _lead(game: FiveDice, seat: int) -> int:
    others = [game.scores[other] for other in game.playing if other != seat]
    return game.scores[seat] - max(others, default=0)


def _takes_late_lead(written: Written, game: FiveDice) -> bool:
    late = written.before.turn >= game.rules.turns - _LATE and len(game.playing) > 1
    return late and _lead(written.before, written.seat) <= 0 < _lead(game, written.seat)


def needs(view: FiveDiceView) -> str:
    """What the mover's last turn has to bring."""
    game = view.state
    sheet, name = game.sheet, view.record.names[game.seat]
    if sheet.turns_left != 1:
        return ""
    [box] = sheet.open_boxes
    most = max(sheet.holding(*entry[:3]).total for entry in sheet.entries(box)) - sheet.total
    needed = 1 - _lead(game, game.seat)
    if len(game.playing) == 1 or not 0 < needed <= most:
        return tr("Last turn for {name}", name=name)
    if game.seat == game.playing[-1]:
        return tr("{name} needs {n} to win", name=name, n=needed)
    return tr("{name} needs {n} to lead", name=name, n=needed)


def what_decided(view: FiveDiceView) -> str:
    game, rules = view.state, view.state.rules
    if len(game.playing) == 1:
        return tr("Review shows how much was the dice, and how much was you.")
    if len(game.winners) > 1:
        return tr("Level on {n} points.", n=game.scores[game.winners[0]])
    first, second = sorted(game.playing, key=game.scores.__getitem__, reverse=True)[:2]
    won, lost = game.sheets[first], game.sheets[second]
    parts = {box_name(box, rules): (won.filled[box], lost.filled[box]) for box in rules.boxes}
    parts[tr("Bonus")] = won.bonus, lost.bonus
    parts[tr("Extra five of a kind")] = won.extra_points, lost.extra_points
    part, (more, less) = max(parts.items(), key=lambda item: item[1][0] - item[1][1])
    margin, values = won.total - lost.total, {"part": part, "more": more, "less": less}
    if more - less >= margin:
        why = tr("{part} made the difference: {more} to {less}.", **values)
    else:
        why = tr("{part} gave the most: {more} to {less}.", **values)
    return trn("By {n} point.", "By {n} points.", margin) + " " + why
