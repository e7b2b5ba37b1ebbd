"""A finished game to take away: as a picture of its podium and its sheet."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from dicegames.core.words import joined
from dicegames.games.catalog import GAMES
from dicegames.records.dates import local_time
from dicegames.records.record import Record
from dicegames.storage.summary import time_of
from dicegames.ui.board import Board
from dicegames.ui.locale import day_text
from dicegames.ui.theme import look
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Column, Row, by_share
from dicegames.ui.widgets.podium import Podium

_EMS = 80, 48
_ALONE = 46
_PIXELS_HIGH = 1200


def caption(record: Record) -> str:
    game, began = GAMES[record.game], time_of(record.started)
    day = day_text(local_time(began).date()) if began > 0 else ""
    return joined(game.title(), record.sheet_name or game.variant(record.options), day)


def as_picture(board: Board, title: str, page: QWidget) -> bytes:
    """A PNG, laid out afresh, so that all of the sheet is there however small the window is."""
    podium = Podium()
    podium.show_result(board.podium.result)
    side = Column(FitLabel(title, ink="soft", lines=1), (podium, 1))
    whole, (width, height) = Row(gap=1.1, pad=0.8), _EMS
    if beside := board.sheet_to_keep():
        sheet, share = beside
        whole.add(by_share(side, 100 - share), by_share(sheet, share))
    else:
        whole.add(side)
        width = _ALONE
    return as_png(whole, page, width, height)


def as_png(whole: QWidget, page: QWidget, width: float, height: float) -> bytes:
    """Of a widget that was made for it, laid out at this size in ems."""
    # Beside the page and so out of sight, but with its style.
    whole.setParent(page)
    whole.setGeometry(page.width(), 0, look.px(width), look.px(height))
    whole.show()
    scale = _PIXELS_HIGH / whole.height()
    image = QImage(whole.size() * scale, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(scale)
    image.fill(look.room.ground)
    whole.render(image, renderFlags=QWidget.RenderFlag.DrawChildren)
    whole.hide()
    whole.deleteLater()
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())
