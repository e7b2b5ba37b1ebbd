"""What the Five Dice table says under the dice."""

from typing import NamedTuple

from dicegames.core.advice import Hint
from dicegames.core.events import Move
from dicegames.core.turn import Situation
from dicegames.core.view import Figures, Line
from dicegames.core.words import computer_playing, spoken
from dicegames.games.five_dice import moments
from dicegames.games.five_dice.coach.advice import move_text
from dicegames.games.five_dice.coach.hints import hint
from dicegames.games.five_dice.moves import Doubt, Question, can_roll_on
from dicegames.games.five_dice.rules.boxes import DICE, UPPER, Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.options import Joker
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.boxes import bonus_explanation, box_name
from dicegames.i18n.text import decimal, listed, tr, trn


class Talk(NamedTuple):
    guide: Line
    detail: str = ""
    figures: Figures = ()


def title(game: FiveDice) -> str:
    if game.finished:
        return tr("Game over")
    return tr("Turn {n} of {total}", n=game.turn + 1, total=game.rules.turns)


def talk(
    now: Situation[FiveDice], question: Question | None, take: Box | None, in_mind: Move | None
) -> Talk:
    if now.hint and (not question or question.doubt == Doubt.COSTLY):
        return hint_talk(hint(now.state, now.hint, in_mind))
    if question:
        return Talk(Line(question_text(question, now.state)))
    return Talk(Line(_guidance(now, take)), tr("Thinking…") if now.thinking else _news(now, take))


def hint_talk(words: Hint) -> Talk:
    return Talk(Line(f"★ {words.move}", "hint"), words.why, words.figures)


def rolls_left(game: FiveDice) -> str:
    if not game.rolls_left:
        return tr("No rolls left")
    return trn("{n} roll left", "{n} rolls left", game.rolls_left)


def question_text(question: Question, game: FiveDice) -> str:
    doubt, move, advice = question
    if doubt == Doubt.ZERO and isinstance(move, Score):
        return trn(
            "{n} roll left. Write a zero in {box} all the same?",
            "{n} rolls left. Write a zero in {box} all the same?",
            game.rolls_left,
            box=box_name(move.box, game.rules),
        )
    return tr(
        "“{move}” gives up about {n} points. There is a better move.",
        move=move_text(move, game),
        n=decimal(advice.cost(move)),
    )


def _guidance(now: Situation[FiveDice], take: Box | None) -> str:
    """Says whose turn it is, and what can be done."""
    game, name = now.state, now.names[now.state.seat]
    learning = now.teaching and game.turn < 2
    if game.seat not in now.plays:
        return _for_onlookers(game, name, now.history.held)
    if now.automatic:
        return computer_playing(now.players[game.seat], by_touch=now.by_touch)
    if now.child_to_move:
        return _for_child(game, name, take)
    if not game.deciding:
        if learning:
            return tr("{name}, your turn. Press Roll, or the R key, to roll the dice.", name=name)
        return tr("{name}, your turn. Roll the dice.", name=name)
    if take is not None:
        box = box_name(take, game.rules)
        if can_roll_on(now.history):
            return tr("{name}, write it in {box}, or roll on.", name=name, box=box)
        return tr("{name}, write it in {box}.", name=name, box=box)
    if len(game.sheet.writable) == 1:
        box = box_name(game.sheet.writable[0], game.rules)
        return tr("{name}, this turn goes in {box}. Roll again, or write it.", name=name, box=box)
    if not game.can_keep:
        if now.teaching and not any(game.previews().values()):
            return tr("{name}, nothing fits, so one box must take a zero. Pick one.", name=name)
        if learning:
            return tr(
                "{name}, no rolls left. Click a number in your column to write it.", name=name
            )
        return tr("{name}, no rolls left. Pick a box.", name=name)
    if len(now.history.held) == DICE:
        return tr("{name}, all five are held. Pick a box, or let a die go.", name=name)
    if learning and now.history.held:
        return tr(
            "{name}, green dice stay. Roll the rest, or click a number to write it.", name=name
        )
    if learning:
        return tr(
            "{name}, click dice to hold them and roll, or click a number to write it.",
            name=name,
        )
    return tr("{name}, hold dice and roll again, or pick a box.", name=name)


