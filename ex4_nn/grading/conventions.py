"""How other ports return a cost and the gradients of two matrices. ex8 meets these too."""

import numpy as np

from coursekit import unroll
from coursekit.arrays import Array
from coursekit.task_helpers import number, vector
from coursekit.tasks import Convention, Mistake, Solution, Unusable, Values


def in_our_order(results: Values, order: Array) -> Values:
    """Undo `order` in each unrolled gradient among the results."""
    unrolled = (name for name in results if getattr(results[name], "shape", None) == order.shape)
    return results.but(**{name: results[name][np.argsort(order)] for name in unrolled})


def _as_cost_and_gradient(f: Solution, a: Values) -> Values:
    """From (J, G1, G2), or from either layout given twice: without the penalty, then with it."""
    results = f(a)
    returned = list(results.values())
    half = len(returned) // 2
    plain, penalized = returned[:half], returned[half:]
    if half > 1 and [np.size(each) for each in plain] == [np.size(each) for each in penalized]:
        returned = penalized if a.lambda_ else plain
    J, *gradients = returned
    if [np.ndim(each) for each in gradients] == [2, 2]:
        gradients = [unroll(gradients)]
    if len(gradients) > 1 or any(isinstance(each, Unusable) for each in (J, *gradients)):
        return results
    return Values(J=number(np.asarray(J)), grad=vector(gradients[0]))


OTHER_RESULTS = Convention(
    "It returns other results than (J, grad).",
    _as_cost_and_gradient,
    Mistake(
        "other-results",
        "It should return two results: J with its penalty, and the whole gradient unrolled into "
        "one vector.",
    ),
)
