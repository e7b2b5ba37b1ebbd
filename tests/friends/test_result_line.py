import random
import re
from datetime import date

import pytest

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.friends.codes import Code, code_of
from dicegames.friends.result_line import MAX_LINES, MAX_TEXT, find_results
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.ready import READY
from dicegames.games.five_dice.rules.ruleset import SHEETS, STANDARD
from dicegames.i18n import text
from dicegames.learning.verdict import Medal, NoMedal, Verdict
from dicegames.records.record import Origin, Record
from dicegames.records.writer import to_bytes
from tests.support.fixtures import FIXTURES
from tests.support.friends import line_of, on_code, on_day, score_of
from tests.support.games import random_playout

DAY = date(2026, 12, 25)
GAME = on_day("Ana María", DAY)
MARK = "0123456789"
COSTS = (0, 0, 1, 0, 0, 9, 0, 0, 0, 2, 0, 0, 0)
VERDICT = Verdict(242, 0, 254.6, 0, 12, 0, 0, COSTS, None)
LINE = line_of(GAME, MARK, VERDICT)
ENDING = LINE.splitlines()[-1]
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


@pytest.mark.parametrize("version", [1, 2])
def test_every_word_that_a_release_wrote_gives_the_score_that_stands_before_it(version):
    lines = (FIXTURES / f"result-lines-{version}.txt").read_text(encoding="utf-8").splitlines()
    assert lines
    for line in lines:
        assert only(line).score == int(re.search(r": (\d+)", line)[1])


def test_a_word_of_version_2_reads_the_same_for_good():
    result = only((FIXTURES / "result-lines-2.txt").read_text(encoding="utf-8").splitlines()[0])
    assert result.sender_mark == MARK
    assert result.medal == Medal.SILVER


@pytest.mark.parametrize(
    "rules", [*dict.fromkeys([*SHEETS.values(), *READY]), STANDARD.changed("rolls", 4)]
)
def test_a_line_carries_any_game(rules):
    for seed in range(3):
        start = Record(FIVE_DICE, (Player("Ana"),), rules, seed=seed, origin=Origin.CODE)
        game = random_playout(start, random.Random(seed)).record
        assert only(line_of(game)).game().state().sheets == game.state().sheets


def test_a_result_has_three_lines():
    headline, squares, ending = LINE.splitlines()
    assert headline == f"Ana María · Five Dice daily 2026-12-25: {score_of(GAME)} 🥈"
    assert squares == "🟦🟦🟨🟦🟦🟥🟦🟦🟦🟨🟦🟦🟦 gave up 12"
    assert re.fullmatch(r"QWZ2-R0RV \[[0-9A-Za-z]+\]", ending)


@pytest.mark.parametrize(
    ("change", "reason", "remark"),
    [
        ({"helped": (0,)}, NoMedal.HELPED, "with help"),
        ({"repeat": True}, NoMedal.REPEAT, "not the first try"),
    ],
)
def test_a_remark_stands_in_the_medals_place(change, reason, remark):
    line = line_of(GAME._replace(**change), MARK, VERDICT._replace(no_medal=reason))
    assert line.splitlines()[0].endswith(f"{score_of(GAME)} · {remark}")


def test_a_game_without_a_code_is_shared_without_the_third_line():
    shared = line_of(GAME._replace(origin=Origin.APP), MARK, VERDICT)
    assert shared.splitlines() == LINE.splitlines()[:2]


@pytest.mark.parametrize("name", ["W" * 40, "🎲" * 40, "Ж" * 40, "שלום" * 10, "a · [b]: 9 ·"])
def test_a_line_has_at_most_240_characters_in_any_language(name):
    game = on_day(name, DAY, helped=(0,), repeat=True)
    for language in text.languages():
        with text.speaking(language):
            line = line_of(game, MARK, VERDICT._replace(no_medal=NoMedal.HELPED))
            assert text.tr("with help") in line
            assert text.tr("not the first try") in line
        result = only(line)
        assert len(line) <= 240
        assert name.startswith(result.name.removesuffix("…"))
        assert result.helped
        assert result.repeat


@pytest.mark.parametrize(
    "gap", ["\n", "\r\n> ", " \n  ", "\xa0", "\\", "`", "\u200b", "\xad", "\u2060", "\ufe0f"]
)
def test_whatever_a_chat_puts_anywhere_into_a_line_changes_nothing(gap):
    whole, start = only(LINE), LINE.index(ENDING)
    for place in (*range(start - 1, start + 14), start + 40, len(LINE) - 1):
        broken = LINE[:place] + gap + LINE[place:]
        assert only(f'[10:32] Anna-Lena: look\n> "{broken}" well-done! [10:33]') == whole


@pytest.mark.parametrize(
    "form",
    ["{} {}", "gave up 1234 - {} - moves {}", "`{}`\n```{}```", "結果{}、{}です", "**{}** _{}_"],
)
def test_the_prose_of_a_line_is_not_read(form):
    assert only(form.format(*ENDING.split())) == only(LINE)


def test_a_changed_character_in_the_code_is_refused():
    found = find_results(LINE.replace("QWZ2", "QWZ3"))
    assert found.results == []
    assert "has a typo" in found.problems[0]


def test_a_changed_character_in_the_moves_is_refused():
    for place in range(LINE.index("[") + 1, len(LINE) - 1):
        for other in {"0", "z", "-", "é", "", LINE[place].swapcase()} - {LINE[place]}:
            found = find_results(LINE[:place] + other + LINE[place + 1 :])
            assert found.results == []
            assert "changed or cut short" in found.problems[0]


def test_moves_are_refused_under_another_code():
    assert find_results(LINE.replace(code_of(GAME.seed), code_of(5))).results == []


def test_the_score_comes_from_the_moves_alone():
    assert only(LINE.replace(f": {score_of(GAME)}", ": 999")).score == score_of(GAME)


@pytest.mark.parametrize(
    "words",
    [
        "Five Dice daily 2026-12-25: 251 · 18.4 points lost · expert 298 · code",
        "[10:32] Ben: Cinq Dés, partie du 2026-12-25\N{NO-BREAK SPACE}: 251 · expert 298 · code",
    ],
)
def test_a_line_without_its_word_gives_only_its_code(words):
    code = Code(GAME.seed, STANDARD)
    found = find_results(f"{words} {code_of(*code)}\n[25/12/2026, 10:33:12] Cy: oh")
    assert found.results == []
    assert found.code == code
    assert "the moves are missing" in found.problems[0]


def test_a_chat_says_that_one_of_its_lines_lacks_its_moves():
    [problem] = find_results(f"{LINE}\nBen · Five Dice: 9999 QWZ2-R0RV").problems
    assert "the moves are missing" in problem


def test_a_code_alone_lacks_nothing():
    assert find_results(" qwz2-r0rv\n").problems == []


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
    (chat := tmp_path / "chat.txt").write_text(LINE.partition(" [")[0], encoding="utf-8")
    assert "moves are missing" in command("replay", chat).err


def test_replay_does_not_guess_between_two_lines(command, tmp_path):
    lines = LINE, line_of(on_day("Ben", DAY))
    (chat := tmp_path / "chat.txt").write_text("\n".join(lines), encoding="utf-8")
    assert "several result lines" in command("replay", chat).err
