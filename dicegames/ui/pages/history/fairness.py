"""Are the dice fair? Each face against the range that chance allows."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.core.dice import FACES
from dicegames.i18n.text import grouped, listed, tr, trn
from dicegames.people.fairness import ENOUGH, FALSE_ALARMS, FaceCounts, stored_tallies
from dicegames.ui import theme
from dicegames.ui.page import Page
from dicegames.ui.requests import Tell
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import paint_die
from dicegames.ui.widgets.labels import Label, Picture
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller, by_width
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Workers
from dicegames.workers.job import Job, Worker


def verdict(tally: FaceCounts) -> str:
    if tally.dice < ENOUGH:
        return tr("Too few dice to tell: {n} of the {enough} needed.", n=tally.dice, enough=ENOUGH)
    allowed = {"least": grouped(tally.allowed[0]), "most": grouped(tally.allowed[-1])}
    if not tally.odd_faces:
        return tr(
            "They look fair. Chance allows {least} to {most} of each face, and each is in range.",
            **allowed,
        )
    return trn(
        "Unusual: the {faces} fell outside the {least} to {most} times that chance allows.",
        "Unusual: the faces {faces} fell outside the {least} to {most} times that chance allows.",
        len(tally.odd_faces),
        faces=listed([str(face) for face in tally.odd_faces]),
        **allowed,
    )


class Faces(Picture):
    """The scale is centred on an even share, so that the allowed range is plain at any count."""

    def __init__(self, tally: FaceCounts) -> None:
        super().__init__(16, 13)
        self._tally = tally
        counted = zip(FACES, tally.counts, strict=True)
        self.setText(", ".join(tr("{face}s: {n}", face=face, n=n) for face, n in counted))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, unit, tally = look.paper, look.em, self._tally
        plot, counts, dice = paint.split(rect, rect.height() / unit - 4.6, 2, 2.6, down=True)
        even, allowed = tally.dice / len(FACES), tally.allowed
        reach = 1.15 * max(1.3 * (allowed[-1] - even), 1, *(abs(n - even) for n in tally.counts))

        def y(count: float) -> float:
            return plot.center().y() - plot.height() / 2 * (count - even) / reach

        band = QRectF(QPointF(plot.left(), y(allowed[-1])), QPointF(plot.right(), y(allowed[0])))
        paint.box(painter, band, unit / 3, theme.faded(inks.focus, 0.13))
        paint.line(
            painter, QPointF(plot.left(), y(even)), QPointF(plot.right(), y(even)), inks.soft
        )
        for face, count, cell in zip(
            FACES, tally.counts, paint.split(counts, *[1] * 6), strict=True
        ):
            x, ink = cell.center().x(), inks.bad if face in tally.odd_faces else inks.focus
            paint.line(painter, QPointF(x, y(even)), QPointF(x, y(count)), ink, unit / 7)
            paint.disc(painter, QPointF(x, y(count)), unit / 2.6, ink)
            paint.text(
                painter,
                paint.inset(cell, 2, 0),
                grouped(count),
                paint.font_of(bold=True),
                inks.text,
            )
            paint_die(
                painter, paint.around(QPointF(x, dice.center().y()), dice.height() * 0.85), face
            )


def _card(title: str, tally: FaceCounts) -> Card:
    dice = trn("{count} die rolled", "{count} dice rolled", tally.dice, count=grouped(tally.dice))
    heading = Row((Label(title, "heading"), 1), Label(dice, ink="soft", align=paint.RIGHT))
    return Card(heading, (Faces(tally), 1), Label(verdict(tally)))


class FairDicePage(Page):
    def __init__(self, workers: Workers) -> None:
        super().__init__(tr("Are the dice fair?"))
        self._cards, waiting = Row(gap=0.7, needs=48), Waiting(tr("Going through your games."))
        method = tr(
            "The line is an even share, and the band is what chance allows. Even fair dice fall "
            "outside it about one time in {n}. Only fresh dice that the app rolled are counted: "
            "no real dice, no opened files, and no dice that were set beforehand, as by a code.",
            n=FALSE_ALARMS,
        )
        body = Column((self._cards, 1), Label(method, ink="soft"), gap=0.7)
        self.lay_out(self.heading(), Scroller(body))
        self._cards.add(waiting)
        failed = partial(
            self.ask, Tell(tr("Your games could not be read just now. They are unharmed."))
        )
        workers.run(self, Job(Worker.GAMES, stored_tallies), self._show, failed, waiting.advance)

    def _show(self, tallies: tuple[FaceCounts, FaceCounts]) -> None:
        titles = tr("People"), tr("Computers")
        self._cards.refill(*(by_width(card) for card in map(_card, titles, tallies)))
