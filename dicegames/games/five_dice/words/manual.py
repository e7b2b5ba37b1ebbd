"""The rules page of Five Dice, for any sheet."""

from dicegames.core.dice import FACES
from dicegames.core.manual import Example, Illustration, Ours, Part, Section, section
from dicegames.core.players import HEAD_STARTS
from dicegames.games.five_dice.rules.boxes import WRAPPED, Box, BoxRule, Pay
from dicegames.games.five_dice.rules.options import Joker, Order
from dicegames.games.five_dice.rules.ruleset import SHORT, RuleSet
from dicegames.games.five_dice.words.boxes import bonus_explanation, box_name, explanation
from dicegames.i18n.text import tr, trn


def manual(rules: RuleSet) -> list[Section]:
    playing = [_turn(rules), _boxes(rules), *_five_alike(rules)]
    return [*playing, _medals(), _tips(rules), _evening_out(), _keys()]


def _turn(rules: RuleSet) -> Section:
    where = tr("After any roll, and at the latest after the last, write the dice in one open box.")
    if rules.order == Order.DOWN:
        where = tr(
            "After any roll, and at the latest after the last, write the dice in the topmost "
            "open box. There is no choice of box."
        )
    return section(
        tr("A turn"),
        trn(
            "Roll all five dice. Click the ones that you like to hold them, and roll the rest, "
            "up to {n} roll in all. You may change your holds between rolls.",
            "Roll all five dice. Click the ones that you like to hold them, and roll the rest, "
            "up to {n} rolls in all. You may change your holds between rolls.",
            rules.rolls,
        ),
        Illustration((5, 2, 5, 5, 6), held=(0, 2, 3)),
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
    examples = (rule.example, WRAPPED) if rule.wraps and rule.pay == Pay.FIXED else (rule.example,)
    return Example(name, words, examples, rules.points(rule.example)[rule.box])


def _five_alike(rules: RuleSet) -> list[Section]:
    """The section is left out where five alike are dice like any others."""
    parts: list[Part] = []
    if rules.served_five_wins:
        parts += [
            tr("Five alike on a turn's first roll win the game at once, whatever the scores."),
            Ours(
                tr(
                    "The scores then stand as they are, and count for no best, average, level or "
                    "medal. When you play alone, it is an ordinary roll."
                )
            ),
        ]
    if Box.FIVE_OF_A_KIND in rules.boxes:
        parts += [*_joker(rules), _extra(rules)]
    return [section(tr("Five alike"), Illustration((2, 2, 2, 2, 2)), *parts)] if parts else []


def _extra(rules: RuleSet) -> str:
    if not rules.extra_five:
        return ""
    values = {"box": box_name(Box.FIVE_OF_A_KIND, rules), "n": rules.extra_five}
    if rules.joker == Joker.EITHER:
        return tr(
            "Once {box} has scored, five alike earn {n} more in the upper box of their face. "
            "Anywhere else they earn no extra.",
            **values,
        )
    return tr(
        "Once {box} has scored, each further five alike earns {n} more, wherever it is written. "
        "If the box holds 0, it does not.",
        **values,
    )


def _joker(rules: RuleSet) -> list[Part]:
    five = box_name(Box.FIVE_OF_A_KIND, rules)
    if Box.DOUBLE_FIVE in rules.boxes:
        double = tr(
            "Once {box} has scored, five alike can score again in {double}. There is no joker.",
            box=five,
            double=box_name(Box.DOUBLE_FIVE, rules),
        )
        return [double]
    if rules.joker == Joker.NONE:
        return [tr("There is no joker: five alike never count as a straight.")]
    if rules.joker == Joker.FREE:
        free = tr(
            "Five alike may go in any open box. Once both {box} and the upper box of their "
            "face are filled, they are a joker: they count as a full house or a straight too.",
            box=five,
        )
        return [free]
    places = [
        tr("1. A joker must go in the upper box of its face, if that is open."),
        tr("2. If not, it goes in any open lower box, for that box's full value."),
        tr("3. If those are all filled, it goes in an open upper box as a zero."),
    ]
    return [
        tr(
            "While {box} is open, five alike are an ordinary roll. Then they are a joker.", box=five
        ),
        *(map(Ours, places) if rules.joker == Joker.EITHER else places),
    ]


def _medals() -> Section:
    return section(
        tr("Medals"),
        Ours(
            tr(
                "The score wins the game, and your choices earn a medal. It goes by the points "
                "that they gave up, as a share of the sheet's best average: gold up to 2%, silver"
                " up to 6% and bronze up to 12%. A move that was the best for winning, and raised"
                " that chance, is free."
            )
        ),
        Ours(
            tr(
                "A medal takes a finished first try in which you made every choice, with known "
                "dice and no help. A turn's square is blue if it gave up less than half a point, "
                "yellow below 3, and red from there."
            )
        ),
    )


def _tips(rules: RuleSet) -> Section:
    """Returns the tips that make sense on this sheet."""
    boxes, free = set(rules.boxes), rules.order == Order.FREE
    groups = {Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND}
    tips = {
        tr("Three of each face is exactly 63, so watch that pace for the bonus."): (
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
        tr("Save Chance for a bad roll late in the game."): free and Box.CHANCE in boxes,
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
            "On a child's turn, stars mark the dice to hold, and the best few boxes when it is "
            "time to write. The gold button follows the stars. They come from the coach, so that "
            "seat counts as helped."
        ),
    )


def _keys() -> Section:
    return section(
        tr("Keys and undo"),
        tr(
            "R rolls. 1 to 5 hold a die. Up and Down choose a box, and Enter writes it. "
            "H gives a hint, and M mutes. Any other key skips the computer's turn."
        ),
        tr(
            "Undo takes back the last box written, until a person rolls again. If the computer "
            "has rolled since, it gets the same dice again, and the game is marked as helped."
        ),
    )
