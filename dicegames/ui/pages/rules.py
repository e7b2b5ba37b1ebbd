"""The rules and tips of both games, with pictures of dice."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from dicegames.core.dice import FACES, Dice
from dicegames.core.events import Box
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES, GameOptions
from dicegames.games.five_dice.rules.boxes import BoxRule
from dicegames.games.five_dice.rules.options import Joker
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.games.five_dice.words.boxes import bonus_explanation, box_name, explanation
from dicegames.games.five_dice.words.sheets import rules_title
from dicegames.i18n.text import tr
from dicegames.storage.settings import Settings
from dicegames.ui.page import Page
from dicegames.ui.widgets.buttons import Choices
from dicegames.ui.widgets.die import DicePicture
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.paint import RIGHT


def _section(title: str, *parts: str | QWidget) -> Card:
    shown = (Label(part) if isinstance(part, str) else part for part in parts if part)
    return Card(Label(title, "heading"), *shown)


def _entry(name: str, rule: str, *pictures: QWidget) -> Row:
    text = Column(Label(name, "strong"), Label(rule, ink="soft"), gap=0)
    return Row((text, 1), Row(*pictures, gap=1), needs=40)


def _box(rule: BoxRule, rules: RuleSet) -> Row:
    name, words = box_name(rule.box, rules), explanation(rule, rules)
    if rule.box.face:
        name, words = tr("Ones to Sixes"), tr("Add up the dice of that face. Here, for Fours:")
    # Padded with figure spaces, so that the dice line up.
    score = Label(
        str(rules.points(rule.example)[rule.box]).rjust(2, "\u2007"), "strong", align=RIGHT
    )
    return _entry(name, words, DicePicture(rule.example), score)


def _hands(name: str, rule: str, *hands: Dice) -> Row:
    return _entry(name, rule, *map(DicePicture, hands))


def _ours() -> Label:
    return Label(tr("† Our ruling, where the game's own description is silent."), "small", "soft")


def _joker(rules: RuleSet) -> list[str]:
    five = box_name(Box.FIVE_OF_A_KIND, rules)
    extra = tr(
        "Once {box} holds 50, each further five alike earns {n} more, wherever it is written. "
        "If the box holds 0, it does not.",
        box=five,
        n=rules.extra_five,
    )
    joker = {
        Joker.NONE: [tr("Five alike are always an ordinary throw, and may go in any open box.")],
        Joker.FREE: [
            tr(
                "Five alike may go in any open box. Once both {box} and the upper box of their "
                "face are filled, they are a joker: they count as a full house or a straight too.",
                box=five,
            )
        ],
        Joker.FORCED: [
            tr(
                "While {box} is open, five alike are an ordinary throw. Then they are a joker.",
                box=five,
            ),
            tr("1. A joker must go in the upper box of its face, if that is open."),
            tr("2. If not, it goes in any open lower box, for that box's full value."),
            tr("3. If those are all filled, it goes in an open upper box as a zero."),
        ],
    }[rules.joker]
    return [*joker, extra if rules.extra_five else ""]


def _five_dice(rules: RuleSet) -> list[QWidget]:
    three_each = rules.bonus and rules.bonus_at == 3 * sum(FACES)
    examples = [rules.rule(box) for box in (Box.FOURS, *rules.lower)]
    return [
        _section(
            tr("A turn"),
            tr(
                "Throw all five dice. Click the ones that you like to hold them, and throw the "
                "rest, up to three throws in all. You may change your holds between throws."
            ),
            DicePicture((5, 2, 5, 5, 6), 3, held=(0, 2, 3)),
            tr(
                "After any throw, and at the latest after the third, write the dice in one open "
                "box of your sheet. If they do not fit it, the box gets a zero. {n} turns "
                "fill the {n} boxes, and the highest total wins.",
                n=rules.turns,
            ),
            tr("Equal totals draw.† A rematch moves the first turn on by one seat.†"),
        ),
        _section(
            tr("The boxes")
            if rules == STANDARD
            else tr("The boxes: {rules}", rules=rules_title(rules)),
            *(_box(rule, rules) for rule in examples),
            bonus_explanation(rules),
        ),
        _section(tr("Five alike"), DicePicture((2,) * 5, 1.8), *_joker(rules)),
        _section(
            tr("Tips"),
            tr("Three of each face is exactly 63. The tick on the bonus bar marks that pace.")
            if three_each
            else "",
            tr("Go after big groups: they feed the upper boxes and several of the lower ones."),
            tr("It rarely pays to break up a good three of a kind for a straight."),
            tr("When you must write a zero, Ones, Twos and Four of a kind hurt least."),
            tr("Keep Chance for a bad throw late in the game."),
        ),
        _section(
            tr("Keys and undo"),
            tr(
                "R rolls. 1 to 5 hold a die. Up and Down choose a box, and Enter scores it. "
                "H gives a hint, and M mutes. Any other key skips the computer's turn."
            ),
            tr(
                "Undo takes back the last box written, until a person rolls again. If the computer "
                "has thrown since, it gets the same dice again, and the game is marked as helped."
            ),
        ),
        _ours(),
    ]


def _doubles(_: object) -> list[QWidget]:
    return [
        _section(
            tr("The ladder of hands"),
            tr("Throw three dice until they show a hand. Half of all throws do. Best first:"),
            _hands(
                tr("Instant win"),
                tr("Takes the round at once. Later players do not roll.†"),
                (6, 6, 6),
                (4, 5, 6),
            ),
            _hands(tr("Triple"), tr("From 5s down to 2s."), (5, 5, 5), (2, 2, 2)),
            _hands(
                tr("Double"),
                tr("The pair counts first, then the single die: 3-3-1 beats 2-2-6."),
                (6, 6, 5),
                (1, 1, 2),
            ),
            _hands(tr("Instant loss"), tr("Out of this round."), (1, 2, 3), (1, 1, 1)),
        ),
        _section(
            tr("A round"),
            tr(
                "Two to eight† play. Each rolls one die, and the highest leads; a tie for highest "
                "rolls again.† From the leader clockwise, each rolls one hand, and the best takes "
                "the round. Players with the same best hand roll one die each until one is highest."
            ),
            tr(
                "If all before the last player have an instant loss, the last takes the round "
                "without rolling.† Then the lead moves on to the next seat still in the game.†"
            ),
        ),
        _section(
            tr("Three ways to play"),
            tr("Rounds: the first to take three rounds wins."),
            tr(
                "Chips: before each round everyone pays the ante, and the round's winner takes the "
                "pot. Whoever cannot pay is out, and keeps what is left.† After the last round, or "
                "when only one can pay, the most chips win; equal stacks share the win.† It is "
                "play money only."
            ),
            tr(
                "Points: count down from 50. Choose three dice or two, and roll until there is a "
                "hand; with two dice that is a double. Its sum comes off your score, and the "
                "instant hands count only their sum. Too large a sum is a bust, and your score "
                "stays. The first to exactly zero wins. With 6 or less left, you may roll one die.†"
            ),
            tr("The numbers can be changed under More options.†"),
        ),
        _section(
            tr("Keys"),
            tr(
                "R rolls. For points, 1 to 3 choose the dice and H gives a hint. Any other key "
                "skips ahead. Nothing can be undone, because every move shows dice."
            ),
        ),
        Label(tr("Doubles was invented by RedRayReddington and a neighbour.")),
        _ours(),
    ]


_SECTIONS: dict[str, Callable[[Any], list[QWidget]]] = {FIVE_DICE: _five_dice, DOUBLES: _doubles}


class RulesPage(Page):
    """For the options of the game that is being played, or else those that are chosen."""

    def __init__(self, game: str, options: GameOptions | None, settings: Settings) -> None:
        super().__init__(tr("Rules"))
        self._options = {each: settings.table(each).options for each in GAMES}
        self._options[game] = options or self._options[game]
        titles = {each: kind.title() for each, kind in GAMES.items()}
        self.games, self._column = Choices(tr("Game"), titles, game, self._show), Column(gap=0.7)
        self._scroller = Scroller(self._column)
        self.lay_out(self.heading(self.games), self._scroller, 54)
        self._show(game)

    def _show(self, game: str) -> None:
        self._column.refill(*_SECTIONS[game](self._options[game]), None)
        self._scroller.verticalScrollBar().setValue(0)
