"""Eight phones at the real app: from a tap to the last screen, and what the server takes."""

import os
import subprocess
import time
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.benchmarks.launch import MIB, SOURCE
from tests.benchmarks.report import duration, figure, percentile
from tests.phones.browser import launch, new_phone
from tests.phones.host import LOOPBACK
from tests.support.games import record_json

NAMES = "Ana", "Ben", "Cy", "Dee", "Eve", "Fay"
WATCHERS = 2
TAPS = 100
NOTE_EACH_FRAME = """die => {
  window.shown = [];
  const note = () => requestAnimationFrame(() => shown.push(Date.now()));
  new MutationObserver(note).observe(die, { attributeFilter: ["aria-pressed"] });
}"""
TAP = "die => { const now = Date.now(); die.click(); return now; }"


def first_die(page):
    return page.get_by_role("button", name="Die 1")


def delays(pages):
    """All eight browsers share this computer with the app, which real phones would not."""
    for page in pages:
        first_die(page).evaluate(NOTE_EACH_FRAME)
    die, tapped = first_die(pages[0]).element_handle(), []
    for _ in range(TAPS):
        tapped.append(die.evaluate(TAP))
        time.sleep(0.3)
    frames = zip(*(page.evaluate("shown") for page in pages), strict=True)
    return [(max(shown) - at) / 1000 for at, shown in zip(tapped, frames, strict=True)]


def measure(screen):
    file = Path(os.environ["DICEGAMES_HOME"], "six.json")
    file.write_text(record_json("roll 4 2 4 4 6", players=NAMES), encoding="utf-8")
    with screen.running([*SOURCE, file], os.environ) as app:
        time.sleep(3)
        without = psutil.Process(app.pid).memory_info().rss
    call = [*SOURCE, file, "--phones", f"{LOOPBACK}:0"]
    with (
        screen.running(call, os.environ, stdout=subprocess.PIPE, encoding="utf-8") as app,
        sync_playwright() as playwright,
    ):
        link, browser, pages = app.stdout.readline(), launch(playwright), []
        for name in (*NAMES, *["Just watch"] * WATCHERS):
            pages.append(page := new_phone(browser))
            page.goto(link)
            page.get_by_role("button", name=name).tap()
        screen.focus(app)
        screen.keys("Escape")
        process = psutil.Process(app.pid)
        before = sum(process.cpu_times()[:2])
        found = delays(pages)
        duration("a tap shows on eight phones, 95th percentile", percentile(found, 0.95), 100)
        duration("the same, median", percentile(found, 0.5))
        duration("the app's CPU for each tap", (sum(process.cpu_times()[:2]) - before) / TAPS)
        added = (process.memory_info().rss - without) / MIB
        figure("memory that the invitation adds", added, "MiB", 30)
