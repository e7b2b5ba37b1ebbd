"""Where the files of each stored format are."""

from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
