"""Reads a command's arguments, runs it and prints the result."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from dicegames.cli import reports
from dicegames.cli.arguments import seed
from dicegames.cli.files import expanded, game_in, refuse_dice
from dicegames.cli.flags import add_doubles_options, add_house_rules, options_of, rules_of
from dicegames.cli.output import Report, progress_bar
from dicegames.cli.parser import Parser
from dicegames.cli.position import add_position, position_of
from dicegames.cli.simulate import simulate
from dicegames.core.errors import GameError
from dicegames.core.state import GameState
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy import slow
from dicegames.i18n.text import decimal, tr
from dicegames.records.reader import naming, read_players
from dicegames.records.record import Record

_INTERRUPTED = 130


def run(argv: list[str]) -> int:
    parser = _parser(argv[0])
    args = parser.parse_intermixed_args(argv[1:])
    try:
        status = 0
        if argv[0] == "simulate":
            _print(simulate(_table(args, parser), args.games, args.seed, args.save), args.json)
        elif argv[0] == "solve":
            _print(_solve(rules_of(args, parser)), args.json)
        elif argv[0] == "advise":
            status = _advise(args, parser)
        else:
            status = _each_file(getattr(reports, argv[0]), expanded(args.files), args.json)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return _INTERRUPTED
    except MemoryError:
        _fail(tr("there is not enough memory"), args.json)
        return 1
    except ImportError as error:
        # Want of memory shows here too, and NumPy puts a page of advice before the cause.
        cause = str(error.__cause__ or error).strip().rpartition("\n")[2]
        _fail(tr("cannot load a library: {cause}", cause=cause), args.json)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        place = getattr(args, "save", None) or tr("the output")
        _fail(tr("cannot write to {place}: {cause}", place=place, cause=error.strerror), args.json)
        return 1


def _parser(command: str) -> argparse.ArgumentParser:
    about = {
        "replay": tr("Shows where each game stands after its last event."),
        "advise": tr("Lists every legal move after the last event or in a position, best first."),
        "review": tr("Splits each Five Dice score into par, luck and points lost."),
        "share": tr("Prints the result line of a finished game that was dealt from a code."),
        "simulate": tr("Has computers play each other in fixed seats."),
        "solve": tr("Builds the Five Dice expected-score table from nothing."),
    }
    parser = Parser(prog=f"dicegames {command}", description=about[command])
    add = parser.add_argument
    add("--json", action="store_true", help=tr("print one line of JSON for each result"))
    if command == "simulate":
        add("game", type=str.lower, choices=(FIVE_DICE, DOUBLES))
        add("--players", default="classic,classic", help=tr("computers, with commas between"))
        add("--games", type=int, default=1000, metavar="N", help=tr("1000 unless given"))
        add("--seed", type=seed, metavar="N", help=tr("repeat a run"))
        add("--save", type=Path, metavar="DIR", help=tr("write each game's record there"))
        add_house_rules(parser)
        add_doubles_options(parser)
    elif command == "solve":
        add_house_rules(parser)
    elif command == "advise":
        add("files", nargs="*", type=Path, metavar="FILE", help=tr("a game record"))
        add("--explain", action="store_true", help=tr("add the coach's hint, in words"))
        add_position(parser)
    else:
        add("files", nargs="+", type=Path, metavar="FILE", help=tr("a game record"))
    return parser


def _advise(args: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    advise = partial(reports.advise, explain=args.explain)
    if record := position_of(args, parser):
        _print(advise(record, record.state()), args.json)
        return 0
    refuse_dice(args.files, parser)
    return _each_file(advise, expanded(args.files), args.json)


def _table(args: argparse.Namespace, parser: argparse.ArgumentParser) -> Record:
    if args.games < 1:
        parser.error(tr("--games must be 1 or more"))
    names = [name.strip().lower() for name in args.players.split(",")]
    seats = [{"name": f"{c[:20].title()} {n}", "computer": c} for n, c in enumerate(names, 1)]
    options = options_of(args, parser, args.game)
    try:
        return Record(args.game, read_players(seats, args.game), options)
    except GameError as error:
        parser.error(str(error))


def _solve(rules: RuleSet) -> Report:
    start = time.perf_counter()
    with progress_bar(tr("Solving")) as progress:
        expected = slow.best_average(rules, progress, cached=False)
    seconds = time.perf_counter() - start
    line = tr(
        "Best play averages {expected} points. Solved in {seconds} s.",
        expected=decimal(expected, 4),
        seconds=decimal(seconds),
    )
    return Report({"expected": expected, "seconds": seconds, "options": rules.as_options()}, [line])


def _each_file(
    command: Callable[[Record, GameState], Report], files: list[Path], as_json: bool
) -> int:
    status = 0
    for file in files:
        try:
            game = game_in(file)
            with naming(file):
                report = command(*game)
        except GameError as error:
            _fail(str(error), as_json)
            status = 1
        else:
            lines = [f"{file}:", *report.lines, ""] if len(files) > 1 else report.lines
            _print(Report(report.fields, lines), as_json)
    return status


def _print(report: Report, as_json: bool) -> None:
    print(json.dumps(report.fields) if as_json else "\n".join(report.lines))


def _fail(message: str, as_json: bool) -> None:
    print(f"dicegames: {message}", file=sys.stderr)
    if as_json:
        print(json.dumps({"error": message}))
