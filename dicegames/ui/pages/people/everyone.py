"""The list of people: rename, restyle, merge and remove, each with undo."""

from collections.abc import Callable
from functools import partial

from dicegames.core.errors import GameError
from dicegames.core.names import plain
from dicegames.core.players import Mark, Player
from dicegames.core.words import about_childs_seat
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.people.players import last_meeting
from dicegames.people.roster import Roster
from dicegames.storage.people import Person
from dicegames.storage.people_format import Change, Edit
from dicegames.storage.summary import Summary
from dicegames.ui.actions import Act, Offer, Offers
from dicegames.ui.locale import by_name, time_text
from dicegames.ui.page import Page
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.fields import Switch, TextField
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.menu_button import MenuButton
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.people import LookChoice, mark_of
from dicegames.ui.widgets.picker import Picker, Problem
from dicegames.ui.workers import Workers
from dicegames.workers.job import Job, Worker


class PeoplePage(Page):
    def __init__(self, id: str, roster: Roster, workers: Workers) -> None:
        super().__init__(tr("People"))
        self._roster, self._file, self._workers, self._id = roster, roster.file, workers, id
        self._merge_into: str | None = None
        """During a merge, the id that is picked: the person's own until another is."""
        self._confirm = Button(tr("Merge"), self._merge_now, "main")
        self.picker, self._ask = Picker(self._pick, self._typed), Label(role="heading")
        self._title = FitLabel(role="title", align=LEFT, lines=1)
        self.name, self.problem = TextField(tr("Name")), Problem()
        self.name.returnPressed.connect(self._rename)
        self.look = LookChoice(self._restyle)
        self.child = Switch(tr("A child's seat"), False, self._set_child)
        self._merge = Button("", self._toggle_merge)
        about = tr(
            "Merging gives this person's games to another. "
            "Removing keeps the games, and takes the person out of the statistics."
        )
        self._editor = Card(
            self._title,
            Row((self.name, 1), Button(tr("Rename"), self._rename), gap=0.3),
            self.problem,
            (self.look, 1),
            Column(self.child, Label(about_childs_seat(), "small", "soft"), gap=0),
            Row(self._merge, Button(tr("Remove"), self._remove), None, gap=0.3),
            Label(about, "small", "soft"),
        )
        self._done, self.undo = FitLabel(align=LEFT), Button(tr("Undo"), self._undo)
        self.earlier = MenuButton(tr("Undo an earlier change"))
        everyone = Card(Row((self._ask, 1), self._confirm), (self.picker, 1))
        cards = Row((everyone, 1), (Scroller(Column(self._editor)), 1), gap=0.7)
        self.lay_out(self.heading((self._done, 3), self.undo, self.earlier), cards)

    @property
    def _person(self) -> Person | None:
        people = self._roster.people
        return people.get(self._id) or next(iter(by_name(people.everyone)), None)

    @property
    def _merging(self) -> bool:
        return self._merge_into is not None

    @property
    def _heir(self) -> Person | None:
        picked = self._roster.people.get(self._merge_into or "")
        return None if picked == self._person else picked

    def offers(self) -> Offers:
        return {Act.UNDO: Offer(self._undo if self._file.changes else None)}

    def entered(self) -> None:
        if self._file.changes:
            self._done.say(tr("Last change: {change}", change=self._told(self._file.changes[-1])))
        self._show()
        super().entered()

    def escape(self) -> None:
        if self._merging:
            self._toggle_merge()
        else:
            super().escape()

    def _show(self) -> None:
        person, everyone = self._person, self._roster.people.everyone
        self._id = person.id if person else ""
        heir = self._heir
        self.picker.show_people(everyone, [self._id, heir.id] if heir else [self._id])
        self._confirm.setVisible(heir is not None)
        self._editor.setVisible(person is not None)
        self._ask.say(tr("Choose or add a person"))
        if person:
            self._title.say(person.label, mark_of(person.player()).ink)
            self.name.setText(plain(person.label))
            self.look.show_mark(mark_of(person.player()))
            self.child.show_checked(person.child)
            self._merge.relabel(tr("Cancel") if self._merging else tr("Merge into…"))
            self._merge.setEnabled(len(everyone) > 1)
            if heir:
                names = {"name": person.label, "other": heir.label}
                self._ask.say(tr("Give the games of {name} to {other}?", **names))
            elif self._merging:
                self._ask.say(tr("Who gets the games of {name}?", name=person.label))
        changes = self._file.changes
        self.undo.setEnabled(bool(changes))
        listed = [change for change in reversed(changes) if change.edit != Edit.RESTYLE]
        choices = [(self._told(change), partial(self._take_back, change)) for change in listed]
        self.earlier.offer(tr("Undo another"), choices)
        self.earlier.setVisible(bool(listed) and len(changes) > 1)
        self.offers_changed.emit()

    def _told(self, change: Change) -> str:
        before, entries = change.before, self._roster.people.entries
        now = entries[before.id]
        match change.edit:
            case Edit.RENAME:
                return tr("{old} is now {name}.", old=before.label, name=now.label)
            case Edit.MERGE:
                heir = entries.get(now.merged_into, now)
                return tr("{name} is merged into {other}.", name=now.label, other=heir.label)
            case Edit.REMOVE:
                return tr("{name} is removed.", name=now.label)
            case Edit.RESTYLE:
                return tr("{name} has a new look.", name=now.label)

    def _change(self, change: Callable[[], object]) -> None:
        if self.problem.attempt(change):
            self._merge_into = None
            self._say(self._told(self._file.changes[-1]))
            self._show()

    def _say(self, text: str, ink: str = "") -> None:
        self._done.say(text, ink)
        announce(self, text)

    def _pick(self, player: Player) -> None:
        self.problem.hide()
        if self._merging:
            self._merge_into = player.person
        else:
            self._id = player.person
        self._show()
        if self._heir:
            announce(self, self._ask.text())

    def _merge_now(self) -> None:
        """First the games are searched for one that the two have played against each other."""
        if (person := self._person) and (heir := self._heir):
            job = Job(Worker.GAMES, last_meeting, person, heir, self._roster.people)
            failed = partial(self._say, tr("The games could not be read. Try again."), "bad")
            self._workers.run(self, job, partial(self._merge_unless_met, person, heir), failed)

    def _merge_unless_met(self, person: Person, heir: Person, meeting: Summary | None) -> None:
        if (person, heir) != (self._person, self._heir):
            return
        if meeting:
            text = tr(
                "{name} and {other} cannot be merged, because they have played each other: "
                "{game}, {time}.",
                name=person.label,
                other=heir.label,
                game=GAMES[meeting.game].title(),
                time=time_text(meeting.time),
            )
            self._toggle_merge()
            self.problem.tell(text)
        else:
            self._id = heir.id
            self._change(partial(self._file.merge, person.id, heir.id))
        self.first.setFocus()

    def _typed(self, name: str) -> None:
        if self._merging and not self._roster.people.named(name):
            raise GameError(tr("There is nobody called {name}.", name=name))
        self._pick(self._roster.named(name))

    def _toggle_merge(self) -> None:
        self._merge_into = None if self._merging else self._id
        self.problem.hide()
        self._show()
        announce(self, self._ask.text())

    def _rename(self) -> None:
        name = " ".join(self.name.text().split())
        if (person := self._person) and name != plain(person.label):
            self._change(partial(self._file.rename, person.id, name))
            if not self.problem.isVisible():
                # A text field would keep Ctrl+Z for itself.
                self.first.setFocus()

    def _restyle(self, mark: Mark) -> None:
        self._change(partial(self._file.restyle, self._id, **mark._asdict()))

    def _set_child(self, child: bool) -> None:
        self._file.set_child(self._id, child)

    def _remove(self) -> None:
        if person := self._person:
            self._change(partial(self._file.remove, person.id))
            # A second press must not remove the next person too.
            self.first.setFocus()

    def _undo(self) -> None:
        self._take_back(self._file.changes[-1])

    def _take_back(self, change: Change) -> None:
        told = self._told(change)
        try:
            self._file.undo(change)
        except GameError as error:
            self._say(str(error), "bad")
            return
        self._id, self._merge_into = change.before.id, None
        self.problem.hide()
        self._say(tr("Undone: {change}", change=told))
        if self.earlier.hasFocus() or (self.undo.hasFocus() and not self._file.changes):
            self.first.setFocus()
        self._show()
