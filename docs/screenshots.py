"""Takes the manual's pictures from the real window.

python -m docs.screenshots                         the pictures in docs/images
python -m docs.screenshots DIR WIDTH HEIGHT THEME [TEXT_SIZE]
                                                   every page and state, to look over

TABLES_FROM may name a cache folder to copy, which saves building the solver's tables.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.driver import App
from tests.states import every_state

MANUAL = ("five-dice", "doubles", "review", "analysis", "score-pad", "person", "training")


def main(folder=None, width=1240, height=800, theme="light", text_size="normal"):
    target = Path(folder or Path(__file__).parent / "images")
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["DICEGAMES_HOME"] = home
        os.environ.setdefault("DICEGAMES_LANGUAGE", "en")
        if tables := os.environ.get("TABLES_FROM"):
            shutil.copytree(tables, Path(home, "cache"))
        app = App()
        app.change(theme=theme, text_size=text_size)
        app.resize(int(width), int(height))
        for name in every_state(app):
            if folder or name in MANUAL:
                app.window.grab().save(str(target / f"{name}.png"))
        app.close()


if __name__ == "__main__":
    qt = QApplication([])
    main(*sys.argv[1:])
