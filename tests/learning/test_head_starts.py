"""Make it fair. The benchmark `fair` plays the proposals out."""

from functools import cache
from statistics import fmean

import pytest

from dicegames.core.events import Roll, UnseenKeep
from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.five_dice.head_starts import Basis, Proposal, Strength, estimate, even_gap
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import SHORT, SIMPLE_GENERALA, STANDARD
from dicegames.games.five_dice.strategy import slow
from dicegames.games.five_dice.strategy.averages import AVERAGES
from dicegames.games.five_dice.words.head_starts import went_by
from dicegames.learning.head_starts import propose
from dicegames.learning.selfplay import totals
from dicegames.learning.skill import strength
from dicegames.storage.people import People
from tests.support.games import as_ana, shelve

ANA, BEN = Player("Ana"), Player("Ben")
EXPERT, CHAMPION = Player("E", "expert"), Player("C", "champion")
PEOPLE = People().adopting([ANA, BEN])


def proposed(*players, rules=STANDARD, children=()):
    return propose(players, PEOPLE, rules, children, unwatched)


def test_the_even_gap_is_not_moved_by_a_rare_prize():
    weaker = list(range(100))
    assert even_gap([total + 7 for total in weaker], weaker) == pytest.approx(7)
    assert even_gap([*range(7, 106), 5000], weaker) == pytest.approx(7, abs=0.1)


def test_the_champion_counts_as_a_little_above_the_expert(tables):
    assert [p.head_start for p in proposed(EXPERT, CHAMPION, CHAMPION)] == [3, 0, 0]


def test_a_child_with_no_games_is_taken_as_the_beginner_beside_a_classic_adult():
    adult, child = proposed(ANA, BEN, children=(1,))
    assert adult.head_start == 0
    assert child.head_start == 220 - 181
    assert went_by(child) == "No games yet, so taken as 181, like the Beginner computer."


def test_a_person_with_graded_games_goes_by_their_level(tables):
    shelve("one", as_ana(1))
    level = strength(ANA, PEOPLE, None, STANDARD, unwatched).skill.level
    ana, expert = proposed(ANA, EXPERT)
    expected = 220 + (level.now - 220) / 26
    assert ana.head_start == round(level.par - expected)
    assert expert.head_start == 0
    assert went_by(ana) == f"About {expected:.0f}, going by the choices in 1 game."


def test_on_another_sheet_a_person_goes_by_the_same_share_of_the_best_average(tables):
    shelve("one", as_ana(1))
    level = strength(ANA, PEOPLE, None, STANDARD, unwatched).skill.level
    ana, newcomer = (proposal.strength for proposal in proposed(ANA, BEN, rules=SHORT))
    shown = 59.1632 * level.now / level.par
    assert ana.basis == Basis.OTHER_SHEET
    assert ana.average == pytest.approx(
        newcomer.average + (shown - newcomer.average) / 26, abs=0.01
    )


def test_one_poor_game_of_a_parent_leaves_the_head_start_with_the_child():
    roll = Roll((1, 2, 2, 4, 6))
    poor = tuple(event for box in STANDARD.boxes for event in (roll, Score(box)))
    shelve("poor", as_ana(1, players=(ANA,), events=poor, helped=(0,)))
    parent, child = proposed(ANA, BEN, children=(1,))
    assert parent.head_start == 0
    assert child.head_start > 30


@cache
def simulated_players(computer):
    """Gives the scores of twelve players in twenty games each, who all play like this computer."""
    scores = totals(computer, STANDARD, 12 * 20, unwatched)
    return [scores[first : first + 20] for first in range(0, len(scores), 20)]


def estimates_of_adults(computer, games):
    shown = (fmean(scores[:games] or [0]) for scores in simulated_players(computer))
    return [estimate(AVERAGES["classic"], average, games) for average in shown]


@pytest.mark.parametrize("plays_like", ["beginner", "classic"])
@pytest.mark.parametrize(("games", "most"), [(0, 0), (1, 3), (3, 15)])
def test_a_few_games_move_an_estimate_only_a_little(plays_like, games, most):
    moves = [abs(found - AVERAGES["classic"]) for found in estimates_of_adults(plays_like, games)]
    assert fmean(moves) <= most


@pytest.mark.parametrize("plays_like", ["beginner", "classic"])
def test_twenty_games_bring_an_estimate_to_the_players_own_average(plays_like):
    assert fmean(estimates_of_adults(plays_like, 20)) == pytest.approx(AVERAGES[plays_like], abs=8)


def test_with_no_level_recent_scores_count_without_their_head_starts(tables):
    games = [as_ana(seed, helped=(0,)) for seed in (1, 2)]
    for game in games:
        shelve(f"g{game.seed}", game._replace(players=(ANA._replace(head_start=90), EXPERT)))
    average = fmean(game.state().scores[0] for game in games)
    expected = pytest.approx(220 + (average - 220) * 4 / 29)
    assert proposed(ANA, BEN)[0].strength == Strength(expected, Basis.SCORES, 2)


def test_turns_with_a_keep_that_nobody_noted_give_no_level(tables):
    roll = Roll((1, 2, 2, 4, 6))
    events = [e for box in STANDARD.boxes for e in (roll, UnseenKeep(), roll, Score(box))]
    shelve("pad", as_ana(1, players=(ANA,), events=tuple(events)))
    assert proposed(ANA, BEN)[0].strength.basis == Basis.SCORES


def test_a_head_start_stops_at_its_limit():
    proposal = Proposal.of(412.3, Strength(500, Basis.SCORES, 4))
    assert proposal.head_start == 300


def test_a_head_start_at_its_limit_says_so():
    proposal = Proposal.of(412.3, Strength(500, Basis.SCORES, 4))
    assert went_by(proposal).endswith("at most 300.")


def test_the_experts_sampled_totals_have_its_average():
    slow.prepare(SIMPLE_GENERALA, False, unwatched)
    assert fmean(slow.expert_totals(SIMPLE_GENERALA, 1500, unwatched)) == pytest.approx(
        149.14, abs=2.5
    )
