"""Second course, week 1: dense layers by hand, and the part of Keras that the course uses.

The notation is this course's, which differs from the first one's:

    X     (m, n), one example in each row
    y     labels count from 0
    W     (inputs, units), one layer's weights: a column for each unit
    b     (units,), its biases
    g     its activation function

Underneath, a layer is ex4's Theta = [b, Wᵀ], and it learns by ex4's backpropagation.
"""

from c2w1_dense.by_hand import my_dense, my_dense_v, my_sequential, my_sequential_v

__all__ = ["my_dense", "my_dense_v", "my_sequential", "my_sequential_v"]
