"""What is worth large words: a made pattern, the bonus, a late lead, the last turn, the result."""

from typing import NamedTuple

from dicegames.core.history import History
from dicegames.core.turn import Situation
from dicegames.core.view import Line
from dicegames.core.words import spoken
from dicegames.games.five_dice.coach.temptation import showing
from dicegames.games.five_dice.rules.boxes import Box, all_alike
from dicegames.games.five_dice.rules.events import Score, Write
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import listed, tr

_CLOSING_TURNS = 4
"""A change of lead is news within this many turns of the end, or a short game's last third."""


class Announcement(NamedTuple):
    text: str = ""
    great: bool = False
    """Whether the table celebrates it."""
    ink: str = ""
    """A computer's colour, where the text is its points."""

    @property
    def announces_points(self) -> bool:
        return bool(self.ink)

    @property
    def line(self) -> Line:
        return Line(self.text, "accent" if self.great else self.ink)


class Written(NamedTuple):
    seat: int
    box: Box
    points: int


def just_written(history: History[FiveDice]) -> Written | None:
    """Returns the box that the last event filled, if it filled one."""
    if not isinstance(history.last, Score | Write):
        return None
    seat, box = history.before.seat, history.last.box
    return Written(seat, box, history.state.sheets[seat].filled[box])


def moment(now: Situation[FiveDice]) -> Announcement:
    """Returns the banner, which in a person's turn is about now, or a person's fresh bonus."""
    game, last = now.state, news(now)
    if game.deciding and all_alike(game.dice):
        return Announcement(_exclaimed(Box.FIVE_OF_A_KIND, game), great=True)
    if made := showing(game):
        return Announcement(_exclaimed(made[0], game), great=made[0] == Box.LARGE_STRAIGHT)
    is_own_bonus = last.great and not now.history.computers[now.history.before.seat]
    if last.text and (is_own_bonus or not now.history.person_to_move):
        return last
    return Announcement(stakes(now))


def further_patterns(game: FiveDice) -> str:
    """Names the made patterns with an open box, beside the banner's. A joker makes none."""
    if not game.deciding or game.sheet.is_joker(game.dice):
        return ""
    made = showing(game)
    named = [Box.FIVE_OF_A_KIND] if all_alike(game.dice) else made[:1]
    boxes = [box_name(box, game.rules) for box in made if box not in named]
    return tr("Also {boxes}", boxes=listed(boxes)) if boxes else ""


def news(now: Situation[FiveDice]) -> Announcement:
    """Returns what is worth saying of the box that has just been written, if anything is."""
    game, before = now.state, now.history.before
    if not (written := just_written(now.history)):
        return Announcement()
    name, bonus = now.names[written.seat], game.sheets[written.seat].bonus
    if bonus > before.sheet.bonus:
        return Announcement(tr("Bonus! +{n} for {name}", n=bonus, name=name), great=True)
    leads = _takes_late_lead(before, game)
    if now.history.computers[written.seat]:
        # A person sees their points as they choose the box. A computer's need announcing.
        return Announcement(_scored(now, written, leads=leads), ink=now.marks[written.seat].ink)
    return Announcement(tr("{name} takes the lead!", name=name) if leads else "")


def spoken_news(now: Situation[FiveDice]) -> str:
    """Returns the words on the felt, but for whose turn it is, which the guidance says."""
    game = now.state
    made = moment(now).text if game.deciding and (showing(game) or all_alike(game.dice)) else ""
    return spoken(news(now).text, made, further_patterns(game), needs(now))


def _scored(now: Situation[FiveDice], written: Written, *, leads: bool) -> str:
    box = box_name(written.box, now.state.rules)
    values = {"name": now.names[written.seat], "n": written.points, "box": box}
    if leads:
        return tr("{name} takes the lead with {n} in {box}!", **values)
    return tr("{name} wrote {n} in {box}.", **values)


def stakes(now: Situation[FiveDice]) -> str:
    """Says what can be said before the dice land: what is needed, or else whose turn it is."""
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
    near_the_end = (
        before.turn >= game.rules.turns - min(_CLOSING_TURNS, game.rules.turns // 3)
        and len(game.playing) > 1
    )
    return near_the_end and _lead(before, before.seat) <= 0 < _lead(game, before.seat)


def needs(now: Situation[FiveDice]) -> str:
    """Says what the mover's last turn has to bring, while there is a roll to bring it."""
    game = now.state
    sheet, name = game.sheet, now.names[game.seat]
    if sheet.turns_left != 1:
        return ""
    if not (game.rolls_left or now.falling):
        return tr("Last turn for {name}", name=name)
    [box] = sheet.open_boxes
    most = max(sheet.holding(*entry[:3]).total for entry in sheet.entries(box)) - sheet.total
    needed = 1 - _lead(game, game.seat)
    if len(game.playing) == 1 or not 0 < needed <= most:
        return tr("Last turn for {name}", name=name)
    if len(game.movers) == 1:
        return tr("{name} needs {n} to win", name=name, n=needed)
    return tr("{name} needs {n} to lead", name=name, n=needed)
