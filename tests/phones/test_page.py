"""The real page in Chromium, on a small phone, in a context that the browser calls insecure."""

import pytest
from playwright.sync_api import expect

from dicegames.core.events import Roll
from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Write
from dicegames.games.five_dice.rules.ready import GENERALA
from dicegames.games.five_dice.rules.ruleset import YATZY
from dicegames.people.roster import computer
from dicegames.records.notation import parse_event
from dicegames.records.record import Origin
from tests.phones.browser import INSECURE, SMALL, button, heading
from tests.phones.host import LOOPBACK, Host
from tests.support.games import turns

THREE_FOURS = (Roll((4, 2, 4, 4, 6)),)


@pytest.fixture
def host(request):
    yield (host := Host(getattr(request, "param", INSECURE)))
    host.close()


def play_to_the_end(page, host):
    """Presses the first of the buttons that get a game on, until there is a result."""
    steps = "[aria-label^=Write]", "button.box[aria-pressed=false]", ".option[aria-pressed=false]"
    steps = [f"{step}:enabled" for step in (*steps, ".table .main")]
    roll = page.locator(steps[-1])
    while True:
        page.locator(", ".join([*steps, ".result"])).first.wait_for()
        if page.locator(".result").count():
            return
        step = roll if host.table.record.game == DOUBLES and roll.count() else None
        step = step or next((s for s in map(page.locator, steps) if s.count()), None)
        if step:
            step.evaluate_all("buttons => buttons[0]?.click()")


@pytest.mark.parametrize("host", [LOOPBACK, INSECURE], indirect=True)
def test_a_turn_is_played_by_the_names_of_its_controls(host, scan):
    host.start("Ana", "Ben")
    ana, ben = scan("Ana"), scan("Ben")
    assert ana.evaluate("isSecureContext") == (LOOPBACK in ana.url)
    expect(heading(ana)).to_have_text("Your turn, Ana")
    expect(button(ben, "Roll")).to_have_count(0)
    button(ana, "Roll").tap()
    button(ana, "Die 1").tap()
    button(ana, "Die 3").tap()
    expect(ben.get_by_role("button", pressed=True)).to_have_count(2)
    expect(button(ben, "Die 3")).to_have_accessible_name(f"Die 3: {host.table.state.dice[2]}")
    button(ana, "Roll 3 dice").tap()
    expect(ana.locator(".rolls")).to_have_text("●○○")
    button(ana, "Chance").tap()
    button(ana, f"Write {sum(host.table.state.dice)} in Chance").tap()
    expect(heading(ben)).to_have_text("Your turn, Ben")
    assert [event.split()[0] for event in host.events] == ["roll", "keep", "roll", "score"]


def test_a_journey_through_five_dice_to_a_rematch(host, scan):
    host.start("Ana", computer("classic"))
    play_to_the_end(ana := scan("Ana"), host)
    assert host.table.state.finished
    scores = sorted(host.table.state.scores, reverse=True)
    expect(ana.locator("ol b")).to_have_text(list(map(str, scores)))
    button(ana, "Rematch").tap()
    expect(heading(ana)).to_have_text("Your turn, Ana")
    assert host.table.state.seat == 1


@pytest.mark.parametrize(
    "options", [Options(wins=2), Options("chips", rounds=2), Options("points", target=25)]
)
def test_a_whole_game_of_doubles(host, scan, options):
    host.start("Ana", computer("classic"), game=DOUBLES, options=options)
    play_to_the_end(ana := scan("Ana"), host)
    assert host.table.state.finished
    expect(button(ana, "Rematch")).to_be_enabled()


def test_a_confirmed_zero_can_be_undone(host, scan):
    host.do(host.room.settings.change, ask_before_zero=True)
    host.start("Ana", "Ben", events=THREE_FOURS)
    ana = scan("Ana")
    button(ana, "Ones").tap()
    button(ana, "Write 0 in Ones").tap()
    expect(ana.locator(".guide")).to_contain_text("Write a zero in Ones all the same?")
    button(ana, "Write the zero").tap()
    button(ana, "Undo").tap()
    expect(button(ana, "Ones")).to_be_enabled()
    assert len(host.events) == 1


