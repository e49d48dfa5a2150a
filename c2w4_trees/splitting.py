"""The lecture's decision tree: binary features, two classes, one node at a time.

X is an (m, n) matrix of zeros and ones, and y holds m labels, each 0 or 1. A node is the list of
the rows that reach it. The models in `engine/` do the same for a whole level at once.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import (
    Array,
    as_count,
    as_matrix,
    as_numbers,
    flatten,
    require_binary,
    require_same_rows,
)
from coursekit.errors import BadInput

ROUNDING = 1e-12  # Gains that differ by less than this are equal.

Split = Callable[[Array, list[int], int], tuple[list[int], list[int]]]


def compute_entropy(y: ArrayLike) -> float:
    """Return the entropy, in bits, of a node whose examples have the labels y.

    With p1 the fraction of the labels that are 1,

        H = −p1 log₂(p1) − (1 − p1) log₂(1 − p1).

    y has shape (m,) and holds zeros and ones. The entropy is exactly 0 when the node is pure
    (p1 is 0 or 1, since 0 log₂(0) counts as 0) and when it is empty (m is 0).
    """
    y = _as_labels(y)
    if len(y) == 0:
        return 0.0
    p1 = np.mean(y)
    if p1 in (0, 1):
        return 0.0
    entropy = -p1 * np.log2(p1) - (1 - p1) * np.log2(1 - p1)
    return float(entropy)


def split_dataset(
    X: ArrayLike, node_indices: Sequence[int], feature: int
) -> tuple[list[int], list[int]]:
    """Split a node on one feature, and return (left_indices, right_indices).

    X has shape (m, n) and holds zeros and ones. `node_indices` lists the rows of X that are in
    the node, and `feature` is a column of X. Both count from 0.

    A row goes left if its value of the feature is 1, and right if it is 0. Both results are lists
    of row numbers of X (not positions in `node_indices`), in the order in which `node_indices`
    has them. Either may be empty.
    """
    X, feature = _as_split(X, node_indices, feature)
    left_indices = [int(i) for i in node_indices if X[i, feature] == 1]
    right_indices = [int(i) for i in node_indices if X[i, feature] == 0]
    return left_indices, right_indices


def compute_information_gain(
    X: ArrayLike,
    y: ArrayLike,
    node_indices: Sequence[int],
    feature: int,
    *,
    entropy: Callable[[Array], float] = compute_entropy,
    split: Split = split_dataset,
) -> float:
    """Return the entropy, in bits, that splitting a node on one feature removes.

        gain = H(node) − (w_left H(left) + w_right H(right))

    H is the entropy of a node's labels, and left and right are the children that `split_dataset`
    gives. w_left and w_right are their shares of the rows of this node, not of all of X.

    X has shape (m, n) and y has shape (m,); both hold zeros and ones. `node_indices` lists the
    rows that are in the node, and `feature` is a column of X. A child may be empty, and then
    the gain is 0.

    Options: `entropy` and `split` take the place of `compute_entropy` and `split_dataset`.
    """
    X, y = as_matrix(X), _as_labels(y)
    require_same_rows(X, y)
    left_indices, right_indices = split(X, list(node_indices), feature)
    if len(node_indices) == 0:
        return 0.0
    H_node = entropy(y[list(node_indices)])
    H_left = entropy(y[left_indices])
    H_right = entropy(y[right_indices])
    w_left = len(left_indices) / len(node_indices)
    w_right = len(right_indices) / len(node_indices)
    gain = H_node - (w_left * H_left + w_right * H_right)
    return float(gain)


def get_best_split(
    X: ArrayLike,
    y: ArrayLike,
    node_indices: Sequence[int],
    *,
    information_gain: Callable[..., float] = compute_information_gain,
) -> int:
    """Return the feature on which splitting a node gives the largest information gain.

    X has shape (m, n) and y has shape (m,); both hold zeros and ones. `node_indices` lists the
    rows that are in the node. The result is a column of X, from 0 to n − 1.

    If several features tie, return the lowest. If no gain is positive, return −1: the node may be
    pure, or mixed with no feature that helps. Rounding can turn a gain of 0 into 1e-16, so it is
    safest to treat gains that differ by less than 1e-12 as equal.

    Options: `information_gain` takes the place of `compute_information_gain`.
    """
    gains = [information_gain(X, y, node_indices, j) for j in range(as_matrix(X).shape[1])]
    if max(gains) < ROUNDING:
        return -1
    feature = np.argmax(np.array(gains) > max(gains) - ROUNDING)  # The first that is true.
    return int(feature)


class Node(NamedTuple):
    """A node of the lecture's tree. A leaf has the feature −1 and no children."""

    indices: list[int]
    feature: int = -1
    left: "Node | None" = None
    right: "Node | None" = None


def build_tree(
    X: Array,
    y: Array,
    node_indices: Sequence[int],
    max_depth: int,
    *,
    best_split: Callable[[Array, Array, list[int]], int] = get_best_split,
    split: Split = split_dataset,
) -> Node:
    """Split a node, then its children, until `max_depth` is reached or no split gains anything."""

    def build(indices: list[int], depth_left: int) -> Node:
        feature = best_split(X, y, indices) if depth_left > 0 else -1
        if feature == -1:
            return Node(indices)
        left, right = split(X, indices, feature)
        return Node(indices, feature, build(left, depth_left - 1), build(right, depth_left - 1))

    return build(list(node_indices), as_count(max_depth, "max_depth", least=0))


def _as_labels(y: ArrayLike) -> Array:
    labels = as_numbers(y, "y")
    require_binary(labels, "y")
    return flatten(labels, "y") if labels.size else labels.ravel()


def _as_split(X: ArrayLike, node_indices: Sequence[int], feature: int) -> tuple[Array, int]:
    X, feature = as_matrix(X), as_count(feature, "feature", least=0)
    if feature >= X.shape[1]:
        raise BadInput(f"feature must be a column of X, 0 to {X.shape[1] - 1}, not {feature}")
    require_binary(X[:, feature], f"column {feature} of X")
    for i in node_indices:
        if not isinstance(i, int | np.integer) or isinstance(i, bool) or not 0 <= i < len(X):
            raise BadInput(f"node_indices must be rows of X, 0 to {len(X) - 1}, not {i}")
    return X, feature
