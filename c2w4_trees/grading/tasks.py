"""What is graded in week 4, and on which inputs."""

import numpy as np

from c2w4_trees import compute_entropy, compute_information_gain, get_best_split, split_dataset
from c2w4_trees.grading import mistakes
from coursekit.arrays import Array
from coursekit.task_helpers import number, row_numbers
from coursekit.tasks import Part, Task, Values


def bits(digits: str) -> Array:
    return np.array(list(digits), dtype=int)


# The mushrooms, with a fourth feature that ties with the second.
X = np.column_stack([bits("1111100101"), bits("1000110010"), bits("1100110100")])
X_TIED = X[:, [0, 1, 2, 1]]
Y = bits("1100100110")
ALL, SOME, PURE = list(range(10)), [2, 3, 6, 8, 9], [0, 1, 4, 7]

TASKS = [
    Task(
        compute_entropy,
        {"entropy": number},
        [Part(1, "Entropy", 25)],
        [Values(y=bits(y)) for y in ["100", "1101111", "0110", "111", "00", ""]],
        mistakes.COMPUTE_ENTROPY,
    ),
    Task(
        split_dataset,
        {"left_indices": row_numbers, "right_indices": row_numbers},
        [Part(2, "Splitting a node", 25)],
        [
            Values(X=X, node_indices=node, feature=feature)
            for node, feature in [(SOME, 0), (ALL, 2), ([7, 1, 8, 4, 0], 1), (PURE, 0)]
        ],
        mistakes.SPLIT_DATASET,
    ),
    Task(
        compute_information_gain,
        {"gain": number},
        [Part(3, "Information gain", 25, builds_on=[compute_entropy, split_dataset])],
        [
            Values(X=X, y=Y, node_indices=node, feature=feature)
            for node, feature in [(ALL, 0), (ALL, 2), (SOME, 0), (ALL[3:], 1), (SOME, 2)]
        ],
        mistakes.COMPUTE_INFORMATION_GAIN,
        supplied=(
            "from compute_entropy import compute_entropy\nfrom split_dataset import split_dataset"
        ),
    ),
    Task(
        get_best_split,
        {"feature": number},
        [Part(4, "Best split", 25, builds_on=[compute_information_gain], blank=-1)],
        [
            Values(X=features, y=Y, node_indices=node)
            for features, node in [
                (X, ALL),
                (X, [0, 1, 4, 5, 7]),
                (X_TIED, SOME),
                (X, PURE),
                (X[:, :1], [0, 2, 5, 8]),  # Not pure, and yet nothing is gained.
            ]
        ],
        mistakes.GET_BEST_SPLIT,
        supplied="from compute_information_gain import compute_information_gain",
    ),
]
