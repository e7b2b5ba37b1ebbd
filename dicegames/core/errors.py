"""Bad input, and the checks that both games make."""

from dicegames.i18n.text import tr


class GameError(ValueError):
    """Bad input. The message names the cause, in words for the player."""


class MalformedError(GameError):
    """Text that is not an event at all."""


class IllegalError(GameError):
    """An event that the rules do not allow now."""


def quoted(value: object) -> str:
    """Quotes any value from a file, so that it is short and safe to print."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = repr(value[:60] if isinstance(value, str) else value)
    return text if len(text) <= 50 else text[:49] + "…"


def checked_number(name: str, value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise GameError(
            tr(
                "option '{name}' is a whole number from {least} to {most}, not {got}",
                name=name,
                least=least,
                most=most,
                got=quoted(value),
            )
        )
    return value


def expect_seats(count: int, allowed: range) -> None:
    if count not in allowed:
        raise GameError(
            tr(
                "this game is for {least} to {most} players, not {count}",
                least=allowed[0],
                most=allowed[-1],
                count=count,
            )
        )


def expect_playing(seat: int, seats: int, left: tuple[int, ...]) -> None:
    if seat not in range(seats):
        raise IllegalError(
            tr("there is no seat {seat}; the seats are 0 to {last}", seat=seat, last=seats - 1)
        )
    if seat in left:
        raise IllegalError(tr("seat {seat} has left the game", seat=seat))
