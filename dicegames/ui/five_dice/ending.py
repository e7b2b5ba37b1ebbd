"""The end of a Five Dice game. A code's game adds the expert's score and a result to copy."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from dicegames import jobs
from dicegames.record import Origin, Record
from dicegames.rules.five_dice import FiveDice
from dicegames.text import tr, trn
from dicegames.throws import code_of
from dicegames.ui import words
from dicegames.ui.kit.buttons import Button
from dicegames.ui.table.ending import Ending

if TYPE_CHECKING:
    from dicegames.ui.table.base import Table


class FiveDiceEnding(Ending):
    def __init__(self, table: "Table") -> None:
        record = table.record
        self._table = table
        self._code_seed = record.seed if record.origin == Origin.CODE else None
        self._expert: int | None = None
        self._asked = False
        again = tr("Rematch") if len(record.players) > 1 else tr("New game")
        self._first = (
            Button(again, table.rematch, "main", 1.1)
            if self._code_seed is None
            else Button(tr("Copy result"), self._copy, "main", 1.1)
        )
        review = Button(tr("Review"), lambda: table.go.review(table.session.record), size=1.1)
        super().__init__(table, self._first, review, Button(tr("Home"), table.go.to_home, size=1.1))

    def show_result(self, record: Record, game: FiveDice) -> None:
        ink = record.colour(game.winners[0]) if len(game.winners) == 1 else "text"
        self.headline.say(words.result(record, game), ink)
        self.detail.say(self._margin(game) if self._code_seed is None else self._comparison(record))
        if self._code_seed is not None and not self._asked:
            self._asked = True
            lane = self._table.desk.lane("points")
            lane.ask(self, jobs.expert_score, self._code_seed, then=self._expert_scored)

    def _margin(self, game: FiveDice) -> str:
        best, *others = sorted(game.scores, reverse=True)
        if not others:
            return tr("The best play averages 255. Review shows how much was the dice.")
        if best == others[0]:
            return tr("Level on {n} points.", n=best)
        return trn(
            "By {n} point: {best} to {second}.",
            "By {n} points: {best} to {second}.",
            best - others[0],
            best=best,
            second=others[0],
        )

    def _comparison(self, record: Record) -> str:
        lines = [
            tr("The expert is playing the same dice…")
            if self._expert is None
            else tr("The expert scored {n} with the same dice.", n=self._expert),
            tr("Code {code}", code=code_of(self._code_seed or 0)),
        ]
        if record.repeat:
            lines[1] += " · " + tr("Only the first try counts.")
        return "\n".join(lines)

    def _expert_scored(self, score: int) -> None:
        self._expert = score
        self._table.refresh()

    def _copy(self) -> None:
        record = self._table.session.record
        score = self._table.session.state.scores[0]
        parts = [
            tr("Five Dice daily {date}: {n}", date=record.daily, n=score)
            if record.daily
            else tr("Five Dice: {n}", n=score),
            "" if self._expert is None else tr("expert {n}", n=self._expert),
            tr("with help") if record.helped else "",
            tr("not the first try") if record.repeat else "",
            tr("code {code}", code=code_of(self._code_seed or 0)),
        ]
        QGuiApplication.clipboard().setText(" · ".join(filter(None, parts)))
        self._first.relabel(tr("Copied"))
        self._table.desk.announce(self._first.label)
