"""The sheet itself, on which each lower box is switched on or off and given what it pays."""

from functools import partial

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from dicegames.core.dice import FACES
from dicegames.games.five_dice.rules.boxes import LOWER, OFF, POINTS, Box, BoxRule
from dicegames.games.five_dice.rules.options import LIMITS
from dicegames.games.five_dice.rules.ready import usual_pays
from dicegames.games.five_dice.rules.ruleset import SHEETS, RuleSet
from dicegames.games.five_dice.words.boxes import box_name, explanation, picture
from dicegames.games.five_dice.words.sheets import ways_to_pay, why_no_box
from dicegames.i18n.text import tr
from dicegames.lobby.sheet_editor import SheetEditor
from dicegames.ui.theme import look
from dicegames.ui.widgets.die import DicePicture
from dicegames.ui.widgets.fields import Spin, Switch
from dicegames.ui.widgets.labels import FitLabel, Label, as_tooltip
from dicegames.ui.widgets.layout import Card, Column, Row, stacked
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.paint import RIGHT
from dicegames.ui.widgets.picker import order_tabs

_DIE = 1.15
_PAY = 14.6
ROOMY = 64
"""A window of fewer ems does without the pictures."""


class _RuledLine(Column):
    """A line of the sheet under its rule, which says so when a number is typed out of range."""

    def __init__(self, line: Row, *numbers: Spin) -> None:
        self._problem = Label(role="small", ink="bad")
        self._problem.hide()
        for number in numbers:
            number.corrected.connect(self._tell)
        super().__init__(line, self._problem, gap=0, pad=0.1)

    def _tell(self, problem: str) -> None:
        self._problem.say(problem)
        self._problem.setVisible(bool(problem))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), 1, QColor(look.paper.line))


class BonusLine(_RuledLine):
    def __init__(self, editor: SheetEditor) -> None:
        def number(name: str, label: str) -> Spin:
            return Spin(label, LIMITS[name][0], LIMITS[name], partial(editor.set_rule, name))

        self.points = number("bonus", tr("The upper boxes' bonus is worth"))
        self.needed = number("bonus_at", tr("It is earned when they add up to"))
        once = FitLabel(tr("points, once they add up to"), ink="soft", lines=1)
        line = Row((Label(tr("Bonus"), "strong"), 1), self.points, (once, 2), self.needed)
        super().__init__(line, self.points, self.needed)

    def show_rules(self, rules: RuleSet) -> None:
        self.points.show_value(rules.bonus)
        self.needed.show_value(rules.bonus_at)
        self.needed.setEnabled(rules.bonus > 0)


class BoxLine(_RuledLine):
    def __init__(self, box: Box, editor: SheetEditor) -> None:
        self._box, self._editor = box, editor
        name = box_name(box, editor.rules)
        self.switch = Switch(name, box in editor.rules.boxes, partial(editor.switch, box))
        self._picture = DicePicture((), _DIE)
        self.way = MenuButton(tr("What {box} pays", box=name), "link")
        self.points = Spin(
            tr("Points for {box}", box=name),
            POINTS[0],
            (POINTS[0], POINTS[-1]),
            partial(editor.set_points, box),
        )
        self._pay = Row(self.points, self.way, None, gap=0)
        self._why_off = FitLabel(role="small", ink="soft", align=RIGHT)
        self._end = stacked(self._pay, self._why_off)
        self._end.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        line = Row(self.switch, None, self._picture, self._end, gap=0.6)
        super().__init__(line, self.points)

    def rescale(self) -> None:
        super().rescale()
        self._end.setFixedWidth(look.px(_PAY))
        self._picture.setMaximumWidth(look.px(ROOMY) if look.ems_wide >= ROOMY else 0)

    def show_rules(self, rules: RuleSet) -> None:
        box, pays, why_off = self._box, rules.pays[self._box], why_no_box(self._box, rules)
        shown = usual_pays(box, rules) if pays == OFF else pays
        rule = BoxRule.lower(box, shown, rules.straights)
        self.switch.show_checked(pays != OFF)
        self.switch.setText(box_name(box, rules))
        self.switch.setEnabled(not why_off)
        self.switch.setToolTip(as_tooltip(explanation(rule, rules)))
        self._picture.show_dice(picture(rule))
        self._why_off.say(why_off)
        self._end.setCurrentWidget(self._why_off if pays == OFF else self._pay)
        self.points.setVisible(bool(rule.points))
        if rule.points:
            self.points.show_value(rule.points)
        ways = ways_to_pay(rule)
        choices = [(words, partial(self._editor.set_pays, box, way)) for way, words in ways.items()]
        self.way.offer(ways[shown], choices)


class Paper(Card):
    def __init__(self, editor: SheetEditor) -> None:
        self._editor, self._sheet = editor, ""
        self.bonus = BonusLine(editor)
        self.lines: dict[Box, BoxLine] = {}
        self._lower = Column(gap=0)
        upper = Row((Label(tr("Ones to Sixes"), "strong"), 1), DicePicture(FACES, _DIE), pad=0.1)
        super().__init__((upper, 1), (self.bonus, 1), (self._lower, len(LOWER)), gap=0)

    def show_rules(self, rules: RuleSet) -> None:
        if rules.id != self._sheet:
            # The boxes keep the order that they have when all are on, so a switch moves nothing.
            self._sheet, boxes = rules.id, dict.fromkeys([*SHEETS[rules.id].lower, *LOWER])
            self.lines = {box: BoxLine(box, self._editor) for box in boxes}
            self._lower.refill(*((line, 1) for line in self.lines.values()))
            order_tabs(self)
        self.bonus.show_rules(rules)
        for line in self.lines.values():
            line.show_rules(rules)
