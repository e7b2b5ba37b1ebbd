"""What is worth large words: a great throw, the bonus, a late lead, the last turn, the result."""

from typing import NamedTuple

from dicegames.core.history import History
from dicegames.core.turn import Situation
from dicegames.games.five_dice.rules.boxes import Box, all_alike
from dicegames.games.five_dice.rules.events import Score, Write
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import tr, trn

_LATE = 4
"""A change of lead is news within this many turns of the end, or a short game's last third."""


class Moment(NamedTuple):
    text: str = ""
    great: bool = False
    """Whether the table celebrates it."""
    ink: str = ""
    """A computer's colour, where the text is its points."""

    @property
    def announces_points(self) -> bool:
        return bool(self.ink)


class Written(NamedTuple):
    seat: int
    box: Box
    points: int


def just_written(history: History[FiveDice]) -> Written | None:
    """The box that the last event filled, if it filled one."""
    if not isinstance(history.last, Score | Write):
        return None
    seat, box = history.before.seat, history.last.box
    return Written(seat, box, history.state.sheets[seat].filled[box])


def moment(now: Situation[FiveDice]) -> Moment:
    game, before, names = now.state, now.history.before, now.names
    if game.deciding:
        if all_alike(game.dice):
            return Moment(_exclaimed(Box.FIVE_OF_A_KIND, game), great=True)
        if game.previews().get(Box.LARGE_STRAIGHT):
            return Moment(_exclaimed(Box.LARGE_STRAIGHT, game), great=True)
    if written := just_written(now.history):
        name, bonus = names[written.seat], game.sheets[written.seat].bonus
        if bonus > before.sheet.bonus:
            return Moment(tr("Bonus! +{n} for {name}", n=bonus, name=name), great=True)
        leads = _takes_late_lead(before, game)
        if now.history.computers[written.seat]:
            # A person sees their points as they choose the box. A computer's need announcing.
            return Moment(_scored(now, written, leads=leads), ink=now.marks[written.seat].ink)
        if leads and not needs(now):
            return Moment(tr("{name} takes the lead!", name=name))
    return Moment(stakes(now))


def _scored(now: Situation[FiveDice], written: Written, *, leads: bool) -> str:
    box = box_name(written.box, now.state.rules)
    values = {"name": now.names[written.seat], "n": written.points, "box": box}
    if leads:
        return tr("{name} takes the lead with {n} in {box}!", **values)
    return tr("{name} scores {n} in {box}", **values)


def stakes(now: Situation[FiveDice]) -> str:
    """What can be said before the dice land: what is needed, or else whose turn it is."""
    game, name = now.state, now.names[now.state.seat]
    if any(game.sheets[seat].turns_played > game.turn + 1 for seat in game.playing):
        return tr("{name} is catching up", name=name)
    return needs(now) or tr("{name}'s turn", name=name)


def _exclaimed(box: Box, game: FiveDice) -> str:
    return tr("{box}!", box=box_name(box, game.rules))


def _lead(game: FiveDice, seat: int) -> int:
    others = [game.scores[other] for other in game.playing if other != seat]
    return game.scores[seat] - max(others, default=0)


def _takes_late_lead(before: FiveDice, game: FiveDice) -> bool:
    late = (
        before.turn >= game.rules.turns - min(_LATE, game.rules.turns // 3)
        and len(game.playing) > 1
    )
    return late and _lead(before, before.seat) <= 0 < _lead(game, before.seat)


def needs(now: Situation[FiveDice]) -> str:
    """What the mover's last turn has to bring."""
    game = now.state
    sheet, name = game.sheet, now.names[game.seat]
    if sheet.turns_left != 1:
        return ""
    [box] = sheet.open_boxes
    most = max(sheet.holding(*entry[:3]).total for entry in sheet.entries(box)) - sheet.total
    needed = 1 - _lead(game, game.seat)
    if len(game.playing) == 1 or not 0 < needed <= most:
        return tr("Last turn for {name}", name=name)
    if len(game.movers) == 1:
        return tr("{name} needs {n} to win", name=name, n=needed)
    return tr("{name} needs {n} to lead", name=name, n=needed)


def what_decided(game: FiveDice) -> str:
    rules = game.rules
    if len(game.playing) == 1:
        return tr("Review shows how much was the dice, and how much was you.")
    if len(game.winners) > 1:
        return trn("Level on {n} point.", "Level on {n} points.", game.scores[game.winners[0]])
    first, second = sorted(game.playing, key=game.scores.__getitem__, reverse=True)[:2]
    won, lost = game.sheets[first], game.sheets[second]
    parts = {box_name(box, rules): (won.filled[box], lost.filled[box]) for box in rules.boxes}
    parts[tr("Bonus")] = won.bonus, lost.bonus
    parts[tr("Extra five of a kind")] = won.extra_points, lost.extra_points
    parts[tr("Head start")] = won.head_start, lost.head_start
    part, (more, less) = max(parts.items(), key=lambda item: item[1][0] - item[1][1])
    margin, values = won.total - lost.total, {"part": part, "more": more, "less": less}
    if more - less >= margin:
        why = tr("{part} made the difference: {more} to {less}.", **values)
    else:
        why = tr("{part} gave the most: {more} to {less}.", **values)
    return trn("By {n} point.", "By {n} points.", margin) + " " + why
