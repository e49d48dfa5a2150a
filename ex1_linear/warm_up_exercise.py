"""warmUpExercise.m"""

import numpy as np

from coursekit.arrays import Array


def warmUpExercise() -> Array:
    """Return the 5×5 identity matrix: ones on the diagonal, and zeros everywhere else."""
    return np.eye(5)
