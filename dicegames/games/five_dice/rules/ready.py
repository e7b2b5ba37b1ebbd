"""Five Dice: the ready sheets, each of which is a name for a set of options."""

from functools import lru_cache

from dicegames.games.five_dice.rules.boxes import NEEDED, OFF, Box, Pays
from dicegames.games.five_dice.rules.ruleset import (
    OLD_YACHT,
    SHEETS,
    SHORT,
    STANDARD,
    YACHT,
    YATZY,
    RuleSet,
)

GERMAN = RuleSet.checked({"joker": "either", "extra_five": 50})
FRENCH = RuleSet.checked(
    {
        "joker": "none",
        "extra_five": 0,
        "straights": "exact",
        "boxes": {"three_of_a_kind": NEEDED, "four_of_a_kind": NEEDED, "chance": OFF},
    }
)
GENERALA = RuleSet.checked(
    {
        "rules": "generala",
        "straights": "wrap",
        "boxes": {"double_five": 100},
        "served_five_wins": True,
    }
)
READY = (STANDARD, YATZY, GERMAN, FRENCH, GENERALA, YACHT, OLD_YACHT, SHORT)
_AT_HOME = {"de": GERMAN, "fr": FRENCH, "es": GENERALA, "sv": YATZY}


def ready_sheets(language: str) -> list[RuleSet]:
    """Standard comes first, and next to it the sheet that is played in this language."""
    return list(dict.fromkeys([STANDARD, _AT_HOME.get(language, STANDARD), *READY]))


@lru_cache(maxsize=64)
def made_from(rules: RuleSet) -> RuleSet:
    """Returns the ready sheet whose options these rules all have, or else that of their `id`."""
    for ready in (GERMAN, FRENCH, GENERALA):
        marks = ready.changes_to(SHEETS[ready.id])
        if rules.id == ready.id and marks.items() <= rules.changes_to(SHEETS[rules.id]).items():
            return ready
    return SHEETS[rules.id]


def usual_pays(box: Box, rules: RuleSet) -> Pays:
    """Returns what a box pays when switched on: as on the rules' own sheet, or the best known."""
    sheets = made_from(rules), STANDARD, YATZY, GENERALA
    return next(sheet.pays[box] for sheet in sheets if box in sheet.boxes)
