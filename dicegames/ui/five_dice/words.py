"""What the Five Dice table says under the dice."""

from typing import NamedTuple

from dicegames.core.events import Score
from dicegames.games.five_dice.codes import code_of
from dicegames.games.five_dice.rules.boxes import DICE, UPPER
from dicegames.games.five_dice.rules.ruleset import Joker
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.advice import hint_text, move_text
from dicegames.games.five_dice.words.boxes import bonus_explanation, box_name
from dicegames.i18n.text import decimal, tr, trn
from dicegames.records.record import Origin
from dicegames.table.five_dice import Doubt, FiveDiceView, Question
from dicegames.ui.five_dice import moments
from dicegames.ui.words import computer_playing


class Talk(NamedTuple):
    guide: str
    detail: str = ""
    ink: str = ""


def title(view: FiveDiceView) -> str:
    game, record = view.state, view.record
    turn = tr("Turn {n} of {total}", n=game.turn + 1, total=game.rules.turns)
    code = tr("daily") if record.daily else code_of(record.seed or 0, game.rules)
    code = f"{code} · {tr('not the first try')}" if record.repeat else code
    turn = tr("Game over") if game.finished else turn
    return f"{turn} · {code}" if record.origin == Origin.CODE else turn


def talk(view: FiveDiceView) -> Talk:
    if view.hint and (not view.question or view.question.doubt == Doubt.COSTLY):
        return Talk(*hint_text(view.hint, view.state, view.own_move), "hint")
    if view.question:
        return Talk(question_text(view.question, view.state))
    return Talk(_guidance(view), tr("Thinking…") if view.awaited else _news(view))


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


def _guidance(view: FiveDiceView) -> str:
    """Whose turn it is, and what can be done."""
    game, name = view.state, view.record.names[view.state.seat]
    learning = view.teaching and game.turn < 2
    if view.automatic:
        return computer_playing(view.record.players[game.seat])
    if not game.deciding:
        if learning:
            return tr("{name}, your turn. Press Roll, or the R key, to throw the dice.", name=name)
        return tr("{name}, your turn. Roll the dice.", name=name)
    if view.take is not None:
        box = box_name(view.take, game.rules)
        return tr("{name}, take it in {box}!", name=name, box=box)
    if not game.can_keep:
        if view.teaching and not any(game.previews().values()):
            return tr("{name}, nothing fits, so one box must take a zero. Pick one.", name=name)
        if learning:
            return tr(
                "{name}, no rolls left. Click a number in your column to score it.", name=name
            )
        return tr("{name}, no rolls left. Pick a box.", name=name)
    if len(view.held) == DICE:
        return tr("{name}, all five are held. Pick a box, or let a die go.", name=name)
    if learning and view.held:
        return tr("{name}, green dice stay. Roll the rest, or click a number to score.", name=name)
    if learning:
        return tr(
            "{name}, click the dice that you want to keep and roll, or a number to score.",
            name=name,
        )
    return tr("{name}, hold dice and roll again, or pick a box.", name=name)


def _news(view: FiveDiceView) -> str:
    """What is special about these dice, or else what was last written."""
    game = view.state
    if not game.deciding:
        return _last_written(view)
    if game.sheet.is_joker(game.dice) or game.sheet.earns_extra(game.dice):
        return _joker(game)
    if view.take is not None and view.can_roll:
        return tr("Space takes it. R would throw the dice again.")
    lessons = (
        tr("The ringed numbers on the sheet show what each box would score now."),
        tr("Each box is used once. Point at its name to see what it needs."),
        bonus_explanation(game.rules),
        tr("Not sure? Hint shows the best move and says why."),
        tr("Keys: R rolls, 1 to 5 hold, Up and Down choose a box, and Enter scores it."),
    )
    learning = view.teaching and view.person_to_move and game.turn < len(lessons)
    return lessons[game.turn] if learning else ""


def _last_written(view: FiveDiceView) -> str:
    if not (written := moments.just_written(view)):
        return ""
    new, rules = view.state.sheets[written.seat], view.state.rules
    text = tr(
        "{name} wrote {n} in {box}.",
        name=view.record.names[written.seat],
        n=new.boxes[written.box],
        box=box_name(written.box, rules),
    )
    if new.extra_fives > written.before.sheet.extra_fives:
        text += " " + tr("Another five of a kind: +{n}!", n=rules.extra_five)
    return text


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


def ending(view: FiveDiceView) -> str:
    record, game, lines = view.record, view.state, [moments.what_decided(view)]
    if record.origin == Origin.CODE:
        lines = [tr("Code {code}", code=code_of(record.seed or 0, game.rules))]
        lines[0] += " · " + tr("Only the first try counts.") if record.repeat else ""
        if view.diary and view.diary.streak > 1:
            lines[0] += " · " + trn("{n} day in a row", "{n} days in a row", view.diary.streak)
        if yardstick := view.yardstick:
            lines.append(tr("The expert scored {n} with the same dice.", n=yardstick.score))
            lines[-1] += " " + tr("Your choices lost {n} points.", n=decimal(yardstick.lost))
    for seat, best in view.new_bests.items():
        name = record.names[seat]
        lines.append(tr("A new best for {name}! The old one was {n}.", name=name, n=best))
    return "\n".join(lines)
