"""What the commands and the grader know of c2w1."""

from coursekit.exercise import Exercise

EXERCISE = Exercise("c2w1_dense", "Dense layers: telling 0 from 1")
