"""Five Dice's line in the table of games."""

from dicegames.core.game import Game
from dicegames.games.five_dice.late import load_parts
from dicegames.games.five_dice.rules.options import NAMES
from dicegames.games.five_dice.rules.ruleset import SHEETS, STANDARD, RuleSet
from dicegames.games.five_dice.rules.state import SEATS, FiveDice
from dicegames.games.five_dice.words.sheets import rules_title
from dicegames.i18n.text import tr


def _unusual_rules(rules: RuleSet) -> str:
    return "" if rules == STANDARD else rules_title(rules)


def _about_tutor(on_for_all: bool) -> str:
    if on_for_all:
        return tr("The tutor is on for every seat. Settings can turn that off.")
    return tr("The tutor warns of a costly move. Only this seat is marked as helped.")


GAME = Game(
    name="Five Dice",
    seats=SEATS,
    state=FiveDice,
    start=FiveDice.seated,
    defaults=STANDARD,
    checked=RuleSet.checked,
    option_names=NAMES,
    variant_option="rules",
    variants=tuple(SHEETS),
    counts_down=lambda _: False,
    thrown=FiveDice.thrown,
    bonuses=lambda game: [seat for seat, sheet in enumerate(game.sheets) if sheet.bonus],
    has_head_starts=True,
    decider=lambda _: None,
    parts=load_parts,
    computers=("beginner", "classic", "expert", "champion"),
    has_choices=lambda _: True,
    has_review=True,
    title=lambda: tr("Five Dice"),
    about=lambda: tr("Roll five dice, hold what you like, and fill every box."),
    picture=((6, 6, 6, 3, 5), 3, 0),
    variant=_unusual_rules,
    unusual=_unusual_rules,
    about_help=_about_tutor,
)
