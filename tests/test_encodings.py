"""Ruff asks for an encoding only where it can tell that a value is a path. This asks everywhere."""

import ast
from pathlib import Path

TEXT_MODES = "r", "w", "a", "x", "r+", "w+", "a+"


def opens_text(call):
    match call:
        case ast.Call(ast.Attribute(attr="read_text" | "write_text")):
            return True
        case ast.Call(ast.Attribute(attr="open"), [ast.Constant(mode), *_]):
            return mode in TEXT_MODES
    return False


def test_every_text_file_is_opened_with_a_named_encoding():
    unnamed = [
        f"{path}:{call.lineno}"
        for folder in ("dicegames", "docs", "packaging", "tests")
        for path in Path(folder).rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if opens_text(call) and "encoding" not in [keyword.arg for keyword in call.keywords]
    ]
    assert unnamed == []
