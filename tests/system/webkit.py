"""Plays a game of each kind on the phone's page in WebKit, the engine of every iPhone's browser.

It is not part of the suite. It needs Debian's `webkit2gtk-driver` and a display:

    xvfb-run -a .venv/bin/python -m tests.system.webkit [DIR]

With DIR, it saves a picture there from the middle and from the end of each game.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from base64 import b64decode
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.people.roster import computer
from dicegames.records.record import Origin
from tests.phones.host import GIVE_UP_AFTER, LOOPBACK, Host

PAD = {"origin": Origin.REAL}
AGAINST_COMPUTER = "Ana", computer("classic")
GAMES = {
    "five-dice": (AGAINST_COMPUTER, {}),
    "doubles-rounds": (AGAINST_COMPUTER, {"game": DOUBLES, "options": Options(wins=2)}),
    "doubles-chips": (AGAINST_COMPUTER, {"game": DOUBLES, "options": Options("chips", rounds=3)}),
    "doubles-points": (
        AGAINST_COMPUTER,
        {"game": DOUBLES, "options": Options("points", target=25)},
    ),
    "five-dice-pad": (("Ana",), PAD),
    "doubles-pad": (("Ana", "Ben"), {"game": DOUBLES, "options": Options(wins=2), **PAD}),
}
STEPS = (
    "[aria-label^=Write]",
    ".tile:last-child",
    "button.box.is-offered",
    "main:not(:has(.place[aria-pressed=true])) button.place",
    ".table .main[data-action=roll]",
    "button.box[aria-pressed=false]",
    ".option[aria-pressed=false]:not(:has(~ .option:enabled))",
    "[aria-label='Enter a 6']",
)
"""The first of these that can be tapped gets any game on."""
NEXT_STEP = """
if (document.querySelector("ol.list")) return "over";
if (document.querySelector("[data-guarded], .die.air")) return null;
return arguments[0].map((step) => document.querySelector(`${step}:enabled`)).find(Boolean) ?? null;
"""
NOTE_ERRORS = 'window.errors = []; addEventListener("error", (e) => errors.push(e.message));'


class Browser:
    """The few calls of WebDriver that it takes to play."""

    def __init__(self, port):
        self._port, self._session = port, ""
        opened = self.call("", capabilities={})
        self._session = f"/{opened['sessionId']}"
        self.version = opened["capabilities"]["browserVersion"]

    def call(self, path, method="POST", **values):
        connection = HTTPConnection(LOOPBACK, self._port, timeout=GIVE_UP_AFTER)
        body = json.dumps(values) if method == "POST" else None
        connection.request(method, f"/session{self._session}{path}", body)
        answer = json.load(connection.getresponse())["value"]
        if isinstance(answer, dict) and "error" in answer:
            raise RuntimeError(answer)
        return answer

    def run(self, script, *values):
        return self.call("/execute/sync", script=script, args=values)

    def click(self, element):
        """The page may have drawn the button anew since it was found."""
        with suppress(RuntimeError):
            self.call(f"/element/{next(iter(element.values()))}/click")

    def save_picture(self, path):
        path.write_bytes(b64decode(self.call("/screenshot", "GET")))


def wait_for(look):
    deadline = time.monotonic() + GIVE_UP_AFTER
    while not (found := look()):
        assert time.monotonic() < deadline, "nothing came"
        time.sleep(0.1)
    return found


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


@contextmanager
def webkit():
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(["WebKitWebDriver", f"--host={LOOPBACK}", f"--port={port}"]) as driver:
        try:
            wait_for(lambda: is_open(port))
            yield (browser := Browser(port))
            browser.call("", "DELETE")
        finally:
            driver.terminate()


def play(browser, host, name, folder):
    """Gives the number of taps. Ben has no phone, and rolls nothing but 1s."""

    def next_step():
        host.do(lambda: host.table.state.seat == 1 and host.table.do("enter 1"))
        return browser.run(NEXT_STEP, STEPS)

    def save_picture(moment):
        if folder:
            browser.save_picture(Path(folder, f"{name}-{moment}.png"))

    taps = 0
    while (step := wait_for(next_step)) != "over":
        if taps == 3:
            save_picture("middle")
        browser.click(step)
        taps += 1
    save_picture("end")
    return taps


def play_all(browser, host, folder):
    host.start("Ana", "Ben")
    browser.call("/window/rect", width=390, height=740)
    browser.call("/url", url=host.invitation.link)
    browser.run(NOTE_ERRORS)
    browser.click(wait_for(lambda: browser.run('return document.querySelector(".person:enabled")')))
    wait_for(lambda: browser.run('return document.querySelector(".tray")'))
    for name, (players, choices) in GAMES.items():
        host.start(*players, **choices)
        wait_for(lambda: browser.run('return document.querySelector(".tray")'))
        taps = play(browser, host, name, folder)
        shown = browser.run(
            'return [...document.querySelectorAll("ol b")].map(b => parseInt(b.textContent))'
        )
        assert sorted(shown) == sorted(host.table.state.scores), name
        assert browser.run("return errors") == [], name
        print(f"WebKit {browser.version}: {name} ended on {shown} after {taps} taps", flush=True)


def main(folder=None):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DICEGAMES_HOME"] = home
        if tables := os.environ.get("TABLES_FROM"):
            shutil.copytree(tables, Path(home, "cache"))
        host = Host()
        try:
            with webkit() as browser:
                play_all(browser, host, folder)
        finally:
            host.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
