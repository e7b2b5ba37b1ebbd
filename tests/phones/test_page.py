"""The real page in Chromium, on a small phone, in a context that the browser calls insecure."""

import re

import pytest
from playwright.sync_api import expect, sync_playwright

from dicegames.core.events import Roll
from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.ruleset import YATZY
from dicegames.people.roster import computer
from dicegames.records.record import Origin
from tests.phones.browser import INSECURE, SMALL, launch, new_phone
from tests.phones.host import GIVE_UP_AFTER, LOOPBACK, Host

expect.set_options(timeout=1000 * GIVE_UP_AFTER)
THREE_FOURS = (Roll((4, 2, 4, 4, 6)),)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield (browser := launch(playwright))
        browser.close()


@pytest.fixture
def host(request):
    yield (host := Host(getattr(request, "param", INSECURE)))
    host.close()


@pytest.fixture(scope="module")
def idle_phones():
    """They are used again, as a new one is slow to start."""
    return []


@pytest.fixture
def scan(browser, idle_phones, host):
    """Opens the link on another phone. An error on its page, or a breach of the policy, fails."""
    pages, errors = [], []

    def scan(name="", link="", before=None, **settings):
        plain = not (before or settings)
        if idle_phones and plain:
            page = idle_phones.pop()
        else:
            page = new_phone(browser, reduced_motion="reduce", **settings)
        pages.append((page, plain))
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("console", lambda said: "Policy" in said.text and errors.append(said.text))
        if before:
            before(page)
        page.goto(link or host.invitation.link)
        if name:
            button(page, name).tap()
            page.locator(".table").wait_for(state="attached")
        return page

    yield scan
    for page, plain in pages:
        if plain:
            page.evaluate("localStorage.clear()")
            page.goto("about:blank")
            page.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})
            idle_phones.append(page)
        else:
            page.context.close()
    assert errors == []


def button(page, start):
    return page.get_by_role("button", name=re.compile("^" + re.escape(start)))


def heading(page):
    return page.get_by_role("heading", level=1)


def play_to_the_end(page, host):
    """Presses the first of the buttons that get a game on, until there is a result."""
    steps = ".write", "button.box[aria-pressed]", ".option[aria-pressed=false]", ".table .main"
    steps = [f"{step}:enabled" for step in steps]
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
    expect(ana.locator(".rolls .left")).to_have_count(1)
    button(ana, "Chance").tap()
    button(ana, f"Write {sum(host.table.state.dice)} in Chance").tap()
    expect(heading(ben)).to_have_text("Your turn, Ben")
    assert [event.split()[0] for event in host.events] == ["roll", "keep", "roll", "score"]


def test_a_whole_game_of_five_dice_ends_on_its_result_and_a_rematch(host, scan):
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


def test_a_zero_is_asked_about_and_can_be_undone(host, scan):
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


def test_the_score_pad_takes_points_and_faces(host, scan):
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


def test_a_reload_in_mid_turn_keeps_the_seat_the_dice_and_the_holds(host, scan):
    host.start("Ana", "Ben", events=THREE_FOURS)
    ana = scan("Ana")
    button(ana, "Die 3").tap()
    expect(button(ana, "Roll 4 dice")).to_be_visible()
    ana.reload()
    expect(button(ana, "Die 3: 4")).to_have_attribute("aria-pressed", "true")
    expect(heading(ana)).to_have_text("Your turn, Ana")


def test_a_dropped_connection_is_told_and_loses_its_tap_and_nothing_else(host, scan):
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


def test_the_page_follows_the_phones_language_and_theme(host, scan):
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


def test_a_turn_needs_no_scrolling_and_has_room_for_a_thumb(host, scan):
    six = "Ana", "Ben", "Cy", "Dee", "Eve", "Fay"
    host.start(*six, events=THREE_FOURS)
    assert_all_in_reach(page := scan("Ana"), buttons=13 + 5 + 2)
    host.start(*six, options=YATZY, events=THREE_FOURS)
    assert_all_in_reach(page, buttons=15 + 5 + 2, least=34)
    lead = (Roll((6,)), *[Roll((1,))] * 7)
    host.start(*six, "Gus", "Hal", game=DOUBLES, options=Options("points"), events=lead)
    assert_all_in_reach(page, buttons=3 + 2)
