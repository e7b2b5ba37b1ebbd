"""Starts a Chromium that is installed, and gives the page as a phone has it."""

import re
import shutil

from playwright.sync_api import Error, expect

from tests.phones.host import GIVE_UP_AFTER, LOOPBACK

expect.set_options(timeout=1000 * GIVE_UP_AFTER)

INSECURE = "table.test"
"""A name for the loopback address that the browser does not trust as it trusts localhost."""
SMALL = 360, 640
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {INSECURE} {LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}",
]


def launch(playwright):
    if found := next(filter(None, map(shutil.which, _PROGRAMS)), None):
        return playwright.chromium.launch(executable_path=found, args=_FLAGS)
    for channel in ("chrome", "msedge"):
        try:
            return playwright.chromium.launch(channel=channel, args=_FLAGS)
        except Error:
            continue
    return playwright.chromium.launch(args=_FLAGS)


def new_phone(browser, size=SMALL, **settings):
    """A page with storage of its own."""
    viewport = {"width": size[0], "height": size[1]}
    context = browser.new_context(viewport=viewport, is_mobile=True, has_touch=True, **settings)
    context.set_default_timeout(1000 * GIVE_UP_AFTER)
    return context.new_page()


def button(page, start):
    return page.get_by_role("button", name=re.compile("^" + re.escape(start)))


def heading(page):
    return page.get_by_role("heading", level=1)
