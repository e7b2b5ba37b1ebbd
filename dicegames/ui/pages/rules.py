"""The rules and tips of both games, with pictures of dice."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from dicegames.record import DOUBLES, FIVE_DICE
from dicegames.rules.core import Box, Dice
from dicegames.rules.ruleset import STANDARD
from dicegames.text import tr
from dicegames.ui import words
from dicegames.ui.five_dice.words import box_name, box_rule
from dicegames.ui.kit.choices import Choices
from dicegames.ui.kit.labels import DicePicture, Label
from dicegames.ui.kit.lettering import RIGHT
from dicegames.ui.kit.page import ColumnPage
from dicegames.ui.kit.stack import Card, Column, Row

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator

_EXAMPLES = {
    Box.FOURS: (4, 4, 4, 2, 6),
    Box.THREE_OF_A_KIND: (5, 5, 5, 2, 6),
    Box.FOUR_OF_A_KIND: (3, 3, 3, 3, 6),
    Box.FULL_HOUSE: (2, 2, 2, 5, 5),
    Box.SMALL_STRAIGHT: (1, 2, 3, 4, 6),
    Box.LARGE_STRAIGHT: (2, 3, 4, 5, 6),
    Box.FIVE_OF_A_KIND: (6, 6, 6, 6, 6),
    Box.CHANCE: (1, 3, 5, 6, 6),
}


def _section(title: str, *parts: str | QWidget) -> Card:
    return Card(
        Label(title, 1.25, bold=True), *(Label(p) if isinstance(p, str) else p for p in parts)
    )


def _entry(name: str, rule: str, *pictures: QWidget) -> Row:
    text = Column(Label(name, bold=True), Label(rule, 0.95, ink="soft"), gap=0)
    return Row((text, 1), Row(*pictures, None, gap=1), needs=40)


def _box(box: Box, dice: Dice) -> Row:
    name, rule = box_name(box), box_rule(box)
    if box.face:
        name, rule = tr("Ones to Sixes"), tr("The sum of that face. Here, for Fours:")
    score = Label(f"{STANDARD.points(dice)[box]}", 1.1, bold=True, align=RIGHT)
    return _entry(name, rule, DicePicture(dice, 1.6), score)


def _hands(name: str, rule: str, *hands: Dice) -> Row:
    return _entry(name, rule, *(DicePicture(hand, 1.6) for hand in hands))


def _ours() -> Label:
    return Label(tr("† Our ruling, where the game's own description is silent."), 0.9, ink="soft")


def _five_dice() -> list[QWidget]:
    return [
        _section(
            tr("A turn"),
            tr(
                "Throw all five dice. Click the ones that you like to hold them, and throw the "
                "rest, up to three throws in all. You may change your holds between throws."
            ),
            DicePicture((5, 2, 5, 5, 6), 2.6, held=(0, 2, 3)),
            tr(
                "After any throw, and at the latest after the third, write the dice in one open "
                "box of your sheet. If they do not fit it, the box gets a zero. Thirteen turns "
                "fill the thirteen boxes, and the highest total wins."
            ),
            tr("Equal totals draw.† A rematch moves the first turn on by one seat.†"),
        ),
        _section(
            tr("The boxes"),
            *(_box(box, dice) for box, dice in _EXAMPLES.items()),
            tr("Bonus: 35 more as soon as the six upper boxes add up to 63."),
        ),
        _section(
            tr("The joker"),
            tr(
                "While Five of a kind is open, five alike are an ordinary throw: neither a full "
                "house nor a straight. Once that box is filled, they are a joker. If the box holds "
                "50, each joker also earns 100. If it holds 0, there is no 100."
            ),
            DicePicture((2, 2, 2, 2, 2), 1.8),
            tr("1. A joker must go in the upper box of its face, if that is open."),
            tr("2. If not, it goes in any open lower box, for that box's full value."),
            tr("3. If those are all filled, it goes in an open upper box as a zero."),
        ),
        _section(
            tr("Tips"),
            tr("Three of each face is exactly 63. The sheet's pace shows how you stand."),
            tr("Go after big groups: they feed the bonus and three of the lower boxes."),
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


def _doubles() -> list[QWidget]:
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


class RulesPage(ColumnPage):
    def __init__(self, go: "Navigator") -> None:
        super().__init__(50, go.back)
        self._stage = go.stage
        game = go.table.record.game if go.table else FIVE_DICE
        titles = {game: words.game_title(game) for game in (FIVE_DICE, DOUBLES)}
        self.games = Choices(tr("Game"), titles, game, self._show)
        self.heading(tr("Rules"), self.games)
        self._column = self.scrolling()
        self._show(game)

    def _show(self, game: str) -> None:
        self._column.refill(*(_five_dice() if game == FIVE_DICE else _doubles()), None)
        self.scroll_to_top()
        self._stage.rebuilt.emit()
