"""A host and three phones, through an evening of both games and the pad, with restarts.

To add something that people do, give `Night` a method and `RandomEvening` a rule that calls it.
To add something that must always hold, call it from `all_is_well`.
"""

from collections import defaultdict
from contextlib import suppress
from random import Random

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from dicegames.core.errors import GameError
from dicegames.core.names import is_stock_name
from dicegames.games.catalog import GAMES
from dicegames.games.doubles.rules.options import Options
from dicegames.storage.folders import games_folder
from dicegames.storage.people import likeness
from tests.random_play.night import PHONES, Night
from tests.support.pencils import OthersEntries
from tests.support.promises import Promises, stored_games

NAMES = (
    "Ana",
    "Ben",
    "Cy",
    "Dee",
    "Eve",
    " ana",
    "D'Arcy",
    "D\u2019Arcy\u200b",
    "\u3164",
    "Player 2",
)
MARKS = "", "00000000aa", "00000000bb"
DOUBLES = Options(wins=1), Options("chips", rounds=2), Options("points", target=10)
FORWARD = "skip", "roll", "score", "use", "enter"
"""The kinds of action that bring any game to its end."""
AT_THE_PAD = "sit", "enter", "tap", "write", "choose", "correct", "undo"
FAIR_REFUSALS = "1 to 40 characters", "no room", "any more names"

games, names, phones = st.sampled_from(list(GAMES)), st.sampled_from(NAMES), st.sampled_from(PHONES)
luck = st.integers(0, 10_000)
"""The seed for a choice among what is on offer at that moment."""
at_a_table = precondition(lambda self: self.night.table)
in_play = precondition(lambda self: self.night.table and not self.night.table.state.finished)
refusable = suppress(GameError)


def any_of(actions, choose):
    """Each kind of action is as likely as another, however many there are of it."""
    kinds = defaultdict(list)
    for action in sorted(actions):
        kinds[action.split()[0]].append(action)
    return choose.choice(choose.choice(list(kinds.values())))


