"""Who's playing? The one page on which players, game, sheet and dice are chosen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicegames.core.players import Player
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import listed, tr
from dicegames.lobby.starting import Starter
from dicegames.lobby.tables import OpenTables
from dicegames.lobby.who_plays import Deed, PlayerLine, WhoPlays
from dicegames.storage.settings import SettingsStore
from dicegames.ui.actions import Act, Offer, Offers
from dicegames.ui.page import Page
from dicegames.ui.pages.players.adding import ComputerAdder, PersonAdder, caption
from dicegames.ui.pages.players.game_card import GameUnderWayCard, NextGameCard
from dicegames.ui.pages.players.head_starts import HeadStarts
from dicegames.ui.pages.players.phones_card import PhonesCard, Pleas
from dicegames.ui.pages.players.rows import PlayerList, RowHands
from dicegames.ui.phones import Phones
from dicegames.ui.requests import Back, Play
from dicegames.ui.widgets.buttons import Button, SnugButton
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.naming import SeatEditor
from dicegames.ui.widgets.picker import ProblemLabel, order_tabs
from dicegames.ui.widgets.pop_over import PopOver
from dicegames.ui.workers import Workers

_LAID_OUT = 50
"""Nested layouts make room for a new part within so many milliseconds."""
_SHARES = 61, 39
_ACROSS = 50
"""In a window of fewer ems, the cards stand one under the other."""


class PlayersPage(Page):
    def __init__(
        self,
        who: WhoPlays,
        starter: Starter,
        tables: OpenTables,
        settings: SettingsStore,
        phones: Phones,
        invite: Callable[[], object],
        workers: Workers,
    ) -> None:
        super().__init__(tr("Who's playing?"))
        self._who, self._starter, self._tables, self._phones = who, starter, tables, phones
        self._on_show, self._full_at, self._had_free_seat = False, -1, False
        self.head_starts = HeadStarts(self, who, workers)
        self.phones = PhonesCard(self, phones, invite, upright=who.table is not None)
        self.game: GameUnderWayCard | NextGameCard
        if who.table:
            self.game = GameUnderWayCard(who.table.record, lambda: who.about_newcomers)
        else:
            self.game = NextGameCard(who.next_game, settings, self.ask)
        self._side = Column((self.game, 2), self.phones, gap=0.7)
        self.start = SnugButton("", self._go, "main")
        self._cards = cards = Scroller(
            Column((_side_by_side(self._players_card(), self._side, _ACROSS), 1))
        )
        foot = _side_by_side(self._unfinished(), self.start)
        self.lay_out(self.heading(), Column((cards, 1), foot, gap=0.7))
        self.first = self.start
        self.head_starts.changed.connect(self.refresh)
        phones.changed.connect(self.refresh)
        self.phones.invited.connect(
            lambda: QTimer.singleShot(_LAID_OUT, self, self._scroll_to_the_code)
        )

    def _players_card(self) -> Card:
        hands = RowHands(
            self._attempt,
            self._edit_name,
            self._edit_head_start,
            self._off_the_phone,
            self._explain,
        )
        self.players, self._pleas = PlayerList(self._who, hands), Pleas()
        self._problem, self._advice = ProblemLabel(), Label(role="small", ink="hint")
        self._explanation = Label(role="small", ink="hint")
        self._explanation.hide()
        self.people = PersonAdder(self._who, self._attempt)
        self._computers = ComputerAdder(self._who, self._attempt)
        self._alone = Button(tr("Play alone"), self._play_alone, "flat")
        self._no_head_starts = Button(tr("No head starts"), self.head_starts.clear, "flat")
        self._fair = Button(tr("Make it fair"), self.head_starts.make_fair, "flat")
        links = self._alone, self._no_head_starts, self._fair
        heading = Row((caption(tr("In playing order")), 1), *links, gap=0.3)
        return Card(
            *(
                heading,
                self._advice,
                (self.players, 2),
                self._explanation,
                self._pleas,
                self._problem,
            ),
            *(self.people, (self._computers, 1)),
            gap=0.25,
            pad=0.8,
        )

    def _unfinished(self) -> QWidget:
        found = None if self._who.table else self._tables.to_continue(self._who.next_game.last_game)
        if found is None:
            return QWidget()
        name, record = found
        label = tr(
            "Continue {game}: {names}", game=GAMES[record.game].title(), names=listed(record.names)
        )
        return SnugButton(label, lambda: self.attempt(lambda: Play(self._tables.resume(name))))

    # Keeping up

    def entered(self) -> None:
        self._on_show = self._phones.on_show = True
        if table := self._who.table:
            table.listeners.append(self.refresh)
        self._phones.refresh()
        self.refresh()
        order_tabs(self)
        super().entered()

    def left(self) -> None:
        self._on_show = self._phones.on_show = False
        if table := self._who.table:
            table.listeners.remove(self.refresh)
        for card in self.findChildren(PopOver):
            card.dismiss()

    def offers(self) -> Offers:
        return {Act.PHONES: Offer(self.phones.invite)}

    def settings_changed(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not self._on_show:
            return
        if self._is_done_here():
            self.ask(Back())
            return
        focused = self.focusWidget()
        self.head_starts.follow()
        self._show_players()
        self.game.refresh()
        self.phones.refresh()
        invited_share = 4 if self._who.table else 1
        self._side.box.setStretchFactor(
            self.phones, invited_share if self._phones.invitation else 0
        )
        self._show_start()
        if focused and not (focused.isVisibleTo(self) and focused.isEnabled()):
            # Qt would pass the focus on to whatever comes next, which may remove somebody.
            (self.people.name if self.people.isVisibleTo(self) else self.start).setFocus()

    def _show_players(self) -> None:
        who, line_up = self._who, self._who.line_up
        self.players.show_lines(list(map(self._with_its_phone, who.lines())))
        self._pleas.show_pleas(self._phones.pleas())
        self._advice.say(advice := who.advice or self.head_starts.status)
        self._advice.setVisible(bool(advice))
        self._alone.setVisible(who.could_play_alone)
        self._fair.setVisible(who.can_be_made_fair)
        has_head_starts = any(player.head_start for player in line_up.record.players)
        self._no_head_starts.setVisible(who.can_be_made_fair and has_head_starts)
        self.people.setVisible(who.takes_more)
        self._computers.setVisible(who.takes_more and bool(who.computers))
        self.people.refresh()
        self._computers.refresh()

    def _with_its_phone(self, line: PlayerLine) -> PlayerLine:
        phone = self._phones.holder(line.player)
        return (
            line._replace(note=tr("phone not connected")) if phone and not phone.connected else line
        )

    def _show_start(self) -> None:
        line_up = self._who.line_up
        if self._who.table:
            self.start.relabel(tr("Back to the game"))
        elif line_up.real_dice:
            self.start.relabel(tr("Start the score pad"))
        else:
            self.start.relabel(tr("Start {game}", game=GAMES[line_up.game].title()))

    def _is_done_here(self) -> bool:
        """The table is wanted again once its game is over, or once phones have taken the last seat
        and begun to play."""
        if (table := self._who.table) is None:
            return False
        events = len(table.record.events)
        if not self._who.all_on_phones:
            self._had_free_seat, self._full_at = True, -1
        elif self._had_free_seat and self._full_at < 0:
            self._full_at = events
        return table.closed or table.state.finished or 0 <= self._full_at < events

    # Doing

    def _attempt(self, change: Callable[[], object]) -> bool:
        self._had_free_seat, self._full_at = False, -1
        self._explanation.hide()
        done = self._problem.attempt(change)
        self.refresh()
        return done

    def _explain(self, switch: str) -> None:
        """The words stand under the rows, so that the switch stays under the pointer."""
        self._explanation.say(switch)
        self._explanation.setVisible(bool(switch))

    def _scroll_to_the_code(self) -> None:
        """With large text the cards stand one under the other, and the code is the last of them."""
        self._cards.ensureWidgetVisible(self.phones, 0, 0)

    def _edit_name(self, player: Player, button: QWidget) -> None:
        self._watch(SeatEditor(self, button, self._who.naming(player)), button)

    def _edit_head_start(self, player: Player, chip: QWidget) -> None:
        self._watch(self.head_starts.edit(player, chip), chip)

    def _watch(self, card: PopOver, opener: QWidget) -> None:
        card.dismissed.connect(opener.setFocus)
        card.dismissed.connect(self.refresh)

    def _off_the_phone(self, player: Player) -> list[Deed]:
        invitation, phone = self._phones.invitation, self._phones.holder(player)
        if not (invitation and phone):
            return []
        return [(tr("Free the seat from its phone"), partial(invitation.free, phone))]

    def _play_alone(self) -> None:
        self.attempt(lambda: Play(self._starter.alone(real_dice=self._who.line_up.real_dice)))

    def _go(self) -> None:
        """A name that is still in the field is added first, which may set Make it fair to work."""
        if not self.people.submit():
            return
        if self._who.table:
            self.ask(Back())
        elif self._who.line_up.obstacle or self.head_starts.is_working:
            self._advice.hide()
            self._problem.tell(self._advice.text())
        else:
            self._attempt(lambda: self.ask(Play(self._starter.with_line_up())))


def _side_by_side(left: QWidget, right: QWidget, needs: float = 0) -> Row:
    """Returns a row in which both parts keep their shares of the width, whatever they hold."""
    for part in (left, right):
        part.setSizePolicy(QSizePolicy.Policy.Ignored, part.sizePolicy().verticalPolicy())
    return Row(*zip((left, right), _SHARES, strict=True), gap=0.7, needs=needs)
