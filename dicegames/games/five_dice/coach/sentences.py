"""A sentence for each fact that the coach can state.

Dice and patterns are always the object of a verb, and a rival move is always the subject, so that
a language needs only one form of each.
"""

from collections.abc import Sequence

from dicegames.core.dice import Dice
from dicegames.core.events import Keep, Move
from dicegames.games.five_dice.coach.facts import Fact, Says
from dicegames.games.five_dice.coach.habits import is_two_pairs
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.odds import how_often
from dicegames.i18n.text import listed, tr, trc, trn

_FOR_A_FACE = (Says.FOR_BONUS, Says.AHEAD_FOR_BONUS, Says.FOR_FACE, Says.FOR_PACE, Says.CATCH_UP)


def held_name(dice: Dice, game: FiveDice) -> str:
    """Names dice that are on the table: "the two 4s", or "two 4s" where a third is showing."""
    if is_two_pairs(dice):
        return trc("dice, as an object", "both pairs")
    if len(set(dice)) > 1:
        return "-".join(map(str, sorted(dice)))
    face = dice[0]
    if game.dice.count(face) > len(dice):
        return _wanted_name(dice)
    return [
        trc("dice, as an object", "the {face}", face=face),
        trc("dice, as an object", "the two {face}s", face=face),
        trc("dice, as an object", "the three {face}s", face=face),
        trc("dice, as an object", "the four {face}s", face=face),
    ][len(dice) - 1]


def _wanted_name(dice: Dice) -> str:
    """Names dice alike that are still to be rolled."""
    face = dice[0]
    return [
        trc("dice, as an object", "one {face}", face=face),
        trc("dice, as an object", "two {face}s", face=face),
        trc("dice, as an object", "three {face}s", face=face),
        trc("dice, as an object", "four {face}s", face=face),
        trc("dice, as an object", "five {face}s", face=face),
    ][len(dice) - 1]


def pattern_name(box: Box | None, rules: RuleSet) -> str:
    """Names the dice that a box needs. No box stands for either straight."""
    if box == Box.LARGE_STRAIGHT and Box.SMALL_STRAIGHT not in rules.boxes:
        box = None
    five = {
        tr("Yatzy"): trc("a pattern, as an object", "a Yatzy"),
        tr("Yacht"): trc("a pattern, as an object", "a Yacht"),
        tr("Yams"): trc("a pattern, as an object", "a Yams"),
        tr("Generala"): trc("a pattern, as an object", "a Generala"),
    }.get(box_name(Box.FIVE_OF_A_KIND, rules), trc("a pattern, as an object", "five of a kind"))
    return {
        None: trc("a pattern, as an object", "a straight"),
        Box.ONE_PAIR: trc("a pattern, as an object", "one pair"),
        Box.TWO_PAIRS: trc("a pattern, as an object", "two pairs"),
        Box.THREE_OF_A_KIND: trc("a pattern, as an object", "three of a kind"),
        Box.FOUR_OF_A_KIND: trc("a pattern, as an object", "four of a kind"),
        Box.FULL_HOUSE: trc("a pattern, as an object", "a full house"),
        Box.SMALL_STRAIGHT: trc("a pattern, as an object", "a small straight"),
        Box.LARGE_STRAIGHT: trc("a pattern, as an object", "a large straight"),
        Box.FIVE_OF_A_KIND: five,
        Box.DOUBLE_FIVE: five,
    }[box]


def rival_name(move: Move | None, game: FiveDice) -> str:
    if isinstance(move, Score):
        points, box = game.previews()[move.box], box_name(move.box, game.rules)
        if points:
            return trc("a move, as the subject", "Writing {n} in {box}", n=points, box=box)
        return trc("a move, as the subject", "A zero in {box}", box=box)
    if isinstance(move, Keep) and move.faces:
        return trc("a move, as the subject", "Holding {dice}", dice=held_name(move.faces, game))
    return trc("a move, as the subject", "Rolling all five")


