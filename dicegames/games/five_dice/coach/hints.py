"""The coach's hint: the move, the plan, and why not the tempting move."""

from dicegames.core.advice import TIE, Advice, Hint
from dicegames.core.events import Move
from dicegames.core.view import Figures
from dicegames.games.five_dice.coach.advice import move_text
from dicegames.games.five_dice.coach.facts import Fact
from dicegames.games.five_dice.coach.reasons import rival_of, tellings
from dicegames.games.five_dice.coach.sentences import told
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import ENGLISH, decimal, percent, speaking, tr

MOST_WORDS = 35
"""The limit is counted in English, and every language states the same facts."""
MOST_CHANCES = 2
_OTHER_MOVES = 2


def hint(game: FiveDice, advice: Advice, own: Move | None = None) -> Hint:
    """Returns the hint for the first explained option. `own` is a move that the player chose."""
    move, why = told(game, advice.options[0].move, facts_of(game, advice, own))
    return Hint(move, why, _best_moves_table(game, advice, own))


def facts_of(game: FiveDice, advice: Advice, own: Move | None = None) -> list[Fact]:
    """Returns the fullest telling that is short enough to take in at a glance."""
    with speaking(ENGLISH):
        for facts in tellings(game, advice, own):
            words = " ".join(told(game, advice.options[0].move, facts)).split()
            chances = sum([len(fact.chances) for fact in facts])
            if len(words) <= MOST_WORDS and chances <= MOST_CHANCES:
                break
    return facts


def _best_moves_table(game: FiveDice, advice: Advice, own: Move | None) -> Figures:
    """Returns the advised move and the next best, among which is the player's own or its rival."""
    best, *others = advice.options
    rival = rival_of(game, advice, own)
    others = sorted(others, key=lambda option: option.move != rival)[:_OTHER_MOVES]
    gaps = [abs((best.win or 0) - (other.win or 0)) for other in others]
    digits = _digits_to_show(min([gap for gap in gaps if gap > TIE], default=1))
    shown = [best, *sorted(others, key=advice.options.index)]

    def name(move: Move) -> str:
        words = move_text(move, game)
        return tr("{move} (your choice)", move=words) if move == own else words

    columns = [
        ("", *(name(option.move) for option in shown)),
        (tr("average total"), *(decimal(option.expected or 0) for option in shown)),
    ]
    if best.win is not None:
        columns.append((tr("to win"), *(percent(option.win or 0, digits) for option in shown)))
    if any(option.bonus for option in shown) and not game.sheet.bonus:
        columns.append((tr("bonus"), *(percent(option.bonus) for option in shown)))
    return tuple(zip(*columns, strict=True))


def _digits_to_show(gap: float) -> int:
    """Returns the decimals that a percentage needs to tell two chances this far apart."""
    return next((digits for digits in (1, 2, 3) if 100 * abs(gap) >= 10**-digits), 4)
