"""One place to import the networks and the trees from."""

from c2w1_dense.keras.activations import linear, relu, sigmoid, softmax
from c2w1_dense.keras.layers import L2, Dense, Input
from c2w1_dense.keras.losses import (
    BinaryCrossentropy,
    MeanSquaredError,
    SparseCategoricalCrossentropy,
)
from c2w1_dense.keras.normalization import Normalization
from c2w1_dense.keras.optimizers import SGD, Adam, RMSprop
from c2w1_dense.keras.sequential import Sequential
from c2w1_dense.keras.tensorflow_names import tf
from c2w4_trees.engine.boosting import BoostedTreesClassifier, BoostedTreesRegressor
from c2w4_trees.engine.decision_tree import DecisionTreeClassifier, DecisionTreeRegressor
from c2w4_trees.engine.random_forest import RandomForestClassifier, RandomForestRegressor
from c2w4_trees.engine.showing import export_text, plot_tree

InputLayer, l2 = Input, L2  # Keras has both names for each.

__all__ = [
    "L2",
    "SGD",
    "Adam",
    "BinaryCrossentropy",
    "BoostedTreesClassifier",
    "BoostedTreesRegressor",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "Dense",
    "Input",
    "InputLayer",
    "MeanSquaredError",
    "Normalization",
    "RMSprop",
    "RandomForestClassifier",
    "RandomForestRegressor",
    "Sequential",
    "SparseCategoricalCrossentropy",
    "export_text",
    "l2",
    "linear",
    "plot_tree",
    "relu",
    "sigmoid",
    "softmax",
    "tf",
]
