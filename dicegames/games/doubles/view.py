"""Doubles as a screen shows it. The game moves at once, but a result waits until its dice land."""

from functools import partial

from dicegames.core.dice import dice_text
from dicegames.core.results import final_cue, result_of
from dicegames.core.view import CELEBRATION, Choice, Cue, Figures, Line, SeatView, TrayView, View
from dicegames.core.words import joined, spoken
from dicegames.games.doubles import board_view, talk
from dicegames.games.doubles.board_view import DoublesView
from dicegames.games.doubles.choice_view import dice_options, in_reach
from dicegames.games.doubles.coach.hints import hint
from dicegames.games.doubles.match_view import match_rows
from dicegames.games.doubles.scene import Mood, Scene, hand_name, tidied
from dicegames.i18n.text import percent, tr

WAITING_DICE = (4, 5, 6)
_INKS = {Mood.QUIET: "soft", Mood.GREAT: "accent", Mood.TENSE: "hint"}
_CUES = {
    Mood.GREAT: CELEBRATION,
    Mood.GOOD: Cue("score"),
    Mood.BAD: Cue("loss"),
    Mood.TENSE: Cue("tie"),
}
_ROOM_FOR_WORDS = 4
"""With more seats than this, a seat shows its chance as a bare figure."""


def table_view(scene: Scene, chosen: int | None, *, shows_choice: bool) -> View:
    """Returns the view. `chosen` is a turn's number of dice for points, once there is one."""
    now, game, stakes = scene.situation, scene.now, talk.stakes(scene)
    chosen = game.using if now.falling else chosen
    guide, figures = Line(talk.guidance(scene, chosen, shows_choice=shows_choice)), Figures()
    if now.hint and not now.falling:
        words = hint(game, now.hint)
        guide, figures = Line(f"★ {words.text}", "hint"), words.figures
        figures = figures if scene.shows_figures else ()
    needs = talk.needs(scene) if game.deciding else ""
    then = () if now.automatic else (stakes, needs, guide.text)
    said = spoken(dice_text(scene.faces), scene.headline, scene.line, *then)
    roll = Choice(tr("Roll"), "roll", main=not now.falling)
    if now.child_to_move:
        roll = roll._replace(dice=chosen or game.to_throw)
    chances = _chances(scene, shows_choice)
    view = View(
        Line(stakes, "accent") if stakes else Line(talk.title(scene), "soft"),
        tuple(_seat(scene, seat, chances) for seat in range(len(now.seats))),
        _board(scene, chosen, shows_choice),
        _tray(scene, stakes),
        guide,
        figures=figures,
        main=Choice(tr("Skip"), "skip") if now.automatic else roll,
        roll=roll,
        hint=Choice(tr("Hint"), "hint") if game.for_points else None,
        cue=_CUES.get(scene.mood, Cue()) if scene.faces else Cue(),
        spoken="" if now.falling else said,
    )
    return view._replace(cue=final_cue(now)) if game.finished else view


def with_result(view: View, scene: Scene) -> View:
    now, game = scene.situation, scene.now
    if not game.finished:
        return view
    unit = partial(talk.unit, game)
    detail = spoken(talk.ending(game), talk.last_hand(scene))
    result = result_of(now, detail, _shared, counts_down=game.for_points, unit=unit)
    board = view.board
    if rows := match_rows(now):
        board = board._replace(heading=tr("The match"), match=rows)
    over = Line(tr("Game over"), "soft")
    return view._replace(title=over, board=board, result=result)


def _shared(names: str) -> str:
    return tr("{names} share the win", names=names)


