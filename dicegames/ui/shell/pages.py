"""Builds the page for a request, and hands it the parts that it uses. It loads after Home."""

from functools import partial

from dicegames.lobby.who_plays import WhoPlays
from dicegames.phones.addresses import place_of
from dicegames.phones.invitation import Invitation
from dicegames.phones.party import Party
from dicegames.phones.seating import Seating
from dicegames.ui import requests
from dicegames.ui.actions import Actions
from dicegames.ui.page import Page
from dicegames.ui.pages.analysis.page import AnalysisPage
from dicegames.ui.pages.daily.page import DailyPage
from dicegames.ui.pages.game import GamePage
from dicegames.ui.pages.history.fairness import FairDicePage
from dicegames.ui.pages.history.page import HistoryPage
from dicegames.ui.pages.person.page import PersonPage
from dicegames.ui.pages.person.training import RoundParts
from dicegames.ui.pages.players.looks import looks
from dicegames.ui.pages.players.page import PlayersPage
from dicegames.ui.pages.review.page import ReviewPage
from dicegames.ui.pages.rules import RulesPage
from dicegames.ui.pages.settings import SettingsPage
from dicegames.ui.pages.sheet_editor.page import SheetEditorPage
from dicegames.ui.pages.tonight import TonightPage
from dicegames.ui.shell.services import Services


def page_for(request: requests.Request, services: Services, actions: Actions) -> Page:
    games, settings, workers = services.games, services.settings, services.workers
    people = games.context.people
    match request:
        case requests.Play(table=table, over=over):
            return GamePage(
                table,
                games.joining,
                games.roster,
                games.starter,
                games.tries,
                games.evenings,
                actions,
                workers,
                services.speaker,
                leads_back=over,
            )
        case requests.ShowReview():
            return ReviewPage(request, games.scoreboard, games.starter, games.context, workers)
        case requests.ShowAnalysis(position=position):
            return AnalysisPage(position, games.tables, games.roster, games.context, workers)
        case requests.ShowPerson():
            rounds = RoundParts(games.starter.new_seed, games.context, services.saves)
            return PersonPage(request, games.roster, settings, games.scoreboard, rounds, workers)
        case requests.ShowDaily():
            return DailyPage(games.scoreboard, games.roster, settings, workers)
        case requests.ShowRules(game=game, options=options):
            return RulesPage(game, options, settings.current)
        case requests.ShowHistory():
            return HistoryPage(games.tables, games.library, people, services.save_watch, workers)
        case requests.ShowFairDice():
            return FairDicePage(workers)
        case requests.ShowSheetEditor():
            return SheetEditorPage(settings, workers)
        case requests.ShowTonight(evening=evening):
            return TonightPage(
                evening, games.evenings, games.tables, people, settings, services.speaker
            )
        case requests.ShowSettings():
            return SettingsPage(settings)
        case requests.ShowPlayers():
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
    """Opens the port, unless phones are invited already."""
    games, phones = services.games, services.phones
    if phones.invitation is None:
        seating = Seating(games.roster, games.next_game, services.saves)
        party = Party(
            seating, games.joining, games.starter, games.evenings, phones.play, phones.ask_host
        )
        phones.begin(Invitation(party, place_of(phones.address), looks(), phones.posted.emit))
