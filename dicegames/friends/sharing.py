"""A finished game as text, to paste into a chat.

Zoë · Five Dice daily 2026-12-25: 242 🥈
🟦🟦🟨🟦🟦🟥🟦🟦🟦🟨🟦🟦🟦 gave up 12
QWZ2-R0RV [the packed game]
"""

from collections.abc import Sequence

from dicegames.core.names import isolated, plain
from dicegames.core.players import Player
from dicegames.core.view import Result
from dicegames.core.words import joined
from dicegames.friends.codes import code_of
from dicegames.friends.packed_game import code_in, had_help, pack, short_name
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.i18n.text import tr
from dicegames.learning.verdict import Medal, Square, Verdict
from dicegames.records.record import Record
from dicegames.storage.people import People

MOST_CHARACTERS = 240
"""This is the limit for a result under the standard rules."""

_MEDALS = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉", None: ""}
_SQUARES = {Square.BLUE: "🟦", Square.YELLOW: "🟨", Square.RED: "🟥", Square.BLANK: "⬜"}


def result_text(caption: str, result: Result) -> str:
    """Returns the standings of any game, and the tally of its evening."""
    lines = [caption, joined(result.headline.text, result.cheer.text, by=" ")]
    for standing in result.standings:
        lines.append(f"{standing.place}. {standing.who}: {standing.score} {standing.note}".rstrip())
    if result.tallies:
        lines += ["", result.evening, *(line.text for line in result.tallies)]
    return "\n".join(lines)


def text_to_share(record: Record, verdicts: Sequence[Verdict], people: People) -> str:
    """Returns two lines for each person in a game of Five Dice, and a third for a code's game.

    Somebody who has left has no score to send. `verdicts` has one for each seat, or none if the
    coach could not give them.
    """
    marks = [_mark_of(player, people) for player in record.players]
    record, left = people.shown(record), record.state().left
    return "\n".join(
        _own_result(record, seat, verdicts[seat] if verdicts else None, marks[seat])
        for seat in record.people or [0]
        if seat not in left
    )


def _mark_of(player: Player, people: People) -> str:
    """Returns the mark of a person who is stored here. A namesake from elsewhere gets none."""
    person = people.of(player) if player.person in ("", *people.entries) else None
    return person.sender_mark if person else ""


def _own_result(record: Record, seat: int, verdict: Verdict | None, mark: str) -> str:
    """Returns the fullest wording that keeps to the limit."""
    code, medal = code_in(record), verdict.medal if verdict else None
    name = isolated(short_name(plain(record.names[seat]).strip()))
    score = record.state().scores[seat]
    if record.daily:
        title = tr("Five Dice daily {date}: {n}", date=record.daily, n=score)
    else:
        title = tr("Five Dice: {n}", n=score)
    if head_start := record.players[seat].head_start:
        title = joined(title, tr("Head start {n}", n=head_start))
    remarks = joined(
        tr("with help") if had_help(record, seat) else "",
        tr("not the first try") if record.repeat else "",
    )
    ending = f" · {remarks}" if remarks else f" {_MEDALS[medal]}".rstrip()
    squares = "".join(_SQUARES[square] for square in verdict.squares) if verdict else ""
    given_up = tr("gave up {n}", n=round(verdict.given_up)) if verdict else ""
    word = f"{code_of(*code)} [{pack(record, mark, medal)}]" if code else ""
    for headline, turns in (
        (joined(name, title), joined(squares, given_up, by=" ")),
        (joined(name, title), squares),
        (f"{name}: {score}", squares),
        (f"{name}: {score}", ""),
    ):
        text = joined(headline + ending, turns, word, by="\n")
        if len(text) <= MOST_CHARACTERS or record.options != STANDARD:
            break
    return text
