"""What a table starts from, and where its head starts go."""

from datetime import date

from dicegames.core.progress import unwatched
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.five_dice.codes import daily_code
from dicegames.games.five_dice.rules.ruleset import SHORT
from dicegames.games.five_dice.sheet_view import Sum
from dicegames.lobby.joining import reseat
from dicegames.lobby.new_table import NewTable
from dicegames.records.record import Origin


def set_up(room, game=FIVE_DICE):
    return NewTable(room.games, game, Origin.APP)


def ana_and_mia(room):
    room.settings.change(five_dice_options=SHORT)
    new = set_up(room)
    new.players = list(room.people("Ana", "Mia"))
    new.set_head_start(1, 20)
    return new.start()


def head_starts(players):
    return {player.name: player.head_start for player in players}


def test_set_up_starts_from_the_computer_that_home_shows(room):
    set_up(room).start()
    room.settings.change(five_dice_computer="champion")
    assert [player.computer for player in set_up(room).players] == [None, "champion"]


def test_a_level_picked_at_set_up_is_the_one_that_home_shows(room):
    set_up(room).set_level(1, "expert")
    assert room.settings.current.five_dice_computer == "expert"


def test_set_up_starts_from_two_friends_who_were_named_at_the_table(room):
    set_up(room).start()
    table = room.start(room.roster.friends(FIVE_DICE))
    for seat, name in enumerate(("Ana", "Ben")):
        reseat(room.games, table, seat, room.roster.named(name, table.record.players[seat]))
    for game in (FIVE_DICE, DOUBLES):
        assert [player.name for player in set_up(room, game).players] == ["Ana", "Ben"]


def test_a_head_start_has_its_own_line_and_is_in_the_total(room):
    sheet = ana_and_mia(room).view().board.sheet
    assert [label.row for label in sheet.labels[-2:]] == [Sum.HEAD_START, Sum.TOTAL]
    assert [[cell.text for cell in column.cells[-2:]] for column in sheet.columns] == [
        ["0", "0"],
        ["20", "20"],
    ]


def test_a_head_start_stays_with_its_player_in_a_rematch(room):
    again = room.games.rematch(room.finish(ana_and_mia(room)).record).record
    assert list(head_starts(again.players).items()) == [("Mia", 20), ("Ana", 0)]


def test_a_head_start_sits_out_doubles_and_comes_back(room):
    doubles = room.finish(room.games.rematch(room.finish(ana_and_mia(room)).record, DOUBLES))
    assert head_starts(room.saved(doubles).players) == {"Ana": 0, "Mia": 0}
    back = room.games.rematch(doubles.record, FIVE_DICE).record
    assert head_starts(back.players) == {"Ana": 0, "Mia": 20}


def test_only_the_set_up_page_remembers_a_head_start(room, restart):
    ana_and_mia(room)
    later = restart()
    assert head_starts(set_up(later).players) == {"Ana": 0, "Mia": 20}
    assert head_starts(later.roster.friends(FIVE_DICE)) == {"Ana": 0, "Mia": 0}
    assert head_starts(set_up(later, DOUBLES).players) == {"Ana": 0, "Mia": 0}


def test_a_head_start_against_the_computer_stays_out_of_the_daily_game(room):
    new = set_up(room)
    new.set_head_start(0, 40)
    new.start()
    daily = room.games.play_code(room.roster.playing, daily_code(date.today()))
    assert daily.state.scores[0] == 0


def test_make_it_fair_takes_a_new_child_as_weaker_than_a_new_grown_up(room):
    room.settings.change(five_dice_options=SHORT)
    new = set_up(room)
    new.players = list(room.people("Ana", "Mia"))
    new.set_child(1, True)
    ana, mia = new.fair_job.run(unwatched)
    assert ana.head_start == 0 < mia.head_start
