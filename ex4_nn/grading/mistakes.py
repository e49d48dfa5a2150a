"""The known ways to get ex4 wrong, each as a variation on a right solution `f`.

Where two mistakes meet, the later in a list is applied on top of the earlier.
"""

from collections.abc import Callable

import numpy as np

from coursekit import roll, unroll
from coursekit.arrays import Array
from coursekit.examples import with_ones
from coursekit.task_helpers import changed, fails_if
from coursekit.tasks import Mistake, Solution, Values, Variation
from ex2_logistic.grading.regularization import REGULARIZATION, scaled
from ex4_nn import sigmoid, sigmoidGradient
from ex4_nn.network import one_hot, theta_shapes


def thetas(a: Values, unrolled: Array) -> list[Array]:
    return roll(unrolled, theta_shapes([a.input_layer_size, a.hidden_layer_size, a.num_labels]))


def row_order(a: Values) -> Array:
    """The positions in nn_params, in the order in which unrolling row by row visits them."""
    return unroll(positions.T for positions in thetas(a, np.arange(len(a.nn_params))))


def _replace_data_term(f: Solution, a: Values, result: str, total: object) -> Values:
    penalty = f(a)[result] - f(a.but(lambda_=0))[result]
    return f(a).but(**{result: np.divide(np.asarray(total), len(a.y)) + penalty})


def _forward(a: Values) -> tuple[Array, Array, Array]:
    """a1, a2 and h, with a row for each example."""
    Theta1, Theta2 = thetas(a, a.nn_params)
    a1 = with_ones(a.X)
    a2 = with_ones(sigmoid(a1 @ Theta1.T))
    return a1, a2, sigmoid(a2 @ Theta2.T)


def _loss(total: Callable[[Array, Array], float]) -> Variation:
    """Take `total(Y, h)` for the sum of the losses."""

    def variation(f: Solution, a: Values) -> Values:
        *_, h = _forward(a)
        return _replace_data_term(f, a, "J", total(one_hot(a.y, a.num_labels), h.T))

    return variation


def _deltas(
    output: Callable[[Array, Array], Array] = lambda Y, h: h - Y,
    hidden: Callable[[Array, Array], Array] = lambda a2, dJ_da: dJ_da * a2 * (1 - a2),
) -> Variation:
    """Backpropagate with other rules for delta3 and delta2."""

    def variation(f: Solution, a: Values) -> Values:
        (_, Theta2), (a1, a2, h) = thetas(a, a.nn_params), _forward(a)
        delta3 = output(one_hot(a.y, a.num_labels), h.T)
        delta2 = hidden(a2.T, Theta2.T @ delta3)[1:]
        return _replace_data_term(f, a, "grad", unroll([delta2 @ a1, delta3 @ a2]))

    return variation


def _penalizing(result: str, *selections: Callable[[Array], Array]) -> Variation:
    """Penalize `select(Theta)` in place of Theta's weights: by one rule, or by one for each."""

    def variation(f: Solution, a: Values) -> Values:
        pairs = zip(selections * 2, thetas(a, a.nn_params), strict=False)
        weights = unroll(select(Theta) for select, Theta in pairs)
        penalty = weights @ weights / 2 if result == "J" else weights
        return f(a).but(**{result: f(a.but(lambda_=0))[result] + a.lambda_ / len(a.y) * penalty})

    return variation


def _weights(Theta: Array, bias: float = 0) -> Array:
    return np.column_stack([np.full(len(Theta), bias), Theta[:, 1:]])


def _but_first_row(Theta: Array) -> Array:
    return _weights(Theta.T).T


def _without_bias(*layers: int) -> Variation:
    def variation(f: Solution, a: Values) -> Values:
        kept = np.ones(len(a.nn_params))
        for layer in layers:
            thetas(a, kept)[layer][:, 0] = 0
        results = f(a.but(nn_params=a.nn_params * kept))
        return results.but(grad=results.grad * kept)

    return variation


def _whole_product(Y: Array, h: Array) -> float:
    return float(-np.sum(Y.T @ np.log(h) + (1 - Y).T @ np.log(1 - h)))


def _labels(Y: Array) -> Array:
    """Each example's label, in the place of all its zeros and ones."""
    return np.broadcast_to(np.arange(1, len(Y) + 1) @ Y, Y.shape)


