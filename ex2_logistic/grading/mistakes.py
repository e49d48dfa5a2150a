"""The known ways to get ex2 wrong, each as a variation on a right solution `f`.

Where two mistakes meet, the later in a list is applied on top of the earlier.
"""

import re
from collections.abc import Callable

import numpy as np

from coursekit.arrays import Array
from coursekit.task_helpers import changed
from coursekit.tasks import Mistake, Solution, Values, Variation
from ex1_linear.grading.any_cost import (
    flat_minus_column,
    ones_added_again,
    summed_over_every_pair,
    unpenalized,
)
from ex2_logistic import sigmoid
from ex2_logistic.grading.one_theta import PENALTY, SUM_WITHOUT_DIMENSION, gradient_matrices
from ex2_logistic.grading.regularization import (
    GRADIENT_NOT_DIVIDED_BY_M,
    REGULARIZATION,
    scaled,
)

NEEDS_AN_ARRAY = Mistake(
    "needs-an-array", "It fails when z is a plain number, which has no shape and no length."
)
HALF_GIVES_0 = Mistake(
    "half-gives-0",
    "A probability of exactly 0.5 should give 1. Look at your comparison. Rounding will not do "
    "either: NumPy rounds 0.5 to 0.",
)

NOT_ELEMENTWISE = re.compile(
    r"operator /: nonconformant|only square matrix|for x\^y|arrays can be converted to Python"
)

SIGMOID = [
    Mistake(
        "sigmoid-mirrored",
        "It falls where the sigmoid rises. Look at the sign in the exponent.",
        lambda f, a: f(a.but(z=-a.z)),
    ),
    Mistake(
        "sigmoid-brackets",
        "It returns 1 + e^−z. Look at the brackets around what you divide by.",
        changed("g", lambda g, a: 1 / g),
    ),
    Mistake(
        "not-elementwise",
        "It is written for one number, and z may be an array. In Octave, / and ^ are matrix "
        "operations unless a dot stands before them. In Python, math's functions take one number.",
        symptom=lambda crash: bool(NOT_ELEMENTWISE.search(crash.message)),
    ),
]


def _data_term(result: str, total: Callable[[Values, Array], object]) -> Variation:
    """Take `total(a, h)` for the sum over the examples. A penalty stays as it is."""

    def variation(f: Solution, a: Values) -> Values:
        penalty = f(a)[result] - f(unpenalized(a))[result]
        mean = np.asarray(total(a, sigmoid(a.X @ a.theta))) / len(a.y)
        return f(a).but(**{result: mean + penalty})

    return variation


_LOGISTIC = [
    Mistake(
        "one-minus-y-left-out",
        "Only the examples with y = 1 count towards the cost. Compare your sum with the formula's "
        "two terms.",
        _data_term("J", lambda a, h: -a.y @ np.log(h)),
    ),
    Mistake(
        "one-minus-log",
        "The examples with y = 0 cost 1 − log h, or the like. Look at what stands inside the "
        "second logarithm.",
        _data_term("J", lambda a, h: -a.y @ np.log(h) - (1 - a.y) @ (1 - np.log(h))),
        _data_term("J", lambda a, h: -a.y @ np.log(h) - (1 - a.y) @ np.log(h)),
    ),
    Mistake(
        "one-term-sign",
        "One of the cost's two terms has the wrong sign. Both logarithms are negative, and both "
        "kinds of example should add to the cost.",
        _data_term("J", lambda a, h: -a.y @ np.log(h) + (1 - a.y) @ np.log(1 - h)),
        _data_term("J", lambda a, h: a.y @ np.log(h) - (1 - a.y) @ np.log(1 - h)),
    ),
    Mistake(
        "sigmoid-left-out-of-gradient",
        "The gradient is that of linear regression. The formula looks the same, but h differs.",
        _data_term("grad", lambda a, h: a.X.T @ (a.X @ a.theta - a.y)),
    ),
    Mistake(
        "cost-sign",
        "The unregularized cost has the wrong sign. The log of a probability is negative.",
        scaled("J", lambda m: -1, lambda m: 1),
    ),
    Mistake(
        "not-divided-by-m",
        "The cost grows with the number of examples. It should be a mean of their losses.",
        scaled("J", lambda m: m, lambda m: 1),
    ),
    Mistake(
        "cost-halved",
        "The unregularized cost is half what it should be. The 2 in 1/2m belongs to squares.",
        scaled("J", lambda m: 1 / 2, lambda m: 1),
    ),
    Mistake(
        "gradient-sign",
        "The unregularized gradient points the wrong way. Look at the subtraction in it.",
        scaled("grad", lambda m: -1, lambda m: 1),
    ),
    SUM_WITHOUT_DIMENSION,
    ones_added_again(),
    flat_minus_column(summed_over_every_pair, *gradient_matrices(sigmoid)),
]

COST_FUNCTION = [*_LOGISTIC, GRADIENT_NOT_DIVIDED_BY_M]
COST_FUNCTION_REG = [*PENALTY, *_LOGISTIC, *REGULARIZATION]


def _deciding(rule: Callable[[Array], Array]) -> Variation:
    return changed("p", lambda p, a: rule(a.X @ a.theta).astype(float))


def _threshold(threshold: float) -> Variation:
    return _deciding(lambda z: sigmoid(z) >= threshold)


PREDICT = [
    Mistake(
        "sigmoid-left-out",
        "The score x · θ itself is compared with 0.5. That threshold is for the probability.",
        _deciding(lambda z: z >= 0.5),
    ),
    Mistake(
        "wrong-threshold",
        "The probability is compared with another number than 0.5.",
        *map(_threshold, [0, 0.05, 0.4, 0.6, 0.7]),
    ),
    Mistake(
        "probabilities-returned",
        "It returns the probabilities. Each has yet to become a 0 or a 1.",
        _deciding(sigmoid),
    ),
    Mistake(
        "predictions-reversed",
        "Every prediction is the opposite of the right one. Look at your comparison.",
        changed("p", lambda p, a: 1 - p),
    ),
]
