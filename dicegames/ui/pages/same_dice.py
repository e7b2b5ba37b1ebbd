"""Games that deal everybody the same dice: a friend's result or code, and a new code."""

from datetime import date
from functools import partial

from dicegames.core import seeds
from dicegames.core.errors import GameError
from dicegames.friends.result_line import SharedResult, has_results
from dicegames.friends.week import Entry
from dicegames.games.five_dice import codes
from dicegames.games.five_dice.codes import Code
from dicegames.i18n.text import tr
from dicegames.lobby.lobby import Lobby
from dicegames.storage.settings import SettingsStore
from dicegames.ui.challenges import meet
from dicegames.ui.locale import day_text
from dicegames.ui.page import Page
from dicegames.ui.requests import Paste, Play, ShowWho
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button, FitButton
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Card, Column, Item, Row, Scroller
from dicegames.ui.widgets.paint import RIGHT
from dicegames.ui.widgets.people import Lineup, PlayingButton, mark_of

_CODES_SHOWN, _ROWS_SHOWN = 14, 60


def _card(title: str, about: str, *items: Item) -> Card:
    return Card(Label(title, "heading"), Label(about, ink="soft"), *items)


class SameDicePage(Page):
    def __init__(self, lobby: Lobby, settings: SettingsStore) -> None:
        super().__init__(tr("Same dice"))
        self._lobby, self._settings = lobby, settings
        self.code = TextField(tr("A friend's result or code"))
        self.problem = Label(role="small", ink="bad")
        self.code.returnPressed.connect(self._play_typed)
        self.code.textEdited.connect(lambda _: self.problem.say(""))
        self.who = PlayingButton(lambda: self.ask(ShowWho()))
        self._rules = Label(ink="soft")
        self._results = Card(gap=0.3)
        body = Column(
            _card(
                tr("Play a friend's dice"),
                tr("Paste a friend's result or a whole chat, here or on any page. Or type a code."),
                Row((self.code, 1), Button(tr("Play this code"), self._play_typed, "main")),
                self.problem,
            ),
            _card(
                tr("Set a challenge"),
                tr("Play fresh dice under your rules, then send your result."),
                Row(Button(tr("New code"), self._play_new), (self._rules, 1)),
            ),
            self._results,
            None,
            gap=0.7,
        )
        self.lay_out(self.heading(self.who), Scroller(body))
        self.first = self.code

    def entered(self) -> None:
        self.refresh()
        super().entered()

    def refresh(self) -> None:
        scoreboard = self._lobby.scoreboard
        self.who.show_playing(self._lobby.roster.playing)
        now = self._settings.current
        self._rules.say(tr("Rules: {rules}", rules=now.sheets.title(now.five_dice_options)))
        found = scoreboard.entries(scoreboard.friends.latest_codes(_CODES_SHOWN)).values()
        friends = [entry for entries in found for entry in entries if not entry.file]
        friends.sort(key=lambda entry: entry.result.daily or str(date.today()), reverse=True)
        if self._results.isAncestorOf(self.focusWidget() or self):
            self.code.setFocus()
        rows = map(self._row, friends[:_ROWS_SHOWN])
        self._results.refill(Label(tr("Your friends' latest results"), "heading"), *rows)
        self._results.setVisible(bool(friends))

    def _row(self, entry: Entry) -> Row:
        result, name = entry.result, Lineup()
        said = f"{entry.player.label}: {result.score}"
        name.show_line([mark_of(entry.player)], [said])
        first = self._lobby.first_try(self._lobby.roster.playing, result.code)
        label = tr("Compare") if first and first.state.finished else tr("Play against it")
        button = FitButton(label, partial(self._meet, result))
        button.setAccessibleDescription(said)
        dice = tr("Code {code}", code=codes.code_of(*result.code))
        if result.daily:
            dice = tr("Daily game, {date}", date=day_text(date.fromisoformat(result.daily)))
        return Row((name, 4), (FitLabel(dice, "small", "soft", RIGHT, lines=1), 4), (button, 3))

    def _meet(self, result: SharedResult) -> None:
        self._lobby.scoreboard.choose(result)
        self.attempt(lambda: meet(self._lobby, result.code))

    def _play(self, code: Code) -> None:
        player = self._lobby.roster.playing
        self.attempt(lambda: Play(self._lobby.play_code(player, code, again=True)))

    def _play_new(self) -> None:
        rules = self._settings.current.five_dice_options
        self._play(Code(seeds.fresh_seed() % seeds.CODE_SEEDS, rules))

    def _play_typed(self) -> None:
        if has_results(text := self.code.text()):
            self.ask(Paste(text))
            return
        try:
            code = codes.find_code(text)
        except GameError as error:
            self.problem.say(str(error))
            announce(self, str(error))
        else:
            self._play(code)
