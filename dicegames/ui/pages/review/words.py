"""A review in words. The rounded figures of each sentence add up."""

from typing import NamedTuple

from dicegames.record import Record
from dicegames.rules.core import Keep, Roll, Score, Write
from dicegames.rules.five_dice import FiveDice
from dicegames.strategy.five_dice.verdict import Review
from dicegames.text import percent, signed, tr
from dicegames.ui.five_dice.boxes import box_name
from dicegames.ui.widgets.die import faces_text


class Rounded(NamedTuple):
    par: int
    luck: int
    lost: int
    total: int


def rounded(review: Review, seat: int) -> Rounded:
    account = review.accounts[seat]
    par, lost, total = round(review.par), round(account.lost), round(account.total)
    return Rounded(par, total - par + lost, lost, total)


def account_text(name: str, figures: Rounded, finished: bool) -> str:
    par, luck, lost, total = figures
    values = {"name": name, "n": total, "par": par, "luck": signed(luck), "lost": signed(-lost)}
    if finished:
        return tr("{name} scored {n}: par {par}, dice {luck}, choices {lost}.", **values)
    return tr("{name} is on course for {n}: par {par}, dice {luck}, choices {lost}.", **values)


def headline(record: Record, game: FiveDice, review: Review) -> str:
    """For the first person, against the best of the others, or alone against par."""
    seat = (record.people or [0])[0]
    mine, name = rounded(review, seat), record.names[seat]
    others = [other for other in range(len(record.players)) if other != seat]
    if not others or not game.finished:
        luck = tr("the dice gave {n}", n=mine.luck) if mine.luck >= 0 else ""
        return tr(
            "Against a par of {par}, {dice} and {name}'s choices cost {lost}.",
            par=mine.par,
            dice=luck or tr("the dice cost {n}", n=-mine.luck),
            name=name,
            lost=mine.lost,
        )
    rival = max(others, key=game.scores.__getitem__)
    theirs = rounded(review, rival)
    margin, luck_gap = mine.total - theirs.total, mine.luck - theirs.luck
    if margin:
        won = tr("{name} won by {n}", name=name, n=margin)
        outcome = won if margin > 0 else tr("{name} lost by {n}", name=name, n=-margin)
    else:
        outcome = tr("{name} drew", name=name)
    lucky = record.names[seat if luck_gap >= 0 else rival]
    told = {"outcome": outcome, "lucky": lucky, "n": abs(luck_gap), "name": name, "lost": mine.lost}
    if not theirs.lost:
        return tr(
            "{outcome}: the dice favoured {lucky} by {n}, and {name}'s choices cost {lost}.", **told
        )
    return tr(
        "{outcome}: the dice favoured {lucky} by {n}, {name}'s choices cost {lost}, "
        "and {rival}'s mistakes gave back {back}.",
        rival=record.names[rival],
        back=theirs.lost,
        **told,
    )


def moment_text(record: Record, games: list[FiveDice], moment: int) -> str:
    if not moment:
        return tr("Before the first roll.")
    before, event = games[moment - 1], record.events[moment - 1]
    values = {"turn": before.turn + 1, "name": record.names[before.seat]}
    if isinstance(event, Score | Write):
        points = games[moment].sheets[before.seat].boxes[event.box]
        box = box_name(event.box, before.rules)
        return tr("Turn {turn}: {name} wrote {n} in {box}.", n=points, box=box, **values)
    if isinstance(event, Keep) and event.faces:
        return tr("Turn {turn}: {name} held {faces}.", faces=faces_text(event.faces), **values)
    if isinstance(event, Roll):
        return tr("Turn {turn}: {name}'s roll {n}.", n=before.rolls + 1, **values)
    if isinstance(event, Keep):
        return tr("Turn {turn}: {name} held nothing.", **values)
    return tr("Turn {turn}: the seats changed.", turn=before.turn + 1)


def figures_text(record: Record, figures: tuple[float, ...]) -> str:
    if len(figures) == 1:
        return tr("Expected total: {n}", n=round(figures[0]))
    named = zip(record.names, figures, strict=True)
    return "  ·  ".join(f"{name}: {percent(chance)}" for name, chance in named)
