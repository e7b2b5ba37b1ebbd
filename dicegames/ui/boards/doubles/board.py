"""The Doubles board: seats around the tray, and the ladder or the race track beside them."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from dicegames.core.view import Figures, View
from dicegames.games.doubles.board_view import DoublesView
from dicegames.games.doubles.choice_view import choose_action
from dicegames.ui.actions import Act
from dicegames.ui.boards.board import Board, Parts
from dicegames.ui.boards.doubles.choice import ChoiceFelt, DiceChoice
from dicegames.ui.boards.doubles.ladder import LadderPicture
from dicegames.ui.boards.doubles.match import MatchList
from dicegames.ui.boards.doubles.stands import RoundStrip, StandPicture
from dicegames.ui.boards.doubles.throws import Throws
from dicegames.ui.boards.doubles.track import TrackPicture
from dicegames.ui.keys import ENTER, digit_of
from dicegames.ui.table_model import TableModel
from dicegames.ui.widgets.buttons import ActionButton, SnugButton
from dicegames.ui.widgets.effects import slide_chips
from dicegames.ui.widgets.figures import FigureTable
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Card, Column, Row, by_share
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.seat import Seat
from dicegames.ui.widgets.tray import Tray


class DoublesBoard(Board):
    def __init__(self, model: TableModel, parts: Parts) -> None:
        super().__init__(model, parts)
        board: DoublesView = self.view.board
        self.seats = [Seat(partial(self.seat_chosen.emit, n)) for n in range(len(self.view.seats))]
        for seat in self.seats:
            seat.setEnabled(not model.table.is_practice)
        self.stands = StandPicture(), StandPicture()
        self.tray = Tray(3, holdable=False, sides=self.stands)
        self.strip, self.side = RoundStrip(), TrackPicture() if board.track else LadderPicture()
        self.match = MatchList()
        self.heading = FitLabel(role="strong", align=LEFT, lines=1)
        self.note = FitLabel(role="small", ink="soft", align=LEFT, lines=3)
        self.figures = FigureTable(0)
        self.choices = {option.dice: DiceChoice(self._choose) for option in board.options}
        self._tiles = Row(*(by_share(tile, 1) for tile in self.choices.values()), gap=0.5)
        self._middle = QStackedWidget()
        self._middle.addWidget(self.tray)
        self.choice_felt = ChoiceFelt()
        self._middle.addWidget(self.choice_felt)
        self.beside_main = SnugButton("", self._press_beside_main)
        self.beside_main.setAutoDefault(False)
        # The large button keeps its place whether or not there is one beside it.
        sides = QWidget(), Row((self.beside_main, 1))
        self.controls = Row(by_share(sides[0], 1), self.main, by_share(sides[1], 1), gap=0.4)
        self.controls.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        pictures = (
            by_share(w, 1, even_hidden=False) for w in (self.side, self.match, self.figures)
        )
        self.paper = Card(self.heading, *pictures, self.note, pad=0.7)
        if self.view.real_dice:
            self.throws = Throws(model.send)
            self.controls.box.insertWidget(self.controls.box.indexOf(self.main), self.face_pad, 8)
            self.paper.box.insertWidget(1, *by_share(self.throws, 1, even_hidden=False))
            change = ActionButton(parts.actions[Act.CHANGE])
            change.setProperty("snug", True)
            self.paper.add(change)
        self._pot = board.pot
        self._lay_out(parts.top_bar, with_rounds=board.rounds is not None)

    def _lay_out(self, top_bar: QWidget, *, with_rounds: bool) -> None:
        """The seats go clockwise from the bottom left, and keep their places in a rematch."""
        turned = self.view.rotation
        seats = self.seats[-turned:] + self.seats[:-turned]
        above = (len(seats) + 1) // 2

        def side_of(cards: list[Seat]) -> tuple[QWidget, int]:
            spare = QWidget(), QWidget()
            ends = [by_share(end, 5 * max(0, max(above, 2) - len(cards))) for end in spare]
            return by_share(Row(ends[0], *(by_share(c, 10) for c in cards), ends[1], gap=0.4), 112)

        under = by_share(self.strip, 52 if with_rounds else 1)
        if self.choices and self.view.real_dice:
            # The tray is needed for the faces that are being entered.
            under = by_share(self._tiles, 190)
        else:
            self.choice_felt.add(by_share(Row(by_share(self._tiles, 1), pad=0.45), 82))
        self._playing = Column(
            side_of(seats[1 : above + 1]),
            by_share(self._middle, 430 if with_rounds or self.view.real_dice else 540),
            side_of([seats[0], *reversed(seats[above + 1 :])]),
            under,
            self.controls,
            by_share(self.guide, 92),
            gap=0.35,
        )
        self.felt.addWidget(self._playing)
        felt = Column(top_bar, by_share(self.felt, 1))
        self.fill(Row(by_share(felt, 74), by_share(self.paper, 26), gap=1.1, pad=0.8))

    def sheet_to_keep(self) -> tuple[QWidget, int] | None:
        board: DoublesView = self.view.board
        if not board.match:
            return None
        picture = MatchList()
        picture.show_match(board.match)
        heading = FitLabel(board.heading, "strong", align=LEFT, lines=1)
        return Card(heading, by_share(picture, 1), pad=0.7), 32

    # Input

    def key(self, key: int) -> None:
        if key in ENTER:
            self.model.send("next")
        elif (dice := digit_of(key)) and choose_action(dice) in self.view.actions:
            self.model.send("land")
            self._choose(choose_action(dice))

    def _press_beside_main(self) -> None:
        if choice := self.view.board.beside_main:
            self.model.send(choice.action)

    def _choose(self, action: str) -> None:
        if self.model.send(action) and action != "roll":
            self._speaker.play("hold")
        self.refresh()

    # What is shown

    def show_view(self, view: View) -> None:
        board: DoublesView = view.board
        self._show_paper(board, view.figures if self.guide.shows_figures else ())
        if view.result:
            return
        self.felt.setCurrentWidget(self._playing)
        for card, seat in zip(self.seats, view.seats, strict=True):
            card.show_seat(seat)
        self.tray.show_tray(view.tray)
        self._middle.setCurrentWidget(self.choice_felt if board.question else self.tray)
        if board.question:
            self.choice_felt.question.say(*board.question)
        self.beside_main.setVisible(board.beside_main is not None)
        if board.beside_main:
            self.beside_main.relabel(board.beside_main.label)
        for picture, stand in zip(self.stands, board.stands, strict=True):
            picture.show_stand(stand)
        if board.rounds:
            self.strip.show_rounds(board.rounds)
        for option in board.options:
            self.choices[option.dice].show_option(option, enabled=option.action in view.actions)
        if view.real_dice:
            self.main.setVisible(not view.face_pad)
            self.face_pad.setVisible(view.face_pad)
        self._move_chips(board)

    def _show_paper(self, board: DoublesView, figures: Figures) -> None:
        """Shows the rolls to correct, the match's end, or the game with any figures of a hint."""
        self.heading.say(board.heading)
        self.note.say(board.note)
        self.figures.show_figures(figures)
        self.figures.setVisible(bool(figures))
        self.match.setVisible(bool(board.match))
        self.match.show_match(board.match)
        in_play = not (board.throws or board.match)
        self.side.setVisible(in_play)
        self.note.setVisible(in_play and not figures)
        if isinstance(self.side, TrackPicture) and board.track:
            self.side.show_track(board.track, moving=self.moving)
        elif isinstance(self.side, LadderPicture) and board.ladder:
            self.side.show_ladder(board.ladder)
        if self.view.real_dice:
            self.throws.show_throws(board.throws)

    def _move_chips(self, board: DoublesView) -> None:
        pot, before, self._pot = self.stands[1], self._pot, board.pot
        if self.moving and board.pot and not before:
            slide_chips(self, [(self.seats[seat], pot) for seat in board.payers])
        elif self.moving and before and board.taker is not None:
            slide_chips(self, [(pot, self.seats[board.taker])])
