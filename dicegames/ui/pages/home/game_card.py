"""A game on Home: the two buttons that start it, and under each the players that it seats."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from dicegames.core.names import computer_titles
from dicegames.core.players import Mark
from dicegames.core.words import joined
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import listed, tr, trn
from dicegames.people.line_up import head_starts_text
from dicegames.records.record import Record
from dicegames.storage.sheets import Sheets
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import FitButton, SnugButton
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.labels import FitLabel, Gap, Picture, as_tooltip
from dicegames.ui.widgets.layout import Card, Column, Row, by_width
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of, text_width

Then = Callable[[], object]


class _SpareTray(TrayPicture):
    """The tray has only the room that is left over. Where that is little, only its dice stay."""

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if rect.height() > 4 * look.em:
            super().draw(painter, rect)
        elif rect.height() > look.em:
            paint_dice(painter, paint.inset(rect, 0, rect.height() / 10), self._faces, along=0)


class _Seated(Picture):
    """Emblems in a huddle, with the names beside them and any head starts under those.

    A click on them does what Change does.
    """

    def __init__(self, change: Then) -> None:
        super().__init__(0, 2)
        self._change = change
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._marks: Sequence[Mark] = ()
        self._names: list[str] = []
        self._head_starts = ""

    def show_seated(self, marks: Sequence[Mark], names: list[str], head_starts: str) -> None:
        self._marks, self._names, self._head_starts = marks, names, head_starts
        self.setText(joined(listed(names), head_starts))
        self.setToolTip(as_tooltip(self.text()))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._change()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a click that led to Home must not lead away again."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, side, font = look.paper, 1.45 * look.em, font_of(0.87)
        step = min(0.75 * side, 0.25 * rect.width() / len(self._marks))
        huddle = side + step * (len(self._marks) - 1) + look.em / 3
        room = rect.width() - huddle
        note = self._head_starts
        if text_width(font_of(0.7), note) > room:
            note = tr("With head starts")
        names = listed(self._names)
        if len(self._names) > 2 and text_width(font_of(0.7), names) > room:
            first, *others = self._names
            names = trn("{name} and {n} more", "{name} and {n} more", len(others), name=first)
        lines = list(filter(None, (names, note)))
        width = min(room, max(text_width(font, line) for line in lines) + 1)
        left = rect.center().x() - (huddle + width) / 2
        for place, mark in enumerate(self._marks):
            centre = QPointF(left + side / 2 + place * step, rect.center().y())
            paint.disc(painter, centre, side / 2 + 1, inks.ground)
            paint_mark(painter, paint.around(centre, side), mark)
        words = QRectF(left + huddle, rect.top(), width, rect.height())
        strips = paint.split(words, *[1] * len(lines), down=True)
        for strip, line in zip(strips, lines, strict=True):
            paint.text(painter, strip, line, font, inks.soft, LEFT, least=0.8)


class GameCard(Card):
    def __init__(self, game: str, play_computer: Then, play_friends: Then, change: Then) -> None:
        kind = GAMES[game]
        self.computer = SnugButton(tr("Play the computer"), play_computer, "main")
        self.friends = SnugButton("", play_friends)
        self.friends.setProperty("bold", True)
        self.change = FitButton("", change, "link")
        self.change.align = RIGHT
        self.computer.setAccessibleName(tr("{game} against the computer", game=kind.title()))
        self.friends.setAccessibleName(tr("{game} against a friend", game=kind.title()))
        self.change.setAccessibleName(
            tr("Change the players or rules of {game}", game=kind.title())
        )
        self._opponent, self._company = _Seated(change), _Seated(change)
        faces, held, _ = kind.picture
        starts = (self.computer, self._opponent), (self.friends, self._company)
        super().__init__(
            (_SpareTray(faces, held, 0), 1),
            Row(
                (FitLabel(kind.title(), "title", align=LEFT, lines=1), 4), by_width(self.change, 6)
            ),
            FitLabel(kind.about(), ink="soft", align=LEFT, lines=1),
            Row(*(by_width(Column(Gap(0.2), *start, gap=0.25)) for start in starts), gap=0.7),
            gap=0.25,
        )

    def show_games(self, against_computer: Record, with_friends: Record, sheets: Sheets) -> None:
        """The records are the games that the two buttons would start."""
        options, kind = with_friends.options, GAMES[with_friends.game]
        opponent = against_computer.players[-1]
        level = computer_titles()[opponent.computer or ""]
        level = level if kind.has_choices(options) else opponent.label
        head_starts = head_starts_text(against_computer.players)
        self._opponent.show_seated(against_computer.marks[-1:], [level], head_starts)
        head_starts = head_starts_text(with_friends.players)
        self._company.show_seated(with_friends.marks, with_friends.names, head_starts)
        several = len(with_friends.people) > 2
        self.friends.relabel(tr("Play friends") if several else tr("Play a friend"))
        self.friends.setAccessibleDescription(self._company.text())
        self.computer.setAccessibleDescription(self._opponent.text())
        rules = sheets.name_of(options) or kind.variant_in_full(options)
        self.change.relabel(joined(rules, tr("Change")))
