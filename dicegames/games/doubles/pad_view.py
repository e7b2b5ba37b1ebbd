"""What the score pad changes in the view: faces in place of Roll, and throws to correct."""

from typing import NamedTuple

from dicegames.core.corrections import Entry, LaterTurnError, refusal_text
from dicegames.core.dice import dice_text, faces_text
from dicegames.core.errors import IllegalError
from dicegames.core.events import Roll
from dicegames.core.pencil import Pencil
from dicegames.core.view import Choice, Line, SeatView, TrayView, View
from dicegames.core.words import after_correction, enter_faces, entering_turn, spoken
from dicegames.games.doubles.board_view import Stand, ThrowRow
from dicegames.games.doubles.choice_view import dice_options
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.scene import Scene
from dicegames.games.doubles.talk import stakes
from dicegames.games.doubles.view import table_view, with_result
from dicegames.i18n.text import tr, trn


class PadEntries(NamedTuple):
    """What has been entered, and what is being entered with the pencil that a screen shows."""

    pencil: Pencil
    subject: Doubles
    to_enter: int
    entries: list[Entry]
    just_corrected: bool


def pad_view(scene: Scene, pad: PadEntries) -> View:
    now, pencil, to_enter = scene.situation, pad.pencil, pad.to_enter
    view = table_view(scene, to_enter, shows_choice=scene.choosing)
    view = with_result(view, scene)._replace(
        undo=Choice(tr("Correct"), "undo"), change=Choice(tr("Change a roll"), "correct")
    )
    if not to_enter:
        return view
    guide, tray = view.guide, view.tray
    if pad.subject.seat not in now.plays:
        guide = Line(_for_onlookers(scene, pad) or guide.text)
    elif refusal := pencil.refusal():
        guide = Line(_refusal(scene, refusal), "bad")
    elif pencil.entry or not now.hint:
        guide = Line(_guidance(scene, pad))
    if pencil.typed or pencil.entry or not scene.faces:
        tray = tray._replace(faces=(*pencil.typed, 0, 0, 0)[:to_enter], waiting=False)
    if pencil.typed:
        turn = tr("{name}'s turn", name=scene.names[now.state.seat])
        tray = TrayView(tray.faces, banner=Line(turn))
    advice = None if pencil.entry else now.hint
    # While the felt shows the last turn, the seats have their chances back.
    figures = scene.shows_figures and scene.choosing
    options = dice_options(pad.subject, to_enter, advice, figures=figures)
    said = dice_text(scene.faces), scene.headline, scene.line, stakes(scene), guide.text
    view = view._replace(
        board=view.board._replace(options=options, question=None),
        seats=_with_the_mover_lit(view, scene),
        tray=tray,
        guide=guide,
        main=None,
        face_pad=True,
        spoken=spoken(*said),
    )
    return _correcting(view, scene, pad, pencil.entry) if pencil.entry else view


def _with_the_mover_lit(view: View, scene: Scene) -> tuple[SeatView, ...]:
    """The last turn stays on the felt, but the faces that come next are the mover's."""
    if not scene.turn_over:
        return view.seats
    return tuple(seat._replace(lit=n == scene.now.seat) for n, seat in enumerate(view.seats))


def _correcting(view: View, scene: Scene, pad: PadEntries, entry: Entry) -> View:
    rows = tuple(
        _row(scene, other)._replace(action=f"correct {number}", current=other == entry)
        for number, other in enumerate(pad.entries)
    )
    row = _row(scene, entry)
    banner = tr("{name}: {when}", name=row.name, when=row.when)
    stands = Stand(tr("Entered as"), "", row.faces), Stand(tr("Rolled by"), row.name, mark=row.mark)
    return view._replace(
        board=view.board._replace(stands=stands, heading=tr("Rolls so far"), throws=rows, match=()),
        tray=TrayView(view.tray.faces, banner=Line(banner)),
        change=Choice(tr("Cancel"), "cancel"),
        result=None,
        spoken=spoken(banner, faces_text(row.faces), view.guide.text),
    )


def _row(scene: Scene, entry: Entry) -> ThrowRow:
    history, n = scene.situation.history, entry.turn + 1
    game, event = history.states[entry.places[0]], history.events[entry.places[-1]]
    when = tr("turn {n}", n=n) if game.for_points else tr("round {n}", n=n)
    if game.roll_off:
        when = tr("for the lead") if game.for_lead else tr("roll-off in round {n}", n=n)
    faces = event.faces if isinstance(event, Roll) else ()
    return ThrowRow(scene.names[entry.seat], scene.marks[entry.seat], when, faces, "", False)


def _refusal(scene: Scene, refusal: IllegalError) -> str:
    if isinstance(refusal, LaterTurnError) and refusal.entry:
        later = _row(scene, refusal.entry)
        return tr(
            "Not changed: {name}'s roll ({when}) could not follow that.",
            name=later.name,
            when=later.when,
        )
    return refusal_text(refusal, scene.names)


def _for_onlookers(scene: Scene, pad: PadEntries) -> str:
    if pad.just_corrected:
        return after_correction(by_touch=scene.situation.by_touch)
    return entering_turn(scene.names[pad.subject.seat]) if pad.pencil.begun else ""


def _guidance(scene: Scene, pad: PadEntries) -> str:
    pencil, to_enter = pad.pencil, pad.to_enter
    name, by_touch = scene.names[pad.subject.seat], scene.situation.by_touch
    if not by_touch and any(use.dice == len(pencil.typed) for use in pad.subject.moves()):
        return trn(
            "Enter the next face, or press Enter if it was {n} die.",
            "Enter the next face, or press Enter if it was {n} dice.",
            len(pencil.typed),
        )
    if pencil.entry:
        return tr("Enter what {name} really rolled, or pick another roll in the list.", name=name)
    if pad.just_corrected and not pencil.typed:
        return spoken(after_correction(by_touch=by_touch), tr("{name} rolls next.", name=name))
    if to_enter == 1:
        return enter_faces(name, 1)
    if to_enter == 2:
        return tr("{name}, roll until you have a double, then enter its faces.", name=name)
    return tr("{name}, roll until you have a hand, then enter its faces.", name=name)
