"""Games on a code, as a friend would send them."""

from datetime import date

from dicegames.core.players import Player
from dicegames.friends.result_line import line_of
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.codes import daily_code
from dicegames.learning.selfplay import play_out
from dicegames.records.record import Origin, Record


def on_code(name, code, level="classic", **fields):
    """This person makes that computer's moves."""
    game = play_out(Record(FIVE_DICE, (Player("", level),), code.rules, seed=code.seed)).record
    return game._replace(players=(Player(name),), origin=Origin.CODE, **fields)


def on_day(name, day=None, level="classic", **fields):
    day = day or date.today()
    return on_code(name, daily_code(day), level, daily=str(day), started=f"{day}T12:00", **fields)


def daily_line(name, day=None, level="classic", **fields):
    return line_of(on_day(name, day, level, **fields))


def score_of(record):
    return record.state().scores[0]
