"""A review as a story, on one screen."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent

from dicegames.learning.review.story import Story
from dicegames.learning.review.walkthrough import Walkthrough
from dicegames.ui import theme
from dicegames.ui.pages.review.cards import NARROW, CourseCard, MomentCard
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import FitLabel, restyle
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller, by_share
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.verdict import VerdictCard
from dicegames.ui.workers import Workers

_RESULT_EMS, _MOMENT_EMS = 12.5, 16.5
"""These are least heights. With large text the cards go under each other, and scroll."""


class _Strip(Row):
    def rescale(self) -> None:
        super().rescale()
        self.box.setContentsMargins(look.px(0.9), *[look.px(0.4)] * 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint.box(painter, QRectF(self.rect()), look.em, theme.faded(look.room.text, 0.1))


class StoryView(Scroller):
    try_again = Signal(object)
    show_figures = Signal(object)
    """This signal and `try_again` carry a moment."""
    turn_wanted = Signal(int)

    def __init__(
        self, story: Story, walk: Walkthrough, workers: Workers, play_again: Button | None
    ) -> None:
        column = Column(gap=0.7)
        super().__init__(column)
        self.story, self._play_again = story, play_again
        self.spoken = f"{story.headline} {story.verdict.headline}"
        self.verdict, course = VerdictCard(), CourseCard(story, walk.record.colour(walk.seat))
        self.verdict.show_verdict(story.verdict)
        self.verdict.squares.picked.connect(self.turn_wanted)
        self._result = Row(by_share(course, 47), by_share(self.verdict, 53), gap=0.7, needs=NARROW)
        self.cards = [MomentCard(n, key, walk, workers) for n, key in enumerate(story.moments, 1)]
        for card in self.cards:
            card.try_again.connect(partial(self.try_again.emit, card.moment))
            card.show_figures.connect(partial(self.show_figures.emit, card.moment))
            card.told.connect(self.refresh)
        self._moments = Row(*(by_share(card, 1) for card in self.cards), gap=0.7, needs=NARROW)
        if not self.cards:
            self._moments.add(Card(FitLabel(story.no_moments, "lead", "soft")))
        column.add(by_share(self._result, 43), by_share(self._moments, 57))
        if story.lesson or play_again:
            closing = FitLabel(story.lesson, align=LEFT, lines=1, least=0.7)
            column.add(_Strip((closing, 1), *filter(None, [play_again])))

    def refresh(self) -> None:
        coming = next((card for card in self.cards if card.is_hidden), None)
        for card in self.cards:
            card.refresh()
            card.lead(card is coming)
        if self._play_again:
            restyle(self._play_again, "kind", "" if coming else "main")

    def resting_place(self, otherwise: Button) -> Button:
        """Returns where the focus belongs: on the next moment to try, unless that would scroll the
        result away."""
        if look.ems_wide < NARROW:
            return otherwise
        return next((card.again for card in self.cards if card.is_hidden), otherwise)

    def resizeEvent(self, event: QResizeEvent) -> None:
        stacked = look.ems_wide < NARROW
        self._result.setMinimumHeight(look.px(_RESULT_EMS * (2.3 if stacked else 1)))
        rows = max(1, len(self.cards)) if stacked else 1
        self._moments.setMinimumHeight(look.px(_MOMENT_EMS * rows))
        super().resizeEvent(event)
