"""The coach's hint: the move, the plan, and why not the tempting move."""

from dicegames.core.advice import Advice, Hint
from dicegames.core.events import Move
from dicegames.games.five_dice.coach.facts import Fact
from dicegames.games.five_dice.coach.figures import best_moves_table
from dicegames.games.five_dice.coach.reasons import tellings
from dicegames.games.five_dice.coach.sentences import told
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import ENGLISH, speaking

MOST_WORDS = 35
"""In English. Every language states the same facts."""
MOST_CHANCES = 2


def hint(game: FiveDice, advice: Advice, own: Move | None = None) -> Hint:
    """For the first of the explained options. `own` is a move that the player has chosen."""
    move, why = told(game, advice.options[0].move, facts_of(game, advice, own))
    return Hint(move, why, best_moves_table(game, advice, own))


def facts_of(game: FiveDice, advice: Advice, own: Move | None = None) -> list[Fact]:
    """The fullest telling that is short enough to take in at a glance."""
    with speaking(ENGLISH):
        for facts in tellings(game, advice, own):
            words = " ".join(told(game, advice.options[0].move, facts)).split()
            chances = sum([len(fact.chances) for fact in facts])
            if len(words) <= MOST_WORDS and chances <= MOST_CHANCES:
                break
    return facts
