"""Sentences that both games use."""

from collections.abc import Sequence

from dicegames.core.players import Player
from dicegames.i18n.text import tr, trn


def standings(names: Sequence[str], scores: Sequence[int]) -> str:
    return "  ·  ".join(f"{name}: {score}" for name, score in zip(names, scores, strict=True))


def joined(*parts: str, by: str = " · ") -> str:
    """Joins the parts that are not empty."""
    return by.join(filter(None, parts))


def spoken(*parts: str) -> str:
    """Makes a sentence of each part, so that a voice pauses between them."""
    return " ".join(part if part[-1] in ".!?…," else f"{part}." for part in parts if part)


def enter_faces(name: str, dice: int) -> str:
    return trn(
        "{name}, roll {n} die, then enter its face.",
        "{name}, roll {n} dice, then enter their faces.",
        dice,
        name=name,
    )


def entering_turn(name: str) -> str:
    return tr("{name} is writing on the score pad.", name=name)


def about_childs_seat() -> str:
    return tr(
        "Pictures in place of words, and stars on the dice to hold and the box to write. No "
        "questions and no percentages. The stars count as help."
    )


def after_correction(*, by_touch: bool) -> str:
    if by_touch:
        return tr("Changed. Correct takes the change back.")
    return tr("Changed. Correct, or Backspace, takes the change back.")


def computer_playing(player: Player, *, by_touch: bool) -> str:
    if by_touch:
        return tr("{name} is playing.", name=player.label)
    if player.computer:
        return tr("{name} is playing. Click or press a key to skip.", name=player.label)
    return tr("A computer plays for {name}. Click the seat to take it back.", name=player.label)
