"""The known ways to get week 1 wrong, each as a variation on a right solution `f`."""

from collections.abc import Callable

import numpy as np

from coursekit.task_helpers import Unpredictable, changed, fails_if
from coursekit.tasks import Mistake, Solution, Values, Variation
from ex2_logistic.sigmoid_function import sigmoid


def _if_square(variation: Variation) -> Variation:
    """With other shapes it fails in some way."""

    def only_square(f: Solution, a: Values) -> Values:
        if a.W.shape[0] != a.W.shape[1]:
            raise Unpredictable
        return variation(f, a)

    return only_square


def _mistakes(result: str, elementwise: Callable[[Values], object]) -> list[Mistake]:
    return [
        Mistake(
            "row-for-column",
            "It takes a unit's weights from a row of W. Look at W's shape: which way do the units "
            "run?",
            _if_square(lambda f, a: f(a.but(W=a.W.T))),
        ),
        Mistake(
            "elementwise-product",
            "It multiplies element by element, and never adds up a unit's weighted inputs. In "
            "NumPy, * is not the matrix product.",
            _if_square(changed(result, lambda _, a: elementwise(a))),
        ),
        Mistake("bias-missing", "b has no effect.", lambda f, a: f(a.but(b=0 * a.b))),
        Mistake(
            "bias-after-activation",
            "b is added after g is applied. Look at your brackets.",
            lambda f, a: changed(result, lambda out, _: out + a.b)(f, a.but(b=0 * a.b)),
        ),
        Mistake(
            "sigmoid-hard-coded",
            "It applies the sigmoid whatever g is. The activation is one of the arguments.",
            lambda f, a: f(a.but(g=sigmoid)),
        ),
        Mistake("activation-missing", "g is never applied.", lambda f, a: f(a.but(g=np.asarray))),
    ]


MY_DENSE = _mistakes("a_out", lambda a: a.g(a.a_in * a.W + a.b))
MY_DENSE[1].symptom = lambda w: "setting an array element with a sequence" in w.message
MY_DENSE_V = [
    *_mistakes("A_out", lambda a: a.g(a.A_in * a.W + a.b)),
    Mistake(
        "one-shape-of-b",
        "It works for only one of b's two shapes. NumPy adds either to every row as it stands.",
        fails_if(lambda a: a.b.ndim == 2),
        fails_if(lambda a: a.b.ndim == 1),
    ),
]

WHOLE_NUMBERS = Mistake(
    "whole-numbers",
    "An array that is made like one of integers holds only integers, and cuts off any fraction "
    "that is stored in it. Look at the type of each array that you make.",
)
