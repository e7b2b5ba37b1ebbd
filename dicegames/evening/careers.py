"""Everybody's figures over the stored games, with the evenings that they have won."""

from collections.abc import Collection, Iterable, Sequence

from dicegames.core.progress import Progress, unwatched
from dicegames.evening.standings import evenings_of, leaders
from dicegames.people.figures import Career, careers, seated
from dicegames.people.results import Outcome
from dicegames.storage import index
from dicegames.storage.people import People
from dicegames.storage.summary import Summary


def stored_careers(
    people: People, ended: tuple[str, ...] = (), progress: Progress = unwatched
) -> list[Career]:
    """Returns everybody's career. `ended` are the evenings that were ended by hand."""
    games = list(index.games(progress))
    found = careers(games, people)
    _count_evenings(found, games, people, ended)
    return found


def _count_evenings(
    careers: Iterable[Career], games: Sequence[Summary], people: People, ended: Collection[str]
) -> None:
    """Adds the evenings that are over, by the clock or because they are among the `ended`."""
    people, persons = people.adopting(seated(games)), {career.who: career for career in careers}
    for evening in evenings_of(games):
        if evening.has_company and (evening.id in ended or not evening.is_fresh):
            champions = leaders(entrants := evening.entrants(people))
            title = Outcome.WON if len(champions) == 1 else Outcome.SHARED
            for entrant in entrants:
                if career := persons.get(entrant.who):
                    career.evenings[title if entrant in champions else Outcome.LOST] += 1
