"""Plays both games in the real window through AT-SPI alone, and prints what a screen reader gets.

It needs Debian's at-spi2-core, python3-pyatspi, dbus and xvfb, and Debian's own Python:

xvfb-run dbus-run-session /usr/bin/python3 tests/system/screen_reader.py
"""

import os
import subprocess
import tempfile
import time
from pathlib import Path

import pyatspi
from gi.repository import GLib

heard = []


def listen(event):
    heard.append(event.any_data)


def wait_for(condition):
    deadline = time.monotonic() + 30
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := condition():
            return found
        assert time.monotonic() < deadline, f"gave up; last heard: {heard[-3:]}"
        time.sleep(0.02)


def has(node, state):
    node.clearCache()
    return node.getState().contains(state)


def showing(node):
    for child in node:
        if child is not None and has(child, pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def find(start):
    apps = [app for app in pyatspi.Registry.getDesktop(0) if app and app.name == "dicegames"]
    named = (node for app in apps for node in showing(app) if node.name.startswith(start))
    return next(named, None)


def press(start):
    count = len(heard)
    wait_for(lambda: find(start) is not None)
    find(start).queryAction().doAction(0)
    wait_for(lambda: len(heard) > count)


def describe(*starts):
    for node in map(find, starts):
        print(
            f"  {node.getRoleName()}: {node.name}",
            *["(checked)"] * has(node, pyatspi.STATE_CHECKED),
        )


def key(name):
    count = len(heard)
    window = subprocess.check_output(["xdotool", "search", "--onlyvisible", "--name", "Dice Games"])
    subprocess.run(["xdotool", "windowfocus", window.split()[-1], "key", *name.split()], check=True)
    wait_for(lambda: len(heard) > count)


def play():
    press("Five Dice against a friend")
    press("Roll")
    press("Die 2")
    describe("Die 1", "Die 2", "Score sheet", "Chance, Player 1", "Player 1: ", "Upper")
    assert has(find("Die 2"), pyatspi.STATE_CHECKED)
    for turn in range(26):
        if turn:
            key("r")
        key("Down Return")
    assert "wins!" in heard[-1] or "draw" in heard[-1]
    print("  " + "\n  ".join([*heard[:4], heard[-1]]))
    find("Review").queryAction().doAction(0)
    wait_for(lambda: any("The dice favoured" in text for text in heard))
    wait_for(lambda: find("Chance to win, by turn") is not None)
    print("  " + heard[-1])
    print(
        "  chart:",
        [
            node.getRoleName()
            for node in showing(find("Review").getApplication())
            if node.name == "Chance to win, by turn"
        ],
    )
    subprocess.run(["xdotool", "key", "ctrl+n"], check=True)
    heard.clear()
    press("Doubles against a friend")
    while "wins!" not in heard[-1]:
        press("Roll")
    describe("Player 1: ", "Ladder")
    print("  " + "\n  ".join([*heard[:5], heard[-1]]))


pyatspi.Registry.registerEventListener(listen, "object:announcement")
with tempfile.TemporaryDirectory() as home:
    Path(home, "settings.json").write_text('{"speed": "instant", "every_throw": true}')
    environment = os.environ | {"DICEGAMES_HOME": home, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
    with subprocess.Popen([".venv/bin/dicegames", "--seed", "1"], env=environment) as process:
        try:
            play()
        finally:
            process.kill()
