"""What is graded in week 1, and on which inputs."""

import numpy as np

from c2w1_dense import my_dense, my_dense_v
from c2w1_dense.grading import mistakes, steps
from c2w1_dense.keras.activations import linear
from coursekit.arrays import Array
from coursekit.task_helpers import ONE_EXAMPLE, matrix, small_numbers, vector
from coursekit.tasks import Edge, Part, Task, Values
from ex2_logistic.sigmoid_function import sigmoid
from ex4_nn import sigmoidGradient


def layer(inputs: int, units: int) -> Values:
    return Values(W=small_numbers(inputs, inputs, units), b=small_numbers(7, units), g=sigmoid)


def drawn_layer(rng: np.random.Generator) -> Values:
    inputs, units = rng.choice(np.arange(4, 10), 2, replace=False)
    W, b = rng.normal(size=(inputs, units)), rng.normal(size=units)
    return Values(W=W, b=b, g=sigmoid)


def one(a_in: Array, layer: Values) -> Values:
    return Values(a_in=a_in).but(**layer)


def many(A_in: Array, layer: Values) -> Values:
    return Values(A_in=A_in).but(**layer)


def draw_one(rng: np.random.Generator) -> list[Values]:
    drawn = drawn_layer(rng)
    return [one(rng.normal(size=len(drawn.W)), drawn)]


def draw_many(rng: np.random.Generator) -> list[Values]:
    drawn = drawn_layer(rng)
    return [many(rng.normal(size=(rng.integers(10, 20), len(drawn.W))), drawn)]


SMALL = layer(3, 2)
COURSE = Values(W=0.1 * np.arange(1, 7).reshape(2, 3), b=0.1 * np.arange(1, 4), g=sigmoid)
ONE_UNIT, OTHER_G = layer(4, 1), layer(3, 5).but(g=sigmoidGradient)
WIDE = layer(12, 14).but(W=5 * small_numbers(2, 12, 14), g=linear)  # Large, of either sign.
SQUARE = layer(6, 6)  # Here a swap of rows and columns runs, and so shows in the numbers.
WHOLE = SMALL.but(W=np.array([[1, -2], [0, 1], [-1, 1]]), b=np.array([1, -1]))

TASKS = [
    Task(
        my_dense,
        {"a_out": vector},
        [Part(1, "Dense layer", 50)],
        [
            one(small_numbers(1, len(each.W)), each)
            for each in [SMALL, COURSE, ONE_UNIT, OTHER_G, SQUARE, WIDE]
        ],
        mistakes.MY_DENSE,
        edges=[
            Edge(
                "its arguments are whole numbers",
                [one(np.array([2, -1, 1]), WHOLE)],
                mistakes.WHOLE_NUMBERS,
            )
        ],
        draw=draw_one,
        steps=steps.my_dense,
        shortcuts=[my_dense_v],
    ),
    Task(
        my_dense_v,
        {"A_out": matrix},
        [Part(2, "Vectorized dense layer", 50)],
        [
            many(small_numbers(1, m, len(each.W)), each)
            for m, each in [
                (4, SMALL),
                (4, COURSE.but(b=COURSE.b[np.newaxis])),  # The course sends b in both shapes.
                (3, ONE_UNIT),
                (2, OTHER_G),
                (6, SQUARE),
                (13, WIDE),
            ]
        ],
        mistakes.MY_DENSE_V,
        edges=[Edge("m = 1", [many(small_numbers(1, 1, 3), SMALL)], ONE_EXAMPLE)],
        draw=draw_many,
        shortcuts=[my_dense],
    ),
]
