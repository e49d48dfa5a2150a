"""The ways in which a cost of one vector theta goes wrong. ex3 and ex5 have them too."""

from collections.abc import Callable
from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.task_helpers import changed, vector
from coursekit.tasks import Mistake, Solution, Values, Variation
from ex1_linear.grading.any_cost import unpenalized
from ex2_logistic.grading.regularization import penalty_times


def _penalty(result: str, total: Callable[[Array, float], Any]) -> Variation:
    """Take `total(theta, λ) / m` for the penalty, or for its gradient."""
    return lambda f, a: f(a).but(
        **{result: f(unpenalized(a))[result] + total(a.theta, a.lambda_) / len(a.y)}
    )


def _of_lambda(power: int) -> list[Variation]:
    return [
        _penalty("J", lambda theta, lambda_: lambda_**power / 2),
        _penalty("J", lambda theta, lambda_: lambda_**power / 2 * len(theta[1:])),
        _penalty("grad", lambda theta, lambda_: lambda_**power * (np.arange(len(theta)) > 0)),
    ]


def _exempting(*entries: int) -> list[Variation]:
    def others(theta: Array) -> Array:
        kept = np.ones(len(theta))
        kept[list(entries)] = 0
        return theta * kept

    return [
        _penalty("J", lambda theta, lambda_: lambda_ * others(theta) @ theta / 2),
        _penalty("grad", lambda theta, lambda_: lambda_ * others(theta)),
    ]


def _summed_across(first: int) -> Variation:
    """With one example, the entries of the gradient from `first` on are added together."""

    def variation(f: Solution, a: Values) -> Values:
        grad, plain = f(a).grad.copy(), f(unpenalized(a)).grad[first:]
        if len(a.y) == 1:
            grad[first:] += plain.sum() - plain
        return f(a).but(grad=grad)

    return variation


def gradient_matrices(hypothesis: Callable[[Array], Array]) -> list[Variation]:
    """h − y is an m×m matrix, and the gradient has a column for each of its columns."""

    def with_errors(errors: Callable[[Array, Array], Array]) -> Variation:
        def gradient(grad: Array, a: Values) -> Array:
            h = hypothesis(a.X @ a.theta)
            return vector(grad[:, None] + a.X.T @ (errors(h, a.y) - (h - a.y)[:, None]) / len(h))

        return changed("grad", gradient)

    return [with_errors(lambda h, y: h[:, None] - y), with_errors(lambda h, y: h - y[:, None])]


PENALTY = [
    Mistake(
        "intercept-penalized",
        "The penalty includes the intercept. Look at which entries of theta go into it.",
        *_exempting(),
    ),
    Mistake(
        "wrong-entry-exempted",
        "The penalty leaves out an entry of theta that is not the intercept. The intercept is "
        "theta[0] in Python, and theta(1) in Octave. Look at the ends of your slice or loop.",
        *_exempting(1),
        *_exempting(0, 1),
        *_exempting(0, -1),
    ),
    Mistake(
        "intercept-zeroed",
        "The intercept has no effect. It is left out of the penalty, but the predictions need it.",
        lambda f, a: f(a.but(theta=np.append(0, a.theta[1:]))),
    ),
    Mistake(
        "penalty-from-lambda",
        "The penalty depends on λ alone, which theta = (1, 1) and λ = 1 hide. Look at what you "
        "penalize.",
        *_of_lambda(1),
        *_of_lambda(2),
        *_of_lambda(3),
    ),
    Mistake(
        "penalty-not-sum-of-squares",
        "The cost's penalty is not a sum of squares. Look at what is squared, and when.",
        _penalty("J", lambda theta, lambda_: lambda_ * theta[1:].sum() / 2),
        _penalty("J", lambda theta, lambda_: lambda_ * theta[1:].sum() ** 2 / 2),
    ),
    Mistake(
        "penalty-sign",
        "The penalty is subtracted, and so rewards large parameters. Look at the signs around it.",
        penalty_times("J", lambda m: -1),
        penalty_times("grad", lambda m: -1),
    ),
    Mistake(
        "penalty-divided-twice",
        "The cost's penalty is divided by m twice. Look at which brackets it stands in.",
        penalty_times("J", lambda m: 1 / m),
        penalty_times("J", lambda m: 1 / (2 * m)),
    ),
]

SUM_WITHOUT_DIMENSION = Mistake(
    "sum-without-dimension",
    "The gradient is wrong at m = 1 only, where its entries are added together. Given a single "
    "row, Octave's sum adds along that row, unless it is told the dimension.",
    _summed_across(0),
    _summed_across(1),
    changed("grad", lambda grad, a: grad.sum(keepdims=True) if len(a.y) == 1 else grad),
)
