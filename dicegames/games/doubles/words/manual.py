"""The rules page of Doubles."""

from dicegames.core.manual import Example, Ours, Section, section
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.words.modes import about_mode
from dicegames.i18n.text import tr


def manual(options: Options) -> list[Section]:
    keys = tr(
        "R rolls. For points, 1 to 3 choose the dice and H gives a hint. Any other key "
        "skips ahead. Nothing can be undone, because every move shows dice."
    )
    credit = tr("Doubles was invented by RedRayReddington and a neighbour.")
    return [
        _hands(),
        _round(),
        *_modes(options),
        section(tr("Keys"), keys),
        section(tr("Credit"), credit),
    ]


def _hands() -> Section:
    return section(
        tr("The ladder of hands"),
        tr("Roll three dice until they show a hand. Half of all rolls do. Best first:"),
        Example(tr("Instant win"), tr("Takes the round at once."), ((6, 6, 6), (4, 5, 6))),
        Example(tr("Triple"), tr("From 5s down to 2s."), ((5, 5, 5), (2, 2, 2))),
        Example(
            tr("Double"),
            tr("The pair counts first, then the single die: 3-3-1 beats 2-2-6."),
            ((6, 6, 5), (1, 1, 2)),
        ),
        Example(tr("Instant loss"), tr("Out of this round."), ((1, 2, 3), (1, 1, 1))),
        Ours(tr("After an instant win, later players do not roll.")),
    )


def _round() -> Section:
    return section(
        tr("A round"),
        tr(
            "Each player rolls one die, and the highest leads. From the leader clockwise, each "
            "rolls one hand, and the best takes the round. Players with the same best hand roll "
            "one die each until one is highest."
        ),
        Ours(
            tr(
                "Up to eight can play. A tie for the lead rolls again. If all before the last "
                "player have an instant loss, the last takes the round without rolling. After each "
                "round the lead moves on to the next seat still in the game."
            )
        ),
    )


def _modes(options: Options) -> list[Section]:
    """Describes each way to play, with the numbers that are chosen."""
    rounds = section(
        tr("Playing for rounds"),
        about_mode(options._replace(mode="rounds")),
        Ours(tr("The numbers of each way to play can be changed on the Players page.")),
    )
    chips = section(
        tr("Playing for chips"),
        about_mode(options._replace(mode="chips")),
        tr("Before each round everyone pays the ante, and the round's winner takes the pot."),
        Ours(
            tr(
                "Whoever cannot pay is out, and keeps what is left. After the last round, or when "
                "only one can pay, the most chips win. Equal stacks share the win."
            )
        ),
    )
    points = section(
        tr("Playing for points"),
        about_mode(options._replace(mode="points")),
        tr(
            "Choose three dice or two, and roll until there is a hand; with two dice that is a "
            "double. Its sum comes off your score, and the instant hands count only their sum. Too "
            "large a sum is a bust, and your score stays. The first to exactly zero wins."
        ),
        Ours(tr("With 6 or less left, you may roll one die.")),
    )
    return [rounds, chips, points]