def test_the_score_pad_takes_a_turn_in_either_form(host, scan):
    host.start("Ana", origin=Origin.REAL)
    ana = scan("Ana")
    button(ana, "Fours").tap()
    button(ana, "12").tap()
    for entered, face in enumerate((6, 6, 6, 2, 2), 1):
        button(ana, f"Enter a {face}").tap()
        expect(button(ana, f"Die {entered}: {face}")).to_be_visible()
    button(ana, "Full house").tap()
    button(ana, "Write 25").tap()
    expect(ana.locator(".scores b")).to_have_text("37")


def test_two_phones_write_on_the_score_pad_at_once(host, scan):
    host.start("Ana", "Ben", origin=Origin.REAL, events=(Write(Box.CHANCE, 22),))
    ana, ben = scan("Ana"), scan("Ben")
    for face in (6, 6, 6):
        button(ben, f"Enter a {face}").tap()
    button(ana, "Chance").tap()
    button(ben, "Enter a 2").tap()
    button(ana, "25").tap()
    expect(ana.locator(".guide")).to_contain_text("Changed.")
    button(ben, "Enter a 1").tap()
    expect(button(ben, "Sixes")).to_contain_text("18")
    assert host.events == ["write chance 25", "roll 6 6 6 2 1"]


def test_an_early_box_is_changed_from_the_result_of_the_score_pad(host, scan):
    host.start("Ana", origin=Origin.REAL, events=tuple(map(parse_event, turns(seats=1))))
    ana = scan()
    for name in ("Ana", "Change an entry", "Ones", "3"):
        button(ana, name).tap()
    expect(button(ana, "Change an entry")).to_be_visible()
    assert host.events[0] == "write ones 3"


def test_the_number_of_dice_is_fixed_on_the_phone_that_corrects_the_roll(host, scan):
    events = tuple(map(parse_event, ("roll 6", "roll 1", "use 3", "roll 2 2 1")))
    host.start(
        "Ana", "Ben", game=DOUBLES, options=Options("points"), origin=Origin.REAL, events=events
    )
    ana = scan("Ana")
    for name in ("More", "Change a roll", "2 dice", "Enter a 4", "Enter a 4"):
        button(ana, name).tap()
    expect(ana.locator(".guide")).to_contain_text("Changed.")
    assert host.events[2:] == ["use 2", "roll 4 4"]


def test_a_player_who_waits_to_leave_the_pad_can_still_enter_their_hand(host, scan):
    events = tuple(map(parse_event, ("roll 6", "roll 1", "roll 2 2 1")))
    host.start("Ana", "Ben", game=DOUBLES, origin=Origin.REAL, events=events)
    host.play("leave 1")
    expect(button(scan("Ben"), "Enter a 4")).to_be_enabled()


def test_a_chosen_box_says_what_it_needs(host, scan):
    host.start("Ana", "Ben", options=YATZY, events=(Roll((1, 2, 3, 4, 4)),))
    button(ana := scan("Ana"), "Small straight").tap()
    expect(ana.locator(".guide")).to_contain_text("Exactly 1-2-3-4-5.")


def test_a_second_tap_lets_a_chosen_box_go(host, scan):
    host.start("Ana", "Ben", events=THREE_FOURS)
    button(ana := scan("Ana"), "Fours").tap()
    expect(button(ana, "Write")).to_be_enabled()
    button(ana, "Fours").tap()
    expect(button(ana, "Write")).to_have_count(0)


def test_a_hint_shows_while_a_box_is_chosen(host, scan, tables):
    host.start(host.do(host.room.people, "Ana")[0]._replace(help=True), "Ben", events=THREE_FOURS)
    button(ana := scan("Ana"), "Chance").tap()
    button(ana, "Hint").tap()
    expect(ana.locator(".guide .hint")).to_be_in_viewport()


def test_a_journey_out_of_a_game_with_the_way_back(host, scan):
    host.start("Ana", "Ben", events=THREE_FOURS)
    ana = scan("Ana")
    for name in ("Die 1", "More", "Leave the game"):
        button(ana, name).tap()
    expect(ana.locator("main")).to_contain_text("The others play on without you.")
    button(ana, "Leave the game").tap()
    expect(heading(ana)).to_have_text("You have left")
    button(ana, "Come back").tap()
    expect(button(ana, "Die 1")).to_have_attribute("aria-pressed", "true")


