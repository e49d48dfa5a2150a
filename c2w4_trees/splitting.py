"""The lecture's decision tree: binary features, two classes, one node at a time.

X is an (m, n) matrix of zeros and ones, and y holds m labels, each 0 or 1. A node is the list of
the rows that reach it. The models use `grower.py`, which does the same for a whole level at once.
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


def compute_entropy(y: ArrayLike) -> float:
    """Return the entropy, in bits, of a node whose examples have the labels y.

    With p the fraction of the labels that are 1,

        H = −p log₂(p) − (1 − p) log₂(1 − p).

    y has shape (m,) and holds zeros and ones. The entropy is exactly 0 when the node is pure
    (p is 0 or 1, since 0 log₂(0) counts as 0) and when it is empty (m is 0).
    """
    labels = _as_labels(y)
    if len(labels) == 0:
        return 0.0
    p = labels.mean()
    if p in (0, 1):
        return 0.0
    return float(-p * np.log2(p) - (1 - p) * np.log2(1 - p))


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
    column = _binary_column(X, feature)
    _require_rows(node_indices, len(column))
    left_indices = [int(i) for i in node_indices if column[i] == 1]
    right_indices = [int(i) for i in node_indices if column[i] == 0]
    return left_indices, right_indices


def compute_information_gain(
    X: ArrayLike, y: ArrayLike, node_indices: Sequence[int], feature: int
) -> float:
    """Return the entropy, in bits, that splitting a node on one feature removes.

        gain = H(node) − (w_left H(left) + w_right H(right))

    H is the entropy of a node's labels, and left and right are the children that `split_dataset`
    gives. w_left and w_right are their shares of the rows of this node, not of all of X.

    X has shape (m, n) and y has shape (m,); both hold zeros and ones. `node_indices` lists the
    rows that are in the node, and `feature` is a column of X. The gain is 0 when the node is
    empty, and when one of its children is.
    """
    X, y = as_matrix(X), _as_labels(y)
    require_same_rows(X, y)
    left, right = split_dataset(X, node_indices, feature)
    if not left or not right:
        return 0.0
    w_left = len(left) / len(node_indices)
    w_right = len(right) / len(node_indices)
    remaining = w_left * compute_entropy(y[left]) + w_right * compute_entropy(y[right])
    return compute_entropy(y[list(node_indices)]) - remaining


def get_best_split(X: ArrayLike, y: ArrayLike, node_indices: Sequence[int]) -> int:
    """Return the feature on which splitting a node gives the largest information gain.

    X has shape (m, n) and y has shape (m,); both hold zeros and ones. `node_indices` lists the
    rows that are in the node. The result is a column of X, from 0 to n − 1.

    If several features tie, return the lowest. If no gain is positive, as in a pure or an empty
    node, return −1. Rounding can turn a gain of 0 into 1e-16, so treat gains that differ by less
    than 1e-12 as equal.
    """
    X = as_matrix(X)
    best_feature, best_gain = -1, 0.0
    for feature in range(X.shape[1]):
        gain = compute_information_gain(X, y, node_indices, feature)
        if gain > best_gain + ROUNDING:
            best_feature, best_gain = feature, gain
    return best_feature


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
    split: Callable[[Array, list[int], int], tuple[list[int], list[int]]] = split_dataset,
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


def _binary_column(X: ArrayLike, feature: int) -> Array:
    X, feature = as_matrix(X), as_count(feature, "feature", least=0)
    if feature >= X.shape[1]:
        raise BadInput(f"feature must be a column of X, 0 to {X.shape[1] - 1}, not {feature}")
    require_binary(X[:, feature], f"column {feature} of X")
    return X[:, feature]


def _require_rows(node_indices: Sequence[int], m: int) -> None:
    for i in node_indices:
        if not np.issubdtype(type(i), np.integer) or not 0 <= i < m:
            raise BadInput(f"node_indices must be rows of X, 0 to {m - 1}, not {i}")
