"""The classic computer's one rule of thumb, for points."""

from dicegames.core.events import Use


def classic_dice(left: int) -> Use:
    if left in (1, 3, 5):
        return Use(1)
    return Use(2 if left <= 17 else 3)
