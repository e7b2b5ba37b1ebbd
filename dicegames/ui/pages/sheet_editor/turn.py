"""The rules that are no line of the sheet: the turn, the straights, and five alike."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from dicegames.games.five_dice.rules.options import LIMITS
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.words.sheets import about_choice, choice_titles, why_not
from dicegames.i18n.text import tr
from dicegames.lobby.sheet_editor import SheetEditor
from dicegames.ui.pages.sheet_editor.paper import ROOMY
from dicegames.ui.widgets.buttons import Choices
from dicegames.ui.widgets.fields import NumberField, Switch
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row


class _ChoiceRule(Column):
    """A choice among a few, with a line that says what it means or why none can be made."""

    def __init__(
        self, title: str, titles: Mapping[str, str], then: Callable[[str], object]
    ) -> None:
        self.choices = Choices(title, titles, "", then)
        self._about = Label(role="small", ink="soft")
        super().__init__(
            Row((Label(title), 1), self.choices, gap=0.15, needs=ROOMY), self._about, gap=0.1
        )

    def show_rule(self, name: str, rules: RuleSet) -> None:
        self.choices.pick(getattr(rules, name))
        self.choices.setEnabled(not why_not(name, rules))
        self._about.say(why_not(name, rules) or about_choice(name, rules))
        self._about.setVisible(bool(self._about.text()))


class _SwitchRule(Column):
    """A switch, with a line that says why it cannot be used, if it cannot."""

    def __init__(self, title: str, then: Callable[[bool], object]) -> None:
        self.switch, self._why_not = Switch(title, False, then), Label(role="small", ink="soft")
        super().__init__(self.switch, self._why_not, gap=0)

    def show_rule(self, name: str, rules: RuleSet) -> None:
        self.switch.show_checked(getattr(rules, name))
        self.switch.setEnabled(not why_not(name, rules))
        self._why_not.say(why_not(name, rules))
        self._why_not.setVisible(bool(self._why_not.text()))


class TurnRules(Column):
    def __init__(self, editor: SheetEditor) -> None:
        def number(name: str, label: str) -> NumberField:
            field = NumberField(
                label, LIMITS[name][0], LIMITS[name], partial(editor.set_rule, name)
            )
            return self.fields.setdefault(name, field)

        def choice(name: str, title: str) -> QWidget:
            rule = _ChoiceRule(title, choice_titles(name), partial(editor.set_rule, name))
            return self._rules.setdefault(name, rule)

        def switch(name: str, title: str) -> QWidget:
            return self._rules.setdefault(name, _SwitchRule(title, partial(editor.set_rule, name)))

        self.fields: dict[str, NumberField] = {}
        self._rules: dict[str, _ChoiceRule | _SwitchRule] = {}
        turn = Card(
            Label(tr("A turn"), "heading"),
            number("rolls", tr("Rolls in a turn")),
            number("served", tr("More for a lower box on the first roll")),
            choice("order", tr("Write boxes")),
            choice("straights", tr("Straights")),
            gap=0.35,
        )
        five_alike = Card(
            Label(tr("Five alike"), "heading"),
            switch("served_five_wins", tr("On a first roll they win the game")),
            switch("five_is_full_house", tr("They count as a full house")),
            number("extra_five", tr("A second five of a kind earns")),
            choice("joker", tr("Joker")),
            gap=0.35,
        )
        super().__init__((turn, 1), (five_alike, 1), gap=0.7)

    def show_rules(self, rules: RuleSet) -> None:
        for name, field in self.fields.items():
            field.show_value(getattr(rules, name))
            field.explain(why_not(name, rules), usable=not why_not(name, rules))
        for name, rule in self._rules.items():
            rule.show_rule(name, rules)
