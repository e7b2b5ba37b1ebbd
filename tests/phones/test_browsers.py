"""What real browsers do to a page: dark modes, zoom, Back, translation and old age."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from dicegames.core.events import Roll
from dicegames.games.catalog import DOUBLES
from dicegames.records.record import Origin
from tests.phones.browser import button, heading

FIVES = (Roll((5, 5, 1, 2, 3)),)
ZOOMED = {"width": 180, "height": 320}


def test_the_pips_stay_dark_on_light_dice_in_a_forced_dark_mode(host, scan):
    host.start("Ana", "Ben", events=FIVES)
    page = scan("Ana", color_scheme="light")
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    die = Image.open(BytesIO(page.locator(".place .die").first.screenshot())).convert("L")
    pip, face = (die.getpixel((die.width // 2, int(die.height * y))) for y in (0.46, 0.15))
    assert face - pip > 150


def test_zoomed_in_the_page_scrolls_rather_than_crush_its_boxes(host, scan):
    host.start("Ana", "Ben", events=FIVES)
    page = scan("Ana")
    page.set_viewport_size(ZOOMED)
    heights = page.locator("button.box").evaluate_all("all => all.map(box => box.offsetHeight)")
    assert min(heights) >= 30
    button(page, "Roll").scroll_into_view_if_needed()
    expect(button(page, "Roll")).to_be_in_viewport(ratio=0.95)


def test_the_text_follows_the_browsers_size(host, scan):
    host.start("Ana", "Ben", events=FIVES)
    page = scan("Ana", color_scheme="light")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    expect(page.locator("body")).to_have_css("font-size", "21px")


@pytest.mark.parametrize(("origin", "opener"), [(Origin.APP, "More"), (Origin.REAL, "Fours")])
def test_back_closes_only_what_is_open(host, scan, origin, opener):
    host.start("Ana", "Ben", origin=origin)
    page = scan("Ana")
    for _ in range(2):
        button(page, opener).tap()
        expect(page.locator(".tray")).to_have_count(0)
        page.go_back()
        expect(page.locator(".tray")).to_be_visible()


TRANSLATABLE = """main => {
  const copy = main.cloneNode(true);
  for (const kept of copy.querySelectorAll("[translate=no]")) kept.remove();
  return copy.textContent;
}"""


def test_a_translating_browser_leaves_the_names_alone(host, scan):
    host.start("Mark", "Rose (2)", events=FIVES)
    page = scan("Rose")
    expect(page.locator(".guide")).to_contain_text("Mark is choosing")
    text = page.locator("main").evaluate(TRANSLATABLE)
    assert "is choosing" in text
    assert "Mark" not in text


def test_long_names_keep_what_tells_them_apart(host, scan):
    host.start("Ana", "Alexander" * 3, "Alexander" * 2 + "Alexandra", "Ben", events=FIVES)
    page = scan("Ana")
    expect(page.locator(".scores .part1")).to_have_text(["er", "ra"])
    for kept in page.locator(".scores :is(.part1, .own)").all():
        expect(kept).to_be_in_viewport(ratio=0.99)
        assert kept.evaluate("one => one.scrollWidth <= one.clientWidth + 1")


def test_the_last_of_eight_seats_sees_its_own_row(host, scan):
    host.start("Ana", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", game=DOUBLES)
    page = scan("Hal")
    page.set_viewport_size({"width": 320, "height": 500})
    expect(page.locator(".seats li", has_text="You")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(
    "aged",
    [
        lambda page: page.add_init_script("CSS.supports = () => false"),
        lambda page: page.route("**/main.js", lambda route: route.abort()),
    ],
    ids=["styles", "script"],
)
def test_a_browser_that_is_too_old_reads_which_version_it_needs(host, scan, aged):
    page = scan(before=aged, locale="de")
    expect(page.locator("body")).to_contain_text("zu alt")
    expect(page.locator("body")).to_contain_text("Safari 15.4")


def test_a_browser_that_is_new_enough_reads_nothing_of_versions(host, scan):
    expect(heading(page := scan())).to_be_visible()
    assert "too old" not in page.locator("body").text_content()
