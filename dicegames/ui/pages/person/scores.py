"""A player's wins, their scores on each sheet, and their record against everybody else."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from dicegames.core.players import Player
from dicegames.evening.careers import stored_careers
from dicegames.friends.scoreboard import Scoreboard
from dicegames.friends.week import HeadToHead, head_to_heads
from dicegames.games.catalog import GAMES
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.i18n.text import percent, tr, trn
from dicegames.learning.skill_words import rules_name
from dicegames.people.figures import Career, Scores, SheetKind
from dicegames.people.results import Outcome, Who
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore
from dicegames.ui.pages.person.charts import RecordBar
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Card, Column, Inset, Row, by_width
from dicegames.ui.widgets.paint import CENTRE
from dicegames.ui.widgets.people import PersonButton, mark_of
from dicegames.ui.widgets.picker import order_tabs
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Worker

_OPPONENTS_SHOWN = 30
_Figure = tuple[object, str]
"""A figure is a number and what it counts."""


class ScoreCards(Column):
    def __init__(
        self,
        people: PeopleFile,
        settings: SettingsStore,
        scoreboard: Scoreboard,
        workers: Workers,
        show_opponent: Callable[[Player], object],
    ) -> None:
        super().__init__(gap=0.7)
        self._people, self._settings, self._scoreboard = people, settings, scoreboard
        self._workers, self._show_opponent = workers, show_opponent
        self._task: Task | None = None

    def load(self, player: Player) -> None:
        if self._task:
            self._task.cancel()
        waiting = Waiting(tr("Going through your games."))
        self.refill((Card(waiting), 1))
        ended = self._settings.current.ended_evenings
        job = Job(Worker.GAMES, stored_careers, self._people.people, ended)
        failed = partial(self._say, tr("Your games could not be read just now. They are unharmed."))
        self._task = self._workers.run(
            self, job, partial(self._show, player), failed, waiting.advance
        )

    def _say(self, text: str) -> None:
        self.refill((Card(Label(text, "lead", "soft", CENTRE), pad=2), 1))

    def _show(self, player: Player, careers: Sequence[Career]) -> None:
        self._people.adopt(career.player for career in careers)
        by_who = {career.who: career for career in careers}
        career = by_who.get(Who.of(player, self._people.people))
        cards = list(self._career_cards(career, by_who)) if career else []
        board = self._scoreboard
        if friends := head_to_heads(board.who(player), board.of_all_time().values()):
            title = Label(tr("Daily games and challenges"), "heading")
            cards.append(Card(title, *self._records(friends)))
        if cards:
            self.refill(*cards, None)
            order_tabs(self.window())
        else:
            self._say(tr("Finish a game to see your scores."))

    def _career_cards(self, career: Career, everyone: dict[Who, Career]) -> Iterator[Card]:
        for game, kind in GAMES.items():
            if results := career.results[game]:
                records = [
                    HeadToHead(everyone[who].player, met.ahead, met.behind, met.level)
                    for (at, who), met in career.meetings.items()
                    if at == game
                ]
                title = Label(kind.title(), "heading")
                yield Card(title, _tiles(_results(results)), *self._records(records))
        played = Counter[RuleSet]()
        for (rules, _), scores in career.scores.items():
            played[rules] += scores.games
        for rules, _ in played.most_common():
            yield self._sheet_card(career, rules)
        if career.evenings:
            yield Card(Label(tr("Game nights"), "heading"), _tiles(_game_nights(career.evenings)))

    def _sheet_card(self, career: Career, rules: RuleSet) -> Card:
        """All the figures in a row count the same games."""
        name = rules_name(rules, self._settings.current.sheets)
        card = Card(Label(tr("Scores: {rules}", rules=name), "heading"))
        for kind in SheetKind:
            if scores := career.scores.get((rules, kind)):
                card.add(Label(_about(kind), "small", "soft"), _tiles(_scores(kind, scores, rules)))
        return card

    def _records(self, records: Sequence[HeadToHead]) -> Iterator[Label | Row]:
        if records:
            yield Label(tr("Head to head, by who did better in each game"), "small", "soft")
        most_met = sorted(records, key=lambda record: -(record.won + record.lost + record.drawn))
        for record in most_met[:_OPPONENTS_SHOWN]:
            opponent = record.player
            name = PersonButton(partial(self._show_opponent, opponent))
            name.show_person(opponent.label, mark_of(opponent))
            # A friend who only sends results has no page here.
            name.setDisabled(opponent.guest)
            yield Row((name, 3), by_width(RecordBar(record), 7))


def _tiles(figures: Iterable[_Figure]) -> Row:
    def tile(value: object, counted: str) -> Inset:
        number, words = (
            FitLabel(str(value), "title", lines=1),
            Label(counted, "small", "soft", CENTRE),
        )
        return Inset(number, words, None, gap=0, pad=0.4)

    return Row(*(by_width(tile(*figure)) for figure in figures), gap=0.4)


def _results(results: Counter[Outcome]) -> Iterator[_Figure]:
    played, won = results.total(), results[Outcome.WON]
    yield played, trn("game played", "games played", played)
    yield won, trn("win", "wins", won)
    if shared := results[Outcome.SHARED]:
        yield shared, trn("shared win", "shared wins", shared)
    if drawn := results[Outcome.DRAWN]:
        yield drawn, trn("draw", "draws", drawn)


def _game_nights(results: Counter[Outcome]) -> Iterator[_Figure]:
    played, won = results.total(), results[Outcome.WON]
    yield played, trn("night played", "nights played", played)
    yield won, trn("time champion", "times champion", won)
    if shared := results[Outcome.SHARED]:
        yield shared, trn("time joint champion", "times joint champion", shared)


def _scores(kind: SheetKind, scores: Scores, rules: RuleSet) -> Iterator[_Figure]:
    yield scores.games, trn("game played", "games played", scores.games)
    if kind != SheetKind.OTHER:
        yield scores.best, tr("highest") if kind == SheetKind.REAL_DICE else tr("best")
    yield round(scores.average), tr("average")
    if rules.bonus:
        yield percent(scores.bonus_rate), tr("earned the bonus")


def _about(kind: SheetKind) -> str:
    return {
        SheetKind.UNAIDED: tr("With the app's dice and no help"),
        SheetKind.REAL_DICE: tr("With real dice"),
        SheetKind.OTHER: tr("With help, at a second try, or from a file"),
    }[kind]
