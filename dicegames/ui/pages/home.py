"""Home: one click starts a game, or continues one."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF

from dicegames.record import DOUBLES, FIVE_DICE, Record
from dicegames.rules.ruleset import STANDARD
from dicegames.storage import unfinished
from dicegames.strategy.averages import AVERAGES
from dicegames.text import tr, trn
from dicegames.ui import words
from dicegames.ui.kit import theme
from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.choices import Choices
from dicegames.ui.kit.die import paint_die
from dicegames.ui.kit.labels import Label, Picture, as_tooltip, faces_text
from dicegames.ui.kit.lettering import CENTRE, LEFT, em
from dicegames.ui.kit.page import ColumnPage
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.stack import Card, Column, Row

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator


class _Tray(Picture):
    """A game's dice, on a patch of felt."""

    def __init__(self, faces: tuple[int, ...]) -> None:
        super().__init__(size=(20, 5.4))
        self._faces = faces
        self.setText(tr("Dice: {faces}", faces=faces_text(faces)))

    def draw(self, painter: Painter, rect: QRectF) -> None:
        painter.box(rect, 0.7 * em(self), theme.FELT.ground)
        side = min(rect.height() * 0.56, rect.width() / 7.6)
        for place, face in enumerate(self._faces):
            step = QPointF((place - (len(self._faces) - 1) / 2) * 1.36, (place % 2 - 0.6) * 0.2)
            paint_die(painter, rect.center() + step * side, side, face, (-9, 7, -4, 11, -7)[place])


class Home(ColumnPage):
    def __init__(self, go: "Navigator") -> None:
        super().__init__(66)
        self._go, self._desk = go, go.desk
        self.setAccessibleName(tr("Home"))
        settings = go.desk.settings
        self._waiting = Column()
        self.levels = Choices(
            tr("Computer's level"),
            words.computer_titles(),
            settings.five_dice_computer,
            self._set_level,
            {level: tr("avg. {n}", n=mean) for level, mean in AVERAGES.items()},
        )
        self.modes = Choices(
            tr("Play for"),
            words.mode_titles(),
            settings.doubles_options.mode,
            self._set_mode,
            words.mode_notes(settings.doubles_options),
        )
        self._about = {
            game: Label(size=0.85, ink="soft", align=CENTRE) for game in (FIVE_DICE, DOUBLES)
        }
        self.computer: dict[str, Button] = {}
        five_dice = self._card(
            FIVE_DICE,
            (2, 3, 4, 5, 6),
            tr("Roll up to three times, hold what you like, and fill thirteen boxes."),
            self.levels,
            Button(tr("Daily and more"), go.more_ways, "link", 0.95),
        )
        doubles = self._card(
            DOUBLES,
            (4, 4, 2),
            tr("Roll three dice until they make a hand. The best hand takes the round."),
            self.modes,
        )
        links = Row(
            Button(tr("Rules"), go.rules),
            Button(tr("History"), go.history),
            Button(tr("Settings"), go.settings),
            gap=0.2,
        )
        self.scrolling(
            None,
            Row((Label(tr("Dice Games"), 2, bold=True, align=LEFT), 1), links, needs=36),
            self._waiting,
            Row((five_dice, 1), (doubles, 1), gap=1, needs=43),
            None,
            gap=0.8,
        )

    def _card(
        self, game: str, faces: tuple[int, ...], line: str, choices: Choices, *links: Button
    ) -> Card:
        computer = Button(tr("Computer"), partial(self._start, game, False), "main", 1.25)
        friend = Button(tr("Friend"), partial(self._start, game, True), "main", 1.25)
        options = Button(tr("More options"), partial(self._go.options, game), "link", 0.95)
        title = words.game_title(game)
        computer.setAccessibleName(tr("{game} against the computer", game=title))
        friend.setAccessibleName(tr("{game} against a friend", game=title))
        options.setAccessibleName(tr("More options for {game}", game=title))
        self.computer[game] = computer
        return Card(
            _Tray(faces),
            Label(title, 1.6, bold=True, align=LEFT),
            Label(line, ink="soft"),
            None,
            Row((computer, 1), (friend, 1), gap=0.3),
            Column(choices, self._about[game], gap=0),
            Row(options, None, *links),
            gap=0.55,
            pad=1,
        )

    def fit(self) -> None:
        super().fit()
        for tray in self.findChildren(_Tray):
            tray.ems = 20, min(11, max(4.2, self.height() / em(self) - 34))
            tray.updateGeometry()

    def _set_level(self, level: str) -> None:
        self._desk.change(five_dice_computer=level)
        self._about[FIVE_DICE].say(words.about_computer(level))

    def _set_mode(self, mode: str) -> None:
        self._about[DOUBLES].say(words.about_mode(mode))
        self._desk.change(doubles_options=self._desk.settings.doubles_options._replace(mode=mode))

    def _start(self, game: str, friend: bool) -> None:
        settings = self._desk.settings
        level = settings.five_dice_computer if game == FIVE_DICE else settings.doubles_computer
        other = words.person(settings, 1) if friend else words.computer(level)
        self._go.start(
            Record(
                game,
                (words.person(settings, 0), other),
                STANDARD if game == FIVE_DICE else settings.doubles_options,
            )
        )

    def entered(self) -> None:
        options = self._desk.settings.doubles_options
        self.modes.pick(options.mode)
        self._set_mode(options.mode)
        self._set_level(self._desk.settings.five_dice_computer)
        for mode, note in words.mode_notes(options).items():
            self.modes.buttons[mode].set_note(note)
        self._show_waiting()
        if self.isVisible():
            self.check_folder()

    def check_folder(self) -> None:
        """Looks for unfinished games in the background, if the folder changed behind our back."""
        self._desk.keeper.when_stored(self, self._check_folder)

    def _check_folder(self) -> None:
        if unfinished.is_stale():
            from dicegames import jobs

            self._desk.lane("games").ask(self, jobs.find_unfinished, then=self._folder_checked)

    def _folder_checked(self, _: None) -> None:
        if self.isVisible() and self._desk.library.to_continue() != self._found:
            self._show_waiting()

    def _show_waiting(self) -> None:
        self._found = found = self._desk.library.to_continue()
        self._waiting.refill()
        self._waiting.setVisible(found is not None)
        self.first = self.computer[FIVE_DICE]
        if found:
            record, state, others = found
            scores = words.standings(record.names, list(state.scores))
            line = Label(scores, 0.95, ink="soft", align=LEFT)
            line.setToolTip(as_tooltip(scores))
            title = Label(words.game_title(record.game), 1.05, bold=True, align=LEFT)
            self.first = Button(tr("Continue"), partial(self._go.resume, record.id), "main", 1.15)
            row = Row(self.first, (Column(title, line, gap=0), 1), gap=0.8)
            if others:
                more = trn("{n} more unfinished", "{n} more unfinished", others)
                row.add(Button(more, self._go.history, "link", 0.95))
            self._waiting.add(Card(row, pad=0.55))
        super().entered()
