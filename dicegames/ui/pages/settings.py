"""The settings page. Every change applies at once."""

from typing import TYPE_CHECKING

from dicegames.storage.settings import TUTOR_POINTS
from dicegames.text import tr
from dicegames.ui.kit.choices import Choices, Switch
from dicegames.ui.kit.fields import NumberField
from dicegames.ui.kit.labels import Label
from dicegames.ui.kit.page import ColumnPage
from dicegames.ui.kit.stack import Card, Row

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator


class SettingsPage(ColumnPage):
    def __init__(self, go: "Navigator") -> None:
        super().__init__(62, go.back)
        self._desk = desk = go.desk
        self.switches: dict[str, Switch] = {}
        self.heading(tr("Settings"))
        speeds = {
            "slow": tr("Slow"),
            "normal": tr("Normal"),
            "fast": tr("Fast"),
            "instant": tr("Instant"),
        }
        themes = {"system": tr("System"), "light": tr("Light"), "dark": tr("Dark")}
        table = Card(
            Label(tr("The table"), 1.15, bold=True),
            *self._choices("speed", tr("Speed"), speeds),
            *self._choices("theme", tr("Theme"), themes),
            self._switch("sound", tr("Sound (M mutes)")),
            self._switch("reduced_motion", tr("Reduced motion")),
            self._switch("every_throw", tr("Doubles: a press for every throw")),
            None,
        )
        coach = Card(
            Label(tr("Five Dice"), 1.15, bold=True),
            self._switch("ask_before_zero", tr("Ask before a zero while rolls remain")),
            self._switch("win_chances", tr("Show the chance to win")),
            self._switch("tutor", tr("Tutor: ask before a costly move")),
            NumberField(
                tr("Points that make a move costly"),
                desk.settings.tutor_points,
                (TUTOR_POINTS[0], TUTOR_POINTS[-1]),
                lambda points: desk.change(tutor_points=points),
            ),
            Label(
                tr(
                    "The chance to win, the tutor and hints count as help. "
                    "A game with help is marked, and stays out of best scores."
                ),
                0.9,
                ink="soft",
            ),
            None,
        )
        self.scrolling(Row((table, 1), (coach, 1), gap=1, needs=52), None)
        desk.settings_changed.connect(self._follow)

    def _choices(self, name: str, title: str, labels: dict[str, str]) -> tuple[Label, Choices]:
        picked = getattr(self._desk.settings, name)
        return Label(title), Choices(
            title, labels, picked, lambda v: self._desk.change(**{name: v})
        )

    def _switch(self, name: str, label: str) -> Switch:
        on = getattr(self._desk.settings, name)
        self.switches[name] = Switch(label, on, lambda on: self._desk.change(**{name: on}))
        return self.switches[name]

    def _follow(self) -> None:
        self.switches["sound"].setChecked(self._desk.settings.sound)
