"""Five Dice with real dice: people throw, and type or click the faces."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dicegames.record import Record
from dicegames.rules.boxes import DICE
from dicegames.rules.core import FACES, Keep, Score
from dicegames.storage.games import GameFile
from dicegames.text import tr, trn
from dicegames.ui.five_dice.table import FiveDiceTable
from dicegames.ui.kit.buttons import Pressable, focus_ring
from dicegames.ui.kit.die import paint_die
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.rects import centred, columns
from dicegames.ui.table.base import digit_of

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator


class _FaceButton(Pressable):
    def __init__(self, parent: QWidget, face: int) -> None:
        super().__init__(parent)
        self._face = face
        self.counts_every_click = True
        self.relabel(tr("Enter a {face}", face=face))

    def draw(self, painter: Painter, rect: QRectF) -> None:
        side = focus_ring(painter, self, rect, rect.height() / 4).height()
        paint_die(painter, rect.center(), side * (0.92 if self.underMouse() else 0.84), self._face)


class RealDiceTable(FiveDiceTable):
    def __init__(self, go: "Navigator", record: Record, file: GameFile | None) -> None:
        super().__init__(go, record, file)
        self._typed: list[int] = []
        self._throwing_again = False
        self.undo_button.relabel(tr("Correct"))
        self.pad = QWidget(self)
        self.faces = [_FaceButton(self.pad, face) for face in FACES]
        for face, button in zip(FACES, self.faces, strict=True):
            button.clicked.connect(lambda _=False, face=face: self.enter(face))

    @property
    def entering(self) -> bool:
        return self._throwing_again or self.game.to_throw > 0

    def roll(self) -> None:
        if not self.entering:
            super().roll()

    def toggle(self, place: int) -> None:
        if not self.entering:
            super().toggle(place)

    def commit(self, move: Keep | Score) -> None:
        if isinstance(move, Score):
            super().commit(move)
        else:
            self.question, self._throwing_again = None, True
            self.play.do(partial(self.session.hold, move))

    def enter(self, face: int) -> None:
        self._typed.append(face)
        if len(self._typed) < DICE - len(self.session.held):
            self.desk.sound("hold")
            self.refresh()
        else:
            faces, self._typed, self._throwing_again = tuple(self._typed), [], False
            self.play.do(partial(self.session.roll, faces))

    def undo(self) -> None:
        """One step back: a typed face, the choice to throw again, a whole throw or a box."""
        if self._typed:
            self._typed.pop()
        elif self._throwing_again:
            self._throwing_again = False
        else:
            super().undo()
        self.refresh()

    def on_key(self, event: QKeyEvent) -> None:
        digit = digit_of(event)
        if event.key() == Qt.Key.Key_Backspace:
            self.undo()
        elif not self.entering:
            super().on_key(event)
        elif digit is not None and digit in FACES:
            self.enter(digit)

    def tumble(self) -> None:
        self.desk.sound("hold")

    def show_state(self) -> None:
        super().show_state()
        entering = self.entering
        self.allow(self.pad, entering, entering)
        self.allow(self.undo_button, self.session.can_undo or bool(self._typed))
        if entering:
            self.paper.show_game(self.game._replace(kept=self.session.keep.faces))
            self.allow(self.hint_button, False)
            text = trn(
                "{name}, throw {n} die, then type or click its face.",
                "{name}, throw {n} dice, then type or click their faces.",
                DICE - len(self.session.held),
                name=self.record.names[self.game.seat],
            )
            self.guide.say(text)

    def lay_dice(self) -> None:
        if not self.entering:
            super().lay_dice()
            return
        typed, held = iter(self._typed), self.session.held
        self.dice.lay(
            [self.game.dice[p] if p in held else next(typed, 0) for p in range(DICE)], held
        )
        for die in self.dice.dice:
            self.allow(die, False)

    def show_roll_button(self) -> None:
        if self.entering:
            self.allow(self.roll_button, False, False)
        else:
            super().show_roll_button()

    def resting_places(self) -> list[QWidget]:
        return [self.faces[0], *super().resting_places()]

    def arrange(self, room: QRectF, unit: float) -> None:
        super().arrange(room, unit)
        button = QRectF(self.roll_button.geometry())
        side = min(button.height(), self.dice.width() / len(FACES))
        strip = QRectF(self.dice.x(), button.top(), self.dice.width(), button.height())
        self.pad.setGeometry(centred(strip, side * len(FACES), side).toRect())
        for face, cell in zip(self.faces, columns(QRectF(self.pad.rect()), *[1] * 6), strict=True):
            face.setGeometry(cell.toRect())