def test_a_childs_gold_button_writes_the_starred_box(host, scan, tables):
    [ana] = host.do(host.room.people, "Ana")
    host.do(host.room.roster.file.set_child, ana.person, True)
    host.start(ana, "Ben", events=(Roll((2, 3, 4, 5, 6)),))
    page = scan("Ana")
    expect(button(page, "Large straight").locator(".star")).to_be_visible()
    page.locator(".controls .main:has(.star):has(.hand)").tap()
    expect(heading(page)).to_have_text("You're next")
    assert host.events[-1] == "score large_straight"


def test_a_childs_stars_point_to_rolling_on_while_that_is_better(host, scan, tables):
    [ana] = host.do(host.room.people, "Ana")
    host.do(host.room.roster.file.set_child, ana.person, True)
    host.start(ana, "Ben", events=THREE_FOURS)
    page = scan("Ana")
    expect(page.locator(".place .star")).to_have_count(3)
    expect(page.locator(".controls .main:has(.star) .holds .die")).to_have_count(3)
    page.locator(".controls .main").tap()
    expect(page.locator(".controls .main:has(.star) .cup")).to_be_visible()
    expect(page.locator(".box .star")).to_have_count(0)


def test_a_tap_on_the_dice_rolls_them(host, scan):
    host.start("Ana", "Ben")
    (ana := scan("Ana")).locator(".tray .felt").tap()
    expect(button(ana, "Chance")).to_be_enabled()


def test_a_reload_in_mid_turn_keeps_the_turn_as_it_was(host, scan):
    host.start("Ana", "Ben", events=THREE_FOURS)
    ana = scan("Ana")
    button(ana, "Die 3").tap()
    expect(button(ana, "Roll 4 dice")).to_be_visible()
    ana.reload()
    expect(button(ana, "Die 3: 4")).to_have_attribute("aria-pressed", "true")
    expect(heading(ana)).to_have_text("Your turn, Ana")


def test_a_dropped_connection_loses_only_its_tap(host, scan):
    host.start("Ana", "Ben", events=THREE_FOURS)
    lines, wifi = [], {"up": True}

    def carry(line):
        lines.append(line)
        if wifi["up"]:
            far = line.connect_to_server()
            line.on_message(lambda message: wifi["up"] and far.send(message))

    ana = scan("Ana", before=lambda page: page.route_web_socket("**/table", carry))
    wifi["up"] = False
    button(ana, "Roll").tap()
    lines[0].close()
    expect(ana.locator("#connection")).to_have_text("Not connected. Trying again…")
    expect(button(ana, "Roll")).to_be_disabled()
    host.play("hold 0 2 3")
    wifi["up"] = True
    ana.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(button(ana, "Roll 2 dice")).to_be_enabled()
    expect(ana.locator("#connection")).to_be_empty()
    assert len(host.events) == 1


def test_a_new_scan_after_a_restart_returns_to_the_seat(host, scan):
    host.start("Ana", "Ben")
    ben = scan("Ben")
    host.restart()
    expect(heading(ben)).to_have_text("Waiting to be let in")
    ben.goto(host.invitation.link)
    expect(heading(ben)).to_have_text("You're next")


def test_the_bare_address_shows_nothing_until_the_host_lets_it_in(host, scan):
    host.start("Ana", "Ben")
    page = scan(link=f"http://{host.invitation.host}")
    expect(heading(page)).to_have_text("Waiting to be let in")
    assert "Ana" not in page.content()
    host.do(host.invitation.let_in, host.invitation.phones[0])
    button(page, "Just watch").tap()
    expect(heading(page)).to_have_text("Ana's turn")
    host.end()
    expect(page.locator("main")).to_contain_text("The invitation has ended.")


def test_a_name_stays_text(host, scan):
    name, page = "<img src=x onerror=alert(1)> {n} &amp;", scan()
    button(page, "Somebody new").tap()
    page.get_by_label("Your name").fill(name)
    button(page, "Join").tap()
    expect(heading(page)).to_have_text(f"You're in, {name}")
    expect(page.locator("img")).to_have_count(0)


def test_the_page_follows_the_phones_preferences(host, scan):
    host.start("Ana", "Ben", events=THREE_FOURS)
    page = scan("Ana", locale="de-AT", color_scheme="dark")
    expect(button(page, "Vierer,")).to_be_visible()
    expect(page.locator(".sheet")).to_have_css("background-color", "rgb(38, 40, 50)")


