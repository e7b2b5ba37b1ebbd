"""Editing the sheet for the next game of Five Dice, and keeping it under a name."""

from typing import NamedTuple

from dicegames.games.five_dice.rules.boxes import OFF, Box, Pay, Pays, points_and_all
from dicegames.games.five_dice.rules.ready import READY, made_from, usual_pays
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.words.sheets import about_rules
from dicegames.i18n.text import tr
from dicegames.storage.settings import SettingsStore
from dicegames.storage.sheets import OwnSheet, Sheets


class _UndoStep(NamedTuple):
    rules: RuleSet
    sheets: Sheets
    opened: OwnSheet | None


class SheetEditor:
    """A change holds for the next game at once. A kept sheet changes only when it is saved.

    What cannot be kept is refused with a `GameError`.
    """

    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings
        self.opened = self.sheets.own(self.rules)
        """The rules started from this kept sheet, if from any."""
        self._earlier: list[_UndoStep] = []
        self._paid: dict[Box, Pays] = {}
        """This is what each box paid before it was switched off."""

    @property
    def rules(self) -> RuleSet:
        return self._settings.current.five_dice_options

    @property
    def sheets(self) -> Sheets:
        return self._settings.current.sheets

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def status(self) -> str:
        """Says how the rules stand to the sheets that are kept."""
        if name := self.sheets.name_of(self.rules):
            return tr(
                "The next game uses {name}. Changing it changes no game already begun.", name=name
            )
        if self.rules in READY:
            return tr(
                "{about}. Change any rule to make it your own.", about=about_rules(self.rules)
            )
        if self.opened:
            return tr(
                "The next game uses these rules. {name} stays as it was until you save.",
                name=self.opened.name,
            )
        return tr("The next game uses these rules. Give them a name to save them.")

    def choose(self, rules: RuleSet) -> None:
        self._paid = {}
        self._go(rules, self.sheets, self.sheets.own(rules))

    def set_rule(self, name: str, value: object) -> None:
        self._go(self.rules.changed(name, value), self.sheets, self.opened)

    def set_pays(self, box: Box, pays: Pays) -> None:
        self._go(self.rules.with_box(box, pays), self.sheets, self.opened)

    def set_points(self, box: Box, points: int) -> None:
        """A box that adds all five dice to its points goes on doing so."""
        with_dice = self.rules.rule(box).pay == Pay.ALL_DICE
        self.set_pays(box, points_and_all(points) if with_dice else points)

    def switch(self, box: Box, on: bool) -> None:
        if on:
            self.set_pays(box, self._paid.get(box) or usual_pays(box, self.rules))
        else:
            self._paid[box] = self.rules.pays[box]
            self.set_pays(box, OFF)

    def keep(self, name: str) -> None:
        """Keeps the rules as a new sheet."""
        self._store(self.sheets.keeping(name, self.rules))

    def save(self, name: str) -> None:
        """Keeps the rules in place of the opened sheet."""
        self._store(self.sheets.keeping(name, self.rules, instead_of=self.opened))

    def delete(self) -> None:
        """The next game goes back to the ready sheet that it was made from."""
        if self.opened:
            like = (made_from(self.rules), *READY)
            ready = next(sheet for sheet in like if sheet in READY and sheet.id == self.rules.id)
            self._go(ready, self.sheets.deleting(self.opened), None)

    def restore(self, sheet: OwnSheet) -> None:
        sheets = self.sheets.restoring(sheet)
        self._go(sheet.rules, sheets, sheets.own(sheet.rules))

    def undo(self) -> None:
        self._apply(self._earlier.pop())

    def _store(self, sheets: Sheets) -> None:
        self._go(self.rules, sheets, sheets.own(self.rules))

    def _go(self, rules: RuleSet, sheets: Sheets, opened: OwnSheet | None) -> None:
        now, step = (
            _UndoStep(self.rules, self.sheets, self.opened),
            _UndoStep(rules, sheets, opened),
        )
        if step != now:
            self._earlier.append(now)
            self._apply(step)

    def _apply(self, step: _UndoStep) -> None:
        self.opened = step.opened
        self._settings.change(five_dice_options=step.rules, sheets=step.sheets)
