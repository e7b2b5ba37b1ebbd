"""Practice: a player's own past mistakes, costliest first, until each is put right."""

from functools import partial
from typing import TYPE_CHECKING

from dicegames import jobs
from dicegames.record import Record
from dicegames.stats.skill import Skill, Slip
from dicegames.storage import practice
from dicegames.text import tr, trn
from dicegames.ui.five_dice.puzzle import PuzzleTable
from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.labels import Label
from dicegames.ui.kit.page import Scroller
from dicegames.ui.kit.progress import building_tables
from dicegames.ui.kit.stack import Card, Column, Row

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator

_NAMES_SHOWN = 50


class PracticeTab(Card):
    def __init__(self, go: "Navigator") -> None:
        self._go = go
        self._queue: list[Slip] = []
        self._asking = False
        self._puzzle: PuzzleTable | None = None
        self._names = Column()
        self._waiting = building_tables()
        self._waiting.hide()
        about = tr(
            "Your own mistakes from finished Five Dice games come back here, costliest first. "
            "One leaves the list when you get it right without a hint."
        )
        column = Column(
            Label(tr("Practice"), 1.3, bold=True),
            Label(about, ink="soft"),
            self._names,
            self._waiting,
            None,
            pad=0.4,
        )
        super().__init__((Scroller(column), 1), pad=0.8)
        self._lane = go.desk.lane("chances")
        self._lane.progressed.connect(self._advance)

    def show_skills(self, skills: dict[str, Skill]) -> None:
        busiest = sorted(skills.items(), key=lambda item: -item[1].to_practise)[:_NAMES_SHOWN]
        self._names.refill(*(self._row(name, skill) for name, skill in busiest))
        if not skills:
            self._names.add(Label(tr("Nothing to practise yet. Finish a game of Five Dice first.")))

    def _row(self, name: str, skill: Skill) -> Row:
        left = trn("{n} to practise", "{n} to practise", skill.to_practise)
        done = trn("{n} put right", "{n} put right", skill.solved)
        start = Button(tr("Practise"), partial(self._start, skill), "main")
        start.setAccessibleDescription(name)
        start.setEnabled(skill.to_practise > 0)
        words = Column(Label(name, bold=True), Label(f"{left} · {done}", 0.9, ink="soft"), gap=0)
        return Row((words, 1), start)

    def _start(self, skill: Skill) -> None:
        self._queue, self._puzzle = list(skill.costliest), None
        self._next()

    def _next(self) -> None:
        if not self._asking:
            self._asking = True
            self._lane.ask(self, jobs.next_puzzle, self._queue, then=self._serve)

    def _advance(self) -> None:
        self._waiting.setVisible(self._asking and self._lane.progress is not None)
        self._waiting.advance(self._lane.progress or 0)

    def _serve(self, found: tuple[Slip, Record] | None) -> None:
        self._asking = False
        go, in_puzzle = self._go, self._go.stage.page is self._puzzle
        if not in_puzzle and not (self.isVisible() and self._puzzle is None):
            return
        if found is None:
            go.desk.tell(tr("There is nothing left to practise. Well done."))
            if in_puzzle:
                go.back()
            return
        slip, record = found
        # It goes to the back of the queue, and leaves that only when it is answered right.
        self._queue = [*self._queue[self._queue.index(slip) + 1 :], slip]
        onward, solved = (tr("Next"), self._next), partial(self._solved, slip)
        title = tr("Practice · {n} left", n=len(self._queue))
        self._puzzle = PuzzleTable(go, record, slip.event, title, onward, solved)
        go.open(self._puzzle, replace=in_puzzle)

    def _solved(self, slip: Slip) -> None:
        if slip in self._queue:
            self._queue.remove(slip)
            keeper = self._go.desk.keeper
            keeper.backlog.put(slip, partial(practice.mark_solved, slip.game, slip.event))
            keeper.catch_up()
