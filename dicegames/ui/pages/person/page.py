"""The page itself: who is on show, the way to anybody else, and taking over at this computer."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dicegames.core.players import Player, is_unnamed
from dicegames.friends.scoreboard import Scoreboard
from dicegames.i18n.text import tr
from dicegames.learning.skill import Skill
from dicegames.people.results import Who
from dicegames.people.roster import Roster, guest
from dicegames.storage.people import Person
from dicegames.storage.settings import SettingsStore
from dicegames.ui.actions import Act, Offer, Offers
from dicegames.ui.locale import by_name
from dicegames.ui.page import Page
from dicegames.ui.pages.person.editor import PersonEditor
from dicegames.ui.pages.person.level import LevelCards
from dicegames.ui.pages.person.scores import ScoreCards
from dicegames.ui.pages.person.training import RoundParts, Training
from dicegames.ui.requests import Back, PersonTab, ShowPerson
from dicegames.ui.theme import look
from dicegames.ui.widgets.buttons import Choices, FitButton
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller, by_width
from dicegames.ui.widgets.people import NameButton, Portrait, mark_of
from dicegames.ui.widgets.picker import PersonPicker, order_tabs
from dicegames.ui.workers import Workers

_SIDE_BY_SIDE = 52
"""In a window of fewer ems, the page has a single column."""
_MOST_CHIPS = 8


class _Chips(Row):
    """A button for each person, as far as there is room."""

    def __init__(self, show: Callable[[Player], object]) -> None:
        super().__init__(gap=0.3)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._players: list[Player] = []

        def pick(place: int) -> None:
            show(self._players[place])

        self._chips = [NameButton(partial(pick, place)) for place in range(_MOST_CHIPS)]
        self.add(None, *self._chips)

    def show_people(self, people: Sequence[Person], chosen: str) -> None:
        self._players = [person.player() for person in people] if len(people) > 1 else []
        for chip, player in zip(self._chips, self._players, strict=False):
            chip.show_person(player.label, mark_of(player))
            chip.setCheckable(True)
            chip.show_checked(player.person == chosen)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self.width()
        for place, chip in enumerate(self._chips):
            room -= chip.sizeHint().width() + self.box.spacing()
            chip.setVisible(room >= 0 and place < len(self._players))


class PersonPage(Page):
    def __init__(
        self,
        request: ShowPerson,
        roster: Roster,
        settings: SettingsStore,
        scoreboard: Scoreboard,
        rounds: RoundParts,
        workers: Workers,
    ) -> None:
        self.player = request.player or roster.playing
        super().__init__(self.player.label)
        self._roster, self._settings = roster, settings
        self._tab = request.tab or (
            PersonTab.NAME if is_unnamed(self.player) else PersonTab.TRAINING
        )
        self.level = LevelCards(roster.file, settings, workers, self._show_skill)
        self.training = Training(rounds, workers, self.ask)
        # The result of the round will stand at the top.
        self.training.round_began.connect(self._scroll_to_top)
        self.scores = ScoreCards(roster.file, settings, scoreboard, workers, self._switch_to)
        self.editor = PersonEditor(roster.file, workers, self._edited)
        self.picker = PersonPicker(
            self._switch_to,
            lambda name: self._switch_to(roster.named(name)),
            lambda name: self._switch_to(guest(name, ())),
        )
        about = tr("Choose somebody, or type the name of somebody new.")
        self._bodies: dict[PersonTab, QWidget] = {
            PersonTab.TRAINING: self.training,
            PersonTab.SCORES: self.scores,
            PersonTab.NAME: self.editor,
            PersonTab.OTHERS: Column(Card(Label(about, "heading"), self.picker), None),
        }
        self._lay_out()
        self._load()

    def _lay_out(self) -> None:
        titles: dict[str, str] = {
            PersonTab.TRAINING: tr("Training"),
            PersonTab.SCORES: tr("Scores"),
            PersonTab.NAME: tr("Name and emblem"),
            PersonTab.OTHERS: tr("Somebody else"),
        }
        self.tabs = Choices(tr("Show"), titles, self._tab, self._choose_tab, needs=38)
        self._chips = _Chips(self._switch_to)
        self._portrait, self._status = Portrait(4.6, 4.6), Label(role="small", ink="soft")
        self.take_over = FitButton("", self._take_over, "main")
        self._playing = Label(tr("Playing at this computer"), "strong")
        words = Column(None, self._playing, self.take_over, self._status, None, gap=0.2)
        identity = Card(Row(self._portrait, (words, 1), gap=0.6), pad=0.7)
        self._left = Column(identity, gap=0.7)
        bodies = ((body, 1) for body in self._bodies.values())
        self._right = Column(self.tabs, *bodies, gap=0.7)
        columns = by_width(self._left, 35), by_width(self._right, 65)
        self._scroller = Scroller(Column((Row(*columns, gap=0.7, needs=_SIDE_BY_SIDE), 1)))
        self.lay_out(self.heading((self._chips, 2)), self._scroller)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_level()

    def _place_level(self) -> None:
        """In a single column the level comes last, so that the tabs stay in sight."""
        column = self._left if look.ems_wide >= _SIDE_BY_SIDE else self._right
        if self.level.parentWidget() is not column:
            column.add((self.level, 1))

    # Coming and going

    def offers(self) -> Offers:
        can_undo = self._tab == PersonTab.NAME and self._roster.file.changes
        return {Act.UNDO: Offer(self.editor.undo_last if can_undo else None)}

    def entered(self) -> None:
        self._place_level()
        self._show_person()
        self._open(self._tab)
        self._focus()

    def left(self) -> None:
        self.training.stop()

    def escape(self) -> None:
        if not self.editor.cancel_merge():
            super().escape()

    def _focus(self) -> None:
        """Gives the focus to the likeliest next step."""
        next_steps = {
            PersonTab.TRAINING: self.training.start,
            PersonTab.NAME: self.editor.name if is_unnamed(self.player) else self.first,
            PersonTab.OTHERS: self.picker.name,
        }
        next_steps.get(self._tab, self.first).setFocus()

    # Who is on show

    def _switch_to(self, player: Player) -> None:
        self.player = player
        if self._tab == PersonTab.OTHERS:
            self._tab = PersonTab.TRAINING
        self._load()
        self.entered()
        (self.take_over if self.take_over.isVisible() else self.first).setFocus()
        self._scroll_to_top()

    def _scroll_to_top(self) -> None:
        self._scroller.verticalScrollBar().setValue(0)

    def _edited(self, id: str, *, games_moved: bool) -> None:
        """After a removal the page goes on to whoever is playing."""
        person, before = self._roster.people.get(id), self.player
        if person and id == before.person and self._playing.isVisible():
            # Whoever the app made up is not yet remembered as the one who is playing.
            self._roster.play_as(person.player())
        self.player = person.player() if person else self._roster.playing
        if games_moved or self.player.person != before.person:
            self._load()
        self._show_person()
        # A text field would keep Ctrl+Z for itself, and a second press must not remove another.
        if games_moved or self.editor.name.hasFocus():
            self.first.setFocus()

    def _load(self) -> None:
        self.training.begin_afresh(self.player)
        chosen = self._settings.current.five_dice_options
        self.level.load(self.player, chosen if self._is_playing else None)

    @property
    def _is_playing(self) -> bool:
        people = self._roster.people
        return Who.of(self.player, people) == Who.of(self._roster.playing, people)

    def _show_person(self) -> None:
        people = self._roster.people
        player = self.player = people.current(self.player)
        self.setAccessibleName(player.label)
        self.heading_title.say(player.label)
        self._portrait.show_mark(mark_of(player))
        self._status.say(_status(player, is_playing=self._is_playing))
        self.take_over.relabel(tr("Play as {name}", name=player.label))
        self.take_over.setHidden(self._is_playing or bool(player.computer))
        self._playing.setVisible(self._is_playing)
        self.training.show_player(player, leads=self.take_over.isHidden())
        self.level.show_mark(mark_of(player))
        self.editor.show_player(player)
        self._chips.show_people(by_name(people.everyone), player.person)
        self.picker.show_people(people.everyone, [player.person])
        self._offer_tabs()
        self.offers_changed.emit()

    def _offer_tabs(self) -> None:
        """A computer has only scores, and a guest is neither counted nor kept."""
        player = self.player
        lacks = {
            PersonTab.TRAINING: bool(player.computer),
            PersonTab.SCORES: player.guest,
            PersonTab.NAME: player.guest or bool(player.computer),
        }
        for tab, button in self.tabs.buttons.items():
            button.setHidden(lacks.get(PersonTab(tab), False))
        if lacks.get(self._tab):
            self._tab = PersonTab.SCORES if player.computer else PersonTab.TRAINING

    def _choose_tab(self, tab: str) -> None:
        """The arrow keys stay among the tabs, and a click leads on to what is typed next."""
        by_keys = any(button.hasFocus() for button in self.tabs.buttons.values())
        self._open(tab)
        if not by_keys:
            self._focus()

    def _open(self, tab: str) -> None:
        self._tab = PersonTab(tab)
        self.tabs.pick(tab)
        self.editor.cancel_merge()
        for each, body in self._bodies.items():
            body.setVisible(each == tab)
        if tab == PersonTab.TRAINING:
            self.training.reload()
        elif tab == PersonTab.SCORES:
            self.scores.load(self.player)
        order_tabs(self)
        self.offers_changed.emit()

    def _show_skill(self, skill: Skill) -> None:
        self.training.show_skill(skill)
        order_tabs(self)

    def _take_over(self) -> None:
        self._roster.play_as(self.player)
        self.ask(Back())


def _status(player: Player, *, is_playing: bool) -> str:
    if player.computer:
        return tr("A computer has scores, but no level or medals.")
    if player.guest:
        return tr("A guest is kept out of the statistics.")
    if is_playing:
        return tr("Games alone, against the computer, and the daily game count for this person.")
    return tr("Somebody else is playing at this computer now.")
