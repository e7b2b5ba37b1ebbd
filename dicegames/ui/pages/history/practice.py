"""Practice: a player's own past mistakes, costliest first, until each is put right."""

from functools import partial

from PySide6.QtCore import Signal

from dicegames.stats.skill import Skill
from dicegames.text import tr, trn
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller

_NAMES_SHOWN = 50


class PracticeTab(Card):
    started = Signal(object)
    """With the queue of slips."""

    def __init__(self) -> None:
        self._names = Column()
        about = tr(
            "Your own mistakes from finished Five Dice games come back here, costliest first. "
            "One leaves the list when you get it right without a hint."
        )
        column = Column(
            Label(tr("Practice"), "heading"), Label(about, ink="soft"), self._names, None
        )
        super().__init__((Scroller(column), 1))

    def show_skills(self, skills: dict[str, Skill]) -> None:
        busiest = sorted(skills.items(), key=lambda item: -item[1].to_practise)[:_NAMES_SHOWN]
        self._names.refill(*(self._row(name, skill) for name, skill in busiest))
        if not skills:
            self._names.add(Label(tr("Nothing to practise yet. Finish a game of Five Dice first.")))

    def _row(self, name: str, skill: Skill) -> Row:
        left = trn("{n} to practise", "{n} to practise", skill.to_practise)
        done = trn("{n} put right", "{n} put right", skill.solved)
        start = Button(tr("Practise"), partial(self.started.emit, tuple(skill.costliest)), "main")
        start.setAccessibleDescription(name)
        start.setEnabled(skill.to_practise > 0)
        words = Column(Label(name, "strong"), Label(f"{left} · {done}", "small", "soft"), gap=0)
        return Row((words, 1), start)
