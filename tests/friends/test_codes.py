"""A code as people type it."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicegames.core import seeds
from dicegames.core.errors import GameError
from dicegames.friends import codes


def test_a_code_reads_however_it_is_typed():
    code = codes.code_of(33)
    assert (
        codes.read_code(
            f" {code.lower().replace('0', 'o').replace('1', 'l').replace('-', ' ')} "
        ).seed
        == 33
    )


@given(st.integers(0, seeds.CODE_SEEDS - 1))
def test_one_wrong_or_two_swapped_characters_are_caught(seed):
    code = codes.code_of(seed).replace("-", "")
    assert codes.read_code(code).seed == seed
    slips = {
        code[:n] + c + code[n + 1 :] for n in range(8) for c in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
    }
    for a, b in combinations(range(8), 2):
        slips.add(code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :])
    for slip in slips - {code}:
        with pytest.raises(GameError, match="typo"):
            codes.read_code(slip)


@given(st.text() | st.text(min_size=8, max_size=9) | st.from_regex(r"[0-9A-Z]{8}", fullmatch=True))
def test_any_text_is_a_code_or_a_clear_error(text):
    try:
        assert 0 <= codes.read_code(text).seed < seeds.CODE_SEEDS
    except GameError as error:
        assert "code" in str(error)
