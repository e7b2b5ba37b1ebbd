from random import Random

import pytest

from dicegames.core.dice import FACES
from dicegames.core.events import Leave, Roll
from dicegames.games.five_dice.rules.boxes import Box
from tests.support.games import five_dice, turns

pytestmark = pytest.mark.usefixtures("tables")


@pytest.fixture
def left_early(record):
    events = *turns([Box.SIXES], seats=2), "roll 66612", "keep 1", "leave 0"
    return record(*events, *turns([box for box in Box if box < 13 and box != 5]), format=2)


def test_review_sorts_mistakes_into_habits(command, left_early):
    ana, _ = command("review", "--json", left_early).json["players"]
    [mistake] = ana["mistakes"]
    assert mistake["kind"] == "stopped_early"
    assert mistake["best_to_win"] is False
    assert ana["habits"] == [{"kind": "stopped_early", "count": 1, "cost": ana["error"]}]


def test_review_prints_an_expected_total_only_for_a_leaver(command, left_early):
    heading, left, stayed = command("review", left_early).out.splitlines()[:3]
    assert heading.split()[-2:] == ["score", "expected"]
    assert len(stayed) < len(left) == len(heading)


def test_the_expected_total_of_a_finished_sheet_is_its_score(command, left_early):
    _, ben = command("review", "--json", left_early).json["players"]
    assert ben["expected"] == ben["score"]


def test_a_review_adds_up_however_the_turns_were_played(command, record, tables):
    choose, game, events = Random(2), five_dice(seats=3), []
    while not game.finished:
        if game.turn == 6 and game.seat == 2 and game.rolls:
            event = Leave(2)
        elif game.deciding:
            event = choose.choice(game.moves())
        elif game.between_turns and (game.seat == 0 or choose.random() < 0.4) and game.turn != 6:
            event = choose.choice(game.entries(choose.choice(game.sheet.open_boxes)))
        elif game.seat == 0:
            event = game.entries(game.sheet.open_boxes[0])[-1]
        else:
            event = Roll((*(game.kept or ()), *choose.choices(FACES, k=game.to_throw)))
        game = game.apply(event)
        events.append(str(event))
    found = command("review", "--json", record(*events, players="ABC", format=2)).json
    writer, _, leaver = players = found["players"]
    for player in players:
        total = found["par"] + player["luck"] - player["lost"]
        assert player["expected"] == pytest.approx(total, abs=1e-3)
    assert writer["lost"] == 0
    assert writer["expected"] == game.scores[0]
    assert leaver["expected"] > leaver["score"] == game.scores[2]


def test_review_lists_mistakes_costliest_first(command, record, tables):
    path = record("roll 1 3 3 5 6", "score ones", "roll 2 3 4 5 6", "score sixes", players=["Ana"])
    found = command("review", path, "--json").json
    [ana] = found["players"]
    assert [(m["event"], m["played"], m["best"]) for m in ana["mistakes"]] == [
        (4, "score sixes", "score large_straight"),
        (2, "score ones", "keep 3 3"),
    ]
    assert ana["mistakes"][1]["cost"] == pytest.approx(251.4054 - 239.6289, abs=1e-3)
    assert ana["expected"] == pytest.approx(found["par"] + ana["luck"] - ana["lost"], abs=0.01)
    assert "score large_straight" in command("review", path).out


def test_review_refuses_doubles(command, record):
    run = command("review", record(game="doubles"))
    assert run.status == 1
    assert "game.json: only Five Dice" in run.err
