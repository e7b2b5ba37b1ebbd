"""Each game's options, as a command's flags."""

from argparse import ArgumentParser, Namespace

from dicegames.cli.parser import OnOffFlag
from dicegames.core.errors import GameError
from dicegames.core.state import GameOptions
from dicegames.games.catalog import FIVE_DICE, GAMES
from dicegames.games.doubles.rules import options
from dicegames.games.five_dice.rules.boxes import Straights
from dicegames.games.five_dice.rules.options import LIMITS, Joker, Order, read_boxes
from dicegames.games.five_dice.rules.ruleset import SHEETS, RuleSet
from dicegames.i18n.text import tr
from dicegames.records.reader import read_options


def add_house_rules(parser: ArgumentParser) -> None:
    about = tr("The sheet, and house rules that change it.")
    add = parser.add_argument_group(tr("Five Dice"), about).add_argument
    add("--rules", metavar="|".join(SHEETS), help=tr("the sheet: standard unless given"))
    add("--joker", metavar="|".join(Joker), help=tr("the standard sheet alone has a joker"))
    meanings = {
        "bonus": tr("points for the upper bonus"),
        "bonus_at": tr("the upper total that earns it"),
        "extra_five": tr("points for each five alike once its box has scored"),
        "rolls": tr("rolls in a turn"),
        "served": tr("more points for a lower box that scores on the first roll"),
    }
    for name, (least, most) in LIMITS.items():
        described = tr(
            "{meaning}: {least} to {most}", meaning=meanings[name], least=least, most=most
        )
        add(f"--{name.replace('_', '-')}", type=int, metavar="N", help=described)
    add(
        "--five-is-full-house",
        action=OnOffFlag,
        help=tr("whether five alike always counts as a full house"),
    )
    add(
        "--served-five-wins",
        action=OnOffFlag,
        help=tr("whether five alike on a first roll win a game of two or more"),
    )
    add(
        "--straights",
        metavar="|".join(Straights),
        help=tr("any faces in a row; exactly 1-2-3-4-5 and 2-3-4-5-6; or 3-4-5-6-1 too"),
    )
    add("--order", metavar="|".join(Order), help=tr("down: each turn goes in the topmost open box"))
    add(
        "--box",
        dest="boxes",
        action="append",
        metavar="BOX=PAYS",
        help=tr("what a lower box pays, such as 40, all, 40+all, needed or off; may be repeated"),
    )


def add_doubles_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group(tr("Doubles")).add_argument
    add("--mode", help=tr("rounds, chips or points"))
    for mode, names in options.MODES.items():
        for name in names:
            least, most = options.LIMITS[name]
            described = tr(
                "for {mode}: {least} to {most}, {default} unless given",
                mode=mode,
                least=least,
                most="--chips" if name == "ante" else most,
                default=getattr(options.Options(), name),
            )
            add(f"--{name}", type=int, metavar="N", help=described)


def options_of(args: Namespace, parser: ArgumentParser, game: str) -> GameOptions:
    """A flag that is out of range, or belongs to the other game, is a wrong call."""
    given = {name: getattr(args, name, None) for g in GAMES.values() for name in g.option_names}
    try:
        if given["boxes"]:
            given["boxes"] = read_boxes(given["boxes"])
        return read_options({name: v for name, v in given.items() if v is not None}, game)
    except GameError as error:
        parser.error(str(error))


def rules_of(args: Namespace, parser: ArgumentParser) -> RuleSet:
    rules = options_of(args, parser, FIVE_DICE)
    assert isinstance(rules, RuleSet)
    return rules
