"""A finished game to take away: as text, or as a picture of its podium and its sheet."""

from datetime import date
from typing import Any

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from dicegames.stats.summary import time_of
from dicegames.table.controller import View
from dicegames.ui import tally
from dicegames.ui.board import Board
from dicegames.ui.kinds import kinds
from dicegames.ui.locale import day_text
from dicegames.ui.theme import look
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Column, Row, by_share
from dicegames.ui.widgets.podium import Podium, Result

_EMS = 80, 48
_ALONE = 46
_PIXELS_HIGH = 1200


def _caption(view: View[Any]) -> str:
    record, kind = view.record, kinds()[view.record.game]
    began = time_of(record.started)
    day = day_text(date.fromtimestamp(began)) if began > 0 else ""
    parts = kind.title, kind.variant(record.options), day
    return " · ".join(filter(None, parts))


def as_text(view: View[Any], result: Result) -> str:
    lines = [_caption(view), result.headline]
    for standing in result.standings:
        unit = "" if standing.left else standing.note
        lines.append(f"{standing.place}. {standing.who}: {standing.score} {unit}".rstrip())
    if ranked := tally.ranked(view):
        lines += ["", tally.heading(view)]
        lines += [f"{view.record.names[seat]}: {tally.won(own)}" for seat, own in ranked]
    return "\n".join(lines)


def as_picture(board: Board[Any], page: QWidget) -> bytes:
    """A PNG, laid out afresh, so that all of the sheet is there however small the window is."""
    podium, view = Podium(), board.model.view
    podium.show_result(*board.podium.result)
    tally.show_on(podium, view)
    side = Column(FitLabel(_caption(view), ink="soft", lines=1), (podium, 1))
    whole, (width, height) = Row(gap=1.1, pad=0.8), _EMS
    if beside := board.sheet_to_keep():
        sheet, share = beside
        whole.add(by_share(side, 100 - share), by_share(sheet, share))
    else:
        whole.add(side)
        width = _ALONE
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
