"""More options: the seats, and for Doubles the mode. They are remembered."""

from functools import partial
from typing import TYPE_CHECKING, Any

from dicegames.record import DOUBLES, FIVE_DICE, GAMES, Origin, Record
from dicegames.rules.core import GameError
from dicegames.rules.options import LIMITS, MODES
from dicegames.rules.ruleset import STANDARD
from dicegames.text import tr
from dicegames.ui import words
from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.choices import Choices
from dicegames.ui.kit.fields import NumberField
from dicegames.ui.kit.labels import Label
from dicegames.ui.kit.page import ColumnPage
from dicegames.ui.kit.stack import Card
from dicegames.ui.pages.seating import Seating

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator

_BAD_SEAT = "bad seat"


class OptionsPage(ColumnPage):
    def __init__(self, go: "Navigator", game: str, origin: Origin = Origin.APP) -> None:
        super().__init__(52, go.back)
        self._go, self._game, self._origin = go, game, origin
        settings, real = go.desk.settings, origin == Origin.REAL
        last = settings.five_dice_seats if game == FIVE_DICE else settings.doubles_seats
        usual = words.person(settings, 0), words.computer("classic")
        people = [words.person(settings, n) for n in range(min(max(1, len(settings.names)), 6))]
        self.seating = Seating(
            settings,
            people if real else last or usual,
            GAMES[game].seats,
            () if real else GAMES[game].computers,
        )
        self.start = Button(tr("Start"), self._start, "main", 1.15)
        self.heading(tr("Real dice") if real else words.game_title(game), self.start)
        self.first = self.start
        self.fields: dict[str, NumberField] = {}
        seats = Card(Label(tr("Seats, in playing order"), 1.1, bold=True), self.seating)
        self.scrolling(*([self._mode_card()] if game == DOUBLES else []), seats, None)
        if game == DOUBLES:
            self._set("mode", settings.doubles_options.mode)

    def _mode_card(self) -> Card:
        options = self._go.desk.settings.doubles_options
        labels = {
            "wins": tr("Rounds to take"),
            "chips": tr("Chips to start with"),
            "ante": tr("Ante"),
            "rounds": tr("Rounds to play"),
            "target": tr("Count down from"),
        }
        for name, label in labels.items():
            change = partial(self._set, name)
            self.fields[name] = NumberField(label, getattr(options, name), LIMITS[name], change)
        self._about = Label(ink="soft")
        self.modes = Choices(
            tr("Play for"), words.mode_titles(), options.mode, partial(self._set, "mode")
        )
        title = Label(tr("Play for"), 1.1, bold=True)
        return Card(title, self.modes, self._about, *self.fields.values(), gap=0.4)

    def _set(self, name: str, value: Any) -> None:
        desk = self._go.desk
        options = desk.settings.doubles_options._replace(**{name: value})
        ante = self.fields["ante"].spin.value()
        desk.change(doubles_options=options._replace(ante=min(ante, options.chips)))
        for option, field in self.fields.items():
            field.setVisible(option in MODES[options.mode])
        if options.mode == "chips" and ante > options.chips:
            capped = tr(
                "The ante cannot be more than the chips, so it will be {n}.", n=options.chips
            )
            self._about.say(capped, "bad")
        else:
            self._about.say(words.about_mode(options.mode), "soft")

    def _start(self) -> None:
        desk = self._go.desk
        try:
            players = self.seating.players()
        except GameError as error:
            desk.tell(str(error), _BAD_SEAT)
            return
        desk.withdraw(_BAD_SEAT)
        names = [player.name for player in players if not player.computer]
        others = [name for name in desk.settings.names[len(names) :] if name not in names]
        changes: dict[str, object] = {"names": (*names, *others)}
        if self._origin != Origin.REAL:
            changes["five_dice_seats" if self._game == FIVE_DICE else "doubles_seats"] = players
        if self._game == DOUBLES and (levels := [p.computer for p in players if p.computer]):
            changes["doubles_computer"] = levels[0]
        desk.change(**changes)
        self._go.start(
            Record(
                self._game,
                players,
                STANDARD if self._game == FIVE_DICE else desk.settings.doubles_options,
            ),
            self._origin,
        )
