"""Doubles as a screen shows it. The game moves at once, but a result waits until its dice land."""

from functools import partial

from dicegames.core.advice import Advice
from dicegames.core.dice import dice_text
from dicegames.core.events import Use
from dicegames.core.results import final_cue, result_of
from dicegames.core.view import CELEBRATION, Choice, Cue, Line, SeatView, TrayView, View
from dicegames.core.words import joined, spoken
from dicegames.games.doubles import board_view
from dicegames.games.doubles.board_view import BoardView, DiceOption
from dicegames.games.doubles.rules.state import ONE_DIE_FROM, Doubles, dice_choices
from dicegames.games.doubles.scene import Mood, Scene, hand_name, tidied
from dicegames.games.doubles.strategy.odds import bust_chance, finish_chance, round_chances
from dicegames.games.doubles.words import talk
from dicegames.games.doubles.words.hints import hint
from dicegames.i18n.text import percent, tr, trn

WAITING_DICE = (4, 5, 6)
_INKS = {Mood.QUIET: "soft", Mood.BAD: "bad", Mood.GREAT: "accent", Mood.TENSE: "hint"}
_CUES = {
    Mood.GREAT: CELEBRATION,
    Mood.GOOD: Cue("score"),
    Mood.BAD: Cue("loss"),
    Mood.TENSE: Cue("tie"),
}
_ROOM_FOR_WORDS = 4
"""With more seats than this, a seat shows its chance as a bare figure."""


def choose_action(dice: int) -> str:
    return f"choose {dice}"


def table_view(scene: Scene, chosen: int | None) -> View:
    """`chosen` is the number of dice for a turn for points, once there is one."""
    now, game, stakes = scene.situation, scene.now, talk.stakes(scene)
    chosen = game.using if now.falling else chosen
    guide, figures = Line(talk.guidance(scene, chosen)), ""
    if now.hint and not now.falling:
        words = hint(game, now.hint)
        guide, figures = Line(f"★ {words.text}", "hint"), words.figures
    then = () if now.automatic else (stakes, guide.text)
    said = spoken(dice_text(scene.faces), scene.headline, scene.line, *then)
    roll = Choice(tr("Roll"), "roll", main=not now.falling)
    view = View(
        Line(stakes, "accent") if stakes else Line(talk.title(scene), "soft"),
        tuple(_seat(scene, seat, _chances(scene)) for seat in range(len(now.seats))),
        _board(scene, chosen),
        _tray(scene, stakes),
        guide,
        figures=figures,
        main=Choice(tr("Skip"), "skip") if now.automatic else roll,
        roll=roll,
        hint=Choice(tr("Hint"), "hint") if game.for_points else None,
        cue=_CUES.get(scene.mood, Cue()) if scene.faces else Cue(),
        spoken="" if now.falling else said,
    )
    if not game.finished:
        return view
    unit = partial(talk.unit, game)
    result = result_of(now, talk.ending(game), _shared, counts_down=game.for_points, unit=unit)
    return view._replace(title=Line(tr("Game over"), "soft"), result=result, cue=final_cue(now))


def dice_options(game: Doubles, chosen: int | None, advice: Advice | None) -> list[DiceOption]:
    """All three, so that none of them moves when the third comes into reach."""
    left, options = game.scores[game.seat], []
    for dice in dice_choices(1) if game.for_points else ():
        odds = tr("only with {n}\nor less left", n=ONE_DIE_FROM)
        if dice in dice_choices(left):
            finish = tr("finish {p}", p=percent(finish_chance(left, dice)))
            odds = finish + "\n" + tr("bust {p}", p=percent(bust_chance(left, dice)))
        best = advice is not None and advice.options[0].move == Use(dice)
        label = trn("{n} die", "{n} dice", dice)
        options.append(DiceOption(dice, label, odds, choose_action(dice), dice == chosen, best))
    return options


def _shared(names: str) -> str:
    return tr("{names} share the win", names=names)


def _board(scene: Scene, chosen: int | None) -> BoardView:
    now, game = scene.situation, scene.now
    options = []
    for option in dice_options(game, chosen, None if now.falling else now.hint):
        if now.falling:
            options.append(option._replace(action=""))
        else:
            # A second click on the choice throws.
            rolls = option.chosen and game.deciding
            options.append(option._replace(action="roll") if rolls else option)
    return BoardView(
        board_view.stands_of(scene),
        tr("The race to zero") if game.for_points else tr("Hands, best first"),
        "" if game.finished else _about_chances(game),
        None if game.for_points else board_view.ladder_of(scene),
        None if game.for_points else board_view.rounds_of(scene),
        board_view.track_of(scene) if game.for_points else None,
        tuple(options),
        scene.pot,
        game.round.seats,
        scene.taker,
    )


def _about_chances(game: Doubles) -> str:
    if not game.for_points:
        return tr("Each seat shows its exact chance to take the round.")
    if len(game.playing) > 2:
        return tr("Each seat shows an estimate (≈) of its chance to win, if all play well.")
    return tr("Each seat shows its exact chance to win, if both play well.")


def _tray(scene: Scene, stakes: str) -> TrayView:
    now = scene.situation
    ink = _INKS.get(scene.mood, "") if scene.winner is None else scene.marks[scene.winner].ink
    banner = Line("" if now.falling else scene.headline, ink)
    if stakes and (scene.new_round or now.falling):
        banner = Line(stakes, "accent")
    tray = TrayView(banner=banner, caption=Line("" if now.falling else scene.line))
    if not scene.on_felt:
        return tray._replace(faces=WAITING_DICE[: scene.now.to_throw or 3], waiting=True)
    # The headline names the winner, so dice that lost step back into the shade.
    lost = not now.falling and scene.winner not in (None, scene.before.seat)
    return tray._replace(faces=scene.on_felt, waiting=lost)


def _chances(scene: Scene) -> tuple[float, ...]:
    if scene.now.for_points:
        return scene.situation.outlook.chances
    return () if scene.round_over else round_chances(scene.now)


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
    if odds and len(now.seats) <= _ROOM_FOR_WORDS:
        odds = tr("{p} to win", p=odds)
    return known._replace(
        score=str(score),
        note=joined(odds, status),
        lit=seat == (game.seat if scene.taker is None else scene.taker),
        unit=talk.unit(game, score),
        hand=(single,) if single else hand,
        spoken=joined(*said, by=", "),
        tally="",
    )
