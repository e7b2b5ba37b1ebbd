"""A game night: its tally and its highlights."""
