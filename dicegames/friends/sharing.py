"""A finished game as text, to paste into a chat."""

from dicegames.core.view import Result
from dicegames.friends.result_line import line_of
from dicegames.friends.yardstick import Yardstick
from dicegames.i18n.text import tr
from dicegames.records.record import Record


def result_text(caption: str, result: Result) -> str:
    lines = [caption, result.headline.text]
    for standing in result.standings:
        unit = "" if standing.left else standing.note
        lines.append(f"{standing.place}. {standing.who}: {standing.score} {unit}".rstrip())
    if result.tallies:
        lines += ["", result.evening, *(line.text for line in result.tallies)]
    return "\n".join(lines)


def line_to_share(record: Record, yardstick: Yardstick | None) -> str:
    """For a game on a code. A friend can paste all of it to play against that game."""
    return line_of(record, figures_of(yardstick) if yardstick else ())


def figures_of(yardstick: Yardstick) -> list[str]:
    return [_choices(yardstick), tr("expert {n}", n=yardstick.score)]


def _choices(yardstick: Yardstick) -> str:
    if yardstick.is_perfect:
        return tr("a perfect game")
    return tr("{n} of {moves} best moves", n=yardstick.best_moves, moves=yardstick.moves)
