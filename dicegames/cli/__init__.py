"""The entry point. Qt loads only for the window, and NumPy only for the commands that need it."""

import io
import os
import sys
from contextlib import ExitStack
from pathlib import Path

from dicegames.core.errors import GameError
from dicegames.disk import one_copy
from dicegames.disk.files import make_private
from dicegames.disk.paths import cache_folder, data_folder
from dicegames.i18n import language
from dicegames.i18n.text import tr, use
from dicegames.storage.settings import stored_language

COMMANDS = ("replay", "advise", "review", "share", "simulate", "solve")


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    # The solver's matrices are too small for threads, which would only spin and take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if argv == ["--worker"]:
        from dicegames.workers.process import serve

        serve()
        return 0
    _mend_streams()
    make_private(data_folder())
    make_private(cache_folder())
    use(language.chosen(stored_language()))
    if argv and argv[0] in COMMANDS:
        from dicegames.cli.commands import run

        return run(argv)
    file, seed, phones = None, None, None
    if argv:
        from dicegames.cli.arguments import for_window

        file, seed, phones = for_window(argv, COMMANDS)
    if phones:
        from dicegames.phones.addresses import place_of

        try:
            place_of(phones)
        except GameError as error:
            return _fail(f"--phones: {error}", status=2)
    return _open_window(file, seed, phones)


def _open_window(file: Path | None, seed: int | None, phones: str | None) -> int:
    launch = one_copy.Launch(
        file=str(file.absolute()) if file else "",
        activation=os.environ.get(one_copy.ACTIVATION, ""),
    )
    with ExitStack() as stack:
        try:
            # A window that is open has dealt other dice already, and cannot print a link here.
            plain = seed is None and phones is None
            if not stack.enter_context(one_copy.being_first(launch if plain else None)):
                return 0
        except OSError:
            if seed is not None:
                return _fail(tr("--seed needs a new window; quit the one that is open first"))
            if phones is not None:
                return _fail(tr("--phones needs a new window; or press Play from phones"))
            return _fail(tr("the app is open already, but its window does not answer"))
        try:
            from dicegames.ui.shell.app import run
        except ImportError as error:
            return _fail(tr("cannot load Qt: {cause}", cause=error))
        return run(launch, seed, phones)


def _fail(message: str, status: int = 1) -> int:
    print("dicegames:", message, file=sys.stderr)
    return status


def _mend_streams() -> None:
    """A file or a pipe gets UTF-8 on every system. A terminal keeps its own encoding, which may
    lack the letters of a player's name, and a windowed build has no streams at all."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
