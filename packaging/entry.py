"""What the built programs run.

PyInstaller's own hook for PySide6 would load Qt for every command and worker, so the spec leaves it
out and this does its one necessary job.
"""

import os
import sys
from pathlib import Path

import dicegames
from dicegames.cli import main

bundle = Path(dicegames.__file__).parent.parent
plugins = "PySide6/plugins" if sys.platform == "win32" else "PySide6/Qt/plugins"
os.environ["QT_PLUGIN_PATH"] = str(bundle / plugins)
sys.exit(main())
