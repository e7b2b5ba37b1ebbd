"""A player rolls the dice, holds some and writes a box, and each thing has one name."""

import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

OTHER_WORDS = {
    "en": r"thr[oe]w\w*|tonight|evening|set[- ]up|re-?roll\w*|(keep|keeps|keeping|kept)"
    r" (\{dice\}|(the |all |both )?(\w+ )?(dice|die|pairs?))|dice kept|score (it|a box)|be scored",
    "de": r"\der-Pasch|\{face\}er-Pasch|Bestleistung|Rekord",
    "fr": r"marquer|marque-le|jeter|jette\w*|vous|votre",
    "es": r"lanzar|lanzamientos?|usted\w*",
    "sv": r"kasta|kastar|kastade|kastat",
}
"""For each language, the words that docs/languages.md's glossary has another word for."""


def texts_in(language):
    """Every form of every text. The English ones are the keys of any catalogue."""
    with Path(f"resources/locale/{'de' if language == 'en' else language}.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    for message in messages:
        forms = message.id if language == "en" else message.string
        yield from forms if message.pluralizable else [forms]


@pytest.mark.parametrize("language", OTHER_WORDS)
def test_no_text_uses_a_second_word_for_a_thing(language):
    other_word = re.compile(rf"(?<!\w)({OTHER_WORDS[language]})(?!\w)", re.IGNORECASE)
    assert list(filter(other_word.search, texts_in(language))) == []
