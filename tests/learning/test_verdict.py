import pytest

from dicegames.core.events import Control, Leave
from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy import slow
from dicegames.learning import grades
from dicegames.learning.review.walkthrough import review_of
from dicegames.learning.verdict import Medal, NoMedal, Square, Verdict, square_for, verdicts
from dicegames.learning.verdict_words import square_view
from dicegames.records.notation import parse_event
from dicegames.records.record import Record
from dicegames.storage import index
from tests.support.games import as_ana, by_computers, shelve
from tests.support.habitual import events_of

pytestmark = pytest.mark.usefixtures("tables")
ANA = Player("Ana")


def perfect(**fields):
    return Record(FIVE_DICE, (ANA,), STANDARD, tuple(events_of(slow.expert, 1)), **fields)


def verdict_of(record, seat=0):
    return verdicts(record)[seat]


def with_first_turn(*texts):
    """A perfect game after a first turn that ends in Chance."""
    record = Record(FIVE_DICE, (ANA,), STANDARD, tuple(map(parse_event, texts)))
    rest = events_of(slow.expert, 1, record.state())
    return record._replace(events=(*record.events, *rest))


@pytest.mark.parametrize(
    ("given_up", "medal"),
    [
        (4, "gold"),
        (4.01, "silver"),
        (12, "silver"),
        (12.01, "bronze"),
        (24, "bronze"),
        (24.1, None),
    ],
)
def test_a_medal_goes_by_the_share_of_the_best_average_that_was_given_up(given_up, medal):
    assert Verdict(200, 0, 200, given_up, given_up, 0, 0, (given_up,), None).medal == medal


@pytest.mark.parametrize(
    ("cost", "square"), [(0.49, "blue"), (0.5, "yellow"), (2.99, "yellow"), (3, "red")]
)
def test_a_square_goes_by_the_cost_of_its_turn(cost, square):
    assert square_for(cost) == square


def test_a_perfect_game_is_gold():
    assert verdict_of(perfect()).medal == Medal.GOLD


def test_a_blunder_makes_only_its_own_turn_red():
    verdict = verdict_of(with_first_turn("roll 2 3 4 5 6", "score chance"))
    assert verdict.squares == [Square.RED, *[Square.BLUE] * 12]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda game: game._replace(helped=(0,)), NoMedal.HELPED),
        (lambda game: game._replace(repeat=True), NoMedal.REPEAT),
        (lambda game: game._replace(events=game.events[:-1]), NoMedal.UNFINISHED),
        (lambda game: game._replace(players=(Player("Expert", "expert"),)), NoMedal.COMPUTER),
        (lambda game: game._replace(events=(Control(0, "expert"), *game.events)), NoMedal.STAND_IN),
    ],
)
def test_perfect_moves_earn_no_medal_unless_they_are_a_persons_whole_unaided_first_try(
    change, reason
):
    verdict = verdict_of(change(perfect()))
    assert verdict.no_medal == reason
    assert verdict.medal is None


for_each_turn_with_unknown_dice = pytest.mark.parametrize(
    "turn", [["write chance 22"], ["roll 1 2 2 4 6", "keep ?", "roll 6 6 5 5 4", "score chance"]]
)


@for_each_turn_with_unknown_dice
def test_a_turn_with_unknown_dice_forgoes_the_medal(turn):
    verdict = verdict_of(with_first_turn(*turn))
    assert verdict.no_medal == NoMedal.UNKNOWN_DICE


@for_each_turn_with_unknown_dice
def test_a_turn_with_unknown_dice_is_blank(turn):
    verdict = verdict_of(with_first_turn(*turn))
    assert verdict.squares[0] == Square.BLANK


def test_somebody_who_left_has_no_medal():
    events = (Leave(1), *events_of(slow.expert, 1))
    record = Record(FIVE_DICE, (ANA, Player("Ben")), STANDARD, events)
    assert [verdict.medal for verdict in verdicts(record)] == [Medal.GOLD, None]


def test_only_moves_that_raised_the_chance_to_win_are_free():
    record = as_ana(3, "champion")
    account = review_of(record).accounts[0]
    raised = sum(d.cost for d in account.decisions if d.best_to_win and d.to_win)
    assert raised > 0
    assert verdict_of(record).given_up == pytest.approx(account.lost - raised)


def test_a_blunder_in_a_game_that_is_already_decided_still_counts():
    record = by_computers("beginner", "classic", seed=2)
    record = record._replace(players=(Player("Ana", head_start=300), Player("Ben")))
    account = review_of(record).accounts[0]
    assert verdict_of(record).given_up > account.error + 1


def test_the_figures_of_a_verdict_add_up():
    v = verdict_of(as_ana(3, "champion"))
    assert v.head_start + v.par + v.luck - v.given_up - v.to_win == pytest.approx(v.total)


def test_a_stored_game_has_no_known_verdict_until_it_is_graded():
    shelve("one", perfect())
    assert grades.known_verdicts(index.games(unwatched)) == {}


def test_the_index_keeps_the_verdict_of_a_graded_game():
    shelve("one", record := as_ana(3, "classic", helped=(0,)))
    games = list(index.games(unwatched))
    grades.stored_verdicts(games, unwatched)
    assert grades.known_verdicts(games) == {("one", 0): verdict_of(record)}


def test_review_gives_a_medal_only_to_a_person(command):
    game = by_computers("expert", "expert", seed=1)
    path = shelve("game", game._replace(players=(ANA, game.players[1])))
    players = command("review", "--json", path).json["players"]
    assert [player["medal"] for player in players] == ["gold", None]


@pytest.mark.parametrize(
    ("cost", "colour", "label"),
    [
        (0.5, "yellow", "−1"),
        (1.6, "yellow", "−2"),
        (2.9, "yellow", "−2"),
        (3, "red", "−3"),
        (3.6, "red", "−4"),
    ],
)
def test_a_number_on_a_square_comes_in_one_colour(cost, colour, label):
    square = square_view(1, cost)
    assert (square.colour, square.label) == (colour, label)
