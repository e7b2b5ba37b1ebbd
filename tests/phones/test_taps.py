"""A real thumb's timing, on a page whose clock moves only when the test says so."""

import pytest
from playwright.sync_api import expect

from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.records.notation import parse_event
from dicegames.records.record import Origin
from tests.phones.browser import button
from tests.support.games import turns

A_WHILE, DOUBLE_TAP, DELAY = 700, 250, 200
"""In milliseconds."""
COUNT_TAPS = """window.landed = 0;
const count = ({ target }) => { landed += !!target.closest("button:enabled"); };
addEventListener("click", count, true)"""
FOURS, STRAIGHT = ["roll 4 2 4 4 6"], ["roll 2 3 4 5 6"]
PAD = {"origin": Origin.REAL}
POINTS = {"game": DOUBLES, "options": Options("points", target=10)}


class Thumb:
    """Ana's phone. While its link is slow, what it sends is held up on the way."""

    def __init__(self, scan):
        self.is_slow, self._held_up = False, []
        self.page = scan(before=self._prepare)
        self.tap_calmly("Ana")

    def _prepare(self, page):
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.add_init_script(COUNT_TAPS)
        page.route_web_socket("**/table", self._carry)

    def _carry(self, line):
        self._far = line.connect_to_server()
        line.on_message(
            lambda sent: (self._held_up.append if self.is_slow else self._far.send)(sent)
        )

    def wait(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def deliver(self):
        self.wait(DELAY)
        self.is_slow = False
        for sent in self._held_up:
            self._far.send(sent)

    def place_of(self, name):
        box = button(self.page, name).bounding_box()
        return box["x"] + box["width"] / 3, box["y"] + box["height"] / 2

    def tap(self, place):
        """Says whether the tap reached a control."""
        before = self.page.evaluate("landed")
        self.page.mouse.click(*place)
        return self.page.evaluate("landed") > before

    def tap_calmly(self, name):
        """Gives the place of the tap, once the screen has changed by it."""
        expect(button(self.page, name)).to_be_visible()
        self.wait(A_WHILE)
        place, shown = self.place_of(name), self.page.locator("main")
        before = shown.text_content()
        assert self.tap(place)
        expect(shown).not_to_have_text(before)
        return place


def start(host, events, *others, **choices):
    host.start("Ana", *others, events=tuple(map(parse_event, events)), **choices)


SCREEN_CHANGES = [
    ([], {}, ["Roll"]),
    (FOURS, {}, ["More", "‹ Back"]),
    (FOURS, {}, ["More", "Leave the game", "‹ Back"]),
    (FOURS, {}, ["Fours", "Write"]),
    (FOURS, {}, ["Ones", "Write", "Rethink"]),
    (FOURS, {}, ["Ones", "Write", "Write the zero"]),
    (STRAIGHT, {}, ["Write 40"]),
    (turns(seats=1), {}, ["Play again"]),
    ([], PAD, ["Ones"]),
    ([], PAD, ["Chance", "28"]),
    ([], PAD, ["Fours", "Cancel"]),
    (["write ones 2", "write twos 4"], PAD, ["Correct"]),
    (["write ones 2"], PAD, ["Ones", "Change the box"]),
    (["roll 6", "roll 1"], POINTS, ["2 dice"]),
]
"""Each is a game's events, its other choices, and the controls to tap in it."""


def test_the_second_half_of_a_double_tap_lands_on_nothing(host, scan):
    """One phone goes through all the games, as a new one is slow to start."""
    host.do(host.room.settings.change, ask_before_zero=True)
    start(host, [])
    thumb = Thumb(scan)
    for events, choices, taps in SCREEN_CHANGES:
        host.do(host.invitation.show, None)
        expect(thumb.page.locator(".title")).to_have_count(0)
        others = ["Ben"] if "game" in choices or "Leave the game" in taps else []
        start(host, events, *others, **choices)
        expect(thumb.page.locator(".title")).to_have_count(1)
        for name in taps:
            place = thumb.tap_calmly(name)
            thumb.wait(DOUBLE_TAP)
            assert not thumb.tap(place), (name, taps)


def test_a_second_tap_lands_on_nothing_when_the_answer_to_the_first_is_late(host, scan):
    start(host, STRAIGHT)
    thumb = Thumb(scan)
    place = thumb.place_of("Write 40")
    thumb.wait(A_WHILE)
    thumb.is_slow = True
    assert thumb.tap(place)
    thumb.wait(DOUBLE_TAP)
    thumb.deliver()
    expect(button(thumb.page, "Write 40")).to_have_count(0)
    assert not thumb.tap(place)


def test_a_control_that_appears_unasked_waits_a_moment(host, scan):
    start(host, ["roll 1 1 2 3 4", "score ones", *FOURS], "Ben")
    thumb = Thumb(scan)
    thumb.wait(A_WHILE)
    host.play("score fours")
    expect(button(thumb.page, "Roll")).to_be_disabled()
    thumb.wait(A_WHILE)
    expect(button(thumb.page, "Roll")).to_be_enabled()


@pytest.mark.parametrize(
    ("events", "choices", "taps", "last"),
    [
        (FOURS, {}, ["Fours", "Write"], "score fours"),
        (FOURS, {}, ["Die 1", "Die 3", "Die 4", "Roll 2 dice"], "keep 4 4 4"),
        ([], PAD, ["Large straight", "40"], "write large_straight 40"),
    ],
)
def test_different_controls_take_taps_with_no_time_between(host, scan, events, choices, taps, last):
    start(host, events, "Ben", **choices)
    thumb = Thumb(scan)
    thumb.wait(A_WHILE)
    for name in taps[:-1]:
        assert thumb.tap(thumb.place_of(name))
    shown = thumb.page.locator("main")
    place, before = thumb.place_of(taps[-1]), shown.text_content()
    assert thumb.tap(place)
    expect(shown).not_to_have_text(before)
    assert last in host.events


def test_quick_faces_all_count_on_a_slow_link(host, scan):
    start(host, [], **PAD)
    thumb = Thumb(scan)
    thumb.wait(A_WHILE)
    thumb.is_slow = True
    for face in "44421":
        assert thumb.tap(thumb.place_of(f"Enter a {face}"))
    thumb.deliver()
    expect(button(thumb.page, "Fours")).to_contain_text("12")
    assert host.events == ["roll 4 4 4 2 1"]
