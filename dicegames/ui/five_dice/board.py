"""The Five Dice board: seats, tray and coach on the left, and the sheet beside them."""

from typing import cast

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QWidget

from dicegames.core import tumble
from dicegames.core.dice import dice_text, places_of
from dicegames.core.events import Box, Keep, Roll, Score
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.rules.state import ROLLS
from dicegames.i18n.text import tr, trn
from dicegames.table.five_dice import Doubt, FiveDiceController, FiveDiceView
from dicegames.ui import words as shared
from dicegames.ui.actions import Act, Offer, Offers
from dicegames.ui.board import Board, Parts, animated, standings
from dicegames.ui.five_dice import moments, words
from dicegames.ui.five_dice.seats import ACROSS, ChanceBar, Seats
from dicegames.ui.five_dice.sheet import ScoreSheet, paper_share
from dicegames.ui.game_model import GameModel
from dicegames.ui.keys import ENTER, Key, digit_of
from dicegames.ui.widgets.buttons import ActionButton, Button
from dicegames.ui.widgets.die import DicePicture
from dicegames.ui.widgets.effects import fly_points, middle_of
from dicegames.ui.widgets.labels import FitLabel, Gap, restyle
from dicegames.ui.widgets.layout import Column, Row, by_share, stacked
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.widgets.tray import Tray


