"""Make it fair. The benchmark `fair` plays the proposals out."""

from statistics import fmean

import pytest

from dicegames.core.events import Roll, UnseenKeep
from dicegames.core.players import Player
from dicegames.core.progress import unwatched
from dicegames.games.five_dice.head_starts import Basis, Proposal, Strength, even_gap
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import SHORT, SIMPLE_GENERALA, STANDARD
from dicegames.games.five_dice.strategy import late
from dicegames.games.five_dice.words.head_starts import went_by
from dicegames.learning.head_starts import propose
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


def test_a_newcomer_counts_as_the_classic_computer_and_a_child_as_the_beginner():
    adult, child = proposed(ANA, BEN, children=(1,))
    assert adult.head_start == 0
    assert child.head_start == 220 - 181
    assert went_by(child) == "No games yet, so taken as 181, like the Beginner computer."


def test_a_person_goes_by_their_level_and_on_another_sheet_by_the_same_share(tables):
    shelve("one", as_ana(1))
    level = strength(ANA, PEOPLE, None, STANDARD, unwatched).skill.level
    ana, expert = proposed(ANA, EXPERT)
    assert ana.head_start == round(level.par - level.now)
    assert expert.head_start == 0
    assert went_by(ana) == f"Level {level.now:.0f}, from 1 game."
    elsewhere = proposed(ANA, EXPERT, rules=SHORT)[0].strength
    assert elsewhere.basis == Basis.OTHER_SHEET
    assert elsewhere.average == pytest.approx(59.1632 * level.now / level.par, abs=0.01)


def test_with_no_level_recent_scores_count_without_their_head_starts(tables):
    games = [as_ana(seed, helped=(0,)) for seed in (1, 2)]
    for game in games:
        shelve(f"g{game.seed}", game._replace(players=(ANA._replace(head_start=90), EXPERT)))
    average = fmean(game.state().scores[0] for game in games)
    assert proposed(ANA, BEN)[0].strength == Strength(average, Basis.SCORES, 2)


def test_turns_with_a_keep_that_nobody_noted_give_no_level(tables):
    roll = Roll((1, 2, 2, 4, 6))
    events = [e for box in STANDARD.boxes for e in (roll, UnseenKeep(), roll, Score(box))]
    shelve("pad", as_ana(1, players=(ANA,), events=tuple(events)))
    assert proposed(ANA, BEN)[0].strength.basis == Basis.SCORES


def test_a_head_start_stops_at_its_limit_and_says_so():
    proposal = Proposal.of(412.3, Strength(500, Basis.SCORES, 4))
    assert proposal.head_start == 300 and went_by(proposal).endswith("at most 300.")


def test_the_experts_sampled_totals_have_its_average():
    late.prepare(SIMPLE_GENERALA, False, unwatched)
    assert fmean(late.expert_totals(SIMPLE_GENERALA, 1500, unwatched)) == pytest.approx(
        149.14, abs=2.5
    )
