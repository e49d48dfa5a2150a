"""What is graded in ex1, and on which inputs."""

from collections.abc import Callable, Sequence

import numpy as np

from coursekit.examples import with_ones
from coursekit.task_helpers import as_columns, matrix, number, small_numbers, vector
from coursekit.tasks import Edge, Part, Task, Values
from ex1_linear import (
    computeCost,
    computeCostMulti,
    featureNormalize,
    gradientDescent,
    gradientDescentMulti,
    normalEqn,
    warmUpExercise,
)
from ex1_linear.grading import conventions, mistakes, steps

Draw = Callable[[np.random.Generator], Sequence[Values]]

# The inputs of the course's own grader.
_x = np.e + np.e**2 * np.arange(1, 21) / 10
_y = _x + np.sin(1) + np.cos(_x)
COURSE_LINE = Values(X=with_ones(_x), y=_y, theta=np.array([0.5, -0.5]))
COURSE_MULTI = Values(
    X=_x[:, None] ** [0, 1, 0.5, 0.25], y=np.sqrt(_y) + _y, theta=np.array([0.1, 0.2, 0.3, 0.4])
)


def small(m: int, n: int) -> Values:
    """m is never n + 1 or n + 2, so that only broadcasting can make an m×m matrix."""
    X, theta = with_ones(small_numbers(m, m, n)), np.array([0.5, -1.5, 2, 0.8, -0.3])[: n + 1]
    return Values(X=X, y=small_numbers(m + 1, m) + 1, theta=theta)


def drawn(rng: np.random.Generator, n: int) -> Values:
    """y and theta are small, so that any rounding on the way shows."""
    m = n + int(rng.integers(5, 9))
    X = with_ones(rng.normal(size=(m, n)))
    return Values(X=X, y=rng.normal(0.01, 0.02, m), theta=rng.normal(0, 0.02, n + 1))


def draw_descent(n: int) -> Draw:
    """Many steps, but too short to converge: every one of them counts."""
    return lambda rng: [
        drawn(rng, n).but(alpha=rng.uniform(0.02, 0.04), num_iters=int(rng.integers(30, 50)))
    ]


def without_theta(a: Values) -> Values:
    return Values(X=a.X, y=a.y)


def unmoved(a: Values) -> Values:
    """The course's starter takes no step, but does record the cost."""
    return Values(theta=a.theta, J_history=np.full(a.num_iters, computeCost(a.X, a.y, a.theta)))


SHAPES = [as_columns("y"), as_columns("theta"), conventions.MATRICES, conventions.THETA_FIRST]
DESCENT = [*SHAPES, conventions.OTHER_RESULTS, conventions.HISTORY_FROM_THE_START]
MORE_FEATURES = {
    "X has more than two columns": lambda a: a.but(X=a.X[:, :2], theta=a.theta[:2]),
}

TASKS = [
    Task(
        warmUpExercise,
        {"A": matrix},
        [Part(1, "Warm-up", 10)],
        [Values()],
        mistakes.WARM_UP,
        draw=lambda rng: [Values()],
        other_names=["warmUp"],
    ),
    # One feature is all that the course asks of these two.
    Task(
        computeCost,
        {"J": number},
        [Part(2, "Cost", 40)],
        [small(4, 1), small(7, 1), COURSE_LINE],
        mistakes.COMPUTE_COST,
        conventions=SHAPES,
        draw=lambda rng: [drawn(rng, 1) for _ in range(4)],
        shortcuts=[computeCostMulti],
        other_names=["computeCostMulti", "costFunction", "cost"],
    ),
    Task(
        gradientDescent,
        {"theta": vector, "J_history": vector},
        [
            Part(3, "Gradient descent", 50, ["theta"], blank=unmoved),
            # The course's grader never reads it.
            Part(8, "Cost history", 0, ["J_history"], builds_on=[computeCost], blank=unmoved),
        ],
        [
            small(4, 1).but(alpha=0.1, num_iters=3),
            small(7, 1).but(alpha=0.25, num_iters=5),
            COURSE_LINE.but(alpha=0.01, num_iters=10),
        ],
        mistakes.GRADIENT_DESCENT,
        conventions=DESCENT,
        draw=draw_descent(1),
        steps=steps.descent,
        supplied="from computeCost import computeCost",
        shortcuts=[gradientDescentMulti],
        other_names=["gradientDescentMulti", "batchGradientDescent"],
    ),
    Task(
        featureNormalize,
        {"X_norm": matrix, "mu": vector, "sigma": vector},
        [
            Part(
                4,
                "Feature normalization",
                0,
                blank=lambda a: Values(X_norm=a.X, mu=0 * a.X[0], sigma=0 * a.X[0]),
            )
        ],
        [
            Values(X=small_numbers(2, 3, 2)),
            Values(X=100 * small_numbers(3, 7, 4) + 0.5),
            Values(X=COURSE_MULTI.X[:, 1:]),
        ],
        mistakes.FEATURE_NORMALIZE,
        conventions=[conventions.DIVIDES_BY_M],
        edges=[
            Edge(
                "X holds integers",
                [Values(X=np.array([[2100, 3], [1400, 2], [3000, 5]]))],
                mistakes.INTEGERS_TRUNCATED,
            )
        ],
        draw=lambda rng: [Values(X=rng.normal(3, 5, (int(rng.integers(6, 20)), 5)))],
        other_names=["featureNormalization", "normalizeFeatures"],
    ),
    Task(
        computeCostMulti,
        {"J": number},
        [Part(5, "Cost, several features", 0, builds_on=[computeCost])],
        [small(4, 1), small(5, 2), COURSE_MULTI],
        mistakes.COMPUTE_COST_MULTI,
        conventions=SHAPES,
        draw=lambda rng: [drawn(rng, 12) for _ in range(4)],
        steps=computeCost,
        conditions=MORE_FEATURES,
        supplied="from computeCost import computeCost",
        shortcuts=[computeCost],
    ),
    Task(
        gradientDescentMulti,
        {"theta": vector, "J_history": vector},
        [
            Part(
                6,
                "Descent, several features",
                0,
                ["theta"],
                builds_on=[gradientDescent],
                blank=unmoved,
            ),
            Part(
                9,
                "Cost history, several features",
                0,
                ["J_history"],
                builds_on=[computeCost, gradientDescent, computeCostMulti],
                blank=unmoved,
            ),
        ],
        [
            small(4, 1).but(alpha=0.1, num_iters=3),
            small(7, 2).but(alpha=0.25, num_iters=5),
            COURSE_MULTI.but(theta=-COURSE_MULTI.theta, alpha=0.01, num_iters=10),
        ],
        mistakes.GRADIENT_DESCENT_MULTI,
        conventions=DESCENT,
        draw=draw_descent(12),
        steps=steps.descent,
        conditions=MORE_FEATURES,
        supplied="from computeCostMulti import computeCostMulti",
        shortcuts=[gradientDescent],
    ),
    Task(
        normalEqn,
        {"theta": vector},
        [Part(7, "Normal equation", 0)],
        [without_theta(case) for case in (small(4, 1), small(7, 2), COURSE_MULTI)],
        mistakes.NORMAL_EQN,
        conventions=[as_columns("y")],  # For np.matrix, the slip `** -1` would be right.
        draw=lambda rng: [without_theta(drawn(rng, 12))],
        steps=steps.normal_equation,
        other_names=["normalEquation", "normEqtn"],
    ),
]
