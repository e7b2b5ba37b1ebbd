"""A reader who searches the source for a class finds one."""

import ast
from collections import Counter
from pathlib import Path


def test_no_class_name_is_used_twice():
    names = Counter(
        node.name
        for path in Path("dicegames").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, times in names.items() if times > 1] == []
