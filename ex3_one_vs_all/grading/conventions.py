"""How other ports number the classes, and who adds the column of ones."""

import numpy as np

from coursekit.examples import with_ones
from coursekit.tasks import Convention, Mistake, Solution, Unusable, Values
from ex3_one_vs_all.grading.mistakes import LAST_LABEL_AS_0

FROM_0 = "It counts labels from 0."
LAST_LABEL_FIRST = "Its first classifier is for the last label, which is the digit 0."

LABELS_FROM_0 = Mistake(
    "labels-from-0",
    "It takes the labels to run from 0. Here they run from 1 to num_labels, as in Octave, so look "
    "at how a label and a row of all_theta are turned into each other.",
)
DIGIT_ORDER = Mistake(
    "last-label-first",
    "The first row of all_theta is taken for the last label. Here it belongs to label 1.",
)


def _rolled_rows(f: Solution, a: Values) -> Values:
    all_theta = f(a).all_theta
    return Values(all_theta=np.roll(all_theta, -1, axis=0) if np.ndim(all_theta) else all_theta)


def _plus_1(f: Solution, a: Values) -> Values:
    p = f(a).p
    return Values(p=p if isinstance(p, Unusable) else p + 1)


def _with_0_as(last: int, results: Values) -> Values:
    p = results.p
    return Values(p=p if isinstance(p, Unusable) else np.where(p == 0, last, p))


def takes_ones(mistake: str) -> Convention:
    """Each function has its own name for the mistake, since a port may add the ones in some."""
    return Convention(
        "It takes X with its column of ones.",
        lambda f, a: f(a.but(X=with_ones(a.X))),
        Mistake(mistake, "X comes without its column of ones, and this function has to add it."),
    )


# Training and prediction must number the classes alike, and so share their mistakes' names.
TRAINING_LABELS = [
    Convention(FROM_0, lambda f, a: f(a.but(y=a.y - 1)), LABELS_FROM_0),
    Convention(LAST_LABEL_FIRST, _rolled_rows, DIGIT_ORDER),
]
PREDICTED_LABELS = [
    Convention(FROM_0, _plus_1, LABELS_FROM_0),
    Convention(
        LAST_LABEL_FIRST,
        lambda f, a: _with_0_as(len(a.all_theta), f(a.but(all_theta=np.roll(a.all_theta, 1, 0)))),
        DIGIT_ORDER,
    ),
]

# The network's weights are given, so it may count in a way of its own.
NETWORK_LABELS = [
    Convention(
        FROM_0,
        _plus_1,
        Mistake(
            "outputs-from-0",
            "Every label is one too small. Positions count from 0, and labels from 1.",
        ),
    ),
    Convention(
        "It returns the last label as the digit 0.",
        lambda f, a: _with_0_as(len(a.Theta2), f(a)),
        LAST_LABEL_AS_0,
    ),
]