def _for_onlookers(game: FiveDice, name: str, held: frozenset[int]) -> str:
    if not game.deciding:
        return tr("{name} is about to roll.", name=name)
    if not game.can_keep:
        return tr("{name} is picking a box.", name=name)
    if not held:
        return tr("{name} is choosing which dice to hold.", name=name)
    faces = sorted(game.dice[place] for place in held)
    if len(set(faces)) > 1:
        return tr("{name} holds {faces}.", name=name, faces=listed(list(map(str, faces))))
    return [
        tr("{name} holds a {face}.", name=name, face=faces[0]),
        tr("{name} holds two {face}s.", name=name, face=faces[0]),
        tr("{name} holds three {face}s.", name=name, face=faces[0]),
        tr("{name} holds four {face}s.", name=name, face=faces[0]),
        tr("{name} holds five {face}s.", name=name, face=faces[0]),
    ][len(faces) - 1]


def _for_child(game: FiveDice, name: str, take: Box | None) -> str:
    """Returns guidance that is short, for somebody to read out. The pictures say the same."""
    if not game.deciding:
        return tr("{name}, roll the dice!", name=name)
    if take is None:
        return tr("{name}, hold any dice with a ★, and roll!", name=name)
    return tr("{name}, pick a ★", name=name)


def _news(now: Situation[FiveDice], take: Box | None) -> str:
    """Says what is special about these dice, or else what was last written."""
    game = now.state
    if not game.deciding:
        return _last_written(now)
    if now.child_to_move or game.seat not in now.plays:
        return ""
    if game.sheet.is_joker(game.dice) or game.sheet.earns_extra(game.dice):
        return _joker(game)
    if take is not None and can_roll_on(now.history) and not now.by_touch:
        return tr("Space writes it. R would roll the dice again.")
    lessons = (
        tr("The ringed numbers on the sheet show what each box would pay now."),
        tr("Each box is used once. Point at its name to see what it needs."),
        bonus_explanation(game.rules) if game.rules.bonus else "",
        tr("Not sure? Hint shows the best move and says why."),
        tr("Keys: R rolls, 1 to 5 hold, Up and Down choose a box, and Enter writes it."),
    )
    learning = now.teaching and now.history.person_to_move and game.turn < len(lessons)
    return lessons[game.turn] if learning else ""


def _last_written(now: Situation[FiveDice]) -> str:
    if not (written := moments.just_written(now.history)):
        return ""
    new, rules = now.state.sheets[written.seat], now.state.rules
    text = tr(
        "{name} wrote {n} in {box}.",
        name=now.names[written.seat],
        n=written.points,
        box=box_name(written.box, rules),
    )
    has_extra = new.extra_fives > now.history.before.sheet.extra_fives
    extra = tr("Another five of a kind: +{n}!", n=rules.extra_five) if has_extra else ""
    return extra if moments.news(now).announces_points else spoken(text, extra)


def _joker(game: FiveDice) -> str:
    face, rules, boxes = game.dice[0], game.rules, list(game.previews())
    own = box_name(UPPER[face - 1], rules)
    if not game.sheet.is_joker(game.dice):
        return tr("Another five of a kind: +{n}, wherever you write it.", n=rules.extra_five)
    if rules.joker == Joker.FREE:
        rule = tr("Any open box takes them, and a lower one at full value.")
    elif boxes[0].face == face:
        rule = tr("Five {face}s must go in {box}.", face=face, box=own)
    elif not boxes[0].face:
        rule = tr("{box} is filled, so any open lower box takes them at full value.", box=own)
    else:
        rule = tr("{box} and the lower boxes are filled, so an upper box takes a zero.", box=own)
    if game.sheet.earns_extra(game.dice):
        return tr("Joker: +{n}. {rule}", n=rules.extra_five, rule=rule)
    return tr("Joker, with no extra points. {rule}", rule=rule)
