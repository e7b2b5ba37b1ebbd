"""The Five Dice board: seats, tray and coach on the left, and the sheet beside them."""

from functools import cached_property

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegames.core.view import View, hold_action
from dicegames.games.five_dice.moves import score_action
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.view import FiveDiceView
from dicegames.ui.actions import Act
from dicegames.ui.boards.board import Board, Parts
from dicegames.ui.boards.five_dice.picker import Picker
from dicegames.ui.boards.five_dice.seats import ChanceBar, SeatButtons
from dicegames.ui.boards.five_dice.sheet import ScoreSheet, paper_share
from dicegames.ui.keys import ENTER, Key, digit_of
from dicegames.ui.table_model import TableModel
from dicegames.ui.theme import look
from dicegames.ui.widgets.buttons import ActionButton
from dicegames.ui.widgets.controls import Answers
from dicegames.ui.widgets.die import DicePicture
from dicegames.ui.widgets.effects import fly_points, middle_of
from dicegames.ui.widgets.figures import FigureTable
from dicegames.ui.widgets.labels import FitLabel, Gap
from dicegames.ui.widgets.layout import Column, Row, by_share, stacked
from dicegames.ui.widgets.paint import CENTRE, LEFT
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.widgets.tray import Tray

_ROOMY = 40
"""A board of so many ems in height has room for a child's larger button."""
_LEAST_CHANCES, _LEAST_WORDS = 1.3, 5.3
"""The tray gives way before these heights do. They are in snug ems."""


