"""The page of a game or a puzzle: its top bar, its keys and its focus, around one of the boards."""

from functools import partial
from typing import Any, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from dicegames.i18n.text import tr
from dicegames.records.record import Origin
from dicegames.records.unknown import warnings
from dicegames.table.controller import View
from dicegames.table.five_dice import FiveDiceView
from dicegames.table.lobby import Lobby
from dicegames.table.seats import Game
from dicegames.ui import result, tally
from dicegames.ui.actions import Act, Actions, Offer, Offers
from dicegames.ui.board import SPEED, Board, Parts, animated
from dicegames.ui.five_dice.sharing import line_to_share
from dicegames.ui.game_model import GameModel
from dicegames.ui.keys import Key, key_of
from dicegames.ui.kinds import kinds
from dicegames.ui.page import Page
from dicegames.ui.requests import (
    Back,
    GoHome,
    Play,
    SaveCopy,
    SaveFile,
    ShowDaily,
    ShowReview,
    ShowRules,
    ShowSeat,
    Tell,
)
from dicegames.ui.sound import Speaker
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import ActionButton, Button
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Row
from dicegames.ui.widgets.podium import Podium
from dicegames.ui.workers import Workers

_With = Qt.KeyboardModifier
_CHORDS = _With.ControlModifier | _With.AltModifier | _With.MetaModifier
_NOT_FOR_THE_TABLE = (Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_Meta, Key.Key_CapsLock)


