"""What only the first release stored."""

import json
from contextlib import suppress

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.disk.paths import cache_folder, data_folder
from dicegames.records.dates import local_time
from dicegames.records.decoding import lines_encoding
from dicegames.records.fields import document
from dicegames.records.reader import read_bytes
from dicegames.records.salvage import read_saved
from dicegames.storage.folders import deleted_folder, games_folder, path_of
from dicegames.storage.migrations import set_aside

_OLD_CACHE = ("expected", "spread", "games", "deleted", "grades", "unfinished")


def settings(data: bytes) -> bytes:
    """Upgrades the settings, in which `names` was the last table until there was a `last_table`."""
    try:
        fields = document(data, newest=1)
    except GameError:
        return data
    if not isinstance(names := fields.pop("names", None), list):
        return data
    if names and not fields.get("last_table"):
        fields["last_table"] = [{"name": name} for name in names]
    return f"{json.dumps(fields, indent=2)}\n".encode()


def training(data: bytes) -> bytes:
    """Each line of `practice.txt` names a mistake that was put right, by its game and event.

    It becomes a right answer by whoever made the mistake, and comes before all later answers.
    """
    path = data_folder() / "practice.txt"
    try:
        solved = path.read_text(encoding="utf-8", errors="surrogateescape").splitlines()
        day = local_time(path.stat().st_mtime).date()
    except OSError:
        return data
    encoding, lines = lines_encoding(data), ""
    later = data.decode(encoding, "replace")
    for text in dict.fromkeys(solved):
        puzzle = {"source": "game", "text": text, "theme": ""}
        if json.dumps(puzzle)[1:-1] not in later and (player := _who_moved(text)):
            who = {"person": player.person, "name": player.name}
            lines += (
                json.dumps({"format": 1, **who, "day": str(day), **puzzle, "right": True}) + "\n"
            )
    mark = b"" if encoding == "utf-8" else data[:2]
    return mark + lines.encode(encoding) + data.removeprefix(mark)


def clear_cache() -> None:
    for name in _OLD_CACHE:
        with suppress(OSError):
            (cache_folder() / f"{name}.bin").unlink()


def _who_moved(text: str) -> Player | None:
    name, _, event = text.rpartition(" ")
    for folder in (games_folder(), deleted_folder()):
        with suppress(ValueError, IndexError):
            record, *_ = read_saved(set_aside.upgraded(read_bytes(path_of(name, folder))))
            return record.players[list(record.states())[int(event) - 1].seat]
    return None
