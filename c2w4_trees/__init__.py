"""Decision trees, random forests and boosted trees.

Start with `splitting.py`, which is the lecture's algorithm as it is taught. Then read the models
in `decision_tree.py`, `random_forest.py` and `boosting.py`. All three call `grower.py`, which asks
a search for each node's best split, by one of the measures in `criteria.py`.
"""

from c2w4_trees.boosting import BoostedTreesClassifier, BoostedTreesRegressor
from c2w4_trees.decision_tree import DecisionTreeClassifier, DecisionTreeRegressor
from c2w4_trees.random_forest import RandomForestClassifier, RandomForestRegressor
from c2w4_trees.splitting import (
    compute_entropy,
    compute_information_gain,
    get_best_split,
    split_dataset,
)

__all__ = [
    "BoostedTreesClassifier",
    "BoostedTreesRegressor",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "RandomForestClassifier",
    "RandomForestRegressor",
    "compute_entropy",
    "compute_information_gain",
    "get_best_split",
    "split_dataset",
]
