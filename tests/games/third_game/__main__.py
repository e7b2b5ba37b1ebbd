"""Adds High Die's line to the table of games, plays it, and prints what came of that.

The line must be there before the rest of the app loads, so this runs as a process of its own.
"""

import json
import runpy

from dicegames.games.catalog import GAMES
from tests.games.third_game import high_die

GAMES["high-die"] = high_die.GAME
print(json.dumps(runpy.run_module("tests.games.third_game.evening")["play"]()))
