"""Five Dice in the commands' reports."""

from collections.abc import Mapping

from dicegames.core.advice import Advice
from dicegames.core.game import Reporting
from dicegames.core.progress import Progress
from dicegames.games.five_dice.coach.hints import hint
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import slow
from dicegames.i18n.text import tr


def _by_id(points: Mapping[Box, int]) -> dict[str, int]:
    return {box.id: value for box, value in points.items()}


def _sheet_rows(game: FiveDice) -> list[list[object]]:
    rows: list[list[object]] = []
    previews = game.previews()
    for box in game.rules.boxes:
        cells: list[object] = [sheet.filled.get(box, "-") for sheet in game.sheets]
        if box in previews:
            cells[game.seat] = f"({previews[box]})"
        rows.append([box.id, *cells])
    rows.append([tr("upper bonus"), *(sheet.bonus for sheet in game.sheets)])
    rows.append([tr("extra fives"), *(sheet.extra_points for sheet in game.sheets)])
    if any(head_starts := [sheet.head_start for sheet in game.sheets]):
        rows.append([tr("head start"), *head_starts])
    return [*rows, [tr("total"), *game.scores]]


def _advise(game: FiveDice, progress: Progress) -> Advice:
    if not game.finished:
        slow.prepare(game.rules, game.deciding or len(game.playing) > 1, progress)
    return slow.explain(game) if game.deciding else slow.advise(game)


REPORTING = Reporting(
    rows=_sheet_rows,
    advise=_advise,
    hint=hint,
    chances_title=lambda _: tr("chance to win"),
    player_fields=lambda game, seat: {"boxes": _by_id(game.sheets[seat].filled)},
    previews=lambda game: _by_id(game.previews()),
    dice_to_play=lambda game: game.dice if game.deciding else (),
    has_bonus=lambda game: bool(game.rules.bonus),
)
