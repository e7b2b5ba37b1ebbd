"""A game on Home: the two buttons that start it, and under them the table that they set."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from dicegames.core.names import computer_titles
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.games.doubles.words.modes import about_mode, mode_titles
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy.averages import AVERAGES
from dicegames.i18n.text import listed, tr
from dicegames.lobby.lobby import Lobby
from dicegames.people.line_up import UnsettledError, nearest_level
from dicegames.storage.settings import SettingsStore
from dicegames.ui import requests
from dicegames.ui.theme import look
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.labels import FitLabel, as_tooltip
from dicegames.ui.widgets.layout import Card, Row
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.paint import LEFT

Ask = Callable[[requests.Request], None]
Picks = list[tuple[str, Callable[[], object]]]


class _SpareTray(TrayPicture):
    """It has only the room that is left over, and stays away where that is too little."""

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if rect.height() > 2 * look.em:
            super().draw(painter, rect)


class GameCard(Card):
    def __init__(self, game: str, lobby: Lobby, settings: SettingsStore, ask: Ask) -> None:
        self._game, self._lobby, self._settings, self._ask = game, lobby, settings, ask
        kind = GAMES[game]
        self.computer = Button(tr("Computer"), partial(self._start, False), "main", large=True)
        friend = Button(tr("Friend"), partial(self._start, True), "main", large=True)
        change = Button(tr("Change"), partial(ask, requests.ShowPlayers(game)), "flat")
        self.computer.setAccessibleName(tr("{game} against the computer", game=kind.title()))
        friend.setAccessibleName(tr("{game} against a friend", game=kind.title()))
        change.setAccessibleName(tr("More options for {game}", game=kind.title()))
        self.level = MenuButton(tr("Computer's level"), "flat", widest=14)
        self.rules = MenuButton(tr("Rules") if game == FIVE_DICE else tr("Play for"), "flat")
        self.friends = FitLabel("", "small", "soft", lines=1, least=0.85)
        title = FitLabel(kind.title(), "title", align=LEFT, lines=1)
        super().__init__(
            (_SpareTray(*kind.picture), 1),
            Row((title, 1), self.rules),
            FitLabel(kind.about(), ink="soft", align=LEFT, lines=1),
            Row((self.computer, 1), (friend, 1), gap=0.4),
            Row(self.level, (self.friends, 1), change, gap=0.2),
            gap=0.3,
            pad=0.75,
        )

    def refresh(self) -> None:
        next_game = self._lobby.next_game
        level = nearest_level(self._settings.current.computer, self._game)
        friends = next_game.with_friends(self._game)
        title = tr("{level} computer", level=computer_titles()[level])
        self.level.offer(title, self._levels())
        if self._game == DOUBLES:
            self._offer_modes()
        else:
            self._offer_sheets()
        self.friends.say(listed(friends.names))
        self.friends.setToolTip(as_tooltip(self.friends.text()))

    def _levels(self) -> Picks:
        standard = self._settings.current.options_of(self._game) == STANDARD
        return [
            (
                f"{computer_titles()[level]}  ·  {_about_computer(level, self._game, standard)}",
                partial(self._lobby.next_game.prefer, level),
            )
            for level in GAMES[self._game].computers
        ]

    def _offer_sheets(self) -> None:
        now = self._settings.current
        picks: Picks = [
            (name, partial(self._settings.change, five_dice_options=rules))
            for rules, name in now.sheets.choices.items()
        ]
        picks.append((tr("Change the rules…"), partial(self._ask, requests.ShowSheetEditor())))
        rules = now.five_dice_options
        self.rules.offer(
            tr("Standard rules") if rules == STANDARD else now.sheets.title(rules), picks
        )

    def _offer_modes(self) -> None:
        now, picks = self._settings.current.doubles_options, []
        for mode, title in mode_titles().items():
            options = now._replace(mode=mode)
            pick: Callable[[], object] = partial(self._settings.change, doubles_options=options)
            picks.append((f"{title}  ·  {about_mode(options)}", pick))
        self.rules.offer(mode_titles()[now.mode], picks)

    def _start(self, friend: bool) -> None:
        starter = self._lobby.starter
        try:
            table = (starter.with_friends if friend else starter.against_computer)(self._game)
        except UnsettledError:
            self._ask(requests.ShowPlayers(self._game))
        else:
            self._ask(requests.Play(table))


def _about_computer(level: str, game: str, standard: bool) -> str:
    about = {
        "beginner": tr("Makes a newcomer's mistakes."),
        "classic": tr("Plays by sound rules of thumb."),
        "expert": tr("Always plays for the most points."),
        "champion": tr("The strongest: it plays to win, and beats the Expert."),
    }[level]
    if game == DOUBLES and level == "expert":
        return tr("Always makes the best choice.")
    # The champion gives up points for wins, so its average would read as weakness.
    if standard and level != "champion":
        about += " " + tr("Averages {n}.", n=AVERAGES[level])
    return about
