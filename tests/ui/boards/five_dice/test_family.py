"""Head starts, a child's seat and a crowded sheet, in the window."""

import pytest
from PySide6.QtGui import QColor

from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.ruleset import YATZY
from dicegames.games.five_dice.sheet_view import Sum
from dicegames.ui.theme import look
from tests.support.states import sit, typed


def test_a_click_on_the_waiting_dice_rolls(app):
    sit(app, typed(FIVE_DICE))
    app.click(app.board.tray)
    assert app.game.rolls == 1
    assert not app.view.tray.held


def test_the_upper_total_stays_when_the_bonus_is_out_of_reach(app):
    zeros = ("write sixes 0", "write fives 0", "write fours 4")
    sit(app, typed(FIVE_DICE, *zeros, seats=1))
    assert app.cell(Sum.BONUS).text == "4/63"
    assert app.cell(Sum.BONUS).note == "out of reach"


@pytest.mark.parametrize("text_size", ["normal", "largest"])
def test_six_players_in_the_smallest_window_keep_pictures_that_can_be_made_out(app, text_size):
    app.change(text_size=text_size)
    app.resize(800, 560)
    sit(app, typed(FIVE_DICE, seats=6, options=YATZY))
    sheet = app.board.sheet
    row = sheet.grid.visualRect(sheet.model.index_of(Box.FULL_HOUSE, -1))
    assert 12 <= sheet.delegate.die <= min(row.height() / 2 + 1, row.width() / 5)


@pytest.mark.parametrize(("size", "seats"), [((800, 560), 4), ((1240, 800), 2), ((1240, 800), 4)])
def test_the_largest_text_makes_no_emblem_on_a_seat_smaller(app, size, seats):
    app.resize(*size)
    inked = []
    for text_size in ("normal", "largest"):
        app.change(text_size=text_size)
        sit(app, typed(FIVE_DICE, seats=seats))
        card = app.board.seats.cards[1].grab().toImage()
        ink = QColor(look.room.players[app.view.seats[1].mark.colour])
        rows = range(card.height())
        across = range(card.width() // 6)
        inked.append(sum(any(card.pixelColor(x, y) == ink for x in across) for y in rows))
    assert inked[0] > 10
    # The menu bar grows with the text, by as much as the font says, and takes that from the board.
    assert inked[1] >= 0.9 * inked[0]


def test_a_childs_star_is_scrolled_into_sight(app, tables):
    mia = app.games.roster.named("Mia")
    app.games.roster.file.set_child(mia.person, True)
    app.change(text_size="largest")
    app.resize(800, 560)
    game = typed(FIVE_DICE, "roll 1 1 1 1 1", seats=6)
    sit(app, game._replace(players=(mia._replace(head_start=9), *game.players[1:])))
    grid = app.board.sheet.grid
    star = grid.visualRect(app.board.sheet.model.index_of(Box.FIVE_OF_A_KIND, 0))
    assert app.cell(Box.FIVE_OF_A_KIND).starred
    assert grid.verticalScrollBar().maximum() > 0
    assert grid.viewport().rect().contains(star.center())
