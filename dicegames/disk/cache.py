"""Files that can be made again. One that is damaged, stale or unwritable is simply not there."""

import zlib
from contextlib import suppress

from dicegames.disk.files import sweep, write_atomically
from dicegames.disk.paths import cache_folder

_HEADER = 64


def load(name: str, key: str) -> memoryview | None:
    """What was stored under this name and key, if every byte of it is still right."""
    try:
        data = memoryview((cache_folder() / name).read_bytes())
    except OSError:
        return None
    body = data[_HEADER:]
    return body if data[:_HEADER] == _header(key, body) else None


def store(name: str, key: str, body: bytes | memoryview) -> None:
    with suppress(OSError):
        write_atomically(cache_folder() / name, _header(key, body), body, durable=False)
    sweep(cache_folder())


def _header(key: str, body: bytes | memoryview) -> bytes:
    return f"{zlib.crc32(body):08x} {len(body)} {key}".encode().ljust(_HEADER)[:_HEADER]
