"""What the score pad changes in the view: faces in place of Roll, and a pick of points."""

from collections.abc import Collection
from typing import NamedTuple

from dicegames.core.corrections import LaterTurnError, refusal_text
from dicegames.core.pencil import Pencil
from dicegames.core.turn import Situation
from dicegames.core.view import Choice, Line, TrayView, View
from dicegames.core.words import after_correction, enter_faces, entering_turn, joined, spoken
from dicegames.games.five_dice.pick import FiveAlike, Pick, box_of, tap_action
from dicegames.games.five_dice.rules.boxes import DICE, Box
from dicegames.games.five_dice.rules.events import Write
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.sheet_view import Cell, CellLook, SheetView
from dicegames.games.five_dice.talk import Talk
from dicegames.games.five_dice.view import PickView, Points, spoken_moment
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import tr, trn

_TURNS_WITH_TIPS = 2


class PadState(NamedTuple):
    pencil: Pencil
    pick: Pick | None
    open_to: int | None
    to_enter: int
    actions: Collection[str]
    holds_first: bool
    """Whether Roll is asked for: the tutor can speak only before the dice are rolled."""
    just_corrected: bool


def pad_view(view: View, now: Situation[FiveDice], state: PadState) -> View:
    game, pencil, pick = now.state, state.pencil, state.pick
    view = view._replace(
        board=view.board._replace(sheet=_sheet(view.board.sheet, state)),
        undo=Choice(tr("Correct"), "undo"),
        change=Choice(tr("Change an entry"), "correct"),
    )
    if pick and pick.seat in now.plays:
        asked = _pick(now, state, pick)
        marked = _points_text(pick.marked, game.rules) if pick.marked else ""
        return view._replace(
            board=view.board._replace(pick=asked),
            result=None,
            spoken=spoken(asked.heading, marked, asked.prompt.text),
        )
    if game.finished or view.answers or now.automatic:
        return view
    taking = view.main is not None and view.main.action == "take"
    said = Talk(view.guide, view.detail, view.figures)
    if pencil.typed or not now.hint:
        said = _talk(now, state, said, taking=taking)
    to_press = state.holds_first or taking
    return view._replace(
        tray=view.tray if game.deciding and not pencil.typed else _entered(view.tray, now, pencil),
        guide=said.guide,
        detail=said.detail,
        figures=said.figures,
        face_pad=bool(pencil.typed) or not to_press,
        spoken=spoken_moment(now, said),
    )


def first_roll_question(view: View, now: Situation[FiveDice], five: FiveAlike) -> View:
    name = now.names[now.state.seat]
    question = tr("{name}, were these five alike your first roll?", name=name)
    detail = tr("If they were, you win the game at once.")
    answers: tuple[Choice, ...] = (
        Choice(tr("No, a later roll"), "later_roll", main=True),
        Choice(tr("Yes, the first"), "first_roll"),
    )
    if five.served:
        question, detail, answers = tr("Which face do they show?"), "", ()
    return view._replace(
        tray=TrayView((five.face,) * DICE, banner=Line(tr("Five alike!"), "accent")),
        guide=Line(question),
        detail=detail,
        answers=answers,
        face_pad=five.served,
        undo=Choice(tr("Correct"), "undo"),
        spoken=spoken(question, detail),
    )


def _sheet(sheet: SheetView, state: PadState) -> SheetView:
    """Any cell can be tapped: an open one is written in, and a filled one corrected."""

    def tappable(seat: int, row: object, cell: Cell) -> Cell:
        if not isinstance(row, Box) or tap_action(seat, row) not in state.actions:
            return cell._replace(action="") if state.pencil.entry else cell
        offered = seat == state.open_to and cell.look == CellLook.EMPTY
        look = CellLook.OFFERED if offered else cell.look
        return cell._replace(action=tap_action(seat, row), look=look)

    columns = []
    for seat, column in enumerate(sheet.columns):
        rows = zip(sheet.labels, column.cells, strict=True)
        cells = tuple(tappable(seat, label.row, cell) for label, cell in rows)
        columns.append(column._replace(cells=cells))
    marked = (state.pick.seat, state.pick.box) if state.pick else None
    if state.pencil.typed:
        sheet = sheet._replace(moment=(*sheet.moment[:2], state.pencil.typed))
    return sheet._replace(columns=tuple(columns), marked=marked)


def _entered(tray: TrayView, now: Situation[FiveDice], pencil: Pencil) -> TrayView:
    typed = iter(pencil.typed)
    faces = [now.state.dice[p] if p in tray.held else next(typed, 0) for p in range(DICE)]
    return tray._replace(faces=tuple(faces), hinted=None, starred=None, waiting=False, sum="")


