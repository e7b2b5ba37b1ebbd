"""The choice of a colour and an emblem."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from dicegames.core.players import COLOURS, EMBLEMS, Mark
from dicegames.i18n.text import tr, trc
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Divider
from dicegames.ui.widgets.layout import Column, Row
from dicegames.ui.widgets.people import PersonButton

_EMBLEMS_ACROSS = 6


class _Swatch(PersonButton):
    """A mark alone, which grows with its row."""

    def __init__(self, then: Callable[[], object]) -> None:
        super().__init__(then)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)

    def sizeHint(self) -> QSize:
        return QSize(0, look.px(2.8))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, ring = QRectF(self.rect()), look.em / 5
        whole = paint.around(rect.center(), min(rect.width(), rect.height(), 5.5 * look.em))
        with paint.Painter(self) as painter:
            margin = ring * (1 if self.underMouse() else 1.6)
            paint_mark(painter, paint.inset(whole, margin), self._shown[1])
            if self.isChecked():
                paint.frame(painter, whole, whole.width(), look.paper.text, ring)
            if self.hasFocus():
                paint.frame(painter, whole, look.em / 2, look.paper.focus, 2)


def _colour_names() -> list[str]:
    return [
        *(tr("Red"), tr("Blue"), tr("Yellow"), tr("Purple")),
        *(tr("Pink"), tr("Turquoise"), tr("Brown"), tr("Grey")),
    ]


def _emblem_names() -> list[str]:
    return [
        *(tr("Heart"), tr("Moon"), tr("Lightning"), trc("a shape", "Diamond"), tr("Flower")),
        *(trc("a shape", "Drop"), tr("Triangle"), trc("a shape", "Ring"), tr("Star"), tr("Sun")),
        *(trc("a shape", "Cross"), tr("Crown")),
        *(tr("Cat"), tr("Rabbit"), tr("Bear"), tr("Owl"), tr("Fish"), tr("Butterfly")),
    ]


class LookChoice(Column):
    """`then` is called with the mark that a click would give."""

    def __init__(self, then: Callable[[Mark], object]) -> None:
        self._mark = Mark(0, 0)

        def pick(**part: int) -> None:
            if (mark := self._mark._replace(**part)) != self._mark:
                then(mark)

        self._colours = [_Swatch(partial(pick, colour=n)) for n in COLOURS]
        self._emblems = [_Swatch(partial(pick, emblem=n)) for n in EMBLEMS]
        starts = range(0, len(EMBLEMS), _EMBLEMS_ACROSS)
        lines = self._colours, *(self._emblems[n : n + _EMBLEMS_ACROSS] for n in starts)
        colours, *emblems = ((Row(*((one, 1) for one in line), gap=0), 1) for line in lines)
        super().__init__(colours, Divider(), *emblems, gap=0.3)

    def show_mark(self, mark: Mark) -> None:
        self._mark = mark
        for part, swatches, names in (
            ("colour", self._colours, _colour_names()),
            ("emblem", self._emblems, _emblem_names()),
        ):
            for n, (swatch, name) in enumerate(zip(swatches, names, strict=True)):
                swatch.show_person(name, mark._replace(**{part: n}))
                swatch.setCheckable(True)
                swatch.show_checked(getattr(mark, part) == n)
