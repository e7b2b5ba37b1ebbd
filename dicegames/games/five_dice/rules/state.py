"""Five Dice: the turn and the game."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from dicegames.core.dice import Dice, highest, without
from dicegames.core.errors import IllegalError, expect_playing, expect_seats
from dicegames.core.events import Control, Event, Join, Keep, Leave, Roll, UnseenKeep, expect_dice
from dicegames.core.players import Player
from dicegames.games.five_dice.rules.boxes import DICE, Box, all_alike
from dicegames.games.five_dice.rules.events import Score, Write
from dicegames.games.five_dice.rules.options import Joker
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.i18n.text import tr

SEATS = range(1, 7)


class FiveDice(NamedTuple):
    sheets: tuple[Sheet, ...]
    seat: int = 0
    """The mover's seat; meaningless once every box is filled."""
    rolls: int = 0
    """The mover has rolled so many times in this turn."""
    dice: Dice = ()
    kept: Dice | None = None
    """The kept dice are set only between a keep and its throw."""
    left: tuple[int, ...] = ()
    """The seats that are away: they have left, or are late."""
    unseen: bool = False
    """Whether the kept dice are not known. Then `kept` is empty, as any faces may follow."""
    served_five: bool = False
    """Whether the mover has won with `dice`, five alike on a first roll. That ended the turn."""

    @classmethod
    def start(cls, seats: int, rules: RuleSet = STANDARD) -> "FiveDice":
        expect_seats(seats, SEATS)
        return cls((Sheet(rules),) * seats)

    @classmethod
    def seated(cls, players: Sequence[Player], rules: RuleSet) -> "FiveDice":
        """Returns the start, with each player's head start, and without those who are late."""
        expect_seats(len(players), SEATS)
        sheets = tuple([Sheet(rules, head_start=player.head_start) for player in players])
        return cls.of(sheets, tuple([seat for seat, player in enumerate(players) if player.late]))

    @classmethod
    def of(cls, sheets: tuple[Sheet, ...], left: tuple[int, ...] = ()) -> "FiveDice":
        """Returns the game between turns. The lowest seat with the fewest boxes moves."""
        playing = [seat for seat in range(len(sheets)) if seat not in left]
        return cls(sheets, min(playing, key=lambda seat: sheets[seat].turns_played), left=left)

    @property
    def options(self) -> RuleSet:
        """Every game's state has its options under this name."""
        return self.rules

    @property
    def rules(self) -> RuleSet:
        return self.sheets[0].rules

    @property
    def finished(self) -> bool:
        return self.served_five or self.played_out

    @property
    def played_out(self) -> bool:
        """Says whether the game ran to its last box. Only then do its scores count as a game's."""
        return not self.rolls and not self.sheet.turns_left

    @property
    def served_five_wins(self) -> bool:
        """Says whether five alike on a first roll would end this game. Alone they do not."""
        return self.rules.served_five_wins and len(self.playing) > 1

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.seat]

    @property
    def turn(self) -> int:
        """Returns the number of the mover's own turn, from 0."""
        return self.sheet.turns_played

    @property
    def turns_played(self) -> int:
        """Counts the turns of all seats together."""
        return sum([sheet.turns_played for sheet in self.sheets])

    @property
    def movers(self) -> tuple[int, ...]:
        """Returns the seat of this turn and of every later one, if nobody leaves or joins."""
        return tuple(
            seat
            for turn in range(self.turn, self.rules.turns)
            for seat in self.playing
            if self.sheets[seat].turns_played <= turn
        )

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sheet.total for sheet in self.sheets)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.served_five:
            return (self.seat,)
        return highest(self.scores, self.left) if self.finished else ()

    @property
    def playing(self) -> tuple[int, ...]:
        """Returns the seats that have not left."""
        return tuple([seat for seat in range(len(self.sheets)) if seat not in self.left])

    @property
    def between_turns(self) -> bool:
        return not self.rolls

    def can_leave(self, seat: int) -> bool:
        return not self.finished and seat in self.playing and len(self.playing) > 1

    def can_join(self, seat: int) -> bool:
        return not self.finished and self.between_turns and seat in self.left

    def without_leavers(self) -> "FiveDice":
        """Returns the same contest between those who still play, in the seats of `playing`."""
        if not self.left:
            return self
        sheets = tuple([self.sheets[seat] for seat in self.playing])
        return self._replace(sheets=sheets, seat=self.playing.index(self.seat), left=())

    @property
    def rolls_left(self) -> int:
        return self.rules.rolls - self.rolls

    @property
    def deciding(self) -> bool:
        """Says whether a move comes next, rather than a throw or nothing."""
        return self.rolls > 0 and self.kept is None

    @property
    def can_keep(self) -> bool:
        return 0 < self.rolls < self.rules.rolls and self.kept is None

    @property
    def to_throw(self) -> int:
        """Returns how many dice the next event throws, or 0 if it is not a throw."""
        return 0 if self.deciding or self.finished else DICE - len(self.kept or ())

    def thrown(self, roll: Roll) -> Dice:
        """Returns the faces of the next roll that are known to have been thrown, and not kept."""
        return () if self.unseen else without(roll.faces, self.kept or ()) or ()

    def previews(self) -> dict[Box, int]:
        return self.sheet.previews(self.dice, first_roll=self.rolls == 1) if self.deciding else {}

    def written(self, box: Box) -> Sheet:
        """Returns the mover's sheet, with the dice on the table written in this box."""
        return self.sheet.written(box, self.dice, first_roll=self.rolls == 1)

    def entries(self, box: Box) -> list[Write]:
        """Returns what the mover may write in this box in place of rolling."""
        return self.sheet.entries(box) if self.between_turns and not self.finished else []

    def moves(self) -> list[Keep | Score]:
        scores = [Score(box) for box in self.previews()]
        sizes = range(DICE if self.can_keep else 0)
        keeps = {kept for size in sizes for kept in combinations(sorted(self.dice), size)}
        return [*scores, *map(Keep, sorted(keeps))]

    def apply(self, event: Event) -> "FiveDice":
        if self.finished:
            raise IllegalError(tr("the game is over"))
        if isinstance(event, Roll):
            return self._roll(event)
        if isinstance(event, Write):
            return self._write(event)
        if isinstance(event, (Leave, Control)):
            expect_playing(event.seat, len(self.sheets), self.left)
            return self._leave(event.seat) if isinstance(event, Leave) else self
        if isinstance(event, Join):
            return self._join(event.seat)
        if not isinstance(event, (Keep, UnseenKeep, Score)):
            raise IllegalError(tr("'{word}' is not a move in Five Dice", word=event.word))
        if not self.deciding:
            raise IllegalError(tr("a roll must come next"))
        if isinstance(event, UnseenKeep):
            return self._keep(())._replace(unseen=True)
        return self._keep(event.faces) if isinstance(event, Keep) else self._score(event.box)

    def _roll(self, roll: Roll) -> "FiveDice":
        if not self.rolls_left:
            raise self._no_roll_left()
        if self.deciding:
            raise IllegalError(tr("a 'keep' must come before each further roll"))
        expect_dice(roll, DICE)
        if self.kept and without(roll.faces, self.kept) is None:
            kept = " ".join(map(str, self.kept))
            raise IllegalError(tr("the held dice ({kept}) are missing from this roll", kept=kept))
        if not self.rolls and all_alike(roll.faces) and self.served_five_wins:
            return self._replace(dice=roll.faces, served_five=True)
        return FiveDice(self.sheets, self.seat, self.rolls + 1, roll.faces, None, self.left)

    def _keep(self, faces: Dice) -> "FiveDice":
        if not self.can_keep:
            raise self._no_roll_left()
        if without(self.dice, faces) is None:
            shown = " ".join(map(str, self.dice))
            raise IllegalError(tr("those dice are not on the table ({dice})", dice=shown))
        if len(faces) == DICE:
            raise IllegalError(tr("there is no roll with all five dice held"))
        return FiveDice(self.sheets, self.seat, self.rolls, self.dice, faces, self.left)

    def _score(self, box: Box) -> "FiveDice":
        self._expect_open(box)
        if self.sheet.is_joker(self.dice) and box not in self.previews():
            allowed = ", ".join(box.id for box in self.previews())
            raise IllegalError(tr("this joker must go in: {boxes}", boxes=allowed))
        return self._next_turn(self.written(box))

    def _write(self, write: Write) -> "FiveDice":
        box, points, extra, _ = write
        if self.rolls:
            raise IllegalError(tr("'write' is a whole turn, so it cannot follow a roll"))
        self._expect_open(box)
        if extra and not self.rules.extra_five:
            raise IllegalError(tr("'extra' needs the option 'extra_five' to be above 0"))
        if extra and not self.sheet.pays_extra:
            raise IllegalError(
                tr("'extra' needs {n} in five_of_a_kind", n=self.rules.pays[Box.FIVE_OF_A_KIND])
            )
        possible = [entry.points for entry in self.sheet.entries(box) if entry.extra == extra]
        if not possible and self.rules.joker == Joker.EITHER:
            raise IllegalError(tr("five alike earn no extra in {box} on this sheet", box=box.id))
        if not possible:
            raise IllegalError(tr("five alike cannot go in {box} on this sheet", box=box.id))
        if points not in possible:
            values = {"box": box.id, "points": points, "all": ", ".join(map(str, possible))}
            raise IllegalError(
                tr("five alike cannot score {points} in {box}, only {all}", **values)
                if extra
                else tr("no dice can score {points} in {box}, only {all}", **values)
            )
        return self._next_turn(self.sheet.holding(box, points, extra))

    def _leave(self, seat: int) -> "FiveDice":
        if not self.can_leave(seat):
            raise IllegalError(tr("the last player cannot leave"))
        left = tuple(sorted((*self.left, seat)))
        return self.of(self.sheets, left) if seat == self.seat else self._replace(left=left)

    def _join(self, seat: int) -> "FiveDice":
        if seat not in self.left:
            expect_playing(seat, len(self.sheets), self.left)
            raise IllegalError(tr("seat {seat} is playing already", seat=seat))
        if not self.between_turns:
            raise IllegalError(tr("a player can only join between turns"))
        return self.of(self.sheets, tuple([other for other in self.left if other != seat]))

    def _expect_open(self, box: Box) -> None:
        if box not in self.rules.boxes:
            raise IllegalError(
                tr("the {sheet} sheet has no box {box}", sheet=self.rules.id, box=box.id)
            )
        if self.sheet.boxes[box] is not None:
            raise IllegalError(tr("the box {box} is already filled", box=box.id))
        if box not in (writable := self.sheet.writable):
            raise IllegalError(
                tr(
                    "this sheet is filled from the top down, so {box} comes next",
                    box=writable[0].id,
                )
            )

    def _no_roll_left(self) -> IllegalError:
        return IllegalError(
            tr("all {n} rolls are used, so a box must be written", n=self.rules.rolls)
        )

    def _next_turn(self, sheet: Sheet) -> "FiveDice":
        """Returns the game at the start of the next turn, with this as the mover's sheet."""
        return self.of((*self.sheets[: self.seat], sheet, *self.sheets[self.seat + 1 :]), self.left)
