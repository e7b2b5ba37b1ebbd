"""Typing a seat's name right where the seat is: at the table, or on the Players page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dicegames.core.players import Player
from dicegames.i18n.text import tr
from dicegames.lobby.naming import SeatNaming
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row
from dicegames.ui.widgets.picker import ProblemLabel
from dicegames.ui.widgets.pop_over import PopOver

_WIDTH = 25
"""This is the card's width, in ems."""


class SeatEditor(PopOver):
    """A new name for somebody who has one is asked about: a correction, or somebody else?"""

    def __init__(self, page: QWidget, seat: QWidget, naming: SeatNaming) -> None:
        self._naming = naming
        self.name, self._problem = TextField(tr("Type a name")), ProblemLabel()
        self.name.setText(naming.player.label)
        self._question = Label(role="strong")
        self._rename = Button(tr("Rename"), lambda: self._answer(naming.rename))
        self._other = Button(tr("Somebody else"), lambda: self._answer(naming.seat_another))
        self._give = Button(tr("Give the seat"), lambda: self._answer(naming.seat_another))
        self._cancel = Button(tr("Cancel"), lambda: self.dismiss())
        self._answers = self._rename, self._other, self._give, self._cancel
        answers = Row(*((button, 1) for button in self._answers))
        self._asking = Column(self._question, answers, gap=0.3)
        self._asking.hide()
        entry = Row((self.name, 1), Button(tr("Confirm"), lambda: self.accept()), gap=0.3)
        about = Label(naming.about, "small", "soft")
        card = Card(entry, self._problem, self._asking, about, pad=0.7, gap=0.4)
        super().__init__(page, seat, card, _WIDTH)
        self.name.returnPressed.connect(self.accept)
        self.name.textEdited.connect(self._asking.hide)

    def accept(self) -> None:
        """A click beside the card is as good as Enter."""
        if not self.name.text().strip():
            self.dismiss()
        elif not self._problem.attempt(partial(self._enter, self.name.text())):
            self.name.selectAll()

    def _enter(self, name: str) -> None:
        if self._naming.enter(name):
            self.dismiss()
            return
        names = {"old": self._naming.player.label, "new": Player(name.strip()).label}
        is_typo = self._naming.looks_like_a_typo(name)
        if self._naming.would_give_away(name):
            question = tr(
                "Give the seat of {old} to {new}, with all that has been played in it?", **names
            )
            self._ask(question, self._give, self._cancel, is_likely=False)
        elif self._naming.could_be_another(name):
            question = tr(
                "Rename {old} to {new} in all their games, or is {new} somebody else?", **names
            )
            self._ask(question, self._rename, self._other, is_likely=is_typo)
        else:
            question = tr("Rename {old} to {new} in all their games?", **names)
            self._ask(question, self._rename, self._cancel, is_likely=is_typo)

    def _ask(self, question: str, yes: Button, instead: Button, *, is_likely: bool) -> None:
        self._question.say(question)
        for button in self._answers:
            button.setVisible(button in (yes, instead))
        self._asking.show()
        (yes if is_likely else instead).setFocus()
        announce(self, question)

    def _answer(self, take: Callable[[str], None]) -> None:
        if self._problem.attempt(partial(take, self.name.text())):
            self.dismiss()
