"""Home's card for the level. It is drawn from a cache, and a worker brings that up to date."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QTimer, Signal

from dicegames.core.names import computer_titles
from dicegames.core.words import joined
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.i18n.text import tr, trn
from dicegames.learning import glance
from dicegames.learning.glance import Glance, Known, Subject, glance_at
from dicegames.people.results import Who
from dicegames.people.roster import Roster
from dicegames.storage import index
from dicegames.storage.settings import SettingsStore
from dicegames.ui.widgets.buttons import FitButton
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Panel
from dicegames.ui.widgets.level_track import LevelTrack
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.people import mark_of
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Worker

_SETTLE = 500
"""A worker is asked for the level after so many milliseconds on Home, and not by passing
through."""


class LevelCard(Panel):
    worked_out = Signal()

    def __init__(
        self, roster: Roster, settings: SettingsStore, workers: Workers, train: Callable[[], object]
    ) -> None:
        self._roster, self._settings, self._workers = roster, settings, workers
        self.headline = FitLabel("", "heading", align=LEFT, lines=1)
        self._next = FitLabel("", "small", "soft", LEFT, lines=1)
        self._track, self.button = LevelTrack(with_averages=False), FitButton("", train)
        self.button.setAccessibleName(tr("Training"))
        self.button.setProperty("tall", True)
        super().__init__(self.headline, self._next, (self._track, 1), self.button, gap=0.15)
        self.has_something_to_show = False
        self._glances: dict[Subject, Known] = {}
        self._task: Task | None = None
        self.settling = QTimer(self, singleShot=True, interval=_SETTLE)
        self.settling.timeout.connect(self._work_out)

    def refresh(self) -> None:
        _, known, stamp = self._now()
        self._show(known.glance)
        stale = glance.has_games() and not known.is_current(stamp, date.today())
        if stale and self.isEnabled() and not index.is_stale():
            self.settling.start()

    def _show(self, found: Glance) -> None:
        now, level = self._settings.current, found.level
        sheet = "" if now.five_dice_options == STANDARD else now.sheets.title(now.five_dice_options)
        self.has_something_to_show = level is not None or bool(found.due)
        average = tr("Your choices average {n}", n=level)
        self.headline.say(tr("No level yet") if level is None else average)
        self._next.say(joined(sheet, _next_goal(found)))
        self._track.show_level(level or 0, found.computers, mark_of(self._roster.playing))
        due = trn("Train: {n} puzzle is due", "Train: {n} puzzles are due", found.due)
        self.button.relabel(due if found.due else tr("Train"))
        self.button.setAccessibleDescription(due if found.due else "")

    def _now(self) -> tuple[Subject, Known, str]:
        """Returns whose level it is, what is known of it, and the stamp that it should have."""
        player, rules = self._roster.playing, self._settings.current.five_dice_options
        people = self._roster.people
        subject = Subject(Who.of(player, people.adopting([player])), rules.key)
        known = self._glances.get(subject) or glance.load(subject)
        return subject, known, glance.stamp_of(player, people)

    def _work_out(self) -> None:
        if self._task and self._task.wanted:
            return
        subject, known, stamp = self._now()

        def done(found: Glance) -> None:
            self._glances[subject] = Known(found, stamp)
            glance.store(subject, self._glances[subject])
            self.worked_out.emit()

        def failed() -> None:
            self._glances[subject] = Known(known.glance._replace(holds_on=""), stamp)
            self.worked_out.emit()

        roster, rules = self._roster, self._settings.current.five_dice_options
        job = Job(Worker.GRADES, glance_at, roster.playing, roster.people, rules, date.today())
        self._task = self._workers.run(self, job, done, failed)


def _next_goal(found: Glance) -> str:
    if found.level is None:
        return tr("Finish a game of Five Dice to get your level.")
    titles = computer_titles()
    for level, average in found.computers:
        if round(average) > found.level:
            return tr("Next up: {name}, who averages {n}.", name=titles[level], n=round(average))
    return tr("As good as the {level} computer.", level=titles[found.computers[-1][0]])
