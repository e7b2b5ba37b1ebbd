"""Doubles' line in the table of games."""

from dicegames.core.game import Game
from dicegames.games.doubles.late import load_parts
from dicegames.games.doubles.rules.options import MODES, NAMES, Options
from dicegames.games.doubles.rules.state import SEATS, Doubles
from dicegames.games.doubles.words.modes import mode_titles
from dicegames.i18n.text import tr

GAME = Game(
    name="Doubles",
    seats=SEATS,
    state=Doubles,
    start=lambda players, options: Doubles.start(len(players), options),
    defaults=Options(),
    checked=Options.checked,
    option_names=NAMES,
    variant_option="mode",
    variants=tuple(MODES),
    counts_down=lambda options: options.mode == "points",
    thrown=lambda _, roll: roll.faces,
    bonuses=lambda _: [],
    has_head_starts=False,
    decider=lambda game: game.decider,
    parts=load_parts,
    computers=("classic", "expert"),
    has_choices=lambda options: options.mode == "points",
    has_review=False,
    title=lambda: tr("Doubles"),
    about=lambda: tr("Roll three dice until they make a hand. The best hand wins."),
    picture=((4, 4, 2), 0, 6),
    variant=lambda options: mode_titles()[options.mode],
    unusual=lambda _: "",
    about_help=lambda _: tr(
        "The best choice shows on each turn. Only this seat is marked as helped."
    ),
)
