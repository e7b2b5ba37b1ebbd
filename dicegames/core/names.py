"""The names that the app makes up are stored in English, and shown in the language of the day."""

from dicegames.i18n.text import tr

PLAYER, GUEST, COMPUTER = "Player", "Guest", "Computer"


def computer_titles() -> dict[str, str]:
    """Weakest first."""
    return {
        "beginner": tr("Beginner"),
        "classic": tr("Classic"),
        "expert": tr("Expert"),
        "champion": tr("Champion"),
    }


def computer_name(level: str) -> str:
    return COMPUTER if level == "classic" else level.capitalize()


def shown(name: str, *, computer: bool, guest: bool) -> str:
    """Any other name is somebody's own, and stays as it is."""
    word, space, number = name.partition(" ")
    if space and not number.isdecimal():
        return name
    if computer:
        titles = {computer_name(level): title for level, title in computer_titles().items()}
        word = (titles | {COMPUTER: tr("Computer")}).get(word, word)
    elif word == PLAYER and number:
        return tr("Player {n}", n=number)
    elif word == GUEST and guest:
        word = tr("Guest")
    return word + space + number
