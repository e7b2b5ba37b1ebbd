"""Five Dice in words."""

from dicegames.rules.boxes import DICE, UPPER, all_alike
from dicegames.rules.core import Box, Keep, Move, Score
from dicegames.rules.five_dice import FiveDice
from dicegames.rules.ruleset import STANDARD
from dicegames.session import Session
from dicegames.strategy.advice import NEGLIGIBLE, TIE, Advice, Option, Reason, Why
from dicegames.text import percent, signed, tr, trn
from dicegames.ui.kit.labels import faces_text


def box_name(box: Box) -> str:
    return (
        tr("Ones"),
        tr("Twos"),
        tr("Threes"),
        tr("Fours"),
        tr("Fives"),
        tr("Sixes"),
        tr("Three of a kind"),
        tr("Four of a kind"),
        tr("Full house"),
        tr("Small straight"),
        tr("Large straight"),
        tr("Five of a kind"),
        tr("Chance"),
    )[box]


def box_rule(box: Box) -> str:
    if box.face:
        return tr("The sum of the {face}s.", face=box.face)
    points = {r.box: r.points for r in STANDARD.box_rules if r.points}.get(box)
    return (
        tr("Three or more alike: the sum of all five dice."),
        tr("Four or more alike: the sum of all five dice."),
        tr("Three of one face and two of another: {n}.", n=points),
        tr("Four faces in a row: {n}.", n=points),
        tr("Five faces in a row: {n}.", n=points),
        tr("All five alike: {n}.", n=points),
        tr("Anything: the sum of all five dice."),
    )[box - len(UPPER)]


def move_text(move: Move) -> str:
    if isinstance(move, Score):
        return tr("Score {box}", box=box_name(move.box))
    if isinstance(move, Keep) and move.faces:
        return tr("Hold {faces}", faces=faces_text(move.faces))
    return tr("Roll all five")


def guidance(session: Session, game: FiveDice, teaching: bool) -> str:
    """Whose turn it is, and what can be done."""
    name = session.players[game.seat].name
    if session.computer:
        return tr("{name} is playing. Click or press a key to skip.", name=name)
    if not game.deciding:
        if teaching and game.turn == 0:
            return tr("{name}, your turn. Press Roll, or the R key, to throw the dice.", name=name)
        return tr("{name}, your turn. Roll the dice.", name=name)
    if not game.can_keep:
        if teaching and not any(game.previews().values()):
            return tr("{name}, nothing fits, so one box must take a zero. Pick one.", name=name)
        if teaching and game.turn < 2:
            return tr("{name}, no rolls left. Click a row of the sheet to score it.", name=name)
        return tr("{name}, no rolls left. Pick a box.", name=name)
    if len(session.held) == DICE:
        return tr("{name}, all five are held. Pick a box, or let a die go.", name=name)
    if teaching and any(
        game.previews().get(box)
        for box in {r.box: r.points for r in STANDARD.box_rules if r.points}
    ):
        return tr("{name}, that scores well! Click its row, or hold dice and roll on.", name=name)
    if teaching and game.turn < 2:
        if session.held:
            return tr("{name}, green dice stay. Roll the rest, or click a row to score.", name=name)
        return tr("{name}, click the dice that you want to keep, then roll again.", name=name)
    return tr("{name}, hold dice and roll again, or pick a box.", name=name)


def news(session: Session, game: FiveDice, teaching: bool) -> str:
    """What is special about these dice, or else what was last written."""
    if game.deciding and game.sheet.is_joker(game.dice):
        return _joker(game)
    if game.deciding and all_alike(game.dice):
        return tr("Five of a kind!")
    if game.deciding and teaching and not session.computer:
        return _lesson(game.turn)
    return "" if game.rolls else last_written(session)


def _lesson(turn: int) -> str:
    lessons = (
        tr("The slanted numbers on the sheet show what each box would score now."),
        tr("Each box is used once. Point at a box to see what it needs."),
        tr("63 in the top six boxes earns 35 more. Pace shows if you are on track."),
        tr("Not sure? Hint shows the best move and says why."),
        tr("Keys: R rolls, 1 to 5 hold, Up and Down choose a box, and Enter scores it."),
    )
    return lessons[turn] if turn < len(lessons) else ""


def last_written(session: Session) -> str:
    if not session.events or not isinstance(score := session.events[-1], Score):
        return ""
    before, after = session.states[-2:]
    assert isinstance(before, FiveDice) and isinstance(after, FiveDice)
    old, new = before.sheet, after.sheets[before.seat]
    parts = [
        tr(
            "{name} wrote {n} in {box}.",
            name=session.players[before.seat].name,
            n=new.boxes[score.box],
            box=box_name(score.box),
        )
    ]
    if new.extra_fives > old.extra_fives:
        parts.append(tr("Another five of a kind: +{n}!", n=STANDARD.extra_five))
    if new.bonus > old.bonus:
        parts.append(tr("That earns the upper bonus: +{n}!", n=STANDARD.bonus))
    return " ".join(parts)


