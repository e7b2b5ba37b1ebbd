"""The head starts of a table that is being set up: set by hand, or proposed by Make it fair."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from dicegames.core.players import HEAD_STARTS
from dicegames.games.five_dice.head_starts import Proposal
from dicegames.games.five_dice.words.head_starts import went_by
from dicegames.i18n.text import tr
from dicegames.lobby.new_table import NewTable
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.fields import NumberField
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row
from dicegames.ui.widgets.picker import Problem, order_tabs
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Task, Workers


class HeadStarts(Card):
    """A proposal follows the seats and the sheet, until a number is changed by hand."""

    working = Signal(bool)
    opened = Signal()

    def __init__(self, table: NewTable, workers: Workers) -> None:
        super().__init__()
        self._table, self._workers = table, workers
        self._open = any(player.head_start for player in table.players)
        self._proposing = False
        self._task: Task | None = None
        self._shown_for: object = None
        self.fields: list[NumberField] = []
        self._list, self._problem = Column(gap=0.35), Problem()
        self._waiting = Waiting(tr("Working out what is fair…"))
        self._by_hand = Button("", self._toggle, "link")
        about = tr("Points to begin with, so that anybody can win. They count for no best score.")
        fair = Button(tr("Make it fair"), self._make_fair)
        heading = Row((Label(tr("Head start"), "heading"), 1), self._by_hand, fair, gap=0.3)
        self.add(heading, Label(about, ink="soft"), self._problem, self._list, self._waiting)

    @property
    def is_working(self) -> bool:
        return self._task is not None

    def refresh(self) -> None:
        self.setVisible(self._table.takes_head_starts)
        if not self._table.takes_head_starts:
            self._stop()
        elif self._table.line_up != self._shown_for:
            if self._proposing:
                self._make_fair()
            else:
                self._show()

    def _show(self, proposals: Sequence[Proposal] = ()) -> None:
        self._shown_for = self._table.line_up
        self._by_hand.relabel(tr("No head starts") if self._open else tr("Set by hand"))
        if self._list.isAncestorOf(self.window().focusWidget() or self):
            self._by_hand.setFocus()
        limits = HEAD_STARTS[0], HEAD_STARTS[-1]
        self.fields = [
            NumberField(player.label, player.head_start, limits, partial(self._set, seat))
            for seat, player in enumerate(self._table.players)
            if self._open
        ]
        for field, proposal in zip(self.fields, proposals, strict=False):
            field.explain(went_by(proposal))
        self._list.refill(*self.fields)
        self._list.setVisible(self._open)
        order_tabs(self)

    def _toggle(self) -> None:
        self._stop()
        self._open, self._proposing = not self._open, False
        self._table.set_head_starts([0] * len(self._table.players))
        self.opened.emit()
        self._show()

    def _set(self, seat: int, points: int) -> None:
        self._stop()
        self._proposing = False
        self._table.set_head_start(seat, points)

    def _make_fair(self) -> None:
        self._stop()
        self._open = self._proposing = True
        self._task = self._workers.run(
            self, self._table.fair_job, self._proposed, self._failed, self._waiting.advance
        )
        self.opened.emit()
        self._show()
        self._waiting.advance(0)
        self.working.emit(True)

    def _proposed(self, proposals: Sequence[Proposal]) -> None:
        self._stop()
        self._table.set_head_starts([proposal.head_start for proposal in proposals])
        self.opened.emit()
        self._show(proposals)
        said = (f"{player.label}: {player.head_start}" for player in self._table.players)
        announce(self, ", ".join(said))

    def _failed(self) -> None:
        self._stop()
        self._proposing = False
        self._problem.tell(tr("The head starts could not be worked out. You can set them by hand."))

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self._problem.hide()
        self._waiting.advance(None)
        self.working.emit(False)
