"""The known ways to get ex3 wrong, each as a variation on a right solution `f`.

Those of `lrCostFunction` are ex2's. Where two mistakes meet, the later in a list is applied on top
of the earlier.
"""

from collections.abc import Callable

import numpy as np

from coursekit.arrays import Array
from coursekit.examples import with_ones
from coursekit.task_helpers import changed, fails_if
from coursekit.tasks import Mistake, Solution, Values, Variation
from ex2_logistic import sigmoid

SEPARABLE = 8  # Without a penalty, weights this large are still growing.


def _ten_classes_assumed(classes: Callable[[Values], int]) -> Mistake:
    return Mistake(
        "ten-classes-assumed",
        "It is right with ten classes, and with no other number. Look for a 10 in your code.",
        fails_if(lambda a: classes(a) != 10),
    )


def _unpenalized(f: Solution, a: Values) -> Values:
    """Where a line separates a class from the rest, the result depends on the optimizer."""
    all_theta = f(a.but(lambda_=0)).all_theta
    largest = np.abs(np.asarray(all_theta)).max(axis=1, keepdims=True)
    unsettled = np.broadcast_to(largest > SEPARABLE, all_theta.shape)
    return Values(all_theta=np.ma.masked_where(unsettled, all_theta))


def _tenth_without_examples(all_theta: Array, a: Values) -> Array:
    """Its weights are 0, and its intercept falls for as long as the optimizer runs."""
    rows, columns = np.indices(all_theta.shape)
    masked: Array = np.ma.masked_where((rows == 9) & (columns == 0), all_theta * (rows != 9))
    return masked


def _row_left_at_zeros(row: int) -> Variation:
    def without_row(all_theta: Array, a: Values) -> Array:
        all_theta = all_theta.copy()
        all_theta[row] = 0
        return all_theta

    return changed("all_theta", without_row)


ONE_VS_ALL = [
    Mistake(
        "trains-without-lambda",
        "λ plays no part in training. Look at what you pass to the cost function.",
        _unpenalized,
    ),
    Mistake(
        "lambda-fixed",
        "It trains with one fixed λ, and not with the one that it is given.",
        lambda f, a: f(a.but(lambda_=0.1)),
        lambda f, a: f(a.but(lambda_=1.0)),
    ),
    Mistake(
        "class-left-out",
        "The first or the last classifier is never trained. Look at the ends of your loop.",
        _row_left_at_zeros(0),
        _row_left_at_zeros(-1),
    ),
    Mistake(
        "one-against-all-reversed",
        "Each classifier says 1 for every label but its own. Look at your comparison with y.",
        changed("all_theta", lambda all_theta, a: -all_theta),
    ),
    Mistake(
        "classifiers-in-columns",
        "The classifiers stand in the columns of all_theta. Each belongs in a row.",
        changed("all_theta", lambda all_theta, a: all_theta.T),
    ),
    Mistake(
        "tenth-class-not-found",
        "The tenth classifier has learned nothing. The digit 0 has the label 10 in y, so look at "
        "what you compare y with for that row.",
        changed("all_theta", _tenth_without_examples),
    ),
    _ten_classes_assumed(lambda a: a.num_labels),
]


def _decisions(scores: Callable[[Values], Array]) -> list[Mistake]:
    """What goes wrong between the scores, with a row for each example, and the labels."""
    return [
        Mistake(
            "largest-value-for-its-position",
            "It returns the largest output of each example. The label is that output's position.",
            changed("p", lambda p, a: scores(a).max(axis=1)),
            changed("p", lambda p, a: sigmoid(scores(a)).max(axis=1)),
        ),
        Mistake(
            "maximum-over-examples",
            "There is one answer for each class, and not for each example. Look at the axis along "
            "which you seek the maximum.",
            changed("p", lambda p, a: scores(a).argmax(axis=0) + 1),
        ),
    ]


def _without_first_column(*names: str) -> Variation:
    def variation(f: Solution, a: Values) -> Values:
        zeroed = {name: a[name] * (np.arange(a[name].shape[1]) > 0) for name in names}
        return f(a.but(**zeroed))

    return variation


LAST_LABEL_AS_0 = Mistake(
    "last-label-as-0",
    "The last label comes out as 0. But in y the digit 0 has the label 10.",
    changed("p", lambda p, a: p % 10),
)

PREDICT_ONE_VS_ALL = [
    Mistake(
        "intercept-dropped",
        "The intercepts have no effect. X comes without its column of ones.",
        _without_first_column("all_theta"),
    ),
    *_decisions(lambda a: with_ones(a.X) @ a.all_theta.T),
    Mistake(
        "labels-counted-differently",
        "Every label is off by one: training counts labels from 0 and prediction from 1, or the "
        "other way round. Look at what becomes of the largest output's position.",
        changed("p", lambda p, a: p - 1),
        changed("p", lambda p, a: p + 1),
    ),
    LAST_LABEL_AS_0,
    _ten_classes_assumed(lambda a: len(a.all_theta)),
]


def _z3(a: Values, hidden: Callable[[Array], Array] = lambda z2: with_ones(sigmoid(z2))) -> Array:
    z3: Array = hidden(with_ones(a.X) @ a.Theta1.T) @ a.Theta2.T
    return z3


def _hidden_layer(hidden: Callable[[Array], Array]) -> Variation:
    """Take `hidden(z2)` for a2, with its bias unit."""
    return changed("p", lambda p, a: _z3(a, hidden).argmax(axis=1) + 1)


PREDICT = [
    Mistake(
        "hidden-sigmoid-left-out",
        "The hidden layer passes on its weighted sums as they are. Without g, two layers can do "
        "no more than one.",
        _hidden_layer(with_ones),
        # The scores are then so large that several outputs round to 1.
        changed("p", lambda p, a: sigmoid(_z3(a, with_ones)).argmax(axis=1) + 1),
    ),
    Mistake(
        "bias-unit-through-sigmoid",
        "The hidden layer's bias unit is g(1), and not 1. Look at when you put it in front.",
        _hidden_layer(lambda z2: sigmoid(with_ones(z2))),
    ),
    Mistake(
        "bias-unit-last",
        "The bias unit stands behind the other units. Its weights are in the first column.",
        lambda f, a: f(a.but(Theta1=np.roll(a.Theta1, 1, 1), Theta2=np.roll(a.Theta2, 1, 1))),
        lambda f, a: f(a.but(Theta2=np.roll(a.Theta2, 1, 1))),
    ),
    Mistake(
        "bias-unit-left-out",
        "The bias weights have no effect. Look at what stands in front of each layer's input.",
        _without_first_column("Theta1", "Theta2"),
        _without_first_column("Theta1"),
        _without_first_column("Theta2"),
    ),
    *_decisions(_z3),
    _ten_classes_assumed(lambda a: len(a.Theta2)),
]
