"""The holder of the one line-up. Home, the Players page, a rematch and the phones all use it."""

from collections.abc import Iterable, Mapping, Sequence

from dicegames.core.errors import GameError
from dicegames.core.names import computer_name
from dicegames.core.players import COMPUTER_FACES, Player, is_unnamed
from dicegames.core.state import GameOptions, GameState
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.people.line_up import (
    MOST_PLAYERS,
    LineUp,
    Participant,
    are_same,
    key_of,
    nearest_level,
)
from dicegames.people.results import Who
from dicegames.people.roster import Roster, computer
from dicegames.records.record import Record
from dicegames.storage.members import HeadStart, Member
from dicegames.storage.settings import SettingsStore


class NextGame:
    """The line-up is kept in the settings. A change that cannot be is refused with a `GameError`.

    The line-up remembers which game it last began. What follows any other game, such as one
    against the computer, is worked out from that game's seats and leaves the line-up alone.
    """

    def __init__(self, settings: SettingsStore, roster: Roster) -> None:
        self._settings, self._roster = settings, roster
        self.on_phones: Sequence[Player] = ()
        """An invitation keeps this up to date."""
        self._shared_wins: dict[str, Record] = {}
        """These are the games that deciders settle, by the decider's id."""

    # Reading

    @property
    def line_up(self) -> LineUp:
        now = self._settings.current
        return self._line_up(now.line_up, now.game, real_dice=now.real_dice)

    @property
    def last_game(self) -> str:
        """This is the id of the line-up's own game."""
        return self._settings.current.last_game

    def against_computer(self, game: str) -> Record:
        opponent = computer(nearest_level(self._settings.current.computer, game))
        return self._line_up(map(Member.of, (self._roster.playing, opponent)), game).record

    def with_friends(self, game: str) -> Record:
        return self._line_up(self._company, game).record

    def after(self, record: Record, game: str = "") -> LineUp:
        """Returns the line-up of a rematch, at another game if one is named.

        The first turn moves on by one seat. Whoever has left stays away, and newcomers sit last.
        """
        record = self.settled_by(record)
        seats = [key_of(player) for player in (*record.players[1:], *record.players[:1])]

        def place(member: Member) -> int:
            key = key_of(self._roster.people.current(member.player()))
            return seats.index(key) if key in seats else len(seats)

        options = record.options if game in ("", record.game) else None
        members = sorted(self._following(record), key=place)
        return self._line_up(members, game or record.game, options, real_dice=record.real_dice)

    def settled_by(self, record: Record) -> Record:
        """Returns the game, or for a decider the one that it settles, with today's names."""
        return self._roster.people.shown(self._shared_wins.get(record.id, record))

    def began(self, record: Record) -> bool:
        """Says whether this is the line-up's own game."""
        return bool(record.id) and self.settled_by(record).id == self.last_game

    def is_on_a_phone(self, player: Player) -> bool:
        return key_of(self._roster.people.current(player)) in self._keys_on_phones()

    def _keys_on_phones(self) -> set[tuple[str, bool]]:
        return {key_of(self._roster.people.current(one)) for one in self.on_phones}

    def head_start(self, player: Player, options: GameOptions) -> int:
        kept = self._settings.current.head_starts
        return next((one.points for one in kept if self._is_for(one, player, options)), 0)

    def _is_for(self, kept: HeadStart, player: Player, options: GameOptions) -> bool:
        people = self._roster.people
        same_sheet = kept.options == options
        return same_sheet and Who.of(kept.member.player(), people) == Who.of(player, people)

    def _line_up(
        self,
        members: Iterable[Member],
        game: str,
        options: GameOptions | None = None,
        *,
        real_dice: bool = False,
    ) -> LineUp:
        options = options or self._settings.current.options_of(game)
        people, members = self._roster.people, list(members)
        phones = self._keys_on_phones()
        out = {key_of(people.current(member.player())) for member in members if member.sits_out}
        participants = (
            Participant(
                player._replace(head_start=self.head_start(player, options)),
                child=bool(people.children([player])),
                on_phone=key_of(people.current(player)) in phones,
                sits_out=key_of(player) in out,
            )
            for player in self._roster.present(member.player() for member in members)
        )
        return LineUp(tuple(participants), game, options, real_dice)

    @property
    def _company(self) -> Sequence[Member]:
        """Returns who plays together.

        One person with at most one computer gets a friend here, as other buttons serve them alone.
        That is the person at this computer, unless they have a phone on which to join.
        """
        line_up = self.line_up
        people = [player for player in line_up.everybody if not player.computer]
        if len(people) > 1 or (people and len(line_up.participants) > 2):
            return _members(line_up.participants)
        if not self.is_on_a_phone(self._roster.playing):
            people.insert(0, self._roster.playing)
        return list(map(Member.of, self._roster.filled(people, 2)))

    def _following(self, record: Record) -> Sequence[Member]:
        if self.began(record):
            return self._settings.current.line_up
        gone, seated = gone_from(record, record.state()), set(map(key_of, record.players))
        staying = [player for seat, player in enumerate(record.players) if seat not in gone]
        waiting = [
            one
            for one in self.line_up.participants
            if one.on_phone and key_of(one.player) not in seated
        ]
        return [*(Member.of(_own_level(p, record.game)) for p in staying), *_members(waiting)]

    def left_out_by(self, record: Record) -> list[Participant]:
        """Lists those in the line-up who have no part in this game or in its rematch.

        A “Player 2” is nobody yet, and one person's lone computer is Home's to offer again.
        """
        record, participants = self.settled_by(record), self.line_up.participants
        with_it = set(map(key_of, (*record.players, *self.after(record).everybody)))
        return [
            one
            for one in participants
            if key_of(one.player) not in with_it
            and not is_unnamed(one.player)
            and not (one.player.computer and len(participants) <= 2)
        ]

    # Changing all of it

    def gather(self, game: str = "", *, real_dice: bool = False) -> None:
        """Makes the line-up that of a game with friends."""
        game = game or self._settings.current.game
        company = tuple(self._company)
        self._settings.change(line_up=company, game=game, real_dice=real_dice)

    def take_over(self, record: Record) -> None:
        """Makes this game the line-up's own, as it must be before somebody joins either.

        Whoever else was in the line-up waits for the next game.
        """
        record = self.settled_by(record)
        if not self.began(record):
            self._settings.change(
                line_up=(*self._following(record), *_members(self.left_out_by(record))),
                last_game=record.id,
                game=record.game,
                real_dice=record.real_dice,
            )

    def adopt(self, line_up: LineUp, record: Record) -> None:
        """Keeps a line-up that has begun this game, or that is to follow it."""
        self._settings.change(
            line_up=_members(line_up.participants),
            last_game=self.settled_by(record).id,
            game=line_up.game,
            real_dice=line_up.real_dice,
        )

    def plan_rematch(self, record: Record, game: str = "") -> None:
        """Makes the line-up what a rematch would seat, with that game's sheet or mode.

        A line-up that would lose somebody by that keeps its own players.
        """
        line_up = self.after(record, game)
        if self.left_out_by(record):
            self.gather(line_up.game, real_dice=line_up.real_dice)
        else:
            self.adopt(line_up, record)
        self._settings.choose_options(line_up.game, line_up.options)

    def choose(self, *, game: str = "", real_dice: bool | None = None) -> None:
        now = self._settings.current
        real_dice = now.real_dice if real_dice is None else real_dice
        self._settings.change(game=game or now.game, real_dice=real_dice)

    def prefer(self, level: str) -> None:
        """Says which computer the person at this computer likes to play."""
        self._settings.change(computer=level)

    def note_decider(self, decider: Record, shared_win: Record) -> None:
        self._shared_wins[decider.id] = self.settled_by(shared_win)

    # Changing one player

    def add(self, player: Player, *, gives_way: bool = True) -> None:
        """Adds a player. With `gives_way`, a “Player 2” who has no phone makes room for them."""
        self._store(self.joined_by(self.line_up, player, gives_way=gives_way))

    def joined_by(self, line_up: LineUp, player: Player, *, gives_way: bool) -> list[Participant]:
        """Returns the participants as `add` would leave them."""
        participants = list(line_up.participants)
        spare = (n for n, one in enumerate(participants) if self._makes_room(one, player))
        place = next(spare, len(participants)) if gives_way else len(participants)
        participants[place : place + 1] = [Participant(player)]
        self._roster.people.check_table(one.player for one in participants)
        if len(participants) > MOST_PLAYERS:
            raise GameError(tr("There is no room for another player."))
        return participants

    def _makes_room(self, one: Participant, newcomer: Player) -> bool:
        if one.on_phone or not is_unnamed(one.player) or is_unnamed(newcomer):
            return False
        has_a_name = not (newcomer.computer or newcomer.guest)
        return has_a_name or not are_same(one.player, self._roster.playing)

    def include(self, player: Player) -> None:
        """Adds somebody who has a seat in the line-up's game, even if others must then sit out."""
        line_up = self.line_up
        if not line_up.find(player):
            self._store([*line_up.participants, Participant(player)])

    def remove(self, player: Player) -> None:
        self._store(self._without(player))

    def replace(self, old: Player, new: Player) -> None:
        """Gives `new` the place of `old`. Either may be in the line-up or not."""
        others = self.line_up.participants if are_same(old, new) else self._without(new)
        if self.line_up.find(old):
            self._store(o._replace(player=new) if are_same(o.player, old) else o for o in others)

    def move(self, player: Player, place: int) -> None:
        if moved := self.line_up.find(player):
            others = self._without(player)
            self._store([*others[:place], moved, *others[place:]])

    def set_sitting_out(self, player: Player, out: bool) -> None:
        self._store(
            one._replace(sits_out=out) if are_same(one.player, player) else one
            for one in self.line_up.participants
        )

    def set_head_starts(self, points: Mapping[Player, int]) -> None:
        """The points are kept for each of these players and the line-up's sheet."""
        self._roster.file.adopt([player for player in points if points[player]])
        options, kept = self.line_up.options, self._settings.current.head_starts
        others = [one for one in kept if not any(self._is_for(one, p, options) for p in points)]
        given = [
            HeadStart(Member.of(player._replace(help=False)), options, points[player])
            for player in points
            if points[player]
        ]
        self._settings.change(head_starts=(*others, *given))

    def _without(self, player: Player) -> tuple[Participant, ...]:
        return tuple(one for one in self.line_up.participants if not are_same(one.player, player))

    def _store(self, participants: Iterable[Participant]) -> None:
        self._settings.change(line_up=_members(participants))


def gone_from(record: Record, state: GameState) -> set[int]:
    """Returns the seats that have left the game or have asked to, and are not on their way back."""
    return {*state.left, *record.leaving} - set(record.joining)


def _members(participants: Iterable[Participant]) -> tuple[Member, ...]:
    return tuple(Member.of(one.player)._replace(sits_out=one.sits_out) for one in participants)


def _own_level(player: Player, game: str) -> Player:
    """A Champion who has played Doubles as an Expert is a Champion again afterwards."""
    for level in COMPUTER_FACES.keys() - GAMES[game].computers if player.computer else ():
        if player.name.partition(" ")[0] == computer_name(level):
            return player._replace(computer=level)
    return player
