"""The sheet editor: a sheet to start from, its rules, their best average, and a name."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from dicegames.core.errors import GameError
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy import slow
from dicegames.i18n.text import decimal, tr, trn
from dicegames.lobby.sheet_editor import SheetEditor
from dicegames.storage.settings import SettingsStore
from dicegames.storage.sheets import OwnSheet
from dicegames.ui.actions import Act, Offer, Offers
from dicegames.ui.page import Page
from dicegames.ui.pages.sheet_editor.paper import Paper
from dicegames.ui.pages.sheet_editor.turn import TurnRules
from dicegames.ui.requests import Back
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Column, Row, Scroller, by_share
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.picker import order_tabs
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Worker

_SETTLED = 400
"""The rules are solved after so many milliseconds without a change, and so not during typing."""


class Average(Row):
    """The turns in a game and, once the rules are solved, what the best play averages."""

    def __init__(self, workers: Workers) -> None:
        self.label = FitLabel(role="strong", align=LEFT, lines=1)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(tr("Working out the best average…"))
        super().__init__((self.label, 4), (self._bar, 1))
        self._workers, self._turns = workers, ""
        self._rules: RuleSet | None = None
        self._task: Task | None = None
        self.settling = QTimer(self, singleShot=True, interval=_SETTLED)
        self.settling.timeout.connect(self._solve)

    def show_rules(self, rules: RuleSet) -> None:
        if rules != self._rules:
            self.stop()
            self._rules = rules
            self._turns = trn("{n} turn.", "{n} turns.", rules.turns)
            self._say(tr("Working out the best average…"), "soft")
            self._bar.setValue(0)
            self._bar.show()
            self.settling.start()

    def stop(self) -> None:
        self.settling.stop()
        self._rules = None
        if self._task:
            self._task.cancel()

    def _solve(self) -> None:
        assert self._rules
        job = Job(Worker.POINTS, slow.best_average, self._rules)
        failed = partial(self._say, tr("The best average could not be worked out."), "bad")
        self._task = self._workers.run(self, job, self._solved, failed, self._progressed)

    def _progressed(self, done: float) -> None:
        self._bar.setValue(round(100 * done))

    def _solved(self, average: float) -> None:
        self._say(tr("The best play averages {n} points.", n=decimal(average)), "")
        announce(self, self.label.text())

    def _say(self, text: str, ink: str) -> None:
        self.label.say(f"{self._turns} {text}", ink)
        self._bar.hide()


class SheetEditorPage(Page):
    def __init__(self, settings: SettingsStore, workers: Workers) -> None:
        super().__init__(tr("Your own sheet"))
        self._editor = editor = SheetEditor(settings)
        self._named_for: OwnSheet | None = None
        self.sheets = MenuButton(tr("The sheet to start from"), "bright", widest=12)
        self.paper, self.turn, self.average = Paper(editor), TurnRules(editor), Average(workers)
        self.name = TextField(tr("A name for this sheet"))
        self.name.textEdited.connect(self._show_keeping)
        self.name.returnPressed.connect(self._enter)
        self.status = FitLabel(role="small", align=LEFT, least=0.75)
        self._save = Button(tr("Save changes"), partial(self._store, editor.save))
        self._keep = Button("", partial(self._store, editor.keep))
        self._delete = Button(tr("Delete"), self._delete_sheet)
        self._undo = Button(tr("Undo"), editor.undo)
        cards = Row((self.paper, 11), (self.turn, 9), gap=0.7, needs=54)
        keeping = Row((self.name, 1), self._save, self._keep, self._delete, gap=0.3)
        use = Button(tr("Use this sheet"), self._use, "main", large=True)
        foot = Row((Column(self.average, self.status, gap=0.1), 7), (use, 3), gap=0.7)
        body = Column(by_share(Scroller(Column((cards, 1))), 1), keeping, foot, gap=0.5)
        self.lay_out(self.heading(self._undo, self.sheets), body)

    def offers(self) -> Offers:
        return {Act.UNDO: Offer(self._editor.undo if self._editor.can_undo else None)}

    def entered(self) -> None:
        self.settings_changed()
        order_tabs(self)
        super().entered()

    def left(self) -> None:
        self.average.stop()

    def settings_changed(self) -> None:
        editor = self._editor
        rules, opened = editor.rules, editor.opened
        offers = [
            (offer.name, partial(self._choose, offer.rules)) for offer in editor.sheets.offers
        ]
        deleted = [
            (tr("Bring back {name}", name=sheet.name), partial(self._restore, sheet))
            for sheet in editor.sheets.deleted
        ]
        self.sheets.offer(editor.sheets.title(rules), [*offers, *deleted])
        for part in (self.paper, self.turn, self.average):
            part.show_rules(rules)
        if opened != self._named_for:
            self._named_for = opened
            self.name.setText(opened.name if opened else "")
        self._undo.setEnabled(editor.can_undo)
        self._show_keeping()

    def _show_keeping(self) -> None:
        editor = self._editor
        opened, is_new = editor.opened, editor.rules not in editor.sheets.choices
        self._save.setVisible(opened is not None)
        self._save.setEnabled(is_new or bool(opened and self.name.text() != opened.name))
        self._keep.relabel(tr("Save as new") if opened else tr("Save the sheet"))
        self._keep.setEnabled(is_new)
        self._delete.setVisible(opened is not None)
        self.status.say(editor.status, "soft")

    def _choose(self, rules: RuleSet) -> None:
        self._editor.choose(rules)
        self.settings_changed()

    def _use(self) -> None:
        """A name that was typed is not lost by leaving."""
        if not (self.name.isModified() and self.name.text().strip()) or self._enter():
            self.ask(Back())

    def _enter(self) -> bool:
        return self._store(self._editor.save if self._editor.opened else self._editor.keep)

    def _store(self, store: Callable[[str], None]) -> bool:
        name = " ".join(self.name.text().split())
        stored = self._attempt(partial(store, name), tr("{name} is saved.", name=name))
        (self.first if stored else self.name).setFocus()
        return stored

    def _delete_sheet(self) -> None:
        if opened := self._editor.opened:
            said = tr(
                "{name} is deleted. Undo, or the menu of sheets, brings it back.", name=opened.name
            )
            self.first.setFocus()
            self._attempt(self._editor.delete, said)

    def _restore(self, sheet: OwnSheet) -> None:
        self.first.setFocus()
        self._attempt(partial(self._editor.restore, sheet), tr("{name} is back.", name=sheet.name))

    def _attempt(self, change: Callable[[], None], done: str) -> bool:
        try:
            change()
        except GameError as error:
            self._say(str(error), "bad")
            return False
        self._say(done, "")
        return True

    def _say(self, text: str, ink: str) -> None:
        self.status.say(text, ink)
        announce(self, text)
