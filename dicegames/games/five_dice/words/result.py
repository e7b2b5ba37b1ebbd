"""A finished game of Five Dice in words: who won and by how much, and the box that decided it."""

from dicegames.core.results import result_of
from dicegames.core.turn import Situation
from dicegames.core.view import Line, Result
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import tr, trn


def final_result(now: Situation[FiveDice]) -> Result:
    game, result = now.state, result_of(now, "", _drawn)
    if not game.played_out or len(game.winners) > 1 or len(game.playing) == 1:
        return result
    first, second = sorted(game.playing, key=game.scores.__getitem__, reverse=True)[:2]
    margin = game.scores[first] - game.scores[second]
    # One person against computers has the verdict to explain the game.
    is_company = sum(not player.computer for player in now.players) > 1
    detail = _deciding_box_text(now, first, second) if is_company else ""
    return result._replace(headline=winner_line(now.names[first], margin), detail=detail)


def winner_line(name: str, margin: int) -> Line:
    return Line(tr("{name} wins by {n}!", name=name, n=margin), "accent")


def _drawn(names: str) -> str:
    return tr("A draw between {names}", names=names)


def _deciding_box_text(now: Situation[FiveDice], first: int, second: int) -> str:
    """Names the box in which the winner gained most, if the game turned on it."""
    won, lost, rules = now.state.sheets[first], now.state.sheets[second], now.state.rules
    parts = {box_name(box, rules): won.filled[box] - lost.filled[box] for box in rules.boxes}
    parts[tr("Bonus")] = won.bonus - lost.bonus
    parts[tr("Extra five of a kind")] = won.extra_points - lost.extra_points
    part = max(parts, key=parts.__getitem__)
    if parts[part] < won.total - lost.total:
        return ""
    return trn(
        "{part} decided it: there {winner} got {n} point more than {other}.",
        "{part} decided it: there {winner} got {n} points more than {other}.",
        parts[part],
        part=part,
        winner=now.names[first],
        other=now.names[second],
    )
