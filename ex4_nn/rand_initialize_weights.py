"""randInitializeWeights.m"""

import numpy as np

from coursekit import OctaveRandom
from coursekit.arrays import Array, as_count

EPSILON = 0.12


def randInitializeWeights(
    L_in: int, L_out: int, *, rng: OctaveRandom | np.random.Generator | int | None = None
) -> Array:
    """Return random starting weights for a layer with L_in inputs and L_out units.

    The shape is (L_out, L_in + 1), since column 0 holds the bias weights. Each weight is drawn
    uniformly between −ε and ε, with ε = 0.12.

    Options: `rng` is a generator, or a seed for Octave's.
    """
    shape = as_count(L_out, "L_out"), as_count(L_in, "L_in") + 1
    if isinstance(rng, np.random.Generator):
        uniform = rng.random(shape)
    else:
        uniform = (rng if isinstance(rng, OctaveRandom) else OctaveRandom(rng)).rand(*shape)
    return uniform * 2 * EPSILON - EPSILON
