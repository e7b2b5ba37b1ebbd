"""The rules page of Five Dice, for any sheet."""

from dicegames.core.dice import FACES
from dicegames.core.manual import Example, Ours, Section, Throw, section
from dicegames.core.players import HEAD_STARTS
from dicegames.games.five_dice.rules.boxes import Box, BoxRule
from dicegames.games.five_dice.rules.options import Joker, Order
from dicegames.games.five_dice.rules.ruleset import SHORT, RuleSet
from dicegames.games.five_dice.words.boxes import bonus_explanation, box_name, explanation
from dicegames.i18n.text import tr, trn


def manual(rules: RuleSet) -> list[Section]:
    five_alike = [_five_alike(rules)] if Box.FIVE_OF_A_KIND in rules.boxes else []
    return [_turn(rules), _boxes(rules), *five_alike, _tips(rules), _evening_out(), _keys()]


def _turn(rules: RuleSet) -> Section:
    where = tr("After any throw, and at the latest after the last, write the dice in one open box.")
    if rules.order == Order.DOWN:
        where = tr(
            "After any throw, and at the latest after the last, write the dice in the topmost "
            "open box. There is no choice of box."
        )
    return section(
        tr("A turn"),
        trn(
            "Throw all five dice. Click the ones that you like to hold them, and throw the rest, "
            "up to {n} throw in all. You may change your holds between throws.",
            "Throw all five dice. Click the ones that you like to hold them, and throw the rest, "
            "up to {n} throws in all. You may change your holds between throws.",
            rules.rolls,
        ),
        Throw((5, 2, 5, 5, 6), held=(0, 2, 3)),
        where,
        tr(
            "If the dice do not fit the box, it gets a zero. {n} turns fill the {n} boxes, and the "
            "highest total wins.",
            n=rules.turns,
        ),
        Ours(tr("Equal totals draw. A rematch moves the first turn on by one seat.")),
    )


def _boxes(rules: RuleSet) -> Section:
    short = Ours(tr("The Short game has the six upper boxes alone, for children."))
    return section(
        tr("The boxes"),
        *(_example(rules.rule(box), rules) for box in (Box.FOURS, *rules.lower)),
        bonus_explanation(rules),
        short if rules == SHORT else "",
    )


def _example(rule: BoxRule, rules: RuleSet) -> Example:
    name, words = box_name(rule.box, rules), explanation(rule, rules)
    if rule.box.face:
        name, words = tr("Ones to Sixes"), tr("Add up the dice of that face. Here, for Fours:")
    return Example(name, words, (rule.example,), rules.points(rule.example)[rule.box])


def _five_alike(rules: RuleSet) -> Section:
    five = box_name(Box.FIVE_OF_A_KIND, rules)
    extra = tr(
        "Once {box} has scored, each further five alike earns {n} more, wherever it is written. "
        "If the box holds 0, it does not.",
        box=five,
        n=rules.extra_five,
    )
    served = Ours(tr("Five alike on a first roll do not end the game."))
    return section(
        tr("Five alike"),
        Throw((2, 2, 2, 2, 2)),
        *_joker(rules.joker, five),
        extra if rules.extra_five else "",
        served if rules.id == "generala" else "",
    )


def _joker(joker: Joker, five: str) -> list[str]:
    return {
        Joker.NONE: [tr("Five alike are always an ordinary throw. There is no joker.")],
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
    }[joker]


def _tips(rules: RuleSet) -> Section:
    """Each is given only for a sheet on which it makes sense."""
    boxes, free = set(rules.boxes), rules.order == Order.FREE
    groups = {Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND}
    tips = {
        tr("Three of each face is exactly 63. The tick on the bonus bar marks that pace."): (
            rules.bonus and rules.bonus_at == 3 * sum(FACES)
        ),
        tr("Go after big groups: they feed the upper boxes and several of the lower ones."): (
            free and boxes & groups
        ),
        tr("It rarely pays to break up a good three of a kind for a straight."): (
            free and Box.LARGE_STRAIGHT in boxes and not rules.house_rules
        ),
        tr("When you must write a zero, Ones, Twos and Four of a kind hurt least."): (
            free and Box.FOUR_OF_A_KIND in boxes and not rules.house_rules
        ),
        tr("Keep Chance for a bad throw late in the game."): free and Box.CHANCE in boxes,
        tr("Hold only the dice that help the box that is due."): not free,
    }
    return section(
        tr("Tips"),
        *(tip for tip, fits in tips.items() if fits),
        tr("Not sure? Hint shows the best move and says why."),
    )


def _evening_out() -> Section:
    return section(
        tr("A head start, and a child's seat"),
        Ours(
            tr(
                "A seat may begin with up to {n} points. They count for winning, and for no best "
                "score, average or level.",
                n=HEAD_STARTS[-1],
            )
        ),
        tr(
            "On a child's turn the best few boxes have a star. The stars come from the coach, so "
            "that seat counts as helped."
        ),
    )


def _keys() -> Section:
    return section(
        tr("Keys and undo"),
        tr(
            "R rolls. 1 to 5 hold a die. Up and Down choose a box, and Enter scores it. "
            "H gives a hint, and M mutes. Any other key skips the computer's turn."
        ),
        tr(
            "Undo takes back the last box written, until a person rolls again. If the computer "
            "has thrown since, it gets the same dice again, and the game is marked as helped."
        ),
    )
