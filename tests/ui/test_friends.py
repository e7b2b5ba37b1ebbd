import time
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication

from dicegames.friends.codes import Code, code_of, daily_code
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.ui import requests
from dicegames.ui.locale import day_text
from dicegames.ui.widgets.naming import SeatEditor
from dicegames.ui.widgets.sender_name import NameQuestion
from tests.support.friends import daily_line, line_of, on_code, on_day, score_of
from tests.support.games import shelve

BEN = on_day("Ben")


def paste(app, *lines):
    QGuiApplication.clipboard().setText("\n".join(lines))
    app.keys("Ctrl+V")


def names(app):
    return [column.name for column in app.view.board.sheet.columns]


@pytest.fixture
def ana(app):
    app.games.roster.play_as(app.games.roster.named("Ana"))
    return app


@pytest.mark.parametrize(
    "page",
    [
        requests.GoHome(),
        requests.ShowPerson(tab=requests.PersonTab.OTHERS),
        requests.ShowDaily(),
        requests.ShowRules(),
    ],
)
def test_a_line_pasted_on_any_page_starts_the_game_against_it(ana, page):
    ana.ask(page)
    paste(ana, line_of(BEN))
    assert names(ana) == ["Ana", "Ben"]
    assert ana.record.seed == BEN.seed


def test_a_code_pasted_on_home_starts_its_game(ana):
    paste(ana, " qwz2-r0rv ")
    assert ana.record.seed == on_day("Ana", date(2026, 12, 25)).seed


def test_other_text_is_pasted_into_a_field_as_ever(ana):
    ana.ask(requests.ShowDaily())
    ana.page.code.setFocus()
    paste(ana, "QWZ2-R0RV")
    assert ana.page.code.text() == "QWZ2-R0RV"


def test_a_text_file_opens_as_if_it_were_pasted(ana, tmp_path):
    (chat := tmp_path / "chat.txt").write_text(f"> {line_of(BEN)}\r\n", encoding="utf-16")
    ana.open(chat)
    assert names(ana) == ["Ana", "Ben"]


def test_a_damaged_line_is_refused_with_its_cause(ana):
    paste(ana, line_of(BEN)[:-5])
    assert ana.at_home
    assert "changed or cut short" in ana.notice


def test_a_line_on_the_dice_in_play_joins_that_game(ana):
    paste(ana, daily_line("Cy"))
    ana.keys("R")
    rolled = ana.events
    paste(ana, line_of(BEN))
    assert names(ana) == ["Ana", "Ben"]
    assert ana.events == rolled


def test_a_chat_with_several_days_opens_the_daily_page(ana):
    paste(ana, line_of(BEN), daily_line("Cy", date.today() - timedelta(1)))
    assert ana.page.accessibleName() == "Daily game"
    assert len(ana.buttons("Play against it")) == 1


def test_a_line_for_dice_that_were_played_leads_to_the_comparison(ana, tables):
    shelve("own", own := on_day("Ana", level="beginner"))
    paste(ana, line_of(expert := on_day("Ben", level="expert")))
    ana.answers()
    assert f"You lost by {score_of(expert) - score_of(own)}" in ana.text()
    assert "This turn did most for the win: Ben gained" in ana.text()
    ana.pick("Expert")
    ana.answers()
    assert "This turn did most for the win: Expert gained" in ana.text()


def test_a_result_is_forgotten_on_the_daily_page(ana):
    paste(ana, line_of(BEN))
    ana.ask(requests.ShowDaily())
    ana.click("Forget this result")
    assert ana.games.scoreboard.on(daily_code(date.today())) == []


def test_a_challenge_is_played_from_the_daily_page(ana):
    paste(ana, line_of(on_code("Cy", Code(5, STANDARD))), daily_line("Ben", date(2026, 1, 1)))
    ana.click("Play against it")
    assert names(ana) == ["Ana", "Cy"]


def test_a_challenge_to_a_friend_is_on_fresh_dice_with_a_code(ana):
    ana.ask(requests.ShowDaily())
    ana.click("Challenge a friend")
    assert code_of(ana.record.seed) in ana.text()


def test_the_answer_about_a_line_with_my_name_can_be_taken_back(ana):
    paste(ana, daily_line("Ana", mark="00000000aa"))
    ana.click("Count it as Ana's")
    assert "1 day in a row" in ana.text()
    ana.click("Change this answer")
    assert "1 day in a row" not in ana.text()
    assert ana.buttons("Keep it as a friend's")


