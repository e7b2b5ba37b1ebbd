"""The analysis board: any position, and what every move in it is worth."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from dicegames.core.dice import FACES
from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.games.five_dice.coach.hints import hint
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.rules.position import Position, read_position
from dicegames.games.five_dice.words.sheets import roll_names
from dicegames.i18n.text import tr
from dicegames.learning.analysis import MOVER, OPPONENT, Analysis, opening
from dicegames.lobby.tables import OpenTables
from dicegames.people.roster import Roster, computer
from dicegames.table.context import Context
from dicegames.table.table import Table
from dicegames.ui.boards.five_dice.adviser import Adviser
from dicegames.ui.boards.five_dice.study import BesideSheet, Study
from dicegames.ui.keys import Key, digit_of, key_of
from dicegames.ui.page import Page
from dicegames.ui.pages.analysis.editor import PositionEditor
from dicegames.ui.requests import Play, ShowSheetEditor, Tell
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Card, Column, Row, by_share
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.paragraph import Paragraph
from dicegames.ui.widgets.tray import Tray
from dicegames.ui.workers import Workers


class AnalysisPage(Page):
    def __init__(
        self,
        position: Position | None,
        tables: OpenTables,
        roster: Roster,
        context: Context,
        workers: Workers,
    ) -> None:
        super().__init__(tr("Analysis"))
        self._tables, self._roster, self._context = tables, roster, context
        self._settings = context.settings
        self._house_rules = self._settings.current.five_dice_options
        self.analysis = Analysis(position or opening(self._house_rules), is_sample=position is None)
        self._adviser = Adviser(self, workers)
        self.roll, self.rules = MenuButton(tr("Which roll")), MenuButton(tr("Rules"), widest=6)
        how = FitLabel(tr("Click a die to turn it,\nor type five faces."), "small", "soft")
        beside = Column(None, Row(None, self.roll, None), how, None, gap=0.2)
        self.tray = Tray(DICE, holdable=False, sides=[beside])
        self.study, self.editor = Study(self._adviser), PositionEditor(self.analysis, self.rules)
        self.copy, self.play_on = (
            Button(tr("Copy"), self._copy),
            Button(tr("Play on"), self._play_on),
        )
        heading = self.heading(self.copy, Button(tr("Paste"), self._paste), self.play_on)
        self.best = Paragraph(role="heading", align=LEFT)
        self.needs = FitLabel(role="strong", ink="hint", align=LEFT, least=0.7)
        said = by_share(self.best, 7), by_share(self.needs, 3)
        parts = (self.tray, 23), (Card(*said, gap=0, pad=0.6), 22), (self.study, 55)
        left = Column(heading, *(by_share(*part) for part in parts), gap=0.5)
        self.fill(BesideSheet(left, self.editor, 33))
        self.first = self.tray.dice[0]
        for die in self.tray.dice:
            die.counts_every_click = True
        self.tray.picked.connect(partial(self._do, self.analysis.turn_die))
        self.editor.changed.connect(self._refresh)
        self._adviser.changed.connect(self._show_answer)

    def entered(self) -> None:
        if (chosen := self._settings.current.five_dice_options) != self._house_rules:
            self._house_rules = chosen
            self.analysis.set_rules(chosen)
        self._refresh()
        super().entered()

    def _do(self, command: Callable[..., None], *arguments: object) -> None:
        command(*arguments)
        self._refresh()

    def _refresh(self) -> None:
        analysis, position = self.analysis, self.analysis.position
        self.tray.lay(position.dice, enabled=True)
        self.editor.refresh()
        names = roll_names(position.rules)
        rolls = [(name, partial(self._do, analysis.set_roll, n)) for n, name in names.items()]
        self.roll.offer(names[position.roll], rolls)
        sheets = self._settings.current.sheets
        known = dict.fromkeys([*sheets.choices, self._house_rules])
        choices = [(sheets.title(r), partial(self._do, analysis.set_rules, r)) for r in known]
        change = tr("Make your own sheet…"), partial(self.ask, ShowSheetEditor())
        self.rules.offer(sheets.title(position.rules), [*choices, change])
        self.copy.relabel(tr("Copy"))
        for button in (self.copy, self.play_on):
            button.setEnabled(analysis.game is not None)
        self._adviser.ask(analysis.game)
        self._show_answer()

    def _show_answer(self) -> None:
        game, advice = self.analysis.game, self._adviser.advice
        self.needs.say(self.analysis.needs)
        if game is None:
            self.best.say(tr("This position cannot come up."))
            self.study.say(self.analysis.problem_text, "bad")
            announce(self, self.analysis.problem_text)
            return
        self.study.show_advice({})
        if not self.study.comparison:
            self.best.say("")
        if advice:
            words = hint(game, advice)
            self.best.say_hint(words.move, words.why)
            announce(self, f"{words.text} {self.analysis.needs}")
            if not self.analysis.is_sample and self._tables.note_analysed(game):
                self.ask(
                    Tell(tr("A game of yours is waiting at this roll, so it now counts as helped."))
                )

    def _copy(self) -> None:
        if self.analysis.game:
            self.copy.copy_text(str(self.analysis.position))

    def _paste(self) -> None:
        try:
            self._do(self.analysis.enter, read_position(QGuiApplication.clipboard().text()))
        except GameError as error:
            self.ask(Tell(tr("That is no position to paste: {cause}.", cause=error)))

    def _play_on(self) -> None:
        name = self._roster.playing.name
        mover = Player(name, colour=MOVER, emblem=MOVER, guest=True)
        opponent = computer("champion")._replace(colour=OPPONENT, emblem=OPPONENT)
        record = self.analysis.play_on(mover, opponent)
        table = Table(record, self._context, is_practice=True)
        self.ask(Play(table, over=True))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, dice = key_of(event), self.tray.dice
        if event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        elif (face := digit_of(key)) in FACES:
            place = next((place for place, die in enumerate(dice) if die.hasFocus()), 0)
            self._do(self.analysis.set_die, place, face)
            dice[(place + 1) % len(dice)].setFocus()
        elif key == Key.Key_R:
            self._do(self.analysis.next_roll)
        elif key in (Key.Key_Up, Key.Key_Down) and self.study.moves.isVisible():
            self.study.moves.setFocus()
            self.study.moves.keyPressEvent(event)
        else:
            event.ignore()
