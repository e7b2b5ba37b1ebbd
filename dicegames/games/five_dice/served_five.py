"""The table's biggest moment: five alike on a first roll, which win the game at once."""

from dicegames.core.dice import FACES, dice_text
from dicegames.core.turn import Beat, Situation
from dicegames.core.view import Choice, Cue, Line, Result, TrayView, View
from dicegames.core.words import spoken
from dicegames.games.five_dice import moments, talk
from dicegames.games.five_dice.rules.boxes import DICE, FIVE_ALIKE, Box
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import grouped, tr, trn

ON_SHOW = Beat(to_read=2500, fixed=3500)
"""The dice lie in their gold this long before the result follows."""


def cue(game: FiveDice) -> Cue:
    return Cue("fanfare", shower=game.dice[0])


def on_the_felt(view: View, now: Situation[FiveDice]) -> View:
    """Turns the view of the result into that of the roll. In the air it looks like any other."""
    game = now.state
    view = view._replace(result=None, title=Line(talk.title(now.history.before), "soft"))
    if now.falling:
        view = view._replace(tray=TrayView(game.dice, banner=Line(moments.stakes(now))))
        if now.history.computers[game.seat]:
            return view._replace(main=Choice(tr("Skip"), "land"))
        return view._replace(
            board=view.board._replace(rolls=(game.rules.rolls - 1, game.rules.rolls)),
            main=Choice(trn("Roll {n} die", "Roll {n} dice", DICE), "land", main=True),
        )
    wins = tr("{name} wins at once!", name=now.names[game.seat])
    cheer, ink = _cheer(game), now.marks[game.seat].ink
    return view._replace(
        tray=TrayView(game.dice, banner=Line(cheer, "accent"), golden=True),
        guide=Line(wins, ink),
        detail=_rarity(),
        main=Choice(tr("See the result"), "skip", main=True),
        spoken=spoken(dice_text(game.dice), cheer, wins),
    )


def in_the_result(result: Result, game: FiveDice) -> Result:
    how = tr("Five {face}s on the first roll ended the game.", face=game.dice[0])
    return result._replace(detail=spoken(how, _rarity()), cheer=Line(_cheer(game), "accent"))


def _cheer(game: FiveDice) -> str:
    five = box_name(Box.FIVE_OF_A_KIND, game.rules)
    if five == tr("Generala"):
        return tr("Generala servida!")
    return tr("{box} in one roll!", box=five)


def _rarity() -> str:
    turns = len(FACES) ** DICE // len(FIVE_ALIKE)
    return tr("That happens once in {n} turns.", n=grouped(turns))