def _talk(now: Situation[FiveDice], state: PadState, usual: Talk, *, taking: bool) -> Talk:
    guide, tip = _guidance(now, state, taking=taking)
    if (refusal := state.pencil.refusal()) and now.state.seat in now.plays:
        return Talk(Line(refusal_text(refusal, now.names), "bad"), tip)
    news = after_correction(by_touch=now.by_touch) if state.just_corrected else usual.detail
    if state.pencil.typed and now.state.deciding:
        news = ""  # It was about the dice that have been rolled away.
    if news and now.state.turn >= _TURNS_WITH_TIPS:
        tip = ""
    return Talk(Line(guide or usual.guide.text), joined(news, tip, by="\n"))


def _guidance(now: Situation[FiveDice], state: PadState, *, taking: bool) -> tuple[str, str]:
    """Returns the pad's guidance, or nothing where the words for the app's own dice will do."""
    game, held, typed = now.state, now.history.held, state.pencil.typed
    name = now.names[game.seat]
    if game.seat not in now.plays:
        return entering_turn(name) if state.pencil.begun else "", ""
    if typed:
        more = trn("{n} more face.", "{n} more faces.", state.to_enter - len(typed))
        whole = tr("Enter all five as they lie now, the held ones too.")
        return more, whole if game.deciding and not held else ""
    if game.between_turns:
        return (
            tr("{name}, roll your dice, then pick a box in your column.", name=name),
            tr("For advice, enter the five faces. To change an entry, pick it."),
        )
    if not state.to_enter or taking:
        return "", ""
    if held or not game.deciding:
        return enter_faces(name, state.to_enter), ""
    return (
        tr("{name}, pick a box, or roll again and enter all five.", name=name),
        tr("Or pick the dice that you hold, and enter only the others."),
    )


def _points_text(choice: Write, rules: RuleSet) -> str:
    return f"{choice.points} +{rules.extra_five}" if choice.extra else str(choice.points)


def _pick(now: Situation[FiveDice], state: PadState, pick: Pick) -> PickView:
    rules = now.state.rules
    keys = tr("Or type the points, then Enter.")
    if any(choice.extra for choice in pick.choices):
        keys = tr("Another five of a kind? Pick a tile with +{n}, or press +.", n=rules.extra_five)
    buttons = Choice(tr("Change the box"), "change_box"), Choice(tr("Cancel"), "cancel")
    return PickView(
        tr("{name}: {box}", name=now.names[pick.seat], box=box_name(pick.box, rules)),
        tuple(_points(choice, pick, rules) for choice in pick.choices),
        _prompt(now, state, pick),
        keys,
        tuple(button for button in buttons if button.action in state.actions),
    )


def _points(choice: Write, pick: Pick, rules: RuleSet) -> Points:
    written, face = choice == pick.was, choice.box.face
    under = tr("written") if written else ""
    count = choice.points // face if face else 0
    return Points(
        _points_text(choice, rules),
        str(choice),
        choice.points,
        f"+{rules.extra_five}" if choice.extra else under,
        (face,) * count + (0,) * (DICE - count) if face else (),
        marked=choice == pick.marked,
        written=written,
    )


def _prompt(now: Situation[FiveDice], state: PadState, pick: Pick) -> Line:
    rules, refusal, entry = now.state.rules, state.pencil.refusal(), state.pencil.entry
    box = box_name(pick.box, rules)
    later = refusal.entry if isinstance(refusal, LaterTurnError) else None
    if later and (blocked := box_of(later)) is not None:
        text = tr(
            "Not changed: {name}'s turn {n}, in {box}, could not follow that. Change it first.",
            name=now.names[later.seat],
            n=later.turn + 1,
            box=box_name(blocked, rules),
        )
        return Line(text, "bad")
    if refusal:
        return Line(refusal_text(refusal, now.names), "bad")
    if pick.marked and not now.by_touch:
        return Line(tr("Enter writes {n} in {box}.", n=_points_text(pick.marked, rules), box=box))
    if pick.number and any(str(c.points).startswith(pick.number) for c in pick.choices):
        return Line(f"{pick.number}…")
    if pick.number:
        return Line(tr("No dice score {n} in {box}.", n=pick.number, box=box), "bad")
    if not (pick.was and entry):
        return Line(tr("How many points?"))
    values = {"n": _points_text(pick.was, rules), "box": box_name(pick.was.box, rules)}
    if pick.box != pick.was.box:
        return Line(tr("Pick the points. They take the place of the {n} in {box}.", **values))
    if state.open_to is not None:
        return Line(tr("Tap the right box in {name}'s column.", name=now.names[pick.seat]))
    return Line(tr("Turn {turn} says {n}. What should it be?", turn=entry.turn + 1, **values))
