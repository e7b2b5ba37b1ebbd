"""Builds the page for a request. The code of each page loads here, on first use."""

from functools import partial

from dicegames.ui import requests
from dicegames.ui.actions import Actions
from dicegames.ui.page import Page
from dicegames.ui.shell.services import Services


def load_tables() -> None:
    """Once Home is on the screen, so that neither launch nor the first game waits for this code."""
    # Every table announces itself, and PySide builds a class when it is first named.
    from PySide6.QtGui import QAccessible  # noqa: F401

    import dicegames.ui.pages.game  # noqa: F401


def page_for(request: requests.Request, services: Services, actions: Actions) -> Page:
    games, settings, workers = services.games, services.settings, services.workers
    people = games.context.people
    match request:
        case requests.Play(table=table, over=over):
            from dicegames.ui.pages.game import GamePage

            return GamePage(
                table,
                games.joining,
                games.starter,
                games.tries,
                games.evenings,
                actions,
                workers,
                services.speaker,
                leads_back=over,
            )
        case requests.ShowReview():
            from dicegames.ui.pages.review.page import ReviewPage

            return ReviewPage(request, games.scoreboard, games.starter, games.context, workers)
        case requests.ShowAnalysis(position=position):
            from dicegames.ui.pages.analysis.page import AnalysisPage

            return AnalysisPage(position, games.tables, games.roster, games.context, workers)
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
        case requests.ShowHistory():
            from dicegames.ui.pages.history.page import HistoryPage

            return HistoryPage(games.tables, games.library, people, services.save_watch, workers)
        case requests.ShowFairDice():
            from dicegames.ui.pages.history.fairness import FairDicePage

            return FairDicePage(workers)
        case requests.ShowSheetEditor():
            from dicegames.ui.pages.sheet_editor.page import SheetEditorPage

            return SheetEditorPage(settings, workers)
        case requests.ShowTonight(evening=evening):
            from dicegames.ui.pages.tonight import TonightPage

            return TonightPage(
                evening, games.evenings, games.tables, people, settings, services.speaker
            )
        case requests.ShowSettings():
            from dicegames.ui.pages.settings import SettingsPage

            return SettingsPage(settings)
        case requests.ShowPlayers():
            from dicegames.lobby.who_plays import WhoPlays
            from dicegames.ui.pages.players.page import PlayersPage

            phones, invite = services.phones, partial(_invite, services)
            who = WhoPlays.opening(
                games.joining,
                games.next_game,
                phones.table,
                request.game,
                real_dice=request.real_dice,
            )
            page = PlayersPage(who, games.starter, games.tables, settings, phones, invite, workers)
            if request.invite:
                page.phones.invite()
            return page
    raise TypeError(f"no page answers {request}")


def _invite(services: Services) -> None:
    """Opens the port, unless phones are invited already. The server's code loads only here."""
    from dicegames.phones.addresses import place_of
    from dicegames.phones.invitation import Invitation
    from dicegames.phones.party import Party
    from dicegames.phones.seating import Seating
    from dicegames.ui.pages.players.looks import looks

    games, phones = services.games, services.phones
    if phones.invitation is None:
        seating = Seating(games.roster, games.next_game, services.saves)
        party = Party(
            seating, games.joining, games.starter, games.evenings, phones.play, phones.ask_host
        )
        phones.begin(Invitation(party, place_of(phones.address), looks(), phones.posted.emit))
