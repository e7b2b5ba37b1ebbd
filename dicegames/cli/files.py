"""A command's FILE arguments."""

import argparse
import glob
import os
from contextlib import suppress
from pathlib import Path

from dicegames.core.errors import GameError
from dicegames.core.notation import read_faces
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.i18n.text import tr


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
