"""The built app in dist/ serves the phone's page. Run by `packaging/run.py smoke`."""

import subprocess
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.phones.browser import launch, new_phone
from tests.phones.host import LOOPBACK
from tests.support.screen import private_screen

PROGRAM = Path("dist/dicegames/dicegames").absolute()


def test_a_phone_plays_at_the_built_programs_table(home, record):
    file = record()
    call = [PROGRAM, file, "--phones", f"{LOOPBACK}:0"]
    environment = {"PATH": "/nonexistent", "DICEGAMES_HOME": str(home), "LANG": "C.UTF-8"}
    with (
        private_screen() as screen,
        screen.running(call, environment, stdout=subprocess.PIPE, encoding="utf-8") as app,
        sync_playwright() as playwright,
    ):
        page = new_phone(launch(playwright))
        page.goto(app.stdout.readline())
        page.get_by_role("button", name="Ana").tap()
        page.get_by_role("button", name="Roll").tap()
        page.get_by_role("button", name="Chance, Ana: would score").tap()
        assert page.get_by_role("button", name="Write").is_enabled()
