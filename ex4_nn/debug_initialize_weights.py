"""debugInitializeWeights.m"""

import numpy as np

from coursekit.arrays import Array, as_count


def debugInitializeWeights(fan_out: int, fan_in: int) -> Array:
    """Return (fan_out, fan_in + 1) fixed weights: sin(1), sin(2), … over 10, column by column."""
    rows, columns = as_count(fan_out, "fan_out"), as_count(fan_in, "fan_in") + 1
    return np.sin(np.arange(1, rows * columns + 1)).reshape((rows, columns), order="F") / 10
