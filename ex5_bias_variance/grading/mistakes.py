"""The known ways to get ex5 wrong, each as a variation on a right solution `f`.

Where two mistakes meet, the later in a list is applied on top of the earlier.
"""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.task_helpers import changed, swapped, vector
from coursekit.tasks import Mistake, Solution, Values, Variation
from ex2_logistic.grading.regularization import REGULARIZATION, scaled
from ex5_bias_variance.lesson.exact_fit import exact_fit
from ex5_bias_variance.linear_reg_cost_function import linearRegCostFunction

BOTH = "error_train", "error_val"
UNKNOWN = np.ma.masked_all(1)


def _penalty(result: str, total: Callable[[Array, float], Any]) -> Variation:
    """Take `total(theta, λ) / m` for the penalty, or for its gradient."""
    return lambda f, a: f(a).but(
        **{result: f(a.but(lambda_=0))[result] + total(a.theta, a.lambda_) / len(a.y)}
    )


def _of_lambda(power: int) -> list[Variation]:
    return [
        _penalty("J", lambda theta, lambda_: lambda_**power / 2),
        _penalty("J", lambda theta, lambda_: lambda_**power / 2 * len(theta[1:])),
        _penalty("grad", lambda theta, lambda_: lambda_**power * (np.arange(len(theta)) > 0)),
    ]


def _every_pair(X: Array, y: Array) -> tuple[Array, Array]:
    """Each row of X with each value of y: what broadcasting compares."""
    return X.repeat(len(y), axis=0), np.tile(y, len(y))


def _broadcast(f: Solution, a: Values) -> Values:
    X, y = _every_pair(a.X, a.y)
    return Values({name: len(a.y) * value for name, value in f(a.but(X=X, y=y)).items()})


def _gradient_matrix(misses: Callable[[Array, Array], Array]) -> Variation:
    """The gradient has a column for each column of `misses(h, y)`."""

    def gradient(grad: Array, a: Values) -> Array:
        h = a.X @ a.theta
        return vector(grad[:, None] + a.X.T @ (misses(h, a.y) - (h - a.y)[:, None]) / len(h))

    return changed("grad", gradient)


def _summed_across(first: int) -> Variation:
    """With one example, the entries of the gradient from `first` on are added together."""

    def variation(f: Solution, a: Values) -> Values:
        grad, plain = f(a).grad.copy(), f(a.but(lambda_=0)).grad[first:]
        if len(a.y) == 1:
            grad[first:] += plain.sum() - plain
        return f(a).but(grad=grad)

    return variation


BROADCAST = (
    "Every prediction is compared with every y. One of the two is flat and the other a column, so "
    "their difference is an m×m matrix. Print their shapes."
)

LINEAR_REG_COST_FUNCTION = [
    Mistake(
        "intercept-penalized",
        "The penalty includes the intercept. Look at which entries of theta go into it.",
        _penalty("J", lambda theta, lambda_: lambda_ * theta @ theta / 2),
        _penalty("grad", lambda theta, lambda_: lambda_ * theta),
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
        "sum-without-dimension",
        "The gradient is wrong at m = 1 only, where its entries are added together. Given a single "
        "row, Octave's sum adds along that row, unless it is told the dimension.",
        _summed_across(0),
        _summed_across(1),
    ),
    Mistake(
        "error-not-halved",
        "The squared error is twice what it should be. Look at what you divide it by.",
        scaled("J", lambda m: 2, lambda m: 1),
    ),
    Mistake(
        "error-times-m",
        "The squared error is not divided by m. Look at its factor, and at the brackets in it.",
        scaled("J", lambda m: m, lambda m: 1),
        scaled("J", lambda m: m**2, lambda m: 1),
    ),
    *REGULARIZATION,
    Mistake(
        "ones-added-again",
        "X has grown a column. It comes with its column of ones, and theta is sized for that.",
        symptom=lambda w: (len(w.arguments.y), len(w.arguments.theta) + 1) in w.shapes,
    ),
    Mistake(
        "flat-minus-column",
        BROADCAST,
        _broadcast,
        _gradient_matrix(lambda h, y: h[:, None] - y),
        _gradient_matrix(lambda h, y: h - y[:, None]),
        symptom=lambda w: len(w.arguments.y) > 1 and (len(w.arguments.y),) * 2 in w.shapes,
    ),
]


def _measured(error: Callable[[Array, Array, Values], float], *results: str) -> Variation:
    """Measure by `error(X, y, model)`, where the model knows its theta, lambda_ and rows."""

    def variation(f: Solution, a: Values) -> Values:
        def model(X: Array, y: Array, lambda_: float) -> Values:
            fit = a.get("train", exact_fit)(X, y, lambda_)
            return (
                fit if isinstance(fit, Values) else Values(theta=fit, lambda_=lambda_, rows=len(y))
            )

        varied = f(
            a.but(
                train=model,
                cost_function=lambda X, y, model, _: (error(X, y, model), None),
            )
        )
        return f(a).but(**{result: varied[result] for result in results})

    return variation


def _error(X: Array, y: Array, model: Values, lambda_: float = 0) -> float:
    return linearRegCostFunction(X, y, model.theta, lambda_)[0]


def _with_penalty(X: Array, y: Array, model: Values) -> float:
    return _error(X, y, model, model.lambda_)


def _trained_on_validation(pick: Callable[[Values], Array]) -> Variation:
    def variation(f: Solution, a: Values) -> Values:
        errors = pick(f(a.but(X=a.Xval, y=a.yval)))
        return f(a).but(error_val=np.resize(errors, len(f(a).error_val)))

    return variation


def _trains_at_0(f: Solution, a: Values) -> Values:
    return f(a.but(train=lambda X, y, lambda_: exact_fit(X, y, 0)))


