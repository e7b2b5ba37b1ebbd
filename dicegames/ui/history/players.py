"""History's figures for each name."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from dicegames.record import DOUBLES, FIVE_DICE
from dicegames.rules.ruleset import STANDARD
from dicegames.stats.players import Career, Result
from dicegames.stats.skill import Skill
from dicegames.text import percent, tr, trn
from dicegames.ui import words
from dicegames.ui.history.rows import Entry, RowList
from dicegames.ui.kit import theme
from dicegames.ui.kit.labels import Label, Picture
from dicegames.ui.kit.lettering import CENTRE, LEFT, RIGHT, WRAP, em, font_of
from dicegames.ui.kit.page import Scroller
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.stack import Card, Column, Row
from dicegames.ui.review.charts import paint_line

_MOST_POINTS = 120
_SMOOTHED_OVER = 10
_OPPONENTS_SHOWN = 30


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


class Trend(Picture):
    """A dot for each game, or for each run of games when there are many, and a running mean."""

    def __init__(self, lost: Sequence[float]) -> None:
        super().__init__(size=(16, 10))
        run = -(-len(lost) // _MOST_POINTS)
        self._dots = [_mean(lost[n : n + run]) for n in range(0, len(lost), run)]
        text = trn(
            "Choices in the last game cost {mean} points.",
            "Choices in the last {n} games cost {mean} points a game.",
            min(len(lost), _SMOOTHED_OVER),
            mean=f"{_mean(lost[-_SMOOTHED_OVER:]):.1f}",
        )
        self.setText(text)

    def draw(self, painter: Painter, rect: QRectF) -> None:
        inks, unit, dots, small = theme.paper(), em(self), self._dots, font_of(self, 0.75)
        plot, top = (
            rect.adjusted(2.6 * unit, 0.7 * unit, -unit / 2, -1.4 * unit),
            max(dots) // 10 * 10 + 10,
        )

        def point(n: int, points: float) -> QPointF:
            across = n / (len(dots) - 1) if len(dots) > 1 else 0.5
            return plot.bottomLeft() + QPointF(plot.width() * across, -plot.height() * points / top)

        for tick in (0, top / 2, top):
            y = point(0, tick).y()
            painter.line(QPointF(plot.left(), y), QPointF(plot.right(), y), inks.line)
            painter.text(
                QRectF(0, y - unit, 2.1 * unit, 2 * unit), f"{tick:g}", small, inks.soft, RIGHT
            )
        foot = QRectF(plot.left(), plot.bottom(), plot.width(), 1.4 * unit)
        painter.text(foot, tr("first"), small, inks.soft, LEFT)
        painter.text(foot, tr("latest"), small, inks.soft, RIGHT)
        for n, points in enumerate(dots):
            painter.disc(point(n, points), unit / 5, theme.faded(inks.focus, 0.5))
        means = [_mean(dots[max(0, n + 1 - _SMOOTHED_OVER) : n + 1]) for n in range(len(dots))]
        paint_line(painter, [point(n, mean) for n, mean in enumerate(means)], inks.bad, unit / 7)


def _figure(value: object, title: str) -> tuple[Column, int]:
    shown = Label("\N{EN DASH}" if value is None else str(value), 1.6, bold=True, align=CENTRE)
    return Column(shown, Label(title, 0.85, ink="soft", align=CENTRE | WRAP), None, gap=0), 1


class PlayersTab(Card):
    def __init__(self) -> None:
        self._careers: list[Career] = []
        self._skills: dict[str, Skill] = {}
        self.list = RowList(tr("Players"))
        self._details = Column(pad=0.4, gap=0.4)
        self._both = Row((self.list, 3), (Scroller(self._details), 7), gap=0.8)
        self._empty = Label(
            tr("Finish a game to see your figures."), ink="soft", align=CENTRE | WRAP
        )
        super().__init__((self._both, 1), (self._empty, 1), pad=0.8)
        self.list.picked.connect(self._show_career)

    def show_careers(self, careers: list[Career]) -> None:
        def entry(row: int) -> Entry:
            return Entry(careers[row].player.name, trn("{n} game", "{n} games", careers[row].games))

        self._careers = careers
        self._both.setVisible(bool(careers))
        self._empty.setVisible(not careers)
        self.list.fill(len(careers), entry, self.list.row)

    def show_skills(self, skills: dict[str, Skill]) -> None:
        self._skills = skills
        self._show_career()

    def _show_career(self) -> None:
        if not 0 <= self.list.row < len(self._careers):
            return
        career = self._careers[self.list.row]
        self._details.refill(Label(career.player.name, 1.3, bold=True))
        for game in (FIVE_DICE, DOUBLES):
            if career.results[game]:
                self._add_game(career, game)
        self._details.add(None)

    def _add_game(self, career: Career, game: str) -> None:
        games, won = career.results[game].total(), career.results[game][Result.WON]
        figures = [
            _figure(games, trn("game played", "games played", games)),
            _figure(won, trn("game won", "games won", won)),
        ]
        if game == FIVE_DICE and (scores := career.scores.get(STANDARD)):
            figures += [
                _figure(scores.best, tr("best")),
                _figure(round(scores.average or 0), tr("average")),
                _figure(percent(scores.bonus_rate or 0), tr("bonus rate")),
            ]
        self._details.add(Label(words.game_title(game), 1.05, bold=True), Row(*figures))
        names = {other.who: other.player.name for other in self._careers}
        met = [(names[who], m) for (at, who), m in career.meetings.items() if at == game]
        for name, meetings in met[:_OPPONENTS_SHOWN]:
            wins, count = meetings.ahead, meetings.games
            self._details.add(
                Label(tr("Against {name}: won {wins} of {n}", name=name, wins=wins, n=count), 0.95)
            )
        if game == FIVE_DICE and career.player.name in self._skills:
            trend = Trend(self._skills[career.player.name].lost)
            title = Label(tr("Points lost per game (lower is better)"), bold=True)
            self._details.add(title, trend, Label(trend.text(), 0.95))
        if game == FIVE_DICE:
            note = tr(
                "Best leaves out help, real dice, opened files, fixed seeds and second tries."
            )
            self._details.add(Label(note, 0.8, ink="soft"))
