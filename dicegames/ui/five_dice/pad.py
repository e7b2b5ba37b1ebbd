"""The Five Dice board for real dice: faces in place of Roll, and a picker of points."""

from functools import partial
from typing import cast

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QWidget

from dicegames.core.events import Box
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import tr, trn
from dicegames.records.corrections import LaterTurnError
from dicegames.table.five_dice import FiveDiceController
from dicegames.table.pad.five_dice import FiveDicePad, FiveDicePadView, Pick
from dicegames.ui import pad
from dicegames.ui import words as shared
from dicegames.ui.actions import Offers
from dicegames.ui.board import Parts
from dicegames.ui.five_dice import words
from dicegames.ui.five_dice.board import FiveDiceBoard
from dicegames.ui.five_dice.picker import Picker, points_text
from dicegames.ui.game_model import GameModel
from dicegames.ui.keys import Key, digit_of
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.controls import FacePad
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Column, Row, by_share

_TURNS_WITH_TIPS = 2


class FiveDicePadBoard(FiveDiceBoard):
    ACTS = pad.ACTS
    game: FiveDicePad

    def __init__(self, model: GameModel[FiveDiceController], parts: Parts) -> None:
        super().__init__(model, parts)
        self.face_pad = FacePad(partial(model.do, self.game.enter))
        self.controls.addWidget(self.face_pad)
        self.picker = Picker(partial(model.do, self.game.write))
        self.prompt, self.keys = FitLabel(role="lead", lines=3), FitLabel(ink="soft")
        self.wrong_box = Button(tr("Wrong box?"), partial(model.do, self.game.change_box))
        cancel = Button(tr("Cancel"), partial(model.do, self.game.cancel))
        self._picking = Column(
            by_share(self.picker, 80),
            by_share(self.prompt, 13),
            Row(None, self.wrong_box, cancel, None),
            by_share(self.keys, 8),
            gap=0.25,
        )
        self.table.addWidget(self._picking)
        self.sheet.tapped.connect(self._tap)

    @property
    def view(self) -> FiveDicePadView:
        return cast(FiveDicePadView, self.model.view)

    def offers(self) -> Offers:
        return {**super().offers(), **pad.offers(self, self.view)}

    def key(self, key: int) -> None:
        view = self.view
        if view.can_score and not view.typed and digit_of(key) is None:
            super().key(key)
        elif key in (Key.Key_Plus, Key.Key_Equal):
            self.model.do(self.game.mark_extra)
        else:
            pad.press(self, key)

    def resting_places(self) -> list[QWidget]:
        """Nowhere that a space between two faces would press."""
        return [self.first]

    def _score(self, box: Box) -> None:
        self.model.do(self.game.tap, self.view.state.seat, box)

    def _tap(self, index: QModelIndex) -> None:
        if index.column() > 0 and isinstance(box := self.sheet.model.labels[index.row()].row, Box):
            self.model.do(self.game.tap, index.column() - 1, box)

    def show_view(self) -> None:
        view, pick = self.view, self.view.pick
        self.sheet.model.open_to = view.open_to
        super().show_view()
        self.sheet.mark(pick and (pick.seat, pick.box))
        if pick:
            self._show_pick(pick)

    def _page(self) -> QWidget:
        return self._picking if self.view.pick else super()._page()

    def _show_pick(self, pick: Pick) -> None:
        view, rules = self.view, self.view.state.rules
        name, box = view.record.names[pick.seat], box_name(pick.box, rules)
        self.picker.heading.say(tr("{name}: {box}", name=name, box=box))
        self.picker.show_pick(pick, rules)
        self.prompt.say(*_prompt(view, pick))
        self.wrong_box.setVisible(view.can_change_box)
        extra = tr("Another five of a kind? Pick a tile with +{n}, or press +.", n=rules.extra_five)
        typing = tr("Or type the points, then Enter.")
        self.keys.say(extra if any(choice.extra for choice in pick.choices) else typing)

    def _lay_dice(self, hinted: frozenset[int] | None) -> None:
        view, game = self.view, self.view.state
        if game.deciding and not view.typed:
            super()._lay_dice(hinted)
            return
        typed = iter(view.typed)
        faces = [
            game.dice[place] if place in view.held else next(typed, 0) for place in range(DICE)
        ]
        self.tray.lay(faces, view.held)

    def _show_controls(self) -> None:
        super()._show_controls()
        view = self.view
        self.face_pad.setEnabled(view.to_enter > 0)
        to_press = view.take is not None or view.holds_first
        if not (view.question or view.automatic) and (view.typed or not to_press):
            self.controls.setCurrentWidget(self.face_pad)

    def _talk(self) -> words.Talk:
        view, talk = self.view, super()._talk()
        if view.question or view.automatic or (view.hint and not view.typed):
            return talk
        guide, detail = _guidance(view)
        if view.refusal:
            return words.Talk(str(view.refusal), detail, "bad")
        news = pad.after_correction() if view.just_corrected else talk.detail
        tip = "" if news and view.state.turn >= _TURNS_WITH_TIPS else detail
        return words.Talk(guide or talk.guide, "\n".join(filter(None, (news, tip))))

    def spoken(self) -> str:
        view = self.view
        if pick := view.pick:
            marked = points_text(pick.marked, view.state.rules) if pick.marked else ""
            return shared.spoken(self.picker.heading.text(), marked, self.prompt.text())
        return super().spoken()


