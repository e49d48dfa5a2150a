"""The known ways to get ex1 wrong, each as a variation on a right solution `f`.

Where two mistakes meet, the later in a list is applied on top of the earlier.
"""

from collections.abc import Callable

import numpy as np

from coursekit.arrays import Array
from coursekit.examples import with_ones
from coursekit.task_helpers import changed, fails_if
from coursekit.tasks import Mistake, Solution, Values, Variation
from ex1_linear.grading.any_cost import (
    SQUARED_ERROR,
    flat_minus_column,
    ones_added_again,
    summed_over_every_pair,
)

WARM_UP = [
    Mistake(
        "ones-for-identity",
        "Every entry is 1. The identity has its ones on the diagonal only.",
        changed("A", lambda A, a: np.ones_like(A)),
    ),
]


def _feature_count_assumed(*columns: int) -> Mistake:
    def right_only_with(count: int) -> Variation:
        return fails_if(lambda a: a.X.shape[1] != count)

    return Mistake(
        "feature-count-assumed",
        "It is right for one number of features, and for no other. Take that number from X.",
        *map(right_only_with, columns),
    )


def _total(total: Callable[[Array], float]) -> Variation:
    """Take `total(errors)` for the sum of the squared errors."""
    return changed("J", lambda J, a: total(a.X @ a.theta - a.y) / (2 * len(a.y)))


COMPUTE_COST = [
    Mistake(
        "errors-not-squared",
        "The errors are added up before any is squared, so those above the line cancel those "
        "below it. Look at what is squared, and when.",
        _total(np.sum),
        _total(lambda errors: np.sum(errors) ** 2),
    ),
    *SQUARED_ERROR,
    ones_added_again(),
    flat_minus_column(summed_over_every_pair),
]
COMPUTE_COST_MULTI = [*COMPUTE_COST, _feature_count_assumed(2, 3)]


def _gradient(a: Values, theta: Array) -> Array:
    gradient: Array = a.X.T @ (a.X @ theta - a.y) / len(a.y)
    return gradient


def _stepping(step: Callable[[Values, Array], Array]) -> Variation:
    """Descend by `step(a, theta)`, which gives the next theta."""

    def variation(f: Solution, a: Values) -> Values:
        theta, costs = a.theta, []
        for _ in range(a.num_iters):
            theta = step(a, theta)
            costs.append(np.mean((a.X @ theta - a.y) ** 2) / 2)
        return Values(theta=theta, J_history=np.array(costs))

    return variation


def _step_times(factor: Callable[[Values], float]) -> Variation:
    return _stepping(lambda a, theta: theta - factor(a) * a.alpha * _gradient(a, theta))


def _one_at_a_time(a: Values, theta: Array) -> Array:
    theta = theta.copy()
    for j in range(len(theta)):
        theta[j] -= a.alpha * _gradient(a, theta)[j]
    return theta


def _extra_steps(count: int, history: Callable[[Array], Array] = np.array) -> Variation:
    def variation(f: Solution, a: Values) -> Values:
        results = f(a.but(num_iters=a.num_iters + count))
        return results.but(J_history=history(results.J_history))

    return variation


GRADIENT_DESCENT = [
    Mistake(
        "updates-not-simultaneous",
        "Each entry of theta is updated with predictions that use the new entries before it. A "
        "step takes all its slopes at the same theta, and only then moves.",
        _stepping(_one_at_a_time),
    ),
    Mistake(
        "predictions-not-renewed",
        "Every step uses the theta that was passed in. Look at what you compute before the loop, "
        "and at what each step hands to the next.",
        _stepping(lambda a, theta: theta - a.alpha * _gradient(a, a.theta)),
        _stepping(lambda a, theta: a.theta - a.alpha * _gradient(a, a.theta)),
    ),
    Mistake(
        "feature-left-out-of-gradient",
        "Every entry of theta gets the same update. Entry j weighs each example's error by that "
        "example's own xⱼ, which takes a whole column of X.",
        _stepping(lambda a, theta: theta - a.alpha * _gradient(a, theta)[0]),
        _stepping(lambda a, theta: theta - a.alpha * _gradient(a, theta).sum()),
    ),
    Mistake(
        "steps-uphill",
        "The steps go uphill. Look at the sign of the update, and at the order in h − y.",
        _step_times(lambda a: -1),
    ),
    Mistake(
        "step-factor",
        "The steps have the right direction and the wrong length. Look at the factor in front of "
        "the sum, and at the brackets in it.",
        _step_times(lambda a: len(a.y)),
        _step_times(lambda a: 1 / len(a.y)),
        _step_times(lambda a: 2),
        _step_times(lambda a: 1 / 2),
        _step_times(lambda a: 1 / a.alpha),
    ),
    Mistake(
        "starts-from-zeros",
        "It starts from zeros, and not from the theta that it is given.",
        lambda f, a: f(a.but(theta=np.zeros_like(a.theta))),
    ),
    Mistake(
        "steps-off-by-one",
        "It takes one step too few, or one too many. Look at the ends of your loop.",
        _extra_steps(-1),
        _extra_steps(-1, lambda costs: np.append(0, costs)),
        _extra_steps(-1, lambda costs: np.append(costs, 0)),
        _extra_steps(1),
    ),
    Mistake(
        "history-after-loop",
        "Only the last cost is recorded. Look at which lines are inside your loop.",
        changed("J_history", lambda costs, a: costs[-1:]),
        changed("J_history", lambda costs, a: np.append(0 * costs[1:], costs[-1:])),
    ),
    ones_added_again(),
    flat_minus_column(),
]
GRADIENT_DESCENT_MULTI = [*GRADIENT_DESCENT, _feature_count_assumed(2, 3)]


