"""Names that several pages share."""

from dicegames.record import FIVE_DICE, Player, Record, State
from dicegames.rules.options import Options
from dicegames.storage.settings import Settings
from dicegames.text import listed, tr, trn


def game_title(game: str) -> str:
    return tr("Five Dice") if game == FIVE_DICE else tr("Doubles")


def computer_titles() -> dict[str, str]:
    return {
        "beginner": tr("Beginner"),
        "classic": tr("Classic"),
        "expert": tr("Expert"),
        "champion": tr("Champion"),
    }


def about_computer(level: str) -> str:
    return {
        "beginner": tr("Makes a newcomer's mistakes."),
        "classic": tr("Plays by sound rules of thumb."),
        "expert": tr("Always plays for the most points."),
        "champion": tr("The strongest: it gives up points to win."),
    }[level]


def about_mode(mode: str) -> str:
    return {
        "rounds": tr("The first to take enough rounds wins."),
        "chips": tr("The best hand takes the pot. Play money."),
        "points": tr("Count down to exactly zero."),
    }[mode]


def mode_titles() -> dict[str, str]:
    return {"rounds": tr("Rounds"), "chips": tr("Chips"), "points": tr("Points")}


def mode_notes(options: Options) -> dict[str, str]:
    return {
        "rounds": tr("first to {n}", n=options.wins),
        "chips": trn("{n} round", "{n} rounds", options.rounds),
        "points": tr("from {n}", n=options.target),
    }


def person(settings: Settings, number: int) -> Player:
    """The person who last sat in this place, counted from 0."""
    known = settings.names[number : number + 1]
    return Player(known[0] if known else tr("Player {n}", n=number + 1))


def computer(level: str) -> Player:
    return Player(tr("Computer") if level == "classic" else computer_titles()[level], level)


def standings(names: list[str], scores: list[int]) -> str:
    return "  ·  ".join(f"{name}: {score}" for name, score in zip(names, scores, strict=True))


def result(record: Record, state: State) -> str:
    names = listed([record.names[seat] for seat in state.winners])
    if len(record.players) == 1:
        return tr("{name} scores {n}", name=names, n=state.scores[0])
    if len(state.winners) == 1:
        return tr("{name} wins!", name=names)
    if record.game == FIVE_DICE:
        return tr("A draw between {names}", names=names)
    return tr("{names} share the win", names=names)
