"""What stands beside the dice in the middle of the table: the hand to beat, and the pot."""

from PySide6.QtCore import QPointF, QRectF

from dicegames.rules.core import Dice
from dicegames.text import tr, trn
from dicegames.ui.doubles.scene import Scene, hand_name, tidied
from dicegames.ui.kit import theme
from dicegames.ui.kit.die import paint_dice
from dicegames.ui.kit.labels import Picture
from dicegames.ui.kit.lettering import CENTRE, WRAP, em, font_of
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.rects import centred, inset, rows
from dicegames.ui.table.effects import paint_chip


class _Stand(Picture):
    """A small title, a picture, and words."""

    title = words = ""

    def put(self, title: str, words: str) -> None:
        self.title, self.words = title, words
        self.setText(f"{title}: {words}" if title else "")
        self.update()

    def draw(self, painter: Painter, rect: QRectF) -> None:
        if self.title:
            title, picture, words = rows(centred(rect, rect.width(), 7 * em(self)), 1.5, 2.6, 2.7)
            painter.text(title, self.title, font_of(self, 0.88), theme.FELT.soft)
            self.draw_picture(painter, inset(picture, picture.width() / 12, picture.height() / 10))
            painter.text(words, self.words, font_of(self, 0.95), theme.FELT.text, CENTRE | WRAP)

    def draw_picture(self, painter: Painter, rect: QRectF) -> None:
        raise NotImplementedError


class ToBeat(_Stand):
    _hand: Dice = ()
    _left = ""

    def show_scene(self, scene: Scene) -> None:
        game, best = scene.now, scene.round.best
        self._hand = tidied(scene.hands[best[0]]) if best else ()
        self._left = str(game.scores[game.seat]) if game.for_points else ""
        if game.for_lead:
            self.put("", "")
        elif game.for_points:
            self.put(tr("Points left"), tr("for {name}", name=scene.names[game.seat]))
        else:
            title = tr("Best hand") if scene.round_over else tr("Hand to beat")
            self.put(title, hand_name(self._hand) if best else tr("None yet"))
        self.setAccessibleDescription(self._left)

    def draw_picture(self, painter: Painter, rect: QRectF) -> None:
        if self._left:
            painter.text(rect, self._left, font_of(self, 2, bold=True), theme.FELT.text)
            return
        painter.setOpacity(1 if self._hand else 0.13)
        paint_dice(painter, rect, self._hand or (0, 0, 0))
        painter.setOpacity(1)


class Stake(_Stand):
    """The pot; without chips, the count of throws."""

    _chips: int | None = None
    _throws = 0

    def show_scene(self, scene: Scene) -> None:
        game, ante = scene.now, scene.now.options.ante
        self._chips = game.pot // ante if game.options.mode == "chips" else None
        in_hand = bool(scene.faces) and not scene.before.roll_off
        self._throws = scene.before.misses + 1 if in_hand else 0
        if game.for_lead:
            self.put("", "")
        elif self._chips is None:
            self.put(
                tr("Throws") if in_hand else "",
                tr("by {name}", name=scene.names[scene.before.seat]),
            )
            self.setAccessibleDescription(str(self._throws))
        else:
            held = trn("{n} chip", "{n} chips", game.pot)
            self.put(tr("Pot"), held if game.pot else tr("Ante {n}", n=ante))

    def draw_picture(self, painter: Painter, rect: QRectF) -> None:
        if self._chips is None:
            painter.text(rect, str(self._throws), font_of(self, 2, bold=True), theme.FELT.text)
            return
        radius, count = rect.height() / 2, max(1, self._chips)
        pitch = min(radius * 0.8, (rect.width() - 2 * radius) / count)
        painter.setOpacity(1 if self._chips else 0.2)
        for n in range(count):
            paint_chip(painter, rect.center() + QPointF((n - (count - 1) / 2) * pitch, 0), radius)
        painter.setOpacity(1)
