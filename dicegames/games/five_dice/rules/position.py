"""A moment of Five Dice that is set up by hand: checked, reached by legal events, and as text."""

import re
import shlex
from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import combinations, zip_longest
from typing import NamedTuple

from dicegames.core.dice import Dice
from dicegames.core.errors import GameError, quoted
from dicegames.core.events import Box, Event, Keep, Roll, Write
from dicegames.core.notation import read_box, read_faces
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.rules.ruleset import LIMITS, NAMES, RuleSet
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import ROLLS, FiveDice
from dicegames.i18n.text import tr

EXTRA = "extra"
_COMMAND = ("dicegames", "advise")
_PARTS = ("dice", "roll", "sheet", "against")
_LONGEST_TEXT = 2000


class SheetError(GameError):
    """A sheet that no game can reach. `box` is None where the extra fives are at fault."""

    def __init__(self, message: str, box: Box | None = None) -> None:
        super().__init__(message)
        self.box = box


class Position(NamedTuple):
    dice: Dice
    roll: int = 1
    sheet: Sheet = Sheet()
    """The mover's."""
    against: Sheet | None = None

    @classmethod
    def of(cls, game: FiveDice) -> "Position":
        """Of several opponents, the one with the highest total stays."""
        others = [game.sheets[seat] for seat in game.playing if seat != game.seat]
        leader = max(others, key=lambda sheet: sheet.total, default=None)
        return cls(game.dice, game.rolls, game.sheet, leader)

    @property
    def rules(self) -> RuleSet:
        return self.sheet.rules

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        """In seat order: an opponent who has filled more boxes started the game."""
        if self.against is None:
            return (self.sheet,)
        first = self.against.turns_left < self.sheet.turns_left
        return (self.against, self.sheet) if first else (self.sheet, self.against)

    def events(self) -> list[Event]:
        """A legal way here from an empty sheet. Raises `GameError` if there is none."""
        if len(self.dice) != DICE:
            raise GameError(tr("a position needs five dice, not {got}", got=len(self.dice)))
        if not 1 <= self.roll <= ROLLS:
            raise GameError(tr("the roll is 1, 2 or 3, not {got}", got=self.roll))
        columns = [writes(sheet) for sheet in self.sheets]
        if not self.sheet.turns_left:
            raise GameError(tr("every box is filled, so there is no move to make"))
        if self.against and self.sheet.turns_left - self.against.turns_left not in (0, 1):
            raise GameError(
                tr(
                    "the opponent must have as many boxes filled as the mover ({n}), "
                    "or one more, not {got}",
                    n=len(self.sheet.filled),
                    got=len(self.against.filled),
                )
            )
        turns = [write for turn in zip_longest(*columns) for write in turn if write]
        again: list[Event] = [Keep(()), Roll(self.dice)]
        return [*turns, Roll(self.dice), *again * (self.roll - 1)]

    def game(self) -> FiveDice:
        return reduce(FiveDice.apply, self.events(), FiveDice.start(len(self.sheets), self.rules))

    def __str__(self) -> str:
        """The command that advises on it."""
        words = [*_COMMAND, "--dice", "".join(map(str, self.dice)), "--roll", str(self.roll)]
        if self.sheet.filled:
            words += ["--sheet", f'"{sheet_text(self.sheet)}"']
        if self.against is not None:
            words += ["--against", f'"{sheet_text(self.against)}"']
        for name, value in self.rules.as_options().items():
            flag = name.replace("_", "-")
            switch = f"--{flag}" if value else f"--no-{flag}"
            words += [switch] if isinstance(value, bool) else [f"--{flag}", str(value)]
        return " ".join(words)


@lru_cache(maxsize=64)
def possible_points(rules: RuleSet, box: Box) -> tuple[int, ...]:
    return tuple([entry.points for entry in Sheet(rules).entries(box)])


def writes(sheet: Sheet) -> list[Write]:
    """Turns that fill the sheet, in an order that the rules allow."""
    for box, points in sheet.filled.items():
        if points not in (possible := possible_points(sheet.rules, box)):
            values = {"box": box.id, "points": points, "all": ", ".join(map(str, possible))}
            raise SheetError(tr("no dice can score {points} in {box}, only {all}", **values), box)
    # Five of a kind comes last, so that no other box is bound by the joker.
    boxes = sorted(sheet.filled, key=lambda box: box == Box.FIVE_OF_A_KIND)
    plain = [Write(box, sheet.filled[box]) for box in boxes]
    return _with_extras(sheet, plain) if sheet.extra_fives else plain


