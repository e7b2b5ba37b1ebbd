"""A command's FILE arguments."""

import argparse
import glob
import os
from contextlib import suppress
from pathlib import Path

from dicegames.core.dice import read_faces
from dicegames.core.errors import GameError
from dicegames.core.state import GameState
from dicegames.friends.result_line import results_in_file
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.i18n.text import tr
from dicegames.records.reader import from_bytes, naming
from dicegames.records.record import Record
from dicegames.storage.migrations import stored_bytes


def game_in(file: Path) -> tuple[Record, GameState]:
    """Returns the file's record, or the game that the result line in its text carries."""
    with naming(file):
        found = results_in_file(data := stored_bytes(file))
        if found is None:
            return from_bytes(data)
        if found.problems:
            raise GameError(found.problems[0])
        games = [game for result in found.results if (game := result.game())]
        if not games:
            raise GameError(tr("it holds a code, but no moves"))
        if len(games) > 1:
            raise GameError(
                tr("it holds several result lines; give a command each in a file of its own")
            )
        return games[0], games[0].state()


def refuse_dice(files: list[Path], parser: argparse.ArgumentParser) -> None:
    with suppress(GameError):
        faces = read_faces(" ".join(map(str, files)))
        if len(faces) == DICE and not any(map(os.path.lexists, files)):
            call = f"dicegames advise --dice {''.join(map(str, faces))}"
            parser.error(tr("these look like dice, not files; try: {call}", call=call))


def expanded(files: list[Path]) -> list[Path]:
    """Windows leaves `*` and `?` to the program, and there `[` is a letter like any other."""
    found = []
    for file in files:
        matches = [] if os.path.lexists(file) else glob.glob(str(file).replace("[", "[[]"))
        found += sorted(map(Path, matches)) or [file]
    return found
