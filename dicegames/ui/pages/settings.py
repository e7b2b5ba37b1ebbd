"""The settings page. Every change applies at once."""

from dicegames.i18n.language import SYSTEM
from dicegames.i18n.text import languages, own_name, tr
from dicegames.storage.settings import TUTOR_POINTS, SettingsStore
from dicegames.ui.page import Page
from dicegames.ui.widgets.buttons import Choices
from dicegames.ui.widgets.fields import NumberField, Switch
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller


class SettingsPage(Page):
    def __init__(self, settings: SettingsStore) -> None:
        super().__init__(tr("Settings"))
        self._settings = settings
        self.switches: dict[str, Switch] = {}
        speeds = {
            "slow": tr("Slow"),
            "normal": tr("Normal"),
            "fast": tr("Fast"),
            "instant": tr("Instant"),
        }
        themes = {"system": tr("System"), "light": tr("Light"), "dark": tr("Dark")}
        sizes = {"normal": tr("Usual"), "large": tr("Large"), "largest": tr("Largest")}
        table = (
            self._choices("text_size", tr("Text size"), sizes),
            self._choices("theme", tr("Theme"), themes),
            self._choices("speed", tr("Speed"), speeds),
            self._switch("sound", tr("Sound"), tr("M mutes, on any page.")),
            self._switch(
                "reduced_motion",
                tr("Reduced motion"),
                tr("Dice lie down at once, and nothing flies."),
            ),
        )
        play = (
            self._switch(
                "ask_before_zero",
                tr("Ask before a zero"),
                tr("In Five Dice, while you still have rolls."),
            ),
            self._switch(
                "every_throw",
                tr("A press for every throw"),
                tr("In Doubles. Otherwise one press rolls until there is a hand."),
            ),
            self._switch(
                "win_chances", tr("Show the chance to win"), tr("In Five Dice. It counts as help.")
            ),
            self._switch(
                "tutor",
                tr("Tutor: ask before a costly move"),
                tr("It counts as help, as hints do. A game with help stays out of best scores."),
            ),
            NumberField(
                tr("Points that make a move costly"),
                settings.current.tutor_points,
                (TUTOR_POINTS[0], TUTOR_POINTS[-1]),
                lambda points: settings.change(tutor_points=points),
            ),
        )
        cards = Row(gap=0.9, needs=54)
        for title, parts in ((tr("The table"), table), (tr("The play"), play)):
            spaced = [item for part in parts for item in (None, part)]
            cards.add((Card(Label(title, "heading"), *spaced, None, gap=0.4, pad=1.2), 1))
        self.lay_out(self.heading(), Scroller(Column(self._languages(), (cards, 1), gap=0.7)))

    def _languages(self) -> Card:
        labels = {SYSTEM: tr("System"), **{code: own_name(code) for code in languages()}}
        stored = self._settings.current.language
        picked = stored if stored in labels else SYSTEM
        title = tr("Language")
        choices = Choices(title, labels, picked, lambda v: self._settings.change(language=v), 34)
        for code, button in choices.buttons.items():
            # By its name it keeps the focus when the page is built again.
            button.setObjectName(f"language_{code}")
        return Card(Row(Label(title, "strong"), (choices, 1), gap=1, needs=44), pad=0.6)

    def _choices(self, name: str, title: str, labels: dict[str, str]) -> Column:
        picked = getattr(self._settings.current, name)
        choices = Choices(title, labels, picked, lambda v: self._settings.change(**{name: v}))
        return Column(Label(title, "strong"), choices, gap=0.2)

    def _switch(self, name: str, label: str, about: str) -> Column:
        on = getattr(self._settings.current, name)
        self.switches[name] = Switch(label, on, lambda on: self._settings.change(**{name: on}))
        self.switches[name].setAccessibleDescription(about)
        return Column(self.switches[name], Label(about, "small", "soft"), gap=0)

    def entered(self) -> None:
        self.settings_changed()
        super().entered()

    def settings_changed(self) -> None:
        for name, switch in self.switches.items():
            switch.setChecked(getattr(self._settings.current, name))
