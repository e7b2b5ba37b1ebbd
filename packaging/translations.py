"""Brings each catalogue in resources/locale up to date with the source, and compiles it.

With no argument it does that for every language. `CODE` starts a new one. `--check` changes
nothing. Each way it fails while a string is missing or wrong. docs/languages.md has the rest.
"""

import ast
import io
import json
import string
import sys
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
# What each marking function takes first: contexts, then texts.
_MARKS = {"tr": (0, 1), "trn": (0, 2), "trc": (1, 1), "pgettext": (1, 1)}


def extracted(source: Path) -> tuple[Catalog, list[str]]:
    """By Python's parser: Babel's own passes over an f-string, or a text that is no literal."""
    template, problems = Catalog(), []
    for path in sorted(source.rglob("*.py")):
        place = path.relative_to(source.parent).as_posix()
        calls = (n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "id", "") or getattr(call.func, "attr", "")
            if name not in _MARKS:
                continue
            contexts, texts = _MARKS[name]
            given = call.args[: contexts + texts]
            words = [str(word.value) for word in given if isinstance(word, ast.Constant)]
            if len(words) == contexts + texts:
                context = words.pop(0) if contexts else None
                text = words[0] if texts == 1 else (words[0], words[1])
                template.add(text, locations=[(place, 0)], context=context)
            elif name != "pgettext":
                problems.append(f"{place}:{call.lineno}: {name} needs a literal text")
    return template, problems


def updated(path: Path, template: Catalog) -> Catalog:
    """The source's strings in the source's order, each with the translation that it had."""
    old = Catalog(
        path.stem,
        header_comment="# Dice Games. See docs/languages.md.",
        project="Dice Games",
        version="1",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
    )
    old.revision_date = old.creation_date
    if path.exists():
        with path.open("rb") as file:
            old = read_po(file, abort_invalid=True)
    new = Catalog(old.locale, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = old.mime_headers
    for wanted in filter(lambda message: message.id, template):
        message = wanted.clone()
        message.flags = {"python-brace-format"} if _names(_forms(message.id)[-1]) else set()
        message.string = ("",) * new.num_plurals if message.pluralizable else ""
        had = old.get(_forms(message.id)[0], message.context)
        if had and had.pluralizable == message.pluralizable:
            message.string, message.user_comments = had.string, had.user_comments
            message.flags |= had.flags & {"fuzzy"}
        new[message.id] = message
    return new


def faults(message: Message) -> Iterator[str]:
    """A plural form may leave out `{n}`, as in "one die". Every other name must be there."""
    english, translated = _forms(message.id), _forms(message.string)
    if message.fuzzy or not all(translated):
        yield "missing"
        return
    spare = {"n"} if message.pluralizable else set()
    for text in translated:
        try:
            if _names(text) - spare != _names(english[-1]) - spare:
                yield f"wrong placeholders in {text!r}"
        except ValueError:
            yield f"unmatched braces in {text!r}"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _names(text: str) -> set[str]:
    """With any conversion or format, which a translation may not add."""
    fields = string.Formatter().parse(text)
    return {f"{name}{how or ''}{spec}" for _, name, spec, how in fields if name is not None}


def _contents(compiled: bytes) -> list[object]:
    return [(m.context, m.id, m.string) for m in read_mo(io.BytesIO(compiled)) if m.id]


def problems_of(path: Path, template: Catalog, *, write: bool) -> list[str]:
    catalogue, compiled, problems = updated(path, template), io.BytesIO(), []
    if write:
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, include_lineno=False)
    for message in [message for message in catalogue if message.id]:
        if found := [f"{path.name}: {fault}: {message.id!r}" for fault in faults(message)]:
            problems += found
            message.flags.add("fuzzy")  # So that it is left out, and the app shows the English.
    write_mo(compiled, catalogue)
    target = path.with_suffix(".mo")
    if write:
        target.write_bytes(compiled.getvalue())
    elif not target.exists() or _contents(target.read_bytes()) != _contents(compiled.getvalue()):
        problems.append(f"{target.name} is out of date: run packaging/run.py translate")
    return problems


def problems_of_names(folder: Path, codes: list[str], *, write: bool) -> list[str]:
    names = {code: Locale.parse(code).display_name or code for code in ("en", *codes)}
    names = {code: name[0].upper() + name[1:] for code, name in names.items()}
    target = folder / "names.json"
    if write:
        target.write_bytes(json.dumps(names, ensure_ascii=False, indent=2).encode() + b"\n")
    elif not target.exists() or json.loads(target.read_bytes()) != names:
        return [f"{target.name} is out of date: run packaging/run.py translate"]
    return []


def main(arguments: list[str], root: Path = ROOT) -> int:
    folder = root / "resources/locale"
    template, problems = extracted(root / "dicegames")
    write, codes = "--check" not in arguments, []
    new = {folder / f"{code}.po" for code in arguments if code != "--check"}
    for path in sorted({*folder.glob("*.po"), *new}):
        try:
            Locale.parse(path.stem)
            codes.append(path.stem)
            problems += problems_of(path, template, write=write)
        except (ValueError, UnknownLocaleError, PoFileError) as error:
            problems.append(f"{path.name}: {error}")
    problems += problems_of_names(folder, codes, write=write)
    print(*problems or [f"Every language has all {len(template)} strings."], sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
