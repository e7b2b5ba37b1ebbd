"""The one window: it answers the pages' requests, and tells the player what has gone wrong."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QWidget

from dicegames import __version__
from dicegames.core.errors import GameError
from dicegames.disk import log
from dicegames.disk.paths import data_folder
from dicegames.friends.result_line import FoundResults, find_results, results_in_file
from dicegames.i18n.text import tr
from dicegames.records.reader import naming, read_bytes
from dicegames.ui import requests
from dicegames.ui.actions import Act, Actions, Offer
from dicegames.ui.locale import follow_language
from dicegames.ui.page import Page
from dicegames.ui.pages.home.page import HomePage
from dicegames.ui.shell import files
from dicegames.ui.shell.challenges import Challenges, PasteFilter
from dicegames.ui.shell.frame import Frame
from dicegames.ui.shell.quitting import Quitting
from dicegames.ui.shell.services import Services

_SAVING, _STORAGE = "saving", "storage"


class Window(Frame):
    error_logged = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__(services.settings)
        self.services = services
        services.setParent(self)
        self._origins: dict[Page, requests.Request] = {}
        library, people = services.games.library, services.games.roster.file
        self._quitting = Quitting(self, services.saves, library, people, self.notice.tell)
        self.commands = Actions(self.menuBar())
        self.stack.closed.connect(self._closed)
        self._settings.listeners.append(self._settings_changed)
        services.save_watch.overdue.connect(self.unsaved_mark.setVisible)
        services.save_watch.failure_changed.connect(self._saving_changed)
        services.phones.requested.connect(self.answer)
        self.error_logged.connect(self._tell_of_error)
        services.days.turned.connect(lambda: self.stack.page.refresh())
        games = services.games
        self._challenges = Challenges(games.scoreboard, games.roster, games.tries, games.tables)
        self._pasting = PasteFilter(self, self._paste)
        self._show([self._home()])
        services.notices.told.connect(self._tell_of_storage)
        self._tell_of_storage()

    # Requests

    def answer(self, request: requests.Request) -> None:
        pages = self.stack.pages
        try:
            match request:
                case requests.Tell(text=text, topic=topic, answer=answer):
                    self.notice.tell(text, topic, answer)
                case requests.SaveCopy(record=record):
                    files.save_copy(self, record, self.services.games.roster.people)
                case requests.SaveFile():
                    files.save(self, request)
                case requests.Paste(text=text):
                    self._take(find_results(text))
                case requests.PlayCode():
                    self.answer(self._challenges.meet(request))
                case requests.Back():
                    self._show(pages[:-1] or pages)
                case requests.GoHome():
                    self._show(pages[:1])
                case _:
                    self._open(request)
        except GameError as error:
            self.notice.tell(str(error))

    def open_file(self, path: Path | None) -> None:
        """Opens a record, or a text with result lines."""
        if path is None:
            return
        try:
            with naming(path):
                found = results_in_file(read_bytes(path))
            if found:
                self._take(found)
            else:
                self.answer(requests.Play(self.services.games.opener.open_file(path)))
        except GameError as error:
            self.notice.tell(str(error))

    def _play_alone(self) -> None:
        self.stack.page.attempt(lambda: requests.Play(self.services.games.starter.alone()))

    def _paste(self) -> None:
        self.answer(requests.Paste(QGuiApplication.clipboard().text()))

    def _take(self, found: FoundResults) -> None:
        table = next((page.table for page in self.stack.pages if page.table), None)
        for request in self._challenges.take(found, table):
            self.answer(request)
        self.stack.page.refresh()

    def _open(self, request: requests.Request) -> None:
        """A page that is open already is gone back to. A game takes the place of all but Home."""
        pages, table = self.stack.pages, getattr(request, "table", None)
        playing = isinstance(request, requests.Play)
        for number, page in enumerate(pages, 1):
            if page.table is table if playing else self._origins.get(page) == request:
                self._show(pages[:number])
                return
        if isinstance(request, requests.Play) and not request.over:
            pages = pages[:1]
            self.notice.tell("")
        self._show([*pages, self._page_for(request)])

    def _home(self) -> Page:
        games = self.services.games
        home = HomePage(
            roster=games.roster,
            next_game=games.next_game,
            starter=games.starter,
            tables=games.tables,
            library=games.library,
            scoreboard=games.scoreboard,
            evenings=games.evenings,
            settings=self._settings,
            workers=self.services.workers,
        )
        return self._adopt(home)

    def _page_for(self, request: requests.Request) -> Page:
        page = self._adopt(load_pages()(request, self.services, self.commands))
        self._origins[page] = request
        return page

    def _adopt(self, page: Page) -> Page:
        page.requested.connect(lambda request: self._heard(page, request))
        page.offers_changed.connect(self._offer)
        return page

    def _heard(self, page: Page, request: requests.Request) -> None:
        """A late answer on a covered page must not pull the player away from the one on show."""
        if page is self.stack.page:
            self.answer(request)

    def _show(self, pages: list[Page]) -> None:
        self.stack.show_pages(pages)
        tables = [page.table for page in self.stack.pages if page.table]
        games = [table for table in tables if not table.is_practice]
        self.services.phones.show(games[-1] if games else None)
        self._offer()

    def _closed(self, page: Page) -> None:
        self._origins.pop(page, None)
        if page.table and not any(other.table is page.table for other in self.stack.pages):
            self.services.games.tables.close(page.table)

    def _offer(self) -> None:
        page, sound = self.stack.page, self._settings.current.sound
        asking = {
            Act.NEW: requests.GoHome(),
            Act.SETTINGS: requests.ShowSettings(),
            Act.HISTORY: requests.ShowHistory(),
            Act.PLAYERS: requests.ShowPlayers(),
            Act.PHONES: requests.ShowPlayers(invite=True),
            Act.PEOPLE: requests.ShowPerson(),
            Act.GAME_NIGHT: requests.ShowTonight(),
            Act.ANALYSIS: requests.ShowAnalysis(),
            Act.RULES: requests.ShowRules(),
            Act.ABOUT: requests.Tell(_about()),
        }
        self.commands.offer(
            {act: Offer(partial(self.answer, request)) for act, request in asking.items()}
            | {
                Act.OPEN: Offer(lambda: self.open_file(files.choose(self))),
                Act.ALONE: Offer(self._play_alone),
                Act.PASTE: Offer(self._paste),
                Act.QUIT: Offer(self.close),
                Act.MUTE: Offer(lambda: self._settings.change(sound=not sound)),
                Act.FULL_SCREEN: Offer(self._toggle_full_screen),
                **page.offers(),
            }
        )
        self.commands[Act.MUTE].setChecked(not sound)
        title = tr("Dice Games") if sound else tr("Dice Games (muted)")
        at_home = len(self.stack.pages) == 1
        self.setWindowTitle(title if at_home else f"{page.accessibleName()} · {title}")

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.windowHandle().installEventFilter(self._pasting)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape:
            if self.notice.isVisible():
                self.notice.hide()
            else:
                self.stack.page.escape()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif action := self.commands.for_key(event):
            action.trigger()

    # Messages

    def _saving_changed(self, cause: str) -> None:
        text = tr(
            "Cannot save in {folder}: {cause}. Play on: saving catches up as soon as it can. "
            "Save a Copy, in the Game menu, keeps the game elsewhere.",
            folder=data_folder(),
            cause=cause,
        )
        self.notice.tell(text if cause else "", _SAVING)

    def _tell_of_storage(self) -> None:
        if notices := self.services.notices.take():
            self.notice.tell(" ".join(notices), _STORAGE)

    def _tell_of_error(self) -> None:
        text = tr(
            "Something went wrong inside the app. Your game is kept up to its last move. "
            "The details are in {file}.",
            file=log.path(),
        )
        self.notice.tell(text)

    # Settings

    def _reword(self) -> None:
        """Builds every open page again, in a new language. Their games go on as they were."""
        focused = self.focusWidget()
        for part in (self.commands, self.notice, self.unsaved_mark):
            part.reword()
        requested = [self._origins[page] for page in self.stack.pages[1:]]
        self._show([self._home(), *map(self._page_for, requested)])
        if focused and (name := focused.objectName()):
            (self.stack.page.findChild(QWidget, name) or self.stack.page.first).setFocus()

    def _settings_changed(self) -> None:
        if follow_language(self._settings.current.language):
            # The pages are rebuilt later, as the button that asked is still moving the focus.
            QTimer.singleShot(0, self, self._reword)
        self._restyle()
        self.stack.page.settings_changed()
        self._offer()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._quitting.may_go():
            event.ignore()
            return
        self.stack.page.left()
        self.services.phones.end(for_good=False)
        self._settings.listeners.clear()
        self._store_size()
        self._quitting.wait_for_saves()
        self.services.stop()


def load_pages() -> Callable[[requests.Request, Services, Actions], Page]:
    """Loads all pages but Home, with the boards and the phones' server, and returns their builder.

    Launch calls this once Home is drawn, so that neither Home nor the first game waits for it.
    """
    from dicegames.ui.shell.pages import page_for

    return page_for


def _about() -> str:
    return tr(
        "Dice Games {version}, under the MIT licence. It uses Qt and PySide6 (LGPL 3) and NumPy. "
        "It never goes online.",
        version=__version__,
    )
