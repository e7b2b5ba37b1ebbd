"""Dice as tuples of faces, and the small sums that both games do with them."""

from collections.abc import Collection, Iterable, Sequence

from dicegames.core.errors import MalformedError, quoted
from dicegames.i18n.text import tr

Dice = tuple[int, ...]
FACES = (1, 2, 3, 4, 5, 6)
_MOST_DICE = 6
_FACE_OF = {str(face): face for face in FACES}


def without(dice: Iterable[int], taken: Iterable[int]) -> Dice | None:
    """Returns the dice left once `taken` are removed, or None if they are not all there."""
    rest = list(dice)
    for face in taken:
        if face not in rest:
            return None
        rest.remove(face)
    return tuple(rest)


def highest(values: Sequence[int], skipping: tuple[int, ...] = ()) -> tuple[int, ...]:
    """Returns the places of the highest value."""
    places = [place for place in range(len(values)) if place not in skipping]
    top = max([values[place] for place in places])
    return tuple([place for place in places if values[place] == top])


def replaced(values: tuple[int, ...], place: int, value: int) -> tuple[int, ...]:
    return (*values[:place], value, *values[place + 1 :])


def faces_text(faces: Sequence[int]) -> str:
    return " ".join(str(face) for face in faces if face)


def dice_text(faces: Sequence[int], held: Collection[int] = ()) -> str:
    """Describes the dice for a screen reader. `held` are places."""
    words = tr("Dice: {faces}.", faces=faces_text(faces)) if faces else ""
    if held:
        words += " " + tr("Held: {faces}.", faces=faces_text([faces[p] for p in sorted(held)]))
    return words


def places_of(faces: Iterable[int], dice: Dice, prefer: Iterable[int] = ()) -> frozenset[int]:
    """Returns where these faces lie among the dice, taking the preferred places first."""
    wanted = list(faces)
    places = []
    for place in (*prefer, *range(len(dice))):
        if dice[place] in wanted and place not in places:
            wanted.remove(dice[place])
            places.append(place)
    return frozenset(places)


def read_faces(text: str) -> Dice:
    """Reads faces that are apart, joined or between commas. An empty text has no faces."""
    signs = "".join(text.replace(",", " ").split())
    for sign in signs[: _MOST_DICE + 1]:
        if sign not in _FACE_OF:
            word = next(word for word in text.replace(",", " ").split() if sign in word)
            shown = quoted(sign if word.isdecimal() else word)
            raise MalformedError(tr("{word} is not a face from 1 to 6", word=shown))
    if len(signs) > _MOST_DICE:
        raise MalformedError(tr("there are too many dice"))
    return tuple([_FACE_OF[sign] for sign in signs])
