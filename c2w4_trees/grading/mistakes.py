"""The known ways to get week 4 wrong, each as a variation on a right solution `f`."""

from collections.abc import Callable

import numpy as np

from c2w4_trees import compute_entropy, compute_information_gain, split_dataset
from coursekit.task_helpers import changed, fails_if, swapped
from coursekit.tasks import Mistake, Solution, Values, Variation


def _one_term(label: int) -> Variation:
    def term(entropy: float, a: Values) -> float:
        share = np.mean(a.y == label) if entropy else 1
        return float(-share * np.log2(share))

    return changed("entropy", term)


COMPUTE_ENTROPY = [
    Mistake(
        "one-term-only",
        "Only one of the two classes counts. Compare your sum with the formula's two terms.",
        _one_term(0),
        _one_term(1),
    ),
    Mistake(
        "logarithm-base",
        "The entropy is not in bits: an even mix should give exactly 1. Look at the log's base.",
        changed("entropy", lambda entropy, a: entropy * np.log(2)),
        changed("entropy", lambda entropy, a: entropy * np.log10(2)),
    ),
    Mistake(
        "entropy-sign",
        "The entropy is negative. The log of a fraction is negative too.",
        changed("entropy", lambda entropy, a: -entropy),
    ),
    Mistake(
        "pure-or-empty-node",
        "It is right except for a node that is pure or empty, where the formula takes the log of 0 "
        "or divides by 0. The task says what the entropy is there.",
        fails_if(lambda a: len(set(a.y)) < 2),
        fails_if(lambda a: len(set(a.y)) == 1),
        fails_if(lambda a: len(a.y) == 0),
        fails_if(lambda a: set(a.y) == {0}),
        fails_if(lambda a: set(a.y) == {1}),
    ),
]

ROWS_REORDERED = Mistake(
    "rows-reordered",
    "The right rows come back sorted, and not in the order of node_indices.",
    lambda f, a: f(a.but(node_indices=sorted(a.node_indices))),
)

SPLIT_DATASET = [
    Mistake(
        "node-ignored",
        "It splits all the rows of X, and not only those of the node.",
        lambda f, a: f(a.but(node_indices=range(len(a.X)))),
    ),
    Mistake(
        "positions-for-rows",
        "It returns positions in node_indices, and not the row numbers that stand there.",
        lambda f, a: f(a.but(X=a.X[a.node_indices], node_indices=range(len(a.node_indices)))),
        lambda f, a: f(a.but(node_indices=range(len(a.node_indices)))),
    ),
    ROWS_REORDERED,
    Mistake(
        "sides-swapped",
        "Left and right have changed places. Which value of the feature goes left?",
        swapped("left_indices", "right_indices"),
    ),
]


def _weighted(weight: Callable[[int, Values], float]) -> Variation:
    """Weigh a child of so many rows by `weight(rows, a)`."""

    def gain(right: float, a: Values) -> float:
        return right + sum(
            (len(child) / len(a.node_indices) - weight(len(child), a)) * compute_entropy(a.y[child])
            for child in split_dataset(a.X, a.node_indices, a.feature)
        )

    return changed("gain", gain)


COMPUTE_INFORMATION_GAIN = [
    Mistake(
        "weights-over-all-rows",
        "It is right at the root only. The children are weighted by their share of all of X.",
        _weighted(lambda rows, a: rows / len(a.X)),
    ),
    Mistake(
        "children-unweighted",
        "A small child counts as much as a large one. Look at the formula's weights.",
        _weighted(lambda rows, a: 1),
        _weighted(lambda rows, a: 1 / 2),
    ),
    Mistake(
        "parent-entropy-over-all-rows",
        "It is right at the root only. The entropy before the split is taken over all of y.",
        changed(
            "gain",
            lambda gain, a: gain - compute_entropy(a.y[a.node_indices]) + compute_entropy(a.y),
        ),
    ),
]


def _last_tie(f: Solution, a: Values) -> Values:
    from_end = f(a.but(X=a.X[:, ::-1])).feature
    return Values(feature=-1 if from_end == -1 else a.X.shape[1] - 1 - from_end)


def _gains(a: Values) -> list[float]:
    return [compute_information_gain(**a, feature=j) for j in range(a.X.shape[1])]


def _rounded(decimals: int) -> Variation:
    def best(feature: int, a: Values) -> int:
        return int(np.argmax(np.round([0, *_gains(a)], decimals))) - 1

    return changed("feature", best)


NEVER_MINUS_ONE = Mistake(
    "never-minus-one",
    "It names a feature even when no split gains anything. The task says what to return then.",
    changed("feature", lambda feature, a: max(feature, 0)),
    changed(
        "feature", lambda feature, a: max(feature, 0) if len(set(a.y[a.node_indices])) > 1 else -1
    ),
)

GET_BEST_SPLIT = [
    Mistake(
        "last-tie-wins",
        "Of features that tie, it returns the last. Look at when you replace the best so far.",
        _last_tie,
        lambda f, a: Values(feature=_last_tie(f, a).feature % a.X.shape[1]),
    ),
    NEVER_MINUS_ONE,
    Mistake(
        "gains-rounded",
        "It cannot tell gains that are close, or a small gain from none. Compare them unrounded.",
        *map(_rounded, range(1, 5)),
    ),
    Mistake(
        "gain-for-feature",
        "It returns the largest gain, and not the feature that has it.",
        changed("feature", lambda feature, a: max(_gains(a))),
        changed("feature", lambda feature, a: max(_gains(a)) or -1),
    ),
]
