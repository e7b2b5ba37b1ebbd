"""The Doubles table. The game moves at once; the table holds back a result until its dice land."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from dicegames import jobs
from dicegames.record import Record
from dicegames.rules.core import Roll, Use
from dicegames.rules.doubles import Doubles, dice_choices
from dicegames.storage.games import GameFile
from dicegames.strategy.advice import Advice
from dicegames.strategy.computers import classic_dice
from dicegames.strategy.doubles.odds import round_chances
from dicegames.text import tr
from dicegames.ui import words as shared_words
from dicegames.ui.doubles import words
from dicegames.ui.doubles.choice import DiceChoice
from dicegames.ui.doubles.ladder import Ladder, Sums
from dicegames.ui.doubles.middle import Stake, ToBeat
from dicegames.ui.doubles.scene import Mood, Scene
from dicegames.ui.doubles.seats import Seat, arrange_seats
from dicegames.ui.kit import theme
from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.labels import Label, faces_text
from dicegames.ui.kit.lettering import CENTRE, WRAP, em
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.rects import centred, columns, inset, rows
from dicegames.ui.table.base import Table, digit_of
from dicegames.ui.table.ending import Ending

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator

_INKS: dict[Mood, str | int] = {
    Mood.QUIET: "soft",
    Mood.BAD: "bad",
    Mood.GREAT: 2,
    Mood.TENSE: "hint",
}
_RIMS = {Mood.GREAT: theme.ACCENT, Mood.BAD: theme.FELT.bad, Mood.TENSE: theme.FELT.hint}
_SOUNDS = {Mood.GOOD: "score", Mood.BAD: "loss", Mood.TENSE: "tie"}


class DoublesTable(Table):
    def __init__(self, go: "Navigator", record: Record, file: GameFile | None) -> None:
        super().__init__(go, record, file, 3, holdable=False)
        for_points = self.game.for_points
        self.seats = [Seat(self, s, name, record.colour(s)) for s, name in enumerate(record.names)]
        self.headline = Label(size=1.6, bold=True, align=CENTRE, parent=self)
        self.line = Label(align=CENTRE | WRAP, parent=self)
        self.to_beat, self.stake = ToBeat(self), Stake(self)
        self.side = Sums(self) if for_points else Ladder(self, record)
        self.choices = {n: DiceChoice(self, n) for n in dice_choices(1) if for_points}
        for dice, button in self.choices.items():
            button.clicked.connect(lambda _=False, dice=dice: self.choose(dice))
        self.ending = Ending(
            self,
            Button(tr("Rematch"), self.rematch, "main", 1.1),
            Button(tr("Home"), go.to_home, size=1.1),
        )
        self.undo_button.hide()
        self.undo_button.setEnabled(False)
        self.hint_button.setVisible(for_points)
        self.scene = Scene(self.session, len(self.session.events))
        self._chosen: tuple[Doubles, int] | None = None
        self._hinted_at: Doubles | None = None
        self._asked_at: Doubles | None = None
        self._advice: tuple[Doubles | None, Advice] = None, Advice()
        self._oval = QRectF()
        self._rim: str | None = None
        self.dice.landed.connect(self._landed)

    @property
    def game(self) -> Doubles:
        assert isinstance(self.session.state, Doubles)
        return self.session.state

    @property
    def chosen(self) -> int:
        """The dice for this turn for points. The choice starts on the classic computer's."""
        game = self.game
        if self._chosen and self._chosen[0] == game:
            return self._chosen[1]
        return game.using or classic_dice(game.scores[game.seat]).dice

    # What a person can do

    def choose(self, dice: int) -> None:
        if Use(dice) in self.game.moves():
            self._chosen = self.game, dice
            self.desk.sound("hold")
            self.refresh()

    def roll(self) -> None:
        if self.dice.tumbling and not self.desk.settings.every_throw:
            # A press while dice are in the air asks to see them, not to throw the next.
            self._show_at_once()
            return

        def throw() -> None:
            if self.game.deciding:
                self.session.play(Use(self.chosen))
            self.session.roll()

        self.play.do(throw)

    def hint(self) -> None:
        self._hinted_at = self.game
        self.play.note_help([self.game.seat])
        self.refresh()

    def on_key(self, event: QKeyEvent) -> None:
        self.choose(digit_of(event) or 0)

    # What is shown

    def show_event(self) -> None:
        event = self.session.events[-1]
        self.dice.settle()
        if not isinstance(event, Roll):
            return
        self.dice.lay(event.faces)
        self.tumble()
        last = Scene(self.session, len(self.session.events))
        before = last.before
        if before.options.mode == "chips" and not before.pot and not before.roll_off:
            self._slide([(self.seats[seat], self.stake) for seat in before.round.seats])
        if not self.dice.tumbling:
            self._landed()

    def _show_at_once(self) -> None:
        self.dice.settle()
        self._landed()

    def _landed(self) -> None:
        self.refresh()
        scene = self.scene
        if scene.now.finished or scene.mood == Mood.GREAT:
            self.celebrate(self.dice)
        elif scene.mood in _SOUNDS:
            self.desk.sound(_SOUNDS[scene.mood])
        if scene.taker is not None and scene.now.options.mode == "chips":
            self._slide([(self.stake, self.seats[scene.taker])])

    def _slide(self, trips: list[tuple[QWidget, QWidget]]) -> None:
        def middle(widget: QWidget) -> QPointF:
            return QRectF(widget.geometry()).center()

        if self.desk.animated:
            self.effects.chips([(middle(start), middle(end)) for start, end in trips])

    def show_state(self) -> None:
        falling = self.dice.tumbling
        self.scene = scene = Scene(self.session, len(self.session.events) - falling)
        game, over = scene.now, scene.now.finished
        chances, estimated = self._chances(scene)
        for number, seat in enumerate(self.seats):
            seat.show_scene(scene, chances[number] if chances else None, estimated)
        self.title.say(words.title(scene))
        if falling:
            self.headline.say("")
            self.line.say("")
        else:
            self.headline.say(scene.headline, _INKS.get(scene.mood, "text"))
            self.line.say(scene.line)
        if not falling:
            self.dice.lay(scene.faces or (4, 5, 6)[: game.to_throw], dim=not scene.faces)
        self.to_beat.show_scene(scene)
        self.stake.show_scene(scene)
        self._show_side(scene)
        for part in (self.dice, self.to_beat, self.stake, self.headline, self.line):
            part.setVisible(not over)
        self.allow(self.ending, over, over)
        if over:
            ink = self.record.colour(game.winners[0]) if len(game.winners) == 1 else "text"
            self.ending.headline.say(shared_words.result(self.record, game), ink)
            self.ending.detail.say(f"{scene.headline}\n{scene.line}")
        self._show_controls(game)
        rim = None if falling else _RIMS.get(scene.mood)
        if rim != self._rim:
            self._rim = rim
            self.update(self._oval.toAlignedRect())

    def _show_side(self, scene: Scene) -> None:
        game = scene.now
        if isinstance(self.side, Ladder):
            self.side.show_round(scene.round)
            return
        game = scene.before if game.finished else game
        left = game.scores[game.seat]
        chosen = game.using or (self.chosen if game == self.game else classic_dice(left).dice)
        self.side.show_choice(left, chosen, len(game.scores) > 2)
        hint = self._hint()
        for dice, button in self.choices.items():
            picked = dice == chosen and not game.roll_off
            hinted = bool(hint and hint.options[0].move == Use(dice))
            button.show_choice(left, chosen=picked, hinted=hinted)

    def _show_controls(self, shown: Doubles) -> None:
        game, skips, person = self.game, self.play.automatic, self.session.person_to_move
        skips |= self.dice.tumbling and not self.desk.settings.every_throw
        self.roll_button.offer(tr("Skip") if skips else tr("Roll"), skips=skips)
        self.allow(self.roll_button, not shown.finished, not shown.finished)
        self.allow(self.hint_button, person and game.deciding)
        for dice, button in self.choices.items():
            self.allow(button, person and Use(dice) in game.moves(), not shown.finished)
        if hint := self._hint():
            self.guide.say(words.hint_text(hint), "hint")
        else:
            player, rolling = self.record.players[shown.seat], self.dice.tumbling
            rolling |= skips and shown.misses > 0
            self.guide.say(words.guidance(shown, player, rolling, self.teaching), "text")

    def _hint(self) -> Advice | None:
        return self._advice[1] if self._hinted_at == self._advice[0] == self.game else None

    def _chances(self, scene: Scene) -> tuple[tuple[float, ...], bool]:
        game = scene.now
        if scene.round_over:
            return tuple(float(seat == scene.taker) for seat in range(len(self.seats))), False
        if not game.for_points:
            return round_chances(game), False
        if game != self._asked_at:
            self._asked_at = game
            self.desk.lane("points").ask(self, jobs.advise, game, then=partial(self._came, game))
        return self._advice[1].chances, self._advice[1].estimated

    def _came(self, game: Doubles, advice: Advice) -> None:
        if game == self._asked_at:
            self._advice = game, advice
            self.refresh()

    def spoken(self) -> str:
        if self.dice.tumbling:
            return ""
        scene = self.scene
        dice = tr("Dice: {faces}.", faces=faces_text(scene.faces)) if scene.faces else ""
        then = self.ending.headline.text() if scene.now.finished else self.guide.text()
        parts = [
            dice,
            scene.headline,
            scene.line,
            "" if self.play.automatic else then,
        ]
        return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts if part)

    def resting_places(self) -> list[QWidget]:
        return [self.ending.headline, self.roll_button]

    def arrange(self, room: QRectF, unit: float) -> None:
        felt, _, side = columns(room, 0.735, 0.015, 0.25)
        self.side.setGeometry(side.toRect())
        self.effects.setGeometry(0, 0, round(felt.right()), self.height())
        top, _, above, middle, below, _, controls, guide = rows(
            felt, 2.5, 0.3, 5.2, 14.4, 5.2, 0.4, 4.6, 2.8
        )
        self.arrange_top_bar(centred(top, top.width(), 2.6 * em(self)))
        arrange_seats(sorted(self.seats, key=lambda seat: seat.colour), above, below, unit)
        self._oval = inset(above.united(below), 0, above.height() * 0.55)
        _, things, headline, line, _ = rows(middle, 0.5, 8, 2.4, 2.9, 0.2)
        _, to_beat, dice, stake, _ = columns(things, 0.4, 4.4, 9, 4.4, 0.4)
        for widget, rect in (
            (self.to_beat, to_beat),
            (self.dice, dice),
            (self.stake, stake),
            (self.headline, inset(headline, 2 * unit, 0)),
            (self.line, inset(line, 3 * unit, 0)),
            (self.ending, inset(middle, 2 * unit, unit / 2)),
            (self.guide, guide),
        ):
            widget.setGeometry(rect.toRect())
        if self.choices:
            *cells, _, controls = columns(centred(controls, 44 * em(self)), 1, 1, 1, 0.1, 1.4)
            for button, cell in zip(self.choices.values(), cells, strict=True):
                button.setGeometry(cell.toRect())
        self.roll_button.setGeometry(centred(controls, 15 * em(self), 4.1 * em(self)).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        rim = self._rim
        with Painter(self) as painter:
            radius = self._oval.height() / 3
            painter.box(self._oval, radius, theme.FELT.ground)
            painter.frame(self._oval, radius, rim or theme.FELT.line, em(self) / (4 if rim else 8))
