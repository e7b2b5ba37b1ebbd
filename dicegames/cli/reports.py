"""`replay`, `advise` and `review`: what each says of one record."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from dicegames.cli.output import Report, progress_bar, table
from dicegames.core.advice import Advice, Hint, Option
from dicegames.core.dice import Dice
from dicegames.core.errors import GameError
from dicegames.core.events import Box, Keep, Leave
from dicegames.core.progress import Progress
from dicegames.games.catalog import DOUBLES, FIVE_DICE, State
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.words import hints as doubles_hints
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import habits
from dicegames.games.five_dice.strategy.verdict import Account, Decision
from dicegames.games.five_dice.words import hints as five_dice_hints
from dicegames.i18n.text import decimal, listed, percent, tr, trc
from dicegames.records.record import Record
from dicegames.workers import jobs

_MISTAKES_SHOWN = 5


class _Part(NamedTuple):
    """What one game adds to a report, each from its own state."""

    rows: Callable[[Any], list[list[object]]]
    player_fields: Callable[[Any, int], dict[str, object]]
    previews: Callable[[Any], dict[str, int]]
    dice_to_play: Callable[[Any], Dice]
    advise: Callable[[Progress, Any], Advice]
    hint: Callable[[Any, Advice], Hint]
    chances_title: Callable[[Any], str]
    has_bonus: Callable[[Any], bool]


def replay(record: Record, state: State) -> Report:
    part = _PARTS[record.game]
    players = [
        {"name": player.name, "score": state.scores[seat], "left": seat in state.left}
        | part.player_fields(state, seat)
        for seat, player in enumerate(record.players)
    ]
    fields = {
        "game": record.game,
        "options": record.options.as_options(),
        "finished": state.finished,
        "winners": state.winners,
        "to_move": None if state.finished else state.seat,
        "players": players,
        "previews": part.previews(state),
    }
    gone = [_why_away(record, seat) for seat in state.left]
    rows = table([["", *record.names], *part.rows(state)])
    return Report(fields, [*rows, *gone, _standing(record, state)])


def _why_away(record: Record, seat: int) -> str:
    if Leave(seat) in record.events:
        return tr("{name} has left.", name=record.names[seat])
    return tr("{name} has not joined yet.", name=record.names[seat])


def _by_id(points: Mapping[Box, int]) -> dict[str, int]:
    return {box.id: value for box, value in points.items()}


def _doubles_rows(game: Doubles) -> list[list[object]]:
    labels = {"rounds": tr("rounds"), "chips": tr("chips"), "points": tr("points left")}
    return [[labels[game.options.mode], *game.scores]]


def _sheet_rows(game: FiveDice) -> list[list[object]]:
    rows: list[list[object]] = []
    previews = game.previews()
    for box in game.rules.boxes:
        cells: list[object] = [sheet.filled.get(box, "-") for sheet in game.sheets]
        if box in previews:
            cells[game.seat] = f"({previews[box]})"
        rows.append([box.id, *cells])
    rows.append([tr("upper bonus"), *(sheet.bonus for sheet in game.sheets)])
    rows.append([tr("extra fives"), *(sheet.extra_points for sheet in game.sheets)])
    if any(head_starts := [sheet.head_start for sheet in game.sheets]):
        rows.append([tr("head start"), *head_starts])
    return [*rows, [tr("total"), *game.scores]]


_PARTS = {
    FIVE_DICE: _Part(
        rows=_sheet_rows,
        player_fields=lambda game, seat: {"boxes": _by_id(game.sheets[seat].filled)},
        previews=lambda game: _by_id(game.previews()),
        dice_to_play=lambda game: game.dice if game.deciding else (),
        advise=lambda told, game: (jobs.explain if game.deciding else jobs.advise)(told, game),
        hint=five_dice_hints.hint,
        chances_title=lambda _: tr("chance to win"),
        has_bonus=lambda game: bool(game.rules.bonus),
    ),
    DOUBLES: _Part(
        rows=_doubles_rows,
        player_fields=lambda *_: {},
        previews=lambda _: {},
        dice_to_play=lambda _: (),
        advise=jobs.advise,
        hint=doubles_hints.hint,
        chances_title=lambda game: (
            tr("chance to win") if game.for_points else tr("chance to take the round")
        ),
        has_bonus=lambda _: False,
    ),
}


def _standing(record: Record, state: State) -> str:
    winners = listed([record.names[seat] for seat in state.winners])
    if len(state.winners) > 1:
        return tr("Drawn between {names}.", names=winners)
    if state.finished:
        return tr("Winner: {name}.", name=winners)
    name = record.names[state.seat]
    if dice := _PARTS[record.game].dice_to_play(state):
        return tr("To move: {name}, with {dice}.", name=name, dice=" ".join(map(str, dice)))
    return tr("To move: {name}.", name=name)


def advise(record: Record, state: State, *, explain: bool = False) -> Report:
    part = _PARTS[record.game]
    with progress_bar(tr("Building tables")) as progress:
        advice = part.advise(progress, state)
    moves = [_move_fields(option) for option in advice.options]
    rows = [[tr("move"), tr("expected"), tr("win"), tr("bonus"), tr("likeliest box")]]
    rows += [_move_row(option, part.has_bonus(state)) for option in advice.options]
    idle = tr("The game is over.") if state.finished else tr("A throw comes next.")
    lines = table(_used_columns(rows)) if moves else [idle]
    if advice.chances:
        chances = zip(record.names, (percent(chance, 4) for chance in advice.chances), strict=True)
        lines += table([("", part.chances_title(state)), *chances])
    if advice.estimated:
        lines.append(tr("The chances are estimates."))
    fields: dict[str, object] = {
        "moves": moves,
        "chances": advice.chances,
        "estimated": advice.estimated,
    }
    if explain:
        fields["explanation"] = part.hint(state, advice).text if moves else None
        lines = [str(fields["explanation"]), "", *lines] if moves else lines
    return Report(fields, lines)


def _move_fields(option: Option) -> dict[str, object]:
    merged: dict[tuple[Box, int], float] = defaultdict(float)
    for end in option.ends:
        merged[end.box, end.points] += end.chance
    ends = [{"box": box.id, "points": points, "chance": p} for (box, points), p in merged.items()]
    five_dice = {"ends": ends, "bonus": option.bonus} if ends else {}
    return {"move": str(option.move), "expected": option.expected, "win": option.win, **five_dice}


def _move_row(option: Option, has_bonus: bool) -> list[str]:
    by_box: dict[str, float] = defaultdict(float)
    for end in option.ends if isinstance(option.move, Keep) else ():
        by_box[end.box.id] += end.chance
    box = max(by_box, key=by_box.__getitem__, default="")
    return [
        str(option.move),
        "" if option.expected is None else decimal(option.expected, 4),
        "" if option.win is None else percent(option.win, 4),
        percent(option.bonus) if has_bonus else "",
        box and f"{box} {percent(by_box[box]):>4}",
    ]


def review(record: Record, state: State) -> Report:
    if not isinstance(state, FiveDice):
        raise GameError(tr("only Five Dice games can be reviewed, and this is Doubles"))
    with progress_bar(tr("Building tables")) as progress:
        found = jobs.review(progress, record)
    rows = [["", tr("head start"), tr("par"), tr("luck"), tr("lost"), tr("score"), tr("expected")]]
    players, details = [], []
    for seat, (player, account) in enumerate(zip(record.players, found.accounts, strict=True)):
        *figures, total = (
            decimal(n, 2) for n in (found.par, account.luck, account.lost, account.total)
        )
        played_out = state.finished and seat not in state.left
        totals = (total, "") if played_out else ("", total)
        rows.append([player.label, str(player.head_start or ""), *figures, *totals])
        players.append(
            {"name": player.name, "score": state.scores[seat]} | _account_fields(account)
        )
        if account.mistakes:
            details += ["", player.label, *_account_lines(account)]
    fields = {"par": found.par, "finished": state.finished, "players": players}
    return Report(fields, [*table(_used_columns(rows)), *details])


def _account_fields(account: Account) -> dict[str, object]:
    mistakes = [
        {"event": m.event, "played": str(m.played), "best": str(m.best), "cost": m.cost}
        | {"to_win": m.to_win, "best_to_win": m.best_to_win, "kind": m.kind, "stand_in": m.stand_in}
        for m in account.mistakes
    ]
    return {
        "expected": account.total,
        "luck": account.luck,
        "lost": account.lost,
        "error": account.error,
        "mistakes": mistakes,
        "habits": [{"kind": h.kind, "count": h.times, "cost": h.cost} for h in account.habits],
    }


def _account_lines(account: Account) -> list[str]:
    worst = [
        [m.event, m.played, m.best, decimal(m.cost, 2), _remark(m)]
        for m in account.mistakes[:_MISTAKES_SHOWN]
    ]
    lines = table(
        [[tr("event"), trc("a move", "played"), trc("a move", "best"), tr("cost"), ""], *worst]
    )
    if found := [(habits.name(h.kind), h.times, decimal(h.cost, 2)) for h in account.habits]:
        lines += table([(tr("habit"), tr("times"), tr("cost")), *found[:_MISTAKES_SHOWN]])
    return lines


def _remark(mistake: Decision) -> str:
    if mistake.stand_in:
        return tr("by the computer")
    if mistake.best_to_win:
        return tr("played to win") if mistake.to_win else tr("no worse for winning")
    return mistake.kind or ""


def _used_columns(rows: list[list[str]]) -> list[tuple[str, ...]]:
    """Without the columns that have only a heading."""
    return list(zip(*[c for c in zip(*rows, strict=True) if any(c[1:])], strict=True))
