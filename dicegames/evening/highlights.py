"""What an evening is remembered for. Each highlight is read from its records, or is left out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple

from dicegames.core.events import Roll
from dicegames.core.state import GameState, S
from dicegames.evening.standings import who_tonight
from dicegames.games.doubles.rules.hands import HandKind, rank
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.five_dice.rules.boxes import all_alike
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import listed, tr, trn
from dicegames.people.results import Who
from dicegames.records.record import Record
from dicegames.records.titles import title_of
from dicegames.storage.people import People

_SHOWN = 4
_SHEETS_SHOWN = 2
_LONG_WAY_BACK = 30
_CLOSE = 10


class _PlayedGame(NamedTuple, Generic[S]):
    number: int
    record: Record
    states: list[S]

    @property
    def end(self) -> S:
        return self.states[-1]

    @property
    def winner(self) -> int | None:
        """Returns the winner's seat, or None for a shared win."""
        return self.end.winners[0] if len(self.end.winners) == 1 else None


def highlights(records: Sequence[Record], people: People) -> list[str]:
    """Tells the feats of the evening's finished games (given oldest first), the rarest first."""
    games = [_PlayedGame(n, record, list(record.states())) for n, record in enumerate(records, 1)]
    five_dice = _of_kind(FiveDice, games)
    sheets = [game for game in five_dice if game.end.played_out]
    found = (
        *_served_fives(five_dice),
        *map(_best_score, _by_sheet(sheets)[:_SHEETS_SHOWN]),
        _longest_run(games, people),
        _comeback(sheets),
        _fives(sheets),
        _closest(sheets),
        _instant_wins(_of_kind(Doubles, games)),
    )
    return list(filter(None, found))[:_SHOWN]


def _of_kind(kind: type[S], games: Sequence[_PlayedGame[Any]]) -> list[_PlayedGame[S]]:
    return [game for game in games if isinstance(game.end, kind)]


def _served_fives(games: Sequence[_PlayedGame[FiveDice]]) -> list[str]:
    return [
        tr(
            "{name} won game {game} with five alike on a first roll.",
            name=game.record.names[game.end.seat],
            game=game.number,
        )
        for game in games
        if game.end.served_five
    ]


def _by_sheet(games: Sequence[_PlayedGame[FiveDice]]) -> list[list[_PlayedGame[FiveDice]]]:
    """Groups the games whose scores compare, with the most played sheet first."""
    sheets = Counter(game.record.options for game in games).most_common()
    return [[game for game in games if game.record.options == rules] for rules, _ in sheets]


def _best_score(games: Sequence[_PlayedGame[FiveDice]]) -> str:
    """Tells of the best score among games on one sheet. Head starts do not count."""
    scores: dict[int, list[str]] = {}
    for game in games:
        for seat in game.end.playing:
            player = game.record.players[seat]
            scores.setdefault(game.end.scores[seat] - player.head_start, []).append(player.label)
    if not scores:
        return ""
    names = listed(list(dict.fromkeys(scores[max(scores)])))
    game_title = title_of(games[-1].record)
    return tr(
        "The best score in {game} was {n}, by {names}.", game=game_title, n=max(scores), names=names
    )


def _longest_run(games: Sequence[_PlayedGame[GameState]], people: People) -> str:
    longest, name, run = 1, "", 0
    last: Who | None = None
    for game in games:
        if game.winner is None:
            last = None
            continue
        player = game.record.players[game.winner]
        who = who_tonight(player, people)
        run, last = run + 1 if who == last else 1, who
        if run > longest:
            longest, name = run, player.label
    if not name:
        return ""
    return trn(
        "{name} won {n} game in a row.", "{name} won {n} games in a row.", longest, name=name
    )


def _comeback(games: Sequence[_PlayedGame[FiveDice]]) -> str:
    found = [
        (max(_deficits(game, game.winner), default=0), game.number, game.record.names[game.winner])
        for game in games
        if game.winner is not None
    ]
    behind, number, name = max(found, default=(0, 0, ""))
    if behind < _LONG_WAY_BACK:
        return ""
    return trn(
        "{name} was {n} point behind in game {game}, and won it.",
        "{name} was {n} points behind in game {game}, and won it.",
        behind,
        name=name,
        game=number,
    )


def _deficits(game: _PlayedGame[FiveDice], seat: int) -> Iterator[int]:
    """Yields how far the seat trailed those who stayed, whenever all had had as many turns."""
    rivals = game.end.playing
    for state in game.states:
        if len({state.sheets[rival].turns_played for rival in rivals}) == 1:
            yield max(state.sheets[rival].total for rival in rivals) - state.sheets[seat].total


def _closest(games: Sequence[_PlayedGame[FiveDice]]) -> str:
    found = []
    for game in games:
        if game.winner is not None and len(game.end.playing) > 1:
            *_, second, first = sorted(game.end.scores[seat] for seat in game.end.playing)
            found.append((first - second, game.number, game.record.names[game.winner]))
    if not found or min(found)[0] > _CLOSE:
        return ""
    margin, number, name = min(found)
    return trn(
        "{name} won game {game} by only {n} point.",
        "{name} won game {game} by only {n} points.",
        margin,
        name=name,
        game=number,
    )


def _fives(games: Sequence[_PlayedGame[FiveDice]]) -> str:
    """Tells of the turns that ended on five alike."""
    counts = Counter[str]()
    for game in games:
        for before, after in zip(game.states, game.states[1:], strict=False):
            if before.dice and all_alike(before.dice) and after.turns_played > before.turns_played:
                counts[game.record.names[before.seat]] += 1
    if not counts:
        return ""
    names, times = _most(counts)
    if times == 1:
        return tr("{names} rolled five of a kind.", names=names)
    return trn(
        "{names} rolled five of a kind {n} time.",
        "{names} rolled five of a kind {n} times.",
        times,
        names=names,
    )


def _instant_wins(games: Sequence[_PlayedGame[Doubles]]) -> str:
    counts = Counter[str]()
    for game in games:
        for before, event in zip(game.states, game.record.events, strict=False):
            in_a_round = not (before.for_points or before.roll_off)
            hand = rank(event.faces) if in_a_round and isinstance(event, Roll) else None
            if hand and hand.kind == HandKind.INSTANT_WIN:
                counts[game.record.names[before.seat]] += 1
    if not counts:
        return ""
    names, times = _most(counts)
    return trn(
        "{names} rolled {n} instant win in Doubles.",
        "{names} rolled {n} instant wins in Doubles.",
        times,
        names=names,
    )


def _most(counts: Counter[str]) -> tuple[str, int]:
    times = max(counts.values())
    return listed([name for name in counts if counts[name] == times]), times
