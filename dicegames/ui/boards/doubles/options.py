"""Choosing what the next game of Doubles is played for."""

from functools import partial
from typing import Any

from dicegames.games.doubles.rules.options import LIMITS, MODES
from dicegames.games.doubles.words.modes import about_mode, mode_titles
from dicegames.i18n.text import tr
from dicegames.ui.boards.board import GameOptionsPart
from dicegames.ui.widgets.buttons import Choices
from dicegames.ui.widgets.fields import NumberField
from dicegames.ui.widgets.labels import Label


class ModePart(GameOptionsPart):
    def build(self) -> None:
        options = self._settings.current.doubles_options
        labels = {
            "wins": tr("Rounds to take"),
            "chips": tr("Chips to start with"),
            "ante": tr("Ante"),
            "rounds": tr("Rounds to play"),
            "target": tr("Count down from"),
        }
        self.fields = {
            name: NumberField(label, getattr(options, name), LIMITS[name], partial(self._set, name))
            for name, label in labels.items()
        }
        self._ante, self._about = options.ante, Label(ink="soft")
        self._modes = Choices(
            tr("Play for"), mode_titles(), options.mode, partial(self._set, "mode")
        )
        self.add(self._modes, self._about, *self.fields.values(), None)

    def _set(self, name: str, value: Any) -> None:
        options = self._settings.current.doubles_options._replace(**{name: value})
        self._ante = value if name == "ante" else self._ante
        self._settings.change(doubles_options=options._replace(ante=min(self._ante, options.chips)))
        self.refresh()

    def refresh(self) -> None:
        options = self._settings.current.doubles_options
        self._modes.pick(options.mode)
        for name, field in self.fields.items():
            field.setVisible(name in MODES[options.mode])
        if options.mode == "chips" and self._ante > options.chips:
            capped = tr(
                "The ante cannot be more than the chips, so it will be {n}.", n=options.chips
            )
            self._about.say(capped, "bad")
        else:
            self._about.say(about_mode(options), "soft")
