"""The Five Dice sheets that the players have named and kept. They are stored with the settings."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from dicegames.core.errors import GameError
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.ready import ready_sheets
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.words.sheets import about_rules, rules_title
from dicegames.i18n.text import language, tr
from dicegames.records.fields import an_object, checked, checked_name, known_fields, typed_name
from dicegames.records.reader import read_options
from dicegames.storage.people import likeness

MOST_KEPT = 24
_MOST_DELETED = 24
"""So many of the latest deleted sheets can be brought back."""


class OwnSheet(NamedTuple):
    name: str
    rules: RuleSet
    deleted: bool = False


class SheetOffer(NamedTuple):
    rules: RuleSet
    name: str
    about: str
    """One line: where the sheet is played, and what sets it apart."""


class Sheets(NamedTuple):
    """The players' own sheets. Each change gives a new value, or is refused with a `GameError`.

    No two sheets that can be chosen have the same name or the same rules, so rules have one name.
    """

    entries: tuple[OwnSheet, ...] = ()

    @property
    def kept(self) -> list[OwnSheet]:
        return [sheet for sheet in self.entries if not sheet.deleted]

    @property
    def deleted(self) -> list[OwnSheet]:
        """Lists the deleted sheets, the latest first."""
        return [sheet for sheet in reversed(self.entries) if sheet.deleted]

    @property
    def choices(self) -> dict[RuleSet, str]:
        """Returns the ready sheets and then the kept ones, each with its name."""
        ready = {rules: rules_title(rules) for rules in ready_sheets(language())}
        return ready | {sheet.rules: sheet.name for sheet in self.kept}

    @property
    def offers(self) -> list[SheetOffer]:
        """Returns the `choices`, in order, each with its line."""
        return [SheetOffer(rules, name, about_rules(rules)) for rules, name in self.choices.items()]

    def own(self, rules: object) -> OwnSheet | None:
        return next((sheet for sheet in self.kept if sheet.rules == rules), None)

    def name_of(self, rules: object) -> str:
        """Returns a record's `sheet_name`, which is empty unless these are a kept sheet's rules."""
        sheet = self.own(rules)
        return sheet.name if sheet else ""

    def title(self, rules: RuleSet) -> str:
        """Returns what to call any rules."""
        return self.name_of(rules) or rules_title(rules)

    def keeping(self, name: str, rules: RuleSet, instead_of: OwnSheet | None = None) -> "Sheets":
        if not name.strip():
            raise GameError(tr("Type a name for this sheet."))
        sheet = OwnSheet(typed_name(name), rules)
        self._without(instead_of)._expect_room_for(sheet)
        if instead_of in self.entries:
            return Sheets(tuple(sheet if old == instead_of else old for old in self.entries))
        return Sheets((*self.entries, sheet))

    def deleting(self, sheet: OwnSheet) -> "Sheets":
        gone = sheet._replace(deleted=True)
        rest = self._without(sheet)._without(gone)
        return Sheets((*rest.kept, *reversed(rest.deleted[: _MOST_DELETED - 1]), gone))

    def restoring(self, sheet: OwnSheet) -> "Sheets":
        return self._without(sheet).keeping(sheet.name, sheet.rules)

    def _without(self, sheet: OwnSheet | None) -> "Sheets":
        return Sheets(tuple(other for other in self.entries if other != sheet))

    def _expect_room_for(self, sheet: OwnSheet) -> None:
        choices = self.choices
        if sheet.rules in choices:
            raise GameError(tr("These are already the rules of {name}.", name=choices[sheet.rules]))
        if likeness(sheet.name) in map(likeness, choices.values()):
            raise GameError(tr("There is already a sheet called {name}.", name=sheet.name))
        if len(self.kept) >= MOST_KEPT:
            raise GameError(tr("Up to {n} sheets can be saved. Delete one first.", n=MOST_KEPT))

    def as_json(self) -> list[dict[str, object]]:
        return [
            {"name": name, "options": rules.as_options(), "deleted": deleted}
            for name, rules, deleted in self.entries
        ]


def read_sheets(entries: Iterable[object]) -> Sheets:
    """Reads the sheets that make sense, so that one damaged sheet costs no other."""
    found = []
    for entry in entries:
        with suppress(GameError):
            found.append(_read_sheet(entry))
    return Sheets(tuple(found))


def _read_sheet(entry: object) -> OwnSheet:
    fields = known_fields(an_object(entry, "'sheets'"), ("name", "options", "deleted"))
    rules = read_options(fields.get("options"), FIVE_DICE)
    assert isinstance(rules, RuleSet)
    deleted = checked("deleted", fields.get("deleted", False), bool)
    return OwnSheet(checked_name(fields.get("name")), rules, deleted)