_FORWARD = [
    Mistake(
        "labels-not-one-hot",
        "Every output is compared with the label itself. y holds one number for each example, "
        "which has to become a zero or a one for each class first.",
        _loss(lambda Y, h: -np.sum(_labels(Y) * np.log(h) + (1 - _labels(Y)) * np.log(1 - h))),
        _deltas(output=lambda Y, h: h - _labels(Y)),
    ),
    Mistake(
        "whole-product-summed",
        "The cost is far too large: every label is paired with the outputs of other examples or "
        "classes too. A matrix product of the labels and the logs holds more than you want.",
        _loss(_whole_product),
        _loss(lambda Y, h: _whole_product(Y.T, h.T)),
    ),
    Mistake(
        "one-minus-y-left-out",
        "Only the output of the right class counts towards the cost. Each of the other outputs "
        "has a loss too: compare your sum with the formula's two terms.",
        _loss(lambda Y, h: -np.sum(Y * np.log(h))),
    ),
    Mistake(
        "bias-unit-left-out",
        "The bias weights have no effect. Look at what stands in front of each layer's input.",
        _without_bias(0, 1),
        _without_bias(0),
        _without_bias(1),
    ),
    Mistake(
        "labels-shifted",
        "Each label lights the output next to its own. Look at how y becomes zeros and ones, and "
        "try the first and the last label by hand.",
        lambda f, a: f(a.but(y=a.y % a.num_labels + 1)),
        lambda f, a: f(a.but(y=(a.y - 2) % a.num_labels + 1)),
    ),
    Mistake(
        "ten-classes-assumed",
        "It is right with ten classes, and with no other number. Look for a 10 in your code.",
        fails_if(lambda a: a.num_labels != 10),
    ),
    Mistake(
        "classes-counted-from-y",
        "The number of classes is one of the arguments. It cannot be told from the labels that "
        "happen to be present.",
        fails_if(lambda a: len(set(a.y)) < a.num_labels),
    ),
]

_COST = [
    Mistake(
        "bias-penalized-in-cost",
        "The cost's penalty includes the bias weights. Look at which columns you square.",
        _penalizing("J", np.array),
        _penalizing("J", np.array, _weights),
        _penalizing("J", _weights, np.array),
    ),
    Mistake(
        "first-row-exempted-in-cost",
        "The cost's penalty skips the first row of each Theta. Where are the bias weights?",
        _penalizing("J", _but_first_row),
    ),
    Mistake(
        "theta-left-out-of-penalty",
        "Only one of the two Thetas is in the cost's penalty.",
        _penalizing("J", _weights, np.zeros_like),
        _penalizing("J", np.zeros_like, _weights),
    ),
    Mistake(
        "not-divided-by-m",
        "The cost grows with the number of examples. It should be a mean of their losses.",
        scaled("J", lambda m: m, lambda m: 1),
        scaled("J", lambda m: m, lambda m: m),
    ),
    Mistake(
        "mean-over-classes",
        "The cost is divided by the number of classes too. It is a mean over the examples, but a "
        "sum over the classes.",
        lambda f, a: scaled("J", lambda m: 1 / a.num_labels, lambda m: 1)(f, a),
    ),
    Mistake(
        "cost-sign",
        "The unregularized cost has the wrong sign. The log of a probability is negative.",
        scaled("J", lambda m: -1, lambda m: 1),
    ),
]

