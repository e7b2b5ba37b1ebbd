"""History as CSV, with a row for each seat of each game. It is the same in every language."""

import csv
import io
from collections.abc import Iterable, Iterator

from dicegames.core.progress import Progress, unwatched
from dicegames.people.figures import seated
from dicegames.people.results import Who, results
from dicegames.records.dates import local_time
from dicegames.storage import index
from dicegames.storage.people import People
from dicegames.storage.summary import Summary

COLUMNS = (
    *("started", "game", "rules", "dice", "seat", "player", "kind"),
    *("score", "result", "helped", "evening", "id", "head_start"),
)
_FORMULA_SIGNS = ("=", "+", "-", "@")


def to_csv(people: People, separator: str, progress: Progress = unwatched) -> bytes:
    """Returns the games as CSV. Spreadsheets expect `;` where the decimal mark is a comma."""
    games = list(index.games(progress))
    people = people.adopting(seated(games))
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for game in games:
        writer.writerows(map(_as_text, _rows(game, people)))
    # Without a byte-order mark, some spreadsheets do not take the file for UTF-8.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _rows(game: Summary, people: People) -> Iterator[list[str | int]]:
    if game.options is None:
        return
    whos = [Who.of(player, people) for player in game.players]
    # Results go by seat, so that each of two seats of one name has its own.
    outcome = results(game, [Who(str(seat)) for seat in range(len(whos))])
    started = _date(game.time)
    for seat, (player, who) in enumerate(zip(game.players, whos, strict=True)):
        yield [
            *(started, game.game, game.options.key, game.origin, seat),
            people.current(player).name,
            who.computer or ("guest" if who.is_guest else "person"),
            game.scores[seat],
            outcome[Who(str(seat))][1].name.lower() if game.winners else "unfinished",
            *(int(seat in game.helped), game.evening, game.name, player.head_start),
        ]


def _date(time: float) -> str:
    return local_time(time).isoformat(" ", "seconds")


def _as_text(row: Iterable[str | int]) -> list[str | int]:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return [
        f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS) else cell
        for cell in row
    ]
