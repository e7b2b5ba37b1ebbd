"""The corner of the table that talks: news, a hint, a question or a wait. It never moves."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegames.ui.kit import theme
from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.labels import Label
from dicegames.ui.kit.lettering import CENTRE, WRAP, em
from dicegames.ui.kit.paint import Painter, redraw
from dicegames.ui.kit.progress import building_tables
from dicegames.ui.kit.rects import centred, columns, inset, rows

Answer = tuple[str, Callable[[], object]]


class Question(NamedTuple):
    text: str
    first: Answer
    second: Answer


class Panel(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._question: Question | None = None
        self._framed = self._whole = False
        self.message = Label(size=1.05, align=CENTRE | WRAP, parent=self)
        self.details = Label(size=0.85, ink="soft", align=CENTRE | WRAP, parent=self)
        self.answers = QWidget(self)
        self.first = Button("", lambda: self._answer(1), "main", parent=self.answers)
        self.second = Button("", lambda: self._answer(2), parent=self.answers)
        self.waiting = building_tables(self)

    def say(self, message: str, ink: str = "text", details: str = "", framed: bool = False) -> None:
        self._question, self._framed = None, framed
        self.message.say(message, ink)
        self.details.say(details)
        self.waiting.hide()
        self._place_message(whole=framed and not details)
        redraw(self, framed)

    def ask(self, question: Question) -> None:
        self.say(question.text, framed=True)
        self._question = question
        self._place_message(whole=False)
        self.first.relabel(question.first[0])
        self.second.relabel(question.second[0])

    def wait(self, done: float) -> None:
        self.say("")
        self.waiting.advance(done)
        self.waiting.show()

    def _answer(self, which: int) -> None:
        if self._question:
            (self._question.first if which == 1 else self._question.second)[1]()

    def _halves(self) -> list[QRectF]:
        unit = min(em(self), self.height() / 7)
        return rows(inset(QRectF(self.rect()), unit * 0.6, unit * 0.35), 1.1, 1)

    def _place_message(self, *, whole: bool) -> None:
        self._whole = whole
        top, bottom = self._halves()
        self.message.setGeometry((top.united(bottom) if whole else top).toRect())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_message(whole=self._whole)
        _, bottom = self._halves()
        self.details.setGeometry(bottom.toRect())
        self.waiting.setGeometry(self.rect())
        self.answers.setGeometry(centred(bottom, 22 * em(self), 3 * em(self)).toRect())
        cells = columns(QRectF(self.answers.rect()), 1, 1)
        for button, cell in zip((self.first, self.second), cells, strict=True):
            button.setGeometry(cell.toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._framed:
            with Painter(self) as painter:
                painter.box(QRectF(self.rect()), em(self) * 0.8, theme.FELT_SHADE)
