"""What stands at the Five Dice table is whole, and nothing covers it."""

import pytest

from dicegames.core.view import Throw
from dicegames.games.catalog import FIVE_DICE
from dicegames.i18n.text import tr
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.cube import REACH, centre_of
from tests.support.states import sit, typed

CROWDED = [((800, 560), "largest", 2), ((800, 560), "largest", 6), ((1280, 800), "normal", 3)]


@pytest.mark.parametrize(("size", "text_size", "seats"), CROWDED)
def test_a_crowded_top_bar_loses_nothing(app, size, text_size, seats):
    app.resize(*size)
    app.change(text_size=text_size)
    sit(app, typed(FIVE_DICE, "roll 1 5 4 4 1", seats=seats))
    app.until(app.page.title.isVisible)
    title = app.page.title
    assert app.buttons(tr("Rules"))
    assert paint.text_width(title.font(), title.text()) * 0.8 <= title.width()


@pytest.mark.parametrize("size", [(800, 560), (1280, 800), (1900, 600)])
def test_no_die_tumbles_through_the_banner(app, size):
    app.resize(*size)
    sit(app, typed(FIVE_DICE, "roll 1 5 4 4 1"))
    tray = app.board.tray
    tray.throw(Throw((0, 1, 2, 3, 4)), 1, moving=True)
    tray.animation.pause()
    banner = tray.banner.geometry()
    foot_of_the_words = min(
        banner.bottom(), banner.center().y() + tray.banner.font().pixelSize() / 2
    )
    for moment in range(0, tray.animation.duration(), 20):
        tray.animation.setCurrentTime(moment)
        for die in tray.dice:
            rest, side = tray.place_of(die)
            top = centre_of(rest, side, tray.pose_of(die)).y() - REACH * side
            assert top >= foot_of_the_words


def test_a_hint_is_one_paragraph(app, tables):
    sit(app, typed(FIVE_DICE, "roll 1 5 4 4 1"))
    app.click("Hint")
    app.answers()
    assert app.board.guide.text().startswith("★ Hold the two 4s. One more keeps you on pace")
    assert not app.board.detail.isVisible()
