"""How other ports pass the same things. ex2 and ex3 meet some of these too."""

import numpy as np

from coursekit.tasks import Convention, Mistake, Solution, Unusable, Values
from ex1_linear import computeCost
from ex1_linear.grading.mistakes import POPULATION_DEVIATION


def in_order(remark: str, *first: str) -> Convention:
    """These arguments come first, and the others follow in the course's order."""
    return Convention(remark, lambda f, a: f(Values({name: a[name] for name in first}).but(**a)))


def _as_matrices(f: Solution, a: Values) -> Values:
    shapes = {"X": a.X.shape, "y": (-1, 1), "theta": (1, -1)}
    return f(a.but(**{x: a[x].reshape(shapes[x]).view(np.matrix) for x in shapes if x in a}))


def _sorted_by_size(f: Solution, a: Values) -> Values:
    """No case has as many steps as parameters, so sizes tell theta from the costs."""
    returned = [np.ravel(each) for each in f(a).values() if not isinstance(each, Unusable)]
    if [len(each) for each in returned] == [1] * a.theta.size:  # A bare theta, taken apart.
        returned = [np.concatenate(returned)]
    thetas = (each for each in returned if len(each) == a.theta.size)
    histories = (each for each in returned if len(each) - a.num_iters in (0, 1))
    return Values(theta=next(thetas, Unusable()), J_history=next(histories, Unusable()))


def _history_from_the_start(f: Solution, a: Values) -> Values:
    results = f(a)
    theta, history = results.theta, results.J_history
    if np.shape(theta) != (a.theta.size,) or np.shape(history) not in _history_shapes(a):
        return results
    if not (np.isfinite(theta).all() and np.isclose(history[0], computeCost(a.X, a.y, a.theta))):
        return results
    after_steps = np.append(history[1:], computeCost(a.X, a.y, theta))
    return results.but(J_history=after_steps[: a.num_iters])


def _history_shapes(a: Values) -> list[tuple[int]]:
    return [(a.num_iters,), (a.num_iters + 1,)]


def _to_sample_deviation(f: Solution, a: Values) -> Values:
    results, shrink = f(a), np.sqrt(1 - 1 / len(a.X))
    factors = {"X_norm": shrink, "sigma": 1 / shrink}
    usable = (name for name in factors if not isinstance(results[name], Unusable))
    return results.but(**{name: factors[name] * results[name] for name in usable})


THETA_FIRST = in_order("It takes theta first.", "theta")
MATRICES = Convention(
    "It takes np.matrix arguments, with theta as a row.",
    _as_matrices,
    Mistake(
        "matrices-expected",
        "It is right only for np.matrix arguments. Here they are arrays, on which * and ** work "
        "entry by entry.",
    ),
)
OTHER_RESULTS = Convention("It returns other results than (theta, J_history).", _sorted_by_size)
HISTORY_FROM_THE_START = Convention(
    "Its J_history begins with the cost before the first step.",
    _history_from_the_start,
    Mistake(
        "history-before-step",
        "J_history begins with the cost of the theta that was passed in. Each entry should be the "
        "cost after its step. Look at the order of the lines in your loop.",
    ),
)
DIVIDES_BY_M = Convention(
    "Its deviation divides by m, where Octave's divides by m − 1.",
    _to_sample_deviation,
    POPULATION_DEVIATION,
)
