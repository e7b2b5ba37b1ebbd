"""Game night: everybody's wins and each game, and at its end the champion."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter, QResizeEvent

from dicegames.core.players import Mark
from dicegames.core.words import joined, spoken
from dicegames.evening.evenings import Evenings
from dicegames.evening.highlights import highlights
from dicegames.evening.tonight import GameLine, TonightView, as_text
from dicegames.i18n.text import tr
from dicegames.lobby.tables import OpenTables
from dicegames.records.dates import local_time
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore
from dicegames.table.pace import animated
from dicegames.ui import theme
from dicegames.ui.boards import result
from dicegames.ui.locale import day_text
from dicegames.ui.page import Page
from dicegames.ui.requests import Play, SaveFile, Tell
from dicegames.ui.sound import Speaker
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button, SnugButton
from dicegames.ui.widgets.effects import confetti
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Divider, FitLabel, Label, Picture
from dicegames.ui.widgets.layout import Card, Column, Item, Panel, Row, Scroller
from dicegames.ui.widgets.scores import ScoreLine
from dicegames.ui.widgets.tonight import TallyBars

_PICTURE_EMS = 44
_SIDE_BY_SIDE = 50
"""In a window of fewer ems, the games stand under the tally."""


class _Leaders(Picture):
    """The leaders' marks, side by side. A champion's has a halo."""

    def __init__(self, marks: Sequence[Mark], *, crowned: bool) -> None:
        super().__init__(0, 3)
        self._marks, self._crowned = marks, crowned

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        side = min(rect.height(), rect.width() / len(self._marks))
        for place, mark in enumerate(self._marks):
            centre = rect.center() + QPointF((place - (len(self._marks) - 1) / 2) * side, 0)
            for ring in (0.5, 0.44) if self._crowned else ():
                paint.disc(painter, centre, side * ring, theme.faded(theme.ACCENT, 0.3))
            paint_mark(painter, paint.around(centre, side * 0.76), mark)


def _day(view: TonightView) -> str:
    return day_text(local_time(view.began).date()) if view.began > 0 else ""


def _standing(view: TonightView, moments: Sequence[str]) -> Panel:
    bars = TallyBars(3.2)
    bars.ems = 0, len(view.tallies) * 1.9
    bars.show_lines(view.tallies)
    return Panel(
        (_Leaders(view.leaders, crowned=view.over), 4 if view.over else 2),
        FitLabel(view.headline.text, "giant", view.headline.ink, least=0.4),
        FitLabel(joined(_day(view), view.after), ink="soft", lines=1),
        (bars, len(view.tallies) + 2),
        *([Label(tr("Highlights"), "strong", "accent")] if moments else []),
        *map(Label, moments),
        gap=0.3,
    )


class TonightPage(Page):
    def __init__(
        self,
        evening: str,
        evenings: Evenings,
        tables: OpenTables,
        people: PeopleFile,
        settings: SettingsStore,
        speaker: Speaker,
    ) -> None:
        """Without an id, the page shows the game night that is under way, or else the last one."""
        super().__init__(tr("Game night"))
        self._id = evening
        self._evenings, self._tables, self._people = evenings, tables, people
        self._settings, self._speaker = settings, speaker
        self._highlights: list[str] = []
        self._is_wide = look.ems_wide >= _SIDE_BY_SIDE
        self._body, self._buttons = Column(), Row()
        self.lay_out(self.heading(), Column((self._body, 1), self._buttons, gap=0.7))

    def entered(self) -> None:
        self.first.setFocus()
        if view := self._evenings.view(self._id):
            self._show(view)
        else:
            # The window is still opening this page, so it can be asked to close it only later.
            QTimer.singleShot(0, self, self._leave)

    def _leave(self) -> None:
        self.ask(Tell(tr("Finish a game with somebody, and a game night begins.")))
        self.escape()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_wide != (look.ems_wide >= _SIDE_BY_SIDE):
            self.entered()

    def _show(self, view: TonightView) -> None:
        self._id = view.id
        self._highlights = highlights(self._evenings.records(view.id), self._people.people)
        rows = [item for game in reversed(view.games) for item in (Divider(), self._game(game))]
        title, standing = Label(tr("Every game"), "heading"), _standing(view, self._highlights)
        self._is_wide = look.ems_wide >= _SIDE_BY_SIDE
        if self._is_wide:
            every = Card(title, (Scroller(Column(*rows, None)), 1))
            self._body.refill(Row((Scroller(Column(standing)), 6), (every, 5), gap=0.7))
        else:
            self._body.refill(Scroller(Column(standing, Card(title, *rows), gap=0.7)))
        self._buttons.refill(*self._commands(view))
        announce(self, spoken(view.headline.text, *(line.text for line in view.tallies)))

    def _commands(self, view: TonightView) -> list[Item]:
        copy = SnugButton(tr("Copy the text"), lambda: self._copy(view, copy))
        picture = SnugButton(tr("Save the picture…"), partial(self._save_picture, view))
        commands: list[Item] = [(copy, 1), (picture, 1), None]
        if not view.over:
            commands.append((SnugButton(tr("Name the champion"), self._end, "main"), 2))
        elif self._evenings.can_carry_on(view.id):
            commands.append((SnugButton(tr("Carry on after all"), self._carry_on), 2))
        return commands

    def _game(self, game: GameLine) -> Column:
        show = Button(tr("Open"), partial(self._open, game.file), "link")
        show.setAccessibleDescription(game.title)
        words = Column(Label(game.title, "small", "soft"), Label(game.outcome, "strong"), gap=0)
        return Column(Row((words, 1), show), ScoreLine(game.scores), gap=0.2)

    def _open(self, file: str) -> None:
        self.attempt(lambda: Play(self._tables.resume(file), over=True))

    def _end(self) -> None:
        self._evenings.end(self._id)
        self.entered()
        self._speaker.play("win")
        if animated(self._settings.current):
            confetti(self, self._body)

    def _carry_on(self) -> None:
        self._tables.carry_on(self._id)
        self.entered()

    def _copy(self, view: TonightView, button: Button) -> None:
        button.setMinimumWidth(button.width())
        caption = joined(tr("Dice Games"), _day(view), view.after)
        button.copy_text(as_text(view, caption, self._highlights))

    def _save_picture(self, view: TonightView) -> None:
        whole = Column(
            FitLabel(tr("Dice Games"), ink="soft", lines=1),
            (_standing(view, self._highlights), 1),
            pad=1,
        )
        height = 21 + 2.6 * len(view.tallies) + 2.2 * len(self._highlights)
        picture = result.as_png(whole, self, _PICTURE_EMS, height)
        name = f"game-night-{local_time(max(0, view.began)).date()}.png"
        self.ask(SaveFile(tr("Save a Picture"), name, tr("Pictures"), picture))
