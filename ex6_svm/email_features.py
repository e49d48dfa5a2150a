"""emailFeatures.m"""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_count, as_indices, as_numbers, as_vector


def emailFeatures(word_indices: ArrayLike, *, n: int = 1899) -> Array:
    """Return x, which says of each of the vocabulary's 1899 stems whether the message has it.

    word_indices  numbers from 1 to 1899, as processEmail gives them; there may be none

    x has the shape (1899,). The entry for a stem is 1 if its number occurs, however often, and
    otherwise 0. x[0] belongs to number 1.

    Options: `n` is the size of another vocabulary.
    """
    n = as_count(n, "n")
    word_indices = _checked(word_indices, n)

    x = np.zeros(n)
    x[word_indices - 1] = 1
    return x


def _checked(word_indices: ArrayLike, n: int) -> Array:
    numbers = as_numbers(word_indices, "word_indices")
    numbers = as_vector(numbers, "word_indices") if numbers.size else numbers.ravel()
    return as_indices(numbers, n, "word_indices", if_zero="The vocabulary counts from 1")
