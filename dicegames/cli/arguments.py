"""The window's own arguments."""

import argparse
from pathlib import Path

from dicegames import __version__
from dicegames.cli.parser import Parser
from dicegames.i18n.text import tr
from dicegames.records.reader import MAX_SEED


def seed(text: str) -> int:
    if abs(number := int(text)) >= MAX_SEED:
        raise argparse.ArgumentTypeError(tr("a seed has at most 64 bits"))
    return number


def for_window(
    argv: list[str], commands: tuple[str, ...]
) -> tuple[Path | None, int | None, str | None]:
    parser = Parser(
        prog="dicegames",
        usage="%(prog)s [FILE] [--seed N] [--phones [ADDRESS]]\n       %(prog)s COMMAND ...",
        description=tr("Five Dice and Doubles. Without a command, opens the window."),
        epilog=tr(
            "The commands are {commands}. They need no display, and each has its own --help.",
            commands=", ".join(commands),
        ),
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=tr("a record to open"))
    parser.add_argument("--seed", type=seed, metavar="N", help=tr("the same dice on every run"))
    parser.add_argument(
        "--phones",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help=tr("invite phones and print the link; with an address, listen there alone"),
    )
    parser.add_argument("--version", action="version", version=f"dicegames {__version__}")
    args = parser.parse_args(argv)
    return args.file, args.seed, args.phones
