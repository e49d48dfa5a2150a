"""Octave's conventions, its random numbers, and fmincg."""
