"""The known ways to get week 3 wrong, each as a variation on a right solution `f`."""

import numpy as np

from c2w3_advice import eval_cat_err
from coursekit.task_helpers import changed, fails_if, swapped
from coursekit.tasks import Mistake, Solution, Values

LAST_ONLY = Mistake(
    "last-example-only",
    "Only the last example counts. Look at how your loop adds to the total.",
    lambda f, a: Values(error=f(Values(y=a.y[-1:], yhat=a.yhat[-1:])).error / len(a.y)),
)

EVAL_MSE = [
    LAST_ONLY,
    Mistake(
        "m-for-2m",
        "The error is twice what it should be. Look at what you divide it by.",
        changed("error", lambda error, a: 2 * error),
    ),
    Mistake(
        "times-m",
        "The sum is multiplied by m. Python reads a / 2 * m from left to right.",
        changed("error", lambda error, a: error * len(a.y) ** 2),
    ),
]

EVAL_CAT_ERR = [
    LAST_ONLY,
    Mistake(
        "accuracy-for-error",
        "It gives the share of examples that are right.",
        changed("error", lambda error, a: 1 - error),
    ),
    Mistake(
        "count-for-fraction",
        "It gives the number of wrong examples, and not their share.",
        changed("error", lambda error, a: error * len(a.y)),
    ),
]

PRECISION_RECALL_F1 = [
    Mistake(
        "precision-and-recall-swapped",
        "Precision and recall have changed places. Which errors does each of them count?",
        swapped("precision", "recall"),
    ),
    Mistake(
        "plain-mean-for-f1",
        "F1 is the plain mean of precision and recall, which stays high when one of them is low.",
        lambda f, a: f(a).but(F1=(f(a).precision + f(a).recall) / 2),
    ),
    Mistake(
        "zero-denominator",
        "It is right except where a denominator is zero. The task says what that ratio is.",
        fails_if(lambda a: not a.yhat.any()),
        fails_if(lambda a: not a.y.any()),
        fails_if(lambda a: not (a.y.any() and a.yhat.any())),
        fails_if(lambda a: not (a.y & a.yhat).any()),
    ),
]


def _by_accuracy(f: Solution, a: Values) -> Values:
    best = f(a.but(measure=lambda y, yhat: (0, 0, 1 - eval_cat_err(y, yhat)))).threshold
    return Values(threshold=best, F1=np.ma.masked)


def _zero_never_wins(f: Solution, a: Values) -> Values:
    return fails_if(lambda a: f(a).F1 == 0)(f, a)


CHOOSE_THRESHOLD = [
    Mistake(
        "strictly-above",
        "A score that equals the threshold is taken for a 0. Look at your comparison.",
        lambda f, a: f(a.but(scores=a.scores - 1e-9)),
    ),
    Mistake(
        "last-tie-wins",
        "Of thresholds that tie, it returns the last. Look at when you replace the best so far.",
        lambda f, a: f(a.but(thresholds=a.thresholds[::-1])),
    ),
    Mistake(
        "chosen-by-accuracy",
        "It returns the threshold with the best accuracy, which on skewed classes misleads.",
        _by_accuracy,
    ),
    Mistake(
        "no-threshold-when-f1-is-0",
        "It is right unless every F1 is 0. Look at the values that your search starts from.",
        _zero_never_wins,
    ),
]

# At the edges.
BROADCAST = Mistake(
    "column-meets-flat",
    "Given a column and a flat array, NumPy pairs every entry of one with every entry of the "
    "other, in an (m, m) matrix. Look at the shapes.",
)
COLUMNS = Mistake(
    "fails-on-columns",
    "A column has the shape (m, 1): each of its entries is an array, and two columns have no dot "
    "product.",
)
