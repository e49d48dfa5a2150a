"""From logits to probabilities."""

import numpy as np
from numpy.typing import ArrayLike

from coursekit.arrays import Array, as_vector


def my_softmax(z: ArrayLike) -> Array:
    """Return a: the N numbers in z, turned into N probabilities that add up to 1.

        a[j] = e^z[j] / (e^z[0] + … + e^z[N − 1])

    Both z and a have the shape (N,). z may hold whole numbers. Leave z as it is.
    """
    z = as_vector(z, "z")
    exponentials = np.exp(z - z.max())  # The shift cancels, and prevents overflow.
    total = np.sum(exponentials)
    a: Array = exponentials / total
    return a
