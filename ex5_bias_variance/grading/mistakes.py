"""The known ways to get ex5 wrong, each as a variation on a right solution `f`.

Where two mistakes meet, the later in a list is applied on top of the earlier.
"""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from coursekit.arrays import Array
from coursekit.task_helpers import changed, swapped
from coursekit.tasks import Mistake, Solution, Values, Variation
from ex1_linear.grading import mistakes as ex1
from ex1_linear.grading.any_cost import (
    BROADCAST,
    SQUARED_ERROR,
    every_pair,
    flat_minus_column,
    ones_added_again,
    summed_over_every_pair,
)
from ex2_logistic.grading.one_theta import PENALTY, SUM_WITHOUT_DIMENSION, gradient_matrices
from ex2_logistic.grading.regularization import REGULARIZATION
from ex5_bias_variance.lesson.exact_fit import exact_fit
from ex5_bias_variance.linear_reg_cost_function import linearRegCostFunction

BOTH = "error_train", "error_val"
UNKNOWN = np.ma.masked_all(1)


LINEAR_REG_COST_FUNCTION = [
    *PENALTY,
    SUM_WITHOUT_DIMENSION,
    *SQUARED_ERROR,
    *REGULARIZATION,
    ones_added_again(),
    flat_minus_column(summed_over_every_pair, *gradient_matrices(lambda z: z)),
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
        _measured(lambda X, y, model: len(y) * _error(*every_pair(X, y), model), *BOTH),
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

FEATURE_NORMALIZE = ex1.FEATURE_NORMALIZE