def told(game: FiveDice, move: Move, facts: Sequence[Fact]) -> tuple[str, str]:
    """Returns the words for the move, and those for the facts."""
    opening = _opening(game, move)
    aims = [fact.box for fact in facts if fact.says in _FOR_A_FACE]
    if move == Keep(()) and (faces := [box.face for box in aims if box is not None]):
        opening = tr("Roll all five, for {face}s.", face=faces[0])
        facts = [fact for fact in facts if fact.says != Says.FOR_FACE] or facts
    return opening, " ".join([sentence(fact, game) for fact in facts])


def _opening(game: FiveDice, move: Move) -> str:
    if isinstance(move, Score):
        points, box = game.previews()[move.box], box_name(move.box, game.rules)
        if points:
            return tr("Write {n} in {box}.", n=points, box=box)
        return tr("Write a zero in {box}.", box=box)
    if isinstance(move, Keep) and move.faces:
        return tr("Hold {dice}.", dice=held_name(move.faces, game))
    return tr("Roll all five.")


def sentence(fact: Fact, game: FiveDice) -> str:
    for words in (
        _hold_words,
        _zero_words,
        _box_words,
        _standing_words,
        _breaking_words,
        _winning_words,
    ):
        if text := words(fact, game):
            return text
    return _rival_words(fact, game)


def _box(fact: Fact, game: FiveDice) -> str:
    assert fact.box is not None
    return box_name(fact.box, game.rules)


def _hold_words(fact: Fact, game: FiveDice) -> str | None:
    often = how_often(fact.chances[0]) if fact.chances else ""
    face = 0 if fact.box is None else fact.box.face
    match fact.says:
        case Says.FOR_PATTERN | Says.FOR_STRAIGHT:
            aim = pattern_name(fact.pattern, game.rules)
            return _try_for(aim, often)
        case Says.FOR_FIVE_AGAIN if fact.n:
            return _try_for(
                trc("a pattern, as an object", "five alike, for another {n}", n=fact.n), often
            )
        case Says.FOR_FIVE_AGAIN:
            return _try_for(trc("a pattern, as an object", "five alike, as a joker"), often)
        case Says.FRESH_START:
            return tr("None of these dice is worth building on.")
        case Says.FOR_DICE:
            return _try_for(_wanted_name(fact.dice), often)
        case Says.SAFE_AND_FOR:
            made, aim = (pattern_name(box, game.rules) for box in (fact.other, fact.box))
            if often:
                return tr(
                    "You already have {made}, so try for {aim}: {often}.",
                    made=made,
                    aim=aim,
                    often=often,
                )
            return tr("You already have {made}, so try for {aim}.", made=made, aim=aim)
        case Says.SAFE:
            made = pattern_name(fact.box, game.rules)
            return tr("You already have {made}, and another roll may improve it.", made=made)
        case Says.FOR_BONUS if often:
            dice = _wanted_name(fact.dice)
            return tr("Getting {dice} would earn your bonus: {often}.", dice=dice, often=often)
        case Says.FOR_BONUS:
            return tr("Getting {dice} would earn your bonus.", dice=_wanted_name(fact.dice))
        case Says.BONUS_HELD:
            return tr("That already earns your bonus, so roll for more {face}s.", face=face)
        case Says.ONE_FOR_PACE:
            return tr("One more keeps you on pace for the bonus.")
        case Says.FOR_PACE:
            return tr(
                "Try for {dice}, to stay on pace for the bonus.", dice=_wanted_name(fact.dice)
            )
        case Says.PACE_HELD:
            return tr("That is on pace for the bonus already, so roll for more {face}s.", face=face)
        case Says.PACE_AND_FIVE:
            aim = pattern_name(Box.FIVE_OF_A_KIND, game.rules)
            if often:
                return tr(
                    "That is on pace for the bonus, and may make {aim}: {often}.",
                    aim=aim,
                    often=often,
                )
            return tr("That is on pace for the bonus, and may make {aim}.", aim=aim)
        case Says.ONE_TO_CATCH_UP:
            return tr("One more {face} puts you back on pace for the bonus.", face=face)
        case Says.CATCH_UP:
            return tr("Collect {face}s: you have some catching up to do for the bonus.", face=face)
        case Says.FOR_FACE:
            return tr("Collect as many {face}s as you can.", face=face)
        case Says.FOR_EITHER:
            low, high = fact.dice
            return tr("Collect {low}s or {high}s, whichever come.", low=low, high=high)
        case Says.FOR_TOTAL:
            return tr("Just try for a high total.")
        case Says.NO_SCORE:
            return tr("Whatever comes, this turn ends in a zero.")
    return None


