"""Adding somebody: by a typed name, with a click on a known person, as a guest, or a computer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from dicegames.core.names import computer_titles
from dicegames.core.players import COMPUTER_FACES, Mark
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy.averages import AVERAGES
from dicegames.i18n.text import tr
from dicegames.lobby.who_plays import WhoPlays
from dicegames.storage.people import Person, likeness
from dicegames.ui import theme
from dicegames.ui.locale import by_name
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.labels import FitLabel, as_tooltip
from dicegames.ui.widgets.layout import Column, Row
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.paint import CENTRE, LEFT, font_of
from dicegames.ui.widgets.painted_button import PaintedButton, paint_captioned
from dicegames.ui.widgets.people import PersonButton, mark_of
from dicegames.ui.widgets.picker import order_tabs

Attempt = Callable[[Callable[[], object]], bool]

_MOST_CHIPS = 5
_LEAST_TILE, _UPRIGHT_TILE, _MOST_TILE = 2.4, 5.2, 6.8
"""These are the heights of a computer's tile, in ems."""
_TILE_COLOURS = {"beginner": 5, "classic": 1, "expert": 3, "champion": 2}


def caption(text: str) -> FitLabel:
    return FitLabel(text, "small", "soft", LEFT, lines=1, least=0.8)


class _PersonChip(PersonButton):
    def sizeHint(self) -> QSize:
        name = paint.text_width(font_of(0.95, bold=True), self.accessibleName())
        return QSize(round(min(name, look.px(7))) + look.px(3), super().sizeHint().height())


class _KnownPeople(Row):
    """As many people as fit have a button, and the rest are in a menu."""

    def __init__(self, add: Callable[[Person], object]) -> None:
        self._add = add
        self._people: Sequence[Person] = ()
        self._chips = [_PersonChip(partial(self._pick, n)) for n in range(_MOST_CHIPS)]
        self._more = MenuButton(tr("Other people"))
        super().__init__(*self._chips, self._more, None, gap=0.3)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for chip in self._chips:
            chip.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_people(self, people: Sequence[Person]) -> None:
        self._people = people
        for chip, person in zip(self._chips, people, strict=False):
            chip.show_person(person.label, mark_of(person.player()))
            chip.updateGeometry()
        widths = [chip.sizeHint().width() + self.box.spacing() for chip in self._chips]
        shown = min(len(people), _MOST_CHIPS)
        while shown and sum(widths[:shown]) + look.px(4.5) * (shown < len(people)) > self.width():
            shown -= 1
        for number, chip in enumerate(self._chips):
            chip.setVisible(number < shown)
        rest = [(person.label, partial(self._add, person)) for person in people[shown:]]
        if not self._more.choices.isVisible():
            self._more.offer(f"+{len(rest)}", rest)
        self._more.setVisible(bool(rest))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Showing a button can resize the row, so the buttons follow once that is over."""
        QTimer.singleShot(0, self, lambda: self.show_people(self._people))

    def _pick(self, number: int) -> None:
        self._add(self._people[number])


class PersonAdder(Column):
    def __init__(self, who: WhoPlays, attempt: Attempt) -> None:
        self._who, self._attempt = who, attempt
        self.name = TextField(tr("Type a name"))
        self.name.setProperty("kind", "round")
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.name.returnPressed.connect(self.submit)
        self._known = _KnownPeople(lambda person: self._use(partial(who.add, person.player())))
        guest = Button(tr("A guest"), lambda: self._use(partial(who.add_guest, self.name.text())))
        guest.setToolTip(as_tooltip(tr("A guest is kept out of the statistics.")))
        self._add = Button(tr("Add"), self.submit)
        self._add.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        entry = Row((self.name, 2), self._add, guest, (self._known, 3), gap=0.3)
        super().__init__(caption(tr("Add somebody")), entry, gap=0.2)
        self.name.textChanged.connect(self.refresh)

    def refresh(self) -> None:
        """What is typed narrows the known people."""
        wanted = likeness(self.name.text())
        self._add.setVisible(bool(self.name.text().strip()))
        others = by_name(self._who.others)
        self._known.show_people([one for one in others if wanted in likeness(one.label)])

    def submit(self) -> bool:
        """Adds the name that is typed, if there is one. Returns False if it is refused."""
        name = self.name.text()
        return not name.strip() or self._use(partial(self._who.add_named, name))

    def _use(self, add: Callable[[], object]) -> bool:
        if added := self._attempt(add):
            self.name.clear()
        else:
            self.name.selectAll()
        return added


class _TileWords(NamedTuple):
    title: str
    about: str
    spoken: str


class _ComputerTile(PaintedButton):
    def __init__(self, level: str, words: _TileWords, then: Callable[[], object]) -> None:
        super().__init__(then, _LEAST_TILE)
        self._title, self._about = words.title, words.about
        self._mark = Mark(_TILE_COLOURS[level], COMPUTER_FACES[level])
        self.setAccessibleName(words.spoken)
        self.setAccessibleDescription(words.about)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, em = look.paper, look.em
        paint.box(painter, rect, 0.8 * em, theme.faded(inks.line, 0.6))
        if rect.height() < _UPRIGHT_TILE * em:
            side = min(rect.height() - 0.6 * em, rect.width() / 4.5)
            face = paint.around(QPointF(0.3 * em + side / 2, rect.center().y()), side)
            words, align = rect.adjusted(face.right() + 0.3 * em, 0, -0.2 * em, 0), LEFT
        else:
            side = rect.height() - 3.5 * em
            face = paint.around(QPointF(rect.center().x(), 0.5 * em + side / 2), side)
            words, align = rect.adjusted(0.2 * em, face.bottom(), -0.2 * em, -0.35 * em), CENTRE
        paint_mark(painter, face, self._mark)
        paint_captioned(painter, words, self._title, self._about, size=0.95, align=align)


class ComputerAdder(Column):
    def __init__(self, who: WhoPlays, attempt: Attempt) -> None:
        self._who, self._attempt = who, attempt
        self._shown: dict[str, _TileWords] = {}
        self._tiles = Row(gap=0.5)
        super().__init__(caption(tr("Add a computer")), (self._tiles, 1), gap=0.2)

    def rescale(self) -> None:
        super().rescale()
        self.setMaximumHeight(look.px(_MOST_TILE + 1.4))

    def refresh(self) -> None:
        levels = {level: self._words(level) for level in self._who.computers}
        if levels != self._shown:
            self._shown = levels
            tiles = (_ComputerTile(*tile, partial(self._add, tile[0])) for tile in levels.items())
            self._tiles.refill(*((tile, 1) for tile in tiles))
            order_tabs(self.window())

    def _words(self, level: str) -> _TileWords:
        if not self._who.has_choices:
            return _TileWords(tr("Computer"), tr("rolls by itself"), tr("Add a computer"))
        title = computer_titles()[level]
        about = _about(level, standard=self._who.line_up.options == STANDARD)
        return _TileWords(title, about, tr("Add the {level} computer", level=title))

    def _add(self, level: str) -> None:
        self._attempt(partial(self._who.add_computer, level))


def _about(level: str, *, standard: bool) -> str:
    """The champion gives up points for wins, so its average would read as weakness."""
    if standard and level != "champion":
        return tr("averages {n}", n=AVERAGES[level])
    return {
        "beginner": tr("makes mistakes"),
        "classic": tr("plays soundly"),
        "expert": tr("never errs"),
        "champion": tr("plays to win"),
    }[level]
