"""History's list of games: continue, review, copy, delete, restore."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from dicegames.core.words import standings
from dicegames.games.catalog import GAMES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.words.modes import what_is_counted
from dicegames.i18n.text import listed, tr, trn
from dicegames.lobby.lobby import Lobby
from dicegames.records.record import Origin
from dicegames.records.titles import title_of
from dicegames.storage.folders import path_of
from dicegames.storage.listing import History, Listing
from dicegames.storage.people import People
from dicegames.storage.summary import Summary
from dicegames.ui.actions import Act, Offer, Offers
from dicegames.ui.locale import time_text
from dicegames.ui.pages.history.rows import Entry, RowList
from dicegames.ui.requests import Play, Request, SaveCopy, ShowReview
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Row
from dicegames.ui.widgets.paint import CENTRE


def _status(game: Summary) -> str:
    people = [seat for seat, player in enumerate(game.players) if not player.computer]
    if not game.winners:
        return tr("Cut short") if game.cut_short else tr("Unfinished")
    if len(game.names) == 1:
        return tr("Finished")
    if len(game.winners) > 1:
        return tr("Drawn") if len(game.winners) == len(game.names) else tr("Shared win")
    if len(people) == 1:
        return tr("Won") if game.winners[0] in people else tr("Lost")
    return tr("{name} won", name=game.names[game.winners[0]])


def _help(game: Summary) -> str:
    """It names those who had help, unless every person did."""
    if all(seat in game.helped for seat, p in enumerate(game.players) if not p.computer):
        return tr("with help") if game.helped else ""
    names = [name for seat, name in enumerate(game.names) if seat in game.helped]
    return tr("help for {names}", names=listed(names)) if names else ""


def entry(game: Summary, people: People) -> Entry:
    game = game._replace(players=[people.current(player) for player in game.players])
    when = time_text(game.time)
    if game.damage:
        return Entry(path_of(game.name).name, game.damage, tr("Damaged"), when, bad=True)
    origins: dict[str, str] = {
        Origin.CODE: tr("daily game") if game.daily else tr("same dice"),
        Origin.REAL: tr("real dice"),
        Origin.FILE: tr("opened file"),
        Origin.SEED: tr("dice set beforehand"),
    }
    marks = (
        title_of(game),
        origins.get(game.origin, ""),
        tr("not the first try") if game.repeat else "",
        _help(game),
        *(tr("a computer played for {name}", name=game.names[seat]) for seat in game.stood_in),
        *(tr("{name} left", name=game.names[seat]) for seat in game.left),
    )
    title = standings(game.names, game.scores)
    if isinstance(game.options, Options):
        title = what_is_counted(game.options, title)
    return Entry(title, " · ".join(filter(None, marks)), _status(game), when)


class GamesTab(Card):
    changed = Signal()
    """What it offers."""

    def __init__(self, games: Lobby, attempt: Callable[[Callable[[], Request]], None]) -> None:
        self._games, self._attempt = games, attempt
        self._shown = Listing()
        self._history = History(self._shown, self._shown)
        self._in_deleted = False
        self._deleted: list[str] = []
        self._restored = ""
        """The game that is picked as soon as it is back in the list."""
        self.list, self.empty = RowList(tr("Games")), Label(ink="soft", align=CENTRE)
        self.open_button = Button("", self._open, "main")
        self.review = Button(tr("Review"), self._review)
        self.copy = Button(tr("Save a copy"), self._save_copy)
        self.delete = Button(tr("Delete"), self._delete)
        self.export = Button(tr("Export as CSV"), kind="link")
        self.undo = Button(tr("Undo delete"), self._undo)
        self.switch, self._count = Button("", self._switch, "link"), Label(ink="soft")
        buttons = self.open_button, self.review, self.copy, self.delete
        super().__init__(
            Row((self._count, 1), self.undo, self.switch, self.export),
            (self.list, 1),
            (self.empty, 1),
            Row(*buttons, None, gap=0.3),
            gap=0.3,
            pad=0.8,
        )
        self.list.picked.connect(self._offer)
        self.list.opened.connect(self.open_button.click)
        self._offer()

    def offers(self) -> Offers:
        return {
            Act.SAVE_COPY: Offer(self._save_copy if self._whole else None),
            Act.UNDO: Offer(self._undo if self._deleted else None),
        }

    def show_history(self, history: History) -> None:
        was, self._history = self._picked, history
        wanted = self._restored, was and was.name
        self._in_deleted &= bool(history.deleted)
        self._shown = found = history.deleted if self._in_deleted else history.games
        row = next((found.names.index(n) for n in wanted if n in found.names), self.list.row)
        self._restored = "" if self._restored in history.games.names else self._restored
        self.list.fill(len(found), lambda n: entry(found[n], self._games.roster.people), row)
        self.list.setVisible(bool(found))
        self.export.setVisible(bool(found) and not self._in_deleted)
        self.empty.setVisible(not found)
        self.empty.say(tr("No games yet. Every game that you play will be kept here."))
        kept = trn("{n} game", "{n} games", len(found))
        gone = trn("{n} deleted game", "{n} deleted games", len(history.deleted))
        self._count.say(gone if self._in_deleted else kept)
        self.switch.relabel(tr("Back to the games") if self._in_deleted else gone)
        self.switch.setVisible(bool(history.deleted))

    @property
    def _picked(self) -> Summary | None:
        return self._shown[self.list.row] if 0 <= self.list.row < len(self._shown) else None

    @property
    def _whole(self) -> Summary | None:
        game = self._picked
        return None if game is None or game.damage or self._in_deleted else game

    def _offer(self) -> None:
        game, whole = self._picked, self._whole
        label = tr("Show") if game and game.winners else tr("Continue")
        self.open_button.relabel(tr("Restore") if self._in_deleted else label)
        self.open_button.setEnabled(bool(whole) or self._in_deleted)
        self.review.setEnabled(whole is not None and GAMES[whole.game].has_review)
        unfinished = whole is not None and not whole.winners
        self.review.relabel(tr("Review, as help") if unfinished else tr("Review"))
        self.copy.setEnabled(bool(whole))
        self.delete.setEnabled(game is not None and not self._in_deleted)
        self.undo.setVisible(bool(self._deleted))
        self.changed.emit()

    def _switch(self) -> None:
        self._in_deleted = not self._in_deleted
        self.show_history(self._history)

    def _open(self) -> None:
        if (game := self._picked) and self._in_deleted:
            self._restore(game.name)
        elif game:
            self._attempt(lambda: Play(self._games.resume(game.name), over=bool(game.winners)))

    def _review(self) -> None:
        if game := self._whole:
            self._attempt(lambda: ShowReview(self._games.for_review(game.name)))

    def _save_copy(self) -> None:
        if game := self._whole:
            self._attempt(lambda: SaveCopy(self._games.library.open(game.name).record))

    def _delete(self) -> None:
        if game := self._picked:
            self._deleted.append(self._games.delete(game.name))
            # At once, so that a second press cannot find it there.
            self.show_history(self._history._replace(games=self._shown.without(game.name)))
            announce(self, tr("The game is deleted."))

    def _undo(self) -> None:
        self._restore(self._deleted[-1])

    def _restore(self, name: str) -> None:
        self._deleted = [other for other in self._deleted if other != name]
        self._restored = name
        self._games.restore(name)
        self._offer()
