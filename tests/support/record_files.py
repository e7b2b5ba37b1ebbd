"""Reads a record as it lies on the disk, which the app does only through its migrations."""

from dicegames.records.reader import from_bytes


def read_file(path):
    return from_bytes(path.read_bytes())
