"""The sheet itself, on which each lower box is switched on or off and given what it pays."""

from functools import partial

from dicegames.core.dice import FACES
from dicegames.games.five_dice.rules.boxes import (
    LOWER,
    OFF,
    POINTS,
    Box,
    BoxRule,
)
from dicegames.games.five_dice.rules.options import LIMITS
from dicegames.games.five_dice.rules.ready import usual_pays
from dicegames.games.five_dice.rules.ruleset import SHEETS, RuleSet
from dicegames.games.five_dice.words.boxes import box_name, explanation, picture
from dicegames.games.five_dice.words.sheets import ways_to_pay, why_no_box
from dicegames.i18n.text import tr
from dicegames.lobby.sheet_editor import SheetEditor
from dicegames.ui.theme import look
from dicegames.ui.widgets.die import DicePicture
from dicegames.ui.widgets.fields import NumberField, Spin, Switch
from dicegames.ui.widgets.labels import Gap, Label, as_tooltip
from dicegames.ui.widgets.layout import Card, Column, Row
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.picker import order_tabs

_DIE = 1.1
_PAY = 10.6
"""In ems."""


class BoxLine(Row):
    def __init__(self, box: Box, editor: SheetEditor) -> None:
        self._box, self._editor = box, editor
        name = box_name(box, editor.rules)
        self.switch = Switch(name, box in editor.rules.boxes, partial(editor.switch, box))
        self._picture = DicePicture((), _DIE)
        self.way = MenuButton(tr("What {box} pays", box=name))
        self.points = Spin(
            tr("Points for {box}", box=name),
            POINTS[0],
            (POINTS[0], POINTS[-1]),
            partial(editor.set_points, box),
        )
        self._problem = Label(role="small", ink="bad")
        self._problem.hide()
        self.points.corrected.connect(self._tell)
        self._pay = Row(None, self.points, self.way, gap=0.2)
        line = Row(self.switch, None, self._picture, self._pay, gap=0.5)
        super().__init__(Column(line, self._problem, gap=0))
        keeps_room = self._pay.sizePolicy()
        keeps_room.setRetainSizeWhenHidden(True)
        self._pay.setSizePolicy(keeps_room)

    def rescale(self) -> None:
        super().rescale()
        self._pay.setFixedWidth(look.px(_PAY))

    def show_rules(self, rules: RuleSet) -> None:
        box, pays = self._box, rules.pays[self._box]
        shown = usual_pays(box, rules) if pays == OFF else pays
        rule = BoxRule.lower(box, shown, rules.straights)
        self.switch.show_checked(pays != OFF)
        self.switch.setText(box_name(box, rules))
        self.switch.setEnabled(not why_no_box(box, rules))
        self.switch.setToolTip(as_tooltip(why_no_box(box, rules) or explanation(rule, rules)))
        self._picture.show_dice(picture(rule))
        self._pay.setVisible(pays != OFF)
        self.points.setVisible(bool(rule.points))
        if rule.points:
            self.points.show_value(rule.points)
        ways = ways_to_pay(rule)
        choices = [(words, partial(self._editor.set_pays, box, way)) for way, words in ways.items()]
        self.way.offer(ways[shown], choices)

    def _tell(self, problem: str) -> None:
        self._problem.say(problem)
        self._problem.setVisible(bool(problem))


class Paper(Card):
    def __init__(self, editor: SheetEditor) -> None:
        self._editor, self._sheet = editor, ""
        labels = {
            "bonus": tr("The upper boxes' bonus is worth"),
            "bonus_at": tr("It is earned when they add up to"),
        }
        self.fields = {
            name: NumberField(label, LIMITS[name][0], LIMITS[name], partial(editor.set_rule, name))
            for name, label in labels.items()
        }
        self.lines: dict[Box, BoxLine] = {}
        self._lower = Column(gap=0.15)
        upper = Row((Label(tr("Ones to Sixes"), "strong"), 1), DicePicture(tuple(FACES), _DIE))
        lower = Label(tr("Lower boxes, and what they pay"), "strong")
        super().__init__(
            upper, *self.fields.values(), Gap(0.2), lower, self._lower, None, gap=0.25, pad=0.8
        )

    def show_rules(self, rules: RuleSet) -> None:
        if rules.id != self._sheet:
            # In the order that they have when all are on, so that a switch moves nothing.
            self._sheet, boxes = rules.id, dict.fromkeys([*SHEETS[rules.id].lower, *LOWER])
            self.lines = {box: BoxLine(box, self._editor) for box in boxes}
            self._lower.refill(*self.lines.values())
            order_tabs(self)
        for name, field in self.fields.items():
            field.show_value(getattr(rules, name))
        self.fields["bonus_at"].setEnabled(rules.bonus > 0)
        for line in self.lines.values():
            line.show_rules(rules)
