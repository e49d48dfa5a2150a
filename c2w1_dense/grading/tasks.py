"""What is graded in week 1, and on which inputs."""

import numpy as np

from c2w1_dense import my_dense, my_dense_v
from c2w1_dense.grading import mistakes
from coursekit.task_helpers import matrix, small_numbers, vector
from coursekit.tasks import Convention, Part, Task, Values
from ex4_nn import sigmoid, sigmoidGradient


def layer(inputs: int, units: int) -> Values:
    return Values(W=small_numbers(inputs, inputs, units), b=small_numbers(7, units), g=sigmoid)


COURSE = Values(W=0.1 * np.arange(1, 7).reshape(2, 3), b=0.1 * np.arange(1, 4), g=sigmoid)
# Square weights let a swap of rows and columns run, and show in the numbers.
LAYERS = [layer(2, 2), COURSE, layer(4, 1), layer(3, 5).but(g=sigmoidGradient)]

TASKS = [
    Task(
        my_dense,
        {"a_out": vector},
        [Part(1, "Dense layer", 50)],
        [Values(a_in=small_numbers(1, len(each.W))).but(**each) for each in LAYERS],
        mistakes.MY_DENSE,
        shortcuts=[my_dense_v],
    ),
    Task(
        my_dense_v,
        {"A_out": matrix},
        [Part(2, "Vectorized dense layer", 50)],
        [
            Values(A_in=small_numbers(1, m, len(each.W))).but(**each)
            for m, each in zip([2, 4, 3, 1], LAYERS, strict=True)
        ],
        mistakes.MY_DENSE_V,
        conventions=[Convention("It takes b as a row.", lambda f, a: f(a.but(b=a.b[None])))],
        shortcuts=[my_dense],
    ),
]
