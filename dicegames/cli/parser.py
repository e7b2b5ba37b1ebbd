"""Reads arguments as `argparse` does, except that no flag silently takes the place of another."""

from argparse import Action, ArgumentParser, BooleanOptionalAction, Namespace
from typing import Any

from dicegames.i18n.text import tr


class Parser(ArgumentParser):
    """A flag given twice is a wrong call, unless its action is `append`."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.register("action", None, _Store)


class OnOffFlag(BooleanOptionalAction):
    """`--flag` or `--no-flag`."""

    def __call__(
        self, parser: ArgumentParser, found: Namespace, value: Any, flag: str | None = None
    ) -> None:
        _expect_first(self, parser, found)
        super().__call__(parser, found, value, flag)


class _Store(Action):
    def __call__(
        self, parser: ArgumentParser, found: Namespace, value: Any, flag: str | None = None
    ) -> None:
        if flag:
            _expect_first(self, parser, found)
        setattr(found, self.dest, value)


def _expect_first(action: Action, parser: ArgumentParser, found: Namespace) -> None:
    given = vars(found).setdefault("flags_given", set())
    if action.dest in given:
        parser.error(tr("{flag} is given twice", flag=action.option_strings[0]))
    given.add(action.dest)
