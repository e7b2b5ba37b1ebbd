"""More ways to play Five Dice: the daily game, the same dice, and real dice."""

from datetime import date
from typing import TYPE_CHECKING

from dicegames import throws
from dicegames.record import FIVE_DICE, Origin
from dicegames.rules.core import GameError
from dicegames.text import tr
from dicegames.ui import words
from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.fields import TextField
from dicegames.ui.kit.labels import Label
from dicegames.ui.kit.page import ColumnPage
from dicegames.ui.kit.stack import Card, Item, Row
from dicegames.ui.pages.options import OptionsPage

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator


def _card(title: str, about: str, *items: Item) -> Card:
    return Card(Label(title, 1.2, bold=True), Label(about, ink="soft"), *items, gap=0.35, pad=0.9)


class WaysPage(ColumnPage):
    def __init__(self, go: "Navigator") -> None:
        super().__init__(50, go.back)
        self._go = go
        self.heading(tr("More ways to play Five Dice"))
        self.code = TextField(tr("Code"))
        self.code.setPlaceholderText(tr("A friend's code"))
        self.code.returnPressed.connect(self._play_typed)
        self.code_problem = Label(size=0.9, ink="bad")
        self.code.textEdited.connect(lambda _: self.code_problem.say(""))
        fresh = Button(tr("New code"), lambda: self._play(throws.fresh_seed() % throws.CODE_SEEDS))
        real = Button(
            tr("Choose players"), lambda: go.open(OptionsPage(go, FIVE_DICE, Origin.REAL))
        )
        self.scrolling(
            self._daily(),
            _card(
                tr("Same dice"),
                tr("A code deals the same dice on any machine. Play alone, then compare."),
                Row(
                    (self.code, 1), Button(tr("Play this code"), self._play_typed), fresh, needs=36
                ),
                self.code_problem,
            ),
            _card(
                tr("Real dice"),
                tr("Throw your own dice and enter the faces. The app keeps score and can coach."),
                Row(real, None),
            ),
            None,
            gap=0.7,
        )

    def _daily(self) -> Card:
        library, name = self._go.desk.library, throws.game_name(throws.daily_seed(date.today()))
        found = library.find(name)
        about = tr("Everyone gets the same dice today. Only the first try counts.")
        label, more = tr("Play today's game"), []
        if found and found[2].finished:
            about = tr("You scored {n} today. Only the first try counts.", n=found[2].scores[0])
            label = tr("See the result")
            more = [Button(tr("Play it again"), lambda: self._play_daily(again=True))]
        elif found:
            label = tr("Continue today's game")
        self.first = Button(label, self._play_daily, "main")
        return _card(tr("Daily game"), about, Row(self.first, *more, None, needs=32))

    def _play_daily(self, again: bool = False) -> None:
        self._play(throws.daily_seed(date.today()), again)

    def _play(self, seed: int, again: bool = False) -> None:
        day = date.today() if seed == throws.daily_seed(date.today()) else None
        self._go.start_code(words.person(self._go.desk.settings, 0).name, seed, day, again)

    def _play_typed(self) -> None:
        try:
            seed = throws.read_code(self.code.text()).seed
        except GameError as error:
            self.code_problem.say(str(error))
            self._go.desk.announce(str(error))
            return
        found = self._go.desk.library.find(throws.game_name(seed))
        self._play(seed, again=bool(found and found[2].finished))
