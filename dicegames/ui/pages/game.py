"""The page of a game or a puzzle: its top bar, its keys and its focus, around one of the boards."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from dicegames.core.players import Player
from dicegames.core.view import Choice
from dicegames.evening.evenings import Evenings
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.lobby.after_result import CHANGE_PLAYERS
from dicegames.lobby.joining import Joining
from dicegames.lobby.naming import SeatNaming
from dicegames.lobby.starting import Starter
from dicegames.lobby.tries import Tries
from dicegames.people.roster import Roster
from dicegames.table.companion import Saver
from dicegames.table.table import Table
from dicegames.ui.actions import Act, Actions, Offer, Offers
from dicegames.ui.boards.board import Parts
from dicegames.ui.boards.catalog import BOARDS
from dicegames.ui.boards.result import ShareButton
from dicegames.ui.keys import ENTER, Key, digit_of, key_of
from dicegames.ui.page import Page
from dicegames.ui.requests import (
    Back,
    GoHome,
    Play,
    Request,
    SaveCopy,
    ShowDaily,
    ShowPlayers,
    ShowReview,
    ShowRules,
    ShowTonight,
    Tell,
)
from dicegames.ui.sound import Speaker
from dicegames.ui.speech import announce
from dicegames.ui.table_model import TableModel
from dicegames.ui.widgets.buttons import ActionButton, Button, SnugButton
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.naming import SeatEditor
from dicegames.ui.widgets.podium import Podium
from dicegames.ui.widgets.seat import Seat
from dicegames.ui.widgets.top_bar import TopBar
from dicegames.ui.workers import Workers

_With = Qt.KeyboardModifier
_CHORDS = _With.ControlModifier | _With.AltModifier | _With.MetaModifier
_FOR_THE_WINDOW = (
    *(Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_Meta, Key.Key_CapsLock),
    *(Key.Key_Escape, Key.Key_M),
)
_ACTS: dict[int, Act] = {Key.Key_R: Act.ROLL, Key.Key_H: Act.HINT}
_PAD_ACTS: dict[int, Act] = {**_ACTS, Key.Key_Backspace: Act.UNDO, Key.Key_C: Act.CHANGE}
_PAD_KEYS: dict[int, str] = {
    Key.Key_Up: "up",
    Key.Key_Down: "down",
    Key.Key_Left: "left",
    Key.Key_Right: "right",
    Key.Key_Plus: "extra",
    Key.Key_Equal: "extra",
    **dict.fromkeys(ENTER, "accept"),
}
_COACH = "coach"


class GamePage(Page):
    table: Table

    def __init__(
        self,
        table: Table,
        joining: Joining,
        roster: Roster,
        starter: Starter,
        tries: Tries,
        evenings: Evenings,
        actions: Actions,
        workers: Workers,
        speaker: Speaker,
        *,
        leads_back: bool,
    ) -> None:
        super().__init__(GAMES[table.record.game].title())
        self.table, self._actions, self._leads_back = table, actions, leads_back
        self._joining, self._starter, self._evenings = joining, starter, evenings
        self._roster, self._tries = roster, tries
        self.model = TableModel(self, table, workers)
        self.title = FitLabel(ink="soft", lines=1)
        self._undo = ActionButton(actions[Act.UNDO])
        label, way = (tr("‹ Back"), Back()) if leads_back else (tr("‹ Home"), GoHome())
        self.first = Button(label, lambda: self.ask(way), "link")
        rules = Button(tr("Rules"), self._show_rules)
        self._in_play = [rules]
        """These buttons are shown until the result is."""
        if not table.is_practice:
            self._in_play = [self._phones_button(), rules, ActionButton(actions[Act.PLAYERS])]
        self._top_bar = TopBar(self.first, self.title, [self._undo, *self._in_play])
        for button in (self.first, *self._in_play):
            button.setAutoDefault(False)
        parts = Parts(self._top_bar, self._podium, actions, speaker)
        self.board = BOARDS[table.record.game].board(self.model, parts)
        self.fill(self.board)
        self._resting: QWidget | None = None
        self._focused: QWidget | None = None
        self._announced = self._notice = ""
        saver = table.companion(Saver)
        self._cut_short = bool(saver and saver.file.cut_short)
        self.board.seat_chosen.connect(self._edit_seat)
        self.board.about_to_show.connect(self._note_focus)
        self.board.shown.connect(self._follow)

    def _phones_button(self) -> Button:
        button = Button(tr("Phones"), lambda: self.ask(ShowPlayers(invite=True)))
        button.setAccessibleName(tr("Play from phones"))
        return button

    # After the game

    def _podium(self) -> Podium:
        """Where no game can follow, Back or Share has the accent."""
        record, ended = self.table.record, self.model.view.result
        buttons: list[Button] = []
        if self.table.is_practice:
            buttons.append(SnugButton(tr("Back"), lambda: self.ask(Back()), "main"))
        is_led = buttons or (ended and ended.choices)
        if GAMES[record.game].has_review:
            buttons.append(SnugButton(tr("Review"), self._review))
        kind = "" if is_led else "main"
        share = ShareButton(self.table, self._roster, self.board, self, self.ask, kind)
        buttons.insert(len(buttons) if is_led else 0, share)
        podium = Podium(buttons, self._links(), self.model.send, self._follow_result)
        podium.panel.verdict.squares.picked.connect(self._review)
        return podium

    def _links(self) -> list[Button]:
        record, ways = self.table.record, dict[str, Request]()
        if self._evenings.goes_on(record):
            ways[tr("See the game night")] = ShowTonight(record.evening)
        if record.daily:
            ways[tr("See the week")] = ShowDaily()
        return [
            SnugButton(label, partial(self.ask, way), "link", large=False)
            for label, way in ways.items()
        ]

    def _review(self, turn: int | None = None) -> None:
        self.ask(ShowReview(self.table.shown_record, turn))

    def _follow_result(self, action: str) -> None:
        if action == CHANGE_PLAYERS:
            self._show_players()
        else:
            self.attempt(lambda: Play(self._starter.follow(self.table.record, action)))

    # The page among the others

    def _show_players(self) -> None:
        self.ask(ShowPlayers())

    def _edit_seat(self, seat: int) -> None:
        """A person's name is typed right there, while the game goes on.

        A seat that a computer plays, or that has been left, leads to the Players page.
        """
        record = self.table.shown_record
        if self.table.is_practice or seat >= len(record.players):
            return
        if record.computers()[seat] or seat in self.table.state.left:
            self._show_players()
            return
        mark = self.model.view.seats[seat].mark
        card = next(card for card in self.board.findChildren(Seat) if card.view.mark == mark)
        naming = SeatNaming(self._joining, self.table, record.players[seat], self._open_own_try)
        SeatEditor(self, card, naming).dismissed.connect(self._rest)

    def _open_own_try(self, player: Player) -> None:
        self.ask(Play(self._tries.play_instead(player, self.table.shown_record)))

    def _show_rules(self) -> None:
        self.ask(ShowRules(self.table.record.game, self.table.record.options))

    def offers(self) -> Offers:
        view, kept = self.model.view, not self.table.is_practice
        choices = {
            Act.MAIN: view.main,
            Act.ROLL: view.roll,
            Act.HINT: view.hint,
            Act.UNDO: view.undo,
            Act.CHANGE: view.change,
        }
        return {act: self._offer(choice) for act, choice in choices.items() if choice} | {
            Act.RULES: Offer(self._show_rules),
            Act.PLAYERS: Offer(self._show_players if kept else None, tr("Players")),
            Act.SAVE_COPY: Offer(partial(self.ask, SaveCopy(self.table.record)) if kept else None),
        }

    def _offer(self, choice: Choice) -> Offer:
        allowed = choice.action in self.model.view.actions
        return Offer(partial(self.model.send, choice.action) if allowed else None, choice.label)

    def entered(self) -> None:
        self._announced = ""
        self.model.resume()
        self._rest()
        if self._cut_short:
            self._cut_short = False
            text = tr("This game's file was cut short. Here it is, up to its last readable move.")
            self.ask(Tell(text))

    def left(self) -> None:
        for editor in self.findChildren(SeatEditor):
            editor.dismiss()
        self.model.pause()
        self.board.stop()

    def settings_changed(self) -> None:
        self.model.resume()

    # Following the view

    def _note_focus(self) -> None:
        self._focused = self.focusWidget()

    def _follow(self) -> None:
        if self.table.closed:
            self.ask(Play(self.table.successor, over=True) if self.table.successor else Back())
            return
        view = self.model.view
        self._undo.setVisible(view.undo is not None)
        for button in self._in_play:
            button.setVisible(view.result is None)
        self._top_bar.show_title(view.title)
        self.offers_changed.emit()
        focused = self._focused
        if focused is None or focused is self._resting or not self._usable(focused):
            self._rest()
        spoken = self.board.podium.spoken() if view.result else view.spoken
        if spoken != self._announced:
            self._announced = spoken
            announce(self, spoken)
        if view.notice != self._notice:
            self._notice = view.notice
            self.ask(Tell(view.notice, _COACH))

    def _usable(self, widget: QWidget) -> bool:
        return widget.isEnabled() and widget.isVisibleTo(self)

    def _rest(self) -> None:
        """Left to itself, Qt would pass the focus to Home or Undo, one Space away from harm."""
        places = (self.board.podium if self.model.view.result else self.board).resting_places()
        self._resting = next(filter(self._usable, places), self)
        self._resting.setFocus()

    # Input

    def escape(self) -> None:
        view = self.model.view
        if view.automatic:
            self.model.send("skip")
        elif self._leads_back and view.result and not view.answers:
            self.ask(Back())
        else:
            self.model.send("close", "cancel", "rethink")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.model.view.automatic:
            self._actions[Act.MAIN].trigger()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a click that scored must not skip the computer's turn."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, view = key_of(event), self.model.view
        acts = _PAD_ACTS if view.real_dice else _ACTS
        if event.modifiers() & _CHORDS or key in _FOR_THE_WINDOW:
            event.ignore()
        elif event.isAutoRepeat() and (view.automatic or key not in (Key.Key_Up, Key.Key_Down)):
            return
        elif view.automatic:
            self._actions[Act.MAIN].trigger()
        elif key in acts:
            self._actions[acts[key]].trigger()
        elif not (view.real_dice and self._press_on_pad(key)):
            self.board.key(key)

    def _press_on_pad(self, key: int) -> bool:
        """Says whether the key was the pad's. A digit always is."""
        digit = digit_of(key)
        action = _PAD_KEYS.get(key, "") if digit is None else f"enter {digit}"
        if action in self.model.view.actions and isinstance(self.focusWidget(), QAbstractButton):
            # It would take the space between two faces, or the Enter after a number, as a press.
            self.setFocus()
        return self.model.send(action) or digit is not None
