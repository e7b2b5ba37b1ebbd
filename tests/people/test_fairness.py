"""The tally of the faces, and when it flags a die."""

import numpy as np

from dicegames.core.progress import unwatched
from dicegames.people.fairness import FaceCounts, stored_tallies
from dicegames.records.notation import parse_event
from dicegames.records.record import Origin
from tests.support.games import as_ana, shelve


def test_each_die_that_the_app_threw_counts_once():
    texts = ["roll 1 1 2 3 4", "keep 1 1", "roll 1 1 1 6 6", "score ones", "roll 5 5 5 5 2"]
    events = tuple(map(parse_event, texts))
    shelve("game", as_ana(1, events=events))
    shelve("an earlier copy", as_ana(1, events=events[:1]))
    for seed, origin in enumerate(set(Origin) - {Origin.APP}, 2):
        shelve(origin, as_ana(seed, origin=origin))
    assert stored_tallies(unwatched) == (
        FaceCounts((3, 1, 1, 1, 0, 2)),
        FaceCounts((0, 1, 0, 0, 4, 0)),
    )


def test_fair_dice_pass_at_the_stated_rate():
    dice = np.random.default_rng(1)
    for count in (150, 3000, 500_000):
        fair = dice.multinomial(count, [1 / 6] * 6, 10_000).tolist()
        assert 0.005 < np.mean([bool(FaceCounts(counts).odd_faces) for counts in fair]) < 0.015


def test_a_loaded_die_is_flagged():
    dice = np.random.default_rng(1)
    loaded = dice.multinomial(6000, [0.16] * 5 + [0.2], 100).tolist()
    assert all(6 in FaceCounts(counts).odd_faces for counts in loaded)


def test_a_few_rolls_flag_no_die():
    assert FaceCounts((0, 0, 0, 0, 0, 30)).odd_faces == []


def test_the_apps_own_dice_pass():
    for seed in range(100):
        shelve(f"g{seed}", as_ana(seed))
    tallies = stored_tallies(unwatched)
    assert min(tally.dice for tally in tallies) > 5000
    assert [tally.odd_faces for tally in tallies] == [[], []]
