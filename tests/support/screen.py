"""A private X server, and the app on it as a process of its own, driven by real key presses."""

import mmap
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1920, 1200


def wait_for(condition, what, seconds=90):
    """Another process gives no signal, so this polls."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.001)
    return found


class Screen:
    def __init__(self, display, pixels):
        self.display, self._pixels = display, pixels

    def row(self, y):
        """The server's own memory, so it is what a person would see."""
        start = len(self._pixels) - (HEIGHT - y) * WIDTH * 4
        return self._pixels[start : start + WIDTH * 4]

    def picture(self):
        return b"".join(self.row(y) for y in range(0, HEIGHT, 6))

    def is_blank(self):
        return not any(self.row(300)[: 400 * 4 : 4])

    def xdotool(self, *words):
        call = ["xdotool", *map(str, words)]
        return subprocess.run(
            call,
            env=os.environ | {"DISPLAY": self.display},
            check=True,
            capture_output=True,
            text=True,
        ).stdout

    def keys(self, *keys):
        self.xdotool("key", "--delay", 30, *keys)

    @contextmanager
    def running(self, call, environment, **options):
        """Gives the process once its first frame shows; `launch` is how long that took."""
        wait_for(self.is_blank, "an empty screen")
        environment = environment | {"DISPLAY": self.display, "QT_QPA_PLATFORM": "xcb"}
        start = time.perf_counter()
        with subprocess.Popen(call, env=environment, **options) as process:
            try:
                wait_for(lambda: process.poll() is not None or not self.is_blank(), "a first frame")
                process.launch = time.perf_counter() - start
                assert process.poll() is None, f"{call} ended with {process.returncode}"
                yield process
            finally:
                process.kill()

    def focus(self, process):
        """With no window manager, nothing else gives a window the keyboard."""
        found = self.xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid)
        self.xdotool("windowfocus", "--sync", found.split()[-1])


@contextmanager
def private_screen():
    with tempfile.TemporaryDirectory() as folder:
        call = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
        call += ["-noreset", "-nolisten", "tcp"]
        with subprocess.Popen(
            call, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                display = f":{server.stdout.readline().strip()}"
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    yield Screen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            finally:
                server.terminate()