def test_the_question_about_a_line_with_my_name_says_its_day(ana):
    paste(ana, daily_line("Ana", day := date.today() - timedelta(1), mark="00000000aa"))
    assert f"Daily game · {day_text(day)}" in ana.text()


def test_the_answer_about_a_line_with_my_name_stays_in_sight(ana):
    ana.resize(800, 560)
    paste(ana, daily_line("Ana", mark="00000000aa"), daily_line("Ben"))
    ana.click("Count it as Ana's")
    ana.answers()
    assert not ana.buttons("Change this answer")[0].visibleRegion().isEmpty()


@pytest.mark.parametrize(
    "words", ["Gold: you played a perfect game!", "The expert scored {n} with the same dice."]
)
def test_a_day_without_friends_shows_the_verdict_and_the_expert(ana, tables, words):
    shelve("own", own := on_day("Ana", level="expert"))
    ana.ask(requests.ShowDaily())
    ana.answers()
    assert words.format(n=score_of(own)) in ana.text()


def test_the_calendar_gets_the_medal_of_a_game_that_was_never_graded(ana, tables):
    shelve("own", own := on_day("Ana", level="expert"))
    ana.ask(requests.ShowDaily())
    ana.answers()
    [today] = ana.buttons(day_text(date.today()))
    assert today.accessibleDescription() == f"You scored {score_of(own)}, Gold"


def test_player_1_is_asked_for_a_name_before_a_result_is_sent(app, tables):
    shelve("own", on_day("Player 1"))
    app.games.roster.play_as(app.games.roster.named("Player 1"))
    QGuiApplication.clipboard().clear()
    app.ask(requests.ShowDaily())
    app.answers()
    app.click("Share")
    assert QGuiApplication.clipboard().text() == ""
    name = app.window.findChild(NameQuestion).name
    name.setText("Sam")
    name.returnPressed.emit()
    assert QGuiApplication.clipboard().text().startswith("Sam · Five Dice daily")


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be changed here")
def test_home_turns_to_the_new_day(launch, monkeypatch, request):
    def move_to(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    request.addfinalizer(lambda: (monkeypatch.undo(), time.tzset()))
    move_to("WEST+12")
    shelve("own", on_day("Player 1"))
    app = launch()
    app.answers()
    assert app.page.daily.button.text().startswith("See today's")
    move_to("EAST-12")
    app.services.days.check()
    assert app.page.daily.button.text() == "Play today's dice"


def test_many_friends_do_not_push_the_month_out_of_sight(ana):
    paste(ana, "\n".join(daily_line(f"Friend {letter}") for letter in "ABCDEFGHIJKL"))
    ana.resize(1240, 800)
    ana.ask(requests.ShowDaily())
    ana.answers()
    month = ana.page.month
    assert month.visibleRegion().boundingRect() == month.rect()


def test_back_stands_in_one_place(ana):
    corners = set()
    for page in (
        requests.ShowPerson(tab=requests.PersonTab.OTHERS),
        requests.ShowDaily(),
        requests.ShowSettings(),
        requests.ShowRules(),
        requests.ShowPerson(),
        requests.ShowPlayers("doubles"),
        requests.ShowSheetEditor(),
    ):
        ana.ask(page)
        corners.add(ana.buttons("‹ Back")[0].mapTo(ana.window, QPoint()).toTuple())
    assert len(corners) == 1


def test_a_click_on_the_rivals_card_opens_nothing(ana):
    ana.click("Daily game")
    ana.click(ana.board.seats.cards[1])
    assert ana.page.findChildren(SeatEditor) == []


def test_somebody_else_in_the_daily_game_gets_their_own_try(ana):
    ana.click("Daily game")
    ana.click(ana.board.seats.cards[0])
    ana.type(ana.window.focusWidget(), "Dan")
    ana.keys("Return")
    assert "Rename Ana to Dan in all their games, or is Dan somebody else?" in ana.text()
    ana.keys("Return")
    assert [person.name for person in ana.games.roster.people.everyone] == ["Ana", "Dan"]
    assert ana.record.names == ["Dan"]
    assert ana.record.daily == str(date.today())
    assert ana.games.roster.playing.name == "Dan"


def test_the_review_of_a_friends_game_does_not_offer_to_play_as_them(ana, tables):
    shelve("own", on_day("Ana", level="beginner"))
    paste(ana, line_of(BEN))
    ana.answers()
    board = ana.games.scoreboard
    rival = board.rival(daily_code(date.today()), ana.games.roster.playing)
    ana.ask(requests.ShowReview(board.game_of(rival)))
    ana.answers()
    assert "Ben's game" in ana.text()
    assert not ana.buttons("Play again")
