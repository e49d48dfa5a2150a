"""Right solutions in other styles, and what is said at the edges."""

import pytest

from tests.solutions import failures, graded, python

BY_WHAT_IS_LEFT = """
def get_best_split(X, y, node):
    X, y = X[node], y[node]
    if compute_entropy(y) == 0:
        return -1
    left = [sum((x == v).sum() * compute_entropy(y[x == v]) for v in (0, 1)) for x in X.T]
    return int(np.argmin(left))
"""


@pytest.mark.parametrize("strict", [False, True])
def test_a_feature_that_gains_nothing_costs_points_only_when_strict(tmp_path, strict):
    code = python("c2w4", without="get_best_split") + "\n" + BY_WHAT_IS_LEFT
    part = graded(tmp_path, code, exercise="c2w4", strict=strict)["Best split"]
    assert (part.status == "passed", part.mistake) == (not strict, "never-minus-one")


def test_children_as_arrays_are_right(tmp_path):
    code = python("c2w4", "return left, right", "return np.array(left, int), np.array(right, int)")
    assert failures(graded(tmp_path, code, exercise="c2w4", strict=True)) == {}


def test_the_courses_blanks_are_not_written_yet(tmp_path):
    code = (
        "def compute_entropy(y):\n    return 0.0\n"
        "def split_dataset(X, node_indices, feature):\n    return [], []\n"
        "def compute_information_gain(X, y, node_indices, feature):\n    return 0\n"
        "def get_best_split(X, y, node_indices):\n    return -1\n"
    )
    assert {part.status for part in graded(tmp_path, code, exercise="c2w4").values()} == {"missing"}
