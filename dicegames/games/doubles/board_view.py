"""The parts of the view that only Doubles has: the stands, the ladder and the track."""

from typing import NamedTuple

from dicegames.core.dice import FACES, Dice
from dicegames.core.players import Mark
from dicegames.core.view import Choice, Line
from dicegames.core.words import standings
from dicegames.games.doubles.choice_view import DiceOption
from dicegames.games.doubles.match_view import MatchRow
from dicegames.games.doubles.rules.hands import HandKind, Rank
from dicegames.games.doubles.scene import Scene, tidied
from dicegames.games.doubles.strategy.odds import totals
from dicegames.i18n.text import tr, trn

_CHIPS_AN_ANTE = 4


class Stand(NamedTuple):
    """What stands beside the dice: a title, one of the four things below, and words."""

    title: str = ""
    words: str = ""
    hand: Dice = ()
    mark: Mark | None = None
    figure: str = ""
    chips: int = 0
    """How many chips lie in the pot."""


class Rounds(NamedTuple):
    """Who took each round, among the rounds that are sure to be played."""

    takers: tuple[Mark, ...]
    slots: int
    spoken: str


class Rung(NamedTuple):
    dice: Dice
    name: str
    marks: tuple[Mark, ...]
    best: bool


class Ladder(NamedTuple):
    rungs: tuple[Rung, ...]
    spoken: str


class Track(NamedTuple):
    scores: tuple[int, ...]
    marks: tuple[Mark, ...]
    left: tuple[int, ...]
    """The seats that have left the game."""
    target: int
    in_reach: int
    """One hand can finish from this many points."""
    legend: str
    spoken: str


class ThrowRow(NamedTuple):
    """An earlier throw of real dice, to be picked for correcting."""

    name: str
    mark: Mark
    when: str
    faces: Dice
    action: str
    current: bool


class DoublesView(NamedTuple):
    stands: tuple[Stand, Stand]
    heading: str
    note: str
    ladder: Ladder | None
    rounds: Rounds | None
    track: Track | None
    """A game for points has the track in place of the ladder and the rounds."""
    options: tuple[DiceOption, ...]
    pot: int
    payers: tuple[int, ...]
    taker: int | None
    question: Line | None = None
    """In a game for points, this heads the options while they take the place of the dice."""
    match: tuple[MatchRow, ...] = ()
    """At the end, these rows take the place of the ladder or the track."""
    beside_main: Choice | None = None
    """A second button, which skips to the end or opens the choice of dice."""
    throws: tuple[ThrowRow, ...] = ()


def stands_of(scene: Scene) -> tuple[Stand, Stand]:
    return _left_stand(scene), _right_stand(scene)


def seat_on_stand(scene: Scene) -> int | None:
    """Returns whose hand is on the stand. The best moves there when the next dice are rolled."""
    best = (scene.taker,) if scene.taker in scene.round.best else scene.round.best
    return next((seat for seat in best if seat != scene.hand_on_felt), None)


def _left_stand(scene: Scene) -> Stand:
    game = scene.now
    if game.for_lead:
        return Stand()
    if game.for_points:
        return Stand(tr("Points to go"), figure=str(game.scores[scene.in_turn]))
    if (seat := seat_on_stand(scene)) is None:
        return Stand()
    if scene.round_over:
        return Stand(tr("Winning hand"), hand=tidied(scene.hands[seat]))
    return Stand(tr("Hand to beat"), scene.names[seat], tidied(scene.hands[seat]))


def _right_stand(scene: Scene) -> Stand:
    game = scene.now
    if scene.taker is not None:
        return Stand(tr("Winner"), scene.names[scene.taker], mark=scene.marks[scene.taker])
    if scene.pot:
        words = trn("{n} chip", "{n} chips", scene.pot)
        return Stand(tr("Pot"), words, chips=_CHIPS_AN_ANTE * scene.pot // game.options.ante)
    if game.for_lead:
        return Stand()
    title = tr("Rolled by") if scene.turn_over else tr("Next to roll")
    if game.misses or game.using:
        title = tr("Rolling")
    return Stand(title, scene.names[scene.in_turn], mark=scene.marks[scene.in_turn])


def rounds_of(scene: Scene) -> Rounds:
    options, takers = scene.now.options, scene.takers
    count = len(takers) + options.wins - max(scene.now.scores)
    names = ", ".join(scene.names[seat] for seat in takers)
    return Rounds(
        tuple(scene.marks[seat] for seat in takers),
        options.rounds if options.mode == "chips" else count,
        tr("Rounds went to: {names}", names=names) if takers else "",
    )


def ladder_of(scene: Scene) -> Ladder:
    played = scene.round
    ranks, rungs = played.ranks, []
    worst_first = sorted(ranks, key=ranks.__getitem__)
    for rung, dice, name in _rungs():
        seats = [seat for seat in worst_first if ranks[seat][:2] == rung[:2]]
        seats = [seat for seat in seats if rung.face or tuple(sorted(scene.hands[seat])) == dice]
        marks = tuple(scene.marks[seat] for seat in seats)
        rungs.append(Rung(dice, name, marks, any(seat in played.best for seat in seats)))
    order = [scene.names[seat] for seat in sorted(ranks, key=ranks.__getitem__, reverse=True)]
    names = ", ".join(order) or "-"
    return Ladder(tuple(rungs), tr("Ladder of hands, best first: {names}", names=names))


def _rungs() -> list[tuple[Rank, Dice, str]]:
    """Lists the rungs, best first. A double's rung stands for every single die, shown blank."""
    win, loss = Rank(HandKind.INSTANT_WIN), Rank(HandKind.INSTANT_LOSS)
    rungs: list[tuple[Rank, Dice, str]] = []
    rungs += [(win, dice, tr("Instant win")) for dice in ((6, 6, 6), (4, 5, 6))]
    for face in (5, 4, 3, 2):
        rungs.append((Rank(HandKind.TRIPLE, face), (face,) * 3, tr("Triple {face}s", face=face)))
    for face in reversed(FACES):
        name = tr("Double {face}s", face=face)
        rungs.append((Rank(HandKind.DOUBLE, face), (face, face, 0), name))
    return rungs + [(loss, dice, tr("Instant loss")) for dice in ((1, 2, 3), (1, 1, 1))]


def track_of(scene: Scene) -> Track:
    target, left = scene.now.options.target, standings(scene.names, scene.scores)
    return Track(
        scene.scores,
        tuple(scene.marks),
        scene.now.left,
        target,
        min(target, max(totals(3))),
        tr("one hand can finish"),
        tr("Race track, points to go: {standings}", standings=left),
    )
