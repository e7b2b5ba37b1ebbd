"""A person's name and emblem, merging them with another and removing them, each with undo."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from dicegames.core.errors import GameError
from dicegames.core.names import plain
from dicegames.core.players import Mark, Player, is_unnamed
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.people.figures import last_meeting
from dicegames.storage.people import Person
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.people_format import Change, Edit
from dicegames.storage.summary import Summary
from dicegames.ui.locale import time_text
from dicegames.ui.pages.person.looks import LookChoice
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.labels import Divider, Label
from dicegames.ui.widgets.layout import Card, Column, Inset, Row
from dicegames.ui.widgets.people import mark_of
from dicegames.ui.widgets.picker import PersonPicker, ProblemLabel
from dicegames.ui.workers import Workers
from dicegames.workers.job import Job, Worker


class Edited(Protocol):
    def __call__(self, id: str, *, games_moved: bool) -> None:
        """Hears whom a change was about, and whether it changed whose the games are."""


class PersonEditor(Column):
    def __init__(self, file: PeopleFile, workers: Workers, edited: Edited) -> None:
        self._file, self._workers, self._edited = file, workers, edited
        self._player = Player("")
        self._heir: Person | None = None
        """During a merge, this is the person who is picked to get the games."""
        self._last_change, self.undo = Label(ink="soft"), Button(tr("Undo"), self.undo_last)
        self._undoing = Inset(Row((self._last_change, 1), self.undo), pad=0.5)
        self._editing, self._merging = self._editing_card(), self._merging_card()
        super().__init__((self._editing, 1), (self._merging, 1))
        self._merging.hide()

    def _editing_card(self) -> Card:
        self._question, self.problem = Label(role="heading"), ProblemLabel()
        self.name, self.look = TextField(tr("Name")), LookChoice(self._restyle)
        self.name.returnPressed.connect(self._rename)
        self._merge = Button(tr("Merge into…"), self._begin_merge)
        self._remove_button = Button(tr("Remove"), self._remove)
        about = tr(
            "Merging gives this person's games to another. "
            "Removing keeps the games, and takes the person out of the statistics."
        )
        return Card(
            self._question,
            Row((self.name, 1), Button(tr("Save the name"), self._rename), gap=0.4),
            self.problem,
            Label(tr("Colour and emblem"), "heading"),
            (self.look, 1),
            Divider(),
            Row(self._merge, self._remove_button, None, gap=0.4),
            Label(about, "small", "soft"),
            self._undoing,
        )

    def _merging_card(self) -> Column:
        self._merge_question, self.picker = (
            Label(role="heading"),
            PersonPicker(self._pick, self._typed),
        )
        self._confirm = Button(tr("Merge"), self._merge_now, "main")
        answers = Row(self._confirm, Button(tr("Cancel"), self.cancel_merge), None, gap=0.4)
        return Column(Card(self._merge_question, self.picker, answers), None)

    def show_player(self, player: Player) -> None:
        self._player = player
        self._question.say(tr("What is your name?") if is_unnamed(player) else tr("Name"))
        self.name.setText(plain(player.label))
        if is_unnamed(player):
            self.name.selectAll()
        self.problem.hide()
        self.look.show_mark(mark_of(player))
        is_stored = self._file.people.of(player) is not None
        self._merge.setEnabled(is_stored and len(self._file.people.everyone) > 1)
        self._remove_button.setEnabled(is_stored)
        changes = self._file.changes
        self._undoing.setVisible(bool(changes))
        self.undo.setEnabled(bool(changes))
        if changes:
            self._last_change.say(tr("Last change: {change}", change=self._told(changes[-1])))

    def _person(self) -> Person:
        """Somebody whom the app has made up is stored with their first change."""
        self._file.adopt([self._player])
        if person := self._file.people.of(self._player):
            return person
        raise GameError(tr("That person has been removed."))

    # Changes

    def _change(self, change: Callable[[str], object], *, games_moved: bool = False) -> None:
        if self.problem.attempt(lambda: change(self._person().id)):
            done = self._file.changes[-1]
            announce(self, self._told(done))
            self._edited(done.before.id, games_moved=games_moved)

    def _rename(self) -> None:
        name = " ".join(self.name.text().split())
        if name != plain(self._player.label):
            self._change(partial(self._file.rename, name=name))

    def _restyle(self, mark: Mark) -> None:
        self._change(partial(self._file.restyle, **mark._asdict()))

    def _remove(self) -> None:
        self._change(self._file.remove, games_moved=True)

    def undo_last(self) -> None:
        self.cancel_merge()
        change = self._file.changes[-1]
        undone = tr("Undone: {change}", change=self._told(change))
        self._file.undo()
        self._edited(change.before.id, games_moved=True)
        self._last_change.say(undone)
        self._undoing.show()
        announce(self, undone)

    def _told(self, change: Change) -> str:
        before, entries = change.before, self._file.people.entries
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

    # Merging

    def _begin_merge(self) -> None:
        self.problem.hide()
        self._merging.show()
        self.picker.name.setFocus()
        self._editing.hide()
        self._ask_for(None)

    def cancel_merge(self) -> bool:
        """Returns whether a merge was under way."""
        if self._merging.isHidden():
            return False
        self._heir = None
        self._editing.show()
        self._merge.setFocus()
        self._merging.hide()
        return True

    def _ask_for(self, heir: Person | None) -> None:
        self._heir, name = heir, self._player.label
        others = [other for other in self._file.people.everyone if other.id != self._player.person]
        self.picker.show_people(others, [heir.id] if heir else [])
        self._confirm.setEnabled(heir is not None)
        if heir:
            question = tr("Give the games of {name} to {other}?", name=name, other=heir.label)
        else:
            question = tr("Who gets the games of {name}?", name=name)
        self._merge_question.say(question)
        announce(self, question)

    def _pick(self, player: Player) -> None:
        self._ask_for(self._file.people.of(player))

    def _typed(self, name: str) -> None:
        if not (heir := self._file.people.named(name)):
            raise GameError(tr("There is nobody called {name}.", name=name))
        if heir.id == self._player.person:
            raise GameError(tr("Choose two different people to merge."))
        self._ask_for(heir)

    def _merge_now(self) -> None:
        """First the games are searched for one that the two have played against each other."""
        if heir := self._heir:
            job = Job(Worker.GAMES, last_meeting, self._person(), heir, self._file.people)
            failed = partial(
                self.picker.problem.tell, tr("The games could not be read. Try again.")
            )
            self._workers.run(
                self, job, partial(self._merge_unless_met, self._player, heir), failed
            )

    def _merge_unless_met(self, player: Player, heir: Person, meeting: Summary | None) -> None:
        if (player, heir) != (self._player, self._heir):
            return
        self.cancel_merge()
        if meeting:
            text = tr(
                "{name} and {other} cannot be merged, because they have played each other: "
                "{game}, {time}.",
                name=player.label,
                other=heir.label,
                game=GAMES[meeting.game].title(),
                time=time_text(meeting.time),
            )
            self.problem.tell(text)
        else:
            self._change(partial(self._file.merge, into=heir.id), games_moved=True)
