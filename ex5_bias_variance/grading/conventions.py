"""How other ports pass and return the values along a curve's horizontal axis."""

import numpy as np

from coursekit.task_helpers import vector
from coursekit.tasks import Convention, Mistake, Solution, Unusable, Values
from ex5_bias_variance.validation_curve import LAMBDAS


def _without_sizes(f: Solution, a: Values) -> Values:
    results = f(a)
    if not isinstance(results.get("extra1"), np.ndarray):
        return results
    return Values(error_train=results.error_val, error_val=vector(results.extra1))


def _lambdas_in_front(f: Solution, a: Values) -> Values:
    error_train, error_val, last, *_ = f(a).values()
    lambda_vec = np.array(LAMBDAS) if isinstance(last, Unusable) else last
    return Values(lambda_vec=lambda_vec, error_train=error_train, error_val=error_val)


SIZES_FIRST = Convention(
    "It returns a further result in front of the errors.",
    _without_sizes,
    Mistake("errors-not-first", "It should return error_train and error_val first."),
)
TAKES_LAMBDAS = Convention(
    "It takes the values of λ as a further argument.",
    lambda f, a: f(a.but(lambda_vec=np.array(LAMBDAS))),
)
ERRORS_FIRST = Convention(
    "It returns the errors first.",
    _lambdas_in_front,
    Mistake("lambdas-not-first", "It should return lambda_vec first, and then the errors."),
)