class FiveDiceBoard(Board):
    def __init__(self, model: TableModel, parts: Parts) -> None:
        super().__init__(model, parts)
        self.seats = SeatButtons(len(self.view.seats), self.seat_chosen.emit)
        self.seats.setEnabled(not model.table.is_practice)
        self.chances, self.sheet = ChanceBar(), ScoreSheet()
        self.tray = Tray(DICE, holdable=True)
        self.roll_on = ActionButton(parts.actions[Act.ROLL], "link")
        self.roll_on.setProperty("snug", True)
        self.answers, self.waiting = Answers(model.send), Waiting()
        self.detail = FitLabel(ink="soft", align=CENTRE | Qt.AlignmentFlag.AlignTop, lines=3)
        self.box_picture, self.box_words = DicePicture((0,) * DICE, 1.5), FitLabel(align=LEFT)
        self._buttons = Row((QWidget(), 1), self.main, (Row(self.roll_on, None), 1))
        self._explanation = Row(None, self.box_picture, (self.box_words, 8), None, gap=0.8)
        self.controls = stacked(self._buttons, self.answers)
        if self.view.real_dice:
            self.controls.addWidget(self.face_pad)
        self.figures = FigureTable(0)
        self.guide.box.insertWidget(1, *by_share(self.figures, 1, even_hidden=False))
        self.below = stacked(self.detail, self._explanation, self.waiting)
        self._explained = QModelIndex()
        self._lay_out(parts.top_bar)
        self.tray.picked.connect(self._toggle)
        self.sheet.chosen.connect(lambda _, action: model.send(action))
        self.sheet.tapped.connect(lambda: model.send("skip", "cancel"))
        self.sheet.explained.connect(self._explain)

    def _lay_out(self, top_bar: QWidget) -> None:
        self._words = Column(
            by_share(self.guide, 1), by_share(self.below, 1, even_hidden=False), gap=0
        )
        self._playing = Column(
            by_share(self.seats, 0),
            by_share(self.chances, 32),
            by_share(self.tray, 500),
            Gap(0.2),
            self.controls,
            by_share(self._words, 195),
            gap=0.25,
        )
        self.felt.addWidget(self._playing)
        self._side = Column(top_bar, by_share(self.felt, 1))
        self._whole = Row(by_share(self._side, 1), by_share(self.sheet, 1), gap=1.1, pad=0.8)
        self._share_room(self.view)
        self.fill(self._whole)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room(self.view)

    def _share_room(self, view: View) -> None:
        """Shares the room by the number of seats, which grows when a latecomer joins."""
        seats = len(view.seats)
        # The seats go by the board's height alone, so that larger text takes no room from them.
        self.seats.fit(seats, self.height())
        self.chances.setMinimumHeight(look.snug(_LEAST_CHANCES))
        self._words.setMinimumHeight(look.snug(_LEAST_WORDS))
        self.main.enlarge(view.board.sheet.for_child and self.height() >= look.px(_ROOMY))
        self._whole.box.setStretchFactor(self._side, 100 - paper_share(seats))
        self._whole.box.setStretchFactor(self.sheet, paper_share(seats))

    @cached_property
    def picker(self) -> Picker:
        self.felt.addWidget(picker := Picker(self.model.send))
        return picker

    def sheet_to_keep(self) -> tuple[QWidget, int]:
        sheet = ScoreSheet()
        sheet.show_sheet(self.view.board.sheet)
        return sheet, paper_share(len(self.view.seats))

    # Input

    def key(self, key: int) -> None:
        selected = self.sheet.selected
        if (digit := digit_of(key)) is not None:
            self._toggle(digit - 1)
        elif key in (Key.Key_Up, Key.Key_Down):
            self.model.send("land")
            self.model.send("rethink")
            self.sheet.step(1 if key == Key.Key_Down else -1)
        elif selected is not None and (
            key in ENTER or (key == Key.Key_Space and self.sheet.grid.hasFocus())
        ):
            self.model.send(score_action(selected))
        elif key == Key.Key_Space and not (self.view.face_pad or self.view.answers):
            self.model.send("take")

    def resting_places(self) -> list[QWidget]:
        can_score = self.sheet.usable and not self.view.real_dice
        sheet = [self.sheet.grid] if can_score else []
        return [*self.answers.accented(), *super().resting_places(), *sheet]

    def _toggle(self, place: int) -> None:
        if self.model.send(hold_action(self.view.tray.held ^ {place})):
            self._speaker.play("hold")

    # What is shown

    def show_view(self, view: View) -> None:
        board: FiveDiceView = view.board
        self._share_room(view)
        self.sheet.show_sheet(board.sheet)
        if board.pick:
            self.picker.show_pick(board.pick)
            self.felt.setCurrentWidget(self.picker)
        elif not view.result:
            self.felt.setCurrentWidget(self._playing)
            self.seats.show_seats(view.seats, len(self.model.table.record.players))
            self.chances.show_chances(board, view.seats)
            self.tray.show_tray(view.tray, enabled=hold_action(frozenset()) in view.actions)
            self.detail.say(view.detail)
            self.figures.show_figures(view.figures)
            self.figures.setVisible(self.guide.shows_figures)
            self.guide.label.setHidden(self.guide.shows_figures)
            self._show_controls(view, board)
            self._explain(self._explained)

    def mark_event(self, view: View) -> None:
        super().mark_event(view)
        board: FiveDiceView = view.board
        if (written := board.written) and self.moving:
            cell = self.sheet.middle_of(written.box, written.seat, self)
            colour = view.seats[written.seat].mark.colour
            fly_points(self, middle_of(self.tray, self), cell, str(written.points), colour)

    def _show_controls(self, view: View, board: FiveDiceView) -> None:
        self.main.rolls = board.rolls
        self.roll_on.setVisible(board.roll_on)
        self.answers.show_choices(view.answers, view.actions)
        if view.answers:
            self.controls.setCurrentWidget(self.answers)
        else:
            self.controls.setCurrentWidget(self.face_pad if view.face_pad else self._buttons)

    def _explain(self, index: QModelIndex) -> None:
        self._explained, progress = index, self.view.progress
        self.waiting.advance(progress)
        if index.isValid() and not self.view.answers:
            label = self.sheet.model.labels[index.row()]
            self.box_picture.show_dice(label.picture)
            self.box_words.say(f"{label.title}: {self.sheet.model.explanation(index)}")
            self.below.setCurrentWidget(self._explanation)
        else:
            self.below.setCurrentWidget(self.detail if progress is None else self.waiting)
        self._join_hint()

    def _join_hint(self) -> None:
        """Makes one paragraph of a hint and its reason, unless something else stands below."""
        view, is_free = self.view, self.below.currentWidget() is self.detail
        joined = view.guide.ink == "hint" and is_free
        if joined:
            self.guide.label.say_hint(view.guide.text, view.detail)
        else:
            self.guide.label.say(*view.guide)
        self.below.setHidden(joined or self.guide.shows_figures)
