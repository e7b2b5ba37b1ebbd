"""Messages from the window itself."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import FitLabel, Picture
from dicegames.ui.widgets.layout import Card, Row

Answering = tuple[str, Callable[[], object]]
"""These are the words of a notice's own button, and what it does."""


class Notice(Card):
    """A notice has a strip of its own under the page, so it covers no control and blocks no
    play."""

    def __init__(self) -> None:
        self.message = FitLabel(align=paint.LEFT)
        self._close = Button("", self.hide)
        self._do = Button("", self._answer)
        super().__init__(Row((self.message, 1), self._do, self._close), pad=0.5)
        self._answering: Answering | None = None
        self._topic = ""
        self.reword()

    def reword(self) -> None:
        """A message in the old language goes."""
        self._close.relabel(tr("Close"))
        self.hide()

    def tell(self, text: str, topic: str = "", answer: Answering | None = None) -> None:
        """An empty text takes back the message on show, if that is on the same topic."""
        if text:
            self._topic, self._answering = topic, answer
            self._do.relabel(answer[0] if answer else "")
            self._do.setVisible(answer is not None)
            self.message.say(text)
            self.show()
            announce(self, text)
        elif topic == self._topic:
            self.hide()

    def _answer(self) -> None:
        self.hide()
        if self._answering:
            self._answering[1]()


class UnsavedMark(Picture):
    def __init__(self) -> None:
        super().__init__(7.5, 1.3)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.reword()
        self.hide()

    def reword(self) -> None:
        self.setText(tr("● Not saved"))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        pill = paint.inset(rect, look.em / 8)
        paint.box(painter, pill, look.em, look.room.bad)
        words = paint.inset(pill, look.em / 2, 0)
        paint.text(painter, words, self.text(), paint.font_of(0.8, bold=True), theme.PIP)
