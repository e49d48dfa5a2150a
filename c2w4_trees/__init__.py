"""Week 4: decision trees, random forests and boosted trees.

    m, n           the numbers of examples and features
    X, y           (m, n) and (m,); for the graded functions, both hold only zeros and ones
    node_indices   the rows of X that reach a node, counting from 0
    p1, H          the fraction of a node's labels that are 1, and its entropy in bits
    w              a child's share of its parent's rows

`splitting.py` is the lecture's algorithm as it is taught. `engine/` has the same for any table,
and forests and boosting too. Import those models from `mlclass.models`.
"""

from c2w4_trees.lesson.data import load_data
from c2w4_trees.splitting import (
    build_tree,
    compute_entropy,
    compute_information_gain,
    get_best_split,
    split_dataset,
)

__all__ = [
    "build_tree",
    "compute_entropy",
    "compute_information_gain",
    "get_best_split",
    "load_data",
    "split_dataset",
]
