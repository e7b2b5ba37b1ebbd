"""A phone's screens without a game: waiting to be let in, saying who it is, and waiting."""

from dicegames.core.view import Choice
from dicegames.i18n.text import listed, tr, trn
from dicegames.phones.screens import Kind, Listed, Screen


def knocking(number: int) -> Screen:
    note = tr("Scan the code on the computer, or ask there to let in phone {n}.", n=number)
    return Screen(Kind.KNOCKING, tr("Waiting to be let in"), note=note)


def choosing(free: list[Listed], taken: list[str]) -> Screen:
    note = trn("{names} is in.", "{names} are in.", len(taken), names=listed(taken))
    choices = Choice(tr("Somebody new"), "add"), Choice(tr("Just watch"), "watch")
    screen = Screen(Kind.CHOOSING, tr("Who are you?"), people=tuple(free), choices=choices)
    return screen._replace(note=note if taken else "")


def waiting(own: Listed | None, company: list[Listed]) -> Screen:
    return Screen(
        Kind.WAITING,
        tr("You're in, {name}", name=own.name) if own else tr("You're watching"),
        own.mark if own else None,
        tr("The game shows here as soon as it starts on the computer."),
        tuple(company),
    )
