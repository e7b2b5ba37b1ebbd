import re

import pytest

from dicegames.ui.widgets.paint import fitted, font_of, shortened, text_width

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Papa: 312", ["312"]),
        ("kostete 11,3", ["11,3"]),
        ("Maximiliana wins by 132 points over Bartholomew", ["132"]),
        ("Maximiliana 250 and Bartholomew 1575", ["250", "1575"]),
    ],
)
def test_at_any_width_the_numbers_are_all_whole_or_all_left_out(text, numbers):
    for width in range(400):
        assert re.findall(r"\d[\d,]*", shortened(text, font_of(), width)) in (numbers, [])


def test_words_give_way_to_a_number_in_their_middle():
    text, font = "Maximiliana wins by 132 points over Bartholomew", font_of()
    width = text_width(font, text) / 2
    short = shortened(text, font, width)
    assert " 132 " in short
    assert text_width(font, short) <= width + 3


def test_a_name_of_many_digits_is_shortened_like_any_other():
    assert "…" in shortened("1234567890" * 4, font_of(), 60)


def test_a_number_with_too_little_room_is_painted_whole():
    assert fitted("1575", font_of(), 4, 20, wrap=False, least=1, last=1).words == "1575"


def test_a_line_wraps_before_it_loses_a_letter():
    text, font = "one hand can be enough", font_of()
    found = fitted(text, font, text_width(font, text) * 0.7, 99, wrap=False, least=1, last=1)
    assert (found.words, found.wraps) == (text, True)