def _guidance(view: FiveDicePadView) -> tuple[str, str]:
    """Nothing where the words for the app's own dice will do."""
    game, name = view.state, view.record.names[view.state.seat]
    if view.typed:
        more = trn("{n} more face.", "{n} more faces.", view.to_enter - len(view.typed))
        whole = tr("Enter all five as they lie now, the kept ones too.")
        return more, whole if game.deciding and not view.held else ""
    if game.between_turns:
        return (
            tr("{name}, throw your dice, then tap a box in your column.", name=name),
            tr("For advice, enter the five faces. To change an entry, tap it."),
        )
    if not view.to_enter or view.take is not None:
        return "", ""
    if view.held or not game.deciding:
        return shared.enter_faces(name, view.to_enter), ""
    return (
        tr("{name}, pick a box, or throw again and enter all five.", name=name),
        tr("Or click the dice that you keep, and enter only the others."),
    )


def _prompt(view: FiveDicePadView, pick: Pick) -> tuple[str, str]:
    """The words under the picker, and their ink."""
    rules, names = view.state.rules, view.record.names
    box, later = box_name(pick.box, rules), view.refusal
    if isinstance(later, LaterTurnError) and later.entry and later.entry.box is not None:
        return tr(
            "Not changed: {name}'s turn {n}, in {box}, could not follow that. Change it first.",
            name=names[later.entry.seat],
            n=later.entry.turn + 1,
            box=box_name(later.entry.box, rules),
        ), "bad"
    if view.refusal:
        return str(view.refusal), "bad"
    if pick.marked:
        return tr("Enter writes {n} in {box}.", n=points_text(pick.marked, rules), box=box), ""
    if pick.number and any(str(c.points).startswith(pick.number) for c in pick.choices):
        return f"{pick.number}…", ""
    if pick.number:
        return tr("No dice score {n} in {box}.", n=pick.number, box=box), "bad"
    if not (pick.was and view.entry):
        return tr("How many points?"), ""
    values = {"n": points_text(pick.was, rules), "box": box_name(pick.was.box, rules)}
    if pick.box != pick.was.box:
        return tr("Pick the points. They take the place of the {n} in {box}.", **values), ""
    if view.open_to is not None:
        return tr("Tap the right box in {name}'s column.", name=names[pick.seat]), ""
    return tr("Turn {turn} says {n}. What should it be?", turn=view.entry.turn + 1, **values), ""
