"""Each player's figures."""

from collections import Counter

from PySide6.QtCore import Signal

from dicegames.games.catalog import FIVE_DICE, GAMES
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.games.five_dice.words.sheets import house_rules_text
from dicegames.i18n.text import percent, tr, trn
from dicegames.people.players import Career, Scores, Sheets
from dicegames.people.results import Result
from dicegames.storage.settings import SettingsStore
from dicegames.ui.pages.history.rows import Entry, RowList
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import Gap, Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.paint import CENTRE
from dicegames.ui.widgets.people import mark_of

_OPPONENTS_SHOWN = 30


def _figures(*figures: tuple[object, str]) -> Row:
    row = Row()
    for value, title in figures:
        number = Label(str(value), "title", align=CENTRE)
        row.add((Column(number, Label(title, "small", "soft", CENTRE), None, gap=0), 1))
    return row


def _about(kind: Sheets) -> str:
    return {
        Sheets.UNAIDED: tr("With the app's dice and no help"),
        Sheets.REAL_DICE: tr("With real dice"),
        Sheets.OTHER: tr("With help, with dice that were known before, or from a file"),
    }[kind]


def _score_figures(kind: Sheets, scores: Scores) -> Row:
    best = "–" if kind == Sheets.OTHER else scores.best
    return _figures(
        (scores.games, trn("sheet", "sheets", scores.games)),
        (best, tr("highest") if kind == Sheets.REAL_DICE else tr("best")),
        (round(scores.average), tr("average")),
        (percent(scores.bonus_rate), tr("earned the bonus")),
    )


class PlayersTab(Card):
    edit_wanted = Signal(str)
    """With a person's id."""
    level_wanted = Signal(object)
    """With a person as a player."""

    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings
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
        if career.evenings:
            self._add_evenings(career.evenings)
        for game in GAMES:
            if career.results[game]:
                self._add_results(career, game)
            if game == FIVE_DICE:
                self._add_scores(career)
        self._details.add(None)

    def _add_evenings(self, evenings: Counter[Result]) -> None:
        played, won = evenings.total(), evenings[Result.WON]
        counts = [
            (played, trn("evening played", "evenings played", played)),
            (won, trn("evening won", "evenings won", won)),
        ]
        if shared := evenings[Result.SHARED]:
            counts.append((shared, trn("evening won jointly", "evenings won jointly", shared)))
        self._details.add(Label(tr("Evenings with other people"), "heading"), _figures(*counts))

    def _add_results(self, career: Career, game: str) -> None:
        results = career.results[game]
        played, won = results.total(), results[Result.WON]
        counts = [
            (played, trn("game played", "games played", played)),
            (won, trn("win", "wins", won)),
        ]
        if shared := results[Result.SHARED]:
            counts.append((shared, trn("shared win", "shared wins", shared)))
        if drawn := results[Result.DRAWN]:
            counts.append((drawn, trn("draw", "draws", drawn)))
        self._details.add(Label(GAMES[game].title(), "heading"), _figures(*counts))
        names = {other.who: other.player.label for other in self._careers}
        met = [(names[who], m) for (at, who), m in career.meetings.items() if at == game]
        for name, meetings in sorted(met, key=lambda pair: -pair[1].games)[:_OPPONENTS_SHOWN]:
            text = tr(
                "Games against {name}: {ahead} finished ahead, {level} level and {behind} behind",
                name=name,
                **vars(meetings),
            )
            self._details.add(Label(text))

    def _add_scores(self, career: Career) -> None:
        """All the figures in a row count the same sheets. The most played rules come first."""
        played = Counter[RuleSet]()
        for (rules, _), scores in career.scores.items():
            played[rules] += scores.games
        for rules, _ in played.most_common():
            title = (
                tr("Scores")
                if rules == STANDARD
                else tr("Scores: {rules}", rules=self._settings.current.sheets.title(rules))
            )
            self._details.add(Gap(0.3), Label(title, "strong"))
            if rules.house_rules:
                self._details.add(Label(house_rules_text(rules), "small", "soft"))
            for kind in Sheets:
                if found := career.scores.get((rules, kind)):
                    self._details.add(Gap(0.1), Label(_about(kind)), _score_figures(kind, found))