class FiveDiceBoard(Board[FiveDiceController]):
    def __init__(self, model: GameModel[FiveDiceController], parts: Parts) -> None:
        super().__init__(model, parts)
        self.seats = Seats(len(self.view.record.players), self.seat_chosen.emit)
        self.seats.setEnabled(self.game.file is not None)
        self.chances, self.sheet = ChanceBar(), ScoreSheet()
        self.tray = Tray(DICE, holdable=True)
        self.roll_on = ActionButton(parts.actions[Act.ROLL], "link")
        self.first = Button(tr("Rethink"), lambda: model.do(self.game.rethink), "main", large=True)
        self.second = Button(then=lambda: model.do(self.game.confirm), large=True)
        self.why = Button(tr("Why?"), lambda: model.do(self.game.explain), large=True)
        self.guide, self.detail = FitLabel(role="lead"), FitLabel(ink="soft", lines=3)
        self.box_picture, self.box_words = DicePicture((0,) * DICE, 1.5), FitLabel(align=LEFT)
        self.waiting = Waiting()
        self._buttons = Row((QWidget(), 1), self.main, (Row(self.roll_on, None), 1))
        self._answers = Row(None, self.first, self.why, self.second, None)
        self._explanation = Row(None, self.box_picture, (self.box_words, 8), None, gap=0.8)
        self.controls = stacked(self._buttons, self._answers)
        self.below = stacked(self.detail, self._explanation, self.waiting)
        self._explained = QModelIndex()
        self._lay_out(parts.top_bar)
        self.tray.picked.connect(self._toggle)
        self.tray.landed.connect(self._landed)
        self.sheet.chosen.connect(self._score)
        self.sheet.tapped.connect(lambda: model.do(self.game.skip))
        self.sheet.explained.connect(self._explain)

    def _lay_out(self, top_bar: QWidget) -> None:
        seats = len(self.view.record.players)
        self._playing = Column(
            by_share(self.seats, 105 if seats <= ACROSS else 190),
            by_share(self.chances, 32),
            by_share(self.tray, 500),
            Gap(0.2),
            self.controls,
            by_share(self.guide, 95),
            by_share(self.below, 100),
            gap=0.25,
        )
        self.table.addWidget(self._playing)
        felt, share = Column(top_bar, by_share(self.table, 1)), paper_share(seats)
        self.fill(Row(by_share(felt, 100 - share), by_share(self.sheet, share), gap=1.1, pad=0.8))

    @property
    def view(self) -> FiveDiceView:
        return cast(FiveDiceView, self.model.view)

    def sheet_to_keep(self) -> tuple[QWidget, int]:
        sheet, view = ScoreSheet(), self.view
        sheet.show_game(view.record, view.state, previews=False)
        return sheet, paper_share(len(view.record.players))

    @staticmethod
    def pause(view: FiveDiceView) -> tuple[int, int]:
        if view.state.deciding:
            return tumble.duration(DICE) * (not view.holds_shown), 1300 if moments.moment(
                view
            ).great else 500
        return 0, 1500 if moments.moment(view).great else 900

    # Commands

    def offers(self) -> Offers:
        view, game, offers = self.view, self.game, dict(super().offers())
        count = DICE - len(view.held)
        if view.state.can_keep and count and not view.automatic:
            label = trn("Roll {n} die", "Roll {n} dice", count)
            offers[Act.MAIN] = offers[Act.MAIN]._replace(label=label)
        if view.take is not None and self.tray.falling:
            offers[Act.MAIN] = offers[Act.MAIN]._replace(run=self.tray.settle)
        elif view.take is not None:
            sheet = view.state.sheet
            after = sheet.written(view.take, view.state.dice)
            points = after.total - after.bonus - (sheet.total - sheet.bonus)
            offers[Act.MAIN] = self.offer(game.take, True, tr("Take {n}", n=points))
        offers[Act.ROLL] = Offer(offers[Act.ROLL].run, tr("Roll on"))
        return offers

    def key(self, key: int) -> None:
        if (digit := digit_of(key)) is not None:
            self._toggle(digit - 1)
        elif key in (Key.Key_Up, Key.Key_Down):
            self.tray.settle()
            self.model.do(self.game.rethink)
            self.sheet.step(1 if key == Key.Key_Down else -1)
        elif key == Key.Key_Escape:
            self.model.do(self.game.rethink)
        elif self.sheet.selected is not None and (
            key in ENTER or (key == Key.Key_Space and self.sheet.grid.hasFocus())
        ):
            self._score(self.sheet.selected)

    def resting_places(self) -> list[QWidget]:
        sheet = [self.sheet.grid] if self.view.can_score else []
        return [self.first, *super().resting_places(), *sheet]

    def _toggle(self, place: int) -> None:
        held = self.view.held
        self.model.do(self.game.toggle, place)
        if self.view.held != held:
            self._speaker.play("hold")

    def _score(self, box: Box) -> None:
        self.model.do(self.game.score, box)

    # What is shown

    def show_event(self) -> None:
        view = self.view
        self.tray.animation.stop()
        if isinstance(view.record.events[-1], Roll):
            self.throw([place for place in range(DICE) if place not in view.held])
        elif view.state.finished:
            self.greet_the_end()
        elif written := moments.just_written(view):
            self.celebrate(self.tray) if moments.moment(view).great else self._speaker.play("score")
            if animated(self.game.settings):
                points = str(view.state.sheets[written.seat].boxes[written.box])
                cell = self.sheet.middle_of(written.box, written.seat, self)
                fly_points(
                    self, middle_of(self.tray, self), cell, points, view.record.colour(written.seat)
                )

    def _landed(self) -> None:
        if moments.moment(self.view).great:
            self.celebrate(self.tray)
        self.refresh()

    def show_view(self) -> None:
        view, game, falling = self.view, self.view.state, self.tray.falling
        best = view.hint.options[0].move if view.hint else None
        self.title = words.title(view)
        hinted = best.box if isinstance(best, Score) else None
        self.sheet.show_game(
            view.record, game, playable=view.can_score, previews=not falling, hinted=hinted
        )
        self.table.setCurrentWidget(self._page())
        if game.finished:
            self.podium.show_result(
                shared.result(view.record, game), standings(view), words.ending(view)
            )
            return
        self.seats.show_view(view)
        self.chances.show_view(view)
        self._lay_dice(
            places_of(best.faces, game.dice, view.held) if isinstance(best, Keep) else None
        )
        moment = moments.moment(view)
        self.tray.banner.say(
            moments.needs(view) if falling else moment.text, "accent" * moment.great * (not falling)
        )
        self.tray.caption.say(words.rolls_left(game) if game.rolls else "", "soft")
        self._show_controls()
        if not falling or view.hint or view.question:
            guide, detail, ink = self._talk()
            self.guide.say(guide, ink)
            self.detail.say(detail)
        else:
            self.guide.say("")
        self._explain(self._explained)

    def _page(self) -> QWidget:
        return self.podium if self.view.state.finished else self._playing

    def _talk(self) -> words.Talk:
        return words.talk(self.view)

    def _lay_dice(self, hinted: frozenset[int] | None) -> None:
        view, game = self.view, self.view.state
        lying = game.dice or view.states[-2:][0].dice or (1, 2, 3, 4, 5)
        self.tray.lay(lying, view.held, hinted, waiting=not game.dice, enabled=view.can_hold)

    def _show_controls(self) -> None:
        view, question = self.view, self.view.question
        taking = view.take is not None and not self.tray.falling
        restyle(self.main, "kind", "" if view.automatic else "main")
        self.main.rolls = None if taking or view.automatic else (view.state.rolls_left, ROLLS)
        self.main.update()
        self.roll_on.setVisible(taking and view.can_roll)
        if question:
            zero = question.doubt == Doubt.ZERO
            self.second.relabel(tr("Write the zero") if zero else tr("Play anyway"))
            self.why.setVisible(question.doubt == Doubt.COSTLY)
            self.why.setEnabled(not view.hint)
        self.controls.setCurrentWidget(self._answers if question else self._buttons)

    def _explain(self, index: QModelIndex) -> None:
        self._explained, progress = index, self.model.progress
        self.waiting.advance(progress)
        if index.isValid() and not self.view.question:
            label = self.sheet.model.labels[index.row()]
            self.box_picture.show_dice(label.picture)
            self.box_words.say(f"{label.title}: {self.sheet.model.explanation(index)}")
            self.below.setCurrentWidget(self._explanation)
        else:
            self.below.setCurrentWidget(self.detail if progress is None else self.waiting)

    def spoken(self) -> str:
        view, game = self.view, self.view.state
        guide, detail, _ = self._talk()
        moment = moments.moment(view)
        news = moment.text if moment.great or moments.needs(view) else ""
        parts = (
            (guide, detail)
            if view.hint
            else (detail, "" if view.automatic and game.rolls else guide)
        )
        return shared.spoken(dice_text(game.dice, view.held), news, *parts)
