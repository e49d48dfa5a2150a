"""Second course, week 1: dense layers by hand, and the part of Keras that the course uses.

The notation is this course's, which differs from the first one's:

    X     (m, n), one example in each row
    y     labels count from 0
    W     (inputs, units), one layer's weights: a column for each unit
    b     (units,), its biases
    g     its activation function

The first course's Theta is [b, Wᵀ]. The Keras subset is in `keras/`.
"""

from c2w1_dense.by_hand import my_dense, my_dense_v, my_sequential, my_sequential_v
from c2w1_dense.lesson.data import load_data
from ex2_logistic.sigmoid_function import sigmoid
from ex3_one_vs_all.display_data import displayData

__all__ = [
    "displayData",
    "load_data",
    "my_dense",
    "my_dense_v",
    "my_sequential",
    "my_sequential_v",
    "sigmoid",
]
