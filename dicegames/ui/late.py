"""Builds the page for a request. The code of each page loads here, on first use."""

from dicegames.games.catalog import GAMES
from dicegames.ui import requests
from dicegames.ui.actions import Actions
from dicegames.ui.page import Page
from dicegames.ui.services import Services


def load_tables() -> None:
    """Once Home is on the screen, so that neither launch nor the first game waits for this code."""
    # Every table announces itself, and PySide builds a class when it is first named.
    from PySide6.QtGui import QAccessible  # noqa: F401

    import dicegames.ui.pages.game  # noqa: F401

    for game in GAMES.values():
        game.parts()


def page_for(request: requests.Request, services: Services, actions: Actions) -> Page:
    games, settings, workers = services.games, services.settings, services.workers
    people = games.context.people
    match request:
        case requests.Play(table=table, over=over):
            from dicegames.ui.pages.game import GamePage

            return GamePage(table, games, actions, workers, services.speaker, leads_back=over)
        case requests.ShowReview():
            from dicegames.ui.pages.review.page import ReviewPage

            return ReviewPage(
                request, games.scoreboard, games.starter.rematch, games.context, workers
            )
        case requests.ShowAnalysis(position=position):
            from dicegames.ui.pages.analysis.page import AnalysisPage

            return AnalysisPage(position, games, workers)
        case requests.ShowPerson():
            from dicegames.ui.pages.person.page import PersonPage
            from dicegames.ui.pages.person.training import RoundParts

            rounds = RoundParts(games.starter.new_seed, games.context, services.saves)
            return PersonPage(request, games.roster, settings, games.scoreboard, rounds, workers)
        case requests.ShowDaily():
            from dicegames.ui.pages.daily.page import DailyPage

            return DailyPage(games.scoreboard, games.roster, settings, workers)
        case requests.ShowRules(game=game, options=options):
            from dicegames.ui.pages.rules import RulesPage

            return RulesPage(game, options, settings.current)
        case requests.ShowNewGame(game=game, origin=origin):
            from dicegames.ui.pages.new_game.page import NewGamePage

            return NewGamePage(game, origin, games, workers)
        case requests.ShowHistory():
            from dicegames.ui.pages.history.page import HistoryPage

            return HistoryPage(games.tables, games.library, people, services.save_watch, workers)
        case requests.ShowFairDice():
            from dicegames.ui.pages.history.fairness import FairDicePage

            return FairDicePage(workers)
        case requests.ShowSheetEditor():
            from dicegames.ui.pages.sheet_editor.page import SheetEditorPage

            return SheetEditorPage(settings, workers)
        case requests.ShowSeat(table=table, seat=seat):
            from dicegames.ui.pages.people.seat import SeatPage

            return SeatPage(table, seat, games)
        case requests.ShowJoin(table=table):
            from dicegames.ui.pages.people.joining import JoinPage

            return JoinPage(table, games)
        case requests.ShowTonight(evening=evening):
            from dicegames.ui.pages.tonight import TonightPage

            return TonightPage(
                evening, games.evenings, games.tables, people, settings, services.speaker
            )
        case requests.ShowSettings():
            from dicegames.ui.pages.settings import SettingsPage

            return SettingsPage(settings)
        case requests.ShowPhones():
            from dicegames.ui.pages.phones.page import PhonesPage

            return PhonesPage(services.phones, games, services.saves)
    raise TypeError(f"no page answers {request}")
