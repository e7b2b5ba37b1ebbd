"""The invitation: the code to scan, help with connecting, and the phones that ask for something."""

from collections.abc import Callable
from functools import partial

import segno
from PySide6.QtCore import QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from dicegames.core.errors import GameError
from dicegames.i18n.text import tr
from dicegames.phones.addresses import networks, place_of
from dicegames.ui import theme
from dicegames.ui.phones import Phones, Plea
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import FitLabel, Label, as_tooltip
from dicegames.ui.widgets.layout import Card, Column, Row
from dicegames.ui.widgets.paint import CENTRE, LEFT
from dicegames.ui.widgets.painted_button import PaintedButton
from dicegames.ui.widgets.picker import ProblemLabel, order_tabs
from dicegames.ui.widgets.pop_over import PopOver

_HELP_AFTER = 40_000
"""Help is offered after so many milliseconds without any phone."""
_MARGIN = 4
"""The code has a margin of so many squares. Scanners need it, and dark on white in any theme."""
_SMALL_CODE, _LARGE_CODE, _HELP_WIDTH = 6.2, 24, 30
"""These sizes are in ems."""


class _QrCode(PaintedButton):
    def __init__(self, link: str, side: float, then: Callable[[], object]) -> None:
        super().__init__(then, side)
        self._rows = list(map(list, segno.make_qr(link).matrix_iter(border=_MARGIN)))
        self.setAccessibleName(tr("The code to scan with a phone's camera"))

    def sizeHint(self) -> QSize:
        side = min(super().sizeHint().height(), round(self.window().height() * 0.65))
        return QSize(side, side)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        square = int(min(rect.width(), rect.height()) / len(self._rows))
        whole = paint.around(rect.center(), square * len(self._rows)).toRect()
        paint.box(painter, QRectF(whole), 2 * square, "#ffffff")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        ink = QColor(theme.PIP)
        for y, row in enumerate(self._rows):
            for x, dark in enumerate(row):
                if dark:
                    left, top = whole.left() + x * square, whole.top() + y * square
                    painter.fillRect(left, top, square, square, ink)


class PhonesCard(Card):
    """Until phones are invited, the card has one button and no port is open."""

    invited = Signal()

    def __init__(
        self, page: QWidget, phones: Phones, invite: Callable[[], object], *, upright: bool
    ) -> None:
        """An `upright` card has the code above its words, and not beside them."""
        super().__init__(gap=0.3, pad=0.8)
        self._page, self._phones, self._invite = page, phones, invite
        self._upright = upright
        self._shown: tuple[str, str] | None = None
        self._patience = QTimer(self, singleShot=True, interval=_HELP_AFTER)
        self._patience.timeout.connect(self._help_if_alone)

    def invite(self) -> None:
        try:
            self._invite()
        except GameError as error:
            self._phones.failure = str(error)
        self.refresh()
        self.invited.emit()

    def refresh(self) -> None:
        invitation, failure = self._phones.invitation, self._phones.failure
        if (shown := (invitation.link if invitation else "", failure)) == self._shown:
            return
        had_focus, self._shown = self.isAncestorOf(self.window().focusWidget() or self._page), shown
        if invitation:
            first = self._show_code(invitation.link, invitation.host)
        else:
            self._patience.stop()
            first = Button(tr("Try again") if failure else tr("Invite phones"), self.invite)
            about = failure or tr("Everybody can play from their own phone. Nothing to install.")
            title = FitLabel(tr("Play from your phone"), "strong", align=LEFT, lines=1)
            self.refill(title, Label(about, "small", "bad" if failure else "soft"), first)
        if had_focus:
            first.setFocus()
        order_tabs(self._page)

    def _show_code(self, link: str, host: str) -> QWidget:
        code = _QrCode(link, _SMALL_CODE, partial(self._enlarge, link, host))
        code.setToolTip(as_tooltip(tr("Click the code to enlarge it.")))
        about = tr("Join this Wi-Fi, and point your camera here, or open {address}", address=host)
        self._about = FitLabel(about, "small", "soft", LEFT, lines=3, least=0.75)
        title = FitLabel(tr("Play from your phone"), "strong", align=LEFT, lines=1)
        stop = Button(tr("Stop"), partial(self._phones.end, for_good=True), "flat")
        stop.setAccessibleName(tr("End the invitation"))
        links = Row(Button(tr("Can't connect?"), self._show_help, "flat"), None, stop, gap=0)
        if self._upright:
            self.refill(title, (code, 1), self._about, links)
        else:
            self.refill((Row((code, 2), (Column(title, (self._about, 1), links, gap=0), 3)), 1))
        self._patience.start()
        return code

    def _enlarge(self, link: str, host: str) -> None:
        code = _QrCode(link, _LARGE_CODE, lambda: large.dismiss())
        address = Label(tr("or open {address}", address=host), "heading", align=CENTRE)
        large = PopOver(self._page, None, Card(code, address), _LARGE_CODE + 2)

    def _help_if_alone(self) -> None:
        if self._phones.invitation and not self._phones.invitation.phones:
            self._about.say(
                tr("No phone yet? A guest Wi-Fi or a firewall may be in the way. Help is below.")
            )

    def _show_help(self) -> None:
        assert self._phones.invitation
        own, problem = self._phones.invitation.place.address, ProblemLabel()

        def move(address: str) -> None:
            invitation = self._phones.invitation
            if invitation and problem.attempt(lambda: invitation.move(place_of(address))):
                helping.dismiss()

        others = [
            Button(f"{address} ({adapter[:24]})", partial(move, address))
            for address, adapter in ([] if self._phones.address else networks())
            if address != own
        ]
        asking = [Label(tr("Or try another of this computer's addresses:"))] if others else []
        close = Button(tr("Close"), lambda: helping.dismiss(), "link")
        heading = Row((Label(tr("Can't connect?"), "heading"), 1), close)
        card = Card(heading, *map(Label, _tips()), *asking, *others, problem)
        helping = PopOver(self._page, None, card, _HELP_WIDTH)


def _tips() -> list[str]:
    return [
        tr("The phone must be on this computer's network, and not on mobile data or a VPN."),
        tr("Guest and hotel Wi-Fi often keep devices apart. Use a phone's hotspot instead."),
        tr(
            "Allow Dice Games in the firewall. Windows asks for an administrator, and the network "
            "must be marked as private."
        ),
        tr("If the page stays blank, open the link in another browser."),
    ]


class Pleas(Column):
    """The phones that wait for the host's yes."""

    def __init__(self) -> None:
        super().__init__(gap=0.2)
        self._shown: list[str] = []
        self.hide()

    def show_pleas(self, pleas: list[Plea]) -> None:
        if (texts := [plea.text for plea in pleas]) != self._shown:
            self._shown = texts
            self.refill(*map(_row, pleas))
            self.setVisible(bool(pleas))
            order_tabs(self.window())


def _row(plea: Plea) -> Row:
    row = Row((FitLabel(plea.text, "strong", "hint", LEFT, lines=1, least=0.7), 1), gap=0.3)
    for label, answer in plea.answers:
        row.add(button := Button(label, answer))
        button.setAccessibleDescription(plea.text)
    return row
