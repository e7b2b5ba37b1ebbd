"""What storage has to tell the player about a file that it cannot use."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from dicegames.disk.files import write_atomically
from dicegames.i18n.text import tr

Tell = Callable[[Callable[[], str]], object]
"""Any thread may call it. The words are made later, in the language of the window."""


def tell_nobody(_: Callable[[], str]) -> None:
    """For where there is no window."""


def keep_copy(path: Path, data: bytes) -> Path:
    """Keeps a damaged file's bytes beside it, and never over an earlier copy."""
    for number in count(1):
        ending = "-damaged" if number == 1 else f"-damaged-{number}"
        copy = path.with_stem(path.stem + ending)
        if not copy.exists():
            write_atomically(copy, data)
            break
        if copy.read_bytes() == data:
            break
    return copy


def newer(path: Path) -> str:
    return tr(
        "{file} is from a newer version of the app, so it is left as it is. "
        "Changes to it will not be saved until you update the app.",
        file=path,
    )


def unreadable(path: Path, cause: object) -> str:
    return tr(
        "{file} cannot be used ({cause}), so it is left as it is. Changes to it will not be saved.",
        file=path,
        cause=cause,
    )
