"""The evening: everybody's wins and each game, and at its end the champion."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.core.players import Mark
from dicegames.core.words import joined, spoken
from dicegames.evening.highlights import highlights
from dicegames.evening.tonight import GameLine, TonightView, as_text
from dicegames.i18n.text import tr
from dicegames.lobby.lobby import Lobby
from dicegames.records.dates import local_time
from dicegames.table.pace import animated
from dicegames.ui import result, theme
from dicegames.ui.locale import day_text
from dicegames.ui.page import Page
from dicegames.ui.requests import Play, SaveFile
from dicegames.ui.sound import Speaker
from dicegames.ui.speech import announce
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.effects import confetti
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import FitLabel, Label, Picture
from dicegames.ui.widgets.layout import Card, Column, Panel, Row, Scroller
from dicegames.ui.widgets.paint import CENTRE, LEFT
from dicegames.ui.widgets.tonight import TallyBars

_PICTURE_EMS = 44
_NO_BREAK = "\N{NO-BREAK SPACE}"


class _Heads(Picture):
    """Marks side by side. A champion's has a halo."""

    def __init__(self, marks: Sequence[Mark], ems: float, *, halo: bool = False) -> None:
        super().__init__(ems, ems)
        self._marks, self._halo = marks, halo

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        side = min(rect.height(), rect.width() / len(self._marks))
        for place, mark in enumerate(self._marks):
            centre = rect.center() + QPointF((place - (len(self._marks) - 1) / 2) * side, 0)
            for ring in (0.5, 0.44) if self._halo else ():
                paint.disc(painter, centre, side * ring, theme.faded(theme.ACCENT, 0.3))
            paint_mark(painter, paint.around(centre, side * (0.76 if self._halo else 0.94)), mark)


def _day(view: TonightView) -> str:
    return day_text(local_time(view.began).date()) if view.began > 0 else ""


def _unbroken(scores: str) -> str:
    """A line may break after a player's score, but not between a name and its score."""
    return scores.replace(": ", f":{_NO_BREAK}").replace("  ·", f"{_NO_BREAK * 2}·")


def _standing(view: TonightView, moments: Sequence[str]) -> Panel:
    bars = TallyBars(2.8)
    bars.ems = 0, len(view.tallies) * 1.9
    bars.show_lines(view.tallies)
    return Panel(
        *([(_Heads(view.leaders, 3.6, halo=True), 4)] if view.over else []),
        (FitLabel(view.headline.text, "giant", view.headline.ink, least=0.4), 1),
        FitLabel(joined(_day(view), view.after), ink="soft", lines=1),
        (bars, len(view.tallies)),
        *([Label(tr("Highlights"), "strong", "accent")] if moments else []),
        *map(Label, moments),
        None,
        gap=0.3,
        pad=1,
    )


class TonightPage(Page):
    def __init__(self, evening: str, games: Lobby, speaker: Speaker) -> None:
        super().__init__(tr("Tonight"))
        self._id, self._games, self._speaker = evening, games, speaker
        self._evenings = games.evenings
        self.view: TonightView | None = None
        self._highlights: list[str] = []
        self._body, self._buttons = Column(), Row(gap=0.3)
        self._title = FitLabel(role="title", align=LEFT, lines=1)
        back = self.back_button()
        self.lay_out(Row(back, (self._title, 1), self._buttons), self._body)

    def entered(self) -> None:
        self._show()
        self.first.setFocus()

    def _show(self) -> None:
        self.view = view = self._evenings.view(self._id)
        self._title.say(view.title if view else tr("Tonight"))
        self._buttons.refill(*(self._commands(view) if view else ()))
        if view is None:
            empty = tr("Finish a game with somebody, and the evening's wins add up here.")
            self._body.refill(Card(Label(empty, align=CENTRE), pad=2), None)
            return
        self._id = view.id
        self._highlights = highlights(self._evenings.records(view.id), self._games.roster.people)
        games = Column(*map(self._game, reversed(view.games)), None, gap=0.7)
        every = Card(Label(tr("Every game"), "heading"), (Scroller(games), 1))
        standing = Scroller(_standing(view, self._highlights))
        self._body.refill((Row((standing, 6), (every, 5), gap=0.7), 1))
        announce(self, spoken(view.headline.text, *(line.text for line in view.tallies)))

    def _commands(self, view: TonightView) -> list[Button]:
        copy = Button(tr("Copy as text"), lambda: self._copy(view, copy))
        picture = Button(tr("Save picture"), partial(self._save_picture, view))
        if not view.over:
            return [copy, picture, Button(tr("End the evening"), self._end, "main")]
        if self._evenings.can_carry_on(view.id):
            return [Button(tr("Carry on after all"), self._carry_on, "link"), copy, picture]
        return [copy, picture]

    def _game(self, game: GameLine) -> Row:
        show = Button(tr("Open"), partial(self._open, game.file), "link")
        show.setAccessibleDescription(game.title)
        words = Column(
            Label(game.title, "small", "soft"),
            Label(game.outcome, "strong"),
            Label(_unbroken(game.scores), "small"),
            gap=0,
        )
        return Row(_Heads(game.winners, 2.4), (words, 1), show)

    def _open(self, file: str) -> None:
        self.attempt(lambda: Play(self._games.resume(file), over=True))

    def _end(self) -> None:
        self._evenings.end(self._id)
        self.entered()
        self._speaker.play("win")
        if animated(self._games.context.settings.current):
            confetti(self, self._body)

    def _carry_on(self) -> None:
        self._evenings.carry_on(self._id)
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
        height = 19 + 2.6 * len(view.tallies) + 2.2 * len(self._highlights)
        picture = result.as_png(whole, self, _PICTURE_EMS, height)
        name = f"evening-{local_time(max(0, view.began)).date()}.png"
        self.ask(SaveFile(tr("Save a Picture"), name, tr("Pictures"), picture))
