"""What every exercise stands on: Octave's conventions, fmincg and the data."""

from coursekit.data.digits import load_digits
from coursekit.errors import BadInput
from coursekit.octave.conjugate_gradients import fmincg
from coursekit.octave.octave_random import OctaveRandom
from coursekit.octave.unrolling import roll, unroll

__all__ = ["BadInput", "OctaveRandom", "fmincg", "load_digits", "roll", "unroll"]