_GRADIENT = [
    Mistake(
        "sigmoid-gradient-of-activation",
        "Only Theta1's gradient is wrong: the sigmoid's slope is taken at a value that has already "
        "been through the sigmoid. Look at what you pass to sigmoidGradient.",
        _deltas(hidden=lambda a2, dJ_da: dJ_da * sigmoidGradient(a2)),
    ),
    Mistake(
        "hidden-slope-left-out",
        "The error reaches the hidden layer without passing through its sigmoid. Look at delta2.",
        _deltas(hidden=lambda a2, dJ_da: dJ_da),
    ),
    Mistake(
        "output-error-times-slope",
        "The output's error is multiplied by the sigmoid's slope. That belongs to the squared "
        "error; with this cost the slope cancels. Look at delta3.",
        _deltas(output=lambda Y, h: (h - Y) * h * (1 - h)),
    ),
    Mistake(
        "bias-penalized-in-gradient",
        "The gradient's penalty reaches the bias weights. Look at the first column of each Theta.",
        _penalizing("grad", np.array),
        _penalizing("grad", np.array, _weights),
        _penalizing("grad", _weights, np.array),
    ),
    Mistake(
        "bias-column-set-to-ones",
        "λ/m is added to the gradient of every bias weight. Look at what you put in the first "
        "column of the penalty: it is no bias unit.",
        _penalizing("grad", lambda Theta: _weights(Theta, bias=1)),
    ),
    Mistake(
        "first-row-exempted",
        "The gradient's penalty skips the first row of each Theta. Where are the bias weights?",
        _penalizing("grad", _but_first_row),
    ),
    Mistake(
        "theta-left-out-of-gradient-penalty",
        "Only one of the two Thetas has the penalty in its gradient.",
        _penalizing("grad", _weights, np.zeros_like),
        _penalizing("grad", np.zeros_like, _weights),
    ),
    Mistake(
        "gradient-sign",
        "The unregularized gradient points the wrong way. Look at the subtraction in delta3.",
        scaled("grad", lambda m: -1, lambda m: 1),
    ),
]

NN_COST_FUNCTION = [
    *_FORWARD,
    *_COST,
    *_GRADIENT,
    *REGULARIZATION,
    Mistake(
        "mixed-unrolling",
        "The gradient has the right values in the wrong places: nn_params is rolled in one order, "
        "and the gradient is unrolled in the other.",
        changed("grad", lambda grad, a: grad[row_order(a)]),
        changed("grad", lambda grad, a: grad[np.argsort(row_order(a))]),
    ),
]

ABSENT_CLASS = Mistake(
    "fails-on-an-absent-class",
    "Look for a size or a position that is taken from the labels which happen to be present.",
)
MATRICES_ONLY = Mistake("matrices-only", "Look for a step that needs z to have rows and columns.")
ARRAYS_ONLY = Mistake("arrays-only", "Look for a step that needs z to be an array.")

SIGMOID_GRADIENT = [
    Mistake(
        "sigmoid-for-its-slope",
        "It returns the sigmoid itself, and not its slope.",
        changed("g", lambda g, a: sigmoid(a.z)),
    ),
    Mistake(
        "z-for-sigmoid",
        "It uses z where the formula has g(z).",
        changed("g", lambda g, a: a.z * (1 - a.z)),
        changed("g", lambda g, a: sigmoid(a.z) * (1 - a.z)),
    ),
    Mistake(
        "subtraction-inside-sigmoid",
        "The subtraction happens before the sigmoid. Look at your brackets.",
        changed("g", lambda g, a: sigmoid(a.z) * sigmoid(1 - a.z)),
    ),
]

RAND_INITIALIZE_WEIGHTS = [
    Mistake(
        "weights-all-zero",
        "Every weight is 0. Hidden units that start equal stay equal, so draw them at random.",
        changed("W", lambda W, a: np.zeros_like(W)),
    ),
    Mistake(
        "epsilon-tiny",
        "The weights are so close to 0 that the hidden units start all but equal. Look at your ε.",
        changed("W", lambda W, a: W * 1e-8),
    ),
    Mistake(
        "epsilon-added",
        "The weights lie between ε and 3ε, and not around 0. Look at the sign of the shift.",
        changed("W", lambda W, a: W + 2 * np.abs(W).max()),
    ),
    Mistake(
        "weights-of-one-sign",
        "The weights all have the same sign. Look at how they are scaled and shifted.",
        changed("W", lambda W, a: np.abs(W)),
        changed("W", lambda W, a: -np.abs(W)),
    ),
    Mistake(
        "no-bias-column",
        "The matrix is one column short. Each unit has a bias weight too.",
        changed("W", lambda W, a: W[:, 1:]),
    ),
    Mistake(
        "weights-transposed",
        "Rows and columns have changed places. Each row belongs to one of the layer's units.",
        changed("W", lambda W, a: W.T),
        lambda f, a: f(a.but(L_in=a.L_out, L_out=a.L_in)),
    ),
]

PREDICT = [
    Mistake(
        "labels-counted-differently",
        "Every label is off by one: predict counts labels from 0 and the cost counts from 1, or "
        "the other way round. Look at what becomes of the largest output's position.",
        changed("p", lambda p, a: p - 1),
        changed("p", lambda p, a: p + 1),
    ),
]
