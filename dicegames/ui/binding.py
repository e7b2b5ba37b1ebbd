"""Loads PySide without the part of its start-up that the app never uses.

On import it compiles three regular expressions of 6 kB each, which take a seventh of the launch
time and serve only its error messages and its stub generator. Here they compile on first use.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

_HUGE = 4000
_compile = re.compile


class _LaterPattern:
    def __init__(self, pattern: str, flags: int) -> None:
        self._compiled = partial(_compile, pattern, flags)

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return lambda *args, **options: getattr(self._compiled(), method)(*args, **options)


def _compile_later(pattern: Any, flags: int = 0) -> Any:
    huge = isinstance(pattern, str) and len(pattern) > _HUGE
    return _LaterPattern(pattern, flags) if huge else _compile(pattern, flags)


def load() -> None:
    re.compile = _compile_later
    try:
        import shiboken6  # noqa: F401
    finally:
        re.compile = _compile
