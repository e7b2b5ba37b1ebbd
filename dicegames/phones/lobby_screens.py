"""A phone's screens without a game: waiting to be let in, saying who it is, and waiting."""

from collections.abc import Collection, Sequence

from dicegames.core.players import Mark, Player
from dicegames.core.view import Choice, Result
from dicegames.core.words import joined
from dicegames.evening.tonight import TonightView
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.lobby.after_result import DECIDER
from dicegames.people.line_up import LineUp, Participant, key_of
from dicegames.phones.screens import Kind, Listed, Screen
from dicegames.storage.people import id_for

Marked = Sequence[tuple[Player, Mark]]


def sit_action(player: Player) -> str:
    return f"sit {id_for(player.name)}"


def knocking(number: int) -> Screen:
    note = tr("Scan the code on the computer, or ask there to let in phone {n}.", n=number)
    return Screen(Kind.KNOCKING, tr("Waiting to be let in"), note=note)


def choosing(people: Marked, taken: Collection[Player], news: str) -> Screen:
    """`taken` holds those who are on another phone."""
    listed = [
        Listed(one.label, mark, sit_action(one), tr("on another phone") if one in taken else "")
        for one, mark in people
    ]
    return Screen(
        Kind.CHOOSING,
        tr("Who are you?"),
        note=news,
        people=tuple(sorted(listed, key=lambda one: bool(one.note))),
        choices=(Choice(tr("Somebody new"), "add"), Choice(tr("Just watch"), "watch")),
    )


def claiming(player: Player) -> Screen:
    note = tr(
        "{name} is on another phone. Ask at the computer to confirm that this one takes over.",
        name=player.label,
    )
    choices = (Choice(tr("Cancel"), "stand"),)
    return Screen(Kind.WAITING, tr("Is that you?"), note=note, choices=choices, back="stand")


def renaming(player: Player) -> Screen:
    """The first of the screen's `names` stands in the field."""
    note = tr("This renames {name} in all their games.", name=player.label)
    choices = Choice(tr("Save"), "name", main=True), Choice(tr("Cancel"), "back")
    screen = Screen(Kind.RENAMING, tr("Correct your name"), names=(player.label,), choices=choices)
    return screen._replace(note="" if player.guest else note, back="back")


def menu(actions: Collection[str], player: Player | None) -> list[Choice]:
    choices = (
        Choice(tr("Join this game"), "arrive", main=True),
        Choice(tr("Join the next game"), "enlist", main=True),
        Choice(tr("Leave the next game"), "withdraw"),
        Choice(tr("Correct your name"), "rename"),
        Choice(tr("Change seat") if player else tr("Take a seat"), "stand"),
    )
    return [choice for choice in choices if choice.action in actions]


def waiting(player: Player | None, line_up: LineUp, marked: Marked) -> Screen:
    marks = {key_of(one): mark for one, mark in marked}
    people = tuple(
        Listed(one.player.label, marks[key_of(one.player)], note=_about(one, line_up))
        for one in line_up.participants
    )
    game = joined(GAMES[line_up.game].title(), GAMES[line_up.game].variant(line_up.options))
    note = tr("Next: {game}. It shows here as soon as it starts on the computer.", game=game)
    screen = Screen(Kind.WAITING, tr("You're watching"), note=note, people=people)
    if player is None:
        return screen
    screen = screen._replace(mark=marks[key_of(player)], note=why_not(player, line_up) or note)
    if line_up.find(player) in line_up.playing:
        return screen._replace(heading=tr("You're in, {name}", name=player.label))
    joining = () if line_up.find(player) else tuple(menu(["enlist"], player))
    return screen._replace(heading=player.label, choices=joining)


def with_champion(screen: Screen, tonight: TonightView) -> Screen:
    """Once the game night is over, the waiting screen is about who has won it."""
    mark = tonight.leaders[0] if len(tonight.leaders) == 1 else None
    return screen._replace(heading=tonight.headline.text, mark=mark, note="", people=())


def after_result(
    player: Player, line_up: LineUp, result: Result, seats: int
) -> tuple[str, tuple[Choice, ...]]:
    """Returns a note on the next game, and those of the choices that this player can start."""
    own = line_up.find(player)
    if seats > 1 and all(one == own for one in line_up.playing):
        note = tr("A rematch needs another player, who can join from a phone or at the computer.")
        return note, tuple(choice for choice in result.choices if choice.action == DECIDER)
    if own is None and result.choices:
        return tr("You play in the next game only if you start it or join it."), result.choices
    return why_not(player, line_up), result.choices


def why_not(player: Player, line_up: LineUp) -> str:
    """Says why somebody does not, or may not, play in the next game."""
    kind, own = GAMES[line_up.game], line_up.find(player)
    seats = {"game": kind.title(), "n": kind.seats[-1]}
    if own is None:
        return tr("You are not in the next game.")
    if own not in line_up.playing:
        return tr("{game} has {n} seats, and you sit out.", **seats)
    if line_up.too_many:
        return tr("{game} has {n} seats. Agree at the computer on who sits out.", **seats)
    return ""


def _about(one: Participant, line_up: LineUp) -> str:
    if one not in line_up.playing:
        return tr("sits out")
    points = one.player.head_start if line_up.takes_head_starts else 0
    return tr("Head start {n}", n=points) if points else ""
