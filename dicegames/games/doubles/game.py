"""Doubles' line in the table of games."""

from dicegames.core.advice import Advice
from dicegames.core.dice import Dice
from dicegames.core.events import Roll, Use
from dicegames.core.game import Game, Reporting
from dicegames.core.history import History, Stage
from dicegames.core.progress import Progress, unwatched
from dicegames.games.doubles.coach.hints import hint
from dicegames.games.doubles.pad import DoublesPad
from dicegames.games.doubles.rules.options import MODES, NAMES, Options
from dicegames.games.doubles.rules.state import SEATS, Doubles
from dicegames.games.doubles.strategy.odds import round_chances
from dicegames.games.doubles.strategy.slow import advise_for_match, advise_for_points
from dicegames.games.doubles.turn import DoublesTurn
from dicegames.games.doubles.words.manual import manual
from dicegames.games.doubles.words.modes import mode_in_brief, mode_titles
from dicegames.i18n.text import tr


def classic_dice(left: int) -> Use:
    """Returns the classic computer's choice for points, which follows one rule of thumb."""
    if left in (1, 3, 5):
        return Use(1)
    return Use(2 if left <= 17 else 3)


class DoublesHistory(History[Doubles]):
    """How the dice of Doubles are rolled."""

    def roll(self, real: Dice | None = None) -> None:
        game = self.state
        self.apply(Roll(real or self._deal(game.seat, game.throws, 0)[: game.to_throw]))

    def stage(self, state: Doubles) -> Stage:
        return Stage(None if state.for_points else state.rounds_played, state.roll_off is not None)


def explain(game: Doubles, progress: Progress = unwatched) -> Advice:
    return advise_for_points(game) if game.for_points else advise_for_match(game)


def _advise_in_report(game: Doubles, _: Progress) -> Advice:
    """For rounds and chips, `dicegames advise` gives the chances for the round."""
    return advise_for_points(game) if game.for_points else Advice(chances=round_chances(game))


def _rows(game: Doubles) -> list[list[object]]:
    labels = {"rounds": tr("rounds"), "chips": tr("chips"), "points": tr("points left")}
    return [[labels[game.options.mode], *game.scores]]


def _chances_title(game: Doubles) -> str:
    return tr("chance to win") if game.for_points else tr("chance to take the round")


GAME = Game(
    name="Doubles",
    title=lambda: tr("Doubles"),
    about=lambda: tr("Roll three dice until they make a hand. The best hand wins."),
    picture=((4, 4, 2), 0, 6),
    manual=manual,
    seats=SEATS,
    defaults=Options(),
    start=lambda players, options: Doubles.start(len(players), options),
    history=DoublesHistory,
    turn=DoublesTurn,
    pad=DoublesPad,
    computers={
        "classic": lambda game: classic_dice(game.scores[game.seat]),
        "expert": lambda game: advise_for_points(game).options[0].move,
    },
    option_names=NAMES,
    variants=tuple(MODES),
    variant=lambda options: mode_titles()[options.mode],
    variant_in_full=mode_in_brief,
    explain=explain,
    has_choices=lambda options: options.mode == "points",
    about_help=lambda: tr(
        "The best choice shows on each turn. Only this seat is marked as helped."
    ),
    reporting=Reporting(_rows, _advise_in_report, hint, _chances_title),
    counts_down=lambda options: options.mode == "points",
    decider=lambda game: game.decider,
)