def _board(scene: Scene, chosen: int | None, shows_choice: bool) -> DoublesView:
    now, game = scene.situation, scene.now
    options = []
    advice = None if now.falling else now.hint
    for option in dice_options(game, chosen, advice, figures=scene.shows_figures):
        option = option._replace(starred=option.hinted and now.child_to_move)
        if now.falling:
            options.append(option._replace(action=""))
        else:
            # A second click on the choice throws.
            rolls = option.chosen and game.deciding
            options.append(option._replace(action="roll") if rolls else option)
    heading = tr("The race to zero") if game.for_points else tr("Hands, best first")
    chances = _chances(scene, shows_choice)
    return DoublesView(
        board_view.stands_of(scene),
        heading,
        talk.about_chances(game, estimated=now.outlook.estimated) if chances else "",
        None if game.for_points else board_view.ladder_of(scene),
        None if game.for_points else board_view.rounds_of(scene),
        board_view.track_of(scene) if game.for_points else None,
        tuple(options),
        scene.pot,
        game.round.seats,
        scene.taker,
        Line(talk.needs(scene), scene.marks[game.seat].ink) if shows_choice else None,
    )


def _tray(scene: Scene, stakes: str) -> TrayView:
    now = scene.situation
    ink = _INKS.get(scene.mood, "")
    if scene.winner is not None:
        ink = scene.marks[scene.winner].ink
    elif scene.mood == Mood.BAD or scene.turn_over:
        ink = scene.marks[scene.before.seat].ink
    # Through a run of misses the words stay, as they would only flicker.
    banner = Line(scene.headline if scene.now.misses or not now.falling else "", ink)
    if stakes and (scene.new_round or now.falling or scene.now.misses):
        banner = Line(stakes, "accent")
    caption = scene.line if scene.mood == Mood.QUIET or not now.falling else ""
    tray = TrayView(banner=banner, caption=Line(caption))
    if now.child_to_move and not now.automatic:
        tray = tray._replace(mark=scene.marks[scene.now.seat])
    if not scene.on_felt:
        return tray._replace(faces=WAITING_DICE[: scene.now.to_throw or 3], waiting=True)
    # The headline names the winner, so dice that lost step back into the shade.
    lost = not now.falling and scene.winner not in (None, scene.before.seat)
    return tray._replace(faces=scene.on_felt, waiting=lost)


def _chances(scene: Scene, shows_choice: bool) -> tuple[float, ...]:
    """Returns the seats' chances, or none while the odds of a choice are on show."""
    game = scene.now
    choice_has_odds = shows_choice and in_reach(game)
    if choice_has_odds or game.finished or not scene.shows_figures:
        return ()
    return scene.situation.outlook.chances


def _seat(scene: Scene, seat: int, chances: tuple[float, ...]) -> SeatView:
    now, game = scene.situation, scene.now
    known, score, odds = now.seats[seat], scene.scores[seat], ""
    status = tr("out") if game.is_out(seat) else known.note
    if chances and seat in game.playing and not game.is_out(seat):
        odds = ("≈" if now.outlook.estimated else "") + percent(chances[seat])
    hand, single = tidied(scene.hands.get(seat, ())), scene.single_dice.get(seat)
    said = (
        f"{known.name}: {talk.holding(game, score)}",
        hand_name(hand) if hand else "",
        tr("rolled a {face}", face=single) if single else "",
        status,
        tr("chance {p}", p=odds) if odds else "",
        known.tally,
    )
    if odds and now.players[seat].computer and (hand or len(now.seats) > _ROOM_FOR_WORDS):
        # The card has no room for the level too, which the computer's face shows.
        status = ""
    if seat in (scene.hand_on_felt, board_view.seat_on_stand(scene)):
        hand = ()
    if odds and len(now.seats) <= _ROOM_FOR_WORDS:
        odds = tr("{p} to win", p=odds)
    return known._replace(
        score=str(score),
        note=joined(odds, status),
        lit=seat == (scene.in_turn if scene.taker is None else scene.taker),
        unit=talk.unit(game, score),
        hand=(single,) if single else hand,
        is_out=known.is_out or game.is_out(seat),
        spoken=joined(*said, by=", "),
        tally="",
    )
