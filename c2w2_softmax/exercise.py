"""What the commands and the grader know of c2w2."""

from coursekit.exercise import Exercise

EXERCISE = Exercise("c2w2_softmax", "Activations and softmax: all ten digits")
