"""What is graded in week 4, and on which inputs."""

import numpy as np

from c2w4_trees import compute_entropy, compute_information_gain, get_best_split, split_dataset
from c2w4_trees.grading import mistakes
from c2w4_trees.lesson.mushrooms import EDIBLE, X
from coursekit.arrays import Array
from coursekit.task_helpers import number, row_numbers
from coursekit.tasks import Edge, Part, Task, Values

ALL, SOME, PURE = list(range(10)), [2, 3, 6, 8, 9], [0, 1, 4, 7]


def bits(digits: str) -> Array:
    return np.array(list(digits), dtype=int)


def mushrooms(node: list[int], features: Array = X) -> Values:
    return Values(X=features, y=EDIBLE, node_indices=node)


def by_counts(*features: tuple[int, int]) -> Values:
    """Of 22 ones and 19 zeros in y, each feature is 1 for so many of the ones and of the zeros."""
    columns = [np.repeat([1, 0, 1, 0], [a, 22 - a, b, 19 - b]) for a, b in features]
    y = np.repeat([1, 0], [22, 19])
    return Values(X=np.column_stack(columns), y=y, node_indices=list(range(len(y))))


def draw_node(rng: np.random.Generator) -> Values:
    """With one best feature, since rounding may break a tie either way."""
    while True:
        m, n = rng.integers(40, 60), rng.integers(5, 9)
        node = np.flatnonzero(rng.random(m) < 0.7).tolist()
        a = Values(X=rng.integers(2, size=(m, n)), y=rng.integers(2, size=m), node_indices=node)
        gains = sorted(compute_information_gain(**a, feature=feature) for feature in range(n))
        if gains[-1] - gains[-2] > 1e-6:
            return a


def draw_split(rng: np.random.Generator) -> Values:
    a = draw_node(rng)
    return a.but(feature=int(rng.integers(a.X.shape[1])))


def without_y(a: Values) -> Values:
    return Values(X=a.X, node_indices=a.node_indices, feature=a.feature)


def as_root(a: Values) -> Values:
    """The same node, in a table that has no other rows."""
    tables = {name: a[name][a.node_indices] for name in ("X", "y") if name in a}
    return a.but(**tables, node_indices=list(range(len(a.node_indices))))


def with_both_children(a: Values) -> Values:
    if len(set(a.X[a.node_indices, a.feature])) != 1:
        return a
    changed = a.X.copy()
    changed[a.node_indices[0], a.feature] ^= 1
    return a.but(X=changed)


NO_CHILDREN = Values(left_indices=[], right_indices=[])
BELOW_ROOT = {"the node is not the root": as_root}
ONE_SIDED = {"all the node's rows go to one side": with_both_children}
# Its entropies and weights all differ, so that a value tells which step it is.
SMALL_X, SMALL_Y = np.column_stack([bits("11010011"), bits("01101010")]), bits("11000100")
SPLITS = [
    Values(X=SMALL_X, y=SMALL_Y, node_indices=list(range(1, 8)), feature=1),
    *(
        mushrooms(node).but(feature=feature)
        for node, feature in [(SOME, 0), (ALL, 0), (ALL, 2), (ALL[3:], 1), (PURE, 0), (SOME, 2)]
    ),
]

TASKS = [
    Task(
        compute_entropy,
        {"entropy": number},
        [Part(1, "Entropy", 25)],
        [Values(y=bits(y)) for y in ["100", "1101111", "0110", "01", "111", "00", "1", ""]],
        mistakes.COMPUTE_ENTROPY,
        draw=lambda rng: [Values(y=rng.permutation(200)[: rng.integers(50, 150)] // 130)],
    ),
    Task(
        split_dataset,
        {"left_indices": row_numbers, "right_indices": row_numbers},
        [Part(2, "Splitting a node", 25, blank=lambda a: NO_CHILDREN)],
        [without_y(a) for a in SPLITS],
        mistakes.SPLIT_DATASET,
        edges=[
            Edge(
                "node_indices is not in ascending order",
                [Values(X=X, node_indices=[7, 1, 8, 4, 0], feature=1)],
                mistakes.ROWS_REORDERED,
            ),
        ],
        draw=lambda rng: [without_y(draw_split(rng))],
        conditions=BELOW_ROOT | ONE_SIDED,
    ),
    Task(
        compute_information_gain,
        {"gain": number},
        [Part(3, "Information gain", 25, builds_on=[compute_entropy, split_dataset])],
        SPLITS,
        mistakes.COMPUTE_INFORMATION_GAIN,
        draw=lambda rng: [draw_split(rng)],
        conditions=BELOW_ROOT | ONE_SIDED,
        supplied=(
            "from compute_entropy import compute_entropy\nfrom split_dataset import split_dataset"
        ),
    ),
    Task(
        get_best_split,
        {"feature": number},
        [Part(4, "Best split", 25, builds_on=[compute_information_gain], blank=-1)],
        [
            mushrooms(ALL),
            mushrooms([0, 1, 4, 5, 7]),
            mushrooms(SOME, X[:, [0, 1, 2, 1]]),  # Two features tie.
            mushrooms(PURE),
            by_counts((0, 5), (13, 3), (7, 6)),  # The gains are 0.149626 and 0.149635.
            by_counts((22, 19), (7, 6)),  # The only gain is 0.000005.
        ],
        mistakes.GET_BEST_SPLIT,
        edges=[
            Edge(
                "the node is not pure, and yet no split gains anything",
                [mushrooms([0, 2, 5, 8], X[:, :1])],
                mistakes.NEVER_MINUS_ONE,
            ),
        ],
        draw=lambda rng: [draw_node(rng) for _ in range(3)],
        conditions=BELOW_ROOT,
        supplied="from compute_information_gain import compute_information_gain",
    ),
]
