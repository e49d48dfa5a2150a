"""gaussianKernel.m"""

import numpy as np
from numpy.typing import ArrayLike

from ex6_svm.solver.inputs import as_positive, as_two_examples
from ex6_svm.solver.verifying import known_kernel


@known_kernel
def gaussianKernel(x1: ArrayLike, x2: ArrayLike, sigma: float) -> float:
    """Return sim, the similarity of two examples: 1 if they are equal, near 0 if far apart.

    x1, x2  (n,) each
    sigma   σ, the distance over which the similarity fades

        sim = exp(−‖x1 − x2‖² / (2σ²))

    sim is one number.
    """
    x1, x2 = as_two_examples(x1, x2)
    sigma = as_positive(sigma, "sigma")

    difference = x1 - x2
    squared_distance = difference @ difference
    exponent = -squared_distance / (2 * sigma**2)
    sim = np.exp(exponent)
    return float(sim)
