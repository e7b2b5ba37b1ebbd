"""Games that deal everybody the same dice: a friend's code, a new code, and today's again."""

from datetime import date

from dicegames.core import seeds
from dicegames.core.errors import GameError
from dicegames.games.five_dice import codes
from dicegames.games.five_dice.codes import Code
from dicegames.i18n.text import tr
from dicegames.storage.settings import SettingsStore
from dicegames.table.lobby import Lobby, daily_code
from dicegames.ui.page import Page
from dicegames.ui.requests import Play, ShowDaily, ShowWho
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Item, Row, Scroller
from dicegames.ui.widgets.people import PlayingButton


def _card(title: str, about: str, *items: Item) -> Card:
    return Card(Label(title, "heading"), Label(about, ink="soft"), *items)


class SameDicePage(Page):
    def __init__(self, games: Lobby, settings: SettingsStore) -> None:
        super().__init__(tr("Same dice"))
        self._games, self._settings = games, settings
        self.code, self.problem = TextField(tr("A friend's code")), Label(role="small", ink="bad")
        self.code.returnPressed.connect(self._play_typed)
        self.code.textEdited.connect(lambda _: self.problem.say(""))
        self.who = PlayingButton(lambda: self.ask(ShowWho()))
        self._daily = Button("", lambda: self._play(daily_code(date.today())))
        past = Button(tr("Streak and past days"), lambda: self.ask(ShowDaily()))
        body = Column(
            (TrayPicture((1, 2, 3, 4, 5), 0, 0), 1),
            _card(
                tr("Play a friend's dice"),
                tr("Type a code, or paste a friend's whole result. Play alone, then compare."),
                Row((self.code, 1), Button(tr("Play this code"), self._play_typed, "main")),
                self.problem,
            ),
            _card(
                tr("Set a challenge"),
                tr("Play fresh dice under your rules, then send the code with your score."),
                Row(Button(tr("New code"), self._play_new), None),
            ),
            _card(
                tr("Daily game"),
                tr("Everyone gets the same dice today. Only the first try counts."),
                Row(self._daily, past, None),
            ),
            gap=0.7,
        )
        self.lay_out(self.heading(self.who), Scroller(body), 50)
        self.first = self.code

    def entered(self) -> None:
        playing = self._games.roster.playing
        self.who.show_playing(playing)
        today = self._games.first_try(playing, daily_code(date.today()))
        done = today and today.state.finished
        self._daily.relabel(tr("Play it again") if done else tr("Play today's game"))
        super().entered()

    def _play(self, code: Code) -> None:
        player = self._games.roster.playing
        self.attempt(lambda: Play(self._games.play_code(player, code, again=True)))

    def _play_new(self) -> None:
        rules = self._settings.current.five_dice_options
        self._play(Code(seeds.fresh_seed() % seeds.CODE_SEEDS, rules))

    def _play_typed(self) -> None:
        try:
            code = codes.find_code(self.code.text())
        except GameError as error:
            self.problem.say(str(error))
            announce(self, str(error))
        else:
            self._play(code)
