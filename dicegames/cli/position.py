"""`advise --dice`: a position given as flags."""

from argparse import ArgumentParser, Namespace

from dicegames.cli.flags import add_house_rules, rules_of
from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.options import NAMES
from dicegames.games.five_dice.rules.position import read_parts
from dicegames.i18n.text import tr
from dicegames.records.record import Record

_PARTS = ("roll", "sheet", "against")


def add_position(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(tr("A position, in place of FILE")).add_argument
    add("--dice", nargs="+", metavar="FACES", help=tr("the five dice, such as 42436"))
    add("--roll", nargs=1, metavar="N", help=tr("which roll they are: 1 unless given"))
    add(
        "--sheet",
        action="append",
        metavar="BOXES",
        help=tr('the filled boxes, such as "ones=3 sixes=24 extra=1"'),
    )
    add("--against", action="append", metavar="BOXES", help=tr("one opponent's filled boxes"))
    add_house_rules(parser)


def position_of(args: Namespace, parser: ArgumentParser) -> Record | None:
    """Returns a game that reaches the position, or None if the call is for files."""
    if args.dice is None:
        _expect_files(args, parser)
        return None
    if args.files:
        parser.error(tr("give either FILE or --dice, not both"))
    parts = {name: " ".join(texts) for name in _PARTS if (texts := getattr(args, name))}
    try:
        position = read_parts(rules_of(args, parser), " ".join(args.dice), **parts)
    except GameError as error:
        parser.error(str(error))
    names = [tr("You") if sheet is position.sheet else tr("Opponent") for sheet in position.sheets]
    players = position.seated([Player(name) for name in names])
    return Record(FIVE_DICE, players, position.rules, tuple(position.events()))


def _expect_files(args: Namespace, parser: ArgumentParser) -> None:
    for name in (*_PARTS, *NAMES):
        if getattr(args, name) is not None:
            flag = "box" if name == "boxes" else name.replace("_", "-")
            parser.error(tr("--{flag} goes with --dice", flag=flag))
    if not args.files:
        parser.error(tr("give a FILE, or a position with --dice"))