class RandomEvening(RuleBasedStateMachine):
    def __init__(self, promises):
        super().__init__()
        self.promises, self.night = promises, None
        self.marks = {}
        self.names = {}
        """By id, the name that each person had after the last step, or was given on purpose."""

    @initialize(doubles=st.sampled_from(DOUBLES), game=games)
    def begin(self, doubles, game):
        self.night = Night(doubles)
        self.night.play_friends(game)

    def teardown(self):
        if self.night:
            self.night.quit()

    def do(self, action):
        self.night.do(action)
        self.promises.note(self.night.table)

    def move_on(self, moves, choose):
        for _ in range(moves):
            table = self.night.table
            forward = [action for action in table.view().actions if action.startswith(FORWARD)]
            if table.state.finished or not forward:
                return
            self.do(any_of(forward, choose))

    # The host, between games

    @rule(
        start=st.sampled_from(["friends", "friends", "computer", "from_the_page", "real_dice"]),
        game=games,
        moves=st.sampled_from([3, 0, 30]),
    )
    def start_a_game(self, start, game, moves):
        with refusable:
            expected = self.phones_that_are_in() if start != "computer" else []
            getattr(self.night, f"play_{start}")(game)
            self.they_sit_or_are_told_why_not(expected)
            self.move_on(moves, Random(moves))

    @rule(name=st.sampled_from(NAMES[:2]), mark=st.sampled_from(MARKS), is_theirs=st.booleans())
    def paste_a_result(self, name, mark, is_theirs):
        self.night.paste_result(name, mark, is_theirs)

    @rule()
    def start_the_daily_game(self):
        self.night.play_daily()

    @precondition(lambda self: self.night.table and self.night.table.state.finished)
    @rule(luck=luck)
    def follow_the_result(self, luck):
        result = self.night.table.view().result
        if result and result.choices:
            with refusable:
                expected, action = (
                    self.phones_that_are_in(),
                    Random(luck).choice(result.choices).action,
                )
                self.night.follow_result(action)
                self.they_sit_or_are_told_why_not(expected if "rematch" in action else [])

    @rule(luck=luck, deletes=st.booleans())
    def open_a_stored_game(self, luck, deletes):
        stored = stored_games(games_folder())
        if stored:
            name = Random(luck).choice(sorted(stored, key=lambda name: stored[name][0].started))
            if deletes:
                self.night.delete_and_restore(name)
            self.night.resume(name)

    @rule(how=st.sampled_from(["go_home", "restart", "restart", "end_evening"]))
    def leave_the_table(self, how):
        getattr(self.night, how)()

    @rule(luck=luck, name=names, how=st.sampled_from(["play_as", "rename", "child", "remove"]))
    def change_a_person(self, luck, name, how):
        everyone = self.night.roster.people.everyone
        with refusable:
            if how == "play_as" or not everyone:
                self.night.play_as(name)
                return
            person = Random(luck).choice(everyone)
            if how == "rename":
                del self.names[person.id]
                self.night.rename(person, name)
            elif how == "child":
                self.night.set_child(person)
            else:
                self.night.remove(person)

    # The host, at the table

    @in_play
    @rule(luck=luck)
    def do_anything(self, luck):
        choose = Random(luck)
        for _ in range(5):
            # No job is run here, so a hint would never come.
            if actions := self.night.table.view().actions - {"hint"}:
                self.do(any_of(actions, choose))

    @in_play
    @rule(luck=luck)
    def play_to_the_end(self, luck):
        self.move_on(400, Random(luck))

    @rule(luck=luck)
    def use_a_row_of_the_players_page(self, luck):
        with refusable:
            self.night.use_a_row(Random(luck))

    @rule(answer=st.sampled_from(["confirm", "refuse", "free"]))
    def answer_the_phones(self, answer):
        self.night.answer_the_phones(answer)

    @rule(luck=luck)
    def let_a_crowd_arrive(self, luck):
        for name in Random(luck).sample(NAMES, 6):
            with refusable:
                self.night.add_person(name)

    @rule(name=names, who=st.sampled_from(["person", "person", "guest", "computer"]))
    def add_a_player(self, name, who):
        with refusable:
            getattr(self.night, f"add_{who}")(name)

    @at_a_table
    @rule(luck=luck, name=names)
    def name_a_seat(self, luck, name):
        with refusable:
            self.night.name_seat(Random(luck).choice(self.night.table.record.people), name)

    @in_play
    @rule(luck=luck)
    def settle_in_after_the_first_moves(self, luck):
        """Somebody arrives, and only then does a player give their name."""
        choose = Random(luck)
        self.move_on(1, choose)
        self.add_a_player(choose.choice(NAMES), "person")
        self.move_on(choose.randrange(3), choose)
        self.name_a_seat(luck, choose.choice(NAMES))

    # The phones

    @rule(phone=phones, name=names)
    def join_by_name(self, phone, name):
        """No name locks anybody out: only a blank one, or a full house, is refused."""
        for action in ("back", "stand"):
            self.night.tap(phone, action)
        self.night.answer_the_phones("refuse")
        self.tap(phone, "add", name)
        self.night.answer_the_phones("confirm")
        screen = self.night.screen(phone)
        is_fair = any(cause in screen.problem for cause in FAIR_REFUSALS)
        assert self.night.person_on(phone) or is_fair, (screen.problem, screen.note)

    @rule(luck=luck)
    def tap_anything(self, luck):
        choose = Random(luck)
        for phone in choose.choices(PHONES, k=6):
            if actions := self.night.screen(phone).actions:
                self.tap(phone, any_of(actions, choose), choose.choice(NAMES))

    @rule(game=games, luck=luck)
    def share_the_score_pad(self, game, luck):
        """Every phone takes a seat, and then they all enter and correct at once."""
        choose = Random(luck)
        with refusable:
            self.night.play_real_dice(game)
        for phone in [*PHONES, *choose.choices(PHONES, k=30)]:
            actions = self.night.screen(phone).actions
            if at_the_pad := [action for action in actions if action.startswith(AT_THE_PAD)]:
                self.tap(phone, any_of(at_the_pad, choose))

    def tap(self, phone, action, text=""):
        """On the score pad, no phone changes another seat's entry or its half-entered turn."""
        table = self.night.table
        on_the_pad = table and table.record.real_dice
        before = on_the_pad and OthersEntries(table, self.night.screen(phone).seat)
        renamed = self.night.person_on(phone) if action == "name" else None
        expected = self.phones_that_are_in()
        self.night.tap(phone, action, text)
        if before:
            before.assert_untouched()
        self.names.pop(renamed and renamed.person, None)
        if action.startswith("rematch") and self.night.table is not table:
            self.they_sit_or_are_told_why_not([*expected, phone])
        self.note_the_table()

    # What always holds

    def note_the_table(self):
        if self.night.table:
            self.promises.note(self.night.table)

    @invariant()
    def all_is_well(self):
        """The promises come first, as they wait for the disk."""
        self.note_the_table()
        self.promises.check(self.night.room.saves, self.night.games)
        self.every_screen_can_be_shown()
        self.a_company_has_one_evening_under_way()
        self.nobody_with_a_name_is_renamed_unasked()
        self.everybody_has_a_name_of_their_own()
        self.whoever_is_in_is_on_the_hosts_page()
        self.nobody_is_there_twice()

    def phones_that_are_in(self):
        """Lists those that read that they are in, or that they play from the next game on."""
        screens = {phone: self.night.screen(phone) for phone in PHONES}
        return [
            phone
            for phone, screen in screens.items()
            if screen.heading.startswith("You're in")
            or "from the next game" in screen.note
            or (screen.view and screen.view.result and screen.choices and not screen.note)
        ]

    def whoever_is_in_is_on_the_hosts_page(self):
        for phone in self.phones_that_are_in():
            assert self.night.person_on(phone).label in self.night.names_on_the_page()

    def they_sit_or_are_told_why_not(self, phones):
        for phone in phones:
            screen = self.night.screen(phone)
            assert "You" in screen.names or "you sit out" in screen.note

    def nobody_is_there_twice(self):
        night = self.night
        on_phones = [night.person_on(phone) for phone in PHONES if night.person_on(phone)]
        line_up = night.games.next_game.line_up.everybody
        for players in (on_phones, line_up, night.games.joining.seated(night.table)):
            people = [player.person for player in players if player.person]
            assert len(set(people)) == len(people)
        self.everybody_keeps_their_mark()

    def every_screen_can_be_shown(self):
        for phone in PHONES:
            assert self.night.screen(phone).heading

    def a_company_has_one_evening_under_way(self):
        evenings = {
            record.evening
            for record, state in stored_games(games_folder()).values()
            if state.finished and record.evening and len(record.people) > 1
        }
        assert sum(not self.night.games.evenings.view(id).over for id in evenings) <= 1

    def nobody_with_a_name_is_renamed_unasked(self):
        for person in self.night.roster.people.everyone:
            before = self.names.get(person.id, person.name)
            assert before == person.name or is_stock_name(before)
            self.names[person.id] = person.name

    def everybody_keeps_their_mark(self):
        for id, person in self.night.roster.people.entries.items():
            assert person.sender_mark
            assert person.sender_mark == self.marks.setdefault(id, person.sender_mark)

    def everybody_has_a_name_of_their_own(self):
        read = [likeness(person.name) for person in self.night.roster.people.everyone]
        assert "" not in read
        assert len(set(read)) == len(read)


def test_an_evening_loses_nothing(tmp_path_factory, monkeypatch, caplog, long):
    def on_a_new_install():
        monkeypatch.setenv("DICEGAMES_HOME", str(tmp_path_factory.mktemp("evening")))
        caplog.clear()
        return RandomEvening(Promises(caplog))

    # Shrinking a failure takes minutes. Without it, the steps are printed as they were taken.
    phases = [Phase.generate, Phase.shrink] if long else [Phase.generate]
    limits = settings(max_examples=300 if long else 15, stateful_step_count=40, phases=phases)
    run_state_machine_as_test(on_a_new_install, settings=limits)
