"""Each player's figures."""

from PySide6.QtCore import Signal

from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.words.sheets import house_rules_text, rules_title
from dicegames.i18n.text import percent, tr, trn
from dicegames.stats.players import Career
from dicegames.stats.results import Result
from dicegames.ui.kinds import kinds
from dicegames.ui.pages.history.rows import Entry, RowList
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.paint import CENTRE
from dicegames.ui.widgets.people import mark_of

_OPPONENTS_SHOWN = 30


def _figures(*figures: tuple[object, str]) -> Row:
    row = Row()
    for value, title in figures:
        number = Label("–" if value is None else str(value), "title", align=CENTRE)
        row.add((Column(number, Label(title, "small", "soft", CENTRE), None, gap=0), 1))
    return row


class PlayersTab(Card):
    edit_wanted = Signal(str)
    """With a person's id."""
    level_wanted = Signal(object)
    """With a person as a player."""

    def __init__(self) -> None:
        self._careers: list[Career] = []
        self.list, self._details = RowList(tr("Players")), Column(pad=0.4, gap=0.4)
        edit = Button(tr("Rename or merge"), self._edit, "link")
        self._both = Row((Column((self.list, 1), edit), 3), (Scroller(self._details), 7), gap=0.8)
        self._empty = Label(tr("Finish a game to see your figures."), ink="soft", align=CENTRE)
        super().__init__((self._both, 1), (self._empty, 1), pad=0.8)
        self.list.picked.connect(self._show_career)
        for until_loaded in (self._both, self._empty):
            until_loaded.hide()

    def show_careers(self, careers: list[Career]) -> None:
        def entry(row: int) -> Entry:
            return Entry(
                careers[row].player.label, trn("{n} game", "{n} games", careers[row].games)
            )

        self._careers = careers
        self._both.setVisible(bool(careers))
        self._empty.setVisible(not careers)
        self.list.fill(len(careers), entry, self.list.row)

    def _edit(self) -> None:
        self.edit_wanted.emit(self._careers[self.list.row].who.person)

    def _show_career(self) -> None:
        if not 0 <= self.list.row < len(self._careers):
            return
        career = self._careers[self.list.row]
        title = Row((Label(career.player.label, "title", mark_of(career.player).ink), 1))
        if not career.player.computer:
            title.add(
                Button(
                    tr("Level and habits"), lambda: self.level_wanted.emit(career.player), "main"
                )
            )
        self._details.refill(title)
        for game in kinds():
            if career.results[game]:
                self._add_results(career, game)
        self._add_scores(career)
        self._details.add(None)

    def _add_results(self, career: Career, game: str) -> None:
        results = career.results[game]
        counts = [(results.total(), tr("played")), (results[Result.WON], tr("won"))]
        level = (Result.SHARED, tr("shared wins")), (Result.DRAWN, tr("drawn"))
        counts += [(results[result], title) for result, title in level if results[result]]
        self._details.add(Label(kinds()[game].title, "heading"), _figures(*counts))
        names = {other.who: other.player.label for other in self._careers}
        met = [(names[who], m) for (at, who), m in career.meetings.items() if at == game]
        for name, meetings in sorted(met, key=lambda pair: -pair[1].games)[:_OPPONENTS_SHOWN]:
            text = tr(
                "Against {name}: {ahead} ahead, {level} level, {behind} behind",
                name=name,
                **vars(meetings),
            )
            self._details.add(Label(text))

    def _add_scores(self, career: Career) -> None:
        """Best scores and averages never mix rule sets."""
        for rules, scores in sorted(career.scores.items(), key=lambda item: -item[1].games):
            title = (
                tr("Scores")
                if rules == STANDARD
                else tr("Scores: {rules}", rules=rules_title(rules))
            )
            figures = _figures(
                (scores.games, trn("sheet", "sheets", scores.games)),
                (scores.best, tr("best")),
                (round(scores.average), tr("average")),
                (percent(scores.bonus_rate), tr("bonus rate")),
            )
            self._details.add(Label(title, "heading"))
            if rules.house_rules:
                self._details.add(Label(house_rules_text(rules), "small", "soft"))
            self._details.add(figures)
        if career.scores:
            note = tr(
                "Best leaves out help, real dice, opened files, fixed seeds and second tries."
            )
            self._details.add(Label(note, "small", "soft"))
