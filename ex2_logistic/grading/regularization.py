"""The ways in which any regularized cost goes wrong. ex3, ex4 and ex5 have them too."""

from collections.abc import Callable

from coursekit.tasks import Mistake, Solution, Values, Variation
from ex1_linear.grading.any_cost import unpenalized

COST_CONDITIONS: dict[str, Callable[[Values], Values]] = {
    "λ > 0": lambda a: a.but(lambda_=0.0),
    "m > 1": lambda a: a.but(X=a.X[:1], y=a.y[:1]),
    "m = 1": lambda a: a.but(X=a.X[[0, 0]], y=a.y[[0, 0]]) if len(a.y) == 1 else a,
}


def scaled(result: str, data: Callable[[int], float], penalty: Callable[[int], float]) -> Variation:
    """Multiply the unregularized term by `data(m)`, and the penalty by `penalty(m)`."""

    def variation(f: Solution, a: Values) -> Values:
        m, plain, results = len(a.y), f(unpenalized(a))[result], f(a)
        return results.but(**{result: data(m) * plain + penalty(m) * (results[result] - plain)})

    return variation


def penalty_times(result: str, factor: Callable[[int], float]) -> Variation:
    return scaled(result, lambda m: 1, factor)


GRADIENT_NOT_DIVIDED_BY_M = Mistake(
    "gradient-not-divided-by-m",
    "The gradient adds up the examples' shares, but the cost is their mean.",
    scaled("grad", lambda m: m, lambda m: 1),
    scaled("grad", lambda m: m, lambda m: m),
)

REGULARIZATION = [
    Mistake(
        "no-penalty-in-cost",
        "λ has no effect on the cost: the penalty is not in it yet.",
        penalty_times("J", lambda m: 0),
    ),
    Mistake(
        "penalty-not-halved",
        "The cost's penalty is twice what it should be. Look at the factor in front of it.",
        penalty_times("J", lambda m: 2),
    ),
    Mistake(
        "penalty-times-m",
        "The cost's penalty is not divided by m. Look at its factor, and at the brackets in it.",
        penalty_times("J", lambda m: m),
        penalty_times("J", lambda m: m**2),
    ),
    Mistake(
        "no-penalty-in-gradient",
        "λ has no effect on the gradient. The cost's penalty has a derivative too.",
        penalty_times("grad", lambda m: 0),
    ),
    Mistake(
        "gradient-penalty-factor",
        "The gradient's penalty has the wrong factor. Differentiate the cost's penalty again.",
        penalty_times("grad", lambda m: 1 / 2),
        penalty_times("grad", lambda m: m),
        penalty_times("grad", lambda m: 1 / m),
    ),
    GRADIENT_NOT_DIVIDED_BY_M,
]
