"""What a proposed head start went by."""

from dicegames.core.names import computer_titles
from dicegames.core.players import HEAD_STARTS
from dicegames.games.five_dice.head_starts import Basis, Proposal
from dicegames.i18n.text import tr, trn


def went_by(proposal: Proposal) -> str:
    """Says what a head start was worked out from, to stand under the player's name."""
    strength = proposal.strength
    average, games = round(strength.average), strength.games
    text = {
        Basis.COMPUTER: tr("Plays like an average of {average}.", average=average),
        Basis.LEVEL: trn(
            "About {average}, going by the choices in {n} game.",
            "About {average}, going by the choices in {n} games.",
            games,
            average=average,
        ),
        Basis.SCORES: trn(
            "About {average}, going by the score of {n} game.",
            "About {average}, going by the scores of {n} games.",
            games,
            average=average,
        ),
        Basis.OTHER_SHEET: trn(
            "About {average}, going by {n} game under other rules.",
            "About {average}, going by {n} games under other rules.",
            games,
            average=average,
        ),
        Basis.NEWCOMER: tr(
            "No games yet, so taken as {average}, like the {computer} computer.",
            average=average,
            computer=computer_titles().get(strength.computer, ""),
        ),
    }[strength.basis]
    if proposal.capped:
        return " ".join([text, tr("A head start is at most {n}.", n=HEAD_STARTS[-1])])
    return text
