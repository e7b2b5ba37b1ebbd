"""Which past mistakes the player has since got right: one to a line, in `practice.txt`."""

from functools import partial
from pathlib import Path

from dicegames.disk.paths import data_folder
from dicegames.disk.save_queue import SaveQueue


def _path() -> Path:
    return data_folder() / "practice.txt"


def key(game: str, event: int) -> str:
    return f"{game} {event}"


def solved() -> set[str]:
    try:
        return set(_path().read_text(encoding="utf-8", errors="surrogateescape").splitlines())
    except OSError:
        return set()


def mark_solved(game: str, event: int) -> None:
    _path().parent.mkdir(parents=True, exist_ok=True)
    with _path().open("a", encoding="utf-8", errors="surrogateescape") as file:
        # The line break comes first, so a line that a crash cut short spoils no other.
        file.write(f"\n{key(game, event)}")


def mark_solved_later(saves: SaveQueue, game: str, event: int) -> None:
    saves.put(key(game, event), partial(mark_solved, game, event))
