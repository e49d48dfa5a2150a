"""The lecture's four functions, and the grower's agreement with them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score

from c2w4_trees import compute_entropy, compute_information_gain, get_best_split, split_dataset
from c2w4_trees.splitting import build_tree
from mlclass.models import DecisionTreeClassifier

ROWS = ["111", "101", "100", "100", "111", "011", "000", "101", "010", "100"]
X = np.array([[int(digit) for digit in row] for row in ROWS])
y = np.array([1, 1, 0, 0, 1, 0, 0, 1, 1, 0])
ROOT = list(range(10))

# The last column is the label.
binary_tables = arrays(
    int,
    st.tuples(st.integers(1, 40), st.integers(2, 6)),
    elements=st.integers(0, 1),
    fill=st.nothing(),
)


def test_the_courses_values_on_the_mushrooms():
    assert compute_entropy(y) == 1.0
    assert split_dataset(X, ROOT, 0) == ([0, 1, 2, 3, 4, 7, 9], [5, 6, 8])
    gains = [compute_information_gain(X, y, ROOT, feature) for feature in range(3)]
    expected = [0.034851554559677034, 0.12451124978365313, 0.2780719051126377]
    assert gains == pytest.approx(expected, abs=1e-15)
    assert get_best_split(X, y, ROOT) == 2


def test_the_courses_tree_to_depth_two():
    root = build_tree(X, y, ROOT, 2)
    assert (root.feature, root.left.feature, root.right.feature) == (2, 0, 1)
    leaves = [root.left.left, root.left.right, root.right.left, root.right.right]
    assert [leaf.indices for leaf in leaves] == [[0, 1, 4, 7], [5], [8], [2, 3, 6, 9]]


def test_a_node_with_nothing_to_gain_stays_a_leaf():
    assert build_tree(X, y, ROOT, 5) == build_tree(X, y, ROOT, 2)
    assert build_tree(X, y, ROOT, 0).feature == -1


@pytest.mark.parametrize("labels", [[], [0], [1, 1, 1], [[0], [0]]])
def test_an_empty_or_pure_node_has_no_entropy(labels):
    assert compute_entropy(labels) == 0


def test_a_split_keeps_row_numbers_and_their_order():
    assert split_dataset(X, [8, 7, 5, 0], 0) == ([7, 0], [8, 5])
    assert split_dataset(X, [], 0) == ([], [])


def test_the_lowest_feature_wins_a_tie():
    assert get_best_split(X[:, [0, 2, 2]], y, ROOT) == 1
    assert get_best_split(np.column_stack([1 - X[:, 2], X[:, 2]]), y, ROOT) == 0


def test_no_split_is_best_when_none_gains():
    assert get_best_split(X, y, []) == get_best_split(X, y, [0, 1, 4]) == -1
    for repeats in range(1, 12):  # Both children are a third ones, so any gain is rounding.
        column = np.repeat([[1], [0]], [3, 3 * repeats], axis=0)
        labels = np.tile([1, 0, 0], repeats + 1)
        assert get_best_split(column, labels, range(len(labels))) == -1


@given(binary_tables)
def test_entropy_and_gain_agree_with_scipy_and_scikit_learn(table):
    X, y = table[:, :-1], table[:, -1]
    assert compute_entropy(y) == pytest.approx(entropy(np.bincount(y), base=2), abs=1e-12)
    node = list(range(0, len(y), 2))
    bits = mutual_info_score(X[node, 0], y[node]) / np.log(2)
    assert compute_information_gain(X, y, node, 0) == pytest.approx(bits, abs=1e-12)


@given(binary_tables, st.integers(1, 5))
def test_the_grower_builds_the_lectures_tree(table, depth):
    X, y = table[:, :-1], table[:, -1]
    tree = DecisionTreeClassifier(max_depth=depth, min_gain=1e-12).fit(X, y).tree_

    def compare(plain, node):
        assert (tree.feature[node], tree.n_rows[node]) == (plain.feature, len(plain.indices))
        if plain.feature >= 0:
            gain = compute_information_gain(X, y, plain.indices, plain.feature)
            assert tree.gain[node] / tree.n_rows[node] == pytest.approx(gain, abs=1e-12)
            compare(plain.left, tree.right[node])  # The lecture sends ones to the left.
            compare(plain.right, tree.left[node])

    compare(build_tree(X, y, range(len(y)), depth), 0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: compute_entropy([0, 2]), "only zeros and ones, not 2"),
        (lambda: compute_entropy([0, np.nan]), "only zeros and ones, not nan"),
        (lambda: split_dataset(X / 2, ROOT, 0), "column 0 of X must hold only zeros and ones"),
        (lambda: split_dataset(X, ROOT, 3), "0 to 2, not 3"),
        (lambda: split_dataset(X, ROOT, -1), "feature must be"),
        (lambda: split_dataset(X, [0, 10], 0), "node_indices must be rows of X, 0 to 9, not 10"),
        (lambda: split_dataset(X, [-1], 0), "node_indices must be rows of X, 0 to 9, not -1"),
        (lambda: split_dataset(X, y == 1, 0), "node_indices must be rows of X, 0 to 9, not True"),
        (lambda: get_best_split(X, y[:9], ROOT), "X has 10 rows but y has 9"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
