"""Games on a code, as a friend would send them."""

from datetime import date

from dicegames.core.players import Player
from dicegames.friends.codes import daily_code
from dicegames.friends.pasting import paste
from dicegames.friends.result_line import find_results
from dicegames.friends.sharing import text_to_share
from dicegames.games.catalog import FIVE_DICE
from dicegames.learning.selfplay import play_out
from dicegames.records.record import Origin, Record
from dicegames.storage.people import People, Person


def on_code(name, code, level="classic", **fields):
    """This person makes that computer's moves."""
    game = play_out(Record(FIVE_DICE, (Player("", level),), code.rules, seed=code.seed)).record
    return game._replace(players=(Player(name),), origin=Origin.CODE, **fields)


def on_day(name, day=None, level="classic", **fields):
    day = day or date.today()
    return on_code(name, daily_code(day), level, daily=str(day), started=f"{day}T12:00", **fields)


def line_of(game, mark="", verdict=None):
    """The text that its player sends. Without a mark it goes by its name."""
    sender = Person("0" * 16, game.players[0].name, 0, 0, sender_mark=mark)
    signed = game._replace(players=(game.players[0]._replace(person=sender.id),))
    return text_to_share(signed, [verdict] if verdict else [], People([sender]))


def daily_line(name, day=None, level="classic", mark="", **fields):
    return line_of(on_day(name, day, level, **fields), mark)


def score_of(record):
    return record.state().scores[0]


def pasted(room, *lines, playing=None):
    return paste(find_results("\n".join(lines)), room.games.scoreboard, playing)


def as_ana(room):
    room.roster.play_as(room.roster.named("Ana"))
    return room.roster.playing
