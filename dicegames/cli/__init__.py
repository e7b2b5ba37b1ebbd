"""The entry point. Qt loads only for the window, and NumPy only for the commands that need it."""

import io
import os
import sys

from dicegames.i18n import language
from dicegames.i18n.text import tr, use
from dicegames.storage.settings import stored_language

COMMANDS = ("replay", "advise", "review", "simulate", "solve")


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    # The solver's matrices are too small for threads, which would only spin and take memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if argv == ["--worker"]:
        from dicegames.workers.process import serve

        serve()
        return 0
    _mend_streams()
    use(language.chosen(stored_language()))
    if argv and argv[0] in COMMANDS:
        from dicegames.cli.commands import run

        return run(argv)
    file, seed = None, None
    if argv:
        from dicegames.cli.arguments import for_window

        file, seed = for_window(argv, COMMANDS)
    try:
        from dicegames.ui.app import run as run_window
    except ImportError as error:
        print("dicegames:", tr("cannot load Qt: {cause}", cause=error), file=sys.stderr)
        return 1
    return run_window(file, seed)


def _mend_streams() -> None:
    """A windowed build has no streams, and a console may be unable to show a player's name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
