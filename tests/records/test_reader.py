import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegames.core.errors import GameError
from dicegames.records.decoding import MAX_BYTES
from dicegames.records.reader import MAX_EVENTS, from_bytes
from dicegames.records.writer import to_bytes
from tests.support.fixtures import FIXTURES
from tests.support.games import lead, record_json

STORED = sorted((FIXTURES / "format-1/games").glob("*.json"))


def shouted(text):
    fields = json.loads(text)
    fields["events"] = [f" {event.upper().replace(' ', '   ')}\t" for event in fields["events"]]
    fields["game"] = f" {fields['game'].title()} "
    for part in (fields["options"], *fields["players"]):
        part.update({k: f"{v.upper()} " for k, v in part.items() if k in ("mode", "computer")})
    return json.dumps(fields).encode()


def annotated(text):
    fields = json.loads(text) | {"comment": {"by": ["an editor"]}, "format": 1.0}
    for part in fields["players"]:
        part["note"] = 1
    return json.dumps(fields, sort_keys=True, indent="\t").encode()


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        shouted,
        annotated,
    ],
)
def test_a_record_saved_by_another_editor_reads_the_same(path, resave):
    record, state = from_bytes(resave(path.read_text(encoding="utf-8")))
    plain_record, plain_state = from_bytes(path.read_bytes())
    assert record._replace(unknown=()) == plain_record
    assert state == plain_state


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('{"format": 1,', "not valid JSON at line 1"),
        ("[]", "must be a JSON object"),
        ("{}", "'game' is missing"),
        (record_json(format=5), "format 5 is newer"),
        (record_json(format=True), "'format' must be 1"),
        (record_json(game="chess"), "'game' must be one of"),
        (record_json(players=()), "1 to 6 players"),
        (record_json(game="doubles", players=["A"]), "2 to 8 players"),
        (record_json(players=["A", ""]), "player 2: a name is text of 1 to 40"),
        (record_json(players=["x" * 41]), "1 to 40"),
        (record_json(players=["\x1b[2J"]), "control characters"),
        (record_json(players=["\ud800"]), "control characters"),
        (record_json(game="doubles", players=["A", "B:champion"]), "'computer' must be one of"),
        (record_json(options={"target": 50}), "option 'target'"),
        (record_json("roll 1 2 3 4 7"), r"event 1 \('roll 1 2 3 4 7'\): '7' is not a face"),
        (record_json("roll 1 2 3 4 5", "score sevens"), "event 2 .*no box 'sevens'"),
        (record_json("roll 1 2 3 4 5", 7), "event 2 .*must be text"),
        (record_json("roll" + " 1" * 100_000), "too many dice"),
        (record_json(seed=2**64), "'seed'"),
        (record_json(*["keep"] * (MAX_EVENTS + 1)), "limit of 100,000"),
        (" " * MAX_BYTES + record_json(), "limit of 5 MB"),
        (record_json(**{f"k{n}": 0 for n in range(300_000)}), "limit of 10,000"),
        ("[" + "0," * 500_001 + "0]", "limit of 500,000"),
        (record_json(note=[[0] * 100] * 100), "such as 'note' .* limit of 5,000"),
        (record_json(helped=[0] * 1001), "'helped' is longer than the limit"),
        ("[" + "0,#\n" * 250_001 + "0]", "limit of 250,000"),
        ("[" * 400_000, "nested too deeply"),
        ('{"format": ' + "9" * 1_000_000 + "}", "too long"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_bad_input_names_its_cause_briefly(text, cause):
    with pytest.raises(GameError, match=cause) as caught:
        from_bytes(text.encode())
    assert len(str(caught.value)) < 400


def test_input_up_to_the_limits_is_read():
    events = [*lead(), *["roll 1 2 4"] * (MAX_EVENTS - 2)]
    text = record_json(*events, game="doubles", players=["x" * 40, "🎲" * 40]).ljust(MAX_BYTES)
    assert from_bytes(text.encode())[1].misses == MAX_EVENTS - 2


def game_or_clear_error(data):
    try:
        record, state = from_bytes(data)
    except GameError as error:
        assert str(error).encode()
    else:
        assert from_bytes(to_bytes(record)) == (record, state)


WORDS = ["roll", "keep", "score", "use", "1", "2", "6", "0", "-1", "ones", "chance", "²", "points"]
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(exclude_categories=()))
    | st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=4),
    max_leaves=6,
)


@given(st.binary() | VALUES.map(lambda value: json.dumps(value).encode()))
def test_any_bytes_give_a_game_or_a_clear_error(data):
    game_or_clear_error(data)


@settings(max_examples=600)
@given(st.sampled_from(STORED), st.data())
def test_a_real_record_with_any_value_replaced_gives_a_game_or_a_clear_error(path, data):
    fields = json.loads(path.read_bytes())
    parts = [fields, fields["events"], fields["options"] or fields, *fields["players"][:1]]
    part = data.draw(st.sampled_from(parts))
    key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
    part[key] = data.draw(VALUES)
    game_or_clear_error(json.dumps(fields).encode())


@settings(max_examples=300)
@given(st.sampled_from(STORED), st.integers(0, 1500), st.integers(0, 30), st.binary(max_size=3))
def test_a_real_record_with_damaged_bytes_gives_a_game_or_a_clear_error(path, at, cut, put):
    data = path.read_bytes()
    game_or_clear_error(data[:at] + put + data[at + cut :])
