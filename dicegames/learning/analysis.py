"""The analysis board: a position that is being set up, and a game played on from it."""

from collections.abc import Callable
from typing import NamedTuple

from dicegames.core import seeds
from dicegames.core.dice import FACES, replaced
from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.core.words import joined
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.coach.needs import bonus_need, total_need
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.options import Order
from dicegames.games.five_dice.rules.position import Position, SheetError, writes
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.sheet import Sheet, possible_points
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import tr
from dicegames.records.record import Record

MOVER, OPPONENT = 0, 1
"""These are the two sides of the board, whichever of them started the game."""
_FIRST_DICE = (4, 2, 4, 3, 6)
_LISTED = 8
"""More possible scores than this are given as a range."""


class Problem(NamedTuple):
    """Why the position cannot be."""

    side: int | None
    """The side is None if each sheet is possible, but they leave no move or do not fit together."""
    box: Box | None = None
    """The box is None where the side's extra fives are at fault."""


def opening(rules: RuleSet) -> Position:
    return Position(_FIRST_DICE, 1, Sheet(rules))


class Analysis:
    """Takes any entry. While the position cannot be, `game` is None and `problems` says where."""

    def __init__(self, position: Position, *, is_sample: bool = False) -> None:
        self.is_sample = is_sample
        """This says whether the dice and the sheet are still the board's own, and so nobody's
        question."""
        self.game: FiveDice | None = None
        self.problems: list[Problem] = []
        self.to_beat: int | None = None
        """This is the final total of an opponent who has no sheet on the board."""
        self.set(position)

    @property
    def sides(self) -> list[Sheet]:
        return [sheet for sheet in (self.position.sheet, self.position.against) if sheet]

    def set(self, position: Position) -> None:
        self.position, self.game = position, None
        if position.against:
            self.to_beat = None
        self.problems = [
            Problem(side, box) for side, sheet in enumerate(self.sides) for box in _faults(sheet)
        ]
        if not self.problems:
            try:
                self.game = _against_total(position.game(), self.to_beat)
            except GameError:
                self.problems = [Problem(None)]

    def enter(self, position: Position) -> None:
        """Takes dice or a sheet that the player has given."""
        self.is_sample = False
        self.set(position)

    def set_total_to_beat(self, total: int | None) -> None:
        self.to_beat = total
        self.set(self.position)

    @property
    def needs(self) -> str:
        if self.game is None:
            return ""
        total = "" if self.to_beat is None else total_need(self.game, self.to_beat)
        return joined(total, bonus_need(self.game), by=" ")

    @property
    def problem_text(self) -> str:
        return _problem_text(self, self.problems[0]) if self.problems else ""

    def set_die(self, place: int, face: int) -> None:
        if face in FACES:
            self.enter(self.position._replace(dice=replaced(self.position.dice, place, face)))

    def turn_die(self, place: int) -> None:
        self.set_die(place, self.position.dice[place] % len(FACES) + 1)

    def set_roll(self, roll: int) -> None:
        self.set(self.position._replace(roll=roll))

    def next_roll(self) -> None:
        """Goes to the next roll, and from the turn's last to its first."""
        self.set_roll(self.position.roll % self.position.rules.rolls + 1)

    def write(self, side: int, box: Box | None, number: int | None) -> None:
        """A `number` of None opens the box again. A `box` of None means the count of extra
        fives."""
        sheet = self.sides[side]
        if box is None:
            sheet = sheet._replace(extra_fives=number or 0)
        else:
            boxes = (*sheet.boxes[:box], number, *sheet.boxes[box + 1 :])
            sheet = sheet._replace(boxes=boxes, last=None)
        position = self.position
        self.enter(position._replace(against=sheet) if side else position._replace(sheet=sheet))

    def toggle_opponent(self) -> None:
        """A new opponent has the mover's sheet, so that the position stays possible."""
        against = None if self.position.against else self.position.sheet
        self.set(self.position._replace(against=against))

    def clear(self) -> None:
        self.to_beat = None
        self._change_sheets(lambda sheet: Sheet(sheet.rules))

    def set_rules(self, rules: RuleSet) -> None:
        self.position = self.position._replace(roll=min(self.position.roll, rules.rolls))
        self._change_sheets(lambda sheet: _under(rules, sheet))

    def _change_sheets(self, change: Callable[[Sheet], Sheet]) -> None:
        self.set(Position(self.position.dice, self.position.roll, *map(change, self.sides)))

    def play_on(self, mover: Player, opponent: Player) -> Record:
        position = self.position
        started = position.sheets[0].turns_left == position.sheet.turns_left
        players = (mover, opponent)[: len(self.sides)] if started else (opponent, mover)
        players, events = position.seated(players), tuple(position.events())
        # The dice are fresh, so that they tell nothing of the game that the position came from.
        return Record(FIVE_DICE, players, position.rules, events, seed=seeds.fresh_seed())


