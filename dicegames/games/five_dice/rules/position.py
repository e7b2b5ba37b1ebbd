"""A moment of Five Dice that is set up by hand: checked, reached by legal events, and as text."""

import re
import shlex
from collections.abc import Sequence
from functools import reduce
from itertools import combinations, zip_longest
from typing import NamedTuple

from dicegames.core.dice import Dice, read_faces
from dicegames.core.errors import GameError, quoted
from dicegames.core.events import Event, Keep, Roll
from dicegames.core.players import HEAD_STARTS, Player
from dicegames.games.five_dice.rules.boxes import DICE, Box, all_alike, read_box
from dicegames.games.five_dice.rules.events import Write
from dicegames.games.five_dice.rules.options import LIMITS, NAMES, SWITCHES, read_boxes
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.sheet import Sheet, possible_points
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import tr

EXTRA, HEAD_START = "extra", "head_start"
_COMMAND = ("dicegames", "advise")
_SHEETS = ("sheet", "against")
_PARTS = ("dice", "roll", *_SHEETS)
_LONGEST_TEXT = 2000
_NOT_ALIKE = (1, 2, 3, 4, 6)


class SheetError(GameError):
    """A sheet that no game can reach. `box` is None where the extra fives are at fault."""

    def __init__(self, message: str, box: Box | None = None) -> None:
        super().__init__(message)
        self.box = box


