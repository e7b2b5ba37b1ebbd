"""Choosing the sheet and the house rules, in a player's words."""

from functools import partial

from PySide6.QtCore import Qt, QTimer

from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.options import LIMITS, Joker
from dicegames.games.five_dice.rules.ruleset import SHEETS, STANDARD, RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.sheet_view import sheet_view
from dicegames.games.five_dice.words.sheets import about_sheet, sheet_titles
from dicegames.i18n.text import decimal, tr
from dicegames.records.record import Record
from dicegames.storage.settings import SettingsStore
from dicegames.ui.five_dice.sheet import ScoreSheet
from dicegames.ui.page import Page
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button, Choices
from dicegames.ui.widgets.fields import NumberField, Switch
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller, by_share
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.workers import Task, Workers
from dicegames.workers.protocol import Job, Worker

_SETTLED = 400
"""Milliseconds without a change before the rules are solved, so that typing solves nothing."""


def _about_joker(joker: Joker) -> str:
    return {
        Joker.FORCED: tr("If that is filled, they pay in full in any lower box."),
        Joker.FREE: tr("If their upper box is filled, they pay in full in any lower box."),
        Joker.NONE: tr("They never count as a straight."),
    }[joker]


class HouseRulesPage(Page):
    def __init__(self, settings: SettingsStore, workers: Workers) -> None:
        super().__init__(tr("Five Dice rules"))
        self._settings, self._workers = settings, workers
        self._task: Task | None = None
        self.solving = QTimer(self, singleShot=True, interval=_SETTLED)
        self.solving.timeout.connect(self._solve)
        rules = self._rules
        self.sheets = Choices(tr("Sheet"), sheet_titles(), rules.id, self._choose_sheet)
        labels = {
            "bonus": tr("The upper boxes' bonus is worth"),
            "bonus_at": tr("It is earned when they add up to"),
            "extra_five": tr("A second five of a kind earns"),
        }
        self.fields = {
            name: NumberField(label, getattr(rules, name), LIMITS[name], partial(self._set, name))
            for name, label in labels.items()
        }
        self.full_house = Switch(
            tr("Five alike count as a full house"),
            rules.five_is_full_house,
            partial(self._set, "five_is_full_house"),
        )
        jokers = {
            Joker.FORCED.value: tr("Go in their upper box"),
            Joker.FREE.value: tr("Go in any box"),
            Joker.NONE.value: tr("Are an ordinary roll"),
        }
        title = tr("Once Five of a kind is filled, five alike…")
        self.jokers = Choices(title, jokers, rules.joker, partial(self._set, "joker"), needs=56)
        self._about_sheet, self._about_joker = Label(ink="soft"), Label(role="small", ink="soft")
        self._joker = Column(Label(title), self.jokers, self._about_joker, gap=0.25)
        self.average = FitLabel(role="heading", ink="accent", align=LEFT, lines=1)
        self.standard = Button(tr("Back to standard"), partial(self._choose_sheet, STANDARD.id))
        self.sheet = ScoreSheet()
        self.sheet.grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        house = [part for item in (*self.fields.values(), self.full_house) for part in (item, None)]
        body = Column(
            Card(self.sheets, self._about_sheet, gap=0.4, pad=0.9),
            (Card(None, *house, self._joker, None, gap=0.15, pad=0.9), 1),
        )
        choosing = Column(self.heading(self.standard), (Scroller(body), 1), self.average)
        self.fill(Row(by_share(choosing, 65), by_share(self.sheet, 35), gap=0.9, pad=0.8))

    @property
    def _rules(self) -> RuleSet:
        return self._settings.current.five_dice_options

    def _choose_sheet(self, sheet: str) -> None:
        self._settings.change(five_dice_options=SHEETS[sheet])

    def _set(self, name: str, value: object) -> None:
        changed = self._rules.changed(name, value)
        self._settings.change(five_dice_options=changed)

    def entered(self) -> None:
        self.settings_changed()
        super().entered()

    def left(self) -> None:
        self.solving.stop()

    def settings_changed(self) -> None:
        rules = self._rules
        self.sheets.pick(rules.id)
        self.jokers.pick(rules.joker)
        for name, field in self.fields.items():
            field.show_value(getattr(rules, name))
        self.full_house.setChecked(rules.five_is_full_house)
        self._about_sheet.say(about_sheet(rules.id))
        self._about_joker.say(_about_joker(rules.joker))
        self._joker.setVisible(not rules.clash("joker"))
        alone = Record(FIVE_DICE, (Player(tr("You")),), rules)
        self.sheet.show_sheet(sheet_view(FiveDice.start(1, rules), alone.names, alone.marks))
        self.standard.setEnabled(rules != STANDARD)
        self.average.say(tr("Working out the best average…"), "soft")
        if self._task:
            self._task.cancel()
        self.solving.start()

    def _solve(self) -> None:
        job = Job(Worker.POINTS, "best_average", (self._rules,))
        self._task = self._workers.run(self, job, self._solved, self._failed)

    def _solved(self, average: float) -> None:
        self.average.say(tr("The best play averages {n} points.", n=decimal(average)), "accent")
        announce(self, self.average.text())

    def _failed(self) -> None:
        self.average.say(tr("The best average could not be worked out."), "bad")
