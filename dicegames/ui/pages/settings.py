"""The settings page. Every change applies at once."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QCheckBox

from dicegames.i18n.language import SYSTEM
from dicegames.i18n.text import languages, own_name, tr
from dicegames.storage.settings import TUTOR_POINTS, SettingsStore
from dicegames.ui import theme
from dicegames.ui.page import Page
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Choices
from dicegames.ui.widgets.fields import NumberField
from dicegames.ui.widgets.labels import Divider, Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller, by_width


class _Toggle(QCheckBox):
    """A check box in the shape of a switch. Its knob's side tells its state, as its colour does."""

    def sizeHint(self) -> QSize:
        return QSize(look.px(3.3), look.px(2))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, pos: QPoint) -> bool:
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, on = look.paper, self.isChecked()
        whole = paint.around(QRectF(self.rect()).center(), look.px(3.3), look.px(2))
        track = paint.inset(whole, 3)
        radius = track.height() / 2
        knob = QPointF(track.right() - radius if on else track.left() + radius, track.center().y())
        with paint.Painter(self) as painter:
            paint.box(painter, track, radius, theme.ACCENT if on else inks.line)
            paint.disc(
                painter, knob, radius * (0.75 if on else 0.55), theme.PIP if on else inks.soft
            )
            if self.hasFocus():
                paint.frame(painter, whole, whole.height(), inks.focus, 2)


class _ToggleRow(Row):
    """A click on its words works the switch too."""

    def __init__(self, label: str, about: str) -> None:
        self.toggle = _Toggle()
        self.toggle.setAccessibleName(label)
        self.toggle.setAccessibleDescription(about)
        words = Column(None, Label(label, "strong"), Label(about, "small", "soft"), None, gap=0)
        super().__init__((words, 1), self.toggle, gap=1)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.toggle.click()


class SettingsPage(Page):
    def __init__(self, settings: SettingsStore) -> None:
        super().__init__(tr("Settings"))
        self._settings = settings
        self.switches: dict[str, QCheckBox] = {}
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
                tr("A press for every roll"),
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
        cards = Row(gap=0.7, needs=54)
        for title, parts in ((tr("The table"), table), (tr("The play"), play)):
            rows = [item for part in parts for item in (Divider(), (part, 1))]
            cards.add(by_width(Card(Label(title, "heading"), *rows, pad=1.1)))
        self.lay_out(self.heading(), Scroller(Column(self._languages(), (cards, 1), gap=0.7)))

    def _languages(self) -> Card:
        labels = {SYSTEM: tr("System"), **{code: own_name(code) for code in languages()}}
        stored = self._settings.current.language
        picked = stored if stored in labels else SYSTEM
        title = tr("Language")
        choices = Choices(title, labels, picked, lambda v: self._settings.change(language=v), 38)
        for code, button in choices.buttons.items():
            # By its name it keeps the focus when the page is built again.
            button.setObjectName(f"language_{code}")
        return Card(Row(Label(title, "strong"), (choices, 1), gap=1, needs=44), pad=1.1)

    def _choices(self, name: str, title: str, labels: dict[str, str]) -> Column:
        picked = getattr(self._settings.current, name)
        choices = Choices(title, labels, picked, lambda v: self._settings.change(**{name: v}))
        return Column(None, Label(title, "strong"), choices, None, gap=0.3)

    def _switch(self, name: str, label: str, about: str) -> Row:
        row = _ToggleRow(label, about)
        row.toggle.setChecked(getattr(self._settings.current, name))
        row.toggle.toggled.connect(lambda on: self._settings.change(**{name: on}))
        self.switches[name] = row.toggle
        return row

    def entered(self) -> None:
        self.settings_changed()
        super().entered()

    def settings_changed(self) -> None:
        for name, switch in self.switches.items():
            switch.setChecked(getattr(self._settings.current, name))
