"""The Doubles board for real dice: faces in place of Roll, and a list of throws to correct."""

from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from dicegames.core.events import Roll
from dicegames.games.doubles.rules.state import Doubles
from dicegames.i18n.text import tr, trn
from dicegames.records.corrections import Entry, LaterTurnError
from dicegames.table.doubles import DoublesController
from dicegames.table.pad.doubles import DoublesPad, DoublesPadView
from dicegames.ui import pad
from dicegames.ui import words as shared
from dicegames.ui.actions import Act, Offers
from dicegames.ui.board import Parts
from dicegames.ui.doubles.board import DoublesBoard
from dicegames.ui.doubles.scene import Scene
from dicegames.ui.doubles.throws import Throw, Throws
from dicegames.ui.game_model import GameModel
from dicegames.ui.widgets.buttons import ActionButton
from dicegames.ui.widgets.controls import FacePad
from dicegames.ui.widgets.emblem import Mark
from dicegames.ui.widgets.layout import by_share


class DoublesPadBoard(DoublesBoard):
    ACTS = pad.ACTS
    game: DoublesPad

    def __init__(self, model: GameModel[DoublesController], parts: Parts) -> None:
        super().__init__(model, parts)
        self.face_pad = FacePad(partial(model.do, self.game.enter))
        self.controls.box.insertWidget(self.controls.box.indexOf(self.main), self.face_pad, 8)
        self.throws = Throws(lambda row: model.do(self.game.correct, self.view.entries[row]))
        self.paper.box.insertWidget(1, *by_share(self.throws, 1, even_hidden=False))
        self.paper.add(ActionButton(parts.actions[Act.CHANGE]))
        self._heading = self.heading.text()

    @property
    def view(self) -> DoublesPadView:
        return cast(DoublesPadView, self.model.view)

    def offers(self) -> Offers:
        offers = {**super().offers(), **pad.offers(self, self.view)}
        if self.view.entry:
            offers[Act.CHANGE] = self.offer(self.game.cancel, True, tr("Cancel"))
        return offers

    def key(self, key: int) -> None:
        pad.press(self, key)

    def resting_places(self) -> list[QWidget]:
        """Nowhere that a space between two faces would press."""
        return []

    def _pick(self, dice: int) -> None:
        self.model.do(self.game.choose, dice)

    def show_view(self) -> None:
        super().show_view()
        view, entry = self.view, self.view.entry
        self.side.setVisible(entry is None)
        self.note.setVisible(entry is None)
        self.throws.setVisible(entry is not None)
        self.heading.say(tr("Throws so far") if entry else self._heading)
        if entry:
            self.throws.show_throws(
                [_throw(view, e) for e in view.entries], view.entries.index(entry)
            )

    @property
    def _over(self) -> bool:
        return super()._over and not self.view.entry

    def _show_tray(self, scene: Scene, falling: bool) -> None:
        super()._show_tray(scene, falling)
        view = self.view
        if view.entry:
            throw = _throw(view, view.entry)
            self.tray.banner.say(tr("{name}: {when}", name=throw.name, when=throw.when), "")
            self.tray.caption.say("")
            self.stands[0].put(tr("Entered as"), throw.faces, "")
            self.stands[1].put(tr("Thrown by"), throw.mark, throw.name)
        elif view.typed:
            name = scene.names[view.state.seat]
            self.tray.banner.say(tr("{name}'s turn", name=name), "")
            self.tray.caption.say("")
        if view.typed or view.entry or not scene.faces:
            self.tray.lay((*view.typed, 0, 0, 0)[: view.to_enter or 3])

    def _show_controls(self, scene: Scene, falling: bool) -> None:
        super()._show_controls(scene, falling)
        view = self.view
        self.main.setVisible(view.automatic)
        self.face_pad.setVisible(not view.automatic)
        if view.refusal:
            self.guide.say(_refusal(view), "bad")
        elif view.entry or not (view.automatic or view.hint):
            self.guide.say(_guidance(view), "")

    @property
    def _chooser(self) -> Doubles:
        return self.view.subject

    def spoken(self) -> str:
        if self.view.entry:
            return shared.spoken(self.tray.banner.text(), self.throws.spoken(), self.guide.text())
        return super().spoken()


def _throw(view: DoublesPadView, entry: Entry) -> Throw:
    game, n = view.states[entry.places[0]], entry.turn + 1
    when = tr("turn {n}", n=n) if game.for_points else tr("round {n}", n=n)
    if game.roll_off:
        when = tr("for the lead") if game.for_lead else tr("roll-off in round {n}", n=n)
    event = view.record.events[entry.places[-1]]
    faces = event.faces if isinstance(event, Roll) else ()
    return Throw(view.record.names[entry.seat], Mark.of(view.record, entry.seat), when, faces)


def _refusal(view: DoublesPadView) -> str:
    if isinstance(view.refusal, LaterTurnError) and view.refusal.entry:
        later = _throw(view, view.refusal.entry)
        return tr(
            "Not changed: {name}'s throw ({when}) could not follow that.",
            name=later.name,
            when=later.when,
        )
    return str(view.refusal)


def _guidance(view: DoublesPadView) -> str:
    game = view.subject
    name = view.record.names[game.seat]
    if len(view.typed) in view.choices:
        return trn(
            "Enter the next face, or press Enter if it was {n} die.",
            "Enter the next face, or press Enter if it was {n} dice.",
            len(view.typed),
        )
    if view.entry:
        return tr("Enter what {name} really threw, or pick another throw in the list.", name=name)
    if view.just_corrected and not view.typed:
        return shared.spoken(pad.after_correction(), tr("{name} throws next.", name=name))
    if view.to_enter == 1:
        return shared.enter_faces(name, 1)
    return tr("{name}, throw until you have a hand, then type or click its faces.", name=name)
