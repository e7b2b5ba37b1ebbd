"""While settings had format 1, the ready Generala was the sheet that is now Simple Generala."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from dicegames.core.errors import GameError
from dicegames.games.five_dice.rules.ready import made_from
from dicegames.games.five_dice.rules.ruleset import SIMPLE_GENERALA, RuleSet
from dicegames.games.five_dice.words.sheets import rules_title
from dicegames.records.reader import read_bytes
from dicegames.records.salvage import read_saved
from dicegames.storage.folders import games_folder, stored_files
from dicegames.storage.sheets import OwnSheet, Sheets


def with_simple_generala(sheets: Sheets, chosen: RuleSet) -> Sheets:
    """Adds that sheet to the player's own, if it is chosen or a stored game was played on it.

    It is added even where the list is full, as it could be chosen before.
    """
    was_used = _is_simple(chosen) or any(map(_is_simple, _options_that_name_it()))
    if sheets.own(SIMPLE_GENERALA) or not was_used:
        return sheets
    return Sheets((*sheets.entries, OwnSheet(rules_title(SIMPLE_GENERALA), SIMPLE_GENERALA)))


def _is_simple(options: object) -> bool:
    return isinstance(options, RuleSet) and made_from(options) == SIMPLE_GENERALA


def _options_that_name_it() -> Iterator[object]:
    """Only the games whose files have the word are replayed, as there may be thousands."""
    for entry, _ in stored_files(games_folder()):
        with suppress(GameError):
            if b"generala" in (data := read_bytes(Path(entry.path))).lower():
                yield read_saved(data)[0].options
