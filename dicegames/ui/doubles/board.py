"""The Doubles board. The game moves at once; the board holds back a result until its dice land."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QSizePolicy, QWidget

from dicegames.core import tumble
from dicegames.core.dice import dice_text
from dicegames.core.events import Roll, Use
from dicegames.games.doubles.rules.state import Doubles, dice_choices
from dicegames.games.doubles.strategy.odds import round_chances
from dicegames.i18n.text import percent, tr
from dicegames.table.doubles import DoublesController, DoublesView
from dicegames.ui import tally
from dicegames.ui import words as shared
from dicegames.ui.actions import Act, Offer, Offers
from dicegames.ui.board import Board, Parts, animated, standings
from dicegames.ui.doubles import words
from dicegames.ui.doubles.choice import DiceChoice
from dicegames.ui.doubles.ladder import Ladder
from dicegames.ui.doubles.scene import Mood, Scene, hand_name, tidied
from dicegames.ui.doubles.stands import RoundStrip, Stand, show_stands
from dicegames.ui.doubles.track import Track
from dicegames.ui.game_model import GameModel
from dicegames.ui.keys import digit_of
from dicegames.ui.widgets.effects import slide_chips
from dicegames.ui.widgets.emblem import Mark
from dicegames.ui.widgets.labels import FitLabel, restyle
from dicegames.ui.widgets.layout import Card, Column, Row, by_share
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.seat import Seat, Sitter
from dicegames.ui.widgets.tray import Tray

_INKS = {Mood.QUIET: "soft", Mood.BAD: "bad", Mood.GREAT: "accent", Mood.TENSE: "hint"}
_SOUNDS = {Mood.GOOD: "score", Mood.BAD: "loss", Mood.TENSE: "tie"}
_TO_READ = {Mood.QUIET: 150, Mood.PLAIN: 800, Mood.GOOD: 1200, Mood.TENSE: 1400, Mood.BAD: 1400}
_RESULT = 4200
_SHORTEST_RESULT = 1200


class DoublesBoard(Board[DoublesController]):
    def __init__(self, model: GameModel[DoublesController], parts: Parts) -> None:
        super().__init__(model, parts)
        for_points = self.view.state.for_points
        self.seats = [
            Seat(partial(self.seat_chosen.emit, n)) for n in range(len(self.view.record.players))
        ]
        self.stands = Stand(), Stand()
        self.tray = Tray(3, holdable=False, sides=self.stands)
        self.strip, self.side = RoundStrip(), Track() if for_points else Ladder()
        self.guide = FitLabel(role="lead")
        self.note = FitLabel(role="small", ink="soft", align=LEFT, lines=3)
        self.choices = {
            n: DiceChoice(n, partial(self._pick, n)) for n in dice_choices(1) if for_points
        }
        self.controls = Row(None, *self.choices.values(), self.main, None, gap=0.4)
        self.controls.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.scene = Scene(self.view)
        self._chances: tuple[float, ...] = ()
        self._lay_out(parts.top_bar, for_points)
        self.tray.landed.connect(self._landed)

    def _lay_out(self, top_bar: QWidget, for_points: bool) -> None:
        """The seats go clockwise from the bottom left, and keep their places in a rematch."""
        turned = self.view.record.rotation
        seats = self.seats[-turned:] + self.seats[:-turned]
        above = (len(seats) + 1) // 2

        def side_of(cards: list[Seat]) -> tuple[QWidget, int]:
            spare = QWidget(), QWidget()
            ends = [by_share(end, 5 * max(0, max(above, 2) - len(cards))) for end in spare]
            return by_share(Row(ends[0], *(by_share(c, 10) for c in cards), ends[1], gap=0.4), 112)

        self._playing = Column(
            side_of(seats[1 : above + 1]),
            by_share(self.tray, 430),
            side_of([seats[0], *reversed(seats[above + 1 :])]),
            by_share(self.strip, 1 if for_points else 52),
            self.controls,
            by_share(self.guide, 70),
            gap=0.35,
        )
        self.table.addWidget(self._playing)
        title = tr("The race to zero") if for_points else tr("Hands, best first")
        self.heading = FitLabel(title, "strong", align=LEFT, lines=1)
        side = by_share(self.side, 1, even_hidden=False)
        self.paper = Card(self.heading, side, self.note, pad=0.7)
        felt = Column(top_bar, by_share(self.table, 1))
        self.fill(Row(by_share(felt, 74), by_share(self.paper, 26), gap=1.1, pad=0.8))

    @property
    def view(self) -> DoublesView:
        return cast(DoublesView, self.model.view)

    @staticmethod
    def pause(view: DoublesView) -> tuple[int, int]:
        scene = Scene(view)
        flight = tumble.duration(len(scene.faces), bool(scene.faces) and words.can_decide(view))
        if scene.round_over:
            return flight + _SHORTEST_RESULT, _RESULT - _SHORTEST_RESULT
        return flight, 1100 if scene.new_round else _TO_READ[scene.mood]

    # Commands

    def offers(self) -> Offers:
        offers = dict(super().offers())
        if not self.view.state.for_points:
            del offers[Act.HINT]
        del offers[Act.UNDO]
        if self.tray.falling and not self.game.settings.every_throw and not self.view.automatic:
            # A press while dice are in the air asks to see them, not to throw the next.
            offers[Act.MAIN] = offers[Act.ROLL] = Offer(self.tray.settle, tr("Skip"))
        elif self.view.result_on_show and not self.tray.falling:
            offers[Act.MAIN] = offers[Act.MAIN]._replace(label=tr("Next round"))
        elif self.view.result_on_show:
            offers[Act.MAIN] = Offer(self.tray.settle, tr("Skip"))
        return offers

    def key(self, key: int) -> None:
        if (dice := digit_of(key)) in self.view.choices:
            self.tray.settle()
            self._speaker.play("hold")
            self.model.do(self.game.choose, dice)

    def _pick(self, dice: int) -> None:
        """A second click on the choice throws."""
        self.model.do(self.game.roll) if dice == self.view.chosen else self.key(ord(str(dice)))

    # What is shown

    def show_event(self) -> None:
        self.tray.animation.stop()
        if isinstance(event := self.view.record.events[-1], Roll):
            self.throw(range(len(event.faces)), late=words.can_decide(self.view))

    def _landed(self) -> None:
        self.refresh()
        scene = self.scene
        if scene.now.finished:
            self.greet_the_end()
        elif scene.mood == Mood.GREAT:
            self.celebrate(self.tray)
        elif scene.mood in _SOUNDS:
            self._speaker.play(_SOUNDS[scene.mood])

    def show_view(self) -> None:
        view, falling, pot = self.view, self.tray.falling, self.scene.pot
        self.scene = scene = Scene(view, falling=falling)
        game, moving = scene.now, animated(self.game.settings)
        stakes = words.stakes(scene)
        self.title = tr("Game over") if game.finished else stakes or words.title(scene)
        self.title_ink = "accent" if stakes else "soft"
        self.side.show_scene(scene, view.record, moving=moving)
        self.table.setCurrentWidget(self.podium if self._over else self._playing)
        if self._over:
            order = standings(view, partial(words.unit, game))
            self.podium.show_result(shared.result(view.record, game), order, words.ending(view))
            self.note.say("")
            return
        self._show_seats(scene)
        self._show_tray(scene, falling)
        self._show_controls(scene, falling)
        if moving and scene.pot and not pot:
            slide_chips(self, [(self.seats[seat], self.stands[1]) for seat in game.round.seats])
        elif moving and pot and scene.taker is not None:
            slide_chips(self, [(self.stands[1], self.seats[scene.taker])])

    @property
    def _over(self) -> bool:
        return self.scene.now.finished

    @property
    def _chooser(self) -> Doubles:
        """The game that the choice of dice is about."""
        return self.scene.now

    def _show_tray(self, scene: Scene, falling: bool) -> None:
        view, game = self.view, scene.now
        ink = _INKS.get(scene.mood, "")
        ink = ink if scene.winner is None else Mark.of(view.record, scene.winner).ink
        called = words.stakes(scene) if scene.new_round or falling else ""
        headline = "" if falling else scene.headline
        self.tray.banner.say(called or headline, "accent" if called else ink)
        self.tray.caption.say("" if falling else scene.line)
        if faces := Scene(view).faces:
            # The headline names the winner, so dice that lost step back into the shade.
            self.tray.lay(faces, waiting=scene.winner not in (None, scene.before.seat))
        else:
            self.tray.lay((4, 5, 6)[: game.to_throw or 3], waiting=True)
        show_stands(*self.stands, scene, view.record)
        if not game.for_points:
            self.strip.show_scene(scene, view.record)

    def _show_seats(self, scene: Scene) -> None:
        view, game = self.view, scene.now
        # While the last dice are in the air, the tally must not give away how they fall.
        early = view.state.winners if view.tonight and len(view.state.winners) == 1 else ()
        if game.for_points:
            chances = self._chances if self.tray.falling else view.chances
            exact = tr("Each seat shows its exact chance to win, if both play well.")
            about = tr("Each seat shows an estimate (≈) of its chance to win, if all play well.")
            self.note.say(about if len(game.playing) > 2 else exact)
        else:
            chances = () if scene.round_over else round_chances(game)
            self.note.say(tr("Each seat shows its exact chance to take the round."))
        self._chances = chances
        for seat, card in enumerate(self.seats):
            odds = "≈" * view.estimated + percent(chances[seat]) if chances else ""
            status = tr("out") if game.is_out(seat) else tally.status(view, seat)
            odds *= seat in game.playing and not game.is_out(seat)
            hand, single = tidied(scene.hands.get(seat, ())), scene.single_dice.get(seat)
            score = scene.scores[seat]
            spoken = (
                f"{scene.names[seat]}: {words.holding(game, score)}",
                hand_name(hand) if hand else "",
                tr("rolled a {face}", face=single) if single else "",
                status,
                tr("chance {p}", p=odds) if odds else "",
                "" if view.state.finished else tally.on_seat(view, seat),
            )
            worded = tr("{p} to win", p=odds) if odds and len(self.seats) < 5 else odds
            card.show_sitter(
                Sitter(
                    scene.names[seat],
                    Mark.of(view.record, seat),
                    str(score),
                    " · ".join(filter(None, (worded, status))),
                    lit=seat == (game.seat if scene.taker is None else scene.taker),
                    unit=words.unit(game, score),
                    hand=(single,) if single else hand,
                    spoken=", ".join(filter(None, spoken)),
                    wins=tally.wins(view, seat) - (seat in early),
                )
            )

    def _show_controls(self, scene: Scene, falling: bool) -> None:
        view, game = self.view, scene.now
        waits = falling or (view.automatic and not view.result_on_show)
        restyle(self.main, "kind", "" if waits else "main")
        best = view.hint.options[0].move if view.hint else None
        for dice, button in self.choices.items():
            button.show_choice(
                self._chooser.scores[self._chooser.seat],
                chosen=dice == (game.using if falling else view.chosen),
                hinted=best == Use(dice),
                enabled=dice in view.choices and not falling,
            )
        if view.hint:
            self.guide.say(words.hint_text(view.hint), "hint")
        elif not falling:
            self.guide.say(words.guidance(view, scene), "")

    def spoken(self) -> str:
        scene = self.scene
        if self.tray.falling:
            return ""
        then = ("",) if self.view.automatic else (words.stakes(scene), self.guide.text())
        return shared.spoken(dice_text(scene.faces), scene.headline, scene.line, *then)