def test_the_chime_comes_with_the_turn_unless_it_is_turned_off(host, scan):
    host.start("Ana", "Ben", events=THREE_FOURS)
    count = "window.chimes = 0; navigator.vibrate = () => { window.chimes += 1; }"
    ben = scan("Ben", before=lambda page: page.add_init_script(count))
    host.play("score fours")
    expect(heading(ben)).to_have_text("Your turn, Ben")
    assert ben.evaluate("chimes") == 1
    button(ben, "More").tap()
    ben.get_by_role("switch", name="Sound").tap()
    host.play("roll", "score chance", "roll")
    expect(heading(ben)).to_have_text("You're next")
    host.play("score chance")
    expect(heading(ben)).to_have_text("Your turn, Ben")
    assert ben.evaluate("chimes") == 1


SHOW_AUDIO_STATES = """window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    const states = [];
    this.onstatechange = () => {
      states.push(this.state);
      document.body.dataset.audio = states.join(" ");
    };
  }
}"""


def test_the_audio_runs_only_for_a_chime(host, scan):
    host.start("Ana", "Ben", events=THREE_FOURS)
    body = scan("Ben", before=lambda page: page.add_init_script(SHOW_AUDIO_STATES)).locator("body")
    expect(body).to_have_attribute("data-audio", "running suspended")
    host.play("score fours")
    expect(body).to_have_attribute("data-audio", "running suspended running suspended")


def assert_all_in_reach(page, buttons, least=44):
    """Upright and sideways."""
    boxes = "all => all.map(one => one.getBoundingClientRect().toJSON())"
    expect(page.get_by_role("button")).to_have_count(buttons)
    for width, height in (SMALL, SMALL[::-1]):
        page.set_viewport_size({"width": width, "height": height})
        for box in page.get_by_role("button").evaluate_all(boxes):
            assert 0 <= box["left"] < box["right"] <= width
            assert 0 <= box["top"] < box["bottom"] <= height
            assert min(box["height"], box["width"]) >= least


def test_every_button_of_a_turn_is_in_a_thumbs_reach(host, scan):
    six = "Ana", "Ben", "Cy", "Dee", "Eve", "Fay"
    host.start(*six, events=THREE_FOURS)
    assert_all_in_reach(page := scan("Ana"), buttons=13 + 5 + 3)
    host.start(*six, options=YATZY, events=THREE_FOURS)
    assert_all_in_reach(page, buttons=15 + 5 + 3, least=34)
    lead = (Roll((6,)), *[Roll((1,))] * 7)
    host.start(*six, "Gus", "Hal", game=DOUBLES, options=Options("points"), events=lead)
    assert_all_in_reach(page, buttons=3)
    page.get_by_role("button", name="Choose the dice").click()
    assert_all_in_reach(page, buttons=3 + 2)


def test_a_correction_of_doubles_can_be_cancelled_without_the_menu(host, scan):
    rolls = tuple(map(parse_event, ("roll 6", "roll 1", "roll 2 2 1")))
    host.start("Ana", "Ben", game=DOUBLES, origin=Origin.REAL, events=rolls)
    button(ana := scan("Ana"), "More").tap()
    button(ana, "Change a roll").tap()
    button(ana, "Cancel").tap()
    expect(heading(ana)).to_have_text("Ben's turn")


def test_the_points_of_five_alike_from_a_later_roll_are_marked(host, scan):
    host.start("Ana", "Ben", options=GENERALA, origin=Origin.REAL)
    ana = scan("Ana")
    host.play(*["enter 4"] * 5, "later_roll")
    expect(ana.locator(".tile.marked b")).to_have_text("50")


def test_a_long_hint_is_whole_on_a_small_phone(host, scan, tables):
    [ana] = host.do(host.room.people, "Ana")
    host.start(ana._replace(help=True), "Ben", events=(Roll((1, 5, 4, 4, 1)),))
    button(page := scan("Ana"), "Hint").tap()
    expect(page.locator(".guide .hint")).to_be_visible()
    for part in (".guide p", ".controls"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_short_name_is_whole_beside_long_ones(host, scan):
    host.start("Ana", "Alexander", "Maximiliana", "Ben", events=THREE_FOURS)
    ben = scan("Ana").locator(".scores .part0", has_text="Ben")
    assert ben.evaluate("name => name.scrollWidth <= name.clientWidth")
