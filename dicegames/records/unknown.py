"""Fields that a record has no use for. They are kept, unless they may have been meant to count."""

import json
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from itertools import islice
from typing import Any

from dicegames.core.errors import GameError, quoted
from dicegames.core.players import Player
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import grouped, tr
from dicegames.records.decoding import pairs_of, plain_key
from dicegames.records.fields import as_word
from dicegames.records.record import OPTIONAL, Record, Unknown

SET_ASIDE = "set_aside"
"""An object at the top of a record, which is kept and never looked into."""
TOP_KEYS = ("format", "game", "options", "players", "events", "origin", *OPTIONAL)
PLAYER_KEYS = Player._fields
OPTION_KEYS = tuple(name for game in GAMES.values() for name in game.option_names)
MOST_AT_TOP, MOST_IN_PLAYER = 5000, 500
"""Unknown fields may hold so many values, at any depth."""

_TYPO = 0.8
_LONGEST_KEY = 60
_SEAT_KEYS = ("computer", "head_start")
"""At the top of a record, these cannot be mere notes."""
_NEVER_MEANT = {"hinted"}
"""A key that resembles one of these, such as `hint`, is a note, as it was before format 4."""


def kept(given: dict[str, Any], used: Collection[str], seat: int | None) -> Iterator[Unknown]:
    """Yields the fields that were not used, of a player or else of the record's top."""
    for key, value in pairs_of(given):
        if plain_key(key) not in used:
            yield Unknown(seat, key, json.dumps(value, ensure_ascii=False))


def refuse_meant(given: dict[str, Any], record: Record, *, top: bool) -> None:
    """Refuses a field, of the record's top or of a player, that may have been meant to count."""
    known = (*TOP_KEYS, SET_ASIDE) if top else PLAYER_KEYS
    strangers = [(key, value) for key, value in pairs_of(given) if plain_key(key) not in known]
    parts = _at_any_depth(strangers, MOST_AT_TOP if top else MOST_IN_PLAYER)
    for key, value in strangers:
        _refuse_option(key, record.game)
        _refuse_variant(key, value, record)
        _refuse_typo(key, set(known) - _NEVER_MEANT, record.game)
        if top and plain_key(key) in _SEAT_KEYS:
            raise GameError(tr("{key} belongs to one of the 'players'", key=quoted(key)))
    for field, key, value in parts[len(strangers) :]:
        try:
            _refuse_option(key, record.game)
            _refuse_variant(key, value, record)
        except GameError as error:
            raise GameError(tr("in {field}: {cause}", field=quoted(field), cause=error)) from None


def refuse_options(given: dict[str, Any], game: str) -> None:
    """Refuses any key that is no option of this game."""
    own = GAMES[game].option_names
    for key, value in pairs_of(given):
        if (name := plain_key(key)) not in OPTION_KEYS:
            raise GameError(_no_such_option(key, own))
        if name not in own and value is not None:
            raise GameError(
                tr("option '{name}' does not belong to {game}", name=name, game=GAMES[game].name)
            )


def typo_of(key: str, known: Collection[str], cutoff: float = _TYPO) -> str | None:
    typed = plain_key(key)[:_LONGEST_KEY]
    return next(iter(get_close_matches(typed, known, n=1, cutoff=cutoff)), None)


def _no_such_option(key: str, options: tuple[str, ...]) -> str:
    if meant := typo_of(key, options, cutoff=0.6):
        return tr("there is no option {key}; did you mean '{meant}'?", key=quoted(key), meant=meant)
    known = ", ".join(options)
    return tr("there is no option {key}; the options are {all}", key=quoted(key), all=known)


def _at_any_depth(fields: list[tuple[str, Any]], most: int) -> list[tuple[str, str, Any]]:
    """Lists the fields and all that they hold, as outermost key, nearest key and value."""
    found = [(key, key, value) for key, value in fields[: most + 1]]
    for field, key, value in found:
        if isinstance(value, dict):
            found += [(field, *pair) for pair in islice(pairs_of(value), most)]
        elif isinstance(value, list):
            found += [(field, key, item) for item in value[:most]]
        if len(found) > most:
            raise GameError(
                tr(
                    "unknown fields such as {key} hold more values than the limit of {most}; "
                    "move them into 'set_aside'",
                    key=quoted(field),
                    most=grouped(most),
                )
            )
    return found


def _refuse_typo(key: str, known: Collection[str], game: str) -> None:
    if meant := typo_of(key, known):
        raise GameError(
            tr("{key} looks like a typo; write '{meant}'", key=quoted(key), meant=meant)
        )
    if meant := typo_of(key, GAMES[game].option_names):
        raise GameError(
            tr(
                "{key} looks like a typo; write '{meant}', inside 'options'",
                key=quoted(key),
                meant=meant,
            )
        )


def _refuse_option(key: str, game: str) -> None:
    """The key's words may be joined in any way: `house_rules`, `House rules`, `houseRules`."""
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", key.strip()[: 4 * _LONGEST_KEY]).lower()
    words = "_".join(["", *re.findall(r"[^\W\d_]+", apart), ""])
    named = [name for name in OPTION_KEYS if f"_{name}_" in words]
    if own := [name for name in named if name in GAMES[game].option_names]:
        if plain_key(key) in own:
            raise GameError(tr("{key} belongs inside 'options'", key=quoted(key)))
        raise GameError(
            tr(
                "{key} would change no rule; write rules inside 'options', as '{option}' is, "
                "or move the field into 'set_aside'",
                key=quoted(key),
                option=max(own, key=len),
            )
        )
    if named:
        raise GameError(
            tr(
                "{key} names option '{option}', which does not belong to {game}; "
                "remove the field, or move it into 'set_aside'",
                key=quoted(key),
                option=named[0],
                game=GAMES[game].name,
            )
        )


def _refuse_variant(key: str, value: object, record: Record) -> None:
    variants = GAMES[record.game].variants
    if not (variants and isinstance(value, str)):
        return
    option = GAMES[record.game].option_names[0]
    named = re.sub(r"\A(for|the)_|_(rules|sheet|mode)\Z", "", str(as_word(value)))
    played = record.options.as_options().get(option, variants[0])
    if named in variants and named != played:
        raise GameError(
            tr(
                "{key} says {got}, but the game is played as {played}; "
                "write {option} inside 'options', or move the field into 'set_aside'",
                key=quoted(key),
                got=quoted(value),
                played=played,
                option=f'"{option}": "{named}"',
            )
        )
