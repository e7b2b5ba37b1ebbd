"""A finished game to take away: as text, or as a picture of its result and its sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer, QTimer
from PySide6.QtGui import QGuiApplication, QHideEvent, QImage
from PySide6.QtWidgets import QWidget

from dicegames.core.words import joined
from dicegames.friends.sharing import result_text, text_to_share
from dicegames.games.catalog import GAMES
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import tr
from dicegames.learning.verdict_at_table import VerdictAtTable
from dicegames.people.line_up import are_same
from dicegames.people.roster import Roster
from dicegames.records.dates import local_time
from dicegames.records.record import Record
from dicegames.storage.summary import time_of
from dicegames.table.table import Table
from dicegames.ui.boards.board import Board
from dicegames.ui.locale import day_text
from dicegames.ui.requests import Request, SaveFile
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Column, Row, by_share
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.podium import ResultPanel
from dicegames.ui.widgets.sender_name import with_a_name

_EMS = 80, 48
_ALONE = 46
_COPIED_FOR = 2500
"""The button says that it has copied for so many milliseconds."""
_PIXELS_HIGH = 1200


class ShareButton(MenuButton):
    def __init__(
        self,
        table: Table,
        roster: Roster,
        board: Board,
        page: QWidget,
        ask: Callable[[Request], None],
        kind: str,
    ) -> None:
        super().__init__(tr("The result as text, or as a picture"), kind)
        self._table, self._board, self._page, self._ask = table, board, page, ask
        self._roster = roster
        self.setProperty("large", True)
        ways = (
            (tr("Copy the text"), self._copy_text),
            (tr("Copy the picture"), self._copy_picture),
            (tr("Save the picture…"), self._save_picture),
        )
        self.offer(tr("Share"), [(words, partial(self._ask_for, way)) for words, way in ways])
        self._label = self.text()
        self._wanted: Callable[[], None] | None = None
        board.shown.connect(self._share_when_judged)

    def _ask_for(self, way: Callable[[], None]) -> None:
        self._wanted = way
        self.relabel(tr("Thinking…"))
        self._share_when_judged()

    def _share_when_judged(self) -> None:
        """The squares and the medal belong to a result, so sharing waits for them."""
        judge, way = self._table.companion(VerdictAtTable), self._wanted
        if way and not (judge and judge.is_awaited):
            self._stop_waiting()
            self._share_with_a_name(way)

    def _share_with_a_name(self, way: Callable[[], None]) -> None:
        """Among several people, the one who sends is the person at this computer."""

        def share() -> None:
            self._table.resume()  # The result takes up a name that has just been given.
            way()

        record = self._table.shown_record
        senders = [record.players[seat] for seat in record.people]
        if len(senders) > 1:
            senders = [player for player in senders if are_same(player, self._roster.playing)]
        if senders:
            with_a_name(self, senders[0], self._roster.file, share)
        else:
            way()

    def _stop_waiting(self) -> None:
        self._wanted = None
        self.relabel(self._label)

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop_waiting()

    def _copy_text(self) -> None:
        """One person sends their own lines. Several send the standings, with any verdicts."""
        record, ended = self._table.shown_record, self._board.view.result
        assert ended
        judge = self._table.companion(VerdictAtTable)
        verdicts = (judge and judge.verdicts) or ()
        state = self._table.state
        is_whole = isinstance(state, FiveDice) and state.played_out
        is_own = is_whole and len(record.people) == 1 and record.people[0] not in state.left
        standings = "" if is_own else result_text(caption(record), ended)
        own = text_to_share(record, verdicts, self._roster.people) if is_own or verdicts else ""
        QGuiApplication.clipboard().setText(joined(standings, own, by="\n\n"))
        self._say_copied()

    def _copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(QImage.fromData(self._picture()))
        self._say_copied()

    def _say_copied(self) -> None:
        self.relabel(tr("Copied"))
        announce(self, tr("Copied"))
        QTimer.singleShot(_COPIED_FOR, self, partial(self.relabel, self._label))

    def _save_picture(self) -> None:
        record = self._table.shown_record
        name = f"{record.game}-{record.started[:10] or 'game'}.png"
        self._ask(SaveFile(tr("Save a Picture"), name, tr("Pictures"), self._picture()))

    def _picture(self) -> bytes:
        return as_picture(self._board, caption(self._table.shown_record), self._page)


def caption(record: Record) -> str:
    game, began = GAMES[record.game], time_of(record.started)
    day = day_text(local_time(began).date()) if began > 0 else ""
    return joined(game.title(), record.sheet_name or game.variant(record.options), day)


def as_picture(board: Board, title: str, page: QWidget) -> bytes:
    """Returns a PNG, laid out afresh, so that all of the sheet is there however small the window
    is."""
    assert board.view.result
    panel = ResultPanel()
    panel.show_result(board.view.result)
    side = Column(FitLabel(title, ink="soft", lines=1), (panel, 1))
    whole, (width, height) = Row(gap=1.1, pad=0.8), _EMS
    if beside := board.sheet_to_keep():
        sheet, share = beside
        whole.add(by_share(side, 100 - share), by_share(sheet, share))
    else:
        whole.add(side)
        width = _ALONE
    return as_png(whole, page, width, height)


def as_png(whole: QWidget, page: QWidget, width: float, height: float) -> bytes:
    """Returns a PNG of `whole`, laid out at this size in ems. The widget is then deleted."""
    # The widget lies beside the page, where it is out of sight but has the page's style.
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
