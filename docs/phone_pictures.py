"""Takes pictures of the phone's page in Chromium.

python -m docs.phone_pictures                             docs/images/phones.png
python -m docs.phone_pictures DIR WIDTH HEIGHT [THEME [LANGUAGE]]
                                                          every screen, to look over
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from PySide6.QtGui import QImage, QPainter

from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.ruleset import YATZY
from dicegames.records.notation import parse_event
from dicegames.records.record import Origin
from dicegames.ui.theme import LIGHT
from tests.phones.browser import SMALL, launch, new_phone
from tests.phones.host import Host

MANUAL = ("choosing", "box-chosen", "next", "doubles")
_GAP = 40
_TURNS = """roll 3 3 3 5 5, score full_house, roll 1 2 3 4 6, score small_straight,
roll 6 6 6 2 1, score sixes, roll 5 5 5 2 1, score fives, roll 6 6 6 6 1, score sixes,
roll 2 2 2 5 6, score twos, roll 2 3 4 5 6, score large_straight, roll 3 3 3 1 4, score threes,
roll 4 2 4 4 6"""
_COMPANY = "Ana", "Ben", "Cy", "Dee"


def events(text):
    return tuple(parse_event(event.strip()) for event in text.split(","))


def best_box(game):
    return max(game.previews().items(), key=lambda preview: preview[1])[0]


def every_screen(host, page):
    """Yields a name whenever the page shows something to look at."""

    def tap(selector):
        page.locator(selector).first.tap()

    page.goto(f"http://{host.invitation.host}")
    yield "knocking"
    host.start(*_COMPANY, events=events(_TURNS))
    host.phone("Dee")
    page.goto(host.invitation.link)
    yield "choosing"
    tap(".person.new")
    yield "new-name"
    tap(".link")
    tap(".person")
    host.play("hold 0 2 3")
    tap("button.box >> nth=3")
    yield "box-chosen"
    tap(".dots")
    yield "menu"
    tap(".scroll .pill")
    yield "sheets"
    tap(".controls .pill")
    tap(".dots")
    tap("[data-action='open boxes']")
    yield "boxes"
    page.go_back()
    tap(".dots")
    tap("[data-action='open question']")
    yield "leave"
    tap("[data-action^='leave']")
    yield "left"
    host.start("Dee", *_COMPANY[:3], events=events(_TURNS))
    host.play("hold 0 2 3")
    yield "next"
    ana = host.do(host.room.people, "Ana")[0]
    long_name = "Maximiliana Wolkenstein-Oberhausen the 3"
    others = "Ben", "Cy", "Dee", "Eve", long_name
    host.start(ana._replace(help=True), "Ben", events=events("roll 4 1 4 6 5"))
    host.play("hint")
    yield "hint"
    ahead = ana._replace(head_start=30)
    host.start(ahead, "Alexander", "Alexandra", "Ben", events=events("roll 2 3 4 5 6"))
    yield "straight"
    host.start("Ana", *others, options=YATZY, events=events("roll 4 1 4 6 5"))
    yield "yatzy-six"
    host.start("Ana", "Ben", events=events("roll 1 4 5 6 1"))
    host.do(host.room.roster.file.set_child, ana.person, True)
    host.play("hold 0 2")
    yield "child"
    host.start("Ana", "Ben", events=events("roll 2 3 4 5 6"))
    yield "child-writes"
    host.do(host.room.roster.file.set_child, ana.person, False)
    host.start("Ana", "Ben", origin=Origin.REAL)
    yield "pad"
    tap("button.box >> nth=3")
    yield "pad-points"
    host.start("Ana", "Ben", origin=Origin.REAL, events=events(_TURNS)[:8])
    tap("[data-action='tap 0 full_house']")
    yield "pad-correction"
    hands = events("roll 2, roll 1, roll 3, roll 5, roll 4 4 2")
    host.start(*_COMPANY, game=DOUBLES, options=Options("chips"), events=hands)
    yield "doubles"
    host.start("Ana", *others, "Fay", "Gus", game=DOUBLES, options=Options("points"))
    yield "doubles-eight"
    lead = events("roll 5, roll 2")
    host.start("Ana", "Ben", game=DOUBLES, options=Options("points", target=10), events=lead)
    yield "doubles-points"
    host.start(
        "Ana", "Ben", game=DOUBLES, origin=Origin.REAL, events=(*lead, *events("roll 3 3 1"))
    )
    tap(".dots")
    tap("[data-action=correct]")
    yield "doubles-pad"
    host.start("Ana", "Ben", game=DOUBLES, options=Options(wins=1), events=lead)
    while not host.do(host.table.view).result:
        host.do(lambda: host.table.do("roll") and host.table.do("skip"))
    yield "result"
    host.start("Ana", "Ben")
    while not host.table.state.finished:
        host.play("roll", "roll")
        host.play(f"score {best_box(host.table.state).id}")
    host.do(host.invitation.refresh)
    yield "verdict"
    host.do(host.invitation.show, None)
    yield "waiting"


def pictures(size, **settings):
    host = Host()
    with sync_playwright() as playwright:
        page = new_phone(launch(playwright), size, reduced_motion="reduce", **settings)
        for name in every_screen(host, page):
            page.wait_for_timeout(900)
            yield name, page.screenshot()
    host.close()


def manual():
    taken = {}
    for name, picture in pictures(SMALL, device_scale_factor=1.5):
        taken[name] = QImage.fromData(picture)
    width, height = taken["next"].width() + _GAP, taken["next"].height() + 2 * _GAP
    whole = QImage(_GAP + width * len(MANUAL), height, QImage.Format.Format_RGB32)
    whole.fill(LIGHT.paper.line)
    with QPainter(whole) as painter:
        for place, name in enumerate(MANUAL):
            painter.drawImage(_GAP + place * width, _GAP, taken[name])
    whole.save(str(Path(__file__).parent / "images/phones.png"))


def main(folder=None, width=SMALL[0], height=SMALL[1], theme="light", language="en"):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DICEGAMES_HOME"] = home
        if tables := os.environ.get("TABLES_FROM"):
            shutil.copytree(tables, Path(home, "cache"))
        if folder is None:
            manual()
            return
        Path(folder).mkdir(parents=True, exist_ok=True)
        size = int(width), int(height)
        for name, picture in pictures(size, color_scheme=theme, locale=language):
            Path(folder, f"{name}.png").write_bytes(picture)


if __name__ == "__main__":
    main(*sys.argv[1:])
