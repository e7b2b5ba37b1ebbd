"""Head starts: proposed by Make it fair, or set one by one."""

from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from dicegames.core.players import HEAD_STARTS, Player
from dicegames.games.five_dice.head_starts import Proposal
from dicegames.games.five_dice.words.head_starts import went_by
from dicegames.i18n.text import percent, tr
from dicegames.lobby.who_plays import WhoPlays
from dicegames.people.line_up import head_starts_text, key_of
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.fields import NumberField
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Row
from dicegames.ui.widgets.pop_over import PopOver
from dicegames.ui.workers import Task, Workers

_WIDTH = 24
"""This is the width of the card that sets a head start, in ems."""


class HeadStarts(QObject):
    """A proposal follows the players and the sheet, until a number is changed by hand."""

    changed = Signal()

    def __init__(self, page: QWidget, who: WhoPlays, workers: Workers) -> None:
        super().__init__(page)
        self._page, self._who, self._workers = page, who, workers
        self._task: Task | None = None
        self._proposed_for: Hashable = None
        self._reasons: dict[Hashable, str] = {}
        self.status = ""
        """Says how Make it fair is getting on."""

    @property
    def is_working(self) -> bool:
        return self._task is not None

    def follow(self) -> None:
        if self._proposed_for is None:
            return
        if not self._who.can_be_made_fair:
            self._stop()
        elif self._who.fairness_rests_on != self._proposed_for:
            self.make_fair()

    def make_fair(self) -> None:
        self._stop()
        self._proposed_for, job = self._who.fairness_rests_on, self._who.fair_job
        done = partial(self._proposed, self._who.line_up.record.players)
        self._task = self._workers.run(self, job, done, self._failed, self._progressed)
        self._progressed(0)

    def clear(self) -> None:
        self._stop()
        self._who.next_game.set_head_starts(dict.fromkeys(self._who.line_up.everybody, 0))

    def edit(self, player: Player, chip: QWidget) -> PopOver:
        limits, points = (HEAD_STARTS[0], HEAD_STARTS[-1]), player.head_start
        label = tr("Head start for {name}", name=player.label)
        field = NumberField(label, points, limits, partial(self._set, player))
        field.explain(self._reasons.get(key_of(player), ""))
        about = tr("Points to begin with, so that anybody can win. They count for no best score.")
        done = Button(tr("Close"), lambda: editor.dismiss())
        card = Card(field, Row((Label(about, "small", "soft"), 1), done), pad=0.8)
        editor = PopOver(self._page, chip, card, _WIDTH)
        field.spin.lineEdit().returnPressed.connect(editor.dismiss)
        field.spin.setFocus()
        field.spin.selectAll()
        return editor

    def _set(self, player: Player, points: int) -> None:
        self._stop()
        self._who.next_game.set_head_starts({player: points})

    def _progressed(self, done: float) -> None:
        self.status = f"{tr('Working out what is fair…')} {percent(done)}"
        self.changed.emit()

    def _proposed(self, players: Sequence[Player], proposals: Sequence[Proposal]) -> None:
        pairs = list(zip(players, proposals, strict=True))
        self._task, self._reasons = None, {key_of(one): went_by(given) for one, given in pairs}
        if any(proposal.head_start for proposal in proposals):
            self.status = tr("Click a head start to see why, or to change it.")
        else:
            self.status = tr("Nobody needs a head start, going by their games so far.")
        self._who.next_game.set_head_starts({one: given.head_start for one, given in pairs})
        announce(self._page, head_starts_text(self._who.line_up.record.players) or self.status)
        self.changed.emit()

    def _failed(self) -> None:
        self._stop()
        self.status = tr("The head starts could not be worked out. You can set them by hand.")
        self.changed.emit()

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task, self._proposed_for, self.status = None, None, ""
