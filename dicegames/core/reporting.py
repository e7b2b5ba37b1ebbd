"""What a game adds to the reports of `replay` and `advise`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dicegames.core.advice import Advice, Hint
from dicegames.core.dice import Dice
from dicegames.core.progress import Progress


class Reporting(NamedTuple):
    """Each takes the game's own state."""

    rows: Callable[[Any], list[list[object]]]
    """The table of scores, with a label and then a cell for each seat."""
    advise: Callable[[Any, Progress], Advice]
    hint: Callable[[Any, Advice], Hint]
    chances_title: Callable[[Any], str]
    player_fields: Callable[[Any, int], dict[str, object]] = lambda _game, _seat: {}
    previews: Callable[[Any], dict[str, int]] = lambda _: {}
    dice_to_play: Callable[[Any], Dice] = lambda _: ()
    has_bonus: Callable[[Any], bool] = lambda _: False
