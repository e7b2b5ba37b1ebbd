import random
import re
from datetime import date

import pytest

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.friends.result_line import MAX_LINES, MAX_TEXT, SharedResult, find_results, line_of
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.codes import Code, code_of, find_code
from dicegames.games.five_dice.rules.ruleset import SHEETS, STANDARD
from dicegames.i18n import text
from dicegames.records.record import Origin, Record
from dicegames.records.writer import to_bytes
from tests.support.friends import on_code, on_day, score_of
from tests.support.games import random_playout

DAY = date(2026, 12, 25)
GAME = on_day("Ana María", DAY)
LINE = line_of(GAME, ["31 of 39 best moves", "expert 298"])
RELEASED = (
    "Zoë · Five Dice daily 2026-12-25: 242 · code QWZ2-R0RV · "
    "[5DK4EEsTEg0oyQECBLwLaWMkzNpfOqrC2g4Io29YLnBKlTpSWHn7v]"
)


def only(pasted):
    found = find_results(pasted)
    assert found.problems == []
    [result] = found.results
    return result


def test_a_line_that_was_shared_gives_the_same_game_for_good():
    assert only(RELEASED)[1:6] == ("Zoë", 242, "2026-12-25", False, False)


@pytest.mark.parametrize("rules", [*SHEETS.values(), STANDARD.changed("rolls", 4)])
def test_a_line_carries_any_game(rules):
    for seed in range(3):
        start = Record(FIVE_DICE, (Player("Ana"),), rules, seed=seed, origin=Origin.CODE)
        game = random_playout(start, random.Random(seed)).record
        assert only(line_of(game)).game().state().sheets == game.state().sheets


def test_a_line_shows_its_name_its_score_and_its_code():
    assert LINE.startswith(f"Ana María · Five Dice daily 2026-12-25: {score_of(GAME)} · ")
    assert find_code(LINE) == (GAME.seed, STANDARD)


@pytest.mark.parametrize("name", ["W" * 40, "🎲" * 40, "Ж" * 40, "שלום" * 10, "a · [b]: 9 ·"])
def test_a_line_has_at_most_240_characters_in_any_language(name):
    game = on_day(name, DAY, helped=(0,), repeat=True)
    for language in text.languages():
        with text.speaking(language):
            line = line_of(game, ["31 of 39 best moves", "expert 298"])
        result = only(line)
        assert len(line) <= 240
        assert name.startswith(result.name.removesuffix("…"))
        assert result.helped is True
        assert result.repeat is True


@pytest.mark.parametrize("gap", ["\n", "\r\n> ", "\n>> ", " \n  ", "\N{NO-BREAK SPACE}"])
def test_a_line_may_be_broken_at_any_space(gap):
    for space in re.finditer(" ", LINE):
        broken = LINE[: space.start()] + gap + LINE[space.end() :]
        assert only(f'[10:32] Ana: look\n> "{broken}" well-done!') == SharedResult.of(GAME)


def test_a_changed_character_in_the_moves_is_refused():
    for place in range(LINE.index("[") + 1, len(LINE) - 1):
        for other in {"0", "z", "-", "é", "", LINE[place].swapcase()} - {LINE[place]}:
            found = find_results(LINE[:place] + other + LINE[place + 1 :])
            assert found.results == []
            assert "changed or cut short" in found.problems[0]


def test_moves_are_refused_under_another_code():
    assert find_results(LINE.replace(code_of(GAME.seed), code_of(5))).results == []


def test_the_score_comes_from_the_moves_and_not_from_the_words():
    assert only(LINE.replace(f": {score_of(GAME)}", ": 999")).score == score_of(GAME)


@pytest.mark.parametrize(
    "words",
    [
        "Five Dice daily 2026-12-25: 251 · 18.4 points lost · expert 298 · code",
        "[10:32] Ben: Cinq Dés, partie du 2026-12-25\N{NO-BREAK SPACE}: 251 · expert 298 · code",
    ],
)
def test_a_line_of_an_earlier_release_gives_its_score(words):
    code = Code(GAME.seed, STANDARD)
    assert only(f"{words} {code_of(*code)}") == SharedResult(code, "", 251, "2026-12-25")


def test_a_line_whose_moves_are_left_off_keeps_its_name():
    assert only(LINE.partition(" · [")[0]) == SharedResult.of(GAME)._replace(packed="")


def test_a_chat_gives_each_of_its_lines_once():
    other = line_of(on_code("Ben", Code(5, STANDARD)))
    found = find_results(f"Ana: {LINE}\n> {LINE}\nBen: not bad. {other}")
    assert [result.name for result in found.results] == ["Ana María", "Ben"]


@pytest.mark.parametrize("pasted", ["x" * (MAX_TEXT + 1), f"{LINE}\n" * (MAX_LINES + 1)], ids="ab")
def test_a_text_past_a_limit_is_refused(pasted):
    with pytest.raises(GameError, match="than the limit"):
        find_results(pasted)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_reads_the_line_that_share_prints(command, tmp_path, tables, encoding):
    (record := tmp_path / "game.json").write_bytes(to_bytes(GAME))
    chat = tmp_path / "chat.txt"
    chat.write_text(f"Beat this:\n{command('share', record).out}", encoding=encoding)
    assert command("replay", chat, "--json").json == command("replay", record, "--json").json


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"origin": Origin.APP}, "dealt from a code"),
        ({"seed": None}, "dealt from a code"),
        ({"events": GAME.events[:9]}, "not finished"),
        ({"seed": 5}, "dice"),
        ({"players": (Player("Ana", head_start=20),)}, "score"),
    ],
)
def test_share_refuses_any_other_game(command, tmp_path, change, cause):
    (record := tmp_path / "game.json").write_bytes(to_bytes(GAME._replace(**change)))
    run = command("share", record)
    assert run.status == 1
    assert run.out == ""
    assert cause in run.err


def test_replay_says_that_a_line_without_moves_carries_no_game(command, tmp_path):
    (chat := tmp_path / "chat.txt").write_text(LINE.partition(" · [")[0], encoding="utf-8")
    assert "has no moves" in command("replay", chat).err


def test_replay_does_not_guess_between_two_lines(command, tmp_path):
    lines = LINE, line_of(on_day("Ben", DAY))
    (chat := tmp_path / "chat.txt").write_text("\n".join(lines), encoding="utf-8")
    assert "several result lines" in command("replay", chat).err
