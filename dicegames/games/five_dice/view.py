"""Five Dice as a screen shows it."""

from typing import NamedTuple

from dicegames.core.dice import dice_text, places_of
from dicegames.core.events import Keep, Move, Roll
from dicegames.core.history import History
from dicegames.core.results import final_cue
from dicegames.core.turn import Situation
from dicegames.core.view import (
    CELEBRATION,
    Choice,
    Cue,
    Line,
    SeatView,
    Throw,
    TrayView,
    View,
    hold_action,
)
from dicegames.core.words import joined, spoken
from dicegames.games.five_dice import moments, served_five, talk
from dicegames.games.five_dice.moves import Doubt, Moves, Question, can_roll_on
from dicegames.games.five_dice.rules.boxes import DICE, Box, Pay
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.sheet_view import SheetView, sheet_view
from dicegames.games.five_dice.words.boxes import box_name, picture
from dicegames.games.five_dice.words.result import final_result
from dicegames.i18n.text import percent, tr, trn

_BEFORE_ANY_THROW = (1, 2, 3, 4, 5)


class Points(NamedTuple):
    """One of the scores that the pad offers for a box."""

    label: str
    action: str
    points: int
    under: str
    """Words under the number; without any, the dice below stand there."""
    dice: tuple[int, ...]
    marked: bool
    written: bool


class PickView(NamedTuple):
    """The score pad's question: how many points?"""

    heading: str
    choices: tuple[Points, ...]
    prompt: Line
    keys: str
    buttons: tuple[Choice, ...]


class FiveDiceView(NamedTuple):
    sheet: SheetView
    chances: tuple[float, ...] = ()
    about_chances: str = ""
    rolls: tuple[int, int] | None = None
    """The large button shows how many rolls are left, and of how many."""
    roll_on: bool = False
    """Whether rolling needs a button of its own, as the large one takes a box."""
    written: moments.Written | None = None
    pick: PickView | None = None


def last_throw(history: History[FiveDice]) -> Throw | None:
    if not isinstance(history.last, Roll):
        return None
    kept = places_of(history.before.kept or (), history.state.dice, history.held)
    return Throw(tuple(place for place in range(DICE) if place not in kept))


def table_view(now: Situation[FiveDice], moves: Moves | None = None) -> View:
    """`moves` is the part that asks questions and shows chances, where the table has one."""
    game, history = now.state, now.history
    own_turn = history.person_to_move and game.seat in now.plays
    question = moves.question if moves and own_turn else None
    best = now.hint.options[0].move if now.hint else None
    advised = moves.advised if moves and not now.falling else None
    sheet = sheet_view(
        game,
        now.names,
        now.marks,
        playable=own_turn,
        previews=not now.falling,
        hinted=best.box if isinstance(best, Score) else None,
        starred=moves.starred if moves and not now.falling else (),
        for_child=bool(now.children),
    )
    shares = now.outlook.chances if moves and moves.shows_chances else ()
    board = FiveDiceView(sheet, shares, _about_chances(now) if shares else "")
    view = View(
        Line(talk.title(game), "soft"),
        _seats(now, shares),
        board,
        hint=Choice(tr("Hint"), "hint"),
        undo=Choice(tr("Undo"), "undo"),
        roll=Choice(tr("Roll on"), "roll"),
    )
    if game.served_five:
        result = served_five.in_the_result(final_result(now), game)
        return view._replace(hint=None, result=result, cue=served_five.cue(game))
    if game.finished:
        return view._replace(hint=None, result=final_result(now), cue=final_cue(now))
    take = moves.box_to_take if moves and own_turn else None
    main = _main(now, moves) if moves and own_turn else _roll_or_skip(now)
    taking, counts_rolls = main.action == "take", main.action in ("roll", "land")
    said = talk.talk(now, question, take, moves.in_mind if moves else None)
    shown = said if now.hint or question or not now.falling else talk.Talk(Line())
    return view._replace(
        board=board._replace(
            rolls=(game.rolls_left, game.rules.rolls) if counts_rolls else None,
            roll_on=taking and can_roll_on(history),
            written=moments.just_written(history),
        ),
        tray=_childs_tray(now, advised) if now.child_to_move else _tray(now, best),
        guide=shown.guide,
        detail=shown.detail,
        figures=() if now.child_to_move else shown.figures,
        main=main,
        answers=_answers(question) if question else (),
        cue=_cue(now),
        spoken=spoken_moment(now, said),
    )


def spoken_moment(now: Situation[FiveDice], said: talk.Talk) -> str:
    game, news = now.state, moments.spoken_news(now)
    dice = dice_text(game.dice, now.history.held)
    if now.hint:
        return spoken(dice, news, said.guide.text, said.detail)
    return spoken(dice, news, said.detail, "" if now.automatic and game.rolls else said.guide.text)


