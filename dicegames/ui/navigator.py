"""Moves between pages and starts games. A page's code loads when it is first opened."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dicegames.record import FIVE_DICE, Origin, Player, Record
from dicegames.record.reader import read_file
from dicegames.rules.core import GameError
from dicegames.rules.ruleset import STANDARD
from dicegames.storage.games import GameFile
from dicegames.ui.desk import Desk
from dicegames.ui.kit.page import Page
from dicegames.ui.pages.home import Home
from dicegames.ui.stage import Stage

if TYPE_CHECKING:
    from dicegames.ui.table.base import Table

_BAD_FILE = "bad file"


class Navigator(QObject):
    """Home is the first page, and the open game, if there is one, the second."""

    changed = Signal()
    """The page has changed, or what can be done at the table."""

    def __init__(self, stage: Stage, desk: Desk, seed: int | None) -> None:
        super().__init__(stage)
        self.stage, self.desk = stage, desk
        self.table: Table | None = None
        self._seed, self._games_seeded = seed, 0
        self.home = Home(self)
        stage.push(self.home)

    def back(self) -> None:
        self.stage.back()
        self._moved()

    def to_home(self) -> None:
        self._drop_untouched()
        self.stage.back(to=1)
        self._moved()

    def open(self, page: Page, *, replace: bool = False) -> None:
        self.stage.push(page, onto=-1 if replace else None)
        self._moved()

    def show_finished(self, record: Record) -> None:
        """Lays a finished game's table over the other pages, leaving any open game as it is."""
        from dicegames.ui.table.choose import table_for

        table = table_for(
            self, record._replace(origin=Origin.FILE) if record.real_dice else record, None
        )
        table.lead_back()
        self.open(table)

    def close_table(self) -> None:
        """Closes the open game from under the page that is showing."""
        if self.table:
            self.stage.remove(self.table)
            self._moved()

    def _moved(self) -> None:
        if self.table not in self.stage.pages:
            self.table = None
        self.changed.emit()

    def _open_once(self, kind: Callable[["Navigator"], Page]) -> None:
        kinds: list[object] = [type(page) for page in self.stage.pages]
        if kind in kinds:
            self.stage.back(to=kinds.index(kind) + 1)
            self._moved()
        else:
            self.open(kind(self))

    def rules(self) -> None:
        from dicegames.ui.pages.rules import RulesPage

        self._open_once(RulesPage)

    def settings(self) -> None:
        from dicegames.ui.pages.settings import SettingsPage

        self._open_once(SettingsPage)

    def history(self) -> None:
        self.desk.lane("games").start()
        from dicegames.ui.history.page import HistoryPage

        self._open_once(HistoryPage)

    def more_ways(self) -> None:
        from dicegames.ui.pages.ways import WaysPage

        self._open_once(WaysPage)

    def options(self, game: str) -> None:
        from dicegames.ui.pages.options import OptionsPage

        self.open(OptionsPage(self, game))

    def review(self, record: Record) -> None:
        # The worker loads while the page does.
        self.desk.lane("chances").start()
        from dicegames.ui.review.page import ReviewPage

        self.open(ReviewPage(self, record))

    def start(self, record: Record, origin: Origin = Origin.APP) -> None:
        from dicegames.session import begun

        seed = self._next_seed()
        origin = Origin.SEED if seed is not None and origin == Origin.APP else origin
        self._begin(begun(record, origin, seed))

    def start_code(
        self, name: str, seed: int, day: date | None = None, again: bool = False
    ) -> None:
        """Only a code's first try counts. Unless `again`, one that was begun is opened instead."""
        from dicegames.session import begun
        from dicegames.throws import game_name

        repeat = self.desk.library.knows(game_name(seed))
        if repeat and not again and (first := self.desk.library.find(game_name(seed))):
            self.sit(first[1], first[0])
            return
        record = Record(FIVE_DICE, (Player(name),), STANDARD, daily=str(day or ""), repeat=repeat)
        record = begun(record, Origin.CODE, seed)
        self._begin(record if repeat else record._replace(id=game_name(seed)))

    def resume(self, name: str) -> None:
        if self.table and self.table.play.file and self.table.play.file.name == name:
            self.stage.back(to=2)
            self._moved()
            return
        try:
            file, record, _ = self.desk.library.open(name)
        except GameError as error:
            self.desk.tell(str(error), _BAD_FILE)
        else:
            self.sit(record, file)

    def open_file(self, path: Path) -> None:
        """The file itself is never written: an unfinished game goes on as a copy."""
        from dicegames.session import begun

        try:
            record, state = read_file(path)
        except GameError as error:
            self.desk.tell(str(error), _BAD_FILE)
            return
        if state.finished:
            self.sit(record, None)
        else:
            seed = self._next_seed() if record.seed is None else record.seed
            self._begin(begun(record._replace(daily=""), Origin.FILE, seed))

    def _next_seed(self) -> int | None:
        from dicegames.throws import nth_seed

        self._games_seeded += 1
        return None if self._seed is None else nth_seed(self._seed, self._games_seeded - 1)

    def _begin(self, record: Record) -> None:
        self.sit(record, GameFile(record.id)).play.save()

    def sit(self, record: Record, file: GameFile | None) -> "Table":
        """Opens a game at its table. With no file, nothing is saved."""
        from dicegames.ui.table.choose import table_for

        self._drop_untouched()
        self.desk.withdraw(_BAD_FILE)
        self.table = table = table_for(self, record, file)
        table.rendered.connect(self.changed)
        self.stage.push(table, onto=1)
        self._moved()
        return table

    def _drop_untouched(self) -> None:
        """A game that is left before its first throw is not worth keeping."""
        if self.table and self.table.play.file and not self.table.session.events:
            self.desk.discard(self.table.play.file)
