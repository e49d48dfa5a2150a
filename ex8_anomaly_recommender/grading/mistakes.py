"""The known ways to get ex8 wrong, each as a variation on a right solution `f`.

Where two mistakes meet, the later in a list is applied on top of the earlier.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from coursekit import roll, unroll
from coursekit.arrays import Array
from coursekit.task_helpers import changed, swapped
from coursekit.tasks import Mistake, Solution, Values, Variation

ESTIMATE_GAUSSIAN = [
    Mistake(
        "means-of-rows",
        "There is a result for each example, and not for each feature. Look at the axis.",
        lambda f, a: f(a.but(X=a.X.T)),
    ),
    Mistake(
        "features-pooled",
        "All features share one mean or one variance. Each column needs its own: look at the axis.",
        lambda f, a: f(a.but(X=a.X.reshape(-1, 1))),
        changed("sigma2", lambda sigma2, a: np.array([a.X.var()])),
    ),
    Mistake(
        "variance-divisor",
        "The variance divides by m − 1, as Octave's var does by default. Here it divides by m.",
        changed("sigma2", lambda sigma2, a: sigma2 * len(a.X) / (len(a.X) - 1)),
    ),
    Mistake(
        "variance-not-averaged",
        "sigma2 is the sum of the squared deviations. Look at what you divide it by.",
        changed("sigma2", lambda sigma2, a: sigma2 * len(a.X)),
    ),
    Mistake(
        "deviation-for-variance",
        "sigma2 holds the standard deviations. The variance is their square.",
        changed("sigma2", lambda sigma2, a: np.sqrt(sigma2)),
    ),
    Mistake(
        "covariance-matrix",
        "sigma2 is the whole covariance matrix. Here each feature has only its own variance.",
        changed("sigma2", lambda sigma2, a: np.cov(a.X.T, ddof=0)),
        changed("sigma2", lambda sigma2, a: np.cov(a.X.T)),
    ),
    Mistake("mu-and-sigma2-swapped", "mu and sigma2 have changed places.", swapped("mu", "sigma2")),
]


def _counts(yval: Array, flagged: Array) -> Values:
    """Along the last axis."""
    is_anomaly = yval == 1
    return Values(
        tp=(flagged & is_anomaly).sum(axis=-1),
        fp=(flagged & ~is_anomaly).sum(axis=-1),
        fn=(~flagged & is_anomaly).sum(axis=-1),
        tn=(~flagged & ~is_anomaly).sum(axis=-1),
    )


def _f1(c: Values) -> Any:
    return 2 * c.tp / np.maximum(2 * c.tp + c.fp + c.fn, 1)


def f1_score(yval: Array, flagged: Array) -> float:
    return float(_f1(_counts(yval, flagged)))


def _search(
    score: Callable[[Values], Any] = _f1,
    *,
    flag: Callable[[Array, Array], Array] = np.less,
    steps: int = 1000,
) -> Variation:
    def variation(f: Solution, a: Values) -> Values:
        epsilon = np.linspace(a.pval.min(), a.pval.max(), steps + 1)
        scores = np.nan_to_num(score(_counts(a.yval, flag(a.pval, epsilon[:, None]))))
        return Values(bestEpsilon=epsilon[scores.argmax()], bestF1=scores.max())

    return variation


def _scored(score: Callable[[Array, Array], Array]) -> Variation:
    """By a function of precision and recall."""
    return _search(lambda c: score(c.tp / (c.tp + c.fp), c.tp / (c.tp + c.fn)))


def _every_pair(f: Solution, a: Values) -> Values:
    return f(Values(yval=a.yval.repeat(len(a.pval)), pval=np.tile(a.pval, len(a.yval))))


UNDEFINED_F1 = Mistake(
    "undefined-f1",
    "It stumbles on a threshold that flags no anomaly, where F1 is 0 / 0. Such a threshold should "
    "simply lose. Python's own numbers raise an error there, and NumPy's give NaN, which argmax "
    "takes for the largest.",
    lambda f, a: Values(bestEpsilon=a.pval.min(), bestF1=np.nan),
    symptom=lambda crash: "division by zero" in crash.message,
)

SELECT_THRESHOLD = [
    UNDEFINED_F1,
    Mistake(
        "comparison-reversed",
        "It flags the examples whose density is above ε. Anomalies are the unlikely ones.",
        _search(flag=np.greater),
        _search(flag=np.greater_equal),
    ),
    Mistake(
        "flat-against-column",
        "Every prediction is compared with every label. One of the two is flat and the other a "
        "column, so together they make an m×m matrix. Print their shapes.",
        _every_pair,
    ),
    Mistake(
        "true-negatives-counted",
        "One of the counts is of the normal examples that are not flagged, which play no part in "
        "F1. Look at the conditions for fp and fn.",
        _search(lambda c: _f1(c.but(fn=c.tn))),
        _search(lambda c: _f1(c.but(fp=c.tn))),
    ),
    Mistake(
        "not-the-f1-score",
        "The score that it maximizes is not F1. Compare your line with the formula.",
        _search(lambda c: (c.tp + c.tn) / (c.tp + c.fp + c.fn + c.tn)),
        _scored(lambda prec, rec: prec * rec / (prec + rec)),
        _scored(lambda prec, rec: (prec + rec) / 2),
        _scored(lambda prec, rec: prec * rec),
        _scored(lambda prec, rec: 2 * prec * rec),
    ),
    Mistake(
        "denominator-without-brackets",
        "A division takes in only the first term of its denominator. Look at your brackets.",
        _scored(lambda prec, rec: 2 * prec * rec / prec + rec),
        _scored(lambda prec, rec: 2 * prec * rec / rec + prec),
        _search(lambda c: 2 / (1 / (c.tp / c.tp + c.fp) + 1 / (c.tp / c.tp + c.fn))),
    ),
    Mistake(
        "one-count-for-both",
        "Its score is precision alone, or recall alone. That happens when the two come out the "
        "same: look for a line that was copied and not changed.",
        _search(lambda c: _f1(c.but(fn=c.fp))),
        _search(lambda c: _f1(c.but(fp=c.fn))),
    ),
    Mistake(
        "best-f1-not-kept",
        "bestF1 is not the F1 of bestEpsilon. Look at whether both are updated together, and at "
        "which variable is returned.",
        lambda f, a: Values(bestEpsilon=a.pval.max(), bestF1=0),
        changed("bestF1", lambda F1, a: f1_score(a.yval, a.pval < a.pval.max())),
    ),
    Mistake(
        "too-few-thresholds",
        "It misses a best threshold that lies in a narrow gap. Try 1000 steps.",
        _search(steps=100),
        _search(steps=99),
    ),
    Mistake(
        "last-threshold-returned",
        "bestEpsilon is the last threshold that was tried. Look at when you update it.",
        changed("bestEpsilon", lambda epsilon, a: a.pval.max()),
    ),
]


def factors(a: Values, unrolled: Array) -> list[Array]:
    """X and Theta, or their gradients."""
    return roll(unrolled, [(a.num_movies, a.num_features), (a.num_users, a.num_features)])


def row_order(a: Values) -> Array:
    """`params[row_order(a)]` is the same matrices, unrolled row by row."""
    return np.concatenate([each.ravel() for each in factors(a, np.arange(len(a.params)))])


Weights = Callable[[Values], tuple[Any, Any]]


def _penalty(result: str, weights: Weights) -> Variation:
    """X's and Theta's shares of the penalty, or of its gradient, are multiplied by `weights(a)`."""

    def change(value: Any, a: Values) -> Any:
        matrices = zip(factors(a, np.ones(len(a.params))), weights(a), strict=True)
        extra = a.lambda_ * (unroll(ones * weight for ones, weight in matrices) - 1) * a.params
        return value + (extra if result == "grad" else extra @ a.params / 2)

    return changed(result, change)


def _both(weights: Weights) -> list[Variation]:
    return [_penalty("J", weights), _penalty("grad", weights)]


def _errors_times(result: str, factor: Callable[[Values], float]) -> Variation:
    return lambda f, a: f(a).but(
        **{result: f(a)[result] + (factor(a) - 1) * f(a.but(lambda_=0.0))[result]}
    )


def _rated(R: Callable[[Values], Array], *results: str) -> Variation:
    return lambda f, a: f(a).but(**{name: f(a.but(R=R(a)))[name] for name in results})


def _everywhere(a: Values) -> Array:
    return np.ones(a.R.shape)


def _all_but_first(a: Values) -> Any:
    return np.arange(a.num_features) > 0


def _divided(count: Callable[[Values], int]) -> list[Variation]:
    return [
        variation
        for result in ("J", "grad")
        for variation in (
            _errors_times(result, lambda a: 1 / count(a)),
            changed(result, lambda value, a: value / count(a)),
        )
    ]


Y_UNMASKED = Mistake(
    "y-unmasked",
    "It goes wrong when Y is not 0 where R is. Look at what R is multiplied with: the whole error "
    "must vanish there, and not only the prediction.",
)

COFI_COST_FUNC = [
    Mistake(
        "unrated-entries-counted",
        "Entries without a rating count as ratings of 0. Look at where R comes in.",
        _rated(_everywhere, "J"),
        _rated(_everywhere, "grad"),
    ),
    Mistake(
        "rated-judged-by-y",
        "It tells from Y, and not from R, which entries are rated. Once the means are taken off, a "
        "rating can be 0 or negative.",
        _rated(lambda a: a.Y != 0, "J", "grad"),
        _rated(lambda a: a.Y > 0, "J", "grad"),
    ),
    Mistake(
        "error-not-halved",
        "The squared error is twice what it should be. Look at the factor in front of it.",
        _errors_times("J", lambda a: 2),
    ),
    Mistake(
        "divided-by-m",
        "It divides by a number of movies, users or ratings. Unlike the earlier costs, this one is "
        "a sum.",
        *_divided(lambda a: a.num_movies),
        *_divided(lambda a: a.num_users),
        *_divided(lambda a: a.R.sum()),
    ),
    Mistake(
        "gradient-sign",
        "The errors enter the gradient with the wrong sign. Look at what is taken from what.",
        _errors_times("grad", lambda a: -1),
    ),
    Mistake(
        "no-penalty-in-cost",
        "λ has no effect on the cost: the penalty is not in it yet.",
        _penalty("J", lambda a: (0, 0)),
    ),
    Mistake(
        "no-penalty-in-gradient",
        "λ has no effect on the gradient. The cost's penalty has a derivative too.",
        _penalty("grad", lambda a: (0, 0)),
    ),
    Mistake(
        "one-matrix-penalized",
        "Only one of X and Theta is penalized. Both are learned, so both are.",
        *_both(lambda a: (1, 0)),
        *_both(lambda a: (0, 1)),
    ),
    Mistake(
        "first-feature-not-penalized",
        "The first feature is left out of the penalty. This model has no bias to spare.",
        *_both(lambda a: (_all_but_first(a), _all_but_first(a))),
        *_both(lambda a: (1, _all_but_first(a))),
    ),
    Mistake(
        "penalty-factor",
        "The cost's penalty has the wrong factor. Look at what is halved, and how often.",
        _penalty("J", lambda a: (2, 2)),
        _penalty("J", lambda a: (0.5, 0.5)),
        _penalty("J", lambda a: (1, 2)),
        _penalty("J", lambda a: (2, 1)),
    ),
    Mistake(
        "gradient-penalty-factor",
        "The gradient's penalty has the wrong factor. Differentiate the cost's penalty again.",
        _penalty("grad", lambda a: (0.5, 0.5)),
        _penalty("grad", lambda a: (2, 2)),
    ),
    Mistake(
        "penalty-repeated",
        "The penalty is added more than once. Look at whether it stands inside a loop.",
        *_both(lambda a: (a.num_users, a.num_movies)),
        *_both(lambda a: (a.num_movies, a.num_users)),
        *_both(lambda a: (a.R.sum(axis=1)[:, None], a.R.sum(axis=0)[:, None])),
        _penalty("J", lambda a: (a.num_movies, a.num_movies)),
        _penalty("J", lambda a: (a.R.size, a.R.size)),
        _penalty("J", lambda a: (a.R.sum(), a.R.sum())),
    ),
    Mistake(
        "gradients-swapped",
        "Theta's gradient comes first. grad is laid out like params: X, then Theta.",
        changed("grad", lambda grad, a: unroll(factors(a, grad)[::-1])),
    ),
    Mistake(
        "gradient-unrolled-differently",
        "The gradient has the right values, but is flattened in another order than params is read "
        "in.",
        changed("grad", lambda grad, a: grad[row_order(a)]),
    ),
]
