"""The words that the page needs whatever it is shown, or while it is not connected."""

from dicegames.i18n.text import tr


def page_words() -> dict[str, str]:
    """Returns the page's words. The page fills in their braces."""
    return {
        "title": tr("Dice Games"),
        "connecting": tr("Connecting…"),
        "offline": tr("Not connected. Trying again…"),
        "ended": tr("The invitation has ended. Thanks for playing!"),
        "gone": tr(
            "The computer has not answered for a while. The invitation has probably ended, or the "
            "app was closed. To play again, scan its code."
        ),
        "full": tr("The table has no room for another phone."),
        "name": tr("Your name"),
        "join": tr("Join"),
        "back": tr("‹ Back"),
        "night": tr("Game night"),
        "menu": tr("More"),
        "sound": tr("Sound"),
        "sheets": tr("Everyone's sheets"),
        "boxes": tr("Explain the boxes"),
        "figures": tr("Show the figures"),
        "die": tr("Die {n}: {face}", n="{n}", face="{face}"),
        "face": tr("Enter a {face}", face="{face}"),
    }


def too_old() -> str:
    """The page holds these words until its script has started."""
    return tr(
        "If no game shows here, this browser is too old. The game needs at least {browsers}, "
        "with JavaScript.",
        browsers=" / ".join(["Safari 15.4", "Chrome 108", "Samsung Internet 21", "Firefox 121"]),
    )
