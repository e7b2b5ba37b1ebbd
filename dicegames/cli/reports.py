"""`replay`, `advise` and `review`: what each says of one record."""

from collections import defaultdict

from dicegames.cli.output import Report, progress_bar, table
from dicegames.core.advice import Option
from dicegames.core.errors import GameError
from dicegames.core.events import Keep, Leave
from dicegames.core.state import GameState
from dicegames.friends.packed_game import pack
from dicegames.friends.sharing import text_to_share
from dicegames.games.catalog import GAMES
from dicegames.games.five_dice.coach import habits
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy.accounts import Account, Decision
from dicegames.i18n.text import decimal, listed, percent, tr, trc
from dicegames.learning.review.walkthrough import review_of
from dicegames.learning.verdict import verdict_on, verdicts
from dicegames.learning.verdict_words import medal_name
from dicegames.records.record import Record
from dicegames.storage.people_file import stored_people

_MISTAKES_SHOWN = 5


def replay(record: Record, state: GameState) -> Report:
    part = GAMES[record.game].reporting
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


def _standing(record: Record, state: GameState) -> str:
    winners = listed([record.names[seat] for seat in state.winners])
    if len(state.winners) > 1:
        return tr("Drawn between {names}.", names=winners)
    if state.finished:
        return tr("Winner: {name}.", name=winners)
    name = record.names[state.seat]
    if dice := GAMES[record.game].reporting.dice_to_play(state):
        return tr("To move: {name}, with {dice}.", name=name, dice=" ".join(map(str, dice)))
    return tr("To move: {name}.", name=name)


def advise(record: Record, state: GameState, *, explain: bool = False) -> Report:
    part = GAMES[record.game].reporting
    with progress_bar(tr("Building tables")) as progress:
        advice = part.advise(state, progress)
    moves = [_move_fields(option) for option in advice.options]
    rows = [[tr("move"), tr("expected"), tr("win"), tr("bonus"), tr("likeliest box")]]
    rows += [_move_row(option, part.has_bonus(state)) for option in advice.options]
    idle = tr("The game is over.") if state.finished else tr("A roll comes next.")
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


def share(record: Record, state: GameState) -> Report:
    # Any other game is refused before the coach's table is built for it.
    pack(record)
    with progress_bar(tr("Solving")) as progress:
        text = text_to_share(record, verdicts(record, progress), stored_people())
    line = text.replace("\n", " ")
    return Report({"line": line}, [line])


def review(record: Record, state: GameState) -> Report:
    if not isinstance(state, FiveDice):
        raise GameError(tr("only Five Dice games can be reviewed, and this is Doubles"))
    with progress_bar(tr("Building tables")) as progress:
        found = review_of(record, progress)
    headings = tr("head start"), tr("par"), tr("luck"), tr("lost"), tr("score"), tr("expected")
    rows = [["", *headings, tr("medal")]]
    players, details = [], []
    for seat, (player, account) in enumerate(zip(record.players, found.accounts, strict=True)):
        *figures, total = (
            decimal(n, 2) for n in (found.par, account.luck, account.lost, account.total)
        )
        played_out = state.played_out and seat not in state.left
        totals = (total, "") if played_out else ("", total)
        medal = verdict_on(record, seat, account, found.par).medal
        head_start, metal = str(player.head_start or ""), medal_name(medal) if medal else ""
        rows.append([player.label, head_start, *figures, *totals, metal])
        named = {"name": player.name, "score": state.scores[seat], "medal": medal}
        players.append(named | _account_fields(account))
        if account.mistakes:
            details += ["", player.label, *_account_lines(account)]
    fields = {"par": found.par, "finished": state.played_out, "players": players}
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
    """Returns the rows without the columns that have only a heading."""
    return list(zip(*[c for c in zip(*rows, strict=True) if any(c[1:])], strict=True))
