"""Doubles with real dice: each hand is entered, and nothing moves by itself."""

from dataclasses import dataclass

from dicegames.core.dice import Dice
from dicegames.core.errors import IllegalError
from dicegames.core.events import Roll, Use
from dicegames.games.doubles.rules.hands import is_hand
from dicegames.games.doubles.rules.state import Doubles
from dicegames.i18n.text import tr
from dicegames.records.corrections import Entry
from dicegames.table.controller import command
from dicegames.table.doubles import DoublesController, DoublesView
from dicegames.table.pad.common import Pad, PadView


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class DoublesPadView(DoublesView, PadView):
    subject: Doubles
    """The game that the faces go into: as it is, or as it was before the open entry."""
    entries: tuple[Entry, ...]
    """While one is being corrected, all that can be."""


class DoublesPad(Pad[Doubles], DoublesController):
    _count = 0
    """For points: how many dice were picked for the throw that is being entered."""

    def view(self) -> DoublesPadView:
        return DoublesPadView(
            **vars(DoublesController.view(self)),
            **self._pad_view(),
            subject=self._subject,
            entries=tuple(self._entries) if self._entry else (),
        )

    @property
    def automatic(self) -> bool:
        return bool(self._session.computer)

    @command
    def choose(self, dice: int) -> None:
        if dice in self._choices:
            self._count, self._typed = dice, self._typed if len(self._typed) <= dice else ()
            self._lay_if_whole()

    def shift(self, by: int) -> None:
        if choices := self._choices:
            self.choose(choices[(choices.index(self._to_enter) + by) % len(choices)])

    def accept(self) -> None:
        self.choose(len(self._typed))

    @property
    def _result_on_show(self) -> bool:
        """It stays until the next round's first face."""
        ended = self.state.rounds_played > self._session.states[-2:][0].rounds_played
        return ended and self.person_to_move and not self._typed

    @property
    def _choices(self) -> tuple[int, ...]:
        return tuple(use.dice for use in self._subject.moves()) if self._entry else super()._choices

    @property
    def _chosen(self) -> int | None:
        if choices := self._choices:
            return self._count if self._count in choices else max(choices)
        return self._subject.using or None

    @property
    def _can_roll(self) -> bool:
        return False

    @property
    def _to_enter(self) -> int:
        if not (self._entry or self.person_to_move):
            return 0
        return self._chosen or self._subject.to_throw

    def _lay(self, faces: Dice) -> None:
        game = self._subject
        if self._entry and not game.roll_off and not is_hand(faces):
            self._refusal = IllegalError(tr("That is no hand. Enter the throw that counted."))
        else:
            self._put(*[Use(len(faces))] * game.deciding, Roll(faces))

    def _open(self, entry: Entry | None) -> None:
        super()._open(entry)
        self._count = self._session.states[entry.places[-1]].using if entry else 0
