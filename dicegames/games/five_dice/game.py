"""Five Dice's line in the table of games."""

from dicegames.core.game import Game, SolvedTables
from dicegames.games.five_dice.history import FiveDiceHistory
from dicegames.games.five_dice.pad import FiveDicePad
from dicegames.games.five_dice.reporting import REPORTING
from dicegames.games.five_dice.rules.options import NAMES
from dicegames.games.five_dice.rules.ruleset import SHEETS, STANDARD, RuleSet
from dicegames.games.five_dice.rules.state import SEATS, FiveDice
from dicegames.games.five_dice.strategy import beginner, classic, slow
from dicegames.games.five_dice.turn import FiveDiceTurn
from dicegames.games.five_dice.words.manual import manual
from dicegames.games.five_dice.words.sheets import rules_title
from dicegames.i18n.text import tr


def _unusual_rules(rules: RuleSet) -> str:
    return "" if rules == STANDARD else rules_title(rules)


GAME = Game(
    name="Five Dice",
    title=lambda: tr("Five Dice"),
    about=lambda: tr("Roll five dice, hold what you like, and fill every box."),
    picture=((6, 6, 6, 3, 5), 3, 0),
    manual=manual,
    seats=SEATS,
    defaults=STANDARD,
    start=FiveDice.seated,
    history=FiveDiceHistory,
    turn=FiveDiceTurn,
    pad=FiveDicePad,
    computers={
        "beginner": beginner.move,
        "classic": classic.move,
        "expert": slow.expert,
        "champion": slow.champion,
    },
    option_names=NAMES,
    variants=tuple(SHEETS),
    variant=_unusual_rules,
    variant_in_full=lambda rules: _unusual_rules(rules) or tr("Standard sheet"),
    variant_at_table=_unusual_rules,
    explain=slow.explain,
    about_help=lambda: tr("The tutor warns of a costly move. Only this seat is marked as helped."),
    tables=SolvedTables(slow.prepare, slow.explain_for_points),
    has_review=True,
    reporting=REPORTING,
    has_head_starts=True,
    rolled=FiveDice.thrown,
)