def _joker(game: FiveDice) -> str:
    face, boxes = game.dice[0], list(game.previews())
    own = box_name(UPPER[face - 1])
    if boxes[0].face == face:
        rule = tr("Five {face}s must go in {box}.", face=face, box=own)
    elif not boxes[0].face:
        rule = tr("{box} is filled, so any open lower box takes them at full value.", box=own)
    else:
        rule = tr("{box} and the lower boxes are filled, so an upper box takes a zero.", box=own)
    if game.sheet.earns_extra(game.dice):
        return tr("Joker: +{n}. {rule}", n=STANDARD.extra_five, rule=rule)
    return tr(
        "Joker, with no {n}, as Five of a kind holds 0. {rule}", n=STANDARD.extra_five, rule=rule
    )


def reason_text(reason: Reason) -> str:
    why, figure, against, box, alike, other = reason
    instead, digits = move_text(other) if other else "", _digits_to_show(figure - against)
    points, rival = f"{figure:.1f}", "" if box is None else box_name(box)
    chances = {"a": percent(figure), "b": percent(against)}
    if why == Why.AIMS_AT and box is not None:
        values = {"aim": _aim(box, alike), **chances}
        if chances["a"].startswith(("8", "11%", "18%")):
            return tr("Keeps an {a} chance of {aim}.", **values)
        return tr("Keeps a {a} chance of {aim}.", **values)
    if why == Why.HOLDS and box is not None:
        return tr(
            "Keeps {aim}, and a free throw: {n} points better.", aim=_aim(box, alike), n=points
        )
    if why == Why.MORE_POINTS and figure - against < NEGLIGIBLE:
        return tr("It is as good as any: a final total of {n} on average.", n=points)
    return {
        Why.KEEPS_BONUS: tr("Keeps the bonus within reach: {a} against {b}.", **chances),
        Why.EARNS_BONUS: tr("Earns the upper bonus of {n}.", n=STANDARD.bonus),
        Why.BETTER_THAN_ROLLING: tr("Rolling on would lose {n} points on average.", n=points),
        Why.CHEAPEST_ZERO: tr("A zero in {box} would cost {n} points more.", box=rival, n=points),
        Why.SAVES_BOX: tr("Saves {box} for better dice: worth {n} points.", box=rival, n=points),
        Why.MORE_WINS: tr(
            "Wins {a} of games, against {b} for “{move}”.",
            a=f"{figure:.{digits}%}",
            b=f"{against:.{digits}%}",
            move=instead,
        ),
        Why.FORCED: tr("It is the only move."),
        Why.MORE_POINTS: tr(
            "Ends the game on {n} points on average, against {m} for “{move}”.",
            n=points,
            m=f"{against:.1f}",
            move=instead,
        ),
    }[why]


def _digits_to_show(gap: float) -> int:
    """The decimals that a percentage needs, for two chances this far apart to look different."""
    return next((digits for digits in (1, 2, 3) if 100 * abs(gap) >= 10**-digits), 4)


def _aim(box: Box, alike: int) -> str:
    if box.face:
        groups = (
            tr("three or more {face}s", face=box.face),
            tr("four or more {face}s", face=box.face),
        )
        return (*groups, tr("five {face}s", face=box.face))[alike - 3]
    return (
        tr("three of a kind"),
        tr("four of a kind"),
        tr("a full house"),
        tr("a small straight"),
        tr("a large straight"),
        tr("five of a kind"),
    )[box - len(UPPER)]


def hint_text(advice: Advice, game: FiveDice) -> tuple[str, str]:
    """The best move with its reason, and the next best with their costs."""
    best, reason = advice.options[0], advice.reason
    move, cost = move_text(best.move), advice.cost(best.move)
    if isinstance(best.move, Score) and not game.previews()[best.move.box]:
        move = tr("Write a zero in {box}", box=box_name(best.move.box))
    head = f"★ {move}. {reason_text(reason) if reason else ''}"
    if cost > NEGLIGIBLE and reason and reason.rival == advice.for_points.move:
        head += " " + tr("This plays to win, and gives up {n} points.", n=f"{cost:.1f}")
    elif cost > NEGLIGIBLE:
        head += " " + tr(
            "This plays to win; for points alone, “{move}” is {n} better.",
            move=move_text(advice.for_points.move),
            n=f"{cost:.1f}",
        )
    return head, "\n".join(_runner_up(best, option) for option in advice.options[1:4])


def _runner_up(best: Option, other: Option) -> str:
    points = signed((other.expected or 0) - (best.expected or 0), 1)
    gap = (other.win or 0) - (best.win or 0)
    if abs(gap) <= TIE:
        return tr("{move}: {n} points", move=move_text(other.move), n=points)
    wins = signed(100 * gap, _digits_to_show(gap))
    return tr("{move}: {n} points, {w}% to win", move=move_text(other.move), n=points, w=wins)


def rolls_left(game: FiveDice) -> str:
    if not game.rolls_left:
        return tr("No rolls left")
    return trn("{n} roll left", "{n} rolls left", game.rolls_left)
