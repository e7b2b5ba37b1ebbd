from datetime import date

import pytest

from dicegames.core.players import Player
from dicegames.storage import training_log
from dicegames.storage.training_log import Answer, Log, Puzzle, Source

MISS = Answer(Player("Zoë"), date(2027, 1, 2), Puzzle(Source.POSITION, "42436"), False)
TYPED = (
    '{"Name": "Zoë", "day": "2 Jan 2027", "source": "Position", "text": "42436", "right": "no",}'
)


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "training.jsonl"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_can_be_added_to(file, encoding):
    file.write_bytes(f"{TYPED} // mine\r\n\r\n".encode(encoding))
    MISS()
    assert training_log.load() == Log([MISS, MISS])


for_each_unusable_line = pytest.mark.parametrize(
    ("line", "notice"),
    [
        ('{"format": 2, "right": 0.5}', "from a newer version"),
        (TYPED.replace('"no"', '"half"'), "'right' must be true or false"),
    ],
)


@for_each_unusable_line
def test_a_line_that_cannot_be_used_stays_in_the_file(file, line, notice):
    file.write_bytes(line.encode())
    MISS()
    assert file.read_bytes().startswith(line.encode())


@for_each_unusable_line
def test_a_line_that_cannot_be_used_spoils_no_answer(file, line, notice):
    file.write_bytes(line.encode())
    MISS()
    assert training_log.load().answers == [MISS]


@for_each_unusable_line
def test_a_line_that_cannot_be_used_is_told_of(file, line, notice):
    file.write_bytes(line.encode())
    MISS()
    assert notice in training_log.load().notice


def test_a_line_that_a_crash_cut_short_is_passed_over_in_silence(file):
    file.write_bytes(b'\0\0\0\0{"format": 1, "na')
    MISS()
    assert training_log.load() == Log([MISS])