class Position(NamedTuple):
    dice: Dice
    roll: int = 1
    sheet: Sheet = Sheet()
    """This is the mover's sheet."""
    against: Sheet | None = None

    @classmethod
    def of(cls, game: FiveDice) -> "Position":
        """Returns the mover's position against the leader of those who are at most a turn ahead."""
        others = [game.sheets[seat] for seat in game.playing if seat != game.seat]
        others = [sheet for sheet in others if sheet.turns_played <= game.turn + 1]
        leader = max(others, key=lambda sheet: sheet.total, default=None)
        return cls(game.dice, game.rolls, game.sheet, leader)

    @property
    def rules(self) -> RuleSet:
        return self.sheet.rules

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        """Returns the sheets in seat order. An opponent with more boxes filled comes first."""
        if self.against is None:
            return (self.sheet,)
        first = self.against.turns_left < self.sheet.turns_left
        return (self.against, self.sheet) if first else (self.sheet, self.against)

    def events(self) -> list[Event]:
        """Returns a legal way here from an empty sheet, or raises `GameError` if there is none."""
        if len(self.dice) != DICE:
            raise GameError(tr("a position needs five dice, not {got}", got=len(self.dice)))
        if not 1 <= self.roll <= self.rules.rolls:
            raise GameError(
                tr("the roll is 1 to {most}, not {got}", most=self.rules.rolls, got=self.roll)
            )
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
        first = self.dice
        if all_alike(first) and FiveDice(self.sheets).served_five_wins:
            if self.roll == 1:
                raise GameError(tr("five alike on the first roll win, so there is no move to make"))
            first = _NOT_ALIKE
        again: list[Event] = [Keep(()), Roll(self.dice)]
        return [*turns, Roll(first), *again * (self.roll - 1)]

    def game(self) -> FiveDice:
        empty = [Sheet(self.rules, head_start=sheet.head_start) for sheet in self.sheets]
        return reduce(FiveDice.apply, self.events(), FiveDice(tuple(empty)))

    def seated(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Returns these players, in seat order, each with the head start of their sheet."""
        return tuple(
            player._replace(head_start=sheet.head_start)
            for player, sheet in zip(players, self.sheets, strict=True)
        )

    def __str__(self) -> str:
        """Returns the command that advises on this position."""
        words = [*_COMMAND, "--dice", "".join(map(str, self.dice)), "--roll", str(self.roll)]
        if self.sheet.filled or self.sheet.head_start:
            words += ["--sheet", f'"{sheet_text(self.sheet)}"']
        if self.against is not None:
            words += ["--against", f'"{sheet_text(self.against)}"']
        options = self.rules.as_options()
        boxes = options.pop("boxes", {})
        for name, value in options.items():
            flag = name.replace("_", "-")
            switch = f"--{flag}" if value else f"--no-{flag}"
            words += [switch] if isinstance(value, bool) else [f"--{flag}", str(value)]
        return " ".join([*words, *(f"--box {box}={pays}" for box, pays in boxes.items())])


def writes(sheet: Sheet) -> list[Write]:
    """Turns that fill the sheet, in an order that the rules allow."""
    for box, points in sheet.filled.items():
        if points not in (possible := possible_points(sheet.rules, box)):
            values = {"box": box.id, "points": points, "all": ", ".join(map(str, possible))}
            raise SheetError(tr("no dice can score {points} in {box}, only {all}", **values), box)
    _expect_order(sheet)
    # Five of a kind comes as late as it can, so that no other box is bound by the joker.
    boxes = sorted(sheet.filled, key=lambda box: box == Box.FIVE_OF_A_KIND)
    plain = [Write(box, sheet.filled[box]) for box in boxes]
    if sheet.extra_fives:
        return _with_extras(sheet, plain)
    order = _in_legal_order(sheet.rules, plain)
    for box, points, _, _ in (write for write in plain if write not in order):
        raise SheetError(
            tr(
                "only a joker scores {points} in {box}, and this sheet allows none there",
                points=points,
                box=box.id,
            ),
            box,
        )
    return order


def _expect_order(sheet: Sheet) -> None:
    so_far = Sheet(sheet.rules)
    for box, points in sheet.filled.items():
        if box not in (writable := so_far.writable):
            raise SheetError(
                tr(
                    "this sheet is filled from the top down, so {box} comes next",
                    box=writable[0].id,
                ),
                box,
            )
        so_far = so_far.holding(box, points, False)


def _with_extras(sheet: Sheet, plain: list[Write]) -> list[Write]:
    if not sheet.rules.extra_five:
        raise SheetError(tr("'extra' needs the option 'extra_five' to be above 0"))
    if not sheet.pays_extra:
        raise SheetError(
            tr("'extra' needs {n} in five_of_a_kind", n=sheet.rules.pays[Box.FIVE_OF_A_KIND])
        )
    *others, five = plain

    def could_be_extra(write: Write) -> bool:
        rest = {box: points for box, points in sheet.filled.items() if box != write.box}
        first, last = Sheet.of(sheet.rules, {five.box: five.points}), Sheet.of(sheet.rules, rest)
        return write._replace(extra=True) in first.entries(write.box) + last.entries(write.box)

    for chosen in combinations(filter(could_be_extra, reversed(others)), sheet.extra_fives):
        extras = [write._replace(extra=True) for write in chosen]
        rest = [write for write in others if write not in chosen]
        # An open upper box frees five alike from the free joker, so those may have to wait.
        for last in ([], [write for write in rest if write.box.face]):
            first = [write for write in rest if write not in last]
            order = _in_legal_order(sheet.rules, [*first, five, *extras, *last])
            if len(order) == len(plain):
                return order
    raise SheetError(
        tr(
            "extra={count} needs that many boxes, besides five_of_a_kind, "
            "that five alike could have filled",
            count=sheet.extra_fives,
        )
    )


def _in_legal_order(rules: RuleSet, wanted: list[Write]) -> list[Write]:
    """Orders the entries by always taking the first that is allowed, and drops the rest."""
    sheet, waiting, order = Sheet(rules), list(wanted), []
    while waiting:
        write = next((write for write in waiting if write in sheet.entries(write.box)), None)
        if write is None:
            break
        waiting.remove(write)
        order.append(write)
        sheet = sheet.holding(write.box, write.points, write.extra)
    return order


def sheet_text(sheet: Sheet) -> str:
    numbers = {box.id: points for box, points in sheet.filled.items()}
    others = {EXTRA: sheet.extra_fives, HEAD_START: sheet.head_start}
    numbers |= {name: number for name, number in others.items() if number}
    return " ".join([f"{name}={number}" for name, number in numbers.items()])


def read_sheet(text: str, rules: RuleSet) -> Sheet:
    """Reads `ones=3 Full house=25 extra=1 head_start=20`, and refuses a sheet that cannot be."""
    *pairs, rest = re.split(r"=\s*([^\s,;]*)", text)
    if rest := rest.strip(" \t\r\n,;"):
        raise SheetError(tr("{word} needs its points, as in ones=3", word=quoted(rest)))
    found: dict[str, int] = {}
    for label, number in zip(pairs[::2], pairs[1::2], strict=True):
        label = label.strip(" \t\r\n,;")
        name, box = _word(label), None
        if name not in (EXTRA, HEAD_START):
            box = read_box(label)
            name = box.id
        if box is not None and box not in rules.boxes:
            raise SheetError(tr("the {sheet} sheet has no box {box}", sheet=rules.id, box=name))
        if name in found:
            raise SheetError(tr("{box} is given twice", box=name), box)
        found[name] = _number(name, number)
    if (head_start := found.get(HEAD_START, 0)) not in HEAD_STARTS:
        raise SheetError(
            tr("a head start is 0 to {most}, not {got}", most=HEAD_STARTS[-1], got=head_start)
        )
    filled = {box: found[box.id] for box in rules.boxes if box.id in found}
    sheet = Sheet.of(rules, filled, found.get(EXTRA, 0))._replace(head_start=head_start)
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
    if len(text := text.strip()) > _LONGEST_TEXT:
        raise GameError(tr("a position has at most {most} characters", most=_LONGEST_TEXT))
    try:
        words = shlex.split(re.sub("[“”]", '"', " ".join(text.split())).strip("`"))
    except ValueError as error:
        raise GameError(tr("a quotation mark is not closed")) from error
    flags = _flags([word for word in words if word not in (*_COMMAND, "--json")])
    options: dict[str, object] = {"boxes": read_boxes([v for name, v in flags if name == "box"])}
    given = _added_up([(name, value) for name, value in flags if name != "box"])
    parts = {name: given.pop(name) for name in _PARTS if name in given}
    if "dice" not in parts:
        raise GameError(tr("a position starts with its dice, as in --dice 42436"))
    for name, value in given.items():
        if (switch := name.removeprefix("no_")) in SWITCHES:
            if value:
                raise GameError(tr("{flag} takes no value", flag=_flag(name)))
            options[switch] = name == switch
        elif name in NAMES and name not in options:
            options[name] = _number(name, value) if name in LIMITS else _word(value)
        else:
            raise GameError(tr("a position has no part {name}", name=quoted(name)))
    return read_parts(RuleSet.checked(options), **parts)


def _flags(words: Sequence[str]) -> list[tuple[str, str]]:
    """Lists each flag's name and value, in order. What comes before the first is the dice."""
    found: list[list[str]] = []
    for word in words:
        if word.startswith("--"):
            flag, *value = word[2:].split("=", 1)
            found.append([flag.replace("-", "_"), *value])
        elif found:
            found[-1].append(word)
        else:
            found.append(["dice", word])
    return [(name, " ".join(values)) for name, *values in found]


def _added_up(flags: list[tuple[str, str]]) -> dict[str, str]:
    """A sheet may come in parts. Any other flag may come once."""
    given: dict[str, str] = {}
    for name, value in flags:
        setting = name.removeprefix("no_")
        if name in _SHEETS:
            given[name] = f"{given.get(name, '')} {value}"
        elif setting in given or f"no_{setting}" in given:
            raise GameError(tr("{flag} is given twice", flag=_flag(setting)))
        else:
            given[name] = value
    return given


def _flag(name: str) -> str:
    return f"--{name[:40].replace('_', '-')}"


def _word(text: str) -> str:
    return re.sub(r"[\s-]+", "_", text.lower())


def _number(name: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", text):
        raise GameError(tr("{name} takes a whole number, not {got}", name=name, got=quoted(text)))
    return int(text)
