"""History's list of games: continue, review, copy, delete, restore."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale

from dicegames.jobs import History
from dicegames.record import FIVE_DICE, Origin, Record
from dicegames.record.reader import read_file
from dicegames.rules.core import GameError
from dicegames.stats.summary import Summary
from dicegames.storage import games
from dicegames.storage.folders import path_of
from dicegames.text import tr, trn
from dicegames.ui import files, words
from dicegames.ui.history.rows import Entry, RowList
from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.labels import Label
from dicegames.ui.kit.lettering import CENTRE, WRAP
from dicegames.ui.kit.stack import Card, Row

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator


def _status(game: Summary) -> str:
    if not game.winners:
        return tr("Unfinished")
    if len(game.names) == 1:
        return tr("Finished")
    if len(game.winners) > 1:
        return tr("Drawn")
    people = [seat for seat, player in enumerate(game.players) if not player.computer]
    if len(people) == 1:
        return tr("Won") if game.winners[0] in people else tr("Lost")
    return tr("{name} won", name=game.names[game.winners[0]])


def entry(game: Summary) -> Entry:
    time = QDateTime.fromSecsSinceEpoch(int(game.time))
    when = QLocale().toString(time, "d MMM yyyy, hh:mm")
    if game.damage:
        return Entry(path_of(game.name).name, game.damage, tr("Damaged"), when, bad=True)
    origins: dict[str, str] = {
        Origin.CODE: tr("daily game") if game.daily else tr("same dice"),
        Origin.REAL: tr("real dice"),
        Origin.FILE: tr("opened file"),
        Origin.SEED: tr("fixed seed"),
    }
    marks = (
        words.game_title(game.game),
        words.mode_titles().get(game.options.key if game.options else "", ""),
        origins.get(game.origin, ""),
        tr("not the first try") if game.repeat else "",
        tr("with help") if game.helped else "",
    )
    title = words.standings(list(game.names), list(game.scores))
    return Entry(title, " · ".join(filter(None, marks)), _status(game), when)


class GamesTab(Card):
    def __init__(self, go: "Navigator", reload: Callable[[], object]) -> None:
        self._go, self._reload = go, reload
        self._history: History | None = None
        self._games: list[Summary] = []
        self._in_deleted = False
        self.list = RowList(tr("Games"))
        self.empty = Label(ink="soft", align=CENTRE | WRAP)
        self.open_button = Button("", self._open, "main")
        self.review = Button(tr("Review"), lambda: self._with_record(go.review))
        self.copy = Button(tr("Save a copy"), lambda: self._with_record(self._save_copy))
        self.delete = Button(tr("Delete"), self._delete)
        self.undo = Button(tr("Undo delete"), self._undo)
        self.undo.hide()
        self._just_deleted = ""
        self.switch = Button("", self._switch, "link", 0.95)
        self._count = Label(size=0.95, ink="soft")
        actions = Row(
            self.open_button, self.review, self.copy, self.delete, self.undo, None, gap=0.2
        )
        super().__init__(
            Row((self._count, 1), self.switch),
            (self.list, 1),
            (self.empty, 1),
            actions,
            gap=0.3,
            pad=0.8,
        )
        self.list.picked.connect(self._offer)
        self.list.opened.connect(self.open_button.click)

    def show_history(self, history: History) -> None:
        was = self._picked()
        self._history = history
        self._in_deleted &= bool(history.deleted)
        self._games = found = history.deleted if self._in_deleted else history.games
        names = [game.name for game in found]
        row = names.index(was.name) if was and was.name in names else self.list.row
        self.list.fill(len(found), lambda row: entry(found[row]), row)
        self.list.setVisible(bool(found))
        self.empty.setVisible(not found)
        self.empty.say(tr("No games yet. Every game that you play will be kept here."))
        kept = trn("{n} game", "{n} games", len(found))
        gone = trn("{n} deleted game", "{n} deleted games", len(history.deleted))
        self._count.say(gone if self._in_deleted else kept)
        self.switch.relabel(tr("Back to the games") if self._in_deleted else gone)
        self.switch.setVisible(bool(history.deleted))

    def _picked(self) -> Summary | None:
        return self._games[self.list.row] if 0 <= self.list.row < len(self._games) else None

    def _offer(self) -> None:
        game = self._picked()
        whole = game is not None and not game.damage and not self._in_deleted
        label = tr("Show") if game and game.winners else tr("Continue")
        self.open_button.relabel(tr("Restore") if self._in_deleted else label)
        self.open_button.setEnabled(whole or self._in_deleted)
        self.review.setEnabled(whole and game is not None and game.game == FIVE_DICE)
        self.copy.setEnabled(whole)
        self.delete.setEnabled(game is not None and not self._in_deleted)

    def _switch(self) -> None:
        self._in_deleted = not self._in_deleted
        if self._history:
            self.show_history(self._history)

    def _open(self) -> None:
        if (game := self._picked()) and self._in_deleted:
            self._move(games.restore, game.name)
        elif game and game.winners:
            self._with_record(self._go.show_finished)
        elif game:
            self._go.resume(game.name)

    def _with_record(self, action: Callable[[Record], object]) -> None:
        if game := self._picked():
            try:
                record, _ = read_file(path_of(game.name))
            except GameError as error:
                self._go.desk.tell(str(error))
                self._reload()
            else:
                action(record)

    def _save_copy(self, record: Record) -> None:
        files.save_copy(self, self._go.desk, record)

    def _delete(self) -> None:
        if (game := self._picked()) and (kept_as := self._move(games.delete, game.name)):
            table = self._go.table
            if table and table.play.file and table.play.file.name == game.name:
                self._go.close_table()
            self._just_deleted = kept_as
            self.undo.show()
            self._go.desk.announce(tr("The game is deleted."))

    def _undo(self) -> None:
        self._move(games.restore, self._just_deleted)

    def _move(self, move: Callable[[str], str], name: str) -> str | None:
        self.undo.hide()
        try:
            return move(name)
        except OSError as error:
            self._go.desk.tell(
                tr("Cannot move {file}: {cause}.", file=path_of(name).name, cause=error.strerror)
            )
            return None
        finally:
            self._reload()
