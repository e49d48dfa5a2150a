"""What is graded in ex5, and on which inputs."""

from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.examples import with_ones
from coursekit.task_helpers import ONE_EXAMPLE, as_columns, matrix, number, small_numbers, vector
from coursekit.tasks import Convention, Edge, Mistake, Part, Task, Values
from ex2_logistic.grading.regularization import COST_CONDITIONS
from ex5_bias_variance import (
    featureNormalize,
    learningCurve,
    linearRegCostFunction,
    polyFeatures,
    validationCurve,
)
from ex5_bias_variance.grading import conventions, mistakes
from ex5_bias_variance.lesson.exact_fit import exact_fit


def waves(first: float) -> Array:
    t = first + 1.5 * np.arange(10)
    return np.column_stack([np.ones(10), np.sin(t), np.cos(t)])


COURSE = Values(
    X=waves(1), y=np.sin(np.arange(1, 29, 3)), Xval=waves(0), yval=np.sin(np.arange(1, 11))
)


def examples(seed: int, m: int, n: int) -> tuple[Array, Array]:
    """y depends strongly on X, so that theta is large and a misplaced penalty shows."""
    X = np.column_stack([np.ones(m), small_numbers(seed, m, n - 1)])
    return X, np.round(X @ np.array([1, 2, -1.5, 1])[:n] + small_numbers(seed + 1, m) / 2, 1)


def cost_case(m: int, n: int, lambda_: float) -> Values:
    X, y = examples(m, m, n)
    return Values(X=X, y=y, theta=np.array([0.5, -1.5, 2, 0.8])[:n], lambda_=lambda_)


def curve_case(m: int, m_val: int, n: int) -> Values:
    (X, y), (Xval, yval) = examples(m, m, n), examples(10 * m, m_val, n)
    return Values(X=X, y=y, Xval=Xval, yval=yval)


def drawn_sets(rng: np.random.Generator) -> Values:
    X, Xval = (with_ones(rng.uniform(-2, 2, (m, 1))) for m in (4, 6))
    X[:2, 1] = rng.uniform(1, 2, 2) * [-1, 1]  # Well spread, so that any optimizer converges.
    y, yval = (each @ [1, 2] + rng.normal(0, 0.5, len(each)) for each in (X, Xval))
    return Values(X=X, y=y, Xval=Xval, yval=yval)


def drawn_cost_case(rng: np.random.Generator) -> Values:
    X, y, theta = with_ones(rng.normal(size=(9, 6))), rng.normal(size=9), rng.normal(size=7)
    return Values(X=X, y=y, theta=theta, lambda_=rng.uniform(0.2, 3))


THETA_FIRST = Convention(
    "It takes theta first.",
    lambda f, a: f(Values(theta=a.theta).but(**a)),
    Mistake("theta-first", "It takes theta first. Here the order is X, y, theta, lambda_."),
)

TAKES_X_FLAT = Convention(
    "It takes X flat.",
    lambda f, a: f(a.but(X=a.X.ravel())),
    Mistake("flat-only", "It works when X is flat, but not when X is a column, of shape (m, 1)."),
)
COLUMN_ONLY = Mistake("column-only", "Look for a step that needs X to be a column.")

COLUMNS = as_columns("y", "yval")

CURVES: dict[str, Any] = {
    "options": {"train": exact_fit},
    "supplied": (
        "import ex5_bias_variance\n"
        "from linearRegCostFunction import linearRegCostFunction\n\n\n"
        "def trainLinearReg(X, y, lambda_):\n"
        '    """Return the theta that minimizes your own cost function."""\n'
        "    return ex5_bias_variance.trainLinearReg("
        "X, y, lambda_, cost_function=linearRegCostFunction)"
    ),
    # Another optimizer stops at a slightly different place.
    "tolerances": {"error_train": 3e-3, "error_val": 3e-3},
    "time_factor": 6,  # Some train by plain gradient descent.
}

TASKS = [
    Task(
        linearRegCostFunction,
        {"J": number, "grad": vector},
        [
            Part(1, "Cost", 25, ["J"]),
            Part(
                2,
                "Gradient",
                25,
                ["grad"],
                regions=lambda a, grad: {"grad[0]": grad[0], "grad[1:]": grad[1:]},
            ),
        ],
        [
            # m is never n or n + 1, so that only broadcasting can make an m×m matrix.
            cost_case(4, 2, 0.0),
            cost_case(5, 3, 3.0),
            cost_case(7, 4, 0.4),
            Values(X=COURSE.X, y=COURSE.y, theta=np.array([0.1, 0.2, 0.3]), lambda_=0.5),
        ],
        mistakes.LINEAR_REG_COST_FUNCTION,
        conventions=[THETA_FIRST, as_columns("y"), as_columns("theta")],
        edges=[
            Edge(
                "there is only one example",
                [cost_case(1, 3, 0.0), cost_case(1, 4, 2.5)],
                ONE_EXAMPLE,
            )
        ],
        draw=lambda rng: [drawn_cost_case(rng)],
        conditions={
            **COST_CONDITIONS,
            "X has more than two columns": lambda a: a.but(X=a.X[:, :2], theta=a.theta[:2]),
        },
        gradient_apart=True,
        other_names=[
            *("regularizedCost", "costReg", "costFunctionReg"),
            *("costFunction", "computeCost", "cost"),
        ],
    ),
    Task(
        learningCurve,
        {"error_train": vector, "error_val": vector},
        [Part(3, "Learning curve", 20, builds_on=[linearRegCostFunction])],
        # Never λ = 0: with fewer rows than columns, that has no one right answer.
        [curve_case(5, 7, 2).but(lambda_=2.5), COURSE.but(lambda_=1.0)],
        mistakes.LEARNING_CURVE,
        conventions=[COLUMNS, conventions.SIZES_FIRST],
        draw=lambda rng: [drawn_sets(rng).but(lambda_=rng.uniform(1, 3))],
        **CURVES,
    ),
    Task(
        polyFeatures,
        {"X_poly": matrix},
        [Part(4, "Polynomial features", 10)],
        [
            Values(X=np.array([[2.0], [-3.0]]), p=3),
            Values(X=small_numbers(1, 5, 1), p=2),
            Values(X=COURSE.X[1, :, None], p=8),
        ],
        mistakes.POLY_FEATURES,
        conventions=[TAKES_X_FLAT],
        edges=[Edge("X is flat", [Values(X=small_numbers(1, 5), p=2)], COLUMN_ONLY)],
        draw=lambda rng: [Values(X=rng.normal(size=(6, 1)), p=4)],
    ),
    Task(
        validationCurve,
        {"lambda_vec": vector, "error_train": vector, "error_val": vector},
        [
            Part(
                5,
                "Validation curve",
                20,
                builds_on=[linearRegCostFunction, learningCurve],
                given=["lambda_vec"],
            )
        ],
        [curve_case(5, 7, 2), COURSE],
        mistakes.VALIDATION_CURVE,
        conventions=[COLUMNS, conventions.TAKES_LAMBDAS, conventions.ERRORS_FIRST],
        draw=lambda rng: [drawn_sets(rng)],
        **CURVES,
    ),
    Task(
        featureNormalize,
        {"X_norm": matrix, "mu": vector, "sigma": vector},
        [Part(6, "Feature normalization", 0)],
        [Values(X=small_numbers(2, 3, 2)), Values(X=100 * small_numbers(3, 7, 4))],
        mistakes.FEATURE_NORMALIZE,
        draw=lambda rng: [Values(X=rng.normal(3, 2, (6, 3)))],
    ),
]