def _about_chances(now: Situation[FiveDice]) -> str:
    if now.outlook.estimated:
        return tr("Estimated chance to win, if everyone plays well")
    return tr("Exact chance to win, if everyone plays well")


def _seats(now: Situation[FiveDice], chances: tuple[float, ...]) -> tuple[SeatView, ...]:
    game, seats = now.state, []
    for seat, known in enumerate(now.seats):
        shown = seat < len(chances) and seat in game.playing
        note = joined(known.note, tr("{p} to win", p=percent(chances[seat])) if shown else "")
        score = str(game.scores[seat])
        words = joined(f"{known.name}: {score}", note, known.tally, by=", ")
        seats.append(known._replace(score=score, note=note, lit=seat == game.seat, spoken=words))
    return tuple(seats)


def _places_to_hold(now: Situation[FiveDice], move: Move | None) -> frozenset[int] | None:
    if not isinstance(move, Keep):
        return None
    return places_of(move.faces, now.state.dice, now.history.held)


def _tray(now: Situation[FiveDice], hinted: Move | None) -> TrayView:
    game = now.state
    return TrayView(
        game.dice or now.history.before.dice or _BEFORE_ANY_THROW,
        now.history.held,
        _places_to_hold(now, hinted),
        waiting=not game.dice,
        banner=Line(moments.stakes(now)) if now.falling else moments.moment(now).line,
        caption=_caption(now),
    )


def _caption(now: Situation[FiveDice]) -> Line:
    """Returns the news that the banner has no room for, and the rolls that are left."""
    game = now.state
    if not game.rolls:
        news = moments.news(now)
        return Line() if news == moments.moment(now) else news.line
    patterns = "" if now.falling else moments.further_patterns(game)
    return Line(joined(patterns, talk.rolls_left(game)), "soft")


def _childs_tray(now: Situation[FiveDice], advised: Move | None) -> TrayView:
    game = now.state
    fits = [box for box, points in game.previews().items() if points and not now.falling]
    counts = any(game.rules.rule(box).pay == Pay.ALL_DICE for box in fits)
    return _tray(now, None)._replace(
        starred=_places_to_hold(now, advised),
        caption=Line(),
        sum=f"{' + '.join(map(str, game.dice))} = {sum(game.dice)}" if counts else "",
        mark=now.marks[game.seat],
    )


def _main(now: Situation[FiveDice], moves: Moves) -> Choice:
    """Returns the mover's large button, which is their next step."""
    take, places, roll = moves.box_to_take, moves.dice_to_hold, _roll_or_skip(now)
    if now.falling:
        # Unless rolling comes next, a press while the dice are in the air asks to see them.
        return roll if take is None and places is None else roll._replace(action="land")
    if take is not None:
        return _write_button(now, take, moves.advised)
    if places is not None:
        return _hold_button(now, places)
    is_best = not now.state.deciding or moves.holds_as_advised
    return roll._replace(starred=now.child_to_move and is_best)


def _roll_or_skip(now: Situation[FiveDice]) -> Choice:
    if now.automatic:
        return Choice(tr("Skip"), "skip")
    roll = roll_button(now.history)
    return roll._replace(dice=max(1, DICE - len(now.history.held))) if now.child_to_move else roll


def _hold_button(now: Situation[FiveDice], places: frozenset[int]) -> Choice:
    label = tr("Hold the marked dice") if places else tr("Let all dice go")
    hold = Choice(label, hold_action(places), main=True)
    if not now.child_to_move:
        return hold
    faces = tuple(now.state.dice[place] for place in sorted(places or now.history.held))
    return hold._replace(holds=faces, starred=True) if places else hold._replace(lets_go=faces)


def _write_button(now: Situation[FiveDice], box: Box, advised: Move | None) -> Choice:
    rules, points = now.state.rules, now.state.previews()[box]
    label = tr("Write {n} in {box}", n=points, box=box_name(box, rules))
    write = Choice(label, "take", main=True)
    if not now.child_to_move:
        return write
    starred = advised == Score(box)
    return write._replace(picture=picture(rules.rule(box)), points=points, starred=starred)


def roll_button(history: History[FiveDice]) -> Choice:
    label = tr("Roll")
    if can_roll_on(history):
        label = trn("Roll {n} die", "Roll {n} dice", DICE - len(history.held))
    elif history.state.deciding:
        label = tr("Pick a box")
    return Choice(label, "roll", main=True)


def _answers(question: Question) -> tuple[Choice, ...]:
    rethink = Choice(tr("Rethink"), "rethink", main=True)
    if question.doubt == Doubt.ZERO:
        return rethink, Choice(tr("Write the zero"), "confirm")
    return rethink, Choice(tr("Why?"), "explain"), Choice(tr("Play anyway"), "confirm")


def _cue(now: Situation[FiveDice]) -> Cue:
    written = moments.just_written(now.history)
    if moments.moment(now).great and (written or isinstance(now.history.last, Roll)):
        return CELEBRATION
    return Cue("score" if written else "")
