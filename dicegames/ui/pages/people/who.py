"""Who is playing: whose the solo games are, and those against the computer."""

from dicegames.core.players import Player, is_unnamed
from dicegames.i18n.text import tr
from dicegames.people.roster import Roster, guest
from dicegames.ui.page import Page
from dicegames.ui.requests import Back, ShowPeople
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.picker import Picker


class WhoPage(Page):
    def __init__(self, roster: Roster) -> None:
        super().__init__(tr("Who is playing?"))
        self._roster, self._about = roster, Label(ink="soft")
        self.picker = Picker(
            self._choose,
            lambda name: self._choose(roster.named(name, roster.playing)),
            lambda name: self._choose(guest(name, ())),
        )
        edit = Button(tr("Rename, merge or remove people"), self._edit, "link")
        card = Card(self._about, self.picker, Row(edit, None))
        self.lay_out(self.heading(), Scroller(Column(card, None)))
        self.first = self.picker.name

    def entered(self) -> None:
        playing = self._roster.playing
        about = tr("Games alone, against the computer, and the daily game count for this person.")
        if is_unnamed(playing) and self._roster.people.of(playing):
            about += " " + tr("A new name takes over the games of {name}.", name=playing.label)
        self._about.say(about)
        self.picker.show_people(self._roster.people.everyone, [playing.person])
        super().entered()

    def _choose(self, player: Player) -> None:
        self._roster.play_as(player)
        self.ask(Back())

    def _edit(self) -> None:
        self.ask(ShowPeople(self._roster.playing.person))
