"""The grower's parts: bins, the packed sort, and the two searches that must agree."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from c2w4_trees.engine.criteria.second_order import SecondOrder
from c2w4_trees.engine.growing import histogram_search, histograms, sorted_search
from c2w4_trees.engine.growing.binning import bin_features
from c2w4_trees.engine.growing.grower import grow
from c2w4_trees.engine.growing.histogram_search import HistogramSearch
from c2w4_trees.engine.growing.histograms import Histograms
from c2w4_trees.engine.growing.level import Level
from c2w4_trees.engine.growing.sorted_search import SortedSearch, sorter
from c2w4_trees.engine.threads import Threads
from mlclass.models import BoostedTreesRegressor, DecisionTreeClassifier

seeds = st.integers(0, 2**32)


def test_many_values_are_cut_at_quantiles_and_few_keep_a_bin_each():
    X = np.column_stack([np.arange(100.0)[::-1] ** 3, np.arange(100) // 99])
    bins = bin_features(X, max_bin=4)
    assert bins.ranks[0].tolist() == [3] * 25 + [2] * 25 + [1] * 25 + [0] * 25
    assert bins.ranks[1].tolist() == [0] * 99 + [1]
    assert bins.lowest.tolist() == [0, 25**3, 50**3, 75**3, 0, 1]
    assert bins.highest.tolist() == [24**3, 49**3, 74**3, 99**3, 0, 1]


@given(st.lists(st.sampled_from([1, 1, 1, 2, 9, 500]), min_size=1, max_size=80), st.integers(2, 40))
def test_a_common_value_has_a_bin_to_itself_within_max_bin(counts, max_bin):
    x = np.arange(len(counts)).repeat(counts)
    bins = bin_features(x[:, None].astype(float), max_bin)
    assert len(bins.lowest) <= max_bin
    for value in np.flatnonzero(np.array(counts) > 2 * len(x) / max_bin):
        assert value in bins.lowest
        assert value in bins.highest


@pytest.mark.parametrize("n_ranks", [3, 2**26, 2**31 - 1], ids=["32 bits", "either", "64 bits"])
@given(st.lists(st.integers(1, 20), min_size=1, max_size=8), seeds)
def test_the_packed_sort_is_a_stable_sort_of_each_node(n_ranks, sizes, seed):
    entries = np.arange(sum(sizes))
    level = Level(entries, entries, entries, np.array(sizes))
    ranks = np.random.default_rng(seed).integers(n_ranks, size=(1, len(entries)), dtype=np.int32)
    expected = np.lexsort([ranks[0], np.repeat(range(len(sizes)), sizes)])
    sorted_ranks, order = sorter(level, entries - level.spread(level.starts), n_ranks)(ranks)
    assert order.tolist() == [expected.tolist()]
    assert sorted_ranks.tolist() == ranks[:, expected].tolist()


@pytest.mark.parametrize("model", [DecisionTreeClassifier(), BoostedTreesRegressor(n_estimators=2)])
def test_working_in_pieces_does_not_change_the_model(monkeypatch, model):
    rng = np.random.default_rng(0)
    X, y = rng.integers([2, 9, 30], size=(500, 3)), rng.integers(3, size=500)
    whole = model.fit(X, y).fitted_nodes()
    monkeypatch.setattr(sorted_search, "ENTRIES_AT_ONCE", 70)
    monkeypatch.setattr(sorted_search, "CUTS_AT_ONCE", 100)
    monkeypatch.setattr(histograms, "CELLS_AT_ONCE", 50)
    monkeypatch.setattr(histogram_search, "BINS_AT_ONCE", 50)
    np.testing.assert_equal(vars(model.fit(X, y).fitted_nodes()), vars(whole))


@given(seeds, st.integers(1, 3), st.integers(2, 30), st.integers(0, 20))
def test_histograms_grow_the_same_trees_as_sorting(seed, n_trees, max_bin, min_child_weight):
    rng, m = np.random.default_rng(seed), 120
    bins = bin_features(rng.integers([1, 2, 6, 100], size=(m, 4)).astype(float), max_bin)
    roots = Level.of_roots(
        [(np.arange(m), rng.integers(-3, 4, m), rng.integers(1, 4, m)) for _ in range(n_trees)]
    )
    criterion = SecondOrder(0, 1, min_child_weight, g_unit=1, h_unit=1)
    by_histograms, by_sorting = (
        grow(roots, bins, criterion, search, max_depth=4)
        for search in [
            HistogramSearch(Histograms(bins, Threads()), criterion),
            SortedSearch(bins, criterion),
        ]
    )
    for field in ["feature", "threshold", "left", "value", "gain"]:
        np.testing.assert_array_equal(getattr(by_histograms, field), getattr(by_sorting, field))