def _against_total(game: FiveDice, total: int | None) -> FiveDice:
    """Returns the game with an opponent who has finished on that total."""
    if total is None:
        return game
    full = Sheet.of(game.rules, dict.fromkeys(game.rules.boxes, 0))
    return game._replace(sheets=(*game.sheets, full._replace(head_start=total)))


def _faults(sheet: Sheet) -> list[Box | None]:
    wrong: list[Box | None] = [
        box for box, n in sheet.filled.items() if n not in possible_points(sheet.rules, box)
    ]
    try:
        writes(sheet)
    except SheetError as error:
        return wrong or [error.box]
    return []


def _under(rules: RuleSet, sheet: Sheet) -> Sheet:
    """Returns a sheet with the same boxes filled, each with the nearest score that `rules`
    allow."""
    filled = {}
    for box, points in sheet.filled.items():
        if box in rules.boxes:
            scores = [n for n in possible_points(rules, box) if n or not points]
            filled[box] = min((abs(n - points), n) for n in scores)[1]
    extra_fives = sheet.extra_fives if rules.extra_five else 0
    return Sheet.of(rules, filled, extra_fives)._replace(head_start=sheet.head_start)


def _problem_text(analysis: Analysis, problem: Problem) -> str:
    side, box = problem
    sheets, rules = analysis.sides, analysis.position.rules
    if side is None and not sheets[MOVER].turns_left:
        return tr("Every box of yours is filled. Empty one, so that there is a move to make.")
    if side is None:
        return tr(
            "Boxes filled: {yours} of yours, {theirs} of the opponent's. "
            "The opponent needs as many as you, or one more.",
            yours=len(sheets[MOVER].filled),
            theirs=len(sheets[OPPONENT].filled),
        )
    if box is None:
        return tr(
            "An extra five of a kind needs {n} in {box}, and another box that those dice filled.",
            n=rules.pays[Box.FIVE_OF_A_KIND],
            box=box_name(Box.FIVE_OF_A_KIND, rules),
        )
    possible = possible_points(rules, box)
    if sheets[side].boxes[box] in possible:
        return _out_of_turn_text(sheets[side], box)
    scores = [points for points in possible if points]
    values = {"box": box_name(box, rules), "n": sheets[side].boxes[box]}
    if len(scores) > _LISTED and scores == list(range(scores[0], scores[-1] + 1)):
        span = tr("{least} to {most}", least=scores[0], most=scores[-1])
        listing = span if 0 not in possible else f"0, {span}"
    else:
        listing = ", ".join(map(str, possible))
    return tr("No dice score {n} in {box}. It can hold: {all}.", all=listing, **values)


def _out_of_turn_text(sheet: Sheet, box: Box) -> str:
    """Says why a box cannot hold its points on this sheet, though it could on another."""
    rules = sheet.rules
    skipped = [
        above for above in rules.boxes[: rules.boxes.index(box)] if above in sheet.open_boxes
    ]
    if rules.order == Order.DOWN and skipped:
        first = box_name(skipped[0], rules)
        return tr("This sheet is filled from the top down, so {box} comes first.", box=first)
    return tr(
        "Only a joker scores {n} in {box}, and this sheet allows none there.",
        n=sheet.boxes[box],
        box=box_name(box, rules),
    )