class GamePage(Page):
    game: Game

    def __init__(
        self,
        game: Game,
        board_type: type[Board[Any]],
        games: Lobby,
        actions: Actions,
        workers: Workers,
        speaker: Speaker,
        *,
        leads_back: bool,
    ) -> None:
        super().__init__(kinds()[game.record.game].title)
        self.game, self._games, self._actions = game, games, actions
        self._board_type, self._leads_back = board_type, leads_back
        self.model = GameModel(self, game, workers, self._pause)
        self.title = FitLabel(ink="soft", least=0.4)
        self._buttons = {act: ActionButton(actions[act]) for act in (Act.UNDO, Act.HINT)}
        label, way = (tr("‹ Back"), Back()) if leads_back else (tr("‹ Home"), GoHome())
        self.first = Button(label, lambda: self.ask(way), "link")
        rules = Button(tr("Rules"), self._show_rules)
        top_bar = Row(self.first, (self.title, 1), *self._buttons.values(), rules, gap=0.3)
        top_bar.setObjectName("top_bar")
        for button in (self.first, rules):
            button.setAutoDefault(False)
        self.board = self._board_type(self.model, Parts(top_bar, self._podium, actions, speaker))
        self.fill(self.board)
        self._resting: QWidget | None = None
        self._focused: QWidget | None = None
        self._announced = ""
        self._notices = warnings(game.record)
        if game.file and game.file.cut_short:
            self._notices.append(
                tr("This game's file was cut short. Here it is, up to its last readable move.")
            )
        self.board.seat_chosen.connect(self._show_seat)
        self.board.about_to_show.connect(self._note_focus)
        self.board.shown.connect(self._follow)
        self.model.coach_failed.connect(self._tell_of_failure)

    def _podium(self) -> Podium:
        record = self.game.record
        again = tr("Rematch") if len(record.players) > 1 else tr("New game")
        first = Button(again, self._rematch, "main", large=True)
        copy = Button(tr("Copy result"), lambda: self._copy(copy), "link")
        links = [
            Button(
                tr("Play {game}", game=kinds()[game].title), partial(self._rematch, game), "link"
            )
            for game in self._games.other_games(record)
        ]
        if self.game.file is None:
            first, links = Button(tr("Back"), lambda: self.ask(Back()), "main", large=True), [copy]
        elif record.origin == Origin.CODE:
            first = Button(tr("Copy result"), lambda: self._copy(first), "main", large=True)
            links.append(Button(tr("Expert's game"), self._show_expert, "link"))
        else:
            links.append(copy)
        if record.daily:
            links.append(Button(tr("Past days"), lambda: self.ask(ShowDaily()), "link"))
        links.append(Button(tr("Save picture"), self._save_picture, "link"))
        review = Button(
            tr("Review"), lambda: self.ask(ShowReview(self.model.view.record)), large=True
        )
        others = [review] if kinds()[record.game].has_review else []
        home = Button(tr("Home"), lambda: self.ask(GoHome()), large=True)
        return Podium(first, *others, home, links=links)

    def _rematch(self, game: str = "") -> None:
        self.attempt(lambda: Play(self._games.rematch(self.game.record, game)))

    def _show_expert(self) -> None:
        yardstick = cast(FiveDiceView, self.model.view).yardstick
        self.ask(
            ShowReview(yardstick.game) if yardstick else Tell(tr("The expert has not played yet."))
        )

    def _copy(self, button: Button) -> None:
        view = self.model.view
        if view.record.origin == Origin.CODE:
            text = line_to_share(view.record, cast(FiveDiceView, view).yardstick)
        else:
            text = result.as_text(view, self.board.podium.result)
        button.setMinimumWidth(button.width())
        button.copy_text(text)

    def _save_picture(self) -> None:
        view = self.model.view
        name = f"{view.record.game}-{view.record.started[:10] or 'game'}.png"
        picture = result.as_picture(self.board, self)
        self.ask(SaveFile(tr("Save a Picture"), name, tr("Pictures"), picture))

    def _show_seat(self, seat: int) -> None:
        self.ask(ShowSeat(self.game, seat))

    def _show_rules(self) -> None:
        self.ask(ShowRules(self.game.record.game, self.game.record.options))

    def _tell_of_failure(self) -> None:
        self.ask(Tell(tr("The coach has stopped working, so play goes on without it.")))

    def _pause(self, view: View[Any]) -> int:
        settings = self.game.settings
        fixed, to_read = self._board_type.pause(view)
        return round((fixed + to_read * SPEED[settings.speed]) * (settings.speed != "instant"))

    def offers(self) -> Offers:
        copy = partial(self.ask, SaveCopy(self.game.record))
        seats = partial(self._show_seat, self.game.state.seat)
        return {
            **self.board.offers(),
            Act.RULES: Offer(self._show_rules),
            Act.SEATS: Offer(seats if self.game.file else None),
            Act.SAVE_COPY: Offer(copy if self.game.file else None),
        }

    def entered(self) -> None:
        self._announced = ""
        self.model.resume()
        self._rest()
        if notices := self._notices:
            self._notices = []
            self.ask(Tell(" ".join(notices)))

    def left(self) -> None:
        self.model.pause()
        self.board.stop()

    def settings_changed(self) -> None:
        if not animated(self.game.settings):
            self.board.tray.settle()
        self.model.resume()

    def escape(self) -> None:
        if self.model.view.automatic:
            self.model.do(self.game.skip)
        elif self._leads_back and self.board.on_podium:
            self.ask(Back())
        else:
            self.board.key(Key.Key_Escape)

    def _note_focus(self) -> None:
        self._focused = self.focusWidget()

    def _follow(self) -> None:
        if self.game.closed:
            self.ask(Play(self.game.successor, over=True) if self.game.successor else Back())
            return
        record, board = self.model.view.record, self.board
        variant = kinds()[record.game].unusual(record.options)
        title = tally.title(self.model.view, self.board.title), variant
        self.title.say(" · ".join(filter(None, title)), self.board.title_ink)
        if board.on_podium:
            tally.show_on(board.podium, self.model.view)
        offers = self.board.offers()
        for act, button in self._buttons.items():
            button.setVisible(act in offers)
        self.offers_changed.emit()
        focused = self._focused
        if focused is None or focused is self._resting or not self._usable(focused):
            self._rest()
        spoken = (board.podium if board.on_podium else board).spoken()
        if spoken != self._announced:
            self._announced = spoken
            announce(self, spoken)

    def _usable(self, widget: QWidget) -> bool:
        return widget.isEnabled() and widget.isVisibleTo(self)

    def _rest(self) -> None:
        """Left to itself, Qt would pass the focus to Home or Undo, one Space away from harm."""
        board = self.board
        places = [board.podium.headline] if board.on_podium else board.resting_places()
        self._resting = next(filter(self._usable, places), self)
        self._resting.setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.model.view.automatic:
            self._actions[Act.MAIN].trigger()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a click that scored must not skip the computer's turn."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, view = key_of(event), self.model.view
        for_the_window = (*_NOT_FOR_THE_TABLE, Key.Key_Escape, Key.Key_M)
        if event.modifiers() & _CHORDS or key in for_the_window:
            event.ignore()
        elif event.isAutoRepeat() and (view.automatic or key not in (Key.Key_Up, Key.Key_Down)):
            return
        elif view.automatic:
            self._actions[Act.MAIN].trigger()
        elif key in self.board.ACTS:
            self._actions[self.board.ACTS[key]].trigger()
        else:
            self.board.key(key)
