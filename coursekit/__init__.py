"""What every exercise stands on: Octave's conventions, fmincg and the data."""

from coursekit.conjugate_gradients import fmincg
from coursekit.digits import load_digits
from coursekit.octave_random import OctaveRandom
from coursekit.unrolling import roll, unroll

__all__ = ["OctaveRandom", "fmincg", "load_digits", "roll", "unroll"]