def _try_for(aim: str, often: str) -> str:
    if often:
        return tr("Try for {aim}: {often}.", aim=aim, often=often)
    return tr("Try for {aim}.", aim=aim)


def _zero_words(fact: Fact, game: FiveDice) -> str | None:
    match fact.says:
        case Says.ZERO:
            return tr("A zero is likely.")
        case Says.ZERO_OR_GOAL:
            return tr("If you miss, it is a zero.")
        case Says.ZERO_IN:
            return tr("If you miss, you will mostly write a zero in {box}.", box=_box(fact, game))
        case Says.ZERO_SAVES:
            boxes = listed([box_name(box, game.rules) for box in fact.saved])
            return tr(
                "If you miss, you will mostly write a zero there, and save {boxes}.", boxes=boxes
            )
    return None


def _box_words(fact: Fact, game: FiveDice) -> str | None:
    match fact.says:
        case Says.ONLY_BOX:
            return tr("It is the only box that you can use.")
        case Says.JOKER_FORCED:
            return tr("The joker must go there.")
        case Says.EXTRA_FIVE:
            return tr("Five alike earns you another {n} as well.", n=fact.n)
        case Says.EARNS_BONUS:
            return tr("That earns your bonus.")
        case Says.MISSES_BONUS:
            return tr("You miss the bonus by {n}, but waiting for it would cost more.", n=fact.n)
        case Says.MISSES_LONG_SHOT:
            return tr(
                "You miss the bonus by {n}, but a later turn brings {dice} only {often}.",
                n=fact.n,
                dice=_wanted_name(fact.dice),
                often=how_often(fact.chances[0]),
            )
        case Says.MISSES_ANYWAY:
            return tr("You miss the bonus by {n}, but no other box can take these dice.", n=fact.n)
        case Says.GIVES_UP_BONUS:
            return tr("That gives up the bonus, but waiting for it would cost more.")
        case Says.ON_PACE:
            return tr("That leaves you on pace for the bonus.")
        case Says.HELPS_BONUS:
            return tr("That does its part for the bonus.")
        case Says.SERVED:
            return tr("Made on the first roll, it pays {n} more.", n=fact.n)
        case Says.HARD_TO_GET:
            made = pattern_name(fact.box, game.rules)
            return tr("You will not often get {made}, so write it now.", made=made)
        case Says.MOST_POINTS:
            return tr("No open box pays more for these dice.")
        case Says.NOTHING_FITS:
            return tr("Nothing fits, and that is the box you will miss least.")
        case Says.SELDOM_FILLED:
            return tr("That box is hard to fill anyway.")
    return None


