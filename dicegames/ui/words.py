"""Names and sentences that several pages share."""

from collections.abc import Sequence

from dicegames.core.players import Player
from dicegames.games.catalog import State
from dicegames.i18n.text import listed, tr, trn
from dicegames.records.record import Record
from dicegames.ui.kinds import kinds


def standings(names: Sequence[str], scores: Sequence[int]) -> str:
    return "  ·  ".join(f"{name}: {score}" for name, score in zip(names, scores, strict=True))


def result(record: Record, state: State) -> str:
    names = listed([record.names[seat] for seat in state.winners])
    if len(record.players) == 1:
        return tr("{name} scores {n}", name=names, n=state.scores[0])
    if len(state.winners) == 1:
        return tr("{name} wins!", name=names)
    return kinds()[record.game].level_at_the_top.format(names=names)


def enter_faces(name: str, dice: int) -> str:
    return trn(
        "{name}, throw {n} die, then type or click its face.",
        "{name}, throw {n} dice, then type or click their faces.",
        dice,
        name=name,
    )


def computer_playing(player: Player) -> str:
    if player.computer:
        return tr("{name} is playing. Click or press a key to skip.", name=player.label)
    return tr("A computer plays for {name}. Click the seat to take it back.", name=player.label)


def spoken(*parts: str) -> str:
    """Each part as a sentence, so that a voice pauses between them."""
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts if part)
