"""`simulate`: computers play each other in fixed seats."""

from collections import Counter
from itertools import count
from pathlib import Path

from dicegames.cli.output import Report, progress_bar, table
from dicegames.core import seeds
from dicegames.disk.files import export
from dicegames.games import computers
from dicegames.i18n.text import decimal, percent, tr, trn
from dicegames.learning.selfplay import play_out
from dicegames.records.record import Origin, Record
from dicegames.records.writer import to_bytes


def simulate(table_set: Record, games: int, seed: int | None, folder: Path | None) -> Report:
    seed = seeds.fresh_seed() if seed is None else seed
    totals: Counter[int] = Counter()
    results: Counter[tuple[int, ...]] = Counter()
    with progress_bar(tr("Building tables")) as progress:
        for player in table_set.players:
            computers.prepare(player.computer or "", table_set.start(), progress)
    with progress_bar(tr("Playing")) as progress:
        for number in range(games):
            progress(number / games)
            session = play_out(
                table_set._replace(seed=seeds.nth_seed(seed, number), origin=Origin.SEED)
            )
            totals.update(dict(enumerate(session.state.scores)))
            results[session.state.winners] += 1
            if folder:
                _save(folder, f"{table_set.game}-{number + 1:0{len(str(games))}}", session.record)
    seats = [
        (player.computer, totals[seat] / games, results[seat,])
        for seat, player in enumerate(table_set.players)
    ]
    draws = games - sum(wins for _, _, wins in seats)
    players = [{"computer": name, "mean": mean, "wins": wins} for name, mean, wins in seats]
    rows = [(name, decimal(mean, 2), wins, percent(wins / games, 1)) for name, mean, wins in seats]
    return Report(
        {"games": games, "draws": draws, "seed": seed, "players": players},
        [
            *table([(tr("computer"), tr("mean"), tr("wins"), tr("share")), *rows]),
            trn("{n} game, {draws} drawn.", "{n} games, {draws} drawn.", games, draws=draws),
        ],
    )


def _save(folder: Path, name: str, record: Record) -> None:
    """Saves the record, and never over another game."""
    data = to_bytes(record)
    for copy in count(1):
        path = folder / (f"{name}.json" if copy == 1 else f"{name}-{copy}.json")
        if not path.exists() or path.read_bytes() == data:
            export(path, data, durable=False)
            return