def _scaled_by(spread: Callable[[Array, Array], Array]) -> Variation:
    """Take `spread(X, the right sigma)` for sigma."""

    def variation(f: Solution, a: Values) -> Values:
        results = f(a)
        sigma = spread(a.X, results.sigma)
        return results.but(X_norm=results.X_norm * results.sigma / sigma, sigma=sigma)

    return variation


def _along(axis: int | None, ddof: int) -> Variation:
    def variation(f: Solution, a: Values) -> Values:
        mu, sigma = a.X.mean(axis, keepdims=True), a.X.std(axis, ddof=ddof, keepdims=True)
        return Values(X_norm=(a.X - mu) / sigma, mu=mu.ravel(), sigma=sigma.ravel())

    return variation


def _first_column_left(as_what: Callable[[Array], Array]) -> Variation:
    def variation(f: Solution, a: Values) -> Values:
        results, is_first = f(a), np.arange(a.X.shape[1]) == 0
        return Values(
            X_norm=np.where(is_first, as_what(a.X), results.X_norm),
            mu=np.ma.masked_where(is_first, np.resize(results.mu, len(is_first))),
            sigma=np.ma.masked_where(is_first, np.resize(results.sigma, len(is_first))),
        )

    return variation


POPULATION_DEVIATION = Mistake(
    "population-deviation",
    "The deviation divides by m, as NumPy's does by default. Octave's divides by m − 1, and "
    "the course's figures depend on that.",
    _scaled_by(lambda X, sigma: sigma * np.sqrt(1 - 1 / len(X))),
)
INTEGERS_TRUNCATED = Mistake(
    "integers-truncated",
    "It fails when X holds whole numbers. A copy of an integer array holds integers too, and cuts "
    "off whatever is stored in it.",
)

FEATURE_NORMALIZE = [
    POPULATION_DEVIATION,
    Mistake(
        "wrong-spread",
        "It divides by the variance or by the range. sigma is the standard deviation.",
        _scaled_by(lambda X, sigma: sigma**2),
        _scaled_by(lambda X, sigma: np.ptp(X, axis=0)),
    ),
    Mistake(
        "mean-not-subtracted",
        "The columns of X_norm do not have the mean 0. Look at what is divided by sigma, and at "
        "your brackets.",
        lambda f, a: f(a).but(X_norm=a.X / f(a).sigma),
        lambda f, a: f(a).but(X_norm=a.X - f(a).mu / f(a).sigma),
    ),
    Mistake(
        "wrong-axis",
        "The mean is taken along each row, or over the whole matrix. Each feature is a column, "
        "and needs a mean and a deviation of its own.",
        *(_along(axis, ddof) for axis in (1, None) for ddof in (0, 1)),
    ),
    Mistake(
        "first-column-skipped",
        "The first column is not normalized. Here X has no column of ones: that is a feature too.",
        _first_column_left(np.array),
        _first_column_left(np.zeros_like),
        _first_column_left(np.ones_like),
    ),
    _feature_count_assumed(2),
]

NORMAL_EQN = [
    ones_added_again(lambda f, a: f(a.but(X=with_ones(a.X)))),
    Mistake(
        "inverse-left-out",
        "XᵀX is not inverted, or is inverted entry by entry. θ has to solve XᵀX · θ = Xᵀy.",
        changed("theta", lambda theta, a: a.X.T @ a.X @ a.X.T @ a.y),
        changed("theta", lambda theta, a: 1 / (a.X.T @ a.X) @ a.X.T @ a.y),
    ),
]
