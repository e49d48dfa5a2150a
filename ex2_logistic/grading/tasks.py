"""What is graded in ex2, and on which inputs."""

from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.examples import with_ones
from coursekit.task_helpers import ONE_EXAMPLE, as_columns, matrix, number, small_numbers, vector
from coursekit.tasks import Convention, Edge, Part, Task, Values
from ex1_linear.grading.conventions import MATRICES, in_order
from ex2_logistic import costFunction, costFunctionReg, predict, sigmoid
from ex2_logistic.grading import mistakes, steps
from ex2_logistic.grading.regularization import COST_CONDITIONS

# The input of the course's own grader.
_t = np.arange(1, 21)
COURSE = Values(
    theta=np.array([0.25, 0.5, -0.5]),
    X=with_ones(np.column_stack([np.e * np.sin(_t), np.sqrt(np.e) * np.cos(_t)])),
    y=(np.sin(1 + np.e * np.sin(_t)) > 0).astype(float),
)


def small(y: list[int], n: int) -> Values:
    """m is never n + 1 or n + 2, so that only broadcasting can make an m×m matrix."""
    theta = np.array([0.5, -1.2, 0.8, 0.3, -0.6])[: n + 1]
    return Values(theta=theta, X=with_ones(small_numbers(len(y), len(y), n)), y=np.array(y, float))


def drawn(rng: np.random.Generator) -> Values:
    """h stays well away from 0 and 1, where a small constant inside a logarithm would show."""
    m, n = int(rng.integers(16, 30)), 12
    theta = rng.uniform(0.3, 0.8, n + 1) * rng.choice([-1, 1], n + 1)
    X = with_ones(rng.uniform(-0.5, 0.5, (m, n)))
    return Values(theta=theta, X=X, y=rng.permutation(m) % 2.0)


def with_scores(z: Array, theta: Array, others: Array) -> Values:
    """The last feature is chosen so that X · theta is z."""
    X = with_ones(others)
    last = np.round((z - X @ theta[:-1]) / theta[-1], 6)
    return Values(theta=theta, X=np.column_stack([X, last]))


def draw_predictions(rng: np.random.Generator) -> list[Values]:
    z = rng.uniform(0.01, 2, 40) * rng.choice([-1, 1], 40)
    return [with_scores(z, drawn(rng).theta, rng.normal(size=(40, 11)))]


def gradient_regions(a: Values, grad: Array) -> dict[str, Array]:
    return {"grad[0]": grad[0], "grad[1:]": grad[1:]}


FIVE, SIX = small([0, 1, 1, 1, 0], 2), small([1, 0, 0, 1, 0, 0], 3)
SEVEN, ONE = small([1, 0, 1, 0, 0, 0, 1], 4), small([1], 2)
SHAPES = [as_columns("y"), as_columns("theta"), in_order("It takes theta after y.", "X", "y")]

# ex3 grades the same cost under another name.
REGULARIZED_COST: dict[str, Any] = {
    "results": {"J": number, "grad": vector},
    "cases": [
        FIVE.but(lambda_=3.0),
        SIX.but(lambda_=0.0),
        SEVEN.but(lambda_=2.5),
        COURSE.but(lambda_=0.1),
    ],
    "mistakes": mistakes.COST_FUNCTION_REG,
    "conventions": [*SHAPES, in_order("It takes λ second.", "theta", "lambda_")],
    "edges": [Edge("m = 1", [ONE.but(lambda_=3.0)], ONE_EXAMPLE)],
    "draw": lambda rng: [drawn(rng).but(lambda_=rng.uniform(1.2, 1.8))],
    "steps": steps.regularized_cost,
    "gradient_apart": True,
    "conditions": {"λ > 0": COST_CONDITIONS["λ > 0"]},
}

TASKS = [
    Task(
        sigmoid,
        {"g": matrix},
        [Part(1, "Sigmoid", 5)],
        [
            Values(z=small_numbers(1, 2, 3)),
            Values(z=np.array([-9.0, 0.0, 0.5, 12.0])),
            Values(z=COURSE.X),
        ],
        mistakes.SIGMOID,
        edges=[Edge("z is a plain number", [Values(z=1.5)], mistakes.NEEDS_AN_ARRAY)],
        draw=lambda rng: [Values(z=rng.normal(0, 3, (4, 5)))],
    ),
    Task(
        costFunction,
        {"J": number, "grad": vector},
        [
            Part(2, "Cost", 30, ["J"], builds_on=[sigmoid]),
            Part(3, "Gradient", 30, ["grad"], builds_on=[sigmoid], regions=gradient_regions),
        ],
        [FIVE, SIX, SEVEN, COURSE],
        mistakes.COST_FUNCTION,
        conventions=[
            *SHAPES,
            Convention("It takes λ too, and was given 0.", lambda f, a: f(a.but(lambda_=0.0))),
        ],
        edges=[Edge("m = 1", [ONE], ONE_EXAMPLE)],
        draw=lambda rng: [drawn(rng)],
        steps=steps.cost,
        gradient_apart=True,
        supplied="from sigmoid import sigmoid",
        shortcuts=[costFunctionReg],
        other_names=["cost", "computeCost"],
    ),
    Task(
        predict,
        {"p": vector},
        [Part(4, "Prediction", 5, builds_on=[sigmoid])],
        [
            with_scores(
                np.array([1.5, -0.2, 0.45, -2, 0.2]), np.array([1, -2, 0.5]), FIVE.X[:, 1:2]
            ),
            # Scores near 0 show any other threshold.
            with_scores(
                np.array([-0.0001, 0.0001, -4, 0.6, -0.6, 3]), np.array([-1, 0.5]), np.ones((6, 0))
            ),
            Values(theta=COURSE.theta, X=COURSE.X),
        ],
        mistakes.PREDICT,
        conventions=[as_columns("theta"), MATRICES, in_order("It takes X first.", "X")],
        edges=[
            Edge(
                "a probability is exactly 0.5",
                [with_scores(np.array([1.0, 0, -1, 2]), np.array([-1, 0.5]), np.ones((4, 0)))],
                mistakes.HALF_GIVES_0,
            ),
            Edge(
                "m = 1",
                [Values(theta=FIVE.theta, X=np.array([[1.0, -1, 2]]))],
                ONE_EXAMPLE,
            ),
        ],
        draw=draw_predictions,
        supplied="from sigmoid import sigmoid",
        other_names=["makePrediction", "classifierPredict"],
    ),
    Task(
        costFunctionReg,
        parts=[
            Part(5, "Regularized cost", 15, ["J"], builds_on=[sigmoid, costFunction]),
            Part(
                6,
                "Regularized gradient",
                15,
                ["grad"],
                builds_on=[sigmoid, costFunction],
                regions=gradient_regions,
            ),
        ],
        **REGULARIZED_COST,
        supplied="from costFunction import costFunction\nfrom sigmoid import sigmoid",
        other_names=[
            *("costReg", "regularizedCost", "computeCostReg", "costFunctionRegularized"),
            *("costFunction", "computeCost", "cost"),  # With λ as an option, one does for both.
        ],
    ),
]
