"""A message that lies over the top of the page until it is closed. It never blocks play."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from dicegames.text import tr
from dicegames.ui.kit import theme
from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.labels import Label
from dicegames.ui.kit.lettering import em
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.stack import Card, Row


class Notice(Card):
    def __init__(self, parent: QWidget) -> None:
        self.message = Label(size=0.95)
        self.close_button = Button(tr("Close"), self.hide, size=0.9)
        super().__init__(Row((self.message, 1), self.close_button), pad=0.6)
        self.setParent(parent)
        self.topic = ""

    def tell(self, text: str, topic: str) -> None:
        self.topic = topic
        self.message.say(text)
        self.show()
        self.raise_()
        self.place()

    def place(self) -> None:
        if (room := self.parentWidget()) and not self.isHidden():
            margin = round(em(self) / 2)
            width = min(room.width() - 2 * margin, round(46 * em(self)))
            height = min(self.heightForWidth(width), room.height() // 2)
            self.setGeometry((room.width() - width) // 2, margin, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with Painter(self) as painter:
            radius = min(em(self), self.height() / 4)
            painter.frame(QRectF(self.rect()), radius, theme.ACCENT_EDGE, 2)
