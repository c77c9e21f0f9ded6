import numpy as np
import pytest

from blogsum.evaluation import statistics
from blogsum.evaluation.statistics import geometric, interval, mean, paired_test


def test_the_interval_is_that_of_the_normal_approximation_on_many_cases():
    scores = np.random.default_rng(0).random(2500)
    low, high = interval([scores])
    assert low < scores.mean() < high
    assert high - low == pytest.approx(2 * 1.96 * scores.std() / 50, rel=0.1)


def test_the_seed_alone_decides_the_draws():
    scores = [np.random.default_rng(0).random(30)]
    assert interval(scores, seed=1) == interval(scores, seed=1) != interval(scores, seed=2)


def test_sets_weigh_alike_whatever_their_size():
    sets = [np.full(100, 0.1), np.full(2, 0.4)]
    assert mean(sets) == pytest.approx(0.25)
    assert (mean(sets, geometric), *interval(sets, geometric)) == pytest.approx((0.2, 0.2, 0.2))


def test_winning_all_of_four_cases_has_the_exact_p_of_one_in_eight():
    scores = np.array([0.2, 0.5, 0.3, 0.9])
    assert paired_test([scores], [scores / 2]) == pytest.approx(2 / 16, abs=0.015)
    halves = [scores[:2], scores[2:]]
    assert paired_test(halves, [half / 2 for half in halves], geometric) == pytest.approx(2 / 16, abs=0.015)


def test_pairing_finds_a_small_steady_gain_and_no_gain_between_equals():
    scores = np.random.default_rng(0).random(40)
    assert paired_test([scores + 0.001], [scores]) < 0.001
    assert paired_test([scores], [scores]) == 1


def test_chance_alone_is_significant_about_one_time_in_twenty(monkeypatch):
    monkeypatch.setattr(statistics, "TRIALS", 500)
    random = np.random.default_rng(0)
    found = [paired_test([random.random(20)], [random.random(20)], seed=seed) < 0.05 for seed in range(400)]
    assert 0.02 < np.mean(found) < 0.08