def _with_extras(sheet: Sheet, plain: list[Write]) -> list[Write]:
    if not sheet.rules.extra_five:
        raise SheetError(tr("'extra' needs the option 'extra_five' to be above 0"))
    if not sheet.pays_extra:
        raise SheetError(tr("'extra' needs 50 in five_of_a_kind"))
    *others, five = plain

    def could_be_extra(write: Write) -> bool:
        rest = {box: points for box, points in sheet.filled.items() if box != write.box}
        early, late = Sheet.of(sheet.rules, {five.box: five.points}), Sheet.of(sheet.rules, rest)
        return write._replace(extra=True) in early.entries(write.box) + late.entries(write.box)

    for chosen in combinations(filter(could_be_extra, reversed(others)), sheet.extra_fives):
        extras = [write._replace(extra=True) for write in chosen]
        rest = [write for write in others if write not in chosen]
        # An open upper box frees five alike from the free joker, so those may have to wait.
        for last in ([], [write for write in rest if write.box.face]):
            first = [write for write in rest if write not in last]
            if order := _in_legal_order(sheet.rules, [*first, five, *extras, *last]):
                return order
    raise SheetError(
        tr(
            "extra={count} needs that many boxes, besides five_of_a_kind, "
            "that five alike could have filled",
            count=sheet.extra_fives,
        )
    )


def _in_legal_order(rules: RuleSet, waiting: list[Write]) -> list[Write]:
    """Always takes the first that is allowed. Empty if some never are."""
    sheet, order = Sheet(rules), []
    while waiting:
        write = next((write for write in waiting if write in sheet.entries(write.box)), None)
        if write is None:
            return []
        waiting.remove(write)
        order.append(write)
        sheet = sheet.holding(write.box, write.points, write.extra)
    return order


def sheet_text(sheet: Sheet) -> str:
    extra = [f"{EXTRA}={sheet.extra_fives}"] if sheet.extra_fives else []
    return " ".join([*(f"{box.id}={points}" for box, points in sheet.filled.items()), *extra])


def read_sheet(text: str, rules: RuleSet) -> Sheet:
    """Reads `ones=3 Full house=25 extra=1`, and refuses a sheet that cannot be."""
    *pairs, rest = re.split(r"=\s*([^\s,;]*)", text)
    if rest := rest.strip(" \t\r\n,;"):
        raise SheetError(tr("{word} needs its points, as in ones=3", word=quoted(rest)))
    found: dict[Box | None, int] = {}
    for label, number in zip(pairs[::2], pairs[1::2], strict=True):
        label = label.strip(" \t\r\n,;")
        box = None if label.lower() == EXTRA else read_box(label)
        name = EXTRA if box is None else box.id
        if box is not None and box not in rules.boxes:
            raise SheetError(tr("the {sheet} sheet has no box {box}", sheet=rules.id, box=name))
        if box in found:
            raise SheetError(tr("{box} is given twice", box=name), box)
        found[box] = _number(name, number)
    filled = {box: points for box, points in found.items() if box is not None}
    sheet = Sheet.of(rules, filled, found.get(None, 0))
    writes(sheet)
    return sheet


def read_parts(
    rules: RuleSet, dice: str, roll: str = "1", sheet: str = "", against: str | None = None
) -> Position:
    """Refuses a position that cannot be."""
    try:
        other = None if against is None else read_sheet(against, rules)
    except GameError as error:
        raise GameError(tr("the opponent's sheet: {cause}", cause=error)) from error
    position = Position(read_faces(dice), _number("--roll", roll), read_sheet(sheet, rules), other)
    position.events()
    return position


def read_position(text: str) -> Position:
    """Reads what `str(position)` writes, with or without the command. Bare faces will do, too."""
    try:
        words = shlex.split(re.sub("[“”]", '"', text[:_LONGEST_TEXT]).strip().strip("`"))
    except ValueError as error:
        raise GameError(tr("a quotation mark is not closed")) from error
    given = _flags([word for word in words if word not in (*_COMMAND, "--json")])
    parts = {name: given.pop(name) for name in _PARTS if name in given}
    if "dice" not in parts:
        raise GameError(tr("a position starts with its dice, as in --dice 42436"))
    options: dict[str, object] = {}
    for name, value in given.items():
        if name.removeprefix("no_") == "five_is_full_house":
            options["five_is_full_house"] = not name.startswith("no_")
        elif name in NAMES:
            options[name] = _number(name, value) if name in LIMITS else value.lower()
        else:
            raise GameError(tr("a position has no part {name}", name=quoted(name)))
    return read_parts(RuleSet.checked(options), **parts)


def _flags(words: Sequence[str]) -> dict[str, str]:
    found: dict[str, list[str]] = {}
    name = "dice"
    for word in words:
        if word.startswith("--"):
            flag, *value = word[2:].split("=", 1)
            found[name := flag.replace("-", "_")] = value
        else:
            found.setdefault(name, []).append(word)
    return {name: " ".join(values) for name, values in found.items()}


def _number(name: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", text):
        raise GameError(tr("{name} takes a whole number, not {got}", name=name, got=quoted(text)))
    return int(text)
