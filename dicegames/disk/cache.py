"""Files that can be made again. One that is damaged, stale or unwritable is simply not there.

Small files are read whole, and stay. Tables are large: they are mapped, and the one that was used
longest ago makes room for a new one.
"""

import mmap
import os
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from dicegames.disk.files import sweep, write_atomically
from dicegames.disk.paths import cache_folder

LIMIT = 400_000_000
"""The whole folder may hold this many bytes."""

_SPARE = 20_000_000
"""The tables leave this many bytes free, for the small files to grow into."""
_HEADER = 64
_CHUNK = 1 << 18
_TABLE = ".table"


def load(name: str, key: str) -> memoryview | None:
    """Returns what was stored under this name and key, if every byte of it is still right."""
    try:
        data = memoryview((cache_folder() / name).read_bytes())
    except OSError:
        return None
    body = data[_HEADER:]
    return body if data[:_HEADER] == _header(key, [body]) else None


def store(name: str, key: str, body: bytes | memoryview) -> None:
    with suppress(OSError):
        write_atomically(cache_folder() / name, _header(key, [body]), body, durable=False)
    sweep(cache_folder())


def map_table(name: str, key: str) -> memoryview | None:
    """Maps a table, so that only the pages in use take memory, and processes share them."""
    path = cache_folder() / (name + _TABLE)
    try:
        with path.open("rb") as file:
            if file.read(_HEADER) != _header(key, iter(lambda: file.read(_CHUNK), b"")):
                return None
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError:
        return None
    with suppress(OSError):
        os.utime(path)
    return memoryview(mapped)[_HEADER:]


def has_table(name: str = "*") -> bool:
    """Says whether there is a file for this table, or for any. The file is not checked."""
    return any(path.match(name + _TABLE) for _, path, _ in _files())


def store_table(name: str, key: str, body: bytes | memoryview) -> None:
    with suppress(OSError):
        (cache_folder() / (name + _TABLE)).unlink()
    if _make_room(_HEADER + len(body)):
        store(name + _TABLE, key, body)
        # Another process may have stored a table meanwhile.
        _make_room(0)


def _make_room(size: int) -> bool:
    """Drops tables until this many more bytes fit, and none if they never would."""
    files = _files()
    tables = [(path, length) for _, path, length in sorted(files) if path.suffix == _TABLE]
    over = size + sum(length for _, _, length in files) - (LIMIT - _SPARE)
    if over > sum(length for _, length in tables):
        return False
    for path, length in tables:
        if over > 0:
            # Windows keeps a table that is mapped.
            with suppress(OSError):
                path.unlink(missing_ok=True)
                over -= length
    return over <= 0


def _files() -> list[tuple[int, Path, int]]:
    """Lists each cached file with the time of its last use, its path and its size."""
    found = []
    with suppress(OSError):
        for path in cache_folder().iterdir():
            with suppress(OSError):
                status = path.stat()
                found.append((status.st_mtime_ns, path, status.st_size))
    return found


def _header(key: str, chunks: Iterable[bytes | memoryview]) -> bytes:
    checksum = length = 0
    for chunk in chunks:
        checksum, length = zlib.crc32(chunk, checksum), length + len(chunk)
    return f"{checksum:08x} {length} {key}".encode().ljust(_HEADER)[:_HEADER]
