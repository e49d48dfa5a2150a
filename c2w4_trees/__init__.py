"""Decision trees, random forests and boosted trees.

Start with `splitting.py`, which is the lecture's algorithm as it is taught. Then read the models
in `decision_tree.py`, `random_forest.py` and `boosting.py`. All three call `grower.py`, which asks
a search for each node's best split, by one of the measures in `criteria.py`. Import the models
from `mlclass.models`.
"""

from c2w4_trees.splitting import (
    compute_entropy,
    compute_information_gain,
    get_best_split,
    split_dataset,
)

__all__ = ["compute_entropy", "compute_information_gain", "get_best_split", "split_dataset"]
