"""The known ways to get week 2 wrong, each as a variation on a right solution `f`."""

import numpy as np

from coursekit.task_helpers import changed
from coursekit.tasks import Mistake

MY_SOFTMAX = [
    Mistake(
        "divided-by-sum-of-z",
        "The results do not add up to 1. Look at what you sum in the denominator.",
        changed("a", lambda _, a: np.exp(a.z) / a.z.sum()),
        changed("a", lambda _, a: np.exp(a.z) / np.exp(a.z.sum())),
    ),
    Mistake(
        "exponential-left-out",
        "It divides z by its sum, with no exponential anywhere.",
        changed("a", lambda _, a: a.z / a.z.sum()),
    ),
    Mistake(
        "sum-not-finished",
        "Each result is divided by the sum so far. The whole sum is needed first.",
        changed("a", lambda _, a: np.exp(a.z) / np.exp(a.z).cumsum()),
    ),
]
