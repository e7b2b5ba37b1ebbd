"""The rules that are no line of the sheet: the turn, the straights, and five alike."""

from collections.abc import Callable, Mapping
from functools import partial

from dicegames.games.five_dice.rules.options import LIMITS
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.words.sheets import about_choice, choice_titles, why_not
from dicegames.i18n.text import tr
from dicegames.lobby.sheet_editor import SheetEditor
from dicegames.ui.widgets.buttons import Choices
from dicegames.ui.widgets.fields import NumberField, Switch
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column


class _Pick(Column):
    """One of a few, with a line that says what the chosen one means, or why none can be chosen."""

    def __init__(
        self, title: str, titles: Mapping[str, str], then: Callable[[str], object]
    ) -> None:
        self.choices = Choices(title, titles, "", then)
        self.about = Label(role="small", ink="soft")
        super().__init__(Label(title), self.choices, self.about, gap=0.15)


class TurnRules(Card):
    def __init__(self, editor: SheetEditor) -> None:
        def number(name: str, label: str) -> NumberField:
            return NumberField(label, LIMITS[name][0], LIMITS[name], partial(editor.set_rule, name))

        def pick(name: str, title: str) -> _Pick:
            return _Pick(title, choice_titles(name), partial(editor.set_rule, name))

        self.fields = {
            "rolls": number("rolls", tr("Rolls in a turn")),
            "served": number("served", tr("More for a lower box on the first roll")),
            "extra_five": number("extra_five", tr("A second five of a kind earns")),
        }
        self.picks = {
            "order": pick("order", tr("Boxes are filled")),
            "straights": pick("straights", tr("Straights")),
            "joker": pick("joker", tr("A second five alike is a joker")),
        }
        self.full_house = Switch(
            tr("Five alike count as a full house"),
            False,
            partial(editor.set_rule, "five_is_full_house"),
        )
        self._why_no_house = Label(role="small", ink="soft")
        super().__init__(
            self.fields["rolls"],
            self.picks["order"],
            self.fields["served"],
            self.picks["straights"],
            self.fields["extra_five"],
            self.picks["joker"],
            Column(self.full_house, self._why_no_house, gap=0),
            None,
            gap=0.45,
            pad=0.8,
        )

    def show_rules(self, rules: RuleSet) -> None:
        for name, field in self.fields.items():
            field.show_value(getattr(rules, name))
            field.explain(why_not(name, rules), usable=not why_not(name, rules))
        for name, pick in self.picks.items():
            pick.choices.pick(getattr(rules, name))
            pick.choices.setEnabled(not why_not(name, rules))
            pick.about.say(why_not(name, rules) or about_choice(name, rules))
        no_house = why_not("five_is_full_house", rules)
        self.full_house.show_checked(rules.five_is_full_house)
        self.full_house.setEnabled(not no_house)
        self._why_no_house.say(no_house)
        self._why_no_house.setVisible(bool(no_house))