def _standing_words(fact: Fact, game: FiveDice) -> str | None:
    match fact.says:
        case Says.AHEAD:
            return tr("You are ahead.")
        case Says.BEHIND:
            return tr("You are behind.")
        case Says.CLOSE:
            return tr("It is a close game.")
        case Says.FAVOURITE:
            return tr("You are the favourite.")
        case Says.ALL_BUT_SURE:
            return tr("You are all but sure to win.")
        case Says.OUTSIDER:
            return tr("The odds are against you.")
        case Says.NEEDS:
            return trn(
                "You need {n} point to win: {often}.",
                "You need {n} points to win: {often}.",
                fact.n,
                often=how_often(fact.chances[0]),
            )
        case Says.AHEAD_FOR_BONUS:
            dice = _wanted_name(fact.dice)
            return tr("You are ahead, and getting {dice} would earn your bonus.", dice=dice)
        case Says.BEHIND_AND_FOR:
            aim = pattern_name(fact.box, game.rules)
            if fact.chances:
                often = how_often(fact.chances[0])
                return tr("You are behind, so try for {aim}: {often}.", aim=aim, often=often)
            return tr("You are behind, so try for {aim}.", aim=aim)
        case Says.NEEDS_TO_DRAW:
            return trn("You need {n} point to draw.", "You need {n} points to draw.", fact.n)
        case Says.WINS_NOW:
            return tr("That wins the game for certain.")
        case Says.WINS_ANYWAY:
            return tr("Whatever comes, you can then win for certain.")
    return None


def _breaking_words(fact: Fact, game: FiveDice) -> str | None:
    def made() -> str:
        return pattern_name(fact.box, game.rules)

    match fact.says:
        case Says.BREAKS:
            return tr("It is worth giving up {made} for that.", made=made())
        case Says.BREAKS_EASY:
            return tr("You give up {made}, but that box is easy to fill later.", made=made())
        case Says.BREAKS_CHEAP:
            return tr("You give up {made}, worth only {n} here.", made=made(), n=fact.n)
        case Says.BREAKS_EARLY:
            return trn(
                "You give up {made}, but have {n} more turn to fill that box.",
                "You give up {made}, but have {n} more turns to fill that box.",
                fact.n,
                made=made(),
            )
        case Says.BREAKS_TO_WIN:
            return tr("Writing {made} now may not be enough to win.", made=made())
    return None


def _winning_words(fact: Fact, game: FiveDice) -> str | None:
    rival = rival_name(fact.rival, game)
    match fact.says:
        case Says.CANNOT_WIN:
            return tr("{rival} would leave you no way to win.", rival=rival)
        case Says.SPENDS_HOPE:
            return tr("Leave {box} open: you may need it to win.", box=_box(fact, game))
        case Says.RISKS_BOX:
            return tr(
                "{rival} would more often use up {box}, which you may need to win.",
                rival=rival,
                box=_box(fact, game),
            )
        case Says.TOO_LITTLE:
            return tr("{rival} may not be enough to win.", rival=rival)
        case Says.FEWER_NOW:
            return trn(
                "{rival} brings {n} point less, and that could cost you the game.",
                "{rival} brings {n} points less, and that could cost you the game.",
                fact.n,
                rival=rival,
            )
        case Says.RISKS_POINTS:
            return tr(
                "{rival} risks the {n} that you have, and that could cost you the game.",
                rival=rival,
                n=fact.n,
            )
        case Says.RISKS_ZERO:
            return tr(
                "{rival} risks a zero more often, and that could cost you the game.", rival=rival
            )
        case Says.FURTHER_FROM_AIM:
            aim = _wanted_name(fact.dice) if fact.dice else pattern_name(fact.box, game.rules)
            return tr(
                "{rival} is less likely to make {aim}, which you may need to win.",
                rival=rival,
                aim=aim,
            )
        case Says.FURTHER_FROM_POINTS:
            return tr(
                "{rival} is less likely to bring {n} or more, which you may need to win.",
                rival=rival,
                n=fact.n,
            )
        case Says.FURTHER_FROM_WIN:
            return tr(
                "{rival} is less likely to bring the {n} that you need.", rival=rival, n=fact.n
            )
        case Says.WINS_LESS:
            return tr("{rival} wins less often.", rival=rival)
        case Says.DRAWS_LESS:
            return tr(
                "{rival} is less likely to bring a draw, and a win is out of reach.", rival=rival
            )
    return None