def _unregularized(f: Solution, a: Values) -> Values:
    """Until there are more rows than columns, the result depends on the optimizer."""
    results = _trains_at_0(f, a)
    unsettled = np.arange(len(a.y)) < a.X.shape[1]
    return Values({name: np.ma.masked_where(unsettled, results[name]) for name in BOTH})


def _moved(pieces: Callable[[Array], list[Any]]) -> Variation:
    return lambda f, a: Values({name: np.ma.concatenate(pieces(f(a)[name])) for name in BOTH})


TRAINS_AT_0 = "λ plays no part in training. It is left out of the errors, but not out of the fit."
SECOND_MODEL = (
    "The validation error comes from a model that was trained on the validation set. That set is "
    "only for measuring the one theta that the training set gave."
)

_CURVES = [
    Mistake(
        "errors-include-penalty",
        "The errors include the penalty. λ belongs to training; look at what you pass for it when "
        "you measure an error.",
        _measured(_with_penalty, *BOTH),
        _measured(_with_penalty, "error_train"),
        _measured(_with_penalty, "error_val"),
    ),
    Mistake(
        "wrong-divisor",
        "An error is divided by the size of another set than the one that it is measured on.",
        changed("error_val", lambda errors, a: errors * len(a.yval) / len(a.y)),
        _measured(lambda X, y, model: _error(X, y, model) * len(y) / model.rows, "error_val"),
        lambda f, a: _measured(lambda X, y, t: _error(X, y, t) * len(y) / len(a.y), *BOTH)(f, a),
    ),
    Mistake(
        "flat-minus-column",
        BROADCAST,
        _measured(lambda X, y, model: len(y) * _error(*_every_pair(X, y), model), *BOTH),
    ),
    Mistake(
        "pair-stored",
        "The cost function returns the cost and its gradient, and both are stored as the error.",
        symptom=lambda w: bool(re.search(r"not 'tuple'|shape was \((\d+, )?2,?\)", w.message)),
    ),
    Mistake("errors-swapped", "The two errors have changed places.", swapped(*BOTH)),
]

LEARNING_CURVE = [
    *_CURVES,
    Mistake(
        "training-error-on-all-rows",
        "The training error is measured on all of X, with rows that theta has not seen.",
        lambda f, a: f(a).but(error_train=f(a.but(Xval=a.X, yval=a.y)).error_val),
    ),
    Mistake(
        "validation-error-on-first-rows",
        "The validation error is measured on the first i validation rows. Only the training set "
        "grows along the curve.",
        _measured(lambda X, y, model: _error(X[: model.rows], y[: model.rows], model), "error_val"),
    ),
    Mistake(
        "trained-on-validation-set",
        SECOND_MODEL,
        _trained_on_validation(lambda curve: curve.error_train),
        _trained_on_validation(lambda curve: curve.error_val),
        _trained_on_validation(lambda curve: curve.error_train[-1]),
    ),
    Mistake("trains-without-lambda", TRAINS_AT_0, _unregularized),
    Mistake(
        "trains-on-all-rows",
        "theta is the same at every point of the curve. Look at which rows you train on.",
        lambda f, a: f(a.but(train=lambda X, y, lambda_: exact_fit(a.X, a.y, lambda_))),
    ),
    Mistake(
        "subsets-off-by-one",
        "The subsets are off by one. The first point of the curve should come from one example, "
        "and the last from all m. Look at the ends of your loop and of your slices.",
        _moved(lambda errors: [UNKNOWN, errors[:-1]]),
        _moved(lambda errors: [UNKNOWN, errors]),
        _moved(lambda errors: [errors[1:], errors[-1:]]),
        _moved(lambda errors: [errors[1:], [0]]),
        _moved(lambda errors: [errors[1:]]),
        _moved(lambda errors: [errors[:-1], [0]]),
        _moved(lambda errors: [errors[:-1]]),
        _moved(lambda errors: [[0], errors[1:]]),
        symptom=lambda w: "has no rows" in w.message or (0, w.arguments.X.shape[1]) in w.shapes,
    ),
]

VALIDATION_CURVE = [
    *_CURVES,
    Mistake("trains-without-lambda", TRAINS_AT_0, _trains_at_0),
    Mistake(
        "trained-on-validation-set",
        SECOND_MODEL,
        _trained_on_validation(lambda curve: curve.error_train),
    ),
]

POLY_FEATURES = [
    Mistake(
        "powers-from-0",
        "The first column is all ones: the powers start at 0. Look at the ends of your loop.",
        changed("X_poly", lambda powers, a: np.column_stack([a.X**0, powers[:, :-1]])),
        changed("X_poly", lambda powers, a: np.column_stack([a.X**0, powers])),
    ),
    Mistake(
        "multiples-for-powers",
        "The columns are x, 2x, 3x and so on. Look at your operator.",
        changed("X_poly", lambda powers, a: a.X * np.arange(1, a.p + 1)),
    ),
    Mistake(
        "last-power-missing",
        "The highest power is missing. Look at the end of your loop.",
        changed("X_poly", lambda powers, a: powers[:, :-1]),
        changed("X_poly", lambda powers, a: np.column_stack([powers[:, :-1], 0 * a.X])),
    ),
]


def _population_deviation(f: Solution, a: Values) -> Values:
    results, shrink = f(a), np.sqrt(1 - 1 / len(a.X))
    return results.but(X_norm=results.X_norm / shrink, sigma=results.sigma * shrink)


FEATURE_NORMALIZE = [
    Mistake(
        "population-deviation",
        "The deviation divides by m, as NumPy's does by default. Octave's divides by m − 1, and "
        "the course's figures depend on that.",
        _population_deviation,
    ),
]
