"""Setting up a table: the game's own options, the seats and any head starts. All are remembered."""

from functools import partial

from PySide6.QtCore import Qt

from dicegames.core.players import Player
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.lobby.lobby import Lobby
from dicegames.lobby.new_table import NewTable
from dicegames.records.record import Origin
from dicegames.ui.boards import BOARDS
from dicegames.ui.page import Page
from dicegames.ui.pages.new_game.head_starts import HeadStarts
from dicegames.ui.pages.new_game.seating import Seating
from dicegames.ui.requests import PersonTab, Play, ShowNewGame, ShowPerson
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.layout import Column, Scroller
from dicegames.ui.widgets.picker import order_tabs
from dicegames.ui.workers import Workers


class NewGamePage(Page):
    def __init__(self, game: str, origin: Origin, games: Lobby, workers: Workers) -> None:
        self._real = origin == Origin.REAL
        title = GAMES[game].title()
        super().__init__(tr("Score pad: {game}", game=title) if self._real else title)
        self._games, self._table = games, NewTable(games, game, origin)
        self.options = BOARDS[game].options(games.context.settings, self.ask)
        self.seating = Seating(self._table, games.roster, self._edit)
        self.head_starts = HeadStarts(self._table, workers)
        start = Button(tr("Start"), self._start, "main")
        self.seating.changed.connect(self.head_starts.refresh)
        self.head_starts.working.connect(self._wait)
        body = Column(self.options, self.seating, self.head_starts, None, gap=0.7)
        self._scroller = Scroller(body)
        self.lay_out(self.heading(*self._other_pads(), start), self._scroller)
        self.head_starts.opened.connect(self._show_the_end)
        self.first = start

    def _other_pads(self) -> list[Button]:
        return [
            Button(
                tr("{game} instead", game=kind.title()),
                partial(self.ask, ShowNewGame(game, Origin.REAL)),
            )
            for game, kind in GAMES.items()
            if self._real and game != self._table.game
        ]

    def entered(self) -> None:
        self.options.refresh()
        self.seating.refresh()
        order_tabs(self)
        super().entered()

    def settings_changed(self) -> None:
        self.options.refresh()
        self.head_starts.refresh()

    def _wait(self, working: bool) -> None:
        """Start waits for Make it fair, and the focus waits with it."""
        if working and self.first.hasFocus():
            self.setFocus()
        self.first.setEnabled(not working)
        if not working and self.hasFocus():
            self.first.setFocus()

    def _show_the_end(self) -> None:
        """Once the layout has made room for what has been added there."""
        bar = self._scroller.verticalScrollBar()
        bar.rangeChanged.connect(
            lambda _, end: bar.setValue(end), Qt.ConnectionType.SingleShotConnection
        )

    def _edit(self, player: Player) -> None:
        self._games.roster.file.adopt([player])
        self.ask(ShowPerson(player, PersonTab.NAME))

    def _start(self) -> None:
        # A name that is seated only now may set Make it fair to work again.
        if self.seating.ready() and not self.head_starts.is_working:
            self.ask(Play(self._table.start()))