def _rival_words(fact: Fact, game: FiveDice) -> str:
    words = {
        "rival": rival_name(fact.rival, game),
        "box": "" if fact.box is None else _box(fact, game),
    }
    match fact.says:
        case Says.AS_GOOD:
            return tr("{rival} is just as good.", **words)
        case Says.NEARLY_AS_GOOD:
            return tr("{rival} is nearly as good.", **words)
        case Says.ONLY_BOX_COUNTS:
            return tr("Only {face}s count in this turn.", face=fact.dice[0])
        case Says.FACE_FILLED:
            return tr("{rival} does less, as you have already filled {box}.", **words)
        case Says.LONG_SHOT:
            aim, often = pattern_name(fact.box, game.rules), how_often(fact.chances[0])
            return tr("{rival} makes {aim} only {often}.", aim=aim, often=often, **words)
        case Says.POOR_MISS:
            aim, often = pattern_name(fact.box, game.rules), how_often(fact.chances[0])
            return tr(
                "{rival} makes {aim} {often}, but a miss leaves you little.",
                aim=aim,
                often=often,
                **words,
            )
        case Says.CAN_WAIT if fact.chances:
            aim, often = pattern_name(fact.box, game.rules), how_often(fact.chances[0])
            return tr(
                "{rival} makes {aim} {often}, but that can wait.", aim=aim, often=often, **words
            )
        case Says.CAN_WAIT:
            return tr("The straight can wait: a small one is easy to get later.")
        case Says.IN_THE_WAY:
            return tr(
                "Holding {dice} too would only get in the way.", dice=held_name(fact.dice, game)
            )
        case Says.SECOND_IN_THE_WAY:
            return tr("A second {face} would only get in the way.", face=fact.dice[0])
        case Says.LESS_LIKELY:
            aim = pattern_name(fact.box, game.rules)
            return tr("{rival} makes {aim} less often.", aim=aim, **words)
        case Says.NO_HELP:
            return tr("{rival} does less for the bonus.", **words)
        case Says.LOW_DICE:
            return tr("{rival} would bring less, as low dice pay little.", **words)
        case Says.MORE_ZEROS:
            return tr("{rival} ends in a zero more often.", **words)
        case Says.USES_UP if isinstance(fact.rival, Keep):
            return tr("{rival} would more often use up {box}, which you will want later.", **words)
        case Says.USES_UP | Says.WORTH_KEEPING:
            return tr("{rival} would use up a box that is worth more later.", **words)
        case Says.FREE_ROLL:
            return tr("Rolling is free: you cannot end with less than {n}.", n=fact.n)
        case Says.SELDOM_MORE:
            often = how_often(fact.chances[0])
            return tr("{rival} brings more only {often}.", often=often, **words)
        case Says.NO_GAIN:
            return tr("{rival} cannot bring more.", **words)
        case Says.LOSES_BONUS:
            return tr("{rival} would put the bonus out of reach.", **words)
        case Says.BEHIND_PACE:
            return tr("{rival} would set you back for the bonus.", **words)
        case Says.EASIER_LATER:
            return tr("{box} is easier to fill later.", **words)
        case Says.FEW_BUT_SAVES:
            return tr("It is few points, but {box} will be worth more on a later turn.", **words)
        case Says.SAVES:
            return tr("{rival} pays more now, but that box is worth saving for later.", **words)
        case Says.PAYS_LESS:
            return trn(
                "{rival} pays {n} point less, which you would not win back.",
                "{rival} pays {n} points less, which you would not win back.",
                fact.n,
                **words,
            )
        case Says.BRINGS_LESS:
            return trn(
                "{rival} brings about {n} point less in this turn.",
                "{rival} brings about {n} points less in this turn.",
                fact.n,
                **words,
            )
    assert fact.says == Says.COSTS
    return trn(
        "{rival} costs about {n} point over the game.",
        "{rival} costs about {n} points over the game.",
        fact.n,
        **words,
    )
