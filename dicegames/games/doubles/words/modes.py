"""The three ways to play, in words."""

from dicegames.games.doubles.rules.options import Options
from dicegames.i18n.text import tr, trn


def mode_titles() -> dict[str, str]:
    return {"rounds": tr("Rounds"), "chips": tr("Chips"), "points": tr("Points")}


def what_is_counted(options: Options) -> str:
    titles = {"rounds": tr("Rounds won"), "chips": tr("Chips"), "points": tr("Points left")}
    return titles[options.mode]


def mode_in_brief(options: Options) -> str:
    return {
        "rounds": trn("First to {n} round", "First to {n} rounds", options.wins),
        "chips": trn("{n} round for chips", "{n} rounds for chips", options.rounds),
        "points": tr("From {n} to zero", n=options.target),
    }[options.mode]


def about_mode(options: Options) -> str:
    return {
        "rounds": trn(
            "The first to take {n} round wins.", "The first to take {n} rounds wins.", options.wins
        ),
        "chips": trn(
            "{n} round for the pot. Play money.",
            "{n} rounds for the pot. Play money.",
            options.rounds,
        ),
        "points": tr("Count down from {n} to exactly zero.", n=options.target),
    }[options.mode]
