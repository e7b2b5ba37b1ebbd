"""Loads PySide without two parts of its start-up that take a fifth of the launch time.

It imports its generator of type stubs, which the app never uses, and it compiles a regular
expression of 6 kB that serves only its error messages. Here the first is left empty and the second
waits for its first use. If a later PySide does neither, nothing here matches and nothing changes.
"""

import builtins
import re
from collections.abc import Callable
from functools import partial
from typing import Any

_HUGE = 4000
_STUB_GENERATOR = [f"shibokensupport/signature/lib/{n}.py" for n in ("pyi_generator", "enum_sig")]
_compile_pattern, _compile_source = re.compile, builtins.compile


class _LaterPattern:
    def __init__(self, pattern: str, flags: int) -> None:
        self._compiled = partial(_compile_pattern, pattern, flags)

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return lambda *args, **options: getattr(self._compiled(), method)(*args, **options)


def _pattern(pattern: Any, flags: int = 0) -> Any:
    huge = isinstance(pattern, str) and len(pattern) > _HUGE
    return _LaterPattern(pattern, flags) if huge else _compile_pattern(pattern, flags)


def _source(source: Any, filename: Any, *args: Any, **options: Any) -> Any:
    source = "" if filename in _STUB_GENERATOR else source
    return _compile_source(source, filename, *args, **options)


def load() -> None:
    re.compile, builtins.compile = _pattern, _source
    try:
        import shiboken6  # noqa: F401
    finally:
        re.compile, builtins.compile = _compile_pattern, _compile_source
